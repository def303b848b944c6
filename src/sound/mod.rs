//! The synthesiser that turns a prop's recipes into samples, and the mixer that plays them.
//!
//! It uses only arithmetic that IEEE 754 fixes to the bit, so a recipe gives the same samples on
//! every system.

mod base;
mod effects;
pub mod events;
mod maths;
#[cfg(feature = "editor")]
mod mixer;
mod music;
mod recipe;
mod tone;
mod wav;

pub use base::Base;
#[cfg(feature = "editor")]
pub use mixer::{Cue, Mixer, Voice};
pub use recipe::{DEFAULT_VOLUME, Recipe, volume_of};
pub use tone::SAMPLE_RATE;
