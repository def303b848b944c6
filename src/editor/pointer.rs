//! The pointer, as tools see it.

use kurbo::{Point, Vec2};

use crate::document::Id;
use crate::graph::Camera;
use crate::ui::input::Modifiers;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// Where it is in the document.
    pub at: Point,
    /// Where it is in the window, in logical pixels.
    pub screen: Point,
    /// The size of a logical pixel in the document. Tolerances are multiples of it.
    pub pixel: f64,
    pub modifiers: Modifiers,
    /// False while the key that suspends snapping is held.
    pub may_snap: bool,
    /// How many clicks the latest press makes in a row: 2 for a double click.
    pub clicks: u32,
    /// How hard a pen presses, from 0 to 1, if it tells.
    pub pressure: Option<f64>,
}

impl Pointer {
    /// One that merely lies at `screen`, with no key held.
    pub fn resting(camera: &Camera, screen: Point) -> Self {
        Self {
            at: camera.to_document(screen),
            screen,
            pixel: camera.pixel(),
            modifiers: Modifiers::NONE,
            may_snap: true,
            clicks: 0,
            pressure: None,
        }
    }

    /// Whether a key asks for an axis, a round angle or a fixed aspect ratio.
    pub fn is_constrained(&self) -> bool {
        self.modifiers.shift || self.modifiers.ctrl
    }
}

/// The pointer while it is over the canvas with no button down, and the record that it would pick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hover {
    pub pointer: Option<Pointer>,
    pub record: Option<Id>,
}

#[derive(Clone, Copy, Debug)]
pub struct Drag {
    /// Where the press was, in the document.
    pub start: Point,
    pub pointer: Pointer,
}

impl Drag {
    pub fn is_constrained(&self) -> bool {
        self.pointer.is_constrained()
    }

    /// How far the pointer has come; along one axis only, if constrained.
    pub fn delta(&self) -> Vec2 {
        let delta = self.pointer.at - self.start;
        if !self.is_constrained() {
            delta
        } else if delta.x.abs() >= delta.y.abs() {
            Vec2::new(delta.x, 0.0)
        } else {
            Vec2::new(0.0, delta.y)
        }
    }
}
