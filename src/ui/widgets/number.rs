//! A number that is typed, with arithmetic if need be, or dragged.

use std::ops::RangeInclusive;

use accesskit::{Action, Role};

use super::Edit;
use super::editing::text_id;
use super::field::MIXED;
use crate::text::TextStyle;
use crate::ui::arithmetic::evaluate;
use crate::ui::id::Id;
use crate::ui::node::{Focus, Sense};
use crate::ui::signal::Signal;
use crate::ui::{Cursor, Key, Layout, Modifiers, Ui};

#[must_use = "nothing appears until `show`"]
pub struct NumberField<'a> {
    ui: &'a mut Ui,
    name: &'a str,
    value: Option<f64>,
    prefix: &'a str,
    unit: &'a str,
    least: f64,
    most: f64,
    step: f64,
    decimals: usize,
    whole: bool,
}

#[derive(Clone, Copy)]
struct Scrub {
    from: f64,
    /// How far the drag has gone, in steps. Modifiers change how many steps a pixel makes.
    steps: f64,
    pixels: f64,
}

impl<'a> NumberField<'a> {
    /// A letter or two inside the field, such as `X`.
    pub fn prefix(self, prefix: &'a str) -> Self {
        Self { prefix, ..self }
    }

    /// A unit that is shown after the number, and allowed after a typed one.
    pub fn unit(self, unit: &'a str) -> Self {
        Self { unit, ..self }
    }

    /// Dragging stops at the ends of the range, and typing beyond them is refused.
    pub fn range(self, range: RangeInclusive<f64>) -> Self {
        Self { least: *range.start(), most: *range.end(), ..self }
    }

    pub fn min(self, least: f64) -> Self {
        Self { least, ..self }
    }

    /// The change for each pixel of a drag and each arrow key: 1 by default. Shift makes it ten
    /// times that, and Alt a tenth.
    pub fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// The most decimals that show while the field is not being typed in: 3 by default. The value
    /// itself is never rounded.
    pub fn decimals(self, decimals: usize) -> Self {
        Self { decimals, ..self }
    }

    /// Refuses fractions.
    pub fn whole(self) -> Self {
        Self { whole: true, ..self }
    }

    /// A drag previews. Typing and arrow keys only commit.
    pub fn show(mut self) -> Option<Edit<f64>> {
        let id = self.ui.id(Role::SpinButton, self.name);
        let exact = self.value.map(exactly).unwrap_or_default();
        let edit = match self.ui.take_signal(id) {
            Some(Signal::Step(direction)) => self.stepped(self.value, direction).map(Edit::Commit),
            Some(signal) if !self.ui.is_typing_in(id) && !matches!(signal, Signal::Set(_)) => {
                self.scrub(id, signal)
            }
            signal => self.typed(id, &exact, signal).map(Edit::Commit),
        };
        self.ui.note_edit(id, edit.as_ref());
        self.draw(id, &exact);
        edit
    }

    fn stepped(&self, from: Option<f64>, steps: f64) -> Option<f64> {
        let steps = if self.whole { (steps * self.step).round() / self.step } else { steps };
        Some(stepped(from?, steps, self.step).min(self.most).max(self.least))
            .filter(|v| v.is_finite())
    }

    fn scrub(&mut self, id: Id, signal: Signal) -> Option<Edit<f64>> {
        if signal == Signal::Click {
            self.ui.set_focus(Some(id));
            return None;
        }
        if signal == Signal::Press {
            self.ui.remember(id, Scrub { from: self.value?, steps: 0.0, pixels: 0.0 });
        }
        let mut scrub: Scrub = self.ui.recall(id)?;
        match signal {
            Signal::Drag(movement) => {
                let pixels = movement.x.round();
                let steps = scrub.steps + (pixels - scrub.pixels) * rate(self.ui.modifiers);
                // The steps are clamped, so that the value turns back from an end as soon as the
                // pointer does.
                let [low, high] = [self.least, self.most].map(|end| (end - scrub.from) / self.step);
                scrub = Scrub { steps: steps.min(high.ceil()).max(low.floor()), pixels, ..scrub };
                self.ui.remember(id, scrub);
                self.stepped(Some(scrub.from), scrub.steps).map(Edit::Preview)
            }
            Signal::Release => {
                Some(self.stepped(Some(scrub.from), scrub.steps).map_or(Edit::Cancel, Edit::Commit))
            }
            Signal::Cancel => Some(Edit::Cancel),
            _ => None,
        }
    }

    fn typed(&mut self, id: Id, exact: &str, signal: Option<Signal>) -> Option<f64> {
        let steps = self.ui.take_key(id, |pressed| match pressed.key {
            Key::Up => Some(rate(pressed.modifiers)),
            Key::Down => Some(-rate(pressed.modifiers)),
            _ => None,
        });
        if let Some(steps) = steps {
            let typed =
                self.ui.editing.take().and_then(|editing| self.read(&editing.line().text()).ok());
            return self.stepped(typed.or(self.value), steps);
        }
        let edit = self.ui.edit_text(id, exact, TextStyle::DIGITS, signal);
        self.ui.note_edit(id, edit.as_ref());
        match self.read(&edit?.committed()?) {
            Ok(value) => Some(value),
            Err(reason) => {
                self.ui.refuse(&reason);
                None
            }
        }
    }

    fn read(&self, text: &str) -> Result<f64, String> {
        let text = text.trim();
        let value = evaluate(text.strip_suffix(self.unit).unwrap_or(text))?;
        let (least, most) = (exactly(self.least), exactly(self.most));
        if self.whole && value.fract() != 0.0 {
            return Err("Enter a whole number.".into());
        }
        if (self.least..=self.most).contains(&value) {
            return Ok(value);
        }
        match (self.least.is_finite(), self.most.is_finite()) {
            (true, true) => Err(format!("Enter a number from {least} to {most}.")),
            (true, false) => Err(format!("Enter {least} or more.")),
            (false, _) => Err(format!("Enter {most} or less.")),
        }
    }

    fn draw(self, id: Id, exact: &str) {
        let Self { ui, name, value, prefix, unit, least, most, step, decimals, .. } = self;
        let mut node = ui.field_box(id, Role::SpinButton, name, value.map_or(MIXED, |_| exact));
        if !ui.is_typing_in(id) {
            node = match value {
                Some(_) => node.sense(Sense::Drag, Focus::Tab).cursor(Cursor::ResizeHorizontal),
                None => node.sense(Sense::Click, Focus::Tab),
            };
        }
        let node = node.actions(&[Action::Increment, Action::Decrement]).describe(|access| {
            if let Some(value) = value {
                access.set_numeric_value(value);
            }
            access.set_numeric_value_step(step);
            if least.is_finite() {
                access.set_min_numeric_value(least);
            }
            if most.is_finite() {
                access.set_max_numeric_value(most);
            }
        });
        ui.nest(node, |ui| {
            let quiet = ui.theme.secondary;
            if !prefix.is_empty() {
                ui.inner_text(prefix, TextStyle::SMALL, quiet, Layout::row());
            }
            // In a narrow field, fewer decimals say more than an ellipsis.
            let room = ui.placed(text_id(id)).rect.width();
            let mut fits =
                |text: &String| ui.stamps.text(text, TextStyle::DIGITS).size.width <= room;
            let shown = value.map_or_else(String::new, |value| {
                let mut texts = (1..=decimals).rev().map(|decimals| rounded(value, decimals));
                texts.find(&mut fits).unwrap_or_else(|| rounded(value, 0))
            });
            ui.field_text(id, &shown, value.map_or(MIXED, |_| ""), TextStyle::DIGITS);
            if !unit.is_empty() {
                ui.inner_text(unit, TextStyle::SMALL, quiet, Layout::row());
            }
        });
    }
}

impl Ui {
    pub fn number<'a>(
        &'a mut self,
        name: &'a str,
        value: impl Into<Option<f64>>,
    ) -> NumberField<'a> {
        NumberField {
            ui: self,
            name,
            value: value.into(),
            prefix: "",
            unit: "",
            least: f64::NEG_INFINITY,
            most: f64::INFINITY,
            step: 1.0,
            decimals: 3,
            whole: false,
        }
    }
}

pub(super) fn rate(modifiers: Modifiers) -> f64 {
    match modifiers {
        Modifiers { shift: true, .. } => 10.0,
        Modifiers { alt: true, .. } => 0.1,
        _ => 1.0,
    }
}

/// Adds in decimal, so that 0.1 and 0.2 make 0.3.
pub(super) fn stepped(from: f64, steps: f64, step: f64) -> f64 {
    let places = |value: f64| value.to_string().split_once('.').map_or(0, |(_, rest)| rest.len());
    let (places, sum) = (places(from).max(places(step) + 1), from + steps * step);
    format!("{sum:.places$}").parse::<f64>().map_or(sum, |tidy| tidy + 0.0)
}

/// The shortest text that reads back as the same bits.
fn exactly(value: f64) -> String {
    let is_plain = value == 0.0 || (1e-7..1e16).contains(&value.abs());
    if is_plain { (value + 0.0).to_string() } else { format!("{value:e}") }
}

/// The value to so many decimals, except that one that is not zero never shows as zero.
fn rounded(value: f64, decimals: usize) -> String {
    let parsed = |text: String| text.parse().unwrap_or(value);
    match parsed(format!("{value:.decimals$}")) {
        0.0 => exactly(parsed(format!("{value:.1e}"))),
        near => exactly(near),
    }
}
