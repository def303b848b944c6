//! `backlot check`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::{Value, json};

use super::output::{Outcome, print, tell_each, warn};
use crate::file::{Error, Message};
use crate::inventory::LinkedFiles;
use crate::inventory::problems::{check_file, files_to_check};
use crate::workspaces::words::counted;
use crate::world::Findings;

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
    findings: Findings,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (files, mut linked) =
        (arguments.paths.iter().flat_map(|it| files_at(it)), LinkedFiles::default());
    let reports = Vec::from_iter(files.map(|file| Report::on(file, &mut linked)));
    let errors: usize = reports.iter().map(|report| report.findings.errors.len()).sum();
    let warnings: usize = reports.iter().map(|report| report.findings.warnings.len()).sum();

    for report in &reports {
        tell_each("error", &report.findings.errors);
        warn(&report.findings.warnings);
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

fn files_at(path: &Path) -> Vec<Result<PathBuf, Error>> {
    let mut files = if path.is_dir() { files_to_check(path) } else { vec![Ok(path.to_owned())] };
    if files.is_empty() {
        files.push(Err(Error::new(path, "this folder holds no files that Backlot reads")));
    }
    files
}

impl Report {
    fn on(file: Result<PathBuf, Error>, linked: &mut LinkedFiles) -> Self {
        match file {
            Ok(file) => {
                let problems = check_file(&file, linked).into_iter();
                Self { findings: problems.map(|it| (it.severity, it.message)).collect(), file }
            }
            Err(error) => {
                let (file, errors) = (error.message().file.clone(), vec![error.message().clone()]);
                Self { file, findings: Findings { errors, warnings: Vec::new() } }
            }
        }
    }

    fn to_json(&self) -> Value {
        json!({
            "file": self.file.to_string_lossy(),
            "ok": self.findings.errors.is_empty(),
            "errors": Vec::from_iter(self.findings.errors.iter().map(message_json)),
            "warnings": Vec::from_iter(self.findings.warnings.iter().map(message_json)),
        })
    }
}

fn message_json(message: &Message) -> Value {
    let (line, column) = message.position.unzip();
    json!({"line": line, "column": column, "place": message.place, "cause": message.cause})
}
