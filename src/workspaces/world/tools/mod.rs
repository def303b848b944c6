//! The table of tools, and how the user backs out of one.

mod brush;
mod connect;
mod draw_stage;
mod endpoint;
mod move_tiles;
mod select;
mod targets;

use self::brush::BrushTool;
use self::connect::ConnectTool;
use self::draw_stage::DrawStageTool;
use self::endpoint::EndpointTool;
use self::move_tiles::MoveTilesTool;
use self::select::SelectTool;
use super::canvas::WorldCanvas;
use super::looks::icon_of;
use super::tool_kind::ToolKind;
use crate::editor::select::select_for_menu;
use crate::editor::{Action, Editing, Pointer, Tool};
use crate::ui::Icon;
use crate::world::EndpointKind::{Anchor, Lift, Socket};

type AnyTool = &'static dyn Tool<WorldCanvas>;

pub struct ToolRow {
    pub kind: ToolKind,
    pub tool: AnyTool,
    /// The rail has a separator between sections.
    pub section: u8,
    pub action: Action,
    pub icon: Icon,
    pub key: char,
}

/// The tools, in the order of the rail.
pub const TOOLS: [ToolRow; 9] = [
    row(ToolKind::Select, &SelectTool, 0, Action::SelectTool, Icon::MousePointer2, 'v'),
    row(ToolKind::DrawStage, &DrawStageTool, 1, Action::DrawStage, Icon::SquarePlus, 'r'),
    row(ToolKind::Paint, &BrushTool::Paint, 1, Action::PaintTiles, Icon::Paintbrush, 'b'),
    row(ToolKind::Erase, &BrushTool::Erase, 1, Action::EraseTiles, Icon::Eraser, 'x'),
    row(ToolKind::MoveTiles, &MoveTilesTool, 1, Action::MoveTiles, Icon::Move, 'm'),
    row(ToolKind::Socket, &EndpointTool(Socket), 2, Action::SocketTool, icon_of(Socket), 's'),
    row(ToolKind::Anchor, &EndpointTool(Anchor), 2, Action::AnchorTool, icon_of(Anchor), 'a'),
    row(ToolKind::Lift, &EndpointTool(Lift), 2, Action::LiftTool, icon_of(Lift), 'l'),
    row(ToolKind::Connect, &ConnectTool, 2, Action::ConnectTool, Icon::Spline, 'c'),
];

const fn row(
    kind: ToolKind,
    tool: AnyTool,
    section: u8,
    action: Action,
    icon: Icon,
    key: char,
) -> ToolRow {
    ToolRow { kind, tool, section, action, icon, key }
}

/// The tool in use.
pub fn current(canvas: &WorldCanvas) -> AnyTool {
    TOOLS.iter().find(|row| row.kind == canvas.tool()).expect("every tool has a row").tool
}

/// Backs out by one step: from what the tool remembers, then the tool, then the selection.
pub fn escape(canvas: &mut WorldCanvas) {
    let state = canvas.tool_state_mut();
    if state.connecting.take().is_some() || state.marked.take().is_some() {
        return;
    }
    match canvas.tool() {
        ToolKind::Select => canvas.editor_mut().selection.clear(),
        _ => canvas.set_tool(ToolKind::Select),
    }
}

/// True if the context menu should open. With any tool but Select, a right click is like Esc.
pub fn right_click(canvas: &mut WorldCanvas, pointer: &Pointer) -> bool {
    let opens_menu = canvas.tool() == ToolKind::Select;
    if opens_menu {
        canvas.menu_opened_at(pointer.at);
        select_for_menu(canvas, pointer);
    } else {
        escape(canvas);
    }
    opens_menu
}
