//! Props and stages in the formats of games and of other programs.

mod batch;
mod blocks;
mod claims;
mod converted;
mod corner_limit;
mod cutout;
mod dressing;
mod folder;
pub mod game;
mod godot;
mod item;
mod layout;
mod ledger;
mod names;
mod panel;
mod report;
mod selection;
pub mod svg;
mod to_godot;
mod to_json;
mod worlds;

pub(crate) use batch::{Batch, Writer};
pub use claims::Claims;
pub use converted::Converted;
pub use corner_limit::CornerLimit;
pub use folder::Folder;
pub(crate) use item::{Item, Look};
pub(crate) use layout::{Layout, LoadedProp};
#[cfg(feature = "editor")]
pub(super) use names::file_name;
pub(super) use names::{Unique, safe_name};
pub use report::{OnProgress, Progress, Report};
pub use selection::selection;
pub use to_godot::{export_godot, export_godot_project};
pub use to_json::export_json;
