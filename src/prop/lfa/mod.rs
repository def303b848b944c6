//! `.lfa`: Linefire's assets, version 2. Literal files only; nothing is evaluated.

mod color;
mod game;
mod losses;
mod parser;
mod read;
mod read_path;
mod tokens;
mod write;

pub use color::spells;
pub use losses::unknown_keys;
pub use read::read;
pub use write::{is_loss, write};
