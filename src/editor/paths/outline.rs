//! Outline to Shape.

use super::{PathCanvas, PathRecord};
use crate::document::{Document, Entry, Id};
use crate::paint::Color;
use crate::prop::Geometry;
use crate::ui::Tone;

pub fn has_outline(canvas: &impl PathCanvas) -> bool {
    let records = canvas.editor().document().records();
    let mut styles = canvas.editor().selection.iter().filter_map(|id| records.get(*id)?.style());
    styles.any(|style| style.has_outline())
}

/// Each outline becomes a shape that is filled with its paint. A fill stays behind it, as a shape
/// with no outline.
pub fn outline_to_shape(canvas: &mut impl PathCanvas) {
    let mut outlines = Vec::new();
    for id in canvas.editor().selected() {
        let Some(record) = canvas.editor().document().records().get(id) else { continue };
        let (Some(geometry), Some(style)) = (record.geometry(), record.style()) else { continue };
        if !style.has_outline() {
            continue;
        }
        let Some(path) = geometry.as_fine_path().outline(&style.pen) else {
            let text = "An outline has more than 20,000 dashes, so nothing was changed.";
            return canvas.editor_mut().tell(Tone::Warning, text);
        };
        let has_fill = geometry.is_closed() && style.fill.is_visible();
        if !path.subpaths.is_empty() {
            outlines.push((id, record.with_geometry(Geometry::Path(path)), has_fill));
        }
    }
    let mut added: Vec<Id> = Vec::new();
    canvas.paths_mut().pick_none();
    let is_done = canvas.try_edit("Outline to Shape", |edit| {
        for (id, mut outline, has_fill) in outlines {
            let Some(Entry { order, value }) = edit.entry(id) else { continue };
            if let Some(style) = outline.style_mut() {
                style.fill_with_outline();
            }
            if has_fill && let Some(style) = value.style_mut() {
                style.outline = Color::TRANSPARENT.into();
                let order = *order;
                added.push(edit.insert(Entry { order, value: outline }));
            } else {
                *value = outline;
            }
        }
    });
    if is_done {
        canvas.editor_mut().selection.extend(added);
    }
}
