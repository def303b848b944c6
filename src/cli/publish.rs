//! `backlot publish`

use std::path::PathBuf;
use std::process::ExitCode;

use super::output::{Outcome, print, tell_each, warn};
use crate::file::Error;
use crate::world::{WorldIndex, check_world, load_world};

#[derive(clap::Args)]
pub struct Arguments {
    /// The world, which is left as it is
    #[arg(value_name = "FILE.world")]
    file: PathBuf,
    /// The Journey graph to write
    #[arg(short, long, value_name = "OUT.json")]
    output: PathBuf,
}

pub fn run(Arguments { file, output }: &Arguments) -> Outcome {
    let world = load_world(file)?;
    let index = WorldIndex::new(&world.value).with_types_of(file)?;
    let findings = check_world(&index, file);
    warn(&world.warnings);
    warn(&findings.warnings);
    tell_each("error", &findings.errors);
    if !findings.errors.is_empty() {
        return Err(Error::new(file, "not published, as the world has errors").into());
    }
    let hash = crate::world::publish(&index, output)?;
    warn(&hash.warnings);
    print(hash.value)?;
    Ok(ExitCode::SUCCESS)
}
