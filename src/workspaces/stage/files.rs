//! Saving a stage, and following the files that it shows.

use std::path::{Path, PathBuf};

use super::StageWorkspace;
use crate::document::Id;
use crate::editor::{FileQuestion, Files, Kind, Request, Saver};
use crate::stage::{Object, Piece, Stage, rebase_references, remember_bounds, save_stage};
use crate::ui::Icon;

impl Files for StageWorkspace {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "Stage", icon: Icon::Clapperboard, extensions: &["scene"] }
    }

    fn name(&self) -> &str {
        &self.editor.document().info.name
    }

    fn saver(&self) -> Saver {
        let mut stage = Stage { camera: self.own_framing(), ..self.editor.committed() };
        let library = self.library().clone();
        Box::new(move |file, home| {
            remember_bounds(&mut stage, |reference| library.bounds(reference));
            rebase_references(&mut stage, library.stage_file(), home);
            save_stage(&stage, file)
        })
    }

    fn resolve_pending(&mut self, keep: bool) {
        if keep {
            self.editor.keep_pending(self.together.label());
        } else {
            self.editor.cancel_pending();
        }
    }

    fn watched_folders(&self) -> Vec<PathBuf> {
        let placed = self.library().files().filter_map(Path::parent);
        placed.chain([self.catalog.folder()]).map(Path::to_owned).collect()
    }

    fn file_changed(&mut self, file: &Path) {
        self.catalog.file_changed(file);
        self.thumbnails.forget(file);
        self.editor.change_art(|art, stage| {
            let references = art.library.reload(file);
            if references.is_empty() {
                return Vec::new();
            }
            let shows_it = |object: &Object| {
                object.piece.asset().is_some_and(|(reference, _)| references.contains(reference))
            };
            stage.objects.iter().filter(|(_, object)| shows_it(object)).map(|(id, _)| id).collect()
        });
    }

    fn file_chosen(&mut self, _question: &FileQuestion, file: &Path) {
        self.propose_file(file);
    }
}

impl StageWorkspace {
    /// The file that a placement shows, or should.
    pub(super) fn source_of(&self, id: Id) -> Option<PathBuf> {
        let library = self.library();
        Some(library.project().resolve(self.piece(id)?.asset()?.0, library.stage_file()))
    }

    pub(super) fn has_source(&self, id: Id) -> bool {
        self.piece(id).and_then(Piece::asset).is_some() && !self.is_missing(id)
    }

    pub(super) fn edit_source(&mut self, id: Id) {
        let is_scenery = self.piece(id).is_some_and(Piece::is_scenery);
        let request = |file| match is_scenery {
            true => Request::EditArtwork(file),
            false => Request::Open(file),
        };
        self.editor.requests.extend(self.source_of(id).map(request));
    }
}
