//! The command line. Results go to stdout and messages to stderr; the exit code is 0 for
//! success, warnings or not, 1 for bad input and 2 for bad usage.

mod bench;
mod check;
mod convert;
mod desktop_entry;
mod export;
mod info;
mod play;
mod publish;
mod render;
mod values;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::values::RendererOption;
use crate::app::{App, project};
use crate::file::Warning;
use crate::platform;

const EXAMPLES: &str = "\
Examples:
  backlot                               Open the editor on Town Street
  backlot new my-game                   Make a project from the built-in content
  backlot my-game                       Open a project, or any one file
  backlot play town.scene               Open a stage straight into Play
  backlot render town.scene -o a.png    Draw a file without a window
  backlot check my-game                 Validate every file in a project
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
    /// Describe a prop, a stage or a world, as JSON
    Info(info::Arguments),
    /// Draw a prop or a stage to a PNG file
    Render(render::Arguments),
    /// Convert a file to the format that the output's extension names
    Convert(convert::Arguments),
    /// Play a stage, with physics
    Play(play::Arguments),
    /// Write the Journey graph of a world, or nothing if it has errors
    Publish(publish::Arguments),
    /// Write props and stages for a game: Godot scenes, JSON or a sprite atlas
    Export(export::Arguments),
    /// Time a scripted redraw, pan, zoom and drag, and print the figures as JSON
    Bench(bench::Arguments),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Add Backlot, its icon and its file types to the desktop's menu
    DesktopEntry(desktop_entry::Arguments),
}

/// An error ends the program with its message and exit code 1.
type Outcome = Result<ExitCode, Box<dyn std::error::Error>>;

pub fn run() -> ExitCode {
    let Arguments { path, renderer, command } = Arguments::parse();
    let outcome = match command {
        Some(command) => command.run(),
        None => edit(&renderer, |app| app.start(path)),
    };
    outcome.unwrap_or_else(|error| {
        tell("error", error);
        ExitCode::FAILURE
    })
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::New { folder } => {
                project::create(&folder)?;
                print(folder.display())?;
                Ok(ExitCode::SUCCESS)
            }
            Self::Check(arguments) => check::run(&arguments),
            Self::Info(arguments) => info::run(&arguments),
            Self::Render(arguments) => render::run(&arguments),
            Self::Convert(arguments) => convert::run(&arguments),
            Self::Play(arguments) => play::run(&arguments),
            Self::Publish(arguments) => publish::run(&arguments),
            Self::Export(arguments) => export::run(&arguments),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "backlot", &mut script);
                print(String::from_utf8_lossy(&script))?;
                Ok(ExitCode::SUCCESS)
            }
            Self::Bench(arguments) => bench::run(&arguments),
            Self::DesktopEntry(arguments) => desktop_entry::run(&arguments),
        }
    }
}

/// Opens the editor's window. `start` gives it its first document.
fn edit(renderer: &RendererOption, start: impl FnOnce(&mut App)) -> Outcome {
    platform::run(renderer.choice, start)?;
    Ok(ExitCode::SUCCESS)
}

/// Prints a result. A reader that has seen enough, such as `head`, is no error.
fn print(result: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn warn(warnings: &[Warning]) {
    warnings.iter().for_each(|warning| tell("warning", warning));
}

fn tell(severity: &str, message: impl Display) {
    // If stderr is gone, there is nobody left to tell.
    writeln!(io::stderr(), "{severity}: {message}").ok();
}
