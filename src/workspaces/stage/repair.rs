//! Giving a placement other artwork. Nothing changes until the user has seen it and agreed.

use std::path::Path;
use std::sync::Arc;

use super::StageWorkspace;
use super::art::asset_name;
use super::brush::Ghost;
use super::library::{Browser, Shelf};
use crate::document::Id;
use crate::editor::{FileQuestion, Request, Wanted};
use crate::file::Format;
use crate::stage::{LastSeen, Piece};
use crate::ui::{Icon, Tone, Ui};

pub(super) enum Repair {
    Choosing(Browser),
    Confirming(Box<Candidate>),
}

pub(super) struct Candidate {
    target: Id,
    reference: Arc<str>,
    ghost: Ghost,
    /// The target, and every other placement of its file that could take this artwork.
    matches: Vec<Id>,
    is_asking_for_all: bool,
}

impl Repair {
    pub fn ghost(&self) -> Option<&Ghost> {
        match self {
            Self::Choosing(_) => None,
            Self::Confirming(candidate) => Some(&candidate.ghost),
        }
    }
}

impl StageWorkspace {
    /// The one selected piece, if it shows a file.
    pub(super) fn repairable(&self) -> Option<Id> {
        self.only_selected().filter(|id| self.piece(*id).and_then(Piece::asset).is_some())
    }

    pub(super) fn find_artwork(&mut self) {
        let source = self.repairable().and_then(|id| self.source_of(id));
        let folder = source.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir());
        self.editor.requests.push(Request::ChooseFile(FileQuestion {
            title: "Find Artwork",
            wanted: Wanted::ExistingFile,
            folder: folder.unwrap_or(self.catalog.folder()).to_owned(),
            extensions: vec![Format::Prop.extension(), Format::Lfa.extension()],
        }));
    }

    pub(super) fn choose_another(&mut self) {
        let is_scenery =
            self.repairable().and_then(|id| self.piece(id)).is_some_and(Piece::is_scenery);
        let shelf = if is_scenery { Shelf::Scenery } else { Shelf::Props };
        self.repair = Some(Repair::Choosing(Browser::of(shelf)));
    }

    pub(super) fn propose_file(&mut self, file: &Path) {
        match self.load_artwork(file) {
            Ok(reference) => self.propose(reference),
            Err(cause) => self.editor.tell(Tone::Warning, format!("That cannot be used. {cause}")),
        }
    }

    fn propose(&mut self, reference: Arc<str>) {
        self.repair = None;
        let Some(target) = self.repairable() else { return };
        let collides = self.with_library(|library| {
            Some(!library.load(&reference)?.prop.play_colliders().is_empty())
        });
        let Some((collides, mut piece)) = collides.zip(self.piece(target).cloned()) else { return };
        if !collides && !piece.is_scenery() {
            let reason = "That has nothing to collide with, so it can only be scenery.";
            return self.editor.tell(Tone::Warning, reason);
        }
        let old = piece.asset().map(|(old, _)| old.clone());
        let matches = (self.editor.document().objects.iter())
            .filter(|(_, it)| it.piece.asset().map(|(other, _)| other) == old.as_ref())
            .filter(|(_, it)| collides || it.piece.is_scenery())
            .map(|(id, _)| id)
            .collect();
        self.relink(&reference)(&mut piece);
        self.bring_into_view(target);
        self.repair = Ghost::of(self, &piece).map(|ghost| {
            Repair::Confirming(Box::new(Candidate {
                target,
                reference,
                ghost,
                matches,
                is_asking_for_all: false,
            }))
        });
    }

    /// Changes the file, name and known bounds of a piece, and nothing else.
    fn relink(&self, reference: &Arc<str>) -> impl Fn(&mut Piece) + use<> {
        let name: Arc<str> = asset_name(reference, "", self.library()).into();
        let (bounds, reference) = (self.library().bounds(reference), reference.clone());
        move |piece| {
            piece.set_reference(reference.clone());
            piece.set_last_seen(LastSeen { name: name.clone(), bounds });
        }
    }

    /// Shows the step that a repair is at. False if none is under way.
    pub(super) fn repair_view(&mut self, ui: &mut Ui) -> bool {
        match self.repair.take() {
            None => return false,
            Some(Repair::Choosing(browser)) => self.chooser(ui, browser),
            // It lapses if its piece is deleted, or another is selected.
            Some(Repair::Confirming(candidate)) if self.repairable() != Some(candidate.target) => {}
            Some(Repair::Confirming(candidate)) => self.confirmation(ui, candidate),
        }
        true
    }

    fn chooser(&mut self, ui: &mut Ui, mut browser: Browser) {
        let mut picked = None;
        let dialog = ui.dialog("Choose Another Artwork", ()).width(640.0).height(600.0);
        let dismissed = dialog.button("Cancel", ()).show(|ui| {
            picked = browser.show(ui, &self.catalog, &mut self.thumbnails, None, false);
        });
        match (picked, dismissed) {
            (Some(reference), _) => self.propose(reference),
            (None, None) => self.repair = Some(Repair::Choosing(browser)),
            (None, Some(())) => {}
        }
    }

    fn confirmation(&mut self, ui: &mut Ui, mut candidate: Box<Candidate>) {
        let count = candidate.matches.len();
        let (here, cancelled) = ui.capture_bar("Use this artwork here?", |ui| {
            let here = ui.button("Use it here").icon(Icon::Check).primary().clicked();
            candidate.is_asking_for_all |=
                count > 1 && ui.button(&format!("Use for all {count}…")).clicked();
            (here, ui.button("Cancel").clicked())
        });
        let mut ids = here.then(|| vec![candidate.target]);
        if candidate.is_asking_for_all {
            let (title, agree) =
                (format!("Use it in all {count} places?"), format!("Replace {count}"));
            let answer =
                ui.dialog(&title, false).button("Cancel", false).primary(&agree, true).show(|ui| {
                    ui.paragraph(
                        "Each keeps its own place, size and depth. Undo puts them all back.",
                    );
                });
            candidate.is_asking_for_all = answer.is_none();
            ids = ids.or((answer == Some(true)).then(|| candidate.matches.clone()));
        }
        match ids {
            Some(ids) => self.replace_artwork(ids, &candidate.reference),
            None if cancelled => {}
            None => self.repair = Some(Repair::Confirming(candidate)),
        }
    }

    fn replace_artwork(&mut self, ids: Vec<Id>, reference: &Arc<str>) {
        let relink = self.relink(reference);
        self.editor.edit("Replace Artwork", |edit| {
            for id in ids {
                edit.record(id).into_iter().for_each(|object| relink(&mut object.piece));
            }
        });
    }
}
