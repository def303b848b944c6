//! `.scene`: reads 1.0 to 1.5 and writes 1.5.
//!
//! Older versions lack only the sky and the finish of ground, so migration is their defaults.

mod read;
mod read_object;
mod write;

pub use read::read;
pub use write::write;

use super::Piece;

const WALL: &str = "wall_panel";
const BACKGROUND_GROUND: &str = "background_ground";
const TERRAIN: &str = "terrain";
const ARTWORK: &str = "scenery_artwork";
const PROP: &str = "prop";
const STICKMAN: &str = "stickman";

const BOUNDS: &str = "last_known_local_bounds";
/// Bounds are a corner and a size in the file, but two corners in the model. Where subtracting
/// would not give the size back bit for bit, it is remembered under this key of an `Extra`.
const EXACT_SIZE: &str = "exact size of the bounds";

/// The `type` that a `.scene` file gives such an object.
pub fn object_type(piece: &Piece) -> &str {
    match piece {
        Piece::Wall(_) => WALL,
        Piece::BackgroundGround(_) => BACKGROUND_GROUND,
        Piece::Terrain(_) => TERRAIN,
        Piece::Artwork(_) => ARTWORK,
        Piece::Prop(_) => PROP,
        Piece::Stickman(_) => STICKMAN,
        Piece::Unknown { type_name, .. } => type_name,
    }
}
