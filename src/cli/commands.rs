//! The list of commands, and running the one that was asked for.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, Parser, Subcommand};

use super::edit::edit;
use super::output::{Outcome, one_line, print, print_path, tell, warn};
use super::values::RendererOption;
use super::{
    bench, check, convert, desktop_entry, export, game, info, merge, moving, play, publish, render,
    schema, trial, uses,
};
use crate::app::project;
use crate::exporters::worlds_beside;
use crate::inventory::finish_interrupted_move;
use crate::jobs::STACK_BYTES;
use crate::project::Project;

const EXAMPLES: &str = "\
Examples:
  backlot                               Open the editor where you left off
  backlot new my-game                   Make a project from the built-in content
  backlot my-game                       Open a project, or any one file
  backlot play town.scene               Open a stage straight into Play
  backlot render town.scene -o a.png    Draw a file without a window
  backlot check my-game                 Validate every file in a project
  backlot move a.prop trees/oak.prop    Move a file, and mend every reference to it
  backlot info crate.prop               Print a prop's bounds and collision shapes
  backlot publish a.world -o a.json     Write the Journey graph for a game
  backlot export . --to godot -o game   Write Godot scenes for a whole project
  backlot convert ship.lfa ship.prop    Convert between formats";

/// A fast, exact vector editor for the props, stages and worlds of 2D games
#[derive(Parser)]
#[command(name = "backlot", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A file or a project to open in the editor
    path: Option<PathBuf>,
    #[command(flatten)]
    renderer: RendererOption,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Make a project from the built-in content
    New {
        /// The project's folder, which is made if it is not there
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Validate files or whole projects
    Check(check::Arguments),
    /// Rename or move files and folders, and mend every reference in their project
    Move(moving::Arguments),
    /// List the files that use a file, or those that nothing uses
    Uses(uses::Arguments),
    /// Describe a prop, a stage or a world, as JSON
    Info(info::Arguments),
    /// Draw a prop or a stage to a PNG file
    Render(render::Arguments),
    /// Convert a file to the format that the output's extension names
    Convert(convert::Arguments),
    /// Merge two changed copies of a stage or of types.json, item by item; git can use it as a merge driver
    Merge(merge::Arguments),
    /// Play a stage or a whole world
    Play(play::Arguments),
    /// Write the Journey graph of a world, or nothing if it has errors
    Publish(publish::Arguments),
    /// Write props and stages for a game: Godot scenes, Tiled maps, sprite sheets, JSON or a playable build
    Export(export::Arguments),
    /// Print the JSON Schema of one of Backlot's files or exports
    Schema(schema::Arguments),
    /// Time a scripted redraw, pan, zoom and drag, and print the figures as JSON
    Bench(bench::Arguments),
    /// Time the renderers on your graphics adapter, so that `auto` takes the fastest
    Trial(trial::Arguments),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Add Backlot, its icon and its file types to the desktop
    DesktopEntry(desktop_entry::Arguments),
}

pub fn run() -> ExitCode {
    // The pool walks documents too. If this fails, its first use says why.
    rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build_global().ok();
    let outcome = match std::env::current_exe().ok().and_then(|program| worlds_beside(&program)) {
        Some(worlds) => game::run(&parse().0, worlds),
        None => run_as_editor(),
    };
    outcome.unwrap_or_else(|error| {
        tell("error", error);
        ExitCode::FAILURE
    })
}

fn run_as_editor() -> Outcome {
    let (Arguments { path, renderer, command }, matches) = parse();
    if let Some((_, matches)) = matches.subcommand() {
        finish_interrupted_moves(matches);
    }
    match command {
        Some(command) => command.run(),
        None => edit(&renderer, |app| app.start(path)),
    }
}

fn parse<A: Parser>() -> (A, ArgMatches) {
    let matches = A::command().try_get_matches().unwrap_or_else(|error| {
        // A usage error quotes its argument, which may be a file's name from a wildcard.
        let harmless = std::env::args_os().map(|argument| one_line(argument.display()));
        A::try_parse_from(harmless).err().unwrap_or(error).exit()
    });
    (A::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()), matches)
}

/// No command may see a project in which a move was killed halfway.
fn finish_interrupted_moves(matches: &ArgMatches) {
    let paths = matches.ids().filter_map(|id| matches.try_get_many::<PathBuf>(id.as_str()).ok()?);
    for path in paths.flatten() {
        match finish_interrupted_move(&Project::at(path)) {
            Ok(warnings) => warn(&warnings),
            Err(error) => tell("warning", error),
        }
    }
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::New { folder } => {
                project::create(&folder)?;
                print_path(&folder)?;
                Ok(ExitCode::SUCCESS)
            }
            Self::Check(arguments) => check::run(&arguments),
            Self::Move(arguments) => moving::run(&arguments),
            Self::Uses(arguments) => uses::run(&arguments),
            Self::Info(arguments) => info::run(&arguments),
            Self::Render(arguments) => render::run(&arguments),
            Self::Convert(arguments) => convert::run(&arguments),
            Self::Merge(arguments) => merge::run(&arguments),
            Self::Play(arguments) => play::run(&arguments),
            Self::Publish(arguments) => publish::run(&arguments),
            Self::Export(arguments) => export::run(&arguments),
            Self::Schema(arguments) => schema::run(&arguments),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "backlot", &mut script);
                print(String::from_utf8_lossy(&script))?;
                Ok(ExitCode::SUCCESS)
            }
            Self::Bench(arguments) => bench::run(&arguments),
            Self::Trial(arguments) => trial::run(&arguments),
            Self::DesktopEntry(arguments) => desktop_entry::run(&arguments),
        }
    }
}
