//! Changing what is in front of what, so that the shapes of a part stay together.

use std::collections::{BTreeSet, HashMap};

use crate::document::Id;
use crate::editor::{Editor, Towards, Transaction, place_between};
use crate::geometry::union_of;
use crate::graph::PropArt;
use crate::prop::{Branches, LayerId, PartId, Prop, Tree};

/// A place among the shapes of a layer.
#[derive(Clone, Copy)]
pub enum Slot {
    Front,
    InFrontOf(Id),
    Behind(Id),
}

/// Puts `moved` on `layer` at `slot`, in the order that they have. The slot may be by one of them.
pub fn restack(edit: &mut Transaction<Prop>, moved: &BTreeSet<Id>, layer: LayerId, slot: Slot) {
    let all = edit.document().paint_order();
    let stack = Vec::from_iter(all.iter().filter(|it| it.1.id == layer).map(|it| it.0));
    let ordered = Vec::from_iter(all.iter().map(|it| it.0).filter(|id| moved.contains(id)));
    let place_of = |id: Id| stack.iter().position(|it| *it == id);
    let gap = match slot {
        Slot::Front => None,
        Slot::InFrontOf(id) => place_of(id).map(|place| place + 1),
        Slot::Behind(id) => place_of(id),
    };
    let (behind, ahead) = stack.split_at(gap.unwrap_or(stack.len()));
    let [behind, ahead] = [behind, ahead]
        .map(|ids| Vec::from_iter(ids.iter().copied().filter(|id| !moved.contains(id))));
    if [&behind[..], &ordered, &ahead].concat() == stack {
        return;
    }
    for id in &ordered {
        if let Some(shape) = edit.record(*id) {
            shape.layer = layer;
        }
    }
    place_between(edit, &behind, &ordered, &ahead);
}

/// Moves each selected part or shape among the others of its parent.
pub fn reorder_branches(
    editor: &mut Editor<PropArt>,
    branches: &Branches,
    label: &str,
    towards: Towards,
) {
    let tree = Tree::of(editor.document());
    let is_selected = |at: &usize| branches.contains(&tree.nodes()[*at].item);
    let bounds_of = |at: &usize| {
        union_of(tree.shapes(*at).filter_map(|id| Some(editor.graph().node(id)?.bounds)))
    };
    let selected = (0..tree.nodes().len()).filter(is_selected);
    let parents: BTreeSet<usize> = selected.filter_map(|at| tree.nodes()[at].parent).collect();
    let mut moves = Vec::new();
    for parent in parents.into_iter().filter(|at| !is_selected(at)) {
        let mut all = Vec::from_iter(
            tree.children(Some(parent)).filter(|at| tree.shapes(*at).next().is_some()),
        );
        all.reverse();
        let Some(place) = towards.place_among(&all, is_selected, bounds_of) else { continue };
        let (moved, rest): (Vec<usize>, Vec<usize>) = all.into_iter().partition(is_selected);
        let slot = match place.checked_sub(1) {
            Some(behind) => tree.shapes(rest[behind]).next().map(Slot::InFrontOf),
            None => tree.shapes(parent).next_back().map(Slot::Behind),
        };
        let moved: BTreeSet<Id> = moved.into_iter().flat_map(|at| tree.shapes(at)).collect();
        moves.extend(slot.map(|slot| (moved, tree.layer_of(parent), slot)));
    }
    // Outer moves come first, since their slots may be by shapes that inner moves take away.
    editor.edit(label, |edit| {
        for (moved, layer, slot) in moves {
            restack(edit, &moved, layer, slot);
        }
    });
}

/// Shapes that are added in front of all others, but to a part that was there before, go back to
/// the front of that part. `first` and `front` are the next id and order key from before.
pub fn join_parts(edit: &mut Transaction<Prop>, first: Id, front: f64) {
    let prop = edit.document();
    if prop.shapes.next_id() == first || prop.info.parts.is_empty() {
        return;
    }
    let is_added = |id: Id, order: f64| id >= first && order >= front;
    let members = || prop.shapes.entries().filter(|(_, it)| it.value.part.is_some());
    let added = Vec::from_iter(members().filter(|(id, it)| is_added(*id, it.order)));
    if added.is_empty() {
        return;
    }
    let mut fronts: HashMap<(&PartId, LayerId), f64> = HashMap::new();
    for (_, entry) in members().filter(|(id, it)| !is_added(*id, it.order)) {
        for part in prop.info.parts.lineage(entry.value.part.as_ref()) {
            let order = fronts.entry((&part.id, entry.value.layer)).or_insert(entry.order);
            *order = order.max(entry.order);
        }
    }
    let orders = added.into_iter().filter_map(|(id, entry)| {
        let mut around = prop.info.parts.lineage(entry.value.part.as_ref());
        Some((id, *around.find_map(|part| fronts.get(&(&part.id, entry.value.layer)))?))
    });
    // Of two shapes with the same key, the newer is in front.
    for (id, order) in Vec::from_iter(orders) {
        edit.set_order(id, order);
    }
}
