//! `.scene`: reads 1.0 to 2.0, and writes 1.5 unless the stage needs 2.0.
//!
//! Older versions lack only the sky and the finish of ground, so migration is their defaults.

mod layers;
mod merge;
mod read;
mod sky;
mod views;
mod write;

#[cfg(feature = "editor")]
pub use merge::merge;
pub use merge::read_with_conflicts;
pub use read::{RepeatedId, read};
pub use write::write;
