//! A stage: walls, ground, artwork and actors under a sky, with its rules and its file.

mod document;
mod file;
mod file_ids;
mod piece;
mod storage;
mod terrain;
mod wall;

pub use document::{
    Artwork, BackgroundGround, Band, Depth, Object, Piece, PlacedProp, Placement, Role, Stage,
    StageInfo, Stickman, Terrain, Wall,
};
pub use file::object_type;
pub use file_ids::FileIds;
pub use piece::Mark;
pub use storage::{load_stage, load_stage_with, parse_stage, rebase_references, save_stage};
