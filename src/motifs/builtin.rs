//! The built-in drawings that are placed whole, as a prop is.

use kurbo::{Point, Rect};

use super::{
    Pose, SKETCH_ZOOM, STICKMAN_BOUNDS, STICKMAN_HEIGHT, TERRAIN_SIZE, TerrainKind, sketch, slope,
    stickman,
};
use crate::prop::Shape;

/// Half of a standing stickman's width, without the room that his stride takes.
const STICKMAN_REACH: f64 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Builtin {
    /// A ramp or a step.
    Slope(TerrainKind),
    Stickman,
}

impl Builtin {
    pub fn shapes(self) -> Vec<Shape> {
        sketch(|canvas| match self {
            Self::Slope(kind) => slope(canvas, kind, SKETCH_ZOOM),
            Self::Stickman => stickman(canvas, Pose::Idle),
        })
    }

    /// Around all that it can draw, about its origin.
    pub fn ink_bounds(self) -> Rect {
        match self {
            Self::Slope(_) => Rect::from_center_size(Point::ZERO, TERRAIN_SIZE),
            Self::Stickman => STICKMAN_BOUNDS,
        }
    }

    /// What the user sees as its edges, about its origin.
    pub fn visible_bounds(self) -> Rect {
        match self {
            Self::Slope(_) => self.ink_bounds(),
            Self::Stickman => Rect::new(-STICKMAN_REACH, -STICKMAN_HEIGHT, STICKMAN_REACH, 0.0),
        }
    }
}
