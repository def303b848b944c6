//! Land styles with their `.land` file, and how one dresses an outline.
//!
//! A [`Kit`] is a style with its props loaded. A [`Dressing`] is a kit on one outline: it works out
//! only the stretches that are asked for, each from the geometry near it alone.

mod bend;
mod dressing;
mod file;
mod kit;
mod outline;
mod sample;
mod scatter;
mod spans;
mod strip;
mod style;

pub use dressing::{Dressing, Mark, Sight};
pub use file::{is_style_file, load_style, load_style_from, parse_style, save_style, style_text};
pub use kit::{Kit, Tier};
pub use sample::{sample_bank, sample_hill};
pub use style::{Edge, Fade, Fill, LandStyle, Scatter, Site, Slopes};
