//! The Problems panel. A click goes to the place.

use crate::ui::{Icon, Layout, ListEvent, Row, Tone, Ui};
use crate::workspaces::words::{counted, sentence};
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::view::go_to_problem;
use crate::world::{Problem, Severity, Subject, WorldIndex};

/// The name beside a problem is cut to this length, as the reason needs the room more.
const MOST_LETTERS: usize = 12;

pub fn tone_of(problem: &Problem) -> Tone {
    if problem.severity == Severity::Error { Tone::Error } else { Tone::Warning }
}

#[derive(Default)]
pub struct ProblemsPanel {
    /// The row that was last clicked, and the version of the analysis that it belongs to.
    chosen: Option<(usize, u64)>,
}

impl ProblemsPanel {
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut WorldCanvas) {
        let analysis = canvas.analysis();
        let (count, errors, version) =
            (analysis.problem_count(), analysis.errors(), analysis.version());
        ui.panel_header("Problems", |ui| {
            let counts =
                [(errors, "error", Tone::Error), (count - errors, "warning", Tone::Warning)];
            for (count, noun, tone) in counts.into_iter().filter(|it| it.0 > 0) {
                ui.text(&counted(count, noun))
                    .tone(tone)
                    .layout(Layout::row().pad((6.0, 0.0)))
                    .show();
            }
        });
        if count == 0 {
            return ui.group(Layout::row().pad(12.0), |ui| {
                ui.icon(Icon::CircleCheck, Tone::Success);
                ui.label("Nothing is wrong");
            });
        }
        let row = |at: usize| {
            let Some(problem) = &analysis.problem(at) else { return Row::new("") };
            let tone = tone_of(problem);
            Row::new(sentence(&problem.reason))
                .toned_icon(
                    if tone == Tone::Error { Icon::CircleX } else { Icon::TriangleAlert },
                    tone,
                )
                .detail(place_name(canvas.index(), problem).unwrap_or_default())
                .selected(self.chosen == Some((at, version)))
        };
        if let Some(ListEvent::Select(at) | ListEvent::Activate(at)) =
            ui.list("Problems", count).show(row)
            && let Some(problem) = analysis.problem(at)
        {
            go_to_problem(canvas, &problem);
            self.chosen = Some((at, version));
        }
    }
}

fn place_name(index: &WorldIndex, problem: &Problem) -> Option<String> {
    let name = match problem.subject {
        Subject::Start => "Start",
        Subject::Layer(at) => &index.world().info.layers.get(at)?.name,
        Subject::Record(id) => {
            let mut owners = std::iter::successors(Some(id), |id| {
                index.ends_of(*id).into_iter().flatten().next()
            });
            &owners.find_map(|id| index.world().stage(id))?.name
        }
    };
    let short: String = name.chars().take(MOST_LETTERS).collect();
    Some(if short.len() < name.len() { format!("{}…", short.trim_end()) } else { short })
}
