//! Changing the order of records within their band or layer.

use std::collections::BTreeMap;

use super::{Editor, Transaction};
use crate::geometry::{touches, union_of};
use crate::model::{Document, Id};
use crate::scene::Depict;

#[derive(Clone, Copy)]
pub(super) enum Towards {
    Front,
    Forward,
    Backward,
    Back,
}

/// One step goes past the next record that overlaps, since passing any other would show nothing.
pub(super) fn reorder<A: Depict>(editor: &mut Editor<A>, label: &str, towards: Towards) {
    let mut ranks: BTreeMap<u32, Vec<Id>> = BTreeMap::new();
    for (id, _) in editor.document().records().in_order() {
        editor
            .scene()
            .node(id)
            .into_iter()
            .for_each(|node| ranks.entry(node.rank).or_default().push(id));
    }
    let bounds_of = |id: &Id| editor.scene().node(*id).map(|node| node.bounds);
    let is_selected = |id: &Id| editor.selection.contains(id);
    let mut placings = Vec::new();
    for all in ranks.into_values() {
        let (moved, rest): (Vec<Id>, Vec<Id>) = all.iter().partition(|id| is_selected(id));
        let Some(bounds) = union_of(moved.iter().filter_map(bounds_of)) else { continue };
        let overlaps = |id: &Id| bounds_of(id).is_some_and(|other| touches(other, bounds));
        // How many of the rest are behind the hindmost and the foremost that are selected.
        let first = all.iter().take_while(|id| !is_selected(id)).count();
        let last = rest.len() - all.iter().rev().take_while(|id| !is_selected(id)).count();
        let place = match towards {
            Towards::Front => rest.len(),
            Towards::Forward => {
                (last + 1 + rest[last..].iter().position(overlaps).unwrap_or(0)).min(rest.len())
            }
            Towards::Backward => {
                rest[..first].iter().rposition(overlaps).unwrap_or(first.saturating_sub(1))
            }
            Towards::Back => 0,
        };
        if (first, last) != (place, place) {
            placings.push((moved, rest, place));
        }
    }
    editor.edit(label, |edit| {
        for (moved, rest, place) in placings {
            place_between(edit, &rest[..place], &moved, &rest[place..]);
        }
    });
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
        (Some(low), Some(high)) if (high - low) / room > 1e-6 => {
            (moved.to_vec(), low, (high - low) / room)
        }
        // No gap is left between the keys, so all that is ahead makes way.
        _ => ([moved, ahead].concat(), records.front_order(), 1.0),
    };
    for (id, place) in ids.into_iter().zip(1_u32..) {
        edit.entry(id).into_iter().for_each(|entry| entry.order = low + step * f64::from(place));
    }
}
