//! Painting and erasing tiles. A stroke passes over the tiles that it may not change.

use kurbo::Point;

use crate::document::Id;
use crate::editor::{BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool};
use crate::ui::Cursor;
use crate::workspaces::world::adding::new_stage;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::checks::CheckedEdit;
use crate::workspaces::world::marks::RefusalNote;
use crate::workspaces::world::outlines::paint_hovered_tile;
use crate::workspaces::world::selection::only_stage;
use crate::workspaces::world::tiles::{tile_at, tiles_along};
use crate::world::{Refusal, Tile, WorldEdit, WorldIndex, WorldStage};

/// A stroke is limited because each new tile checks the whole of it again.
const LONGEST_STROKE: usize = 2048;

#[derive(PartialEq)]
pub enum BrushTool {
    Paint,
    Erase,
}

impl Tool<WorldCanvas> for BrushTool {
    fn press(
        &self,
        canvas: &mut WorldCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<WorldCanvas>> {
        let selected = only_stage(canvas).filter(|(_, stage)| stage.layer == canvas.layer());
        let mode = match canvas.stage_at(pointer.at).or(selected).map(|(id, _)| id) {
            _ if *self == Self::Erase => StrokeMode::Erase(None),
            Some(id) => {
                canvas.editor_mut().selection = [id].into();
                StrokeMode::Extend(id)
            }
            None => StrokeMode::Start(new_stage(canvas, Vec::new())),
        };
        let mut stroke =
            Stroke { mode, tiles: Vec::new(), last: tile_at(pointer.at), refusal: None };
        stroke.extend_to(canvas, pointer.at);
        Some(Box::new(stroke))
    }

    fn paint(&self, canvas: &WorldCanvas, overlay: &mut Overlay) {
        paint_hovered_tile(canvas, overlay);
    }

    fn hint(&self, _canvas: &WorldCanvas) -> &'static str {
        match self {
            Self::Paint => {
                "Drag out of a stage to add tiles to it. With nothing selected, paint a new one."
            }
            Self::Erase => {
                "Click or drag over a stage's tiles to erase them, with their endpoints."
            }
        }
    }
}

enum StrokeMode {
    Start(WorldStage),
    Extend(Id),
    /// Erases from the first stage that the stroke meets.
    Erase(Option<Id>),
}

struct Stroke {
    mode: StrokeMode,
    tiles: Vec<Tile>,
    last: Tile,
    /// Why the stroke last passed over a tile.
    refusal: Option<Refusal>,
}

impl Stroke {
    fn edit(&self, index: &WorldIndex) -> CheckedEdit {
        match &self.mode {
            StrokeMode::Start(stage) => {
                index.may_add_stage(WorldStage { tiles: self.tiles.clone(), ..stage.clone() })
            }
            StrokeMode::Extend(id) => index.may_paint(*id, &self.tiles),
            StrokeMode::Erase(Some(id)) => index.may_erase(*id, &self.tiles),
            StrokeMode::Erase(None) => Ok(WorldEdit::default()),
        }
    }

    fn add(&mut self, canvas: &WorldCanvas, tile: Tile) -> Result<(), Refusal> {
        if let StrokeMode::Erase(stage @ None) = &mut self.mode {
            *stage = canvas.index().stages_at(&canvas.layer(), tile).last();
        }
        if self.tiles.contains(&tile) {
            return Ok(());
        }
        if self.tiles.len() == LONGEST_STROKE {
            return Err(Refusal::new(format!("one stroke covers at most {LONGEST_STROKE} tiles")));
        }
        self.tiles.push(tile);
        if let Err(refusal) = self.edit(canvas.index()) {
            self.tiles.pop();
            return Err(refusal);
        }
        Ok(())
    }

    fn extend_to(&mut self, canvas: &mut WorldCanvas, at: Point) {
        let (from, mut refusal) = (std::mem::replace(&mut self.last, tile_at(at)), None);
        for tile in tiles_along(from, self.last).take(LONGEST_STROKE) {
            refusal = self.add(canvas, tile).err();
            self.refusal = refusal.clone().or(self.refusal.take());
        }
        canvas.preview(self.edit(canvas.index()), at, Vec::new);
        *canvas.refusal_note_mut() = refusal.map(|refusal| RefusalNote::at(at, refusal));
    }
}

impl Gesture<WorldCanvas> for Stroke {
    fn update(&mut self, canvas: &mut WorldCanvas, drag: &Drag) {
        self.extend_to(canvas, drag.pointer.at);
    }

    fn finish(self: Box<Self>, canvas: &mut WorldCanvas) {
        let label =
            if matches!(self.mode, StrokeMode::Erase(_)) { "Erase Tiles" } else { "Paint Tiles" };
        if !self.tiles.is_empty() {
            canvas.commit(label, self.edit(canvas.index()));
        }
        if let Some(refusal) = &self.refusal {
            canvas.refuse(refusal);
        }
    }

    fn hint(&self) -> &'static str {
        "Release to keep the stroke. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
