//! `backlot convert`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Outcome, warn};
use crate::export::svg;
use crate::file::{Format, write_atomically};
use crate::import;
use crate::prop::{load_prop, save_prop};
use crate::stage::{load_stage, rebase_references, save_stage};
use crate::world::{load_world, rebase_scenes, save_world};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .prop, .lfa, .svg, .scene or .world file
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .prop, .lfa or .svg for a prop, .scene or .svg for a stage, .world for a world
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub fn run(Arguments { input, output }: &Arguments) -> Outcome {
    if import::is_svg(input) || import::is_svg(output) {
        return with_svg(input, output);
    }
    let losses = match Format::of(input)? {
        Format::Prop | Format::Lfa => {
            let prop = load_prop(input)?;
            warn(&prop.warnings);
            save_prop(&prop.value, output)?
        }
        Format::Scene => {
            let mut stage = load_stage(input)?;
            warn(&stage.warnings);
            rebase_references(&mut stage.value, input, output);
            save_stage(&stage.value, output)?
        }
        Format::World => {
            let mut world = load_world(input)?;
            warn(&world.warnings);
            rebase_scenes(&mut world.value, input, output);
            save_world(&world.value, output)?
        }
    };
    warn(&losses);
    Ok(ExitCode::SUCCESS)
}

fn with_svg(input: &Path, output: &Path) -> Outcome {
    let text = if Format::of(input) == Ok(Format::Scene) {
        let stage = load_stage(input)?;
        warn(&stage.warnings);
        svg::from_stage(&stage.value, input)
    } else {
        let prop = import::load_art(input)?;
        warn(&prop.warnings);
        if !import::is_svg(output) {
            warn(&save_prop(&prop.value, output)?);
            return Ok(ExitCode::SUCCESS);
        }
        svg::from_prop(&prop.value)
    };
    write_atomically(output, |file| file.write_all(text.value.as_bytes()))?;
    warn(&text.warnings(output));
    Ok(ExitCode::SUCCESS)
}
