//! Copying, pasting and duplicating stages. Copies get fresh ids, and land where there is room.

use std::sync::Arc;

use super::adding::{add_near, stages_in};
use super::canvas::WorldCanvas;
use super::tiles::{corner_of, offset, tile_at};
use crate::editor::{Arrange, Clip};
use crate::world::WorldRecord;

pub fn records_in(clip: &Clip) -> Option<&Vec<WorldRecord>> {
    clip.content.as_ref()?.downcast_ref()
}

pub fn copy_stages(canvas: &mut WorldCanvas, cut: bool) -> Clip {
    let records = canvas.index().copy(&canvas.selected_ids());
    let names: Vec<&str> = stages_in(&records).map(|stage| &*stage.name).collect();
    let text = Some(names.join("\n"));
    if cut {
        canvas.delete();
    }
    Clip { content: Some(Arc::new(records)), text }
}

/// Pastes at the pointer, or without one, where the stages were copied from.
pub fn paste_stages(canvas: &mut WorldCanvas, records: &[WorldRecord]) {
    let corner = corner_of(stages_in(records).flat_map(|stage| &stage.tiles));
    let by = corner.zip(canvas.insertion_point()).map(|(corner, at)| offset(corner, tile_at(at)));
    add_near(canvas, "Paste", records, by.unwrap_or_default());
}

pub fn duplicate(canvas: &mut WorldCanvas) {
    let mut records = canvas.index().copy(&canvas.selected_ids());
    for record in &mut records {
        if let WorldRecord::Stage(stage) = record {
            stage.name.push_str(" copy");
        }
    }
    add_near(canvas, "Duplicate", &records, [0, 0]);
}
