//! The tools of the rail: what a press starts, and what shows before it.

mod brush;
mod connect;
mod endpoint;
mod move_tiles;
mod select;
mod stage;

pub use self::move_tiles::Marked;

use super::WorldWorkspace;
use super::marks::paint_tiles;
use super::tiles::tile_at;
use crate::editor::{Arrange, Gesture, Overlay, Pointer};
use crate::world::EndpointKind;

type Started = Option<Box<dyn Gesture<WorldWorkspace>>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Select,
    Stage,
    Paint,
    Erase,
    MoveTiles,
    Endpoint(EndpointKind),
    Connect,
}

impl Tool {
    pub fn press(self, workspace: &mut WorldWorkspace, pointer: &Pointer) -> Started {
        match self {
            Self::Select => select::press(workspace, pointer),
            Self::Stage => stage::press(workspace, pointer),
            Self::Paint | Self::Erase => brush::press(workspace, pointer, self == Self::Erase),
            Self::MoveTiles => move_tiles::press(workspace, pointer),
            Self::Endpoint(kind) => endpoint::press(workspace, pointer, kind),
            Self::Connect => connect::press(workspace, pointer),
        }
    }

    pub fn paint(self, workspace: &WorldWorkspace, overlay: &mut Overlay) {
        if let Some(marked) = workspace.marked.as_ref().filter(|_| !workspace.editor.has_draft()) {
            paint_tiles(overlay, &marked.tiles, Overlay::SELECTED);
        }
        if let Some(from) = workspace.connecting {
            return connect::paint(workspace, overlay, from, workspace.pointer.as_ref());
        }
        let Some(pointer) = &workspace.pointer else { return };
        let hovered = match self {
            Self::Select => workspace.pick(pointer),
            Self::Connect => connect::endpoint_near(workspace, pointer),
            Self::Endpoint(kind) => return endpoint::paint(workspace, overlay, pointer, kind),
            _ => return paint_tiles(overlay, &[tile_at(pointer.at)], Overlay::HOVERED),
        };
        if let Some(id) = hovered.filter(|id| !workspace.editor.selection.contains(id)) {
            workspace.paint_outline(overlay, id, Overlay::HOVERED.faded(0.6));
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Select => {
                "Click to select, drag to move. Shift adds. Double-click a stage to open its scene."
            }
            Self::Stage => "Drag over empty tiles to draw a stage.",
            Self::Paint => {
                "Drag out of a stage to add tiles to it. With nothing selected, paint a new one."
            }
            Self::Erase => {
                "Click or drag over a stage's tiles to erase them, with their endpoints."
            }
            Self::MoveTiles => "Drag a tile to move it. Shift+click or drag a box to mark several.",
            Self::Endpoint(EndpointKind::Socket) => {
                "Click an outer side of a stage, or drag between two sides to join them."
            }
            Self::Endpoint(_) => "Click a tile of a stage, or drag between two tiles to join them.",
            Self::Connect => {
                "Drag between two endpoints of one type, or click one and then the other."
            }
        }
    }
}

impl WorldWorkspace {
    pub(super) fn set_tool(&mut self, tool: Tool) {
        (self.tool, self.marked, self.connecting) = (tool, None, None);
        let connects = matches!(tool, Tool::Connect | Tool::Endpoint(_));
        if self.editor.art().offers_neighbours != connects {
            self.editor.change_art(|art, world| {
                art.offers_neighbours = connects;
                let ids = world.records.iter().map(|(id, _)| id);
                ids.filter(|id| art.endpoint(world, *id).is_some_and(|it| it.is_faint)).collect()
            });
        }
    }
}
