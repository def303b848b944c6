//! Plane geometry in `f64`, on kurbo. The y axis points down.

mod bounds;
mod convex;
mod pen;

pub use bounds::{bounds_of, touches, union_of};
pub use convex::{clean_polygon, convex_hull, convex_parts, signed_area};
pub use pen::Pen;
