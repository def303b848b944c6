//! Props and stages as games want them: the crate's public API, and the JSON export.

mod animation;
mod collider;
mod data;
mod json;
mod land;
mod load;
mod metadata;
mod player;
mod pose;
mod prop;
mod rigging;
mod shape;
mod sound;
mod stage;

pub use animation::{Animation, Key, Playback, Track};
pub(crate) use collider::colliders;
pub use data::{
    Anchor, Body, Collider, Fill, Gradient, Layer, Line, Material, Object, Outline, Part, Piece,
    Prop, Shape, SkyProp, Sound, Stage, Tile,
};
pub(crate) use json::to_json;
pub use load::{
    StageLoader, load_prop, load_prop_fetching, load_prop_from_bytes, load_stage,
    load_stage_from_bytes,
};
pub(super) use metadata::rules;
pub(crate) use metadata::{UnreadableTypes, types_for_prop, types_for_stage};
pub use player::Player;
pub use pose::PartPose;
pub(crate) use prop::left_out;
pub(super) use prop::{anchors, prop, prop_losses};
pub(super) use shape::{fill, lines, mesh, rgba, tolerance};
pub(super) use stage::stage;
pub(crate) use stage::{body, edges, lines_of, own_colliders, player_of};
