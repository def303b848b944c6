//! A knob on a track.

use std::ops::RangeInclusive;

use accesskit::{Action, Role};
use kurbo::{Circle, Point, Rect};

use super::Edit;
use super::number::{rate, stepped};
use crate::paint::{Color, Painter};
use crate::ui::id::Id;
use crate::ui::node::{Focus, Look, Node, Sense, dimmed};
use crate::ui::signal::Signal;
use crate::ui::theme::CONTROL_RADIUS;
use crate::ui::{Key, Ui};

pub(super) const KNOB_RADIUS: f64 = 8.0;

#[must_use = "nothing appears until `show`"]
pub struct Slider<'a> {
    ui: &'a mut Ui,
    name: &'a str,
    value: Option<f64>,
    least: f64,
    most: f64,
    step: f64,
}

impl Slider<'_> {
    /// Values are whole steps from the start of the range. The default is a hundredth of the range.
    pub fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// A drag previews. Keys only commit.
    pub fn show(self) -> Option<Edit<f64>> {
        let theme = self.ui.theme;
        let colors = [theme.track, theme.accent, Color::WHITE];
        let [track, accent, knob] = if self.ui.disabled { colors.map(dimmed) } else { colors };
        self.show_with(move |painter, rect, at, lit| {
            let y = rect.center().y;
            let bar = |x1: f64| Rect::new(rect.x0, y - 2.0, x1, y + 2.0).to_rounded_rect(2.0);
            painter.fill_shape(&bar(rect.x1), track);
            if let Some(at) = at {
                painter.fill_shape(&bar(at.x), accent);
                painter.fill_shape(
                    &Circle::new(at, KNOB_RADIUS - if lit { 0.0 } else { 1.0 }),
                    accent,
                );
                painter.fill_shape(&Circle::new(at, KNOB_RADIUS - 3.0), knob);
            }
        })
    }

    /// `draw` gets the box, the knob's centre unless the value is mixed, and whether it is hovered.
    pub(super) fn show_with(
        mut self,
        draw: impl Fn(&mut Painter, Rect, Option<Point>, bool) + 'static,
    ) -> Option<Edit<f64>> {
        let id = self.ui.id(Role::Slider, self.name);
        let edit = self.edit(id).map(|edit| edit.map(|value| value.min(self.most).max(self.least)));
        let Self { ui, name, value, least, most, step } = self;
        let share = value.map(|value| ((value - least) / (most - least)).clamp(0.0, 1.0));
        let (share, lit) =
            (share.filter(|share| !share.is_nan()), ui.is_hovered(id) || ui.is_held(id));
        let look =
            Look::filled(Color::TRANSPARENT, CONTROL_RADIUS).inset(0.0, ui.density.pick(12.0, 4.0));
        let node = Node::widget(id, Role::Slider, name, ui.field_layout())
            .look(look)
            .sense(Sense::Drag, Focus::Press)
            .actions(&[Action::Increment, Action::Decrement, Action::SetValue])
            .describe(|access| {
                if let Some(value) = value {
                    access.set_numeric_value(value);
                }
                access.set_min_numeric_value(least);
                access.set_max_numeric_value(most);
                access.set_numeric_value_step(step);
            });
        ui.add(node.drawing(move |painter, rect| {
            let x = |share: f64| rect.x0 + KNOB_RADIUS + (rect.width() - 2.0 * KNOB_RADIUS) * share;
            draw(
                painter,
                rect,
                share.map(|share| Point::new(x(share).round(), rect.center().y)),
                lit,
            );
        }));
        edit
    }

    fn edit(&mut self, id: Id) -> Option<Edit<f64>> {
        let Self { least, most, step, .. } = *self;
        let from = self.value.unwrap_or(least);
        let by_key = self.ui.take_key(id, |pressed| match pressed.key {
            _ if pressed.modifiers.ctrl => None,
            Key::Right | Key::Up => Some(stepped(from, rate(pressed.modifiers).ceil(), step)),
            Key::Left | Key::Down => Some(stepped(from, -rate(pressed.modifiers).ceil(), step)),
            Key::PageUp => Some(stepped(from, 10.0, step)),
            Key::PageDown => Some(stepped(from, -10.0, step)),
            Key::Home => Some(least),
            Key::End => Some(most),
            _ => None,
        });
        if let Some(value) = by_key {
            return Some(Edit::Commit(value));
        }
        match self.ui.take_signal(id)? {
            Signal::Step(direction) => Some(Edit::Commit(stepped(from, direction, step))),
            Signal::Set(text) => {
                text.parse().ok().filter(|v: &f64| v.is_finite()).map(Edit::Commit)
            }
            signal => Some(
                self.ui
                    .dragged_fraction(id, &signal, KNOB_RADIUS)?
                    .map(|share| stepped(least, (share.x * (most - least) / step).round(), step)),
            ),
        }
    }
}

impl Ui {
    pub fn slider<'a>(
        &'a mut self,
        name: &'a str,
        value: impl Into<Option<f64>>,
        range: RangeInclusive<f64>,
    ) -> Slider<'a> {
        let (least, most) = range.into_inner();
        Slider { ui: self, name, value: value.into(), least, most, step: (most - least) / 100.0 }
    }

    /// Where a drag has the pointer, from 0 to 1 across and down the node less `margin`.
    pub(super) fn dragged_fraction(
        &mut self,
        id: Id,
        signal: &Signal,
        margin: f64,
    ) -> Option<Edit<Point>> {
        let rect = self.placed(id).rect.inflate(-margin, -margin);
        let from = self.pointer.position()? - rect.origin();
        let part = |length: f64, whole: f64| (length / whole.max(1.0)).clamp(0.0, 1.0);
        let share = Point::new(part(from.x, rect.width()), part(from.y, rect.height()));
        match signal {
            Signal::Press | Signal::Drag(_) => Some(Edit::Preview(share)),
            Signal::Click | Signal::Release => Some(Edit::Commit(share)),
            Signal::Cancel => Some(Edit::Cancel),
            _ => None,
        }
    }
}
