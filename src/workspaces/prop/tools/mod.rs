//! The tools of a prop, and the table that lists them.

mod eyedropper;
mod gradient;
pub mod markers;
mod measure;
mod pivot;
pub mod posing;
mod select;
mod text;

use self::eyedropper::Eyedropper;
use self::gradient::GradientTool;
use self::markers::MarkerTool;
use self::measure::MeasureTool;
use self::posing::{BendTool, PoseTool, TurnTool};
use self::select::{SelectTool, WholePropTool};
use self::text::TextTool;
use super::canvas::PropCanvas;
use super::tool_kind::ToolKind;
use crate::editor::paths::{KnifeTool, PenTool, PencilTool, Primitive, ShapeTool, VertexTool};
use crate::editor::{Action, Tool, ToolGroup};
use crate::ui::Icon;

type AnyTool = &'static dyn Tool<PropCanvas>;

pub struct ToolRow {
    pub kind: ToolKind,
    pub tool: AnyTool,
    pub action: Action,
    pub icon: Icon,
    pub place: Place,
}

/// Where the user finds a tool.
#[derive(Clone, Copy)]
pub enum Place {
    /// A section of the tool rail, and a key.
    Rail(u8, char),
    /// A section and a key, behind a button of the rail that it shares with the rest of a group.
    Grouped(u8, char, ToolGroup),
    /// Object → Draw, and the rail's group of shapes.
    DrawMenu,
    ObjectMenu,
}

const fn row(kind: ToolKind, tool: AnyTool, action: Action, icon: Icon, place: Place) -> ToolRow {
    ToolRow { kind, tool, action, icon, place }
}

/// The tools, in the order of the rail and the menus.
#[rustfmt::skip]
pub const TOOLS: &[ToolRow] = {
    use Place::{DrawMenu, Grouped, ObjectMenu, Rail};
    use ToolGroup::{Lines, Reshaping, Shapes};
    use {Action as A, Icon as I, Primitive as P, ToolKind as K};
    &[
        row(K::Select, &SelectTool, A::SelectTool, I::MousePointer2, Rail(0, 'v')),
        row(K::Vertices, &VertexTool, A::VertexTool, I::SplinePointer, Grouped(0, 'a', Reshaping)),
        row(K::Knife, &KnifeTool, A::KnifeTool, I::Slice, Grouped(0, 'k', Reshaping)),
        row(K::Pen, &PenTool, A::PenTool, I::PenTool, Grouped(1, 'p', Lines)),
        row(K::Pencil, &PencilTool, A::PencilTool, I::Pencil, Grouped(1, 'n', Lines)),
        row(K::Draw(P::Box), &ShapeTool(P::Box), A::BoxTool, I::Square, Grouped(1, 'r', Shapes)),
        row(K::Draw(P::Ellipse), &ShapeTool(P::Ellipse), A::EllipseTool, I::Circle, Grouped(1, 'e', Shapes)),
        row(K::Draw(P::Line), &ShapeTool(P::Line), A::LineTool, I::Slash, Grouped(1, 'l', Shapes)),
        row(K::Draw(P::Triangle), &ShapeTool(P::Triangle), A::TriangleTool, I::Triangle, Grouped(1, 't', Shapes)),
        row(K::Text, &TextTool, A::TextTool, I::Type, Rail(1, 'x')),
        row(K::Gradient, &GradientTool, A::GradientTool, I::Blend, Rail(2, 'g')),
        row(K::Eyedropper, &Eyedropper, A::EyedropperTool, I::Pipette, Rail(2, 'i')),
        row(K::Markers, &MarkerTool, A::GameDataTool, I::Anchor, Rail(2, 'd')),
        row(K::Measure, &MeasureTool, A::MeasureTool, I::RulerDimensionLine, Rail(2, 'u')),
        row(K::Draw(P::Ball), &ShapeTool(P::Ball), A::BallTool, I::Volleyball, DrawMenu),
        row(K::Draw(P::Circle), &ShapeTool(P::Circle), A::CircleTool, I::CircleDot, DrawMenu),
        row(K::Draw(P::Plank), &ShapeTool(P::Plank), A::PlankTool, I::RectangleHorizontal, DrawMenu),
        row(K::Draw(P::Polygon), &ShapeTool(P::Polygon), A::PolygonTool, I::Hexagon, DrawMenu),
        row(K::Draw(P::Star), &ShapeTool(P::Star), A::StarTool, I::Star, DrawMenu),
        row(K::WholeProp, &WholePropTool, A::TransformWholeProp, I::Scaling, ObjectMenu),
        row(K::Pose, &PoseTool, A::PoseTool, I::Move, Rail(0, 'v')),
        row(K::Turn, &TurnTool, A::TurnTool, I::RotateCw, Rail(0, 'r')),
        row(K::Bend, &BendTool, A::BendTool, I::BicepsFlexed, Rail(0, 'b')),
    ]
};

/// The tool that the canvas has in use.
pub fn current(canvas: &PropCanvas) -> AnyTool {
    TOOLS.iter().find(|row| row.kind == canvas.tool()).expect("every tool has a row").tool
}
