//! Edits that the world's rules have allowed or refused, and the editor's own rule for endpoints.

use crate::document::{Id, Named};
use crate::editor::Transaction;
use crate::world::{Endpoint, EndpointKind, Refusal, Side, World, WorldEdit, WorldIndex};

pub type CheckedEdit = Result<WorldEdit, Refusal>;

/// Makes `change`, and returns the records that it adds.
pub fn apply(edit: &mut Transaction<World>, change: WorldEdit) -> Vec<Id> {
    for (id, record) in change.changed {
        if let Some(old) = edit.record(id) {
            *old = record;
        }
    }
    for id in change.removed {
        edit.remove(id);
    }
    if let Some(info) = change.info {
        *edit.info() = info;
    }
    change.added.into_iter().map(|record| edit.push(record)).collect()
}

pub fn share_a_place(a: &Endpoint, b: &Endpoint) -> bool {
    (&a.stage, a.kind, a.tile, a.side) == (&b.stage, b.kind, b.tile, b.side)
}

/// An endpoint of the same kind in the same place, other than `except`.
pub fn duplicate_of<'a>(
    index: &'a WorldIndex,
    endpoint: &Endpoint,
    except: Option<Id>,
) -> Option<&'a Endpoint> {
    let siblings = index.attached_to(index.find_stage(&endpoint.stage)?).iter();
    let others = siblings.filter(|id| Some(**id) != except);
    others.filter_map(|id| index.world().endpoint(*id)).find(|it| share_a_place(it, endpoint))
}

/// Like [`WorldIndex::may_place`], but also refuses to cover an endpoint of the same kind, which
/// could then not be clicked.
pub fn may_put(index: &WorldIndex, endpoint: Endpoint, replaces: Option<Id>) -> CheckedEdit {
    match duplicate_of(index, &endpoint, replaces) {
        Some(other) => Err(Refusal::at(other.tile, format!("another {} is here", other.kind.id()))),
        None => index.may_place(endpoint, replaces),
    }
}

/// The sides that an endpoint of this kind can have.
pub fn sides_for(kind: EndpointKind) -> Vec<Option<Side>> {
    match kind {
        EndpointKind::Socket => Side::ALL.iter().copied().map(Some).collect(),
        _ => vec![None],
    }
}
