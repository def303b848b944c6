//! Editable Bézier paths, for any document that has them.

mod area;
mod edit;
mod flatten;
mod nodes;
mod packing;
mod tidy;

pub use area::{Area, Overlap, Plane, Winding};
pub use edit::{Arm, Degree};
pub use nodes::{Node, NodeId, NodeKind, Path, Segment, Subpath};
