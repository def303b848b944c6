//! `.world` 1.0, and the Journey graph that is published from it.
//!
//! The reader refuses only what it cannot understand. A world that breaks its rules opens and
//! saves as it is, and [`check_world`] says what is wrong with it.

mod check;
mod journey;
mod publish;
mod read;
mod storage;
mod values;
mod write;

#[cfg(feature = "internals")]
pub use check::world_problems;
pub use check::{Findings, check_world, placed_problems, places_in_file};
pub use publish::{journey_graph, publish};
#[cfg(feature = "internals")]
pub use storage::parse_world;
pub use storage::{load_world, rebase_scenes, save_world};
