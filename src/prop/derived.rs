//! What the editor makes from a whole prop: a scaled copy, and collision shapes that fit its art.

use kurbo::{Affine, Point};

use super::{Boolean, Collider, Guide, Prop};
use crate::document::limits;
use crate::geometry::{convex_hull, convex_parts};

impl Prop {
    /// The prop scaled about its origin, outlines and all. `None` if any of it would leave the
    /// range of coordinates.
    pub fn scaled(&self, factor: f64) -> Option<Self> {
        let mut prop = self.clone();
        if factor == 1.0 {
            return Some(prop);
        }
        let transform = Affine::scale_about(factor, self.info.origin);
        for (id, _) in self.shapes.iter() {
            let shape = prop.shapes.get_mut(id)?;
            shape.transform(transform);
            shape.style.pen.scale(factor);
            let controls = shape.geometry.as_path().to_bez_path().control_box();
            if !limits::holds_rect(controls) || !limits::COORDINATE.contains(&shape.style.pen.width)
            {
                return None;
            }
        }
        let info = &mut prop.info;
        info.transform(transform);
        info.size = info.size.map(|size| size * factor);
        for layer in &mut info.layers {
            layer.style.pen.scale(factor);
        }
        for guide in info.aids.guides.iter_mut().chain(&mut info.aids.symmetry) {
            *guide = Guide::through(transform * guide.nearest(Point::ZERO), guide.orientation);
        }
        if let Some(reference) = &mut info.aids.reference {
            reference.place = transform.transform_rect_bbox(reference.place);
        }
        (factor.is_normal() && factor > 0.0 && info.is_within_limits()).then_some(prop)
    }

    /// One convex polygon around all that is drawn.
    pub fn fitted_hull(&self) -> Vec<Collider> {
        let outlines = self.visible_shapes().flat_map(|(_, shape)| {
            shape.geometry.as_path().subpaths.iter().flat_map(|it| it.flatten()).collect::<Vec<_>>()
        });
        let hull = convex_hull(outlines);
        Vec::from_iter((!hull.is_empty()).then_some(Collider::Polygon(hull)))
    }

    /// Convex polygons that together cover the closed shapes, without overlapping.
    pub fn fitted_parts(&self) -> Vec<Collider> {
        let shapes = self.visible_shapes().map(|(_, shape)| shape);
        let closed: Vec<_> = shapes.filter(|shape| shape.geometry.is_closed()).collect();
        let whole = Boolean::Union.of(&closed);
        let outlines: Vec<_> = whole.subpaths.iter().map(|subpath| subpath.flatten()).collect();
        convex_parts(&outlines, false).into_iter().map(Collider::Polygon).collect()
    }
}
