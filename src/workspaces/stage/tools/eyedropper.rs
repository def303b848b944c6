//! The eyedropper, which gives a piece's look to the selection, or to the tool that makes its like.

use std::borrow::Cow;

use super::stage_tool::StageTool;
use crate::document::Id;
use crate::editor::{Arrange, BoxedGesture, Editing, Overlay, Pointer, Tool, select};
use crate::motifs::TerrainKind;
use crate::stage::Piece;
use crate::ui::Tone;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::catalog::Shelf;
use crate::workspaces::stage::operations::selection::edit_each;
use crate::workspaces::stage::operations::typed::take_up_with;
use crate::workspaces::stage::state::defaults::BrushAsset;
use crate::workspaces::stage::state::picks::likeliest_first;
use crate::workspaces::stage::tool_kind::ToolKind;

pub struct EyedropperTool;

/// Scenery and what is locked count too, as nothing is done to them.
fn source(canvas: &StageCanvas, pointer: &Pointer) -> Option<Id> {
    likeliest_first(canvas.editor(), canvas.editor().under(pointer)).first().copied()
}

impl Tool<StageCanvas> for EyedropperTool {
    fn press(
        &self,
        canvas: &mut StageCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<StageCanvas>> {
        let source = canvas.object(source(canvas, pointer)?)?.clone();
        if canvas.has_selection() {
            give_to_selection(canvas, &source.piece);
        } else if let Some(tool) = give_to_tool(canvas, &source.piece) {
            take_up_with(canvas, tool, source.metadata.type_id().cloned());
        }
        None
    }

    fn hover(&self, canvas: &mut StageCanvas, pointer: &Pointer) {
        canvas.editor_mut().hover.record = source(canvas, pointer);
    }

    fn paint(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        let hover = canvas.editor().hover;
        select::paint(canvas, hover.record, overlay);
        if let Some((pointer, id)) = hover.pointer.zip(hover.record) {
            overlay.label(pointer.at, &canvas.name_of(id));
        }
    }

    fn hint(&self, _canvas: &StageCanvas) -> &'static str {
        "Click a piece to take its look. Esc or right click puts the tool down."
    }
}

impl StageTool for EyedropperTool {
    fn prompt(&self, canvas: &StageCanvas) -> Cow<'static, str> {
        if canvas.has_selection() {
            "Click a piece to give its look to the selection".into()
        } else {
            "Click a piece to make more like it".into()
        }
    }

    fn description(&self, _canvas: &StageCanvas) -> &'static str {
        "It takes up the tool that makes the piece. With a selection, it restyles that instead."
    }
}

fn give_to_selection(canvas: &mut StageCanvas, source: &Piece) {
    let before = canvas.editor().revision();
    edit_each(canvas, "Take Look", |piece| piece.take_look(source));
    if canvas.editor().revision() == before {
        let reason = "The selection has that look already, or is of another kind.";
        return canvas.editor_mut().tell(Tone::Plain, reason);
    }
    canvas.select(canvas.editor().selected());
}

/// Returns the tool that makes pieces like `source`.
fn give_to_tool(canvas: &mut StageCanvas, source: &Piece) -> Option<ToolKind> {
    let defaults = canvas.defaults_mut();
    let card = |shelf| {
        let (reference, model) = (source.placed_file()?.clone(), Some(source.clone()));
        Some(BrushAsset { model, ..BrushAsset::new(reference, shelf) })
    };
    Some(match source {
        Piece::Wall(wall) => {
            (defaults.wall, defaults.tint) = (wall.finish.clone(), source.settings().tint?);
            ToolKind::Wall
        }
        Piece::BackgroundGround(ground) => {
            defaults.background = ground.finish.clone();
            ToolKind::BackgroundGround
        }
        Piece::Terrain(terrain) if terrain.kind == TerrainKind::Ground => {
            defaults.ground = terrain.finish.clone();
            ToolKind::Ground
        }
        Piece::Terrain(slope) => {
            (defaults.slope, defaults.rises_left) = (slope.finish.clone(), slope.placement.flip_x);
            if slope.kind == TerrainKind::Ramp { ToolKind::Ramp } else { ToolKind::Step }
        }
        Piece::Land(land) => {
            (defaults.land_style, defaults.collision) = (land.style.clone(), land.collision);
            defaults.carves = false;
            ToolKind::LandBrush
        }
        Piece::Artwork(artwork) => {
            (defaults.brush, defaults.depth) = (card(Shelf::Scenery), artwork.depth);
            ToolKind::Brush
        }
        Piece::Prop(prop) => {
            (defaults.brush, defaults.role) = (card(Shelf::Props), prop.role);
            defaults.draw_order = prop.draw_order;
            ToolKind::Brush
        }
        Piece::Player(_) => {
            defaults.brush = card(Shelf::Props);
            ToolKind::Brush
        }
        Piece::Stickman(_) => ToolKind::Stickman,
        Piece::Prefab(_) => {
            defaults.brush = card(Shelf::Prefabs);
            ToolKind::Brush
        }
        Piece::Area(_) => ToolKind::Area,
        Piece::Marker(_) => ToolKind::Marker,
        Piece::Path(_) => ToolKind::PathPen,
        Piece::Unknown(_) => return None,
    })
}
