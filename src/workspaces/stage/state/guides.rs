//! What Edit draws to lay out gaps by.

use kurbo::Point;

use crate::player::Trail;

#[derive(Default)]
pub struct Guides {
    pub shows_arc: bool,
    /// Where the jump starts, if not at the player's feet.
    pub arc_start: Option<Point>,
    pub shows_trail: bool,
    /// The trail of the last run in which the player moved.
    pub trail: Trail,
    /// Where on the stage the pointer last was, before it left for a menu.
    pub last_pointer: Option<Point>,
}
