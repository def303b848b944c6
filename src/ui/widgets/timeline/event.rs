//! What the user did to a timeline.

use std::ops::{Range, RangeInclusive};

use crate::ui::widgets::Edit;

/// A `row` of `None` is the summary, which stands for all rows.
#[derive(Clone, Debug, PartialEq)]
pub enum TimelineEvent {
    /// Put the playhead on this frame.
    Scrub(f64),
    /// Select the row alone, or if it `toggles`, add it to the selection or take it out.
    SelectRow {
        row: usize,
        toggles: bool,
    },
    Expand(usize, bool),
    /// Like `SelectRow`, for the keys of one mark.
    SelectMark {
        row: Option<usize>,
        frame: f64,
        toggles: bool,
    },
    /// Select the keys in a box, alone unless it `adds`. A box in the summary has no `rows`.
    SelectBox {
        rows: Option<Range<usize>>,
        frames: RangeInclusive<f64>,
        adds: bool,
    },
    /// A click between the keys.
    Deselect {
        frame: f64,
    },
    /// A double click between the keys.
    AddKey {
        row: Option<usize>,
        frame: f64,
    },
    /// Move or stretch the selected keys.
    Retime(Edit<Retime>),
    /// Call [`Ui::open_context_menu`](crate::ui::Ui::open_context_menu). It comes with the mark that
    /// was under the pointer, if that is not selected yet.
    Menu(Option<(Option<usize>, f64)>),
}

/// New times for keys: they are stretched about `fixed`, and then shifted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Retime {
    pub fixed: f64,
    pub factor: f64,
    pub shift: f64,
    /// The keys stay, and copies of them go.
    pub copies: bool,
}

impl Retime {
    pub fn shifting(shift: f64) -> Self {
        Self { fixed: 0.0, factor: 1.0, shift, copies: false }
    }

    pub fn stretching(fixed: f64, factor: f64) -> Self {
        Self { fixed, factor, shift: 0.0, copies: false }
    }

    pub fn apply(self, frame: f64) -> f64 {
        self.fixed + (frame - self.fixed) * self.factor + self.shift
    }
}
