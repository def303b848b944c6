//! The transform gizmo: handles around a box, which may be turned, and the drags that they start.
//!
//! A workspace says what its selection allows in a [`Gizmo`], and applies each [`Transform`] that
//! a drag asks for through a [`Target`].

mod drag;
mod layout;
mod oriented_box;
mod transform;

pub use drag::{Target, drag};
pub use layout::{Gizmo, Grip, HitAreas, Resizing, Turning};
pub use oriented_box::OrientedBox;
pub use transform::{Transform, stretch_about, turn_about};
