//! The width of a round brush, with its row and its keys.

use std::ops::RangeInclusive;

use crate::ui::{Input, Key, Layout, Ui};

const RANGE: RangeInclusive<f64> = 1.0..=65_536.0;
/// What the slider covers, as powers of two.
const SLIDER: RangeInclusive<f64> = 5.0..=13.0;
/// What one press of a key changes the size by, as a power of two.
const STEP: f64 = 0.25;

#[derive(Clone, Copy)]
pub struct BrushSize(f64);

impl BrushSize {
    pub fn new(width: f64) -> Self {
        Self(width.clamp(*RANGE.start(), *RANGE.end()))
    }

    /// In stage units.
    pub fn width(self) -> f64 {
        self.0
    }

    pub fn row(&mut self, ui: &mut Ui) {
        let edit = ui.property("Size", |ui| {
            let power = self.0.log2().clamp(*SLIDER.start(), *SLIDER.end());
            let slid = ui.slider("Brush size", power, SLIDER).step(STEP).show();
            let field = ui.group(Layout::row().width(72.0), |ui| {
                ui.number("Brush size", self.0.round()).range(RANGE).whole().show()
            });
            slid.map(|edit| edit.map(f64::exp2)).or(field)
        });
        if let Some(width) = edit.and_then(|edit| edit.value()) {
            *self = Self::new(width);
        }
    }

    /// True if the input was `[` or `]`.
    pub fn follow_key(&mut self, input: &Input) -> bool {
        let steps = match input {
            Input::KeyDown { key: Key::Char('['), .. } => -1.0,
            Input::KeyDown { key: Key::Char(']'), .. } => 1.0,
            _ => return false,
        };
        *self = Self::new(self.0 * (steps * STEP).exp2());
        true
    }
}
