//! The commands that take up a tool.

use crate::editor::paths::{PathCanvas, Primitive, pen};
use crate::editor::{Action, Command, Menu, Submenu};
use crate::ui::{Icon, Key, Shortcut};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::tool_kind::ToolKind;

pub fn commands() -> Vec<Command<PropCanvas>> {
    let tool = |menu, section, action, tool, icon| {
        Command::new(menu, section, action, move |it: &mut PropCanvas| it.use_tool(tool))
            .icon(icon)
            .checked(move |it| it.tool() == tool)
    };
    let rail = [
        (0, Action::SelectTool, ToolKind::Select, Icon::MousePointer2, 'v'),
        (0, Action::VertexTool, ToolKind::Vertices, Icon::SplinePointer, 'a'),
        (1, Action::PenTool, ToolKind::Pen, Icon::PenTool, 'p'),
        (1, Action::BoxTool, ToolKind::Draw(Primitive::Box), Icon::Square, 'r'),
        (1, Action::EllipseTool, ToolKind::Draw(Primitive::Ellipse), Icon::Circle, 'e'),
        (1, Action::LineTool, ToolKind::Draw(Primitive::Line), Icon::Slash, 'l'),
        (1, Action::TriangleTool, ToolKind::Draw(Primitive::Triangle), Icon::Triangle, 't'),
        (2, Action::GradientTool, ToolKind::Gradient, Icon::Blend, 'g'),
        (2, Action::EyedropperTool, ToolKind::Eyedropper, Icon::Pipette, 'i'),
        (2, Action::GameDataTool, ToolKind::Markers, Icon::Anchor, 'd'),
    ];
    let mut commands = Vec::from(rail.map(|(section, action, it, icon, key)| {
        tool(Menu::Tools, section, action, it, icon).key(Shortcut::plain(key))
    }));
    let others = [
        (Action::BallTool, Primitive::Ball, Icon::Volleyball),
        (Action::CircleTool, Primitive::Circle, Icon::CircleDot),
        (Action::PlankTool, Primitive::Plank, Icon::RectangleHorizontal),
        (Action::PolygonTool, Primitive::Polygon, Icon::Hexagon),
        (Action::StarTool, Primitive::Star, Icon::Star),
    ];
    commands.extend(others.map(|(action, it, icon)| {
        tool(Menu::Object, 0, action, ToolKind::Draw(it), icon).under(Submenu::Draw)
    }));
    commands.extend([
        tool(Menu::Object, 40, Action::TransformWholeProp, ToolKind::WholeProp, Icon::Scaling)
            .enabled(|it| !it.is_sizing() && !it.prop().shapes.is_empty()),
        Command::new(Menu::Object, 40, Action::SizeForStage, PropCanvas::begin_sizing)
            .icon(Icon::PersonStanding)
            .enabled(|it| !it.is_sizing() && it.longest_edge().is_some()),
        Command::new(Menu::Object, 0, Action::FinishPath, pen::finish::<PropCanvas>)
            .under(Submenu::Draw)
            .key(Key::Enter)
            .enabled(|it| it.paths().is_drawing()),
    ]);
    commands
}
