//! A prop: layered vector art and game data, with its rules and its two file formats.

mod aids;
mod boolean;
mod collision;
mod document;
mod edit;
pub mod json;
pub mod lfa;
mod palette;
mod shape;
mod storage;
mod theme;

pub use aids::{Aids, Guide, Orientation, Reference};
pub use boolean::Boolean;
pub use collision::{Body, Payload};
pub use document::{
    Anchor, Collider, EditorSettings, Layer, LayerId, Material, Prop, PropInfo, Sound,
};
pub use palette::Palette;
pub use shape::{Geometry, Shape};
pub use storage::{load_prop, parse_prop, save_prop};
pub use theme::PropTheme;
