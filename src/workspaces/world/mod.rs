//! The world workspace: stages on layers of tiles, their endpoints, and the connections between.
//!
//! No tool changes the world by itself. It asks the [`WorldIndex`](crate::world::WorldIndex)
//! whether it may, and then makes the edit that it was given or shows why not.

mod adding;
mod analysis;
mod art;
mod canvas;
mod carriers;
mod changes;
mod checks;
mod clipboard;
mod commands;
mod footprint;
mod layer_stack;
mod layer_switch;
mod layers;
mod linked_scenes;
mod looks;
mod marks;
mod names;
mod outlines;
mod panels;
mod pictures;
mod play;
mod publisher;
mod scenes;
mod selection;
mod tiles;
mod tool_kind;
mod tool_state;
mod tools;
mod view;

mod workspace;

#[cfg(feature = "internals")]
pub use self::analysis::Analysis;
#[cfg(feature = "internals")]
pub use self::tiles::{TILE, center_of, spot};
pub use self::workspace::WorldWorkspace;
