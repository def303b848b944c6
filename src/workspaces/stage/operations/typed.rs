//! Placing a type: its prop if it has one, and otherwise a marker.

use std::path::PathBuf;
use std::sync::Arc;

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

/// The type's prop, if that can be shown. One with no role and nothing to collide with is scenery.
pub fn card_of(canvas: &mut StageCanvas, type_def: &TypeDef) -> Option<BrushAsset> {
    let (file, library) = (prop_file(canvas, type_def)?, canvas.library());
    let reference = library.project().reference_to(&file, library.stage_file()).into();
    let asset = with_library(canvas.editor_mut(), |library| library.load(&reference).cloned())?;
    let is_scenery = type_def.role.is_none() && asset.prop.play_colliders().is_empty();
    let shelf = if is_scenery { Shelf::Scenery } else { Shelf::Props };
    Some(BrushAsset { role: type_def.role, ..BrushAsset::new(reference, shelf) })
}

/// Takes up the tool that places the type. If it has no prop, one that draws areas or paths stays.
pub fn take_up(canvas: &mut StageCanvas, type_def: &TypeDef) {
    let tool = match card_of(canvas, type_def) {
        Some(card) => {
            canvas.defaults_mut().brush = Some(card);
            ToolKind::Brush
        }
        None if canvas.tool().makes_annotations() => canvas.tool(),
        None => ToolKind::Marker,
    };
    take_up_with(canvas, tool, Some(type_def.id.clone()));
}

/// Takes up `tool`, to make things of a type.
pub fn take_up_with(canvas: &mut StageCanvas, tool: ToolKind, type_id: Option<Arc<str>>) {
    canvas.set_tool(tool);
    let gives_types =
        tool.makes_annotations() || matches!(tool, ToolKind::Brush | ToolKind::Stickman);
    canvas.defaults_mut().type_id = type_id.filter(|_| gives_types);
}

/// The name of the type that the tool in use gives to what it places.
pub fn name_on_tool(canvas: &StageCanvas) -> Option<&str> {
    Some(&canvas.types().get(canvas.defaults().type_id.as_ref()?)?.name)
}
