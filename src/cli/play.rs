//! `backlot play`

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use kurbo::Rect;
use serde_json::{Value, json};

use super::edit::edit;
use super::output::{Outcome, print, tell, tell_each, warn};
use super::values::RendererOption;
use crate::file::{Error, Format};
use crate::graph::Library;
use crate::player::{Game, GameFiles, load_input, replay};
use crate::sim::{ButtonEvent, PlacedAnchor, Simulation, TIME_STEP};
use crate::stage::{Solid, load_flat_stage};
use crate::types::Item;
use crate::world::{WorldIndex, load_world};

const MOST_SECONDS: f64 = 86_400.0;
const EVERYWHERE: Rect = Rect::new(f64::MIN, f64::MIN, f64::MAX, f64::MAX);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .scene or a .world file
    file: PathBuf,
    #[command(flatten)]
    headless: Headless,
    #[command(flatten)]
    renderer: RendererOption,
}

#[derive(clap::Args)]
pub(super) struct Headless {
    /// Play without a window, then print the variables and where all that can move has got to, as JSON
    #[arg(long, requires = "seconds")]
    headless: bool,
    /// How long to play without a window
    #[arg(long, value_name = "N", value_parser = seconds, requires = "headless")]
    #[arg(allow_hyphen_values = true)]
    seconds: Option<Duration>,
    /// A JSON list of what to press and release when, as Play → Save Input writes it
    #[arg(long, value_name = "FILE", requires = "headless")]
    input: Option<PathBuf>,
}

impl Headless {
    pub fn is_on(&self) -> bool {
        self.headless
    }
}

pub(super) fn run(Arguments { file, headless, renderer }: &Arguments) -> Outcome {
    match Format::of(file)? {
        Format::Scene | Format::World if headless.is_on() => run_headless(file, headless),
        Format::Scene | Format::World => edit(renderer, |app| app.play(file.clone())),
        _ => Err(Error::new(file, "only a stage or a world can be played").into()),
    }
}

pub(super) fn run_headless(file: &Path, Headless { seconds, input, .. }: &Headless) -> Outcome {
    let input = input.as_deref().map(load_input).transpose()?.unwrap_or_default();
    let play = if Format::of(file)? == Format::World { headless_world } else { headless_stage };
    play(file, seconds.unwrap_or_default(), &input)
}

fn headless_world(file: &Path, duration: Duration, input: &[ButtonEvent]) -> Outcome {
    let loaded = load_world(file)?;
    warn(&loaded.warnings);
    let files = GameFiles::new(Arc::new(WorldIndex::new(&loaded.value)), file);
    let mut game = Game::of_world(files, None, None).map_err(|cause| Error::new(file, cause))?;
    play(&mut game, duration, input);
    if let Some(travel) = game.travel() {
        tell_each("warning", travel.warnings());
        let mut result = result_of(game.simulation());
        result["stage"] = travel.stage_id().into();
        print(format_args!("{result:#}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn play(game: &mut Game, duration: Duration, input: &[ButtonEvent]) {
    replay(game, input, duration.div_duration_f64(TIME_STEP).round() as u64);
    let rules = game.simulation().rules();
    for trouble in rules.troubles() {
        tell("warning", format_args!("{}: {trouble}", rules.stage().1.stage_file().display()));
    }
}

fn headless_stage(file: &Path, duration: Duration, input: &[ButtonEvent]) -> Outcome {
    let loaded = load_flat_stage(file)?;
    warn(&loaded.warnings);
    let (stage, mut library) = (loaded.value, Library::new(file));
    for (_, object) in stage.objects.iter() {
        let piece = &object.piece;
        let counts = matches!(piece.resolve().solid, Solid::Prop { .. } | Solid::Walker(_))
            || piece.animation().is_some();
        if let Some((reference, _)) = piece.asset().filter(|_| counts) {
            library.load(reference);
        }
    }
    let simulation = Simulation::new(&stage, &library);
    let causes = library.missing().into_iter().map(|(_, cause)| cause);
    for warning in simulation.warnings().iter().map(String::as_str).chain(causes) {
        tell("warning", format_args!("{}: {warning}", file.display()));
    }
    let mut game = Game::from(simulation);
    play(&mut game, duration, input);
    print(format_args!("{:#}", result_of(game.simulation())))?;
    Ok(ExitCode::SUCCESS)
}

fn result_of(simulation: &Simulation) -> Value {
    let ((stage, _), progress) = (simulation.rules().stage(), simulation.rules().progress());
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
    let stored = |(name, value): (&str, f64)| (name.to_owned(), Item::Float(value).stored());
    all["variables"] = Value::Object(progress.variables.iter().map(stored).collect());
    all["won"] = progress.won_at.is_some().into();
    all
}

fn seconds(text: &str) -> Result<Duration, String> {
    (text.trim().parse::<f64>().ok())
        .filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds))
        .map(|seconds| Duration::from_secs_f64(seconds.abs()))
        .ok_or(format!("expected a number from 0 to {MOST_SECONDS}"))
}
