//! `backlot convert`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Outcome, warn};
use crate::formats::{self, Format, svg};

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
    if svg::is_svg(input) || svg::is_svg(output) {
        return with_svg(input, output);
    }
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

fn with_svg(input: &Path, output: &Path) -> Outcome {
    let text = if Format::of(input) == Ok(Format::Scene) {
        let stage = formats::load_stage(input)?;
        warn(&stage.warnings);
        svg::from_stage(&stage.value, input)
    } else {
        let prop = svg::load_art(input)?;
        warn(&prop.warnings);
        if !svg::is_svg(output) {
            warn(&formats::save_prop(&prop.value, output)?);
            return Ok(ExitCode::SUCCESS);
        }
        svg::from_prop(&prop.value)
    };
    formats::write_atomically(output, |file| file.write_all(text.value.as_bytes()))?;
    warn(&text.warnings(output));
    Ok(ExitCode::SUCCESS)
}
