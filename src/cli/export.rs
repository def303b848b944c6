//! `backlot export`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::values::{self, RendererOption};
use super::{Outcome, print, tell, warn};
use crate::export::{Engine, Progress, export};
use crate::render::export_atlas;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .prop, .lfa or .scene file, or a folder of them
    path: PathBuf,
    /// What to write
    #[arg(long, value_name = "KIND")]
    to: Kind,
    /// The folder to write to; it is made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Pixels per unit, for an atlas
    #[arg(long, value_name = "S", value_parser = values::zoom, default_value = "1")]
    scale: f64,
    #[command(flatten)]
    renderer: RendererOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Text scenes for Godot 4
    Godot,
    /// Triangles, outlines, colliders and placements for any engine
    Json,
    /// The props as sprite sheets, with their origins and anchors in JSON
    Atlas,
}

pub fn run(Arguments { path, to, output, scale, renderer }: &Arguments) -> Outcome {
    let mut progress = |Progress { done, total, file }: Progress| {
        if total > 1 {
            show(&format!("[{}/{total}] {}", done + 1, file.display()));
        }
        true
    };
    let report = match to {
        Kind::Godot => export(path, Engine::Godot, output, &mut progress),
        Kind::Json => export(path, Engine::Json, output, &mut progress),
        Kind::Atlas => export_atlas(&mut renderer.start()?, path, *scale, output, &mut progress),
    };
    show("");
    warn(&report.warnings);
    report.errors.iter().for_each(|error| tell("error", error));
    for file in &report.files {
        print(file.display())?;
    }
    Ok(if report.errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A terminal gets one line that changes, and a log a line for each file.
fn show(progress: &str) {
    let mut stderr = io::stderr();
    // If stderr is gone, there is nobody left to tell.
    if stderr.is_terminal() {
        write!(stderr, "\r\x1B[K{progress}").ok();
    } else if !progress.is_empty() {
        writeln!(stderr, "{progress}").ok();
    }
}
