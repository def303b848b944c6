//! The built-in drawings, as plain shapes that the screen and the exporters share.

mod bond;
mod builtin;
mod figures;
mod finish;
mod ground;
mod kinds;
mod patch;
mod sketch;
mod sky;
mod sky_details;
mod slope;
mod stickman;
mod wall;

pub use builtin::Builtin;
pub use finish::{
    FINISH_FOLDER, Finish, MISSING_FINISH, mean_color, names_a_file, placeholder_finish, tile_box,
};
pub use ground::{ground, ground_edge, slope};
pub use kinds::{GroundFinish, STICKMAN_HEIGHT, Sky, TERRAIN_SIZE, TerrainKind, WallFinish};
pub use patch::Dice;
pub use sketch::{EDGE_DEPTH, Motif, SKETCH_ZOOM, Tile, sketch};
pub use sky::{sky, sky_colors, sky_features, sky_fitting, sky_gradient, sky_sketches};
pub use slope::{Top, block_outline, tops};
pub use stickman::{
    Pose, STICKMAN_BOUNDS, STICKMAN_HALF_WIDTH, STICKMAN_STRIDE, stickman, stickman_guide,
};
pub use wall::wall;
