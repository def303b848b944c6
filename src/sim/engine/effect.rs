//! What passes between the rules and the bodies.

use std::sync::Arc;

use kurbo::Point;

use crate::document::Id;
use crate::graph::Asset;
use crate::sim::changes::Change;
use crate::stage::Placement;

/// Where a loose prop or a character is.
pub(in crate::sim) struct Sighting {
    pub id: Id,
    pub placement: Placement,
    pub is_gone: bool,
}

pub(in crate::sim) enum Effect {
    Change(Id, Change),
    /// The engine's stage has this new object.
    Add(Id),
    /// A spawned object is gone for good.
    Discard(Id),
    /// The object has another animation on the engine's stage.
    Animate(Id),
    /// The player starts again on the floor at or below this point.
    Checkpoint(Point),
    Sound {
        name: Arc<str>,
        asset: Option<Arc<Asset>>,
        at: Point,
    },
}

/// Where a rule sends the player. The ids are the world's.
#[derive(Clone, Debug, PartialEq)]
pub struct Trip {
    /// The endpoint of what has the rule.
    pub from: Option<Arc<str>>,
    /// An endpoint or a stage. Without one, it is wherever `from` leads.
    pub to: Option<Arc<str>>,
}
