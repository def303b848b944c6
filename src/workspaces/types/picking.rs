//! Choosing a value outside its row: a reference or a point on the canvas, or a file.

use std::collections::HashMap;

use kurbo::Point;

use super::carriers::{Carriers, Target, set_in, set_with};
use super::state::{FileUse, Owner, Picking, Place, Slot};
use crate::document::{Document, Id, limits};
use crate::editor::{FileQuestion, Pointer, Request, Wanted};
use crate::project::CONTENT;
use crate::types::{FieldKind, Item};
use crate::ui::{Layout, Tone, Ui};

pub(super) const FILE_TITLE: &str = "Choose a File";
/// More names than these are no help, and the canvas and the list of objects still reach them all.
const MOST_NAMED: usize = 5000;

pub(super) fn choose<C: Carriers>(canvas: &mut C, slot: Slot) {
    match slot.field.kind {
        FieldKind::File => ask_for_file(canvas, FileUse::Value(slot.into()), Vec::new()),
        FieldKind::Point if !C::PICKS_POINTS => {
            set_in(canvas, &slot, &Item::Point(Point::ZERO).stored());
        }
        kind => {
            let named =
                if kind == FieldKind::Reference { named_records(canvas) } else { Vec::new() };
            let (selection, revision) =
                (canvas.editor().selection.clone(), canvas.editor().revision());
            canvas.type_state_mut().picking = Some(Picking { slot, selection, revision, named });
        }
    }
}

/// Any file will do if there are no `extensions`.
pub(super) fn ask_for_file<C: Carriers>(
    canvas: &mut C,
    purpose: FileUse,
    extensions: Vec<&'static str>,
) {
    let root = canvas.type_state().folder();
    let folder =
        Some(root.join(CONTENT)).filter(|it| it.is_dir()).unwrap_or_else(|| root.to_owned());
    canvas.type_state_mut().file_wanted = Some(purpose);
    let question =
        FileQuestion { title: FILE_TITLE, wanted: Wanted::ExistingFile, folder, extensions };
    canvas.editor_mut().requests.push(Request::ChooseFile(question));
}

/// What has a name or a type, sorted. Those that share a name are numbered.
fn named_records<C: Carriers>(canvas: &C) -> Vec<(String, Id)> {
    let named = |id: Id| {
        let holder = canvas.holder(Owner::Record(id))?;
        let is_notable = C::NAMES_EVERY_RECORD || !holder.own.is_empty() || !holder.base.is_empty();
        is_notable.then(|| Some((canvas.target(id)?.name, id)))?
    };
    let ids = canvas.editor().document().records().iter().map(|(id, _)| id);
    let mut all = Vec::from_iter(ids.filter_map(named).take(MOST_NAMED));
    all.sort();
    let mut counts = HashMap::new();
    all.into_iter().map(|(name, id)| (numbered(name, &mut counts), id)).collect()
}

/// `name`, with a number if `counts` has seen it before.
pub(super) fn numbered(name: String, counts: &mut HashMap<String, usize>) -> String {
    match *counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1) {
        1 => name,
        count => format!("{name} ({count})"),
    }
}

/// False if nothing was being picked.
pub fn cancel_picking<C: Carriers>(canvas: &mut C) -> bool {
    canvas.type_state_mut().picking.take().is_some()
}

pub fn picking_hint<C: Carriers>(canvas: &C) -> Option<&'static str> {
    let slot = &canvas.type_state().picking.as_ref()?.slot;
    Some(match slot.field.kind {
        FieldKind::Point => "Click where the point goes. Hold Q not to snap. Esc cancels.",
        _ if makes_markers::<C>(slot) => {
            "Click what it refers to, or an empty place to put a marker there. Esc cancels."
        }
        _ => "Click what it refers to, on the canvas or in the list. Esc cancels.",
    })
}

/// What a click at the pointer would refer to. A thing refers to itself only if nothing else is there.
pub(super) fn target_to_pick<C: Carriers>(canvas: &C, pointer: &Pointer) -> Option<Target> {
    let under = canvas.records_under(pointer);
    let is_own =
        |id: &Id| canvas.editor().selection.contains(id) && canvas.inspected_inner().is_none();
    canvas.target_at(*under.iter().find(|id| !is_own(id)).or(under.first())?, pointer)
}

/// Answers a press on the canvas. False if nothing is being picked.
pub fn press_to_pick<C: Carriers>(canvas: &mut C, pointer: &Pointer) -> bool {
    let Some(picking) = &canvas.type_state().picking else { return false };
    if picking.slot.field.kind == FieldKind::Point {
        let point = limits::clamp_point(canvas.snapped(pointer));
        answer(canvas, Item::Point(point));
    } else if let Some(target) = target_to_pick(canvas, pointer) {
        answer(canvas, Item::Reference(&target.file_id));
    } else if !answer_with_new_marker(canvas, pointer) {
        canvas.editor_mut().tell(Tone::Plain, "There is nothing there to refer to.");
    }
    true
}

/// Not for a list, where a click beside everything more likely means that it is complete.
fn makes_markers<C: Carriers>(slot: &Slot) -> bool {
    C::PICKS_POINTS && slot.place != Place::End
}

fn answer_with_new_marker<C: Carriers>(canvas: &mut C, pointer: &Pointer) -> bool {
    let picking = canvas.type_state().picking.as_ref();
    let Some(slot) = picking.map(|it| it.slot.clone()).filter(makes_markers::<C>) else {
        return false;
    };
    let at = limits::clamp_point(canvas.snapped(pointer));
    if let Some((id, marker)) = canvas.new_marker(at) {
        cancel_picking(canvas);
        set_with(canvas, &slot, &Item::Reference(&id).stored(), Some(marker));
    }
    true
}

fn answer_with_record<C: Carriers>(canvas: &mut C, id: Id) {
    if let Some(target) = canvas.target(id) {
        answer(canvas, Item::Reference(&target.file_id));
    }
}

/// A list takes one item after another, until the user is done.
fn answer<C: Carriers>(canvas: &mut C, item: Item) {
    let Some(picking) = canvas.type_state_mut().picking.take() else { return };
    set_in(canvas, &picking.slot, &item.stored());
    if picking.slot.place == Place::End {
        let revision = canvas.editor().revision();
        canvas.type_state_mut().picking = Some(Picking { revision, ..picking });
    }
}

/// A record that is selected in a list, while a reference is being picked, is the answer. Any other
/// change of the selection or the document ends the picking.
pub(super) fn follow_selection<C: Carriers>(canvas: &mut C) {
    let (Some(picking), editor) = (&canvas.type_state().picking, canvas.editor()) else { return };
    let only = editor.only_selected();
    let wants_record = picking.slot.field.kind == FieldKind::Reference;
    match only {
        _ if picking.revision != editor.revision() => canvas.type_state_mut().picking = None,
        _ if picking.selection == editor.selection => {}
        Some(id) if wants_record => {
            let selection = Vec::from_iter(picking.selection.iter().copied());
            answer_with_record(canvas, id);
            canvas.select_again(selection);
        }
        _ => canvas.type_state_mut().picking = None,
    }
}

/// The bar at the bottom of the canvas, with a way to answer that needs no pointer.
pub(super) fn show_bar<C: Carriers>(ui: &mut Ui, canvas: &mut C) {
    let Some(Picking { slot, named, .. }) = &canvas.type_state().picking else { return };
    let is_point = slot.field.kind == FieldKind::Point;
    let prompt = match (is_point, &slot.field.name) {
        (true, name) => format!("Click where \"{name}\" goes"),
        (false, name) if makes_markers::<C>(slot) => {
            format!("Click a thing or a place for \"{name}\"")
        }
        (false, name) => format!("Click what \"{name}\" refers to"),
    };
    let (mut found, mut takes_middle) = (None, false);
    let ends = ui.capture_bar(&prompt, |ui| {
        if is_point {
            takes_middle = ui.button("Middle of the view").clicked();
        } else if !named.is_empty() {
            let names = |_: &mut Ui| named.iter().map(|(name, _)| name.clone()).collect();
            let name = ui.group(Layout::row().width(130.0), |ui| {
                ui.search_choice("Find by name", Some("Find by name"), names)
            });
            found = named.iter().find(|it| Some(&it.0) == name.as_ref()).map(|it| it.1);
        }
        match slot.place {
            Place::End => ui.button("Done").primary().clicked(),
            _ => ui.button("Cancel").clicked(),
        }
    });
    if let Some(id) = found {
        answer_with_record(canvas, id);
    } else if takes_middle {
        let middle = canvas.editor().camera.center().round();
        answer(canvas, Item::Point(middle));
    } else if ends {
        cancel_picking(canvas);
    }
}
