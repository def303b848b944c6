//! The command line of an exported game, which has none of the editor's commands.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use super::output::{Outcome, warn};
use super::play::{self, Headless};
use super::values::RendererOption;
use crate::app::{PlayableWorld, Playtest};
use crate::file::{Error, stem_of};
use crate::platform;
use crate::text::Fonts;
use crate::world::{WorldIndex, load_world};

/// A game made with Backlot
#[derive(clap::Parser)]
#[command(name = "game", version)]
pub(super) struct Arguments {
    /// Which world to play, if there are several: the name of its file, without ".world"
    #[arg(long, value_name = "NAME")]
    world: Option<String>,
    #[command(flatten)]
    headless: Headless,
    #[command(flatten)]
    renderer: RendererOption,
}

pub(super) fn run(arguments: &Arguments, files: Result<Vec<PathBuf>, Error>) -> Outcome {
    let mut files = files?;
    let all = Vec::from_iter(files.iter().map(|file| stem_of(file))).join(", ");
    files.retain(|file| arguments.world.as_ref().is_none_or(|name| stem_of(file) == *name));
    match (&files[..], arguments.headless.is_on()) {
        ([file], true) => return play::run_headless(file, &arguments.headless),
        ([], _) | (_, true) => return Err(format!("--world must name one of: {all}").into()),
        _ => {}
    }
    let mut worlds = Vec::new();
    for file in files {
        let loaded = load_world(&file)?;
        warn(&loaded.warnings);
        worlds.push(PlayableWorld { index: Arc::new(WorldIndex::new(&loaded.value)), file });
    }
    let start = |jobs| Playtest::new(worlds, Fonts::with_system(), jobs);
    platform::run(arguments.renderer.choice, start)?;
    Ok(ExitCode::SUCCESS)
}
