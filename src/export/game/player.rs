//! The game data of the user's own player.

use std::collections::BTreeMap;

use kurbo::Rect;
use serde::{Deserialize, Serialize};

use crate::document::Named;
use crate::prop::Prop;
use crate::stage::{self, Gait, Move};

/// How an object of the kind `player` moves. As it is placed, it faces right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Units a second.
    pub speed: f64,
    /// The height of a jump with the button held.
    pub jump: f64,
    /// How many times harder than a prop it is pulled down.
    pub gravity_scale: f64,
    /// Left, top, right and bottom of the upright box that collides, from the object's position and
    /// already scaled. `None` if its prop is missing.
    pub body: Option<[f64; 4]>,
    /// The name of the prop's animation for `idle`, `walk`, `jump` and `fall`, as far as it has any.
    pub animations: BTreeMap<String, String>,
}

pub fn player(player: &stage::Player, prop: Option<&Prop>) -> Player {
    let Gait { speed, jump, gravity_scale } = player.gait;
    let body = prop.and_then(|prop| Some(player.body(prop)? - player.placement.position.to_vec2()));
    let animations = Move::ALL.iter().filter_map(|during| {
        Some((during.id().to_owned(), player.animation_for(*during, prop?)?.name.clone()))
    });
    let body = body.map(|Rect { x0, y0, x1, y1 }| [x0, y0, x1, y1]);
    Player { speed, jump, gravity_scale, body, animations: animations.collect() }
}
