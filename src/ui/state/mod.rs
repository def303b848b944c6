//! What the interface keeps from one pass to the next. Each part owns its fields, and none knows
//! of [`Ui`](super::Ui).

mod editing;
mod focus;
mod layers;
mod notices;
mod pointer;
pub(super) mod scroll;
mod touches;

pub(super) use editing::Editing;
pub(super) use focus::FocusState;
pub(super) use layers::Layers;
pub(super) use notices::Notices;
pub use notices::Toast;
pub(super) use pointer::{Carry, FINGER_SLOP, Grab, Hold, MOUSE_SLOP, Pointer};
pub(super) use scroll::Scrolling;
pub(super) use touches::Touches;
