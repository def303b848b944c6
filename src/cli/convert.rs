//! `backlot convert`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::output::{Outcome, warn};
use crate::document::Named;
use crate::exporters::{Art, Exporter, Options, Output, WriteFile};
use crate::file::{Error, Format};
use crate::import;
use crate::land::{load_style, save_style};
use crate::prop::save_prop;
use crate::stage::{load_flat_stage, load_stage, rebase_references, save_stage};
use crate::world::{load_world, rebase_scenes, save_world};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .prop, .lfa, .svg, .svgz, .scene, .world or .land file
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .prop, .lfa or .svg for a prop, .scene or .svg for a stage, .world for a world, .land for a land style
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub fn run(Arguments { input, output }: &Arguments) -> Outcome {
    if let Some(write) = exporter_for(output) {
        warn(&write(&load_art(input)?, output, &Options::default())?);
        return Ok(ExitCode::SUCCESS);
    }
    let format = import::format_of(input, &Format::ALL)?;
    let outputs: &[_] = match format {
        Format::Prop | Format::Lfa => &["prop", "lfa", "svg"],
        Format::Scene => &["scene", "svg"],
        Format::World => &["world"],
        Format::Land => &["land"],
    };
    Format::of_offering(output, outputs)?;
    let losses = match format {
        Format::Prop | Format::Lfa => {
            let prop = import::load_art(input)?;
            warn(&prop.warnings);
            save_prop(&prop.value, output)?
        }
        Format::Scene => {
            let mut stage = load_stage(input)?;
            warn(&stage.warnings);
            rebase_references(&mut stage.value, input, output);
            save_stage(&stage.value, output)?
        }
        Format::Land => {
            let mut style = load_style(input)?.value;
            style.rebase(input, output);
            save_style(&style, output)?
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

fn exporter_for(output: &Path) -> Option<WriteFile> {
    let extension = output.extension()?;
    let exporter = <&Exporter>::ALL.iter().find(|it| extension.eq_ignore_ascii_case(it.id))?;
    match exporter.output {
        Output::File { in_convert: true, write } => Some(write),
        _ => None,
    }
}

pub(super) fn load_art(file: &Path) -> Result<Art, Error> {
    if import::format_of(file, &[Format::Prop, Format::Lfa, Format::Scene])? == Format::Scene {
        let stage = load_flat_stage(file)?;
        warn(&stage.warnings);
        Ok(Art::Stage(stage.value, file.to_owned()))
    } else {
        let prop = import::load_art(file)?;
        warn(&prop.warnings);
        Ok(Art::Prop(Box::new(prop.value)))
    }
}
