//! What the pointer is doing on the canvas, besides what the editor knows of its hover.

use super::ghost::Ghost;
use crate::editor::gizmo::Grip;

#[derive(Default)]
pub struct PointerState {
    pub is_pressed: bool,
    /// The gizmo's grip under the pointer.
    pub grip: Option<Grip>,
    /// What the tool would place.
    pub ghost: Option<Ghost>,
    /// What the card that is dragged over the canvas would place.
    pub dragged_card: Option<Ghost>,
}
