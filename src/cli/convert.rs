//! `backlot convert`

use std::path::PathBuf;
use std::process::ExitCode;

use super::{Outcome, warn};
use crate::formats::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .prop, .lfa or .scene file
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .prop or .lfa for a prop, .scene for a stage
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
    };
    warn(&losses);
    Ok(ExitCode::SUCCESS)
}
