//! What the tools give to the pieces that they make.

use std::sync::Arc;

use crate::motifs::{GroundFinish, WallFinish};
use crate::paint::Color;
use crate::stage::{Depth, Role};
use crate::workspaces::stage::catalog::Shelf;

/// Changing a default never changes what is already on the stage.
pub struct PieceDefaults {
    pub brush: Option<BrushAsset>,
    pub wall: WallFinish,
    pub tint: Color,
    pub ground: GroundFinish,
    pub background: GroundFinish,
    /// Which way ramps and steps rise.
    pub rises_left: bool,
    pub depth: Depth,
    pub role: Role,
    pub draw_order: i8,
}

impl Default for PieceDefaults {
    fn default() -> Self {
        Self {
            brush: None,
            wall: WallFinish::Paint,
            tint: usual_tint(WallFinish::Paint),
            ground: GroundFinish::Grass,
            background: GroundFinish::Grass,
            rises_left: false,
            depth: Depth::Near,
            role: Role::Loose,
            draw_order: 0,
        }
    }
}

/// The card of the library that the brush places.
#[derive(Clone, PartialEq)]
pub struct BrushAsset {
    pub reference: Arc<str>,
    pub shelf: Shelf,
}

pub fn usual_tint(finish: WallFinish) -> Color {
    Color::rgb(match finish {
        WallFinish::Paint => 0xF3D9B1,
        WallFinish::Brick => 0xB9624B,
        WallFinish::Wood => 0xB98A5A,
    })
}

/// A wall that still has the usual tint of its finish takes that of its new one, so that bricks
/// come out red. A tint that the user chose stays.
pub fn tint_after(tint: Color, from: WallFinish, to: WallFinish) -> Color {
    if tint == usual_tint(from) { usual_tint(to) } else { tint }
}
