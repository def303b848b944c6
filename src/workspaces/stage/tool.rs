//! The tools, and the looks that they give to what they make.

use crate::editor::Action;
use crate::motifs::{GroundFinish, TerrainKind, WallFinish};
use crate::paint::Color;
use crate::stage::{Depth, Role};
use crate::ui::Icon;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// Picks all but scenery.
    Select,
    /// Picks only scenery.
    EditScenery,
    Brush,
    Stickman,
    Wall,
    EraseWall,
    Terrain(TerrainKind),
    BackgroundGround,
    /// The one tool of Direct mode, which any other leaves.
    Direct,
}

impl Tool {
    /// Each with its section of the tool rail, and its key.
    pub(super) const RAIL: [(Self, u8, Icon, Option<char>); 10] = [
        (Self::Select, 0, Icon::MousePointer2, Some('v')),
        (Self::EditScenery, 0, Icon::Trees, Some('s')),
        (Self::Brush, 1, Icon::Brush, Some('b')),
        (Self::Stickman, 1, Icon::PersonStanding, None),
        (Self::Wall, 2, Icon::BrickWall, Some('w')),
        (Self::EraseWall, 2, Icon::Eraser, Some('x')),
        (Self::Terrain(TerrainKind::Ground), 3, Icon::Shovel, Some('g')),
        (Self::Terrain(TerrainKind::Ramp), 3, Icon::TriangleRight, None),
        (Self::Terrain(TerrainKind::Step), 3, Icon::Blocks, None),
        (Self::BackgroundGround, 3, Icon::Mountain, None),
    ];

    pub fn label(self) -> &'static str {
        self.action().label()
    }

    pub fn action(self) -> Action {
        match self {
            Self::Select => Action::SelectTool,
            Self::EditScenery => Action::EditScenery,
            Self::Brush => Action::BrushTool,
            Self::Stickman => Action::PlaceStickman,
            Self::Wall => Action::DrawWall,
            Self::EraseWall => Action::EraseWallArea,
            Self::Terrain(TerrainKind::Ground) => Action::PaintGround,
            Self::Terrain(TerrainKind::Ramp) => Action::PlaceRamp,
            Self::Terrain(TerrainKind::Step) => Action::PlaceStep,
            Self::BackgroundGround => Action::DrawBackgroundGround,
            Self::Direct => Action::DirectMode,
        }
    }

    pub(super) fn picks(self) -> bool {
        matches!(self, Self::Select | Self::EditScenery)
    }

    /// The tool that picks scenery, or the one that picks the rest.
    pub(super) fn picking(scenery: bool) -> Self {
        if scenery { Self::EditScenery } else { Self::Select }
    }
}

/// Changing these never changes what is already on the stage.
pub(super) struct NewLooks {
    pub wall: WallFinish,
    pub tint: Color,
    pub ground: GroundFinish,
    pub background: GroundFinish,
    /// Of ramps and steps.
    pub rises_left: bool,
    pub depth: Depth,
    pub role: Role,
    pub draw_order: i8,
}

impl Default for NewLooks {
    fn default() -> Self {
        Self {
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

pub(super) fn usual_tint(finish: WallFinish) -> Color {
    Color::rgb(match finish {
        WallFinish::Paint => 0xF3D9B1,
        WallFinish::Brick => 0xB9624B,
        WallFinish::Wood => 0xB98A5A,
    })
}

/// A wall that still has the usual tint of its finish takes that of its new one, so that bricks
/// come out red. A tint that the user chose stays.
pub(super) fn tint_after(tint: Color, from: WallFinish, to: WallFinish) -> Color {
    if tint == usual_tint(from) { usual_tint(to) } else { tint }
}
