//! The command line. Results go to stdout and messages to stderr; the exit code is 0 for
//! success, warnings or not, 1 for bad input and 2 for bad usage.

mod bench;
mod check;
mod commands;
mod convert;
mod desktop_entry;
mod edit;
mod export;
mod file_types;
mod film;
mod game;
mod info;
mod merge;
mod moving;
mod output;
mod play;
mod publish;
mod render;
mod schema;
mod trial;
mod uses;
mod values;

pub use self::commands::run;
