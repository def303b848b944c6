//! The list of problems that a stage, a world and a project each show. A click goes to the place.

use std::borrow::Cow;

use super::words::{counted, sentence};
use crate::file::fault::shortened;
use crate::inventory::problems::Problem;
use crate::ui::{Icon, Layout, ListEvent, Row, Side, Tone, Ui};
use crate::world::Severity;

/// The name beside a problem is cut to this length, as the reason needs the room more.
const MOST_LETTERS: usize = 12;

pub fn tone_of(severity: Severity) -> Tone {
    if severity == Severity::Error { Tone::Error } else { Tone::Warning }
}

/// What a row says.
pub struct Line<'a> {
    pub severity: Severity,
    pub reason: Cow<'a, str>,
    /// The name of what has the problem.
    pub place: String,
    /// All of it, for a tooltip.
    pub message: Cow<'a, str>,
}

impl<'a> Line<'a> {
    /// A problem in short form, as a panel beside the canvas is narrow.
    pub fn of(problem: &'a Problem) -> Self {
        let Problem { severity, brief, subject, message, .. } = problem;
        let (place, message) = (short_name(subject), message.cause.as_str().into());
        Self { severity: *severity, reason: brief.into(), place, message }
    }
}

pub fn short_name(name: &str) -> String {
    shortened(name, MOST_LETTERS)
}

/// How many problems there are. The errors come first.
#[derive(Clone, Copy)]
pub struct Tally {
    pub all: usize,
    pub errors: usize,
}

impl Tally {
    pub fn of(problems: &[Problem]) -> Self {
        let errors = problems.partition_point(|problem| problem.severity == Severity::Error);
        Self { all: problems.len(), errors }
    }

    pub fn show(self, ui: &mut Ui) {
        let counts = [
            (self.errors, "error", Tone::Error),
            (self.all - self.errors, "warning", Tone::Warning),
        ];
        for (count, noun, tone) in counts.into_iter().filter(|it| it.0 > 0) {
            ui.text(&counted(count, noun))
                .tone(tone)
                .live()
                .layout(Layout::row().pad((6.0, 0.0)))
                .show();
        }
    }
}

#[derive(Default)]
pub struct ProblemsPanel {
    /// The row that was last clicked, and its message, which tells whether it is still the same.
    chosen: Option<(usize, String)>,
}

impl ProblemsPanel {
    /// A panel at the foot of the inspector, while anything is wrong. Returns the place of a problem to
    /// go to.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        tally: Tally,
        line: impl Fn(usize) -> Option<Line<'a>>,
    ) -> Option<usize> {
        if tally.all == 0 {
            return None;
        }
        // The inspector needs the room that few problems leave.
        let needed = ui.density().hit() * (tally.all as f64 + 1.5);
        let height = (ui.size().height * 0.25).min(needed).round();
        let content = |ui: &mut Ui| {
            ui.panel_header("Problems", |ui| tally.show(ui));
            self.list(ui, "Problems", tally, line)
        };
        ui.side_panel("Problems panel", Side::Bottom, height, content).flatten()
    }

    /// The rows alone.
    pub fn list<'a>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        tally: Tally,
        line: impl Fn(usize) -> Option<Line<'a>>,
    ) -> Option<usize> {
        if tally.all == 0 {
            ui.group(Layout::row().pad(12.0), |ui| {
                ui.icon(Icon::CircleCheck, Tone::Success);
                ui.label("Nothing is wrong");
            });
            return None;
        }
        let row = |at: usize| {
            let Some(Line { severity, reason, place, message }) = line(at) else {
                return Row::new("");
            };
            let icon =
                if severity == Severity::Error { Icon::CircleX } else { Icon::TriangleAlert };
            Row::new(sentence(&reason))
                .toned_icon(icon, tone_of(severity))
                .detail(place)
                .selected(self.chosen.as_ref().is_some_and(|it| it.0 == at && it.1 == message))
                .tooltip(sentence(&message))
        };
        let (ListEvent::Select(at) | ListEvent::Activate(at)) =
            ui.list(name, tally.all).show(row)?
        else {
            return None;
        };
        self.chosen = Some((at, line(at)?.message.into_owned()));
        Some(at)
    }
}
