//! An anchor or a collision shape that is picked on the canvas.

use kurbo::{Affine, Vec2};

use crate::prop::PropInfo;

/// A place in one of the prop's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Anchor(usize),
    Collider(usize),
}

impl Marker {
    pub fn remove(self, info: &mut PropInfo) {
        match self {
            Self::Anchor(index) if index < info.anchors.len() => {
                info.anchors.remove(index);
            }
            Self::Collider(index) if index < info.colliders.len() => {
                info.colliders.remove(index);
            }
            _ => {}
        }
    }

    pub fn translate(self, info: &mut PropInfo, by: Vec2) {
        match self {
            Self::Anchor(index) if let Some(anchor) = info.anchors.get_mut(index) => {
                anchor.position += by
            }
            Self::Collider(index) if let Some(collider) = info.colliders.get_mut(index) => {
                collider.transform(Affine::translate(by))
            }
            _ => {}
        }
    }
}
