//! Playing a stage: rigid bodies on rapier2d, and stickmen who walk among them.

mod cast;
mod drag;
mod drop_test;
mod footing;
mod hand;
mod overlay;
mod physics;
mod route;
mod shapes;
mod simulation;
mod site;
mod supports;
mod walker;

pub use drop_test::DropTest;
pub use overlay::Outline;
pub use physics::{Solidity, TIME_STEP};
pub use simulation::{Mover, Simulation};
pub use walker::{JUMP_HEIGHT, WALK_SPEED};
