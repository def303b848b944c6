//! Areas bounded by curves, combined and cut where the curves truly cross.
//!
//! Each curve is cut into pieces at its crossings, and wherever else it takes for the chords of the
//! pieces to meet just as the curves do. i_overlay then decides which chords bound the result, and
//! their pieces are joined into stretches of the original curves again.

mod contacts;
mod contours;
mod divide;
mod overlay;
mod pairs;
mod piece;
mod plane;
mod rings;

pub use overlay::{Area, Overlap, Winding};
pub use plane::Plane;
