//! The timeline's nodes, and the input that reaches them.

use accesskit::{Action, Orientation, Role};
use kurbo::{Point, Rect, Vec2};

use super::event::{Retime, TimelineEvent};
use super::gesture::{Gesture, Grabbed, adds};
use super::lane::Lane;
use super::paint::Pictures;
use super::scale::{Scale, Span};
use crate::paint::Color;
use crate::ui::id::Id;
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::signal::Signal;
use crate::ui::state::scroll::NOTCH;
use crate::ui::widgets::Edit;
use crate::ui::widgets::virtual_rows::Grid;
use crate::ui::{Align, Icon, Input, Key, Layout, Shortcut, Side, TextStyle, Ui};

const RULER_HEIGHT: f64 = 26.0;
const DISCLOSURE_WIDTH: f64 = 22.0;
const ZOOM_PER_NOTCH: f64 = 1.25;

#[derive(Clone, Copy, Default)]
struct State {
    /// `None` shows every frame.
    zoomed: Option<Span>,
    /// The row that the keyboard is on.
    cursor: usize,
    current: Option<usize>,
    playhead: f64,
    /// The gesture, and the frames in view at the press, which stay so while keys move past the end.
    gesture: Option<(Gesture, Span)>,
}

#[must_use = "nothing appears until `show`"]
pub struct Timeline<'a> {
    ui: &'a mut Ui,
    name: &'a str,
    grid: Grid,
    state: State,
    length: f64,
    playhead: f64,
    current: Option<usize>,
    event: Option<TimelineEvent>,
}

impl Ui {
    /// A timeline of `count` rows and `length` frames. It takes the spare room of its column.
    pub fn timeline<'a>(&'a mut self, name: &'a str, count: usize, length: f64) -> Timeline<'a> {
        let (role, pitch) = (Role::Tree, self.density.pick(28.0, 24.0));
        let grid = Grid { id: self.id(role, name), role, count, columns: 1, pitch };
        let state = self.recall(grid.id).unwrap_or_default();
        Timeline { ui: self, name, grid, state, length, playhead: 0.0, current: None, event: None }
    }
}

impl Timeline<'_> {
    pub fn playhead(self, playhead: f64) -> Self {
        Self { playhead, ..self }
    }

    /// When the current row changes, it is scrolled to and the keyboard carries on from it.
    pub fn current(self, current: Option<usize>) -> Self {
        Self { current, ..self }
    }

    /// `summary` has the marks of all rows, and stays under the ruler. `row` is asked only for the
    /// rows in view.
    pub fn show(mut self, summary: &Lane, row: impl Fn(usize) -> Lane) -> Option<TimelineEvent> {
        let extent = summary.marks.last().map_or(0.0, |mark| mark.frame).max(self.length).max(1.0);
        self.follow_caller(extent);
        self.zoom_and_pan(extent);
        let scale = self.scale(extent);
        let rows = self.grid.rows_in_view(self.ui);
        let lanes = Vec::from_iter(rows.clone().map(&row));
        self.scrub(scale);
        self.point(None, summary, scale);
        for (at, lane) in rows.clone().zip(&lanes) {
            self.point(Some(at), lane, scale);
        }
        self.drag(scale);
        self.keys(&row);

        let (length, playhead, theme) = (self.length, self.playhead, self.ui.theme);
        let (pictures, band) = (Pictures { scale, theme, length, playhead }, self.band(scale));
        let Self { ui, name, grid, state, .. } = self;
        let list = grid.node(name, 0.0, Some(state.cursor).filter(|at| rows.contains(at)));
        let list =
            list.describe(|access| access.set_multiselectable()).drawing(move |painter, rect| {
                pictures.paint_playhead(painter, rect);
            });
        let whole = Node::widget(grid.id.with(WHOLE), Role::Group, name, Layout::stack().grow());
        let whole = Node { pans: true, ..whole }.drawing(move |painter, rect| {
            pictures.paint_grid(painter, Rect { y0: rect.y0 + RULER_HEIGHT, ..rect });
        });
        ui.nest(whole, |ui| {
            ui.group(Layout::column().grow(), |ui| {
                ruler(ui, grid.id.with(RULER), pictures);
                lane_row(ui, &grid, None, summary, pictures);
                ui.nest(list, |ui| {
                    grid.show(ui, rows.clone(), |ui, at| {
                        lane_row(ui, &grid, Some(at), &lanes[at - rows.start], pictures);
                    });
                });
                if let Some(span) = state.zoomed {
                    scroll_bar(ui, grid.id.with(SCROLL_BAR), scale, span, extent);
                }
            });
            if let Some(band) = band {
                ui.add(Node::new(Layout::stack().grow()).drawing(move |painter, _| {
                    painter.rect(band, theme.selection);
                    painter.stroke_shape(&band, 1.0, theme.accent);
                }));
            }
        });
        ui.remember(grid.id, state);
        self.event
    }

    fn follow_caller(&mut self, extent: f64) {
        let state = &mut self.state;
        if std::mem::replace(&mut state.current, self.current) != self.current
            && let Some(current) = self.current.filter(|_| state.gesture.is_none())
        {
            state.cursor = current;
            self.grid.reveal(self.ui, current);
        }
        if std::mem::replace(&mut state.playhead, self.playhead) != self.playhead {
            state.zoomed = state.zoomed.map(|span| span.showing(self.playhead));
        }
        state.zoomed = state.zoomed.and_then(|span| span.within(extent));
        state.cursor = state.cursor.min(self.grid.count.saturating_sub(1));
        if self.ui.pointer.grab().is_none() && self.ui.signal.is_none() {
            state.gesture = None;
        }
    }

    fn scale(&mut self, extent: f64) -> Scale {
        let rect = self.ui.placed(self.grid.id.with(WHOLE)).rect;
        let held = self.state.gesture.map(|(_, span)| span);
        let span = held.or(self.state.zoomed).unwrap_or(Span::whole(extent));
        let names = (rect.width() * 0.3).clamp(150.0, 220.0).round();
        Scale { span, left: rect.x0 + names, right: rect.x1 }
    }

    fn zoom_and_pan(&mut self, extent: f64) {
        let (scale, whole) = (self.scale(extent), self.grid.id.with(WHOLE));
        let (span, bar) = (scale.span, self.grid.id.with(SCROLL_BAR));
        let pointer = self.ui.pointer.position().map_or(span.first, |at| scale.frame(at.x));
        let zooms = self.ui.modifiers.ctrl;
        let wheeled = |by: Vec2| {
            if zooms {
                span.zoomed(ZOOM_PER_NOTCH.powf(by.y / NOTCH), pointer)
            } else {
                span.panned(-(by.x + by.y) / scale.pixels_per_frame())
            }
        };
        let by_key = self.ui.take_key(whole, |pressed| match pressed.bare()? {
            Key::Char('+' | '=') => Some(span.zoomed(2.0, self.playhead)),
            Key::Char('-') => Some(span.zoomed(0.5, self.playhead)),
            _ => None,
        });
        let wanted = match self.ui.take_signal(whole).or_else(|| self.ui.take_signal(bar)) {
            Some(Signal::Input(Input::Wheel(notches))) => Some(wheeled(notches * NOTCH)),
            Some(Signal::Input(Input::Scroll(by))) => Some(wheeled(by)),
            Some(Signal::Input(Input::Pinch(factor))) => Some(span.zoomed(factor, pointer)),
            Some(Signal::Step(direction)) => Some(span.panned(direction * span.frames / 2.0)),
            Some(signal) => self
                .ui
                .dragged_fraction(bar, &signal, 0.0)
                .and_then(Edit::value)
                .map(|share| Span { first: share.x * extent - span.frames / 2.0, ..span }),
            None => by_key,
        };
        if let Some(wanted) = wanted {
            self.state.zoomed = wanted.within(extent);
        }
    }

    fn scrub(&mut self, scale: Scale) {
        let (ruler, now) = (self.grid.id.with(RULER), self.playhead.round());
        let to = match self.ui.take_signal(ruler) {
            Some(Signal::Press | Signal::Drag(_)) => {
                self.ui.pointer.position().map(|at| scale.frame(at.x))
            }
            Some(Signal::Step(direction)) => Some(now + direction),
            Some(Signal::Set(text)) => text.parse().ok().filter(|to: &f64| to.is_finite()),
            _ => self.ui.take_key(self.grid.id.with(WHOLE), |pressed| {
                let step = if pressed.modifiers.shift { 10.0 } else { 1.0 };
                match pressed.key {
                    _ if pressed.modifiers.alt || pressed.modifiers.ctrl => None,
                    Key::Left => Some(now - step),
                    Key::Right => Some(now + step),
                    Key::Home => Some(0.0),
                    Key::End => Some(self.length),
                    _ => None,
                }
            }),
        };
        if let Some(to) = to {
            self.event = Some(TimelineEvent::Scrub(to.round().min(self.length).max(0.0)));
        }
    }

    /// The pointer, as a frame and a row.
    fn pointer(&mut self, scale: Scale) -> Option<Point> {
        let at = self.ui.pointer.position()?;
        Some(Point::new(scale.frame(at.x), self.grid.row_at(self.ui, at.y)))
    }

    /// Takes what the pointer or a screen reader did to one row.
    fn point(&mut self, row: Option<usize>, lane: &Lane, scale: Scale) {
        let (id, modifiers) = (row_id(&self.grid, row), self.ui.modifiers);
        if self.ui.take_signal(id.with(DISCLOSURE)) == Some(Signal::Click) {
            self.event = row.map(|row| TimelineEvent::Expand(row, lane.expanded == Some(false)));
        }
        let Some(signal) = self.ui.take_signal(id) else { return };
        let by_pointer = self.ui.pointer.position().filter(|_| !self.ui.focus.by_keyboard());
        let grabbed =
            by_pointer.map_or(Grabbed::Name, |at| Grabbed::at(at.x, lane, row.is_none(), scale));
        let from = self.pointer(scale).unwrap_or_default();
        let fresh = Gesture { row, grabbed, from, is_dragging: false };
        match signal {
            Signal::Press => {
                self.state.cursor = row.unwrap_or(self.state.cursor);
                self.state.gesture = Some((fresh, scale.span));
                self.ui.set_focus(Some(self.grid.id));
                self.event = fresh.press(modifiers);
            }
            Signal::Click => {
                let gesture = self.state.gesture.take().map_or(fresh, |(gesture, _)| gesture);
                self.event = gesture.click(lane, self.ui.pointer.clicks(), modifiers);
            }
            Signal::Drag(_) => {
                // The list takes the drag over, as the row may scroll out of the tree.
                self.ui.pointer.pass_grab_to(self.grid.id);
                self.ui.signal = Some((self.grid.id, signal));
            }
            Signal::Menu => {
                let mark = if let Grabbed::Mark(mark) = grabbed { Some(mark) } else { None };
                let unselected = mark.filter(|mark| !mark.selected);
                self.event = Some(TimelineEvent::Menu(unselected.map(|mark| (row, mark.frame))));
            }
            _ => {}
        }
    }

    fn drag(&mut self, scale: Scale) {
        let (Some((gesture, span)), Some(to)) = (self.state.gesture, self.pointer(scale)) else {
            return;
        };
        let (gesture, modifiers) = (Gesture { is_dragging: true, ..gesture }, self.ui.modifiers);
        (self.state.gesture, self.event) = match self.ui.take_signal(self.grid.id) {
            Some(Signal::Drag(_)) => (Some((gesture, span)), gesture.drag(to, modifiers)),
            Some(Signal::Release) => (None, gesture.release(to, self.grid.count, modifiers)),
            Some(Signal::Cancel) => (None, Some(TimelineEvent::Retime(Edit::Cancel))),
            _ => return,
        };
    }

    /// The box that is being dragged, in the window.
    fn band(&mut self, scale: Scale) -> Option<Rect> {
        let (gesture, _) = self.state.gesture?;
        let (band, list) = (gesture.band(self.pointer(scale)?)?, self.ui.placed(self.grid.id).rect);
        let top = self.grid.row_at(self.ui, list.y0);
        let y = |row: f64| list.y0 + (row - top) * self.grid.pitch;
        let (y0, y1) = match gesture.row {
            Some(_) => (y(band.y0).max(list.y0), y(band.y1).max(list.y0)),
            None => (list.y0 - self.grid.pitch, list.y1),
        };
        Some(Rect::new(scale.x(band.x0).max(scale.left), y0, scale.x(band.x1), y1))
    }

    fn keys(&mut self, row: impl Fn(usize) -> Lane) {
        let (grid, at) = (self.grid, self.state.cursor);
        let height = self.ui.placed(grid.id).visible().height();
        let event = self.ui.take_key(grid.id, |Shortcut { key, modifiers }| {
            let moved = |by| Some(TimelineEvent::Retime(Edit::Commit(Retime::shifting(by))));
            match key {
                _ if grid.count == 0 => None,
                Key::Left if modifiers.alt => moved(-1.0),
                Key::Right if modifiers.alt => moved(1.0),
                Key::Enter => Some(TimelineEvent::Expand(at, !row(at).expanded?)),
                Key::ContextMenu => Some(TimelineEvent::Menu(None)),
                _ => {
                    let to = grid.step(key, at, height)?;
                    Some(TimelineEvent::SelectRow { row: to, toggles: adds(modifiers) })
                }
            }
        });
        if let Some(TimelineEvent::SelectRow { row, .. }) = event {
            self.state.cursor = row;
            grid.reveal(self.ui, row);
        }
        self.event = event.or(self.event.take());
    }
}

// These tell the ids of a timeline's nodes from that of its list.
const WHOLE: &str = "whole";
const RULER: &str = "ruler";
const SUMMARY: &str = "summary";
const DISCLOSURE: &str = "disclosure";
const SCROLL_BAR: &str = "scroll bar";

fn row_id(grid: &Grid, row: Option<usize>) -> Id {
    row.map_or(grid.id.with(SUMMARY), |row| grid.entry(row))
}

/// From a row's left edge to its lane.
fn names_width(ui: &mut Ui, id: Id, scale: Scale) -> f64 {
    (scale.left - ui.placed(id).rect.x0).max(0.0)
}

fn ruler(ui: &mut Ui, id: Id, pictures: Pictures) {
    let layout = Layout::row().height(RULER_HEIGHT);
    let layout = layout.width((pictures.scale.right - pictures.scale.left).max(0.0)).min_width(0.0);
    let node = Node::widget(id, Role::Slider, "Playhead", layout.place(Align::End, Align::Start))
        .look(Look::default().inset(3.0, 3.0))
        .sense(Sense::Drag, Focus::Press)
        .actions(&[Action::Increment, Action::Decrement, Action::SetValue])
        .describe(|access| {
            access.set_numeric_value(pictures.playhead.round());
            access.set_min_numeric_value(0.0);
            access.set_max_numeric_value(pictures.length);
            access.set_numeric_value_step(1.0);
        });
    let node = node.drawing(pictures.ruler(ui));
    ui.add(node);
}

fn lane_row(ui: &mut Ui, grid: &Grid, row: Option<usize>, lane: &Lane, pictures: Pictures) {
    let (id, theme, scale) = (row_id(grid, row), ui.theme, pictures.scale);
    let pointer = ui.pointer.position().filter(|_| ui.is_hovered(id));
    let under = pointer.map(|at| Grabbed::at(at.x, lane, row.is_none(), scale));
    let look = match row {
        None => ui.edged(Color::TRANSPARENT, Side::Bottom),
        Some(_) if lane.selected => Look::filled(theme.selection, 0.0),
        Some(_) if pointer.is_some() => Look::filled(theme.hairline.faded(0.5), 0.0),
        Some(_) => Look::default(),
    };
    let role = if row.is_some() { Role::TreeItem } else { Role::Row };
    let node = Node::widget(id, role, &lane.name, Layout::row().height(grid.pitch))
        .look(look)
        .sense(Sense::Drag, Focus::Never)
        .cursor(under.map(Grabbed::cursor).unwrap_or_default())
        .actions(&[Action::Click, Action::ShowContextMenu])
        .describe(|access| {
            access.set_description(lane.describe());
            if let Some(row) = row {
                access.set_selected(lane.selected);
                access.set_position_in_set(row);
                access.set_level(lane.depth.into());
            }
            if let Some(expanded) = lane.expanded {
                access.set_expanded(expanded);
            }
        });
    let handles = lane.selected_span().filter(|[first, last]| row.is_none() && first < last);
    let node = node.drawing(pictures.lane(ui, lane.marks.clone(), handles));
    // Deep rows share the last indent, so that their names stay in view.
    let pad = (2.0 + 10.0 * f64::from(lane.depth.min(5)), 0.0, 8.0, 0.0);
    let width = names_width(ui, grid.id.with(WHOLE), scale);
    ui.nest(node, |ui| {
        ui.group(Layout::row().gap(2.0).width(width).pad(pad), |ui| lane_name(ui, id, lane));
    });
}

fn lane_name(ui: &mut Ui, row: Id, lane: &Lane) {
    let theme = ui.theme;
    if let Some(is_open) = lane.expanded {
        let (icon, verb) =
            if is_open { (Icon::ChevronDown, "Collapse") } else { (Icon::ChevronRight, "Expand") };
        let (id, name) = (row.with(DISCLOSURE), format!("{verb} {}", lane.name));
        let ink = if ui.is_hovered(id) { theme.text } else { theme.secondary };
        let node = Node::widget(id, Role::Button, &name, Layout::stack().square(DISCLOSURE_WIDTH));
        ui.nest(node.sense(Sense::Click, Focus::Never), |ui| ui.add(Node::icon(icon, 14.0, ink)));
    } else {
        ui.space(DISCLOSURE_WIDTH);
    }
    if lane.has_warning {
        ui.add(Node::icon(Icon::TriangleAlert, 14.0, theme.warning));
    }
    let (style, ink) = if lane.is_minor {
        (TextStyle::SMALL, theme.secondary)
    } else {
        (TextStyle::BODY, theme.text)
    };
    ui.inner_text(&lane.name, style, ink, Layout::row().wide());
    if !lane.detail.is_empty() {
        let style = TextStyle { tabular: true, ..TextStyle::SMALL };
        ui.inner_text(&lane.detail, style, theme.secondary, Layout::row());
    }
}

/// Shows which of `extent` frames are in view, while that is not all.
fn scroll_bar(ui: &mut Ui, id: Id, scale: Scale, span: Span, extent: f64) {
    let layout = Layout::row().width((scale.right - scale.left).max(0.0)).min_width(0.0);
    let layout = layout.height(12.0).place(Align::End, Align::Start);
    let color = ui.theme.secondary.faded(if ui.is_held(id) { 0.8 } else { 0.35 });
    let node = Node::widget(id, Role::ScrollBar, "Frames in view", layout)
        .sense(Sense::Drag, Focus::Never)
        .actions(&[Action::Increment, Action::Decrement])
        .describe(|access| {
            access.set_orientation(Orientation::Horizontal);
            access.set_numeric_value(span.first.round());
        });
    ui.add(node.drawing(move |painter, rect| {
        let x = |frame: f64| rect.x0 + rect.width() * frame / extent;
        let (x0, x1) = (x(span.first), x(span.first + span.frames));
        let thumb = Rect::new(x0, rect.y0 + 4.0, x1.max(x0 + 8.0), rect.y1 - 4.0);
        painter.fill_shape(&thumb.to_rounded_rect(2.0), color);
    }));
}
