//! The invariants of a world. Each is asked both of what a file holds and of what an edit would
//! make, so its reason is worded to serve as either.

use super::{Endpoint, EndpointKind, Tile, WorldIndex, WorldStage, neighbour};
use crate::document::{Id, Named};

/// Why something cannot be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    pub reason: String,
    /// The tile at fault, if one is.
    pub tile: Option<Tile>,
}

pub(super) type Verdict<T = ()> = Result<T, Refusal>;

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), tile: None }
    }

    pub fn at(tile: Tile, reason: impl Into<String>) -> Self {
        Self { tile: Some(tile), ..Self::new(reason) }
    }

    pub(super) fn dangling(noun: &str, file_id: &str) -> Self {
        Self::new(format!("no {noun} has the id {}", quoted(file_id)))
    }

    pub(super) fn taken(tile: Tile, owner: &WorldStage) -> Self {
        let (place, owner) = (spelled(tile), title(owner));
        Self::at(tile, format!("stages cannot overlap, and tile {place} belongs to {owner}"))
    }
}

/// Short, and on one line, whatever the file holds.
pub(super) fn quoted(text: &str) -> String {
    let short: String = text.chars().take_while(|c| !c.is_control()).take(60).collect();
    format!("\"{short}{}\"", if short.len() < text.len() { "…" } else { "" })
}

pub(super) fn spelled([x, y]: Tile) -> String {
    format!("({x}, {y})")
}

pub(super) fn title(stage: &WorldStage) -> String {
    quoted(if stage.name.is_empty() { &stage.id } else { &stage.name })
}

pub(super) fn has_tiles(stage: &WorldStage) -> Verdict {
    if stage.tiles.is_empty() {
        Err(Refusal::new("a stage needs at least one tile"))
    } else {
        Ok(())
    }
}

/// `is_own` tells the tiles of the endpoint's stage.
pub(super) fn lies_on_stage(endpoint: &Endpoint, is_own: impl Fn(Tile) -> bool) -> Verdict {
    let (tile, is_socket) = (endpoint.tile, endpoint.kind == EndpointKind::Socket);
    let reason = match endpoint.side {
        _ if !is_own(tile) => {
            format!("an endpoint must lie on its stage, which has no tile {}", spelled(tile))
        }
        None if is_socket => "a socket needs a side".into(),
        Some(_) if !is_socket => "only a socket has a side".into(),
        Some(side) if neighbour(tile, side).is_some_and(is_own) => format!(
            "a socket must be on an outer side, not between two tiles of its stage ({} of {})",
            side.id(),
            spelled(tile)
        ),
        _ => return Ok(()),
    };
    Err(Refusal::at(tile, reason))
}

pub(super) fn are_alike(a: EndpointKind, b: EndpointKind) -> Verdict {
    if a == b {
        return Ok(());
    }
    let (a, b) = (a.id(), b.id());
    Err(Refusal::new(format!("only endpoints of one type connect, not {a} and {b}")))
}

pub(super) fn takes(kind: EndpointKind, connections: usize) -> Verdict {
    match (kind, connections) {
        (EndpointKind::Socket, 2..) => Err(Refusal::new("a socket takes at most one connection")),
        (EndpointKind::Lift, 2..) => Err(Refusal::new("a lift takes exactly one connection")),
        _ => Ok(()),
    }
}

impl WorldIndex {
    pub(super) fn has_layer(&self, layer: &str) -> Verdict {
        self.find_layer(layer).map(drop).ok_or_else(|| Refusal::dangling("layer", layer))
    }

    pub(super) fn has_stage(&self, stage: &str) -> Verdict<Id> {
        self.find_stage(stage).ok_or_else(|| Refusal::dangling("stage", stage))
    }

    /// No stage has any of `tiles`, apart from those that are `excused`.
    pub(super) fn are_free(
        &self,
        layer: &str,
        tiles: &[Tile],
        excused: impl Fn(Id) -> bool,
    ) -> Verdict {
        tiles.iter().try_for_each(|&tile| {
            let owner = self.stages_at(layer, tile).find(|&id| !excused(id));
            let owner = owner.and_then(|id| self.world().stage(id));
            owner.map_or(Ok(()), |owner| Err(Refusal::taken(tile, owner)))
        })
    }

    /// `endpoint` meets no rival on its tile of `stage`, apart from those that are `excused`.
    pub(super) fn has_room(
        &self,
        stage: Id,
        endpoint: &Endpoint,
        excused: impl Fn(Id) -> bool,
    ) -> Verdict {
        let rival = match endpoint.kind {
            EndpointKind::Socket => return Ok(()),
            EndpointKind::Anchor => EndpointKind::Lift,
            EndpointKind::Lift => EndpointKind::Anchor,
        };
        if self.spots_at(stage, endpoint.tile, rival).all(excused) {
            return Ok(());
        }
        Err(Refusal::at(endpoint.tile, "an anchor and a lift cannot share a tile"))
    }

    /// Two different endpoints of one type.
    pub(super) fn are_a_pair(&self, a: Id, b: Id) -> Verdict<[&Endpoint; 2]> {
        match [a, b].map(|id| self.world().endpoint(id)) {
            [Some(from), Some(to)] if a != b => are_alike(from.kind, to.kind).map(|()| [from, to]),
            _ => Err(Refusal::new("a connection needs two different endpoints")),
        }
    }

    /// No connection but `own` came first between the two endpoints.
    pub(super) fn is_first_between(&self, a: Id, b: Id, own: Option<Id>) -> Verdict {
        match self.first_between(a, b) {
            Some(first) if Some(first) != own => {
                Err(Refusal::new("these two endpoints are already connected"))
            }
            _ => Ok(()),
        }
    }
}
