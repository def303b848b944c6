//! What the Animate mode keeps, and the edits that it makes to an animation.

mod clip;
mod frames;
mod keys;
mod limb;
mod outline;
mod posing;
mod settings;
mod sheet;
mod shown;
mod state;
mod transport;

pub use clip::KeyClip;
pub use frames::Frames;
pub use keys::{KeySelection, close_loops, rest_value, set_value, value_of};
pub use limb::{Bending, Limb};
pub use outline::alternatives;
pub use posing::{Held, Value};
pub use sheet::{Sheet, SheetRow};
pub use shown::Shown;
pub use state::Animator;
