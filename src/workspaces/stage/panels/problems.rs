//! The stage's Problems panel, which is there only while something is wrong.

use std::sync::{Arc, Mutex, PoisonError};

use crate::editor::{Derived, Editing, Jobs, Progress, Revision};
use crate::inventory::problems::{Problem, StageChecker, lost_places};
use crate::inventory::{LinkedFiles, SceneEndpoints};
use crate::ui::Ui;
use crate::workspaces::problems_panel::{Line, ProblemsPanel, Tally};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::selection::go_to_object;
use crate::workspaces::types::{Carriers, Owner};

#[derive(Default)]
pub struct StageProblems {
    /// Only jobs lock the checker and its files, one after another.
    checking: Arc<Mutex<(Option<StageChecker>, LinkedFiles)>>,
    problems: Derived<Vec<Problem>>,
    revision: Revision,
    endpoints: Option<Arc<SceneEndpoints>>,
    have_files_changed: bool,
    panel: ProblemsPanel,
}

impl StageProblems {
    pub fn files_changed(&mut self) {
        self.have_files_changed = true;
        self.problems.outdate();
    }

    /// Follows each committed edit, in the background.
    pub fn poll(&mut self, canvas: &StageCanvas, jobs: &Jobs) {
        let revision = canvas.editor().revision();
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.problems.outdate();
        }
        let endpoints = canvas.endpoints().found();
        if endpoints.map(Arc::as_ptr) != self.endpoints.as_ref().map(Arc::as_ptr) {
            self.endpoints = endpoints.cloned();
            self.problems.outdate();
        }
        self.problems.poll(jobs, |_| {
            let endpoints = self.endpoints.clone();
            let (stage, file) =
                (canvas.editor().committed(), canvas.library().stage_file().to_owned());
            let home = canvas.library().own_file().to_owned();
            let (checking, looks_again) =
                (self.checking.clone(), std::mem::take(&mut self.have_files_changed));
            move |_: &Progress| {
                let (checker, linked) =
                    &mut *checking.lock().unwrap_or_else(PoisonError::into_inner);
                let is_outdated = looks_again && linked.forget_changed();
                checker.take_if(|checker| is_outdated || !checker.is_for(&file, &home));
                let checker = checker.get_or_insert_with(|| StageChecker::new(&file, &home));
                let lost = endpoints.map(|it| lost_places(&stage, &file, || it, |_| String::new()));
                checker.update(stage, linked);
                let problems = checker.problems(linked, |_| String::new());
                problems.into_iter().chain(lost.into_iter().flatten()).collect()
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut StageCanvas) {
        let Some(problems) = self.problems.get() else {
            return;
        };
        let line = |at: usize| problems.get(at).map(Line::of);
        if let Some(at) = self.panel.show(ui, Tally::of(problems), line) {
            go_to(canvas, &problems[at]);
        }
    }
}

fn go_to(canvas: &mut StageCanvas, problem: &Problem) {
    let owner = if let Some(file_id) = &problem.holder {
        go_to_object(canvas, file_id);
        canvas.editor().selection.iter().next().map(|id| Owner::Record(*id))
    } else {
        // With nothing selected, the inspector has the stage's own settings.
        canvas.keep_unconfirmed();
        canvas.cancel_all();
        canvas.editor_mut().selection.clear();
        Some(Owner::Document)
    };
    if let Some((owner, rule)) = owner.zip(problem.rule()) {
        canvas.type_state_mut().unfold_rule(owner, rule);
    }
}
