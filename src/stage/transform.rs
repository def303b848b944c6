//! Moving, resizing, turning and mirroring, for the two ways in which pieces are placed.

use std::f64::consts::{PI, TAU};
use std::ops::RangeInclusive;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::Placement;
use crate::document::limits;

/// One edit of a piece's place. These are not matrices, so that each changes only the numbers that
/// it must, and the others are saved as they were read.
#[derive(Clone, Copy, Debug)]
pub enum Transform {
    MoveTo(Point),
    Resize {
        fixed: Point,
        factor: f64,
    },
    /// To a new rectangle on the stage.
    Stretch(Rect),
    /// To a rotation in radians, while `pivot` stays where it is.
    Turn {
        rotation: f64,
        pivot: Point,
    },
    /// Mirrors in the upright line through `x`.
    Flip {
        x: f64,
    },
    /// From a prefab's coordinates to those of a copy with this placement.
    Within(Placement),
}

impl Transform {
    /// A panel's size changes and not its scale, so its motif keeps its pitch.
    pub fn apply_to_panel(self, center: &mut Point, size: &mut Size) {
        match self {
            Self::MoveTo(to) => *center = to,
            Self::Resize { fixed, factor } => {
                *center = fixed + (*center - fixed) * factor;
                *size *= factor;
            }
            Self::Stretch(rect) => (*center, *size) = (rect.center(), rect.size()),
            // A panel stays upright, but lies down if the copy is nearer to a quarter turn.
            Self::Within(outer) => {
                *center = outer.place(*center);
                let [width, height] = [size.width * outer.scale.x, size.height * outer.scale.y]
                    .map(limits::clamp_length);
                let (sine, cosine) = outer.rotation.sin_cos();
                let lies_down = sine.abs() > cosine.abs() + 1e-9;
                *size = if lies_down { Size::new(height, width) } else { Size::new(width, height) };
            }
            Self::Turn { .. } | Self::Flip { .. } => {}
        }
    }

    pub fn apply_to(self, placement: &mut Placement) {
        match self {
            Self::MoveTo(to) => placement.position = to,
            Self::Resize { fixed, factor } => {
                placement.position = fixed + (placement.position - fixed) * factor;
                placement.scale *= factor;
            }
            Self::Turn { rotation, pivot } if rotation != placement.rotation => {
                let turn = Affine::rotate_about(rotation - placement.rotation, pivot);
                placement.position = turn * placement.position;
                placement.rotation = within_a_turn(rotation);
            }
            Self::Flip { x } => {
                placement.position.x = 2.0 * x - placement.position.x;
                placement.rotation = 0.0 - placement.rotation;
                placement.flip_x = !placement.flip_x;
            }
            Self::Within(outer) => {
                let Placement { position, rotation, scale, flip_x } = *placement;
                let rotation = if outer.flip_x { 0.0 - rotation } else { rotation };
                let scaled = |own: f64, by: f64| limits::clamp_length(own.abs() * by).copysign(own);
                *placement = Placement {
                    position: outer.place(position),
                    rotation: match outer.rotation {
                        0.0 => rotation,
                        turn => within_a_turn(within_a_turn(rotation) + within_a_turn(turn)),
                    },
                    scale: Vec2::new(
                        scaled(scale.x, outer.scale.x),
                        scaled(scale.y, outer.scale.y),
                    ),
                    flip_x: flip_x != outer.flip_x,
                };
            }
            Self::Turn { .. } | Self::Stretch(_) => {}
        }
    }
}

/// The same direction, from -π to π.
pub fn within_a_turn(rotation: f64) -> f64 {
    let reduced = rotation - TAU * ((rotation - PI) / TAU).ceil();
    // Quarter turns must add up to upright, which draws faster and saves as 0.
    if reduced.abs() < 1e-12 { 0.0 } else { reduced }
}

/// The factors that keep a panel of this size within the limits.
pub fn panel_factors(size: Size) -> RangeInclusive<f64> {
    limits::MIN_WALL_SIDE / size.min_side()..=f64::MAX
}

/// The factors that keep a placement's scale within the limits.
pub fn scale_factors(placement: &Placement) -> RangeInclusive<f64> {
    let scale = Size::new(placement.scale.x.abs(), placement.scale.y.abs());
    let range = limits::ARTWORK_SCALE;
    range.start() / scale.min_side()..=range.end() / scale.max_side()
}
