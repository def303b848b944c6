//! The choices that pieces offer from a fixed set, and that tools keep for new pieces.

use crate::document::named;
use crate::motifs::{Finish, GroundFinish, WallFinish};
use crate::paint::Color;
pub use crate::types::Role;

/// From a piece, the settings that it has. To a piece, those that it should change if it has them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub wall_finish: Option<Finish<WallFinish>>,
    pub tint: Option<Color>,
    pub ground_finish: Option<Finish<GroundFinish>>,
    pub depth: Option<Depth>,
    pub role: Option<Role>,
    /// -1, 0 or 1: behind, level with or before stickmen.
    pub draw_order: Option<i8>,
    pub collision: Option<Collision>,
}

named! {
    /// What land does to those who meet it.
    Collision {
        Solid = "solid" "Solid",
        FromAbove = "from_above" "From above",
        None = "none" "None",
    }
}

named! {
    /// How far back artwork is drawn.
    Depth {
        Near = "near" "Near",
        Far = "far" "Far",
        Floor = "floor" "On the floor",
    }
}
