//! What the tool in use remembers between gestures.

use crate::document::Id;
use crate::world::Tile;

#[derive(Default)]
pub struct ToolState {
    pub marked: Option<MarkedTiles>,
    /// The endpoint that was clicked, while the other end of its connection is being chosen.
    pub connecting: Option<Id>,
}

/// The tiles of one stage that Move Tiles will move.
#[derive(Clone)]
pub struct MarkedTiles {
    pub stage: Id,
    pub tiles: Vec<Tile>,
}
