//! The colour field and its picker.

use std::sync::Arc;

use accesskit::{HasPopup, Role};
use kurbo::{Affine, Circle, Point, Rect, Shape};

use super::Edit;
use super::color_change::{Channel, ColorChange, Colors};
use super::hsv::Hsv;
use super::number::rate;
use super::slider::KNOB_RADIUS;
use crate::paint::{Color, Gradient, GradientShape, Paint, Painter, Stop};
use crate::text::TextStyle;
use crate::ui::id::Id;
use crate::ui::layout::X;
use crate::ui::node::{Focus, Look, Node, Placement, Sense, dimmed};
use crate::ui::theme::CONTROL_RADIUS;
use crate::ui::{Align, Cursor, Key, Layout, Side, Ui};

const SWATCHES: [u32; 12] = [
    0xFFFFFF, 0xA9B0BC, 0x22252B, 0x8C6133, 0xE5484D, 0xF58A33, 0xF7CE46, 0x5DB85B, 0x2FB6A8,
    0x4C9AFF, 0x8E6BE8, 0xEE7FB4,
];
const MOST_RECENT: usize = 6;

#[must_use = "nothing appears until `show`"]
pub struct ColorField<'a> {
    ui: &'a mut Ui,
    name: &'a str,
    colors: Colors,
    swatches: &'a [Color],
    names: &'a [&'a str],
    shown_as: Option<&'a str>,
    has_alpha: bool,
    inline: bool,
}

impl<'a> ColorField<'a> {
    /// A palette, in place of the built-in one.
    pub fn swatches(self, swatches: &'a [Color]) -> Self {
        Self { swatches, ..self }
    }

    /// The names of the first few swatches.
    pub fn names(self, names: &'a [&'a str]) -> Self {
        Self { names, ..self }
    }

    /// A name to show in place of the colour's digits.
    pub fn shown_as(self, shown_as: Option<&'a str>) -> Self {
        Self { shown_as, ..self }
    }

    /// Leaves out the opacity controls.
    pub fn opaque(self) -> Self {
        Self { has_alpha: false, ..self }
    }

    /// Shows a field of one colour, and returns what that colour becomes.
    pub fn show(self) -> Option<Edit<Color>> {
        let old = self.colors.first;
        Some(self.show_change()?.map(|change| change.applied_to(old)))
    }

    /// Drags preview. Swatches, keys and typing only commit.
    pub fn show_change(self) -> Option<Edit<ColorChange>> {
        let Self { ui, name, colors, swatches, names, shown_as, has_alpha, inline } = self;
        let (id, color) = (ui.id(Role::ColorWell, name), colors.common());
        let picker = |ui: &mut Ui| ui.picker(colors, swatches, names, has_alpha);
        let edit = if inline {
            ui.nest(Node::widget(id, Role::Group, name, Layout::column()), picker)
        } else {
            if ui.activated(id) {
                ui.toggle_popup(id.popup(), id, false);
            }
            let value = shown_as.map(str::to_owned).or(color.map(|color| color.to_string()));
            let node =
                ui.opening_box(id, Role::ColorWell, name, value.as_deref(), HasPopup::Dialog);
            ui.nest(
                Node { layout: node.layout.gap(8.0).pad((6.0, 0.0, 8.0, 0.0)), ..node },
                |ui| ui.well(color, shown_as),
            );
            let beside = ui.beside_panel(id);
            let width = ui.density.pick(288.0, 248.0);
            ui.popover(id.popup(), name, beside, width, picker).flatten()
        };
        // A colour becomes recent only once the picker is left, so that no swatch moves under the
        // pointer.
        let in_use = if inline {
            ui.is_hovered_within(id) || ui.is_editing()
        } else {
            ui.is_open(id.popup())
        };
        if let Some(Edit::Commit(change)) = edit {
            ui.remember(id, change.applied_to(colors.first));
        } else if let Some(color) = ui.recall::<Color>(id).filter(|_| !in_use) {
            ui.remember(id, ());
            ui.recent_colors.retain(|&recent| recent != color);
            ui.recent_colors.insert(0, color);
            ui.recent_colors.truncate(MOST_RECENT);
            ui.stale = true;
        }
        edit
    }
}

impl Ui {
    /// Shows a colour, and opens a picker.
    pub fn color<'a>(&'a mut self, name: &'a str, colors: impl Into<Colors>) -> ColorField<'a> {
        let colors = colors.into();
        ColorField {
            ui: self,
            name,
            colors,
            swatches: &[],
            names: &[],
            shown_as: None,
            has_alpha: true,
            inline: false,
        }
    }

    /// The picker itself, for a panel or dialog.
    pub fn color_picker<'a>(&'a mut self, name: &'a str, color: Color) -> ColorField<'a> {
        ColorField { inline: true, ..self.color(name, color) }
    }

    /// Where a field's popup covers neither the field nor its neighbours.
    fn beside_panel(&self, anchor: Id) -> Placement {
        let around = self.tree.find(anchor).into_iter().flat_map(|at| self.tree.ancestors(at));
        let mut around = around.map(|at| &self.tree.nodes[at]);
        let field = around.next().map_or(Rect::ZERO, |node| node.placed.rect);
        let panel =
            around.find(|node| node.role() == Role::Pane).map_or(field, |node| node.placed.rect);
        let (side, gap) = if panel.center().x > self.size.width / 2.0 {
            (Side::Left, field.x0 - panel.x0)
        } else {
            (Side::Right, panel.x1 - field.x1)
        };
        Placement::Beside { anchor, side, gap: gap + 8.0, align: Align::Center }
    }

    fn well(&mut self, color: Option<Color>, name: Option<&str>) {
        self.sample(color.unwrap_or(Color::TRANSPARENT), self.density.pick(20.0, 14.0));
        self.value_or_mixed(name.or(color.map(hex).as_deref()), TextStyle::DIGITS);
        if let Some(color) = color.filter(|color| color.a < 255) {
            let opacity = format!("{:.0}%", f64::from(color.a) / 2.55);
            self.inner_text(&opacity, TextStyle::SMALL, self.theme.secondary, Layout::row());
        }
    }

    fn sample(&mut self, color: Color, side: f64) {
        let color = if self.disabled { dimmed(color) } else { color };
        let node = Node::new(Layout::stack().square(side)).drawing(move |painter, rect| {
            if color.a < 255 {
                checker(painter, rect, 4.0, rect.width() / 4.0);
            }
        });
        let look = Look::filled(color, 4.0).bordered(self.theme.text.faded(0.16));
        self.nest(node, |ui| ui.add(Node::new(Layout::row().square(side)).look(look)));
    }

    /// A colour picker, whose knobs stand for the first of `colors`.
    fn picker(
        &mut self,
        colors: Colors,
        swatches: &[Color],
        names: &[&str],
        has_alpha: bool,
    ) -> Option<Edit<ColorChange>> {
        let (id, color) = (self.id(Role::Group, "hsv"), colors.common());
        let hsv = self.recall::<Hsv>(id).unwrap_or_default().moved_to(colors.first);
        self.space(self.density.margin());
        let shade = self.shade_area(hsv);
        let mut moved = shade.map(|edit| edit.map(|to| ColorChange::new(Channel::Shade, to)));
        self.space(4.0);
        let hues = (0..=6).map(|sector| Hsv::pure(f64::from(sector) * 60.0)).collect();
        let hue = self.color_track("Hue", hsv.hue.round(), 360.0, hues, Hsv::pure(hsv.hue));
        moved = moved
            .or(hue.map(|edit| edit.map(|hue| ColorChange::new(Channel::Hue, Hsv { hue, ..hsv }))));
        let with_opacity = |edit: Edit<f64>| {
            edit.map(|percent| {
                ColorChange::new(Channel::Opacity, Hsv { alpha: percent / 100.0, ..hsv })
            })
        };
        let (percent, solid) = ((hsv.alpha * 100.0).round(), Color { a: 255, ..hsv.color() });
        if has_alpha {
            let ramp = vec![solid.faded(0.0), solid];
            moved = moved
                .or(self.color_track("Opacity", percent, 100.0, ramp, solid).map(with_opacity));
        }
        let mut typed = None;
        self.row(|ui| {
            typed = ui.hex_field((!colors.differ_in_rgb).then_some(colors.first));
            if has_alpha {
                let percent = (!colors.differ_in_opacity).then_some(percent);
                let typed = ui.group(Layout::row().width(84.0), |ui| {
                    ui.number("Opacity", percent).range(0.0..=100.0).unit("%").show()
                });
                moved = moved.or(typed.map(with_opacity));
            }
        });
        let built_in = SWATCHES.map(Color::rgb);
        let offered = if swatches.is_empty() { &built_in } else { swatches };
        let place = self.swatch_grid("Swatches", offered, names, color);
        let mut picked = place.map(|at| offered[at]);
        if !self.recent_colors.is_empty() {
            self.caption("Recent");
            let recent = self.recent_colors.clone();
            picked =
                picked.or(self.swatch_grid("Recent", &recent, &[], color).map(|at| recent[at]));
        }
        self.remember(id, moved.and_then(Edit::value).map_or(hsv, ColorChange::shown));
        moved.or_else(|| {
            let (channel, color) = typed.or(picked.map(|color| (Channel::All, color)))?;
            let (channel, color) = if has_alpha {
                (channel, color)
            } else {
                (Channel::All, Color { a: 255, ..color })
            };
            let place = place.filter(|at| *at < swatches.len());
            Some(Edit::Commit(ColorChange::new(channel, hsv.moved_to(color)).by_swatch(place)))
        })
    }

    /// A field for hex digits. Three or six digits keep the opacity as it is.
    fn hex_field(&mut self, color: Option<Color>) -> Option<(Channel, Color)> {
        let text = color.map(hex);
        let mut field = self.text_field("Hex", text.as_deref());
        field.style = TextStyle::DIGITS;
        let typed = field.show()?.committed()?;
        let Some(color) = Color::parse(&typed) else {
            self.refuse("Enter 3, 6 or 8 hex digits, such as 4C9AFF.");
            return None;
        };
        let names_alpha = typed.trim().trim_start_matches('#').len().is_multiple_of(4);
        Some((if names_alpha { Channel::All } else { Channel::Rgb }, color))
    }

    fn shade_area(&mut self, hsv: Hsv) -> Option<Edit<Hsv>> {
        let name = "Saturation and brightness";
        let id = self.id(Role::Slider, name);
        let at = Point::new(hsv.saturation, 1.0 - hsv.value);
        let by_key = self.take_key(id, |pressed| {
            let step = rate(pressed.modifiers) / 100.0;
            match pressed.key {
                Key::Left => Some(at - (step, 0.0)),
                Key::Right => Some(at + (step, 0.0)),
                Key::Up => Some(at - (0.0, step)),
                Key::Down => Some(at + (0.0, step)),
                _ => None,
            }
        });
        let dragged =
            self.take_signal(id).and_then(|signal| self.dragged_fraction(id, &signal, 0.0));
        let layout = Layout::stack().height(self.density.pick(144.0, 132.0));
        let value = format!("{:.0}%, {:.0}%", hsv.saturation * 100.0, hsv.value * 100.0);
        let node = Node::widget(id, Role::Slider, name, layout)
            .look(Look::filled(Color::TRANSPARENT, CONTROL_RADIUS))
            .sense(Sense::Drag, Focus::Press)
            .cursor(Cursor::Crosshair)
            .describe(|access| access.set_value(value));
        self.add(node.drawing(move |painter, rect| {
            let shape = rect.to_rounded_rect(CONTROL_RADIUS).to_path(0.02);
            painter.fill(&shape, &ramp(across(rect), &[Color::WHITE, Hsv::pure(hsv.hue)]));
            let down = Affine::new([0.0, rect.height(), 1.0, 0.0, rect.x0, rect.y0]);
            painter.fill(&shape, &ramp(down, &[Color::TRANSPARENT, Color::BLACK]));
            let inner = rect.inflate(-KNOB_RADIUS, -KNOB_RADIUS);
            let x = (rect.x0 + at.x * rect.width()).min(inner.x1).max(inner.x0);
            let y = (rect.y0 + at.y * rect.height()).min(inner.y1).max(inner.y0);
            knob(painter, Point::new(x, y), Color { a: 255, ..hsv.color() });
        }));
        let shade = |at: Point| Hsv {
            saturation: at.x.clamp(0.0, 1.0),
            value: 1.0 - at.y.clamp(0.0, 1.0),
            ..hsv
        };
        by_key.map(Edit::Commit).or(dragged).map(|edit| edit.map(shade))
    }

    fn color_track(
        &mut self,
        name: &str,
        value: f64,
        most: f64,
        colors: Vec<Color>,
        current: Color,
    ) -> Option<Edit<f64>> {
        self.slider(name, value, 0.0..=most).step(1.0).show_with(move |painter, rect, at, _| {
            let track = Rect::from_center_size(rect.center(), (rect.width(), 12.0));
            if colors.iter().any(|color| color.a < 255) {
                checker(painter, track, 6.0, 4.0);
            }
            let paint = ramp(across(track.inflate(-KNOB_RADIUS, 0.0)), &colors);
            painter.fill(&track.to_rounded_rect(6.0).to_path(0.02), &paint);
            if let Some(at) = at {
                knob(painter, at, current);
            }
        })
    }

    /// Returns the place of the colour that was picked.
    fn swatch_grid(
        &mut self,
        name: &str,
        colors: &[Color],
        names: &[&str],
        current: Option<Color>,
    ) -> Option<usize> {
        let (id, density) = (self.id(Role::Group, name), self.density);
        let mut picked = None;
        self.nest(Node::widget(id, Role::Group, name, Layout::wrap().gap(0.0)), |ui| {
            for (at, &color) in colors.iter().enumerate() {
                let name = names.get(at).map_or_else(|| color.to_string(), |it| (*it).to_owned());
                let (id, chosen) = (ui.id(Role::Button, &name), current == Some(color));
                let border = if chosen { ui.theme.accent } else { Color::TRANSPARENT };
                let look = Look::filled(ui.quiet_fill(id), 7.0).bordered(border);
                let margin = density.pick(4.0, 1.0);
                let node =
                    Node::widget(id, Role::Button, &name, Layout::stack().square(density.hit()))
                        .look(look.inset(margin, margin))
                        .sense(Sense::Click, if at == 0 { Focus::Tab } else { Focus::Arrows })
                        .describe(|access| {
                            access.set_toggled(chosen.into());
                            if let Some(name) = names.get(at) {
                                access.set_tooltip(*name);
                            }
                        });
                ui.nest(node, |ui| ui.sample(color, density.pick(30.0, 20.0)));
                picked = ui.activated(id).then_some(at).or(picked);
            }
        });
        self.move_focus_in(id, X);
        picked
    }
}

fn hex(color: Color) -> String {
    format!("{:02X}{:02X}{:02X}", color.r, color.g, color.b)
}

fn across(rect: Rect) -> Affine {
    Affine::new([rect.width().max(1.0), 0.0, 0.0, 1.0, rect.x0, rect.y0])
}

fn ramp(transform: Affine, colors: &[Color]) -> Paint {
    let last = colors.len() as f64 - 1.0;
    let stops = colors.iter().enumerate().map(|(at, &color)| Stop::new(at as f64 / last, color));
    Paint::Gradient(Arc::new(Gradient {
        shape: GradientShape::Linear,
        transform,
        stops: stops.collect(),
    }))
}

fn knob(painter: &mut Painter, at: Point, color: Color) {
    painter.fill_shape(&Circle::new(at, KNOB_RADIUS), Color::BLACK.faded(0.35));
    painter.fill_shape(&Circle::new(at, KNOB_RADIUS - 0.75), Color::WHITE);
    painter.fill_shape(&Circle::new(at, KNOB_RADIUS - 3.0), color);
}

/// The checkerboard that shows through a colour that is not opaque.
fn checker(painter: &mut Painter, rect: Rect, radius: f64, cell: f64) {
    let shape = rect.to_rounded_rect(radius);
    painter.fill_shape(&shape, Color::WHITE);
    let mut squares = kurbo::BezPath::new();
    for row in 0..(rect.height() / cell).round() as u32 {
        for column in (row % 2..(rect.width() / cell).round() as u32).step_by(2) {
            let corner = rect.origin() + (f64::from(column) * cell, f64::from(row) * cell);
            let square = Rect::from_origin_size(corner, (cell, cell)).intersect(rect);
            let (left, right) = (square.x0 <= rect.x0, square.x1 >= rect.x1 - 0.01);
            let (top, bottom) = (square.y0 <= rect.y0, square.y1 >= rect.y1 - 0.01);
            let [a, b, c, d] = [left && top, right && top, right && bottom, left && bottom]
                .map(|is_corner| if is_corner { radius } else { 0.0 });
            squares.extend(square.to_rounded_rect((a, b, c, d)).path_elements(0.1));
        }
    }
    painter.fill_shape(&squares, Color::rgb(0xC4C8CF));
}
