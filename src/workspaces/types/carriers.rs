//! What a canvas tells the shared rows, arrows and handles about the things that have metadata.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use kurbo::{Point, Rect};
use serde_json::Value;

use super::state::{Owner, Place, Slot, TypeState};
use crate::document::Id;
use crate::editor::{DocumentOf, Editing, Pointer, RecordOf, Transaction};
use crate::types::{Description, FieldDef, Metadata, Role, Types};

/// A thing's metadata with that of what it places. Both are shared, so it is cheap to make.
#[derive(Clone, Default)]
pub struct Holder {
    pub own: Metadata,
    pub base: Metadata,
}

impl Holder {
    pub fn describe<'a>(&'a self, types: &'a Types) -> Description<'a> {
        types.describe(self.own.carrier(), Some(self.base.carrier()))
    }
}

/// A record, as what a reference leads to.
pub struct Target {
    pub file_id: Arc<str>,
    pub name: String,
    /// Where the canvas shows it.
    pub bounds: Option<Rect>,
}

pub trait Carriers: Editing {
    /// Whether references are picked on the canvas. Otherwise their ids are typed.
    const PICKS_REFERENCES: bool = false;
    /// Whether points are places on the canvas. Otherwise they are only typed.
    const PICKS_POINTS: bool = false;
    /// Whether a record without metadata has a name that is worth searching for.
    const NAMES_EVERY_RECORD: bool = false;

    fn type_state(&self) -> &TypeState;

    fn type_state_mut(&mut self) -> &mut TypeState;

    /// The file that the document's references to files start from.
    fn references_start(&self) -> &Path;

    /// `None` for what cannot have metadata.
    fn holder(&self, owner: Owner) -> Option<Holder>;

    fn metadata_mut<'a>(
        edit: &'a mut Transaction<DocumentOf<Self>>,
        owner: Owner,
    ) -> Option<&'a mut Metadata>;

    /// The names of the places in a world that its rules can travel to, by id.
    fn destinations(&self) -> Option<&HashMap<Arc<str>, String>> {
        None
    }

    /// Whether `owner` means nothing without a name or a type, so that those rows start open.
    fn wants_metadata(&self, _owner: &Owner) -> bool {
        false
    }

    /// The prop that a type made for `owner` should place.
    fn prop_of(&self, _owner: Owner) -> Option<Arc<str>> {
        None
    }

    /// What that prop is placed as.
    fn role_of(&self, _owner: Owner) -> Option<Role> {
        None
    }

    /// Visits what the document and its records have of their own.
    fn each_metadata(&self, _visit: &mut dyn FnMut(&Metadata)) {}

    fn target(&self, _id: Id) -> Option<Target> {
        None
    }

    fn record_with_id(&self, _file_id: &str) -> Option<Id> {
        None
    }

    /// What a reference that is picked on the record `id` leads to: that, or something inside it.
    fn target_at(&self, id: Id, _pointer: &Pointer) -> Option<Target> {
        self.target(id)
    }

    /// What a reference leads to.
    fn target_with_id(&self, file_id: &str) -> Option<Target> {
        self.target(self.record_with_id(file_id)?)
    }

    /// What is inside the one selected record and has rows in the inspector, and so arrows and handles.
    fn inspected_inner(&self) -> Option<Owner> {
        None
    }

    /// The things inside records that have values of their own in this document.
    fn changed_inner(&self) -> Vec<Owner> {
        Vec::new()
    }

    /// What a click could mean, likeliest first.
    fn records_under(&self, pointer: &Pointer) -> Vec<Id> {
        self.editor().under(pointer)
    }

    /// Where a point that is put at the pointer goes.
    fn snapped(&self, pointer: &Pointer) -> Point {
        pointer.at
    }

    /// A new record that only marks a place, and its id. `None` if there can be none.
    fn new_marker(&mut self, _at: Point) -> Option<(Arc<str>, RecordOf<Self>)> {
        None
    }

    fn select_again(&mut self, ids: Vec<Id>) {
        self.editor_mut().selection = ids.into_iter().collect();
    }
}

/// Puts `item` at `place` in a field's value.
pub(super) fn put(value: &mut Value, field: &FieldDef, place: Place, item: Value) {
    if place == Place::Whole {
        *value = item;
        return;
    }
    let mut items = field.stored_items(value).to_vec();
    match place {
        Place::Item(at) if at < items.len() => items[at] = item,
        Place::End => items.push(item),
        _ => return,
    }
    *value = items.into();
}

/// Previews `item` in the slot of each owner that has the field.
pub(super) fn preview_in<C: Carriers>(canvas: &mut C, slot: &Slot, item: &Value) {
    preview_with(canvas, slot, item, None);
}

fn preview_with<C: Carriers>(
    canvas: &mut C,
    slot: &Slot,
    item: &Value,
    added: Option<RecordOf<C>>,
) {
    let add = |edit: &mut Transaction<DocumentOf<C>>| added.map(|record| edit.push(record));
    if let Place::Blank(spot) = slot.place {
        return canvas.editor_mut().preview(|edit| {
            add(edit);
            for owner in &slot.owners {
                let Some(metadata) = C::metadata_mut(edit, owner.clone()) else { continue };
                let mut rules = metadata.rules().to_vec();
                spot.fill(&mut rules, item.as_str().unwrap_or_default());
                metadata.set_rules(rules);
            }
        });
    }
    canvas.editor_mut().cancel();
    let types = canvas.type_state().types().clone();
    let changed = |owner: &Owner| {
        let holder = canvas.holder(owner.clone())?;
        let description = holder.describe(&types);
        let field = description.fields().find(|field| **field == slot.field)?;
        let mut value = description.value(field).0.into_owned();
        put(&mut value, field, slot.place, item.clone());
        Some((owner.clone(), value))
    };
    let values = Vec::from_iter(slot.owners.iter().filter_map(changed));
    canvas.editor_mut().preview(|edit| {
        add(edit);
        for (owner, value) in values {
            if let Some(metadata) = C::metadata_mut(edit, owner) {
                metadata.set(&slot.field.id, value);
            }
        }
    });
}

pub(super) fn set_in<C: Carriers>(canvas: &mut C, slot: &Slot, item: &Value) {
    set_with(canvas, slot, item, None);
}

/// `added` joins the document in the same undo step.
pub(super) fn set_with<C: Carriers>(
    canvas: &mut C,
    slot: &Slot,
    item: &Value,
    added: Option<RecordOf<C>>,
) {
    preview_with(canvas, slot, item, added);
    canvas.editor_mut().commit(&format!("Set {}", slot.field.name));
}
