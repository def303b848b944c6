//! The pen, vertex and shape tools, and their snapping, for any document that has paths.
//!
//! A canvas gets them by implementing [`PathCanvas`], and [`PathRecord`] for its records.

pub mod booleans;
mod canvas;
mod commands;
mod drawn;
mod edge;
pub mod pen;
mod primitive;
mod record;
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
pub use commands::vertex_commands;
pub use pen::PenTool;
pub use primitive::Primitive;
pub use record::{PathRecord, Vertex};
pub use rows::{breaks_handles_switch, vertex_rows};
pub use shape_tool::ShapeTool;
pub use snapping::{Moving, Snapping};
pub use state::PathState;
pub use targets::SnapAids;
pub use vertex_handles::{REACH, edge_under, vertex_under};
pub use vertex_tool::VertexTool;
pub use vertices::Vertices;
