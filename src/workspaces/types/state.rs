//! What a canvas keeps for types: the types themselves, and what the user is in the middle of.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::shared::SharedTypes;
use crate::document::Id;
use crate::editor::{Job, Jobs, Revision};
use crate::file::Error;
use crate::project::{Move, Project};
use crate::types::{FieldDef, Loss, Types};
use crate::workspaces::rules::Spot;

pub struct TypeState {
    pub(super) shared: SharedTypes,
    pub(super) jobs: Jobs,
    pub(super) dialog: DialogState,
    pub(super) picking: Option<Picking>,
    /// What the file that was last asked for is for.
    pub(super) file_wanted: Option<FileUse>,
    /// The rule that is being edited in the inspector.
    pub(super) open_rule: Option<(Owner, usize)>,
}

impl TypeState {
    /// The state of the types in the project of the document at `home`.
    pub fn new(home: &Path, jobs: &Jobs) -> Self {
        let shared = SharedTypes::new(Project::of(home).root());
        let (dialog, picking, file_wanted, open_rule) = Default::default();
        Self { shared, jobs: jobs.clone(), dialog, picking, file_wanted, open_rule }
    }

    pub fn types(&self) -> &Arc<Types> {
        self.shared.get()
    }

    /// Unfolds one of the owner's own rules in the inspector.
    pub fn unfold_rule(&mut self, owner: Owner, at: usize) {
        self.open_rule = Some((owner, at));
    }

    /// Why `types.json` cannot be read.
    pub fn damage(&self) -> Option<&Error> {
        self.shared.damage()
    }

    /// The folder of `types.json`, to be watched.
    pub fn folder(&self) -> &Path {
        self.shared.folder()
    }

    /// Turns to the types of another project, if the document now lives in one.
    pub fn follow_home(&mut self, home: &Path) {
        if Project::of(home).root() != self.folder() {
            *self = Self::new(home, &self.jobs);
        }
    }

    pub fn follow_move(&mut self, moved: &Move) {
        self.shared.follow_move(moved);
    }

    /// Whether the next click on the canvas gives a field its value.
    pub fn is_picking(&self) -> bool {
        self.picking.is_some()
    }

    /// Opens the dialog, at this type if one is given.
    pub fn edit_types(&mut self, type_id: Option<Arc<str>>) {
        self.open_dialog(if self.dialog.page == Page::Rules { Page::Rules } else { Page::Field });
        if type_id.is_some() && type_id != self.dialog.type_id {
            (self.dialog.type_id, self.dialog.field_id, self.dialog.rule) = (type_id, None, None);
        }
    }

    pub(super) fn open_dialog(&mut self, page: Page) {
        (self.dialog.is_open, self.dialog.page) = (true, page);
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Page {
    /// The types, with the chosen one's chosen field.
    #[default]
    Field,
    /// The types, with the chosen one's rules.
    Rules,
    Variables,
}

#[derive(Default)]
pub(super) struct DialogState {
    pub is_open: bool,
    pub page: Page,
    /// The place of the chosen type's rule that is being edited.
    pub rule: Option<usize>,
    /// The chosen type. While that is missing, the first serves; and so for the field.
    pub type_id: Option<Arc<str>>,
    pub field_id: Option<Arc<str>>,
    /// The types as a drag or half-typed text would leave them.
    pub draft: Option<Arc<Types>>,
    pub doubt: Option<Doubt>,
    /// The text field that is to get the caret, for the name of what was just made.
    pub wants_name: Option<&'static str>,
}

/// A change that waits for the user to hear what it would lose.
pub(super) struct Doubt {
    pub label: String,
    pub before: Arc<Types>,
    pub after: Arc<Types>,
    pub search: Search,
}

pub(super) enum Search {
    Wanted,
    Running(Job<Vec<FileLoss>>),
    Done(Vec<FileLoss>),
}

pub(super) struct FileLoss {
    pub file: PathBuf,
    /// `None` if the file cannot be read.
    pub loss: Option<Loss>,
}

/// What has metadata in a document.
#[derive(Clone, Debug, PartialEq)]
pub enum Owner {
    Document,
    Record(Id),
    /// The object with this id in a prefab, as one copy of that has it.
    Inner(Id, Arc<str>),
}

/// A field's whole value or a place in its list; or else a blank of a rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    Whole,
    Item(usize),
    End,
    Blank(Spot),
}

/// Where a value that is chosen outside its row goes.
#[derive(Clone)]
pub(super) struct Slot {
    pub owners: Vec<Owner>,
    pub field: FieldDef,
    pub place: Place,
}

pub(super) struct Picking {
    pub slot: Slot,
    /// The selection and the document as they were, to notice when the user turns to other work.
    pub selection: BTreeSet<Id>,
    pub revision: Revision,
    /// What can be picked by name.
    pub named: Vec<(String, Id)>,
}

pub(super) enum FileUse {
    Value(Box<Slot>),
    /// The prop of the dialog's type.
    Prop,
    /// The default of the dialog's field.
    Default(Place),
    /// A blank in the rules of the dialog's type.
    Blank(Spot),
    /// The icon of the shown variable at this place.
    VariableIcon(usize),
}
