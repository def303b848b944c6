//! Copying, pasting and duplicating.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use super::adding::Adder;
use super::groups::regroup_copies;
use crate::document::{Id, limits};
use crate::editor::{Arrange, Clip, Editing, Snap};
use crate::geometry::union_of;
use crate::stage::{LayerId, Object, Stage, Terrain, rebase_references};
use crate::types::splits_of;
use crate::workspaces::stage::art::lookup::{NO_ROOM, entered_groups, is_occupied_on};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::snapping::GRID;
use crate::workspaces::stage::widgets::pieces;
use crate::workspaces::types::Carriers;

/// Copied terrain that would overlap tries this many places to the right.
const MOST_TRIES: u32 = 256;

pub struct Copied {
    objects: Stage,
    /// The stage file that the objects' references are relative to.
    home: PathBuf,
    bounds: Rect,
    /// To cut and paste is to move, so the objects keep their ids, and what refers to them holds.
    was_cut: bool,
}

impl Copied {
    pub fn on(clip: &Clip) -> Option<&Self> {
        clip.content.as_ref()?.downcast_ref()
    }

    fn terrain(&self) -> impl Iterator<Item = Rect> {
        self.objects.objects.iter().filter_map(|(_, object)| object.piece.room())
    }
}

pub fn has_copyable(canvas: &StageCanvas) -> bool {
    canvas.has_selection() && !canvas.editor().is_pending()
}

/// Unknown objects stay behind, as they cannot be put anywhere else.
fn copied(canvas: &StageCanvas) -> Option<Copied> {
    let selected = canvas.editor().selected().into_iter().filter_map(|id| canvas.object(id));
    let known = selected.filter(|object| object.piece.abilities().is_editable);
    let objects = Stage { objects: known.cloned().collect(), ..Stage::default() };
    let bounds = canvas.selection_bounds().filter(|_| !objects.objects.is_empty())?;
    Some(Copied { objects, home: canvas.library().stage_file().to_owned(), bounds, was_cut: false })
}

pub fn copy_selection(canvas: &mut StageCanvas, cut: bool) -> Option<Clip> {
    let copied = Copied { was_cut: cut, ..copied(canvas)? };
    if cut {
        let objects = &canvas.editor().document().objects;
        let is_known = |id| objects.get(id).is_none_or(|it| it.piece.abilities().is_editable);
        canvas.editor_mut().selection =
            canvas.editor().selection.iter().copied().filter(|id| is_known(*id)).collect();
        canvas.delete();
    }
    let text = format!("{} from a Backlot stage", pieces(copied.objects.objects.len()));
    Some(Clip { content: Some(Arc::new(copied)), text: Some(text) })
}

/// Pastes at the pointer, or else in the middle of the view.
pub fn paste_copied(canvas: &mut StageCanvas, copied: &Copied) {
    canvas.keep_unconfirmed();
    let editor = canvas.editor();
    let target = editor.hover.pointer.map_or(editor.camera.center(), |it| it.at);
    let free = (target - copied.bounds.center()).to_point();
    let by = match copied.terrain().next() {
        _ if !canvas.options().snaps => free,
        Some(_) => Terrain::cell(Point::ZERO, free),
        None => Snap::to_grid(free, GRID).point,
    };
    let layer = canvas.active_layer().id.clone();
    add_copies(canvas, "Paste", copied, by.to_vec2(), Some(layer));
}

pub fn duplicate(canvas: &mut StageCanvas) {
    let Some(copied) = copied(canvas) else { return };
    // Far enough to be seen at any zoom, and still on the grid.
    let step = (16.0 * canvas.editor().camera.pixel() / GRID).ceil() * GRID;
    let by = if copied.terrain().next().is_some() { Vec2::ZERO } else { Vec2::new(step, step) };
    add_copies(canvas, "Duplicate", &copied, by, None);
}

/// Adds copies of what was `copied`. Without a `layer`, each is on the layer of its original.
fn add_copies(
    canvas: &mut StageCanvas,
    label: &str,
    copied: &Copied,
    wanted: Vec2,
    layer: Option<LayerId>,
) {
    let originals = || copied.objects.objects.iter().map(|(_, object)| object);
    let layer_of = |original: &Object| layer.as_ref().unwrap_or(&original.layer).clone();
    let width = union_of(copied.terrain()).map_or(0.0, |all| all.width());
    let is_clear = |by: &Vec2| {
        let mut blocks = originals().filter_map(|it| Some((it.piece.room()?, layer_of(it))));
        blocks.all(|(block, layer)| !is_occupied_on(canvas.editor(), &layer, block + *by, |_| true))
    };
    let mut places = (0..MOST_TRIES).map(|tries| wanted + Vec2::new(width * f64::from(tries), 0.0));
    let Some(by) = places.find(is_clear) else { return canvas.refuse(NO_ROOM) };
    if !limits::holds_rect(copied.bounds + by) {
        return canvas.refuse("That would be beyond the edge of the stage.");
    }
    // A duplicate stays in the group that its original was picked within.
    let kept = if layer.is_none() { entered_groups(canvas.editor()) } else { Vec::new() };
    let mut copies = Vec::from_iter(originals().cloned());
    regroup_copies(&mut copies, &kept);
    let mut stage = Stage { objects: copies.into_iter().collect(), ..Stage::default() };
    rebase_references(&mut stage, &copied.home, canvas.library().stage_file());
    let pieces = stage.objects.iter().map(|(_, object)| {
        let mut piece = object.piece.clone();
        piece.translate(by);
        (piece, object.extra.clone())
    });
    let (adder, types) = (Adder::new(canvas), canvas.types().clone());
    let is_move = copied.was_cut
        && copied.home == canvas.library().stage_file()
        && originals().all(|it| canvas.record_with_id(&it.file_id).is_none())
        && !has_unpacked_pieces_of(canvas, &copied.objects);
    let ids = canvas.editor_mut().preview(|edit| {
        let ids = adder.push(edit, pieces);
        let pairs = || ids.iter().copied().zip(stage.objects.iter().map(|(_, original)| original));
        let renamed = |(id, original): (Id, &Object)| {
            Some((original.file_id.clone(), edit.document().objects.get(id)?.file_id.clone()))
        };
        let renamed = HashMap::from_iter(pairs().filter(|_| !is_move).filter_map(renamed));
        for (id, original) in pairs() {
            if let Some(copy) = edit.record(id) {
                copy.layer = layer_of(original);
                copy.metadata = original.metadata.clone();
                for metadata in copy.all_metadata_mut() {
                    *metadata = metadata.for_copy(&types, &renamed);
                }
                copy.transform_points(Affine::translate(by));
                if is_move {
                    copy.file_id = original.file_id.clone();
                }
            }
        }
        ids
    });
    if canvas.commit_added(label) {
        canvas.select(ids);
    }
}

/// Pieces that were unpacked from a copy of a prefab keep the ids that they had inside it.
fn has_unpacked_pieces_of(canvas: &StageCanvas, cut: &Stage) -> bool {
    let copies = cut.objects.iter().filter(|(_, it)| it.piece.prefab().is_some());
    let copies = HashSet::<&str>::from_iter(copies.map(|(_, it)| &*it.file_id));
    let mut objects = canvas.editor().document().objects.iter();
    !copies.is_empty()
        && objects.any(|(_, it)| splits_of(&it.file_id).any(|(outer, _)| copies.contains(outer)))
}
