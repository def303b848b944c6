//! The built-in drawings, as plain shapes that the screen and the exporters share.

mod bond;
mod builtin;
mod figures;
mod ground;
mod kinds;
mod patch;
mod sketch;
mod sky;
mod sky_details;
mod stickman;
mod wall;

pub use builtin::Builtin;
pub use ground::{ground, slope};
pub use kinds::{GroundFinish, STICKMAN_HEIGHT, Sky, TERRAIN_SIZE, TerrainKind, WallFinish};
pub use sketch::{Motif, SKETCH_ZOOM, Tile, sketch};
pub use sky::{sky, sky_colors, sky_features};
pub use stickman::{Pose, STICKMAN_BOUNDS, STICKMAN_STRIDE, stickman, stickman_guide};
pub use wall::wall;
