//! `backlot export`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::output::{Outcome, one_line, print_path, tell_each, warn};
use super::values::{self, RendererOption};
use crate::document::Named;
use crate::export::{CornerLimit, Progress};
use crate::exporters::{Exporter, Options, Output, WriteFolder};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .prop, .lfa or .scene file, or a folder of them with its worlds; for a game, a .world or a folder
    path: PathBuf,
    /// What to write
    #[arg(long, value_name = "KIND", value_parser = exporter())]
    to: WriteFolder,
    /// The folder to write to; it is made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Pixels per unit, for the exports that draw pictures
    #[arg(long, value_name = "S", value_parser = values::zoom, default_value = "1")]
    scale: f64,
    /// Splits each convex part of a collider until it has at most this many corners. Box2D takes 8
    #[arg(long, value_name = "N", value_parser = corners)]
    collider_vertices: Option<u32>,
    /// With --to godot, also writes project.godot and a simple player: `godot --path DIR` then plays
    #[arg(long)]
    godot_project: bool,
    #[command(flatten)]
    renderer: RendererOption,
}

/// Offers the exporters that write a folder.
fn exporter() -> impl TypedValueParser<Value = WriteFolder> {
    let choices = || {
        <&Exporter>::ALL.iter().filter_map(|exporter| match exporter.output {
            Output::Folder { help, write, .. } => {
                Some((PossibleValue::new(exporter.id).help(help), write))
            }
            Output::File { .. } => None,
        })
    };
    PossibleValuesParser::new(choices().map(|(name, _)| name)).map(move |id| {
        let chosen = choices().find(|(name, _)| name.get_name() == id);
        chosen.expect("the parser accepts only these names").1
    })
}

fn corners(text: &str) -> Result<u32, String> {
    let range = CornerLimit::RANGE;
    (text.trim().parse().ok().filter(|most| range.contains(most))).ok_or(format!(
        "expected a whole number from {} to {}",
        range.start(),
        range.end()
    ))
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { path, to, output, scale, collider_vertices, godot_project, renderer } =
        arguments;
    let mut progress = |Progress { done, total, file }: Progress| {
        if total > 1 {
            show(&format!("[{}/{total}] {}", done + 1, one_line(file.display())));
        }
        true
    };
    let options = Options {
        scale: *scale,
        corners: CornerLimit(*collider_vertices),
        godot_project: *godot_project,
        renderer: renderer.choice.unwrap_or_default(),
        ..Options::default()
    };
    let report = to(path, output, &options, &mut progress)?;
    show("");
    warn(&report.warnings);
    tell_each("error", &report.errors);
    for file in &report.files {
        print_path(file)?;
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
