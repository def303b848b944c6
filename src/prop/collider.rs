//! A collision shape.

use std::ops::{Deref, DerefMut};

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape as _};

use super::{Geometry, PartId};
use crate::geometry::convex_parts;
use crate::geometry::rings::corners_of;
use crate::paint::FillRule;
use crate::path::Path;

#[derive(Clone, Debug, PartialEq)]
pub enum Collider {
    Circle(Circle),
    /// Opposite corners, in either order.
    Rect(Point, Point),
    Triangle([Point; 3]),
    Polygon(Vec<Point>),
}

impl Collider {
    /// The collider's kind, as files name it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Circle(_) => "circle",
            Self::Rect(..) => "rect",
            Self::Triangle(_) => "triangle",
            Self::Polygon(_) => "polygon",
        }
    }

    /// The points that define the collider: a centre, two opposite corners, or every corner.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Self::Circle(circle) => vec![circle.center],
            Self::Rect(a, b) => vec![*a, *b],
            Self::Triangle(corners) => corners.to_vec(),
            Self::Polygon(corners) => corners.clone(),
        }
    }

    /// The collider as circles and convex, clockwise polygons; none if it has no area.
    pub fn convex_parts(&self) -> Vec<Self> {
        let outline = match *self {
            Self::Circle(circle) => {
                return Vec::from_iter((circle.radius > 0.0).then(|| self.clone()));
            }
            Self::Rect(a, b) => corners_of(Rect::from_points(a, b)).to_vec(),
            Self::Triangle(_) | Self::Polygon(_) => self.points(),
        };
        polygons(&[outline], FillRule::NonZero)
    }

    /// A polygon as triangles, and any other as it is.
    pub fn without_polygons(&self) -> Vec<Self> {
        let Self::Polygon(outline) = self else { return vec![self.clone()] };
        let parts = convex_parts(std::slice::from_ref(outline), false);
        let fans = parts.iter().flat_map(|part| {
            part.windows(2).skip(1).map(|side| Self::Triangle([part[0], side[0], side[1]]))
        });
        fans.collect()
    }

    /// The collider as a path. That of a circle is within `tolerance`.
    pub fn outline(&self, tolerance: f64) -> BezPath {
        match self {
            Self::Circle(circle) => circle.to_path(tolerance),
            Self::Rect(a, b) => Rect::from_points(*a, *b).to_path(0.0),
            _ => Path::through(self.points(), true).to_bez_path(),
        }
    }

    /// The same points as [`Self::points`], in the same order.
    pub fn points_mut(&mut self) -> Vec<&mut Point> {
        match self {
            Self::Circle(Circle { center, .. }) => vec![center],
            Self::Rect(a, b) => vec![a, b],
            Self::Triangle(corners) => corners.iter_mut().collect(),
            Self::Polygon(corners) => corners.iter_mut().collect(),
        }
    }

    /// A rectangle that is turned, or a circle that is squashed, becomes a polygon.
    pub fn transform(&mut self, transform: Affine) {
        let [_, b, c, ..] = transform.as_coeffs();
        let mut geometry = match self {
            Self::Circle(circle) => Geometry::Circle(*circle),
            Self::Rect(..) if (b, c) != (0.0, 0.0) => {
                Geometry::Path(Path::from_elements(self.outline(0.0)))
            }
            _ => {
                for point in self.points_mut() {
                    *point = transform * *point;
                }
                return;
            }
        };
        geometry.transform(transform);
        *self = match geometry {
            Geometry::Circle(circle) => Self::Circle(circle),
            Geometry::Path(path) => {
                Self::Polygon(path.subpaths.iter().flat_map(|it| it.flatten()).collect())
            }
        };
    }
}

/// An authored collision shape, and the part that it goes with.
#[derive(Clone, Debug, PartialEq)]
pub struct Hitbox {
    pub collider: Collider,
    pub part: Option<PartId>,
}

impl From<Collider> for Hitbox {
    fn from(collider: Collider) -> Self {
        Self { collider, part: None }
    }
}

impl Deref for Hitbox {
    type Target = Collider;

    fn deref(&self) -> &Collider {
        &self.collider
    }
}

impl DerefMut for Hitbox {
    fn deref_mut(&mut self) -> &mut Collider {
        &mut self.collider
    }
}

/// Convex, clockwise polygons that cover what `outlines` fill.
pub(super) fn polygons(outlines: &[Vec<Point>], rule: FillRule) -> Vec<Collider> {
    convex_parts(outlines, rule == FillRule::EvenOdd).into_iter().map(Collider::Polygon).collect()
}
