//! What can be done to a row of the tree: selecting, renaming, hiding, locking and moving it.

use super::layers::change_layer;
use super::parts::{adopt, edit_parts};
use crate::editor::{Arrange, Editing};
use crate::prop::{Branches, Item, PartId, Tree};
use crate::ui::Place;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::stacking::{Slot, restack};
use crate::workspaces::prop::subject::remove_branches;

/// What layers, parts and shapes all have.
pub struct Switches<'a> {
    pub name: &'a mut String,
    pub hidden: &'a mut bool,
    pub locked: &'a mut bool,
}

/// `verb` begins the name of the undo step.
pub fn change_item(
    canvas: &mut PropCanvas,
    verb: &str,
    item: &Item,
    change: impl FnOnce(Switches),
) {
    match item {
        Item::Layer(id) => change_layer(canvas, &format!("{verb} Layer"), *id, |it| {
            change(Switches { name: &mut it.name, hidden: &mut it.hidden, locked: &mut it.locked });
        }),
        Item::Part(id) => {
            edit_parts(canvas, &format!("{verb} Part"), |edit| {
                if let Some(it) = edit.info().parts.get_mut(id) {
                    change(Switches {
                        name: &mut it.name,
                        hidden: &mut it.hidden,
                        locked: &mut it.locked,
                    });
                }
            });
        }
        Item::Shape(id) => canvas.editor_mut().edit(&format!("{verb} Shape"), |edit| {
            if let Some(it) = edit.record(*id) {
                change(Switches {
                    name: &mut it.name,
                    hidden: &mut it.hidden,
                    locked: &mut it.locked,
                });
            }
        }),
    }
    canvas.drop_unpickable();
}

/// Deletes an item of the tree, such as a part that has no shapes by which to select it.
pub fn delete_item(canvas: &mut PropCanvas, item: &Item) {
    let branch = canvas.prop().branch(item);
    canvas.editor_mut().edit("Delete Part", |edit| remove_branches(edit, &branch));
}

/// The part that a node is, if it is one.
pub fn part_at(tree: &Tree, at: Option<usize>) -> Option<&PartId> {
    match &tree.nodes()[at?].item {
        Item::Part(id) => Some(id),
        _ => None,
    }
}

/// Moves the node `from` beside or into the node `onto`. The rest of the selection goes with it.
pub fn move_node(canvas: &mut PropCanvas, tree: &Tree, from: usize, onto: usize, place: Place) {
    let item = &tree.nodes()[from].item;
    if let Item::Layer(layer) = item {
        let is_before = place == Place::Before && tree.nodes()[onto].parent.is_none();
        let places = [*layer, tree.layer_of(onto)].map(|id| canvas.info().place_of(id));
        let [Some(from), Some(onto)] = places else { return };
        // Dropped on a layer's own row, it takes that layer's place.
        let is_in_front = is_before || (place == Place::Inside && from < onto);
        let gap = onto + usize::from(is_in_front);
        return canvas.edit_info("Reorder Layers", |info| {
            let layer = info.layers.remove(from);
            info.layers.insert(gap - usize::from(from < gap), layer);
        });
    }
    let selected = canvas.branches();
    let is_outermost = |at: usize| {
        selected.contains(&tree.nodes()[at].item)
            && !selected.holds(part_at(tree, tree.nodes()[at].parent))
    };
    let moved =
        if is_outermost(from) { Branches::clone(&selected) } else { canvas.prop().branch(item) };
    let (holder, slot) = target(tree, onto, place);
    let parent = part_at(tree, Some(holder)).cloned();
    if moved.holds(parent.as_ref()) {
        return;
    }
    let is_done = edit_parts(canvas, "Reorder", |edit| {
        adopt(edit, &moved, parent.as_ref());
        restack(edit, &moved.shapes, tree.layer_of(holder), slot);
    });
    if is_done {
        canvas.editor_mut().selection = moved.shapes;
        canvas.enter(parent);
        canvas.drop_unpickable();
    }
}

/// The layer or part that a place is in, and where among the shapes it is.
fn target(tree: &Tree, onto: usize, place: Place) -> (usize, Slot) {
    let (holder, gap) = match (tree.nodes()[onto].parent, place) {
        (Some(parent), Place::Before) => (parent, onto),
        (Some(parent), Place::After) => (parent, tree.span(onto).end),
        // Nothing lies between layers, so this is the back of the layer above.
        (None, Place::Before) if onto > 0 => (tree.lineage(onto - 1).last().unwrap_or(0), onto),
        (None, Place::After) => (onto, tree.span(onto).end),
        _ => (onto, onto + 1),
    };
    let layer = tree.lineage(holder).last().unwrap_or(holder);
    let ahead = tree.nodes()[layer..gap].iter().rev().find_map(|node| match node.item {
        Item::Shape(id) => Some(Slot::Behind(id)),
        _ => None,
    });
    (holder, ahead.unwrap_or(Slot::Front))
}
