//! The table of exporters. The command line, the Export menu and repeat-on-save all read it.

mod art;
mod film;
mod game;
mod gif_palette;
mod linefire;
mod movie;
mod options;
mod pieces;
mod png;
mod png_options;
mod sheet_frames;
mod sprites;
mod spritesheet;
mod svg;
mod table;
mod tiled;

pub use art::Art;
pub use film::{Film, MOST_FRAMES};
pub use game::worlds_beside;
pub use movie::Movie;
pub use options::Options;
pub use png::write_png;
pub use png_options::PngOptions;
pub use svg::svg_of;
pub use table::{Exporter, Output, Takes, WriteFile, WriteFolder};
