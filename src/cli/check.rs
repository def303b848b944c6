//! `backlot check`

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::{Value, json};

use super::output::{Outcome, print, tell_each, warn};
use crate::file::{Error, Format, Message, Warning, documents_under};
use crate::land::{LandStyle, load_style};
use crate::project::{Assets, Project};
use crate::prop::load_prop;
use crate::stage::{Look, Prefabs, SkyProp, Stage, load_stage_strictly};
use crate::workspaces::words::counted;
use crate::world::{Findings, WorldIndex, check_world, load_world};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files, or folders to search for them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

struct Report {
    file: PathBuf,
    result: Result<Findings, Error>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut checker = Checker::default();
    for path in &arguments.paths {
        checker.path(path);
    }
    let reports = checker.reports;
    let errors: usize = reports.iter().map(|report| report.errors().len()).sum();
    let warnings: usize = reports.iter().map(|report| report.warnings().len()).sum();

    for report in &reports {
        tell_each("error", report.errors());
        warn(report.warnings());
    }
    if arguments.json {
        let files: Vec<_> = reports.iter().map(Report::to_json).collect();
        let all =
            json!({"ok": errors == 0, "errors": errors, "warnings": warnings, "files": files});
        print(format_args!("{all:#}"))?;
    } else {
        let [files, errors, warnings] =
            [(reports.len(), "file"), (errors, "error"), (warnings, "warning")]
                .map(|(count, noun)| counted(count, noun));
        print(format_args!("{files} checked: {errors}, {warnings}"))?;
    }
    Ok(if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

#[derive(Default)]
struct Checker {
    reports: Vec<Report>,
    /// Why each prop that a stage refers to cannot be shown, if it cannot.
    artwork: HashMap<PathBuf, Option<Error>>,
}

impl Checker {
    fn path(&mut self, path: &Path) {
        if !path.is_dir() {
            return self.file(path);
        }
        let before = self.reports.len();
        self.folder(path);
        if self.reports.len() == before {
            let result = Err(Error::new(path, "this folder holds no files that Backlot reads"));
            self.reports.push(Report { file: path.to_owned(), result });
        }
    }

    fn folder(&mut self, folder: &Path) {
        for found in documents_under(folder) {
            match found {
                Ok(file) => self.file(&file),
                Err(error) => {
                    let file = error.message().file.clone();
                    self.reports.push(Report { file, result: Err(error) });
                }
            }
        }
    }

    fn file(&mut self, file: &Path) {
        let result = Format::of(file).and_then(|format| match format {
            Format::Prop | Format::Lfa => Ok(load_prop(file)?.warnings.into()),
            Format::Scene => {
                let mut stage = load_stage_strictly(file)?;
                stage.warnings.extend(self.missing_artwork(&stage.value, file));
                let (mut findings, assets) =
                    (Findings::from(stage.warnings), Assets::on_disk(file));
                for problem in Prefabs::new(&assets).problems(&stage.value, &assets) {
                    let list = if problem.is_error {
                        &mut findings.errors
                    } else {
                        &mut findings.warnings
                    };
                    list.push(problem.message_in(&stage.value, file));
                }
                Ok(findings)
            }
            Format::Land => Ok(self.missing_from_style(&load_style(file)?.value, file).into()),
            Format::World => {
                let world = load_world(file)?;
                let mut findings = check_world(&WorldIndex::new(&world.value), file);
                findings.warnings.extend(world.warnings);
                Ok(findings)
            }
        });
        self.reports.push(Report { file: file.to_owned(), result });
    }

    fn missing_from_style(&mut self, style: &LandStyle, file: &Path) -> Vec<Warning> {
        let project = Project::of(file);
        let missing = style.references().into_iter().filter_map(|(place, reference)| {
            let cause = format!(
                "missing artwork {reference} ({})",
                self.trouble(project.resolve(reference, file))?
            );
            Some(Warning { place, ..Warning::new(file, cause) })
        });
        missing.collect()
    }

    /// Why the prop in `file` cannot be shown, if it cannot.
    fn trouble(&mut self, file: PathBuf) -> Option<&Error> {
        self.artwork.entry(file).or_insert_with_key(|file| load_prop(file).err()).as_ref()
    }

    /// One warning for each reference, at the first object that uses it.
    fn missing_artwork(&mut self, stage: &Stage, file: &Path) -> Vec<Warning> {
        let project = Project::of(file);
        let (mut seen, mut warnings) = (HashSet::new(), Vec::new());
        for (index, (_, object)) in stage.objects.in_order().enumerate() {
            let Some(asset) = object.piece.reference().filter(|it| seen.insert(*it)) else {
                continue;
            };
            let (look, path) = (object.piece.resolve().look, project.resolve(asset, file));
            let (noun, key) = match look {
                Look::Prop { .. } => ("artwork", "asset_id"),
                Look::Land { .. } => ("style", "style"),
                Look::Prefab { .. } => continue,
                _ => ("finish", "finish_id"),
            };
            let causes = match matches!(look, Look::Land { .. }).then(|| load_style(&path)) {
                Some(Ok(style)) => {
                    let missing = self.missing_from_style(&style.value, &path).into_iter();
                    missing.map(|it| format!("in {asset}, {}", it.cause)).collect()
                }
                Some(Err(why)) => vec![format!("missing {noun} {asset} ({why})")],
                None => Vec::from_iter(
                    self.trouble(path).map(|why| format!("missing {noun} {asset} ({why})")),
                ),
            };
            let place = format!("objects[{index}].{key}");
            let warning = |cause| Warning { place: place.clone(), ..Warning::new(file, cause) };
            warnings.extend(causes.into_iter().map(warning));
        }
        for (index, SkyProp { asset, .. }) in stage.info.sky_props().iter().enumerate() {
            if let Some(why) = self.trouble(project.resolve(asset, file)) {
                let warning = Warning::new(file, format!("missing artwork {asset} ({why})"));
                warnings.push(Warning { place: format!("sky.props[{index}].asset_id"), ..warning });
            }
        }
        warnings
    }
}

impl Report {
    fn errors(&self) -> &[Message] {
        match &self.result {
            Ok(findings) => &findings.errors,
            Err(error) => std::slice::from_ref(error.message()),
        }
    }

    fn warnings(&self) -> &[Warning] {
        self.result.as_ref().map_or(&[], |findings| &findings.warnings)
    }

    fn to_json(&self) -> Value {
        json!({
            "file": self.file.to_string_lossy(),
            "ok": self.errors().is_empty(),
            "errors": Vec::from_iter(self.errors().iter().map(message_json)),
            "warnings": Vec::from_iter(self.warnings().iter().map(message_json)),
        })
    }
}

fn message_json(message: &Message) -> Value {
    let (line, column) = message.position.unzip();
    json!({"line": line, "column": column, "place": message.place, "cause": message.cause})
}
