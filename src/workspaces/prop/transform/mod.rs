//! The box, angle and pivot of the selection, and the transforms that go through them.

mod axes;
mod memory;
mod placing;

pub use memory::Transforms;
pub use placing::{Change, Placing, Step};
