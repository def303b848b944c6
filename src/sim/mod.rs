//! Playing a stage: rigid bodies on rapier2d, stickmen who walk among them, and its rules.

mod anchors;
mod changes;
mod character;
mod controller;
mod controls;
mod costume;
mod cover;
mod drop_test;
mod engine;
mod fixture;
mod floor;
mod grab;
mod ground;
mod jointed;
mod loose_prop;
mod one_way;
mod outline;
mod participants;
mod physics;
mod physique;
mod progress;
mod prop_shape;
mod recording;
mod region;
mod rolling;
mod route;
mod simulation;
mod skeleton;
mod solidity;
mod sounds;
mod supports;
mod units;

pub use anchors::PlacedAnchor;
pub use drop_test::DropTest;
pub use engine::{Bubble, Engine, Trip};
pub use outline::Outline;
pub use physique::Physique;
#[cfg(feature = "internals")]
pub use physique::{JUMP_HEIGHT, WALK_SPEED};
pub use recording::{Button, ButtonEvent};
#[cfg(feature = "internals")]
pub use simulation::Mover;
pub use simulation::Simulation;
pub use solidity::Solidity;
pub use sounds::Noise;
pub use units::TIME_STEP;
