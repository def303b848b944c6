//! A panel beside the canvas, with the splitter that resizes and collapses it.

use accesskit::{Action, Orientation, Role};
use kurbo::Rect;

use crate::text::Icon;
use crate::ui::id::Id;
use crate::ui::layout::{X, Y};
use crate::ui::node::{Focus, Level, Look, Node, Placement, Sense};
use crate::ui::signal::Signal;
use crate::ui::{Align, Cursor, Key, Layout, Side, Ui};

/// The least width, and the least height.
const LEAST: [f64; 2] = [200.0, 96.0];
const MOST: f64 = 640.0;
const KEY_STEP: f64 = 16.0;
const SPLITTER_REACH: f64 = 10.0;

#[derive(Clone, Copy, Default)]
struct State {
    /// `None` until the user resizes the panel.
    size: Option<f64>,
    collapsed: bool,
}

fn panel_id(name: &str) -> Id {
    Id::ROOT.with(("side panel", name))
}

impl Ui {
    /// A panel at `side` of the canvas, `size` across until its edge is dragged. It gives way when
    /// the window is small. `None` while it is collapsed.
    pub fn side_panel<R>(
        &mut self,
        name: &str,
        side: Side,
        size: f64,
        content: impl FnOnce(&mut Ui) -> R,
    ) -> Option<R> {
        let (id, axis) = (panel_id(name), side.axis());
        let state = self.split(id, side);
        let mut layout = Layout::column().place(Align::Stretch, Align::Stretch);
        layout.least[1 - axis] = Some(0.0);
        if !state.collapsed {
            layout.size[axis] = Some(state.size.unwrap_or(size));
            // The content was designed for `size`, so only the user makes the panel much smaller.
            layout.least[axis] = Some(state.size.unwrap_or(size).min(size * 0.9));
        }
        let node = Node::widget(id, Role::Pane, name, layout).blocking();
        self.nest(node.look(self.edged(self.theme.panel, side.opposite())), |ui| {
            let result = (!state.collapsed).then(|| content(ui));
            if state.collapsed
                && ui.icon_button(opening_icon(side), &format!("Show {name}")).clicked()
            {
                ui.set_collapsed(name, false);
            }
            ui.splitter(id, name, side, state);
            result
        })
    }

    pub fn is_collapsed(&self, side_panel: &str) -> bool {
        self.recall::<State>(panel_id(side_panel)).unwrap_or_default().collapsed
    }

    pub fn set_collapsed(&mut self, side_panel: &str, collapsed: bool) {
        let state: State = self.recall(panel_id(side_panel)).unwrap_or_default();
        self.stale |= state.collapsed != collapsed;
        self.remember(panel_id(side_panel), State { collapsed, ..state });
    }

    fn shown_size(&mut self, panel: Id, side: Side) -> f64 {
        let rect = self.placed(panel).rect;
        [rect.width(), rect.height()][side.axis()]
    }

    /// The panel's state after what was done to its splitter.
    fn split(&mut self, panel: Id, side: Side) -> State {
        let (id, axis) = (panel.with("splitter"), side.axis());
        let (state, shown) =
            (self.recall::<State>(panel).unwrap_or_default(), self.shown_size(panel, side));
        let outward = if side.is_start() { 1.0 } else { -1.0 };
        let sized = |size: f64| State {
            size: Some(size.round().clamp(LEAST[axis], MOST)),
            collapsed: false,
        };
        let flipped = State { collapsed: !state.collapsed, ..state };
        let by_key = self.take_key(id, |pressed| match (pressed.bare()?, axis) {
            (Key::Right, X) | (Key::Down, Y) => Some(sized(shown + outward * KEY_STEP)),
            (Key::Left, X) | (Key::Up, Y) => Some(sized(shown - outward * KEY_STEP)),
            (Key::Enter | Key::Char(' '), _) => Some(flipped),
            _ => None,
        });
        let (before, from) = self.recall(id).unwrap_or((state, shown));
        let state = match self.take_signal(id) {
            Some(Signal::Press) => {
                self.remember(id, (state, shown));
                state
            }
            Some(Signal::Drag(movement)) => match from + outward * [movement.x, movement.y][axis] {
                size if size < LEAST[axis] / 2.0 => State { collapsed: true, ..before },
                size => sized(size),
            },
            Some(Signal::Cancel) => before,
            Some(Signal::Click) if self.pointer.clicks() == 2 => flipped,
            Some(Signal::Step(direction)) => sized(shown + direction * KEY_STEP),
            _ => by_key.unwrap_or(state),
        };
        self.remember(panel, state);
        state
    }

    fn splitter(&mut self, panel: Id, name: &str, side: Side, state: State) {
        let (id, across, shown) =
            (panel.with("splitter"), side.axis() == X, self.shown_size(panel, side));
        let lit = self.is_hovered(id)
            || self.is_held(id)
            || (self.has_focus(id) && self.focus.by_keyboard());
        let (name, accent) = (format!("Resize {name}"), self.theme.accent);
        let node = Node::widget(id, Role::Splitter, &name, Layout::row().square(SPLITTER_REACH))
            .floating(Level::Handle, Placement::Edge(side.opposite()))
            .look(Look { ringless: true, ..Look::default() })
            .sense(Sense::Drag, Focus::Tab)
            .cursor(if across { Cursor::ResizeHorizontal } else { Cursor::ResizeVertical })
            .actions(&[Action::Increment, Action::Decrement])
            .describe(|access| {
                access.set_orientation(if across {
                    Orientation::Vertical
                } else {
                    Orientation::Horizontal
                });
                access.set_numeric_value(shown);
                access.set_expanded(!state.collapsed);
            });
        let line = move |rect: Rect| match side {
            Side::Left => Rect { x1: rect.x0 + 2.0, ..rect },
            Side::Right => Rect { x0: rect.x1 - 2.0, ..rect },
            Side::Top => Rect { y1: rect.y0 + 2.0, ..rect },
            Side::Bottom => Rect { y0: rect.y1 - 2.0, ..rect },
        };
        self.add(if lit {
            node.drawing(move |painter, rect| painter.rect(line(rect), accent))
        } else {
            node
        });
    }
}

fn opening_icon(side: Side) -> Icon {
    match side {
        Side::Left => Icon::PanelLeftOpen,
        Side::Right => Icon::PanelRightOpen,
        Side::Top => Icon::PanelTopOpen,
        Side::Bottom => Icon::PanelBottomOpen,
    }
}
