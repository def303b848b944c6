//! Making, copying and dissolving parts.

use std::collections::{HashMap, HashSet};

use crate::document::{Id, fresh_id, limits};
use crate::editor::{Editing, Transaction, place_between};
use crate::prop::{Anchor, Branches, Hitbox, Part, PartId, Prop, Shape};
use crate::ui::Tone;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::subject::each_shape;

/// Runs an edit that may change parts, as one undo step. False, with a warning, if parts would be
/// nested too deeply or anything would leave the range of coordinates.
pub fn edit_parts(
    canvas: &mut PropCanvas,
    label: &str,
    change: impl FnOnce(&mut Transaction<Prop>),
) -> bool {
    let (mut renamed, mut is_too_deep) = (HashMap::new(), false);
    let fits = canvas.try_preview(|edit| {
        change(edit);
        renamed = promote_groups(edit);
        let parts = &edit.document().info.parts;
        is_too_deep = parts.iter().any(|part| {
            part.number.is_none() && parts.lineage(Some(&part.id)).nth(limits::NESTING).is_some()
        });
    });
    if fits && !is_too_deep {
        canvas.editor_mut().commit(label);
        if let Some(entered) = canvas.scope().entered().and_then(|it| renamed.get(it)) {
            canvas.enter(Some(entered.clone()));
        }
        return true;
    }
    canvas.editor_mut().cancel();
    let cause = if fits {
        format!("Parts cannot be nested more than {} deep.", limits::NESTING)
    } else {
        "That would be outside the range of coordinates.".to_owned()
    };
    canvas.editor_mut().tell(Tone::Warning, cause);
    false
}

/// Once any part is more than a plain group, all are saved by id, so each gets a random one.
/// Returns the new ids, by the old.
pub fn promote_groups(edit: &mut Transaction<Prop>) -> HashMap<PartId, PartId> {
    let info = &edit.document().info;
    let numbered = info.parts.iter().filter(|part| part.number.is_some());
    if numbered.clone().next().is_none() || info.has_only_plain_groups() {
        return HashMap::new();
    }
    let ids: HashMap<PartId, PartId> = numbered.map(|part| (part.id.clone(), fresh_id())).collect();
    let new = |id: &PartId| ids.get(id).unwrap_or(id).clone();
    let parts = info.parts.iter().map(|it| Part { id: new(&it.id), number: None, ..it.clone() });
    edit.info().parts = parts.collect();
    reassign(edit, |id| Some(new(id)));
    ids
}

/// Gives whatever is directly in a part to the one that `heir` names for it.
fn reassign(edit: &mut Transaction<Prop>, heir: impl Fn(&PartId) -> Option<PartId>) {
    let new = |part: &Option<PartId>| part.as_ref().and_then(&heir);
    let moved = edit.document().shapes.iter().filter(|(_, shape)| new(&shape.part) != shape.part);
    let ids: Vec<Id> = moved.map(|(id, _)| id).collect();
    each_shape(edit, &ids, |shape| shape.part = new(&shape.part));
    let info = edit.info();
    let owners = (info.parts.iter_mut().map(|part| &mut part.parent))
        .chain(info.anchors.iter_mut().map(|anchor| &mut anchor.part))
        .chain(info.colliders.iter_mut().map(|hitbox| &mut hitbox.part));
    for owner in owners {
        *owner = new(owner);
    }
}

fn unused_number(prop: &Prop) -> u32 {
    prop.info.parts.iter().filter_map(|part| part.number).max().map_or(0, |it| it.wrapping_add(1))
}

/// The innermost part that holds all of `branches` without being one of them.
pub fn common_parent(prop: &Prop, branches: &Branches) -> Option<PartId> {
    let parts = &prop.info.parts;
    let shapes = || branches.shapes.iter().filter_map(|id| prop.shapes.get(*id));
    let mut around = parts.lineage(shapes().next()?.part.as_ref());
    let holds_all = |part: &PartId| shapes().all(|it| parts.is_within(it.part.as_ref(), part));
    around.find(|it| !branches.parts.contains(&it.id) && holds_all(&it.id)).map(|it| it.id.clone())
}

/// Makes `branches` the children of `parent`, without changing what is in front of what.
pub fn adopt(edit: &mut Transaction<Prop>, branches: &Branches, parent: Option<&PartId>) {
    each_shape(edit, &branches.shapes, |shape| {
        if !branches.holds(shape.part.as_ref()) {
            shape.part = parent.cloned();
            shape.mask &= parent.is_some();
        }
    });
    for id in &branches.outermost {
        if let Some(part) = edit.info().parts.get_mut(id) {
            part.parent = parent.cloned();
        }
    }
}

/// Puts `branches` in a new group, and on each layer brings them together at the foremost.
pub fn wrap(edit: &mut Transaction<Prop>, branches: &Branches) -> PartId {
    let (prop, id) = (edit.document(), fresh_id());
    let parent = common_parent(prop, branches);
    let mut moves = Vec::new();
    for layer in prop.paint_order().chunk_by(|a, b| a.1.id == b.1.id) {
        let is_taken = |id: &Id| branches.shapes.contains(id);
        let Some(last) = layer.iter().rposition(|(id, ..)| is_taken(id)) else { continue };
        // The group must not land in the middle of a part that it is not in.
        let lineage = prop.info.parts.lineage(layer[last].2.part.as_ref());
        let sibling = lineage.take_while(|part| Some(&part.id) != parent.as_ref()).last();
        let is_in_sibling = |shape: &Shape| {
            sibling.is_some_and(|it| prop.info.parts.is_within(shape.part.as_ref(), &it.id))
        };
        let end = last + 1 + layer[last + 1..].iter().take_while(|it| is_in_sibling(it.2)).count();
        let (moved, behind): (Vec<Id>, Vec<Id>) =
            layer[..end].iter().map(|(id, ..)| *id).partition(is_taken);
        if !layer[behind.len()..end].iter().all(|(id, ..)| is_taken(id)) {
            moves.push((behind, moved, Vec::from_iter(layer[end..].iter().map(|(id, ..)| *id))));
        }
    }
    let part = Part { number: Some(unused_number(prop)), ..Part::new(id.clone(), parent) };
    edit.info().parts.push(part);
    adopt(edit, branches, Some(&id));
    for (behind, moved, ahead) in moves {
        place_between(edit, &behind, &moved, &ahead);
    }
    id
}

pub fn group(canvas: &mut PropCanvas) {
    let branches = canvas.branches();
    canvas.enter(common_parent(canvas.prop(), &branches));
    edit_parts(canvas, "Group", |edit| {
        wrap(edit, &branches);
    });
}

/// Dissolves the outermost parts that are selected. A mask among their shapes is drawn again.
pub fn ungroup(canvas: &mut PropCanvas) {
    let branches = canvas.branches();
    let parts = &canvas.info().parts;
    let heirs: HashMap<PartId, Option<PartId>> = (branches.outermost.iter())
        .filter_map(|id| Some((id.clone(), parts.get(id)?.parent.clone())))
        .collect();
    edit_parts(canvas, "Ungroup", |edit| {
        each_shape(edit, &branches.shapes, |shape| {
            shape.mask &= shape.part.as_ref().is_none_or(|part| !heirs.contains_key(part));
        });
        reassign(edit, |id| heirs.get(id).cloned().unwrap_or_else(|| Some(id.clone())));
        edit.info().parts.retain(|part| !heirs.contains_key(&part.id));
    });
}

/// Adds the shapes and parts of `other` to `parent`, in front of all others, with the anchors and
/// collision shapes of those parts. `adapt` changes each shape on the way.
pub fn graft(
    edit: &mut Transaction<Prop>,
    other: &Prop,
    parent: Option<&PartId>,
    adapt: impl Fn(&mut Shape),
) {
    let from = &other.info;
    let ids: HashMap<&PartId, PartId> = from.parts.iter().map(|it| (&it.id, fresh_id())).collect();
    let new = |part: &Option<PartId>| part.as_ref().and_then(|it| ids.get(it)).or(parent).cloned();
    let first = unused_number(edit.document());
    for (part, place) in from.parts.iter().zip(0..) {
        let (id, parent) = (ids[&part.id].clone(), new(&part.parent));
        let number = part.number.map(|_| first.wrapping_add(place));
        edit.info().parts.push(Part { id, parent, number, ..part.clone() });
    }
    let mut names: HashSet<String> =
        edit.document().info.anchors.iter().map(|anchor| anchor.name.clone()).collect();
    for anchor in from.anchors.iter().filter(|anchor| anchor.part.is_some()) {
        let numbered = (2..).map(|number: usize| format!("{}_{number}", anchor.name));
        let mut spare = std::iter::once(anchor.name.clone()).chain(numbered);
        let name = spare.find(|name| names.insert(name.clone())).unwrap_or_default();
        edit.info().anchors.push(Anchor { name, part: new(&anchor.part), ..anchor.clone() });
    }
    for hitbox in from.colliders.iter().filter(|hitbox| hitbox.part.is_some()) {
        edit.info().colliders.push(Hitbox { part: new(&hitbox.part), ..hitbox.clone() });
    }
    for (.., shape) in other.paint_order() {
        let mut shape = Shape { part: new(&shape.part), ..shape.clone() };
        shape.mask &= shape.part.is_some();
        adapt(&mut shape);
        edit.push(shape);
    }
}
