//! Marking some of a stage's tiles, and moving them with their endpoints.

use kurbo::Rect;

use super::Started;
use crate::document::Id;
use crate::editor::{Drag, Gesture, Overlay, Pointer};
use crate::geometry::touches;
use crate::ui::Cursor;
use crate::workspaces::world::WorldWorkspace;
use crate::workspaces::world::tiles::{rect_of, tile_at, whole_tiles};
use crate::world::{Tile, shifted};

#[derive(Clone)]
pub struct Marked {
    stage: Id,
    pub tiles: Vec<Tile>,
}

pub fn press(workspace: &mut WorldWorkspace, pointer: &Pointer) -> Started {
    let (tile, adds) = (tile_at(pointer.at), pointer.modifiers.shift);
    let before = workspace.marked.take();
    let Some((stage, _)) = workspace.stage_at(pointer.at).filter(|_| !adds) else {
        let area = Rect::from_points(pointer.at, pointer.at);
        let mut mark = Mark { kept: before.filter(|_| adds), area };
        mark.show(workspace);
        return Some(Box::new(mark));
    };
    let marked = before.filter(|it| it.tiles.contains(&tile));
    let marked = marked.unwrap_or(Marked { stage, tiles: vec![tile] });
    workspace.marked = Some(marked.clone());
    Some(Box::new(Carry { marked, by: [0, 0] }))
}

/// Marks the tiles in a box that belong to one stage: the first that the box touches.
struct Mark {
    kept: Option<Marked>,
    area: Rect,
}

impl Mark {
    fn show(&mut self, workspace: &mut WorldWorkspace) {
        let (art, world) = (workspace.editor.art(), workspace.editor.document());
        let inside = |id: Id| -> Vec<Tile> {
            let tiles = world.stage(id).into_iter().flat_map(|stage| &stage.tiles).copied();
            tiles.filter(|tile| touches(rect_of(*tile), self.area)).collect()
        };
        if self.kept.is_none() {
            let near = workspace.editor.graph().touching(self.area).map(|(id, _)| id);
            let stage =
                near.filter(|id| art.footprint(*id).is_some()).find(|id| !inside(*id).is_empty());
            self.kept = stage.map(|stage| Marked { stage, tiles: Vec::new() });
        }
        workspace.marked = self.kept.clone().map(|Marked { stage, tiles }| {
            let mut tiles = [tiles, inside(stage)].concat();
            tiles.sort_unstable();
            tiles.dedup();
            Marked { stage, tiles }
        });
    }
}

impl Gesture<WorldWorkspace> for Mark {
    fn update(&mut self, workspace: &mut WorldWorkspace, drag: &Drag) {
        self.area = Rect::from_points(drag.start, drag.pointer.at);
        self.show(workspace);
    }

    fn finish(self: Box<Self>, _workspace: &mut WorldWorkspace) {}

    fn overlay(&self, _workspace: &WorldWorkspace, overlay: &mut Overlay) {
        overlay.frame(self.area, Overlay::SELECTED);
    }

    fn hint(&self) -> &'static str {
        "Marks the tiles of one stage. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}

struct Carry {
    marked: Marked,
    by: [i32; 2],
}

impl Carry {
    fn landing(&self) -> Vec<Tile> {
        self.marked.tiles.iter().filter_map(|tile| shifted(*tile, self.by)).collect()
    }
}

impl Gesture<WorldWorkspace> for Carry {
    fn update(&mut self, workspace: &mut WorldWorkspace, drag: &Drag) {
        self.by = whole_tiles(drag.delta());
        let verdict =
            workspace.index().may_move_tiles(self.marked.stage, &self.marked.tiles, self.by);
        workspace.propose(verdict, drag.pointer.at, || self.landing());
    }

    fn finish(self: Box<Self>, workspace: &mut WorldWorkspace) {
        let Marked { stage, tiles } = &self.marked;
        if workspace.make("Move Tiles", workspace.index().may_move_tiles(*stage, tiles, self.by)) {
            workspace.marked = Some(Marked { stage: *stage, tiles: self.landing() });
        }
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to one axis. Esc or right click cancels."
    }
}
