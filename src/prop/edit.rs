//! Changes to what a prop has besides its shapes.

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape as _, Vec2};

use super::{Anchor, Collider, Geometry, Guide, LayerId, Prop, PropInfo};
use crate::document::limits;
use crate::geometry::convex_hull;
use crate::path::Path;

impl PropInfo {
    pub fn unused_layer_id(&self) -> LayerId {
        LayerId(self.layers.iter().map(|layer| layer.id.0 + 1).max().unwrap_or(0))
    }

    /// Anchors and collision shapes go with the art. The origin stays.
    pub fn transform(&mut self, transform: Affine) {
        self.anchors.iter_mut().for_each(|anchor| anchor.transform(transform));
        self.colliders.iter_mut().for_each(|collider| collider.transform(transform));
    }

    /// Whether every anchor, collision shape and aid is within the range of coordinates.
    pub fn is_within_limits(&self) -> bool {
        let mut guides = self.aids.guides.iter().chain(&self.aids.symmetry);
        limits::holds_point(self.origin)
            && self.anchors.iter().all(|anchor| limits::holds_point(anchor.position))
            && self.colliders.iter().all(|it| limits::holds_rect(it.outline(1.0).bounding_box()))
            && self
                .size
                .is_none_or(|size| size.min_side() > 0.0 && limits::holds_rect(size.to_rect()))
            && self.aids.reference.iter().all(|reference| limits::holds_rect(reference.place))
            && guides.all(|guide| limits::COORDINATE.contains(&guide.at))
    }
}

impl Prop {
    /// Larger or smaller about its origin, outlines and all. `None` if any of it would leave the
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
        info.layers.iter_mut().for_each(|layer| layer.style.pen.scale(factor));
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
        let whole = super::Boolean::Union.of(&closed);
        let outlines: Vec<_> = whole.subpaths.iter().map(|subpath| subpath.flatten()).collect();
        crate::geometry::convex_parts(&outlines, false).into_iter().map(Collider::Polygon).collect()
    }
}

impl Anchor {
    pub fn direction(&self) -> Vec2 {
        Vec2::from_angle(self.angle.to_radians())
    }

    fn transform(&mut self, transform: Affine) {
        self.position = transform * self.position;
        let [a, b, c, d, ..] = transform.as_coeffs();
        if (b, c) != (0.0, 0.0) || a != d || a < 0.0 {
            let way = transform.with_translation(Vec2::ZERO) * self.direction().to_point();
            self.angle = (way.to_vec2().atan2().to_degrees() * 1e9).round() / 1e9;
        }
    }
}

impl Collider {
    /// A circle is within `tolerance`.
    pub fn outline(&self, tolerance: f64) -> BezPath {
        match self {
            Self::Circle(circle) => circle.to_path(tolerance),
            Self::Rect(a, b) => Rect::from_points(*a, *b).to_path(0.0),
            _ => Path::through(self.points(), true).to_bez_path(),
        }
    }

    /// In the order of [`Self::points`].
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
            _ => return self.points_mut().into_iter().for_each(|it| *it = transform * *it),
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
