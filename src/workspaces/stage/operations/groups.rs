//! Making, entering, naming and dissolving stored groups.

use std::collections::HashMap;
use std::sync::Arc;

use crate::document::{FileIds, Id, limits};
use crate::editor::{Action, Editing};
use crate::stage::{Group, Object};
use crate::workspaces::stage::art::lookup::{entered_groups, reachable_members};
use crate::workspaces::stage::canvas::StageCanvas;

fn edit_groups(
    canvas: &mut StageCanvas,
    label: &str,
    ids: Vec<Id>,
    change: impl Fn(&mut Vec<Group>),
) {
    canvas.editor_mut().edit(label, |edit| {
        for id in ids {
            let Some(object) = edit.record(id) else { continue };
            let mut groups = Vec::from_iter(object.groups());
            change(&mut groups);
            object.set_groups(&groups);
        }
    });
    canvas.forget_summary();
}

/// The new group is inside those that hold the whole selection. A piece leaves any other group that
/// is only partly selected.
pub fn group(canvas: &mut StageCanvas) {
    let (editor, groups) = (canvas.editor(), canvas.editor().art().groups());
    if editor.selection.iter().any(|id| groups.of(*id).len() >= limits::NESTING) {
        return canvas.refuse(format!("Groups are nested at most {} deep.", limits::NESTING));
    }
    let mut way = entered_groups(editor);
    way.push(Group { id: FileIds::random().fresh("group"), name: String::new() });
    let inner = whole_groups(canvas);
    let ids = editor.selected();
    edit_groups(canvas, Action::Group.label(), ids, |groups| {
        groups.retain(|group| inner.contains_key(&group.id));
        groups.splice(0..0, way.iter().cloned());
    });
}

/// Dissolves the outermost groups that are selected whole. A piece in no such group leaves its own.
pub fn ungroup(canvas: &mut StageCanvas) {
    let (whole, index) = (whole_groups(canvas), canvas.editor().art().groups());
    let mut ids = canvas.editor().selection.clone();
    ids.extend(whole.values().flat_map(|group| index.members(group)));
    edit_groups(canvas, Action::Ungroup.label(), Vec::from_iter(ids), |groups| {
        match groups.iter().position(|group| whole.contains_key(&group.id)) {
            Some(place) => drop(groups.remove(place)),
            None => drop(groups.pop()),
        }
    });
}

/// The groups that are selected whole, by id.
fn whole_groups(canvas: &StageCanvas) -> HashMap<Arc<str>, Group> {
    let (editor, index) = (canvas.editor(), canvas.editor().art().groups());
    let touched = editor.selection.iter().flat_map(|id| index.of(*id));
    let mut groups = HashMap::from_iter(touched.map(|group| (group.id.clone(), group.clone())));
    groups.retain(|_, group| {
        reachable_members(editor, group).all(|id| editor.selection.contains(&id))
    });
    groups
}

pub fn rename_group(canvas: &mut StageCanvas, group: &Group, name: &str) {
    let ids = Vec::from_iter(canvas.editor().art().groups().members(group).iter().copied());
    edit_groups(canvas, "Rename Group", ids, |groups| {
        for own in groups.iter_mut().filter(|it| it.id == group.id) {
            own.name = name.trim().to_owned();
        }
    });
}

/// Narrows the selection by one level, to the part of the selected group that holds `id`.
pub fn enter_group(canvas: &mut StageCanvas, id: Id) {
    let editor = canvas.editor();
    let parts = editor.art().groups().of(id).iter();
    let mut parts = parts.map(|group| Vec::from_iter(reachable_members(editor, group)));
    let part = parts.find(|ids| ids.len() < editor.selection.len()).unwrap_or(vec![id]);
    canvas.editor_mut().selection = part.into_iter().collect();
    canvas.forget_summary();
}

/// Gives copies groups of their own, though they stay in those that are `kept`. A group that would
/// have one member is dropped.
pub fn regroup_copies(copies: &mut [Object], kept: &[Group]) {
    let (mut fresh, mut ids) = (HashMap::new(), FileIds::random());
    for group in copies.iter().flat_map(Object::groups) {
        fresh.entry(group.id).or_insert_with(|| (ids.fresh("group"), 0)).1 += 1;
    }
    for copy in copies {
        let regrouped = copy.groups().filter_map(|group| match &fresh[&group.id] {
            _ if kept.contains(&group) => Some(group),
            (id, 2..) => Some(Group { id: id.clone(), ..group }),
            _ => None,
        });
        copy.set_groups(&Vec::from_iter(regrouped));
    }
}
