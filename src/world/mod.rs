//! A world: stages laid out on layers of tiles, and the connections between them.
//!
//! Records name each other by the ids that the file gives, and a world may break any rule, so
//! that a damaged one can be opened and repaired. A [`WorldIndex`] resolves the ids. `rules`
//! states each rule once; `problems` checks a whole world against them, and `edits` one change.

mod document;
#[cfg(feature = "authoring")]
mod edits;
mod file;
mod groups;
mod hash;
mod index;
pub mod journey;
mod packing;
#[cfg(feature = "editor")]
mod problem_list;
mod problems;
#[cfg(feature = "authoring")]
mod removal;
mod rules;

#[cfg(feature = "authoring")]
pub use edits::WorldEdit;
pub use index::WorldIndex;
#[cfg(feature = "editor")]
pub use problem_list::ProblemList;
pub use problems::{Problem, Severity, Subject};
pub use rules::Refusal;

pub use document::{
    Connection, DEFAULT_TILE_SIZE, Endpoint, Tile, World, WorldInfo, WorldLayer, WorldRecord,
    WorldStage, neighbour, shifted,
};
pub use file::{
    Findings, check_world, journey_graph, load_world, placed_problems, places_in_file, publish,
    rebase_scenes, save_world,
};
#[cfg(feature = "internals")]
pub use file::{parse_world, world_problems};
pub use journey::{EndpointKind, Side};
