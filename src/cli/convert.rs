//! `backlot convert`

use std::path::PathBuf;
use std::process::ExitCode;

use super::{Outcome, warn};
use crate::formats::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .prop, .lfa, .scene or .world file
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .prop or .lfa for a prop, .scene for a stage, .world for a world
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub fn run(Arguments { input, output }: &Arguments) -> Outcome {
    let losses = match Format::of(input)? {
        Format::Prop | Format::Lfa => {
            let prop = formats::load_prop(input)?;
            warn(&prop.warnings);
            formats::save_prop(&prop.value, output)?
        }
        Format::Scene => {
            let mut stage = formats::load_stage(input)?;
            warn(&stage.warnings);
            formats::rebase_references(&mut stage.value, input, output);
            formats::save_stage(&stage.value, output)?
        }
        Format::World => {
            let mut world = formats::load_world(input)?;
            warn(&world.warnings);
            formats::rebase_scenes(&mut world.value, input, output);
            formats::save_world(&world.value, output)?
        }
    };
    warn(&losses);
    Ok(ExitCode::SUCCESS)
}
