//! Prefabs: the stages that a stage places, and what its copies of them hold.
//!
//! The editor draws a copy straight from its [`Template`]. Play and the exporters get a
//! [flattened](Prefabs::flatten) stage, in which every copy has been unpacked, and so know nothing
//! of prefabs.

mod error;
mod flatten;
mod packing;
mod problems;
mod store;
mod template;
mod weight;

pub use error::PrefabError;
pub use flatten::{flattened, load_flat_stage};
pub use packing::{inner_id, is_among, pack};
pub use problems::PrefabProblem;
pub use store::Prefabs;
pub use template::Template;
pub use weight::Weight;

/// Within a project: where new prefabs go, and the library finds them.
pub const PREFABS_FOLDER: &str = "content/prefabs";
