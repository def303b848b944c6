//! Copying, pasting and duplicating.

use std::path::PathBuf;
use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::StageWorkspace;
use super::adding::Adder;
use super::ground::NO_ROOM;
use super::snapping::GRID;
use crate::document::limits;
use crate::editor::{Arrange, Clip, Snap};
use crate::stage::{Stage, Terrain, rebase_references};

/// Copied terrain that would overlap tries this many places to the right.
const MOST_TRIES: u32 = 256;

pub(super) struct Copied {
    objects: Stage,
    /// The file from which its references lead where they should.
    home: PathBuf,
    bounds: Rect,
}

impl Copied {
    pub fn on(clip: &Clip) -> Option<&Self> {
        clip.content.as_ref()?.downcast_ref()
    }

    fn terrain(&self) -> impl Iterator<Item = Rect> {
        self.objects.objects.iter().filter_map(|(_, object)| object.piece.room())
    }
}

impl StageWorkspace {
    pub(super) fn has_copyable(&self) -> bool {
        self.has_selection() && !self.editor.is_pending()
    }

    /// Unknown objects stay behind, as they cannot be put anywhere else.
    fn copied(&self) -> Option<Copied> {
        let selected = self.editor.selected().into_iter().filter_map(|id| self.object(id));
        let known = selected.filter(|object| object.piece.abilities().is_editable);
        let objects = Stage { objects: known.cloned().collect(), ..Stage::default() };
        let bounds = self.selection_bounds().filter(|_| !objects.objects.is_empty())?;
        Some(Copied { objects, home: self.library().stage_file().to_owned(), bounds })
    }

    pub(super) fn copy_selection(&mut self, cut: bool) -> Option<Clip> {
        let copied = self.copied()?;
        if cut {
            let objects = &self.editor.document().objects;
            let is_known = |id| objects.get(id).is_none_or(|it| it.piece.abilities().is_editable);
            self.editor.selection =
                self.editor.selection.iter().copied().filter(|id| is_known(*id)).collect();
            self.delete();
        }
        let text = format!(
            "{} from a Backlot stage",
            super::inspector::pieces(copied.objects.objects.len())
        );
        Some(Clip { content: Some(Arc::new(copied)), text: Some(text) })
    }

    /// At the pointer, or else in the middle of the view.
    pub(super) fn paste_copied(&mut self, copied: &Copied) {
        self.cancel_unconfirmed();
        let target = self.pointer.unwrap_or(self.editor.camera.framing().center);
        let free = (target - copied.bounds.center()).to_point();
        let by = match copied.terrain().next() {
            _ if !self.snaps => free,
            Some(_) => Terrain::cell(Point::ZERO, free),
            None => Snap::to_grid(free, GRID).point,
        };
        self.add_copies("Paste", copied, by.to_vec2());
    }

    pub(super) fn duplicate(&mut self) {
        let Some(copied) = self.copied() else { return };
        // Far enough to be seen at any zoom, and still on the grid.
        let step = (16.0 * self.editor.camera.pixel() / GRID).ceil() * GRID;
        let by = if copied.terrain().next().is_some() { Vec2::ZERO } else { Vec2::new(step, step) };
        self.add_copies("Duplicate", &copied, by);
    }

    fn add_copies(&mut self, label: &str, copied: &Copied, wanted: Vec2) {
        let width = copied.terrain().reduce(|a, b| a.union(b)).map_or(0.0, |all| all.width());
        let is_clear =
            |by: &Vec2| copied.terrain().all(|block| !self.is_occupied(block + *by, |_| true));
        let mut places =
            (0..MOST_TRIES).map(|tries| wanted + Vec2::new(width * f64::from(tries), 0.0));
        let Some(by) = places.find(is_clear) else { return self.refuse(NO_ROOM) };
        if !limits::holds_rect(copied.bounds + by) {
            return self.refuse("That would be beyond the edge of the stage.");
        }
        let mut stage = copied.objects.clone();
        rebase_references(&mut stage, &copied.home, self.library().stage_file());
        let pieces = stage.objects.iter().map(|(_, object)| {
            let mut piece = object.piece.clone();
            piece.translate(by);
            (piece, object.extra.clone())
        });
        let adder = Adder::new(self);
        let ids = self.editor.preview(|edit| adder.push(edit, pieces));
        if self.commit_added(label) {
            self.select(ids);
        }
    }
}
