//! The Export commands: asking what and where, doing it in the background, and doing it again.

use std::error::Error;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::dialogs::Question;
use super::preferences::by_id;
use super::saving::Where;
use super::shell::Shell;
use super::tab::file_name;
use super::tasks::Shown;
use crate::document::{Named, limits, named};
use crate::editor::{Action, Command, FileQuestion, Menu, Progress, Submenu, Wanted};
use crate::export::Report;
use crate::exporters::{Art, Exporter, Options, Output};
use crate::project::normalize;
use crate::ui::{Edit, Icon, Shortcut, Tone, Ui};
use crate::workspaces::exportable::{art_of, is_prop, is_stage};

named! {
    Part {
        Document = "document" "Document",
        Selection = "selection" "Selection",
        Project = "project" "Whole project",
    }
}

/// All that it takes to do an export again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Plan {
    #[serde(rename = "target", with = "by_id")]
    exporter: &'static Exporter,
    #[serde(with = "by_id")]
    part: Part,
    scale: f64,
    /// The document's file, or the project's folder.
    source: PathBuf,
    output: PathBuf,
    /// The folder of the source's project.
    project: PathBuf,
}

pub(super) fn commands() -> Vec<Command<Shell>> {
    let export = |action, run: Box<dyn Fn(&mut Shell) + Send + Sync>| {
        Command::new(Menu::File, 30, action, run).under(Submenu::Export)
    };
    let has_plan = |shell: &Shell| shell.preferences.last_export.is_some();
    let exporters = <&Exporter>::ALL.iter().map(|&exporter| {
        export(Action::Export(exporter), Box::new(move |shell| shell.ask_to_export(exporter)))
            .enabled(move |shell| {
                shell.can_export(exporter, Part::Document)
                    || shell.can_export(exporter, Part::Project)
            })
    });
    let on_save = |shell: &mut Shell| {
        shell.change_preferences(|all| all.exports_on_save = !all.exports_on_save)
    };
    let again = [
        export(Action::RepeatLastExport, Box::new(|shell| shell.repeat_export(true)))
            .icon(Icon::Repeat)
            .key(Shortcut::ctrl('e'))
            .enabled(has_plan),
        export(Action::RepeatExportOnSave, Box::new(on_save))
            .checked(|shell| shell.preferences.exports_on_save)
            .enabled(has_plan),
    ];
    exporters.chain(again).collect()
}

impl Shell {
    fn can_export(&self, exporter: &'static Exporter, part: Part) -> bool {
        let Some(pane) = self.pane() else { return false };
        let takes_it = is_prop(pane) || (exporter.takes_stages && is_stage(pane));
        match part {
            Part::Document => takes_it,
            Part::Selection => takes_it && exporter.writes_one_file() && pane.panels().can_copy(),
            Part::Project => !exporter.writes_one_file(),
        }
    }

    fn ask_to_export(&mut self, exporter: &'static Exporter) {
        let parts: Vec<Part> =
            Part::ALL.iter().copied().filter(|part| self.can_export(exporter, *part)).collect();
        let last = self.preferences.last_export.as_ref().filter(|plan| plan.exporter == exporter);
        let mut scale = last.map_or(1.0, |plan| plan.scale);
        let mut part =
            last.and_then(|plan| parts.iter().position(|part| *part == plan.part)).unwrap_or(0);
        let view = move |_: &mut Shell, ui: &mut Ui| {
            let dialog = ui
                .dialog(exporter.label.trim_end_matches('…'), false)
                .button("Cancel", false)
                .primary("Export", true);
            let exports = dialog.show(|ui| {
                ui.paragraph(exporter.explanation);
                ui.space(8.0);
                ui.property("Export", |ui| match &parts[..] {
                    [only] => ui.label(only.label()),
                    _ => {
                        part = ui
                            .choice("Part", parts.iter().map(|part| part.label()), part)
                            .unwrap_or(part)
                    }
                });
                if exporter.has_scale {
                    let edit = ui.property("Scale", |ui| {
                        ui.number("Scale", scale).unit("×").range(limits::ZOOM).step(0.05).show()
                    });
                    scale = edit.and_then(Edit::committed).unwrap_or(scale);
                }
            })?;
            Some(parts.get(part).filter(|_| exports).map(|part| (*part, scale)))
        };
        self.show_dialog(view, move |shell, answer| {
            answer
                .into_iter()
                .for_each(|(part, scale)| shell.ask_where_to_export(exporter, part, scale))
        });
    }

    fn ask_where_to_export(&mut self, exporter: &'static Exporter, part: Part, scale: f64) {
        let Some(tab) = self.active_tab() else { return };
        if !exporter.writes_one_file()
            && part == Part::Document
            && (tab.is_unsaved() || !tab.has_file)
        {
            return self.save(
                tab.id,
                Where::OwnFile,
                Box::new(move |shell| shell.ask_where_to_export(exporter, part, scale)),
            );
        }
        let project = self.project_folder();
        let source = if part == Part::Project { project.clone() } else { tab.home.clone() };
        let last = self.preferences.last_export.as_ref().filter(|plan| plan.exporter == exporter);
        let folder = last.map_or(&project, |plan| &plan.output).clone();
        let (wanted, extensions) = match exporter.writes_one_file() {
            true => {
                (Wanted::NewFile(file_name(&source.with_extension(exporter.id))), vec![exporter.id])
            }
            false => (Wanted::Folder, Vec::new()),
        };
        self.ask_file(
            FileQuestion { title: "Export To", wanted, folder, extensions },
            move |shell, output| {
                let plan = Plan { exporter, part, scale, source, output, project };
                shell.change_preferences(|all| all.last_export = Some(plan));
                shell.repeat_export(true);
            },
        );
    }

    pub fn export_after_saving(&mut self, file: &Path) {
        let is_of_it = |plan: &Plan| plan.part != Part::Selection && file.starts_with(&plan.source);
        let is_due = |plan: &Plan| is_of_it(plan) || !plan.project.exists();
        if self.preferences.exports_on_save
            && self.preferences.last_export.as_ref().is_some_and(is_due)
        {
            self.repeat_export(false);
        }
    }

    /// The project in front may be the lost one, moved; only the user knows. Either way this
    /// comes up once.
    fn replace_lost_export(&mut self, lost: &Plan) {
        self.change_preferences(|all| all.last_export = None);
        let gone = format!("The last export was from {}, which is gone.", lost.project.display());
        let Some(moved) = lost.moved_to(self.project_folder()) else {
            return self.tell(Tone::Warning, format!("{gone} Choose one from the File menu."));
        };
        let offer =
            format!("Export to {} instead? That replaces files there.", moved.output.display());
        let question = Question::new("Was the project moved?", format!("{gone} {offer}"));
        self.ask(question.primary("Export There", ()), |shell, answer| {
            if answer.is_some() {
                shell.change_preferences(|all| all.last_export = Some(moved));
                shell.repeat_export(true);
            }
        });
    }

    /// An export that nobody asked for just now interrupts only for an error.
    fn repeat_export(&mut self, was_asked_for: bool) {
        let Some(plan) = self.preferences.last_export.clone() else { return };
        if !plan.project.exists() {
            return self.replace_lost_export(&plan);
        }
        let (name, tab) =
            (file_name(&plan.output), self.tabs.iter().find(|tab| tab.home == plan.source));
        if plan.part == Part::Selection && tab.is_some_and(|tab| !tab.pane.panels().can_copy()) {
            return self.tell(Tone::Warning, format!("Select what should go in {name} first."));
        }
        let art = tab
            .filter(|_| plan.exporter.writes_one_file())
            .and_then(|tab| art_of(&*tab.pane, plan.part == Part::Selection));
        let left_out = self.tabs.iter().filter(|tab| {
            !plan.exporter.writes_one_file()
                && tab.is_unsaved()
                && tab.home.starts_with(&plan.source)
        });
        let left_out: Vec<String> = left_out
            .map(|tab| format!("{}: its unsaved changes are not in the export", tab.title()))
            .collect();
        self.spawn(
            Shown::Cancellable(format!("Exporting {name}")),
            move |progress| plan.run(art, progress),
            move |shell, report| {
                let report = match report {
                    Ok(report) if report.errors.is_empty() => report,
                    Ok(report) => {
                        return shell.report(
                            "Not all was exported",
                            report.errors.iter().map(ToString::to_string).collect(),
                        );
                    }
                    Err(cause) => return shell.report("Nothing was exported", vec![cause]),
                };
                let losses: Vec<String> = left_out
                    .into_iter()
                    .chain(report.warnings.iter().map(ToString::to_string))
                    .collect();
                match losses.len() {
                    0 => shell.tell(Tone::Success, format!("Exported {name}")),
                    _ if was_asked_for => {
                        shell.report(format!("Exported {name}, with differences"), losses)
                    }
                    count => shell.tell(
                        Tone::Warning,
                        format!(
                            "Exported {name}. Repeat Last Export lists what differs ({count})."
                        ),
                    ),
                }
            },
        );
    }
}

impl Plan {
    /// `None` unless its source and its output are both in `project`, as they were in the old one.
    fn moved_to(&self, project: PathBuf) -> Option<Self> {
        let follow = |path: &Path| {
            Some(normalize(&project.join(path.strip_prefix(&self.project).ok()?)))
                .filter(|it| it.exists())
        };
        Some(Self {
            source: follow(&self.source)?,
            output: follow(&self.output)?,
            project,
            ..*self
        })
    }

    fn run(&self, art: Option<Art>, progress: &Progress) -> Result<Report, Box<dyn Error>> {
        let options = Options { scale: self.scale, ..Options::default() };
        match self.exporter.output {
            Output::File { write, .. } => {
                let art = art.filter(|art| self.exporter.takes(art));
                let art = art.ok_or_else(|| format!("Open {} first.", self.source.display()))?;
                Ok(Report { warnings: write(&art, &self.output, &options)?, ..Report::default() })
            }
            Output::Folder { write, .. } => {
                write(&self.source, &self.output, &options, &mut |step| {
                    progress.report(step.done as f64 / step.total as f64)
                })
            }
        }
    }
}
