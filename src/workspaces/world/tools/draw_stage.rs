//! Drawing a new stage as a box of tiles.

use kurbo::Point;

use crate::editor::{BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool};
use crate::ui::Cursor;
use crate::workspaces::world::adding::new_stage;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::checks::CheckedEdit;
use crate::workspaces::world::outlines::paint_hovered_tile;
use crate::workspaces::world::tiles::{MOST_DRAGGED, tile_at, tiles_between};
use crate::world::{Refusal, Tile, WorldStage};

pub struct DrawStageTool;

impl Tool<WorldCanvas> for DrawStageTool {
    fn press(
        &self,
        canvas: &mut WorldCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<WorldCanvas>> {
        let stage = new_stage(canvas, Vec::new());
        Some(Box::new(DrawStage { stage, from: tile_at(pointer.at), to: pointer.at }))
    }

    fn paint(&self, canvas: &WorldCanvas, overlay: &mut Overlay) {
        paint_hovered_tile(canvas, overlay);
    }

    fn hint(&self, _canvas: &WorldCanvas) -> &'static str {
        "Drag over empty tiles to draw a stage."
    }
}

struct DrawStage {
    stage: WorldStage,
    from: Tile,
    to: Point,
}

impl DrawStage {
    fn tiles(&self) -> Option<Vec<Tile>> {
        tiles_between(self.from, tile_at(self.to))
    }

    fn edit(&self, canvas: &WorldCanvas) -> CheckedEdit {
        let too_large = || Refusal::new(format!("one drag draws at most {MOST_DRAGGED} tiles"));
        let (tiles, layer) = (self.tiles().ok_or_else(too_large)?, canvas.layer());
        canvas.index().may_add_stage(WorldStage { tiles, layer, ..self.stage.clone() })
    }
}

impl Gesture<WorldCanvas> for DrawStage {
    fn update(&mut self, canvas: &mut WorldCanvas, drag: &Drag) {
        self.to = drag.pointer.at;
        canvas.preview(self.edit(canvas), self.to, || self.tiles().unwrap_or_default());
    }

    fn finish(self: Box<Self>, canvas: &mut WorldCanvas) {
        canvas.commit("Draw Stage", self.edit(canvas));
    }

    fn overlay(&self, canvas: &WorldCanvas, overlay: &mut Overlay) {
        if canvas.refusal_note().is_none() {
            let [width, height] =
                [0, 1].map(|axis| self.from[axis].abs_diff(tile_at(self.to)[axis]) + 1);
            let [across, down] =
                [width, height].map(|it| f64::from(it) * canvas.editor().document().info.tile_size);
            overlay.label(self.to, &format!("{width} × {height} tiles, {across:.0} × {down:.0} m"));
        }
    }

    fn hint(&self) -> &'static str {
        "Release to make the stage. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
