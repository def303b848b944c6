//! A prop: layered vector art and game data, with its rules and its two file formats.

mod aids;
mod animation;
mod boolean;
mod branches;
mod collider;
mod collision;
mod convex;
mod derived;
mod document;
mod ease;
#[cfg(feature = "editor")]
mod fitting;
pub mod json;
mod layer;
pub mod lfa;
mod limbs;
mod masks;
mod material;
mod packing;
mod palette;
mod part;
mod pose;
mod recolor;
mod reshape;
mod shape;
mod storage;
mod sweep;
mod text;
mod theme;
mod tracks;
mod tree;

pub use aids::{Aids, Guide, Orientation, Reference};
pub use animation::{Animation, Channel, Key, Repeat, Track};
pub use boolean::Boolean;
pub use branches::Branches;
pub use collider::{Collider, Hitbox};
pub use collision::{Body, Payload};
pub use convex::{rings_of, transformed_parts, without_inner_parts};
pub use document::{Anchor, EditorSettings, Prop, PropInfo, Sound};
pub use ease::Ease;
#[cfg(feature = "editor")]
pub use fitting::{Fit, Silhouette};
pub use layer::{Layer, LayerId};
pub use limbs::Limbs;
pub use material::Material;
pub use palette::{Palette, Swatch};
use part::NumberedGroups;
pub use part::{Part, PartId, Parts};
#[cfg(feature = "internals")]
pub use pose::PartPose;
pub use pose::{Joint, Pose, Rig, pose_joints};
pub use recolor::{ColorUse, Recolor, Swap};
pub use shape::{Geometry, Shape};
pub use storage::{is_prop_file, load_prop, load_prop_from, palette_needed, parse_prop, save_prop};
pub use sweep::Sweep;
pub use text::{Text, TextAlign, TextFormat, TiedText};
pub use theme::PropTheme;
pub use tree::{Item, Tree};
