//! One row of a timeline.

use std::sync::Arc;

/// A screen reader is told the frames of no more marks than this.
const MOST_SPOKEN: usize = 12;

#[derive(Clone, Default)]
pub struct Lane {
    pub name: String,
    /// Quiet text after the name, such as the value at the playhead.
    pub detail: String,
    pub depth: u8,
    /// `None` for a row that does not open.
    pub expanded: Option<bool>,
    pub selected: bool,
    /// It is one of those that another opens into.
    pub is_minor: bool,
    pub has_warning: bool,
    /// In order of time.
    pub marks: Arc<[Mark]>,
}

/// One key, or all the keys of a row that share a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub frame: f64,
    pub shape: MarkShape,
    pub selected: bool,
    /// Something moves between this mark and the next.
    pub leads_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkShape {
    Diamond,
    Circle,
    Square,
}

impl Lane {
    /// The mark nearest to `frame`, if it is within `reach` frames.
    pub(super) fn mark_near(&self, frame: f64, reach: f64) -> Option<Mark> {
        let next = self.marks.partition_point(|mark| mark.frame < frame);
        let around = self.marks[next.saturating_sub(1)..].iter().take(2);
        let distance = |mark: &Mark| (mark.frame - frame).abs();
        let nearest = around.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|mark| distance(mark) <= reach).copied()
    }

    /// The first and the last selected frame.
    pub(super) fn selected_span(&self) -> Option<[f64; 2]> {
        let first = self.marks.iter().find(|mark| mark.selected)?;
        let last = self.marks.iter().rfind(|mark| mark.selected)?;
        Some([first.frame, last.frame])
    }

    /// What a screen reader says in place of the marks.
    pub(super) fn describe(&self) -> String {
        let spoken = self.marks.iter().take(MOST_SPOKEN).map(|mark| {
            let frame = (mark.frame * 100.0).round() / 100.0;
            format!("{frame}{}", if mark.selected { " selected" } else { "" })
        });
        let frames = Vec::from_iter(spoken).join(", ");
        let keys = match self.marks.len() {
            0 => "No keys".to_owned(),
            1..=MOST_SPOKEN => format!("Keys at {frames}"),
            count => format!("Keys at {frames} and {} more", count - MOST_SPOKEN),
        };
        if self.detail.is_empty() { keys } else { format!("{}. {keys}", self.detail) }
    }
}
