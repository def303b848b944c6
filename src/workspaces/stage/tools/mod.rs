//! The tools of a stage, and the table that lists them.
//!
//! To add a tool, implement `Tool` and [`StageTool`] in a file of its own, name it in [`ToolKind`],
//! and give it a row in the table.

mod annotations;
mod background_ground;
pub mod brush;
mod direct;
mod edit_scenery;
mod erase_ground;
mod erase_wall;
mod eyedropper;
mod game_view;
mod handles;
mod land_brush;
mod path_tools;
pub mod picking;
mod placing;
mod rectangle;
mod route_overlay;
mod scatter;
mod select;
mod sky;
mod stage_tool;
mod stickman;
mod terrain;
mod wall;

use self::annotations::{Annotate, MarkerTool};
use self::background_ground::BackgroundGroundTool;
use self::brush::BrushTool;
use self::direct::DirectTool;
use self::edit_scenery::EditSceneryTool;
use self::erase_ground::EraseGroundTool;
use self::erase_wall::EraseWallTool;
use self::eyedropper::EyedropperTool;
use self::game_view::GameViewTool;
use self::land_brush::LandBrushTool;
use self::path_tools::DrawLand;
use self::scatter::ScatterTool;
use self::select::SelectTool;
use self::sky::SkyTool;
use self::stage_tool::StageTool;
use self::stickman::StickmanTool;
use self::terrain::TerrainTool;
use self::wall::WallTool;
use crate::editor::paths::{KnifeTool, PenTool, PencilTool, Primitive, ShapeTool, VertexTool};
use crate::editor::{Action, ToolGroup};
use crate::ui::Icon;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::tool_kind::ToolKind;

pub struct ToolRow {
    pub kind: ToolKind,
    pub tool: &'static dyn StageTool,
    pub action: Action,
    /// The tool's section of the rail, its icon and its key. A capital needs Shift.
    pub rail: Option<(u8, Icon, Option<char>)>,
    /// The tools that it shares its button with.
    pub group: Option<ToolGroup>,
}

const fn row(
    kind: ToolKind,
    tool: &'static dyn StageTool,
    action: Action,
    rail: Option<(u8, Icon, Option<char>)>,
) -> ToolRow {
    ToolRow { kind, tool, action, rail, group: None }
}

impl ToolRow {
    const fn among(self, group: ToolGroup) -> Self {
        Self { group: Some(group), ..self }
    }
}

/// Every tool, in the order of the tool rail.
#[rustfmt::skip]
pub const TOOLS: &[ToolRow] = {
    use ToolGroup::{Annotations, Blocks, Erasers, Land, Placing, Reshaping};
    use {Action as A, Icon as I, ToolKind as K};
    &[
        row(K::Select, &SelectTool, A::SelectTool, Some((0, I::MousePointer2, Some('v')))),
        row(K::EditScenery, &EditSceneryTool, A::EditScenery, Some((0, I::Trees, Some('s')))),
        row(K::Vertices, &VertexTool, A::VertexTool, Some((0, I::SplinePointer, Some('a')))).among(Reshaping),
        row(K::Knife, &KnifeTool, A::KnifeTool, Some((0, I::Slice, Some('k')))).among(Reshaping),
        row(K::Brush, &BrushTool, A::BrushTool, Some((1, I::Brush, Some('b')))).among(Placing),
        row(K::Scatter, &ScatterTool, A::ScatterTool, Some((1, I::SprayCan, Some('c')))).among(Placing),
        row(K::Eyedropper, &EyedropperTool, A::EyedropperTool, Some((1, I::Pipette, Some('i')))).among(Placing),
        row(K::Stickman, &StickmanTool, A::PlaceStickman, Some((1, I::PersonStanding, None))),
        row(K::Wall, &WallTool, A::DrawWall, Some((2, I::BrickWall, Some('w')))),
        row(K::EraseWall, &EraseWallTool, A::EraseWallArea, Some((2, I::Eraser, Some('x')))).among(Erasers),
        row(K::EraseGround, &EraseGroundTool, A::EraseGround, Some((2, I::Pickaxe, Some('e')))).among(Erasers),
        row(K::LandBrush, &LandBrushTool, A::LandBrush, Some((3, I::MountainSnow, Some('l')))).among(Land),
        row(K::Pen, &DrawLand(PenTool), A::PenTool, Some((3, I::PenTool, Some('p')))).among(Land),
        row(K::Pencil, &DrawLand(PencilTool), A::PencilTool, Some((3, I::Pencil, Some('P')))).among(Land),
        row(K::Ground, &TerrainTool::GROUND, A::PaintGround, Some((3, I::Shovel, Some('g')))).among(Blocks),
        row(K::Ramp, &TerrainTool::RAMP, A::PlaceRamp, Some((3, I::TriangleRight, None))).among(Blocks),
        row(K::Step, &TerrainTool::STEP, A::PlaceStep, Some((3, I::Blocks, None))).among(Blocks),
        row(K::BackgroundGround, &BackgroundGroundTool, A::DrawBackgroundGround, Some((3, I::Mountain, None))).among(Blocks),
        row(K::Area, &Annotate(ShapeTool(Primitive::Box)), A::DrawArea, Some((4, I::SquareDashed, Some('t')))).among(Annotations),
        row(K::RoundArea, &Annotate(ShapeTool(Primitive::Ellipse)), A::DrawRoundArea, Some((4, I::CircleDashed, None))).among(Annotations),
        row(K::AreaPen, &Annotate(PenTool), A::AreaPen, Some((4, I::Pentagon, Some('T')))).among(Annotations),
        row(K::Marker, &MarkerTool, A::PlaceMarker, Some((4, I::MapPin, Some('m')))).among(Annotations),
        row(K::PathPen, &Annotate(PenTool), A::PathPen, Some((4, I::Spline, Some('M')))).among(Annotations),
        row(K::GameView, &GameViewTool, A::EditGameView, None),
        row(K::Sky, &SkyTool, A::ArrangeSky, None),
        row(K::Direct, &DirectTool, A::DirectMode, None),
    ]
};

pub fn row_of(kind: ToolKind) -> &'static ToolRow {
    TOOLS.iter().find(|row| row.kind == kind).expect("every tool has a row")
}

/// The tool that the canvas has in use.
pub fn current(canvas: &StageCanvas) -> &'static dyn StageTool {
    row_of(canvas.tool()).tool
}
