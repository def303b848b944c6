//! What a drag of the gizmo asks for.

use kurbo::{Affine, Point, Vec2};

use super::OrientedBox;
use crate::geometry::direction;

/// A whole drag so far, from the selection as it was at the press. Points are the document's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transform {
    /// Scales about `fixed`, along axes that are turned by `angle` radians.
    Stretch { fixed: Point, factors: Vec2, angle: f64 },
    /// Moves one side of the box `from`, and leaves the others exactly where they are.
    Reframe { from: OrientedBox, to: OrientedBox },
    /// Turns about `pivot`, from the angle `from` to the angle `to`, in degrees.
    Turn { pivot: Point, from: f64, to: f64 },
}

impl Transform {
    pub fn affine(self) -> Affine {
        let turned =
            |angle: f64, local: Affine| Affine::rotate(angle) * local * Affine::rotate(-angle);
        match self {
            // Scaling in proportion has no axes, and turning there and back would round.
            Self::Stretch { fixed, factors, .. } if factors.x == factors.y => {
                stretch_about(fixed, factors)
            }
            Self::Stretch { fixed, factors: Vec2 { x, y }, angle } => {
                about(fixed, turned(angle, Affine::scale_non_uniform(x, y)))
            }
            Self::Reframe { from, to } => {
                let [from_unit, to_unit] = [from, to].map(|it| Affine::map_unit_square(it.rect));
                turned(from.angle, to_unit * from_unit.inverse())
            }
            Self::Turn { pivot, from, to } => turn_about(pivot, to - from),
        }
    }
}

/// Quarter turns are exact.
pub fn turn_about(center: Point, degrees: f64) -> Affine {
    let Vec2 { x, y } = direction(degrees);
    about(center, Affine::new([x, y, -y, x, 0.0, 0.0]))
}

pub fn stretch_about(center: Point, factors: Vec2) -> Affine {
    about(center, Affine::scale_non_uniform(factors.x, factors.y))
}

fn about(center: Point, linear: Affine) -> Affine {
    linear.with_translation(center - linear * center)
}
