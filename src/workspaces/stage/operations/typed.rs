//! Placing a type: its prop if it has one, and otherwise a marker.

use std::path::PathBuf;

use crate::editor::Editing;
use crate::types::{TypeDef, Types};
use crate::workspaces::stage::art::lookup::with_library;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::catalog::Shelf;
use crate::workspaces::stage::state::defaults::BrushAsset;
use crate::workspaces::stage::tool_kind::ToolKind;

/// A dragged card that starts with this carries the id of a type. No reference to a file can.
pub const CARD_PREFIX: &str = "\0type ";

pub fn prop_file(canvas: &StageCanvas, type_def: &TypeDef) -> Option<PathBuf> {
    let project = canvas.library().project();
    Some(project.resolve(type_def.prop.as_ref()?, &project.root().join(Types::FILE_NAME)))
}

/// The type's prop, if that can be shown. One with nothing to collide with is scenery.
pub fn card_of(canvas: &mut StageCanvas, type_def: &TypeDef) -> Option<BrushAsset> {
    let (file, library) = (prop_file(canvas, type_def)?, canvas.library());
    let reference = library.project().reference_to(&file, library.stage_file()).into();
    let asset = with_library(canvas.editor_mut(), |library| library.load(&reference).cloned())?;
    let shelf = if asset.prop.play_colliders().is_empty() { Shelf::Scenery } else { Shelf::Props };
    Some(BrushAsset { reference, shelf, model: None })
}

/// Takes up the tool that places the type.
pub fn take_up(canvas: &mut StageCanvas, type_def: &TypeDef) {
    if let Some(card) = card_of(canvas, type_def) {
        canvas.defaults_mut().brush = Some(card);
        canvas.set_tool(ToolKind::Brush);
    } else {
        canvas.set_tool(ToolKind::Marker);
    }
    canvas.defaults_mut().type_id = Some(type_def.id.clone());
}

/// The name of the type that the tool in use gives to what it places.
pub fn name_on_tool(canvas: &StageCanvas) -> Option<&str> {
    Some(&canvas.types().get(canvas.defaults().type_id.as_ref()?)?.name)
}
