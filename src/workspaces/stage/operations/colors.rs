//! The colours of placed artwork and props.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::artwork::reload_artwork;
use super::selection::edit_each;
use crate::editor::{Clip, Editing};
use crate::prop::{Palette, Recolor};
use crate::stage::Piece;
use crate::ui::Edit;
use crate::workspaces::stage::canvas::StageCanvas;

/// The selected pieces that show a prop.
pub fn placements(canvas: &StageCanvas) -> impl Iterator<Item = &Piece> {
    let pieces = canvas.editor().selection.iter().filter_map(|id| canvas.piece(*id));
    pieces.filter(|piece| piece.asset().is_some())
}

/// Follows a widget through its previews to one undo step, on the colours of each placement.
pub fn recolor_each<V>(
    canvas: &mut StageCanvas,
    label: &str,
    edit: Edit<V>,
    change: impl Fn(&mut Recolor, &V),
) {
    let ids = canvas.editor().selection.clone();
    canvas.editor_mut().apply(label, edit, |edit, value| {
        // Placements that shared their colours go on sharing them.
        let mut changed = HashMap::new();
        for id in ids {
            let Some(object) = edit.record(id) else { continue };
            let new = changed.entry(object.piece.recolor().cloned()).or_insert_with_key(|old| {
                let mut recolor = old.as_deref().cloned().unwrap_or_default();
                change(&mut recolor, &value);
                Arc::new(recolor)
            });
            object.piece.set_recolor(Some(new.clone()));
        }
    });
}

pub fn has_placement(canvas: &StageCanvas) -> bool {
    canvas.summary().has_placements && !canvas.editor().is_pending()
}

pub fn copy_colors(canvas: &StageCanvas) -> Option<Clip> {
    let recolor = placements(canvas).next()?.recolor().cloned().unwrap_or_default();
    Some(Clip { content: Some(recolor), text: None })
}

pub fn copied_colors(clip: &Clip) -> Option<Arc<Recolor>> {
    clip.content.clone()?.downcast().ok()
}

pub fn paste_colors(canvas: &mut StageCanvas, clip: &Clip) {
    if let Some(recolor) = copied_colors(clip) {
        edit_each(canvas, "Paste Style", |piece| piece.set_recolor(Some(recolor.clone())));
    }
}

/// If `file` is a palette, reads the props again that may follow it.
pub fn follow_palette(canvas: &mut StageCanvas, file: &Path) {
    if file.ends_with(Palette::FILE_NAME) {
        let linked = Vec::from_iter(canvas.library().files_with_swatches().map(PathBuf::from));
        for prop in linked {
            reload_artwork(canvas, &prop);
        }
    }
}
