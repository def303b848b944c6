//! Running an export in the background: for the first time, again, or after a save.

use std::path::Path;

use crate::app::files::file_name;
use crate::app::state::{ExportPlan, Part, Question, Shell, Status};
use crate::export::Report;
use crate::ui::Tone;
use crate::workspaces::exportable::art_of;

#[derive(Clone, Copy, PartialEq)]
enum Trigger {
    Command,
    /// Nobody asked for the export just now, so it interrupts only for an error.
    Save,
}

/// Runs `plan`, and remembers it as the last export.
pub fn run_plan(shell: &mut Shell, plan: ExportPlan) {
    shell.change_preferences(|all| all.last_export = Some(plan));
    repeat_export(shell);
}

pub fn repeat_export(shell: &mut Shell) {
    run_last_plan(shell, Trigger::Command);
}

pub fn export_after_saving(shell: &mut Shell, file: &Path) {
    let covers_file = |plan: &ExportPlan| plan.part != Part::Selection && plan.reads(file);
    let is_due = |plan: &ExportPlan| covers_file(plan) || !plan.project.exists();
    let preferences = shell.preferences.get();
    if preferences.exports_on_save && preferences.last_export.as_ref().is_some_and(is_due) {
        run_last_plan(shell, Trigger::Save);
    }
}

fn run_last_plan(shell: &mut Shell, trigger: Trigger) {
    let Some(plan) = shell.preferences.get().last_export.clone() else { return };
    if !plan.project.exists() {
        return replace_lost_plan(shell, &plan);
    }
    let (name, is_selection) = (file_name(&plan.output), plan.part == Part::Selection);
    let pane = shell.tabs.at_home(&plan.source).map(|tab| tab.pane());
    if is_selection && pane.is_some_and(|pane| !pane.panels().can_copy()) {
        let text = format!("Select what should go in {name} first.");
        return shell.outbox.toast(Tone::Warning, text);
    }
    let (mut art, mut losses) = (None, Vec::new());
    if plan.exporter.writes_one_file() {
        art = pane.and_then(|pane| art_of(pane, is_selection));
    } else {
        for tab in shell.tabs.iter() {
            if tab.is_unsaved() && plan.reads(tab.home()) {
                losses.push(format!("{}: its unsaved changes are not in the export", tab.title()));
            }
        }
    }
    let project = plan.project.clone();
    shell.tasks.spawn(
        Status::Cancellable(format!("Exporting {name}")),
        move |progress| plan.run(art, progress),
        move |shell, result| match result {
            Ok(report) => show_report(shell, &name, &within(&project, report), losses, trigger),
            Err(cause) => shell.dialogs.report("Nothing was exported", vec![cause]),
        },
    );
}

/// Names the project's own files by their place in it.
fn within(project: &Path, mut report: Report) -> Report {
    for warning in &mut report.warnings {
        if let Ok(place) = warning.file.strip_prefix(project) {
            warning.file = place.to_owned();
        }
    }
    report
}

/// `losses` has those that were known before the export ran.
fn show_report(
    shell: &mut Shell,
    name: &str,
    report: &Report,
    mut losses: Vec<String>,
    trigger: Trigger,
) {
    if !report.errors.is_empty() {
        let errors = report.errors.iter().map(ToString::to_string);
        return shell.dialogs.report("Not all was exported", errors.collect());
    }
    losses.extend(report.warnings.iter().map(ToString::to_string));
    if losses.is_empty() {
        shell.outbox.toast(Tone::Success, format!("Exported {name}"));
    } else if trigger == Trigger::Command {
        shell.dialogs.report(format!("Exported {name}, with differences"), losses);
    } else {
        let count = losses.len();
        let text = format!("Exported {name}. Repeat Last Export lists what differs ({count}).");
        shell.outbox.toast(Tone::Warning, text);
    }
}

/// Forgets a plan whose project is gone. The project in front may be that one, moved; only the user
/// knows.
fn replace_lost_plan(shell: &mut Shell, lost: &ExportPlan) {
    shell.change_preferences(|all| all.last_export = None);
    let gone = format!("The last export was from {}, which is gone.", lost.project.display());
    let Some(moved) = lost.moved_to(shell.tabs.project().to_owned()) else {
        return shell.outbox.toast(Tone::Warning, format!("{gone} Choose one from the File menu."));
    };
    let offer = format!("Export to {} instead? That replaces files there.", moved.output.display());
    let question = Question::new("Was the project moved?", format!("{gone} {offer}"));
    shell.dialogs.ask(question.primary("Export There", ()), |shell, answer| {
        if answer.is_some() {
            run_plan(shell, moved);
        }
    });
}
