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
use crate::export::{self, Engine, Report};
use crate::file::write_atomically;
use crate::project::normalize;
use crate::prop::save_prop;
use crate::render::{Renderer, RendererChoice, encode_png, export_atlas};
use crate::ui::{Edit, Icon, Shortcut, Tone, Ui};
use crate::workspaces::exportable::Exportable;

named! {
    Target {
        Svg = "svg" "Export SVG…",
        Png = "png" "Export PNG…",
        Linefire = "lfa" "Export Linefire Asset…",
        Godot = "godot" "Export to Godot 4…",
        Json = "json" "Export JSON…",
        Atlas = "atlas" "Export Sprite Atlas…",
    }
}

named! {
    Part {
        Document = "document" "Document",
        Selection = "selection" "Selection",
        Project = "project" "Whole project",
    }
}

impl Target {
    /// Those that write one file take the document as it is shown; the rest read saved files.
    fn is_one_file(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Linefire)
    }

    fn action(self) -> Action {
        match self {
            Self::Svg => Action::ExportSvg,
            Self::Png => Action::ExportPng,
            Self::Linefire => Action::ExportLinefireAsset,
            Self::Godot => Action::ExportGodot,
            Self::Json => Action::ExportJson,
            Self::Atlas => Action::ExportSpriteAtlas,
        }
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::Svg => "Curves stay curves. A stage's page shows what the camera sees now.",
            Self::Png => {
                "A prop or a selection is cropped, on transparency, with a pixel for each unit at scale 1. A stage shows 1920 × 1080 pixels about the camera at scale 1."
            }
            Self::Linefire => "A copy in the Linefire game's own format. The prop keeps its file.",
            Self::Godot => {
                "Props and stages as text scenes that need no plug-in. Choose a folder in your Godot project. A world is not among them: its Publish button writes it."
            }
            Self::Json => {
                "Triangles, outlines, colliders and placements, for any engine. A world is not among them: its Publish button writes it."
            }
            Self::Atlas => "Props as sprite sheets, with their origins and anchors in JSON.",
        }
    }
}

/// All that it takes to do an export again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Plan {
    #[serde(with = "by_id")]
    target: Target,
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
    let targets = Target::ALL.iter().map(|&target| {
        export(target.action(), Box::new(move |shell| shell.ask_to_export(target))).enabled(
            move |shell| {
                shell.can_export(target, Part::Document) || shell.can_export(target, Part::Project)
            },
        )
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
    targets.chain(again).collect()
}

impl Shell {
    fn can_export(&self, target: Target, part: Part) -> bool {
        let Some(pane) = self.pane() else { return false };
        let takes_it = if matches!(target, Target::Linefire | Target::Atlas) {
            Exportable::is_prop(pane)
        } else {
            Exportable::is_art(pane)
        };
        match part {
            Part::Document => takes_it,
            Part::Selection => takes_it && target.is_one_file() && pane.panels().can_copy(),
            Part::Project => !target.is_one_file(),
        }
    }

    fn ask_to_export(&mut self, target: Target) {
        let parts: Vec<Part> =
            Part::ALL.iter().copied().filter(|part| self.can_export(target, *part)).collect();
        let last = self.preferences.last_export.as_ref().filter(|plan| plan.target == target);
        let mut scale = last.map_or(1.0, |plan| plan.scale);
        let mut part =
            last.and_then(|plan| parts.iter().position(|part| *part == plan.part)).unwrap_or(0);
        let view = move |_: &mut Shell, ui: &mut Ui| {
            let dialog = ui
                .dialog(target.label().trim_end_matches('…'), false)
                .button("Cancel", false)
                .primary("Export", true);
            let exports = dialog.show(|ui| {
                ui.paragraph(target.explanation());
                ui.space(8.0);
                ui.property("Export", |ui| match &parts[..] {
                    [only] => ui.label(only.label()),
                    _ => {
                        part = ui
                            .choice("Part", parts.iter().map(|part| part.label()), part)
                            .unwrap_or(part)
                    }
                });
                if matches!(target, Target::Png | Target::Atlas) {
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
                .for_each(|(part, scale)| shell.ask_where_to_export(target, part, scale))
        });
    }

    fn ask_where_to_export(&mut self, target: Target, part: Part, scale: f64) {
        let Some(tab) = self.active_tab() else { return };
        if !target.is_one_file() && part == Part::Document && (tab.is_unsaved() || !tab.has_file) {
            return self.save(
                tab.id,
                Where::OwnFile,
                Box::new(move |shell| shell.ask_where_to_export(target, part, scale)),
            );
        }
        let project = self.project_folder();
        let source = if part == Part::Project { project.clone() } else { tab.home.clone() };
        let last = self.preferences.last_export.as_ref().filter(|plan| plan.target == target);
        let folder = last.map_or(&project, |plan| &plan.output).clone();
        let (wanted, extensions) = match target.is_one_file() {
            true => {
                (Wanted::NewFile(file_name(&source.with_extension(target.id()))), vec![target.id()])
            }
            false => (Wanted::Folder, Vec::new()),
        };
        self.ask_file(
            FileQuestion { title: "Export To", wanted, folder, extensions },
            move |shell, output| {
                let plan = Plan { target, part, scale, source, output, project };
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
            .filter(|_| plan.target.is_one_file())
            .and_then(|tab| Exportable::of(&*tab.pane, plan.part == Part::Selection));
        let left_out = self.tabs.iter().filter(|tab| {
            !plan.target.is_one_file() && tab.is_unsaved() && tab.home.starts_with(&plan.source)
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

    fn run(&self, art: Option<Exportable>, progress: &Progress) -> Result<Report, Box<dyn Error>> {
        let Self { target, scale, source, output, .. } = self;
        let report =
            &mut |step: export::Progress| progress.report(step.done as f64 / step.total as f64);
        let renderer = || Renderer::new(RendererChoice::VelloCpu, None);
        let write = |bytes: &[u8]| write_atomically(output, |file| file.write_all(bytes));
        let warnings = match (target, art) {
            (Target::Godot, _) => return Ok(export::export(source, Engine::Godot, output, report)),
            (Target::Json, _) => return Ok(export::export(source, Engine::Json, output, report)),
            (Target::Atlas, _) => {
                return Ok(export_atlas(&mut renderer()?, source, *scale, output, report));
            }
            (Target::Linefire, Some(Exportable::Prop(prop))) => save_prop(&prop, output)?,
            (Target::Svg, Some(art)) => {
                let svg = art.svg();
                write(svg.value.as_bytes()).map(|()| svg.warnings(output))?
            }
            (Target::Png, Some(art)) => {
                let picture = art.picture(&mut renderer()?, *scale)?;
                write(&encode_png(&picture.value)).map(|()| picture.warnings(output))?
            }
            _ => return Err(format!("Open {} first.", source.display()).into()),
        };
        Ok(Report { warnings, ..Report::default() })
    }
}
