//! The world's Problems panel: what breaks its rules, and then what is wrong with its values and doors.

use crate::editor::{Editing, Request};
use crate::inventory::LinkedFiles;
use crate::inventory::problems::{self, world_value_problems};
use crate::ui::Ui;
use crate::workspaces::problems_panel::{Line, ProblemsPanel, Tally, short_name};
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::view::{go_to_problem, go_to_record};
use crate::world::{Problem, Subject, WorldIndex};

#[derive(Default)]
pub struct WorldProblems {
    panel: ProblemsPanel,
    linked: LinkedFiles,
    /// A version of the analysis, and the problems of values that belong to it.
    of_values: Option<(u64, Vec<problems::Problem>)>,
}

impl WorldProblems {
    pub fn files_changed(&mut self) {
        if self.linked.forget_changed() {
            self.of_values = None;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut WorldCanvas) {
        let (analysis, index) = (canvas.analysis(), canvas.index());
        self.of_values.take_if(|(version, _)| *version != analysis.version());
        let (_, of_values) = &*self.of_values.get_or_insert_with(|| {
            (analysis.version(), world_value_problems(index, canvas.origin(), &mut self.linked))
        });
        let of_rules = analysis.problem_count();
        let doors = canvas.doors().found().cloned().unwrap_or_default();
        let others = || of_values.iter().chain(&doors.unplaced).chain(&doors.lost);
        let line = |at: usize| match at.checked_sub(of_rules) {
            Some(at) => others().nth(at).map(Line::of),
            None => analysis.problem(at).map(|problem| Line {
                place: place_name(index, &problem).map(short_name).unwrap_or_default(),
                severity: problem.severity,
                reason: problem.reason.into(),
                message: problem.message.into(),
            }),
        };
        let tally = Tally { all: of_rules + others().count(), errors: analysis.errors() };
        let Some(at) = self.panel.show(ui, tally, line) else { return };
        if let Some(problem) = at.checked_sub(of_rules).and_then(|at| others().nth(at)) {
            let (file, holder) =
                (&problem.message.file, problem.holder.clone().unwrap_or_default());
            if file == canvas.origin() {
                go_to_record(canvas, &holder);
            } else {
                canvas.editor_mut().requests.push(Request::OpenAt(file.clone(), holder));
            }
        } else if let Some(problem) = analysis.problem(at) {
            go_to_problem(canvas, &problem);
        }
    }
}

fn place_name<'a>(index: &'a WorldIndex, problem: &Problem) -> Option<&'a str> {
    Some(match problem.subject {
        Subject::Start => "Start",
        Subject::Layer(at) => &index.world().info.layers.get(at)?.name,
        Subject::Record(id) => {
            let mut owners = std::iter::successors(Some(id), |id| {
                index.ends_of(*id).into_iter().flatten().next()
            });
            &owners.find_map(|id| index.world().stage(id))?.name
        }
    })
}
