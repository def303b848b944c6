//! Changing the order of records within their band or layer.

use kurbo::Rect;

use std::collections::BTreeMap;

use super::{Editor, Transaction};
use crate::document::{Document, Id};
use crate::geometry::{touches, union_of};
use crate::graph::NodeBuilder;

#[derive(Clone, Copy)]
pub enum Towards {
    Front,
    Forward,
    Backward,
    Back,
}

impl Towards {
    /// How many of the unselected among `all`, which are back to front, end up behind the selected.
    /// `None` if nothing would change.
    pub fn place_among<T>(
        self,
        all: &[T],
        is_selected: impl Fn(&T) -> bool,
        bounds_of: impl Fn(&T) -> Option<Rect>,
    ) -> Option<usize> {
        let (moved, rest): (Vec<&T>, Vec<&T>) = all.iter().partition(|it| is_selected(it));
        let bounds = union_of(moved.into_iter().filter_map(&bounds_of))?;
        let overlaps = |it: &&T| bounds_of(it).is_some_and(|other| touches(other, bounds));
        // How many of the rest are behind the hindmost and the foremost that are selected.
        let first = all.iter().take_while(|it| !is_selected(it)).count();
        let last = rest.len() - all.iter().rev().take_while(|it| !is_selected(it)).count();
        let place = match self {
            Self::Front => rest.len(),
            Self::Forward => {
                (last + 1 + rest[last..].iter().position(overlaps).unwrap_or(0)).min(rest.len())
            }
            Self::Backward => {
                rest[..first].iter().rposition(overlaps).unwrap_or(first.saturating_sub(1))
            }
            Self::Back => 0,
        };
        ((first, last) != (place, place)).then_some(place)
    }
}

/// In a document larger than this, only what overlaps the selection is looked at.
const MOST_WALKED: usize = 4096;

/// The records to move, those that stay, and how many of those go behind. Both are back to front.
type Placing = (Vec<Id>, Vec<Id>, usize);

/// One step goes past the next record that overlaps, since passing any other would show nothing.
pub fn reorder<A: NodeBuilder>(editor: &mut Editor<A>, label: &str, towards: Towards) {
    let records = editor.document().records();
    let fits = |(moved, rest, place): &Placing| {
        let order_at = |place: usize| Some(records.entry(*rest.get(place)?)?.order);
        let gap = place.checked_sub(1).and_then(order_at).zip(order_at(*place));
        gap.is_none_or(|(low, high)| step_between(low, high, moved.len()).is_some())
    };
    let placings = (records.len() > MOST_WALKED)
        .then(|| placings(editor, overlapping(editor), towards))
        .filter(|placings| placings.iter().all(fits))
        .unwrap_or_else(|| placings(editor, records.in_order().map(|(id, _)| id), towards));
    editor.edit(label, |edit| {
        for (moved, rest, place) in placings {
            place_between(edit, &rest[..place], &moved, &rest[place..]);
        }
    });
}

/// The selection and what it overlaps, back to front.
fn overlapping<A: NodeBuilder>(editor: &Editor<A>) -> Vec<Id> {
    let graph = editor.graph();
    let bounds = union_of(editor.selection.iter().filter_map(|id| Some(graph.node(*id)?.bounds)));
    let mut ids: Vec<Id> =
        bounds.iter().flat_map(|it| graph.touching(*it)).map(|(id, _)| id).collect();
    ids.sort_by(|a, b| editor.document().records().compare(*a, *b));
    ids
}

/// One move for each band or layer in which the selection would move among `peers`.
fn placings<A: NodeBuilder>(
    editor: &Editor<A>,
    peers: impl IntoIterator<Item = Id>,
    towards: Towards,
) -> Vec<Placing> {
    let mut ranks: BTreeMap<u32, Vec<Id>> = BTreeMap::new();
    for id in peers {
        if let Some(node) = editor.graph().node(id) {
            ranks.entry(node.rank).or_default().push(id);
        }
    }
    let bounds_of = |id: &Id| editor.graph().node(*id).map(|node| node.bounds);
    let is_selected = |id: &Id| editor.selection.contains(id);
    let mut placings = Vec::new();
    for all in ranks.into_values() {
        if let Some(place) = towards.place_among(&all, is_selected, bounds_of) {
            let (moved, rest) = all.iter().partition(|id| is_selected(id));
            placings.push((moved, rest, place));
        }
    }
    placings
}

/// How far apart `count` keys would be between two others, if there is room for them.
fn step_between(low: f64, high: f64, count: usize) -> Option<f64> {
    Some((high - low) / (count as f64 + 1.0)).filter(|step| *step > 1e-6)
}

/// Puts `moved` in front of `behind` and behind `ahead`. All three are back to front.
pub fn place_between<D: Document>(
    edit: &mut Transaction<D>,
    behind: &[Id],
    moved: &[Id],
    ahead: &[Id],
) {
    let records = edit.document().records();
    let order_of = |id: Option<&Id>| Some(records.entry(*id?)?.order);
    let room = moved.len() as f64 + 1.0;
    let (ids, low, step) = match (order_of(behind.last()), order_of(ahead.first())) {
        (None, Some(high)) => (moved.to_vec(), high - room, 1.0),
        (Some(low), Some(high)) if let Some(step) = step_between(low, high, moved.len()) => {
            (moved.to_vec(), low, step)
        }
        // No gap is left between the keys, so all that is ahead makes way.
        _ => ([moved, ahead].concat(), records.front_order(), 1.0),
    };
    for (id, place) in ids.into_iter().zip(1_u32..) {
        edit.set_order(id, low + step * f64::from(place));
    }
}
