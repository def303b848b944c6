//! `backlot play`

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use kurbo::Rect;
use serde_json::{Value, json};

use super::edit::edit;
use super::output::{Outcome, print, tell, warn};
use super::values::RendererOption;
use crate::file::{Error, Format};
use crate::graph::Library;
use crate::sim::{PlacedAnchor, Simulation};
use crate::stage::{Solid, Stage, load_stage};

const MOST_SECONDS: f64 = 86_400.0;
const EVERYWHERE: Rect = Rect::new(f64::MIN, f64::MIN, f64::MAX, f64::MAX);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .scene file
    file: PathBuf,
    /// Play without a window, then print where all that can move has got to, as JSON
    #[arg(long, requires = "seconds")]
    headless: bool,
    /// How long to play without a window
    #[arg(long, value_name = "N", value_parser = seconds, requires = "headless")]
    #[arg(allow_hyphen_values = true)]
    seconds: Option<Duration>,
    #[command(flatten)]
    renderer: RendererOption,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let Arguments { file, renderer, seconds, .. } = arguments;
    match (Format::of(file)?, seconds) {
        (Format::Scene, Some(duration)) => headless(file, *duration),
        (Format::Scene, None) => edit(renderer, |app| app.play(file.clone())),
        _ => Err(Error::new(file, "only a stage, in a .scene file, can be played").into()),
    }
}

fn headless(file: &Path, duration: Duration) -> Outcome {
    let loaded = load_stage(file)?;
    warn(&loaded.warnings);
    let (stage, mut library) = (loaded.value, Library::new(file));
    for (_, object) in stage.objects.iter() {
        let piece = &object.piece;
        let counts =
            matches!(piece.resolve().solid, Solid::Prop { .. }) || piece.animation().is_some();
        if let Some((reference, _)) = piece.asset().filter(|_| counts) {
            library.load(reference);
        }
    }
    let mut simulation = Simulation::new(&stage, &library);
    let causes = library.missing().into_iter().map(|(_, cause)| cause);
    for warning in simulation.warnings().iter().map(String::as_str).chain(causes) {
        tell("warning", format_args!("{}: {warning}", file.display()));
    }
    simulation.run_for(duration);
    print(format_args!("{:#}", positions(&stage, &simulation)))?;
    Ok(ExitCode::SUCCESS)
}

fn positions(stage: &Stage, simulation: &Simulation) -> Value {
    let objects = simulation.movers().into_iter().filter_map(|mover| {
        let file_id = &stage.objects.get(mover.id)?.file_id;
        Some(json!({"file_id": file_id, "position": mover.position, "rotation": mover.rotation}))
    });
    let mut all = json!({"objects": Vec::from_iter(objects)});
    let anchors = simulation.anchors(EVERYWHERE).into_iter().filter_map(|anchor| {
        let PlacedAnchor { id, name, position, rotation } = anchor;
        let file_id = &stage.objects.get(id)?.file_id;
        Some(json!({"file_id": file_id, "name": name, "position": position, "rotation": rotation}))
    });
    let anchors = Vec::from_iter(anchors);
    if !anchors.is_empty() {
        all["anchors"] = anchors.into();
    }
    all
}

fn seconds(text: &str) -> Result<Duration, String> {
    (text.trim().parse::<f64>().ok())
        .filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds))
        .map(|seconds| Duration::from_secs_f64(seconds.abs()))
        .ok_or(format!("expected a number from 0 to {MOST_SECONDS}"))
}
