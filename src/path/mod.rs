//! Editable Bézier paths, for any document that has them.

mod area;
mod edit;
mod fillet;
mod flatten;
mod freehand;
mod nodes;
mod offset;
mod packing;
mod rounding;
mod tidy;

pub use area::{Area, Overlap, Plane, Winding};
pub use edit::{Arm, Degree};
pub use freehand::{Sample, Trail};
pub use nodes::{Node, NodeId, NodeKind, Path, Segment, Subpath};
