//! The rules of a world. Each checks both what a file holds and what an edit would make, so its
//! reason is worded to serve for either.

use super::{Endpoint, EndpointKind, Tile, WorldIndex, WorldStage, neighbour};
use crate::document::{Id, Named};
use crate::file::fault::shortened;

/// Why a record or an edit breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    pub reason: String,
    /// The tile at fault, if one is.
    pub tile: Option<Tile>,
}

pub(super) type Checked<T = ()> = Result<T, Refusal>;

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
        let (place, owner) = (format_tile(tile), title(owner));
        Self::at(tile, format!("stages cannot overlap, and tile {place} belongs to {owner}"))
    }
}

/// Text in quotes, short and on one line whatever the file holds.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 60))
}

pub(super) fn format_tile([x, y]: Tile) -> String {
    format!("({x}, {y})")
}

pub(super) fn title(stage: &WorldStage) -> String {
    quoted(if stage.name.is_empty() { &stage.id } else { &stage.name })
}

pub(super) fn check_has_tiles(stage: &WorldStage) -> Checked {
    if stage.tiles.is_empty() {
        Err(Refusal::new("a stage needs at least one tile"))
    } else {
        Ok(())
    }
}

/// Checks an endpoint's tile and side. `is_own` says whether a tile belongs to its stage.
pub(super) fn check_on_stage(endpoint: &Endpoint, is_own: impl Fn(Tile) -> bool) -> Checked {
    let (tile, is_socket) = (endpoint.tile, endpoint.kind == EndpointKind::Socket);
    let reason = match endpoint.side {
        _ if !is_own(tile) => {
            format!("an endpoint must lie on its stage, which has no tile {}", format_tile(tile))
        }
        None if is_socket => "a socket needs a side".into(),
        Some(_) if !is_socket => "only a socket has a side".into(),
        Some(side) if neighbour(tile, side).is_some_and(is_own) => format!(
            "a socket must be on an outer side, not between two tiles of its stage ({} of {})",
            side.id(),
            format_tile(tile)
        ),
        _ => return Ok(()),
    };
    Err(Refusal::at(tile, reason))
}

pub(super) fn check_same_kind(a: EndpointKind, b: EndpointKind) -> Checked {
    if a == b {
        return Ok(());
    }
    let (a, b) = (a.id(), b.id());
    Err(Refusal::new(format!("only endpoints of one type connect, not {a} and {b}")))
}

pub(super) fn check_connection_count(kind: EndpointKind, connections: usize) -> Checked {
    match (kind, connections) {
        (EndpointKind::Socket, 2..) => Err(Refusal::new("a socket takes at most one connection")),
        (EndpointKind::Lift, 2..) => Err(Refusal::new("a lift takes exactly one connection")),
        _ => Ok(()),
    }
}

impl WorldIndex {
    pub(super) fn check_layer(&self, layer: &str) -> Checked {
        match self.find_layer(layer) {
            Some(_) => Ok(()),
            None => Err(Refusal::dangling("layer", layer)),
        }
    }

    pub(super) fn require_stage(&self, stage: &str) -> Checked<Id> {
        self.find_stage(stage).ok_or_else(|| Refusal::dangling("stage", stage))
    }

    /// Checks that no stage has any of `tiles`, apart from the stages that are `ignored`.
    pub(super) fn check_tiles_free(
        &self,
        layer: &str,
        tiles: &[Tile],
        ignored: impl Fn(Id) -> bool,
    ) -> Checked {
        for &tile in tiles {
            let owner = self.stages_at(layer, tile).find(|&id| !ignored(id));
            if let Some(owner) = owner.and_then(|id| self.world().stage(id)) {
                return Err(Refusal::taken(tile, owner));
            }
        }
        Ok(())
    }

    /// Checks that no anchor and lift would share the tile of `endpoint`, apart from endpoints that
    /// are `ignored`.
    pub(super) fn check_room(
        &self,
        stage: Id,
        endpoint: &Endpoint,
        ignored: impl Fn(Id) -> bool,
    ) -> Checked {
        let other_kind = match endpoint.kind {
            EndpointKind::Socket => return Ok(()),
            EndpointKind::Anchor => EndpointKind::Lift,
            EndpointKind::Lift => EndpointKind::Anchor,
        };
        if self.spots_at(stage, endpoint.tile, other_kind).all(ignored) {
            return Ok(());
        }
        Err(Refusal::at(endpoint.tile, "an anchor and a lift cannot share a tile"))
    }

    /// Checks that these are two different endpoints of one type.
    pub(super) fn require_pair(&self, a: Id, b: Id) -> Checked<[&Endpoint; 2]> {
        match [a, b].map(|id| self.world().endpoint(id)) {
            [Some(from), Some(to)] if a != b => {
                check_same_kind(from.kind, to.kind).map(|()| [from, to])
            }
            _ => Err(Refusal::new("a connection needs two different endpoints")),
        }
    }

    /// Checks that the first connection between two endpoints, if there is one, is `own`.
    pub(super) fn check_first_between(&self, a: Id, b: Id, own: Option<Id>) -> Checked {
        match self.first_between(a, b) {
            Some(first) if Some(first) != own => {
                Err(Refusal::new("these two endpoints are already connected"))
            }
            _ => Ok(()),
        }
    }
}
