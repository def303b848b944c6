//! Making, copying and dissolving parts.

use std::collections::{HashMap, HashSet};

use crate::document::{Id, fresh_id, limits};
use crate::editor::{Editing, Transaction};
use crate::prop::{Anchor, Branches, Hitbox, Item, Part, PartId, Parts, Prop, Shape, Tree};
use crate::ui::Tone;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::stacking::{Slot, restack};
use crate::workspaces::prop::subject::each_shape;
use crate::workspaces::words::first_free;

/// Runs an edit that may change parts, as one undo step. False, with a warning, if parts would be
/// nested too deeply or anything would leave the range of coordinates.
pub fn edit_parts(
    canvas: &mut PropCanvas,
    label: &str,
    change: impl FnOnce(&mut Transaction<Prop>),
) -> bool {
    let fits = canvas.try_preview(change);
    let is_too_deep =
        !canvas.prop().has_only_plain_groups() && is_nested_too_deeply(&canvas.info().parts);
    if fits && !is_too_deep {
        canvas.editor_mut().commit(label);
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

/// Plain groups may be, but not parts.
pub fn is_nested_too_deeply(parts: &Parts) -> bool {
    parts.iter().any(|part| parts.lineage(Some(&part.id)).nth(limits::NESTING).is_some())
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

/// Puts `branches` in a new group, and brings them together at the foremost of them.
pub fn wrap(edit: &mut Transaction<Prop>, branches: &Branches) -> PartId {
    let (prop, id) = (edit.document(), fresh_id());
    let (parent, tree) = (common_parent(prop, branches), Tree::of(prop));
    // The group must not land in the middle of a part that it is not in.
    let is_child = |at: &usize| {
        tree.nodes()[*at].parent.is_some_and(|it| match &tree.nodes()[it].item {
            Item::Part(id) => Some(id) == parent.as_ref(),
            _ => true,
        })
    };
    let is_taken = |item: &Item| matches!(item, Item::Shape(_)) && branches.contains(item);
    let foremost = tree.nodes().iter().position(|node| is_taken(&node.item));
    let sibling = foremost.and_then(|at| tree.lineage(at).find(is_child));
    let part = Part { number: Some(unused_number(prop)), ..Part::new(id.clone(), parent.clone()) };
    edit.info().parts.push(part);
    adopt(edit, branches, Some(&id));
    if let Some(at) = sibling
        && let Some(front) = tree.shapes(at).next()
    {
        restack(edit, &branches.shapes, tree.layer_of(at), Slot::InFrontOf(front));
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
    if canvas.info().animated_parts().any(|part| heirs.contains_key(part)) {
        let word = "The keys of that part went with it. Undo brings them back.";
        canvas.editor_mut().tell(Tone::Warning, word);
    }
    edit_parts(canvas, "Ungroup", |edit| {
        each_shape(edit, &branches.shapes, |shape| {
            shape.mask &= shape.part.as_ref().is_none_or(|part| !heirs.contains_key(part));
        });
        reassign(edit, |id| heirs.get(id).cloned().unwrap_or_else(|| Some(id.clone())));
        edit.info().remove_parts(|id| heirs.contains_key(id));
    });
}

/// Adds the shapes and parts of `other` to `parent`, in front of all others, with the anchors,
/// collision shapes and tracks of those parts. `adapt` changes each shape on the way.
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
        let name = first_free(&anchor.name, |name| names.contains(name));
        names.insert(name.clone());
        edit.info().anchors.push(Anchor { name, part: new(&anchor.part), ..anchor.clone() });
    }
    for hitbox in from.colliders.iter().filter(|hitbox| hitbox.part.is_some()) {
        edit.info().colliders.push(Hitbox { part: new(&hitbox.part), ..hitbox.clone() });
    }
    for copy in from.animations.iter().filter_map(|it| it.excerpt(|id| ids.get(id).cloned())) {
        let animations = &mut edit.info().animations;
        match animations.iter_mut().find(|own| own.name == copy.name) {
            Some(own) => own.tracks.extend(copy.tracks),
            None => animations.push(copy),
        }
    }
    for (.., shape) in other.paint_order() {
        let mut shape = Shape { part: new(&shape.part), ..shape.clone() };
        shape.mask &= shape.part.is_some();
        adapt(&mut shape);
        edit.push(shape);
    }
}
