//! The tools and commands that draw and reshape paths, and their snapping, for any document.
//!
//! A canvas gets them by implementing [`PathCanvas`], and [`PathRecord`] for its records.

pub mod adjust;
mod adjustment;
pub mod booleans;
mod canvas;
mod commands;
mod drawn;
mod edge;
mod knife;
mod offset;
mod outline;
mod pattern;
pub mod pen;
mod pencil;
mod primitive;
mod record;
mod repeat;
mod rounding;
mod rows;
pub mod shape_tool;
mod snapping;
mod state;
mod symmetry;
mod targets;
pub mod vertex_edits;
mod vertex_handles;
mod vertex_tool;
mod vertices;
mod work;

pub use canvas::{PathCanvas, SnapSettings};
pub use commands::{reshaping_commands, vertex_commands};
pub use knife::{KnifeTool, knife_rows};
pub use pen::PenTool;
pub use pencil::{PencilTool, pencil_rows, smoothing_row};
pub use primitive::Primitive;
pub use record::{PathRecord, Vertex};
pub use repeat::{Copier, repeat_commands};
pub use rows::{breaks_handles_switch, vertex_rows};
pub use shape_tool::ShapeTool;
pub use snapping::{Moving, Snapping};
pub use state::PathState;
pub use targets::SnapAids;
pub use vertex_handles::{REACH, edge_under, vertex_under};
pub use vertex_tool::VertexTool;
pub use vertices::Vertices;
