//! `backlot uses`

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};

use super::output::{Outcome, from_here, print, print_found, tell};
use crate::file::Error;
use crate::inventory::{ProjectIndex, Use};
use crate::project::{Project, normalize};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file or a folder in a project
    #[arg(value_name = "PATH")]
    path: PathBuf,
    /// List instead the files at PATH or below it that nothing uses
    #[arg(long)]
    unused: bool,
    /// Print JSON, with the number of references in each file
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let path = normalize(&arguments.path);
    let index = ProjectIndex::scan(Project::at(&path), None, &|| false);
    let uses = Vec::from_iter(index.users_of(&path));
    // A file that is gone may still have users, and finding them is the way to mend that.
    if uses.is_empty() && !path.exists() {
        return Err(Error::new(&arguments.path, "no such file or folder").into());
    }
    for error in index.unreadable() {
        tell("warning", error.clone().and("what it uses is not known"));
    }
    let files = if arguments.unused {
        BTreeSet::from_iter(index.under(&path).filter(|file| index.is_unused(file)))
    } else {
        uses.iter().map(|usage| usage.user.as_path()).collect()
    };
    if !arguments.json {
        files.into_iter().try_for_each(print_found)?;
    } else if arguments.unused {
        let files = files.into_iter().map(|file| from_here(file).to_string_lossy());
        print(format_args!("{:#}", json!({"unused": Vec::from_iter(files)})))?;
    } else {
        print(format_args!(
            "{:#}",
            json!({"uses": Value::from_iter(uses.into_iter().map(to_json))})
        ))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn to_json(usage: &Use) -> Value {
    json!({
        "file": from_here(&usage.user).to_string_lossy(),
        "uses": from_here(&usage.used).to_string_lossy(),
        "count": usage.count,
        "first": usage.holder,
    })
}
