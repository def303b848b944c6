//! Plane geometry in `f64`, on kurbo. The y axis points down.

mod bounds;
mod pen;

pub use bounds::{bounds_of, touches, union_of};
pub use pen::Pen;
