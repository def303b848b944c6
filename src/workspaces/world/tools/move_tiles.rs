//! Marking some of a stage's tiles, and moving them with their endpoints.

use kurbo::Rect;

use crate::document::Id;
use crate::editor::{BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool};
use crate::geometry::touches;
use crate::ui::Cursor;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::marks::paint_tiles;
use crate::workspaces::world::outlines::paint_hovered_tile;
use crate::workspaces::world::tiles::{rect_of, tile_at, whole_tiles};
use crate::workspaces::world::tool_state::MarkedTiles;
use crate::world::{Tile, shifted};

pub struct MoveTilesTool;

impl Tool<WorldCanvas> for MoveTilesTool {
    fn press(
        &self,
        canvas: &mut WorldCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<WorldCanvas>> {
        let (tile, adds) = (tile_at(pointer.at), pointer.modifiers.shift);
        let before = canvas.tool_state_mut().marked.take();
        let Some((stage, _)) = canvas.stage_at(pointer.at).filter(|_| !adds) else {
            let area = Rect::from_points(pointer.at, pointer.at);
            let mut mark = Mark { kept: before.filter(|_| adds), area };
            mark.show(canvas);
            return Some(Box::new(mark));
        };
        let marked = before.filter(|it| it.tiles.contains(&tile));
        let marked = marked.unwrap_or(MarkedTiles { stage, tiles: vec![tile] });
        canvas.tool_state_mut().marked = Some(marked.clone());
        Some(Box::new(MoveMarked { marked, by: [0, 0] }))
    }

    fn paint(&self, canvas: &WorldCanvas, overlay: &mut Overlay) {
        if let Some(marked) = &canvas.tool_state().marked
            && !canvas.editor().has_draft()
        {
            paint_tiles(overlay, &marked.tiles, Overlay::SELECTED);
        }
        paint_hovered_tile(canvas, overlay);
    }

    fn hint(&self, _canvas: &WorldCanvas) -> &'static str {
        "Drag a tile to move it. Shift+click or drag a box to mark several."
    }
}

/// Marks the tiles in a box that belong to one stage: the first that the box touches.
struct Mark {
    kept: Option<MarkedTiles>,
    area: Rect,
}

impl Mark {
    fn show(&mut self, canvas: &mut WorldCanvas) {
        let (art, world) = (canvas.editor().art(), canvas.editor().document());
        let inside = |id: Id| -> Vec<Tile> {
            let tiles = world.stage(id).into_iter().flat_map(|stage| &stage.tiles).copied();
            tiles.filter(|tile| touches(rect_of(*tile), self.area)).collect()
        };
        if self.kept.is_none() {
            let near = canvas.editor().graph().touching(self.area).map(|(id, _)| id);
            let stage =
                near.filter(|id| art.footprint(*id).is_some()).find(|id| !inside(*id).is_empty());
            self.kept = stage.map(|stage| MarkedTiles { stage, tiles: Vec::new() });
        }
        canvas.tool_state_mut().marked = self.kept.clone().map(|MarkedTiles { stage, tiles }| {
            let mut tiles = [tiles, inside(stage)].concat();
            tiles.sort_unstable();
            tiles.dedup();
            MarkedTiles { stage, tiles }
        });
    }
}

impl Gesture<WorldCanvas> for Mark {
    fn update(&mut self, canvas: &mut WorldCanvas, drag: &Drag) {
        self.area = Rect::from_points(drag.start, drag.pointer.at);
        self.show(canvas);
    }

    fn finish(self: Box<Self>, _canvas: &mut WorldCanvas) {}

    fn overlay(&self, _canvas: &WorldCanvas, overlay: &mut Overlay) {
        overlay.frame(self.area, Overlay::SELECTED);
    }

    fn hint(&self) -> &'static str {
        "Marks the tiles of one stage. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}

struct MoveMarked {
    marked: MarkedTiles,
    by: [i32; 2],
}

impl MoveMarked {
    fn landing(&self) -> Vec<Tile> {
        self.marked.tiles.iter().filter_map(|tile| shifted(*tile, self.by)).collect()
    }
}

impl Gesture<WorldCanvas> for MoveMarked {
    fn update(&mut self, canvas: &mut WorldCanvas, drag: &Drag) {
        self.by = whole_tiles(drag.delta());
        let checked = canvas.index().may_move_tiles(self.marked.stage, &self.marked.tiles, self.by);
        canvas.preview(checked, drag.pointer.at, || self.landing());
    }

    fn finish(self: Box<Self>, canvas: &mut WorldCanvas) {
        let MarkedTiles { stage, tiles } = &self.marked;
        if canvas.commit("Move Tiles", canvas.index().may_move_tiles(*stage, tiles, self.by)) {
            canvas.tool_state_mut().marked =
                Some(MarkedTiles { stage: *stage, tiles: self.landing() });
        }
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to one axis. Esc or right click cancels."
    }
}
