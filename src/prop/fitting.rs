//! Collision shapes that fit a prop's art, in as much detail as is wanted.

use kurbo::Point;

use super::{Boolean, Collider, Prop};
use crate::document::named;
use crate::geometry::{bounds_of, convex_hull, convex_parts, thinned};

named! {
    Fit {
        /// Convex polygons that together cover the closed shapes, without overlapping.
        ConvexParts = "convex_parts" "Fit Convex Parts",
        /// One convex polygon around all that is drawn.
        Hull = "hull" "Fit Hull",
    }
}

/// How far a fit may stray just under full detail and at none, as shares of the art's longer side.
const STRAY: [f64; 2] = [0.001, 0.2];

/// The edge of the art in full detail, which costs far more to find than to fit.
pub struct Silhouette(Vec<Vec<Point>>);

impl Silhouette {
    pub fn of(prop: &Prop, fit: Fit) -> Self {
        let prop = prop.baked();
        let shapes = prop.visible_shapes().map(|(_, shape)| shape);
        Self(match fit {
            Fit::Hull => {
                let points = shapes.flat_map(|shape| {
                    Vec::from_iter(
                        shape.geometry.as_path().subpaths.iter().flat_map(|it| it.flatten()),
                    )
                });
                vec![convex_hull(points)]
            }
            Fit::ConvexParts => {
                let closed: Vec<_> = shapes.filter(|shape| shape.geometry.is_closed()).collect();
                Boolean::Union.of(&closed).subpaths.iter().map(|it| it.flatten()).collect()
            }
        })
    }

    /// `detail` runs from 0 to 1. Islands and holes that are too small for it are left out.
    pub fn colliders(&self, detail: f64) -> Vec<Collider> {
        let side = |outline: &Vec<Point>| {
            bounds_of(outline.iter().copied()).map_or(0.0, |it| it.size().max_side())
        };
        let whole =
            bounds_of(self.0.iter().flatten().copied()).map_or(0.0, |it| it.size().max_side());
        let share = if detail >= 1.0 { 0.0 } else { STRAY[1] * (STRAY[0] / STRAY[1]).powf(detail) };
        let tolerance = (share * whole).min(self.0.iter().map(side).fold(0.0, f64::max));
        let outlines = self.0.iter().filter(|outline| side(outline) >= tolerance);
        let outlines: Vec<_> = outlines.map(|outline| thinned(outline, tolerance)).collect();
        convex_parts(&outlines, false).into_iter().map(Collider::Polygon).collect()
    }
}
