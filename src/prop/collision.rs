//! What a game measures and collides with in a prop. All of it is in the prop's own
//! coordinates, not about its origin, and none of it counts hidden layers.

use std::borrow::Cow;

use kurbo::Point;

use super::collider::polygons;
use super::masks::Cutter;
use super::{Collider, Geometry, Hitbox, PartId, Prop, Shape};
use crate::geometry::{clean_polygon, signed_area};
use crate::paint::Color;
use crate::path::Subpath;

const USUAL_RADIUS: f64 = 6.0;

/// A prop as one shape, for games whose bodies have only one.
#[derive(Clone, Debug, PartialEq)]
pub struct Payload {
    pub body: Body,
    pub fill: Color,
    pub outline: Color,
    pub outline_width: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Polygon(Vec<Point>),
    Circle { radius: f64 },
}

impl Prop {
    /// The radius of the first collision circle that has one; else 6.
    pub fn radius(&self) -> f64 {
        let radius = self.info.colliders.iter().find_map(|hitbox| match hitbox.collider {
            Collider::Circle(circle) if circle.radius > 0.0 => Some(circle.radius),
            _ => None,
        });
        radius.unwrap_or(USUAL_RADIUS)
    }

    /// How far points and curve controls get from the origin, whatever the width of outlines.
    /// [`Self::radius`] if they get nowhere.
    pub fn draw_radius(&self) -> f64 {
        let origin = self.info.origin;
        let reaches = self.shown_shapes().into_iter().map(|shape| match &shape.geometry {
            Geometry::Circle(circle) => circle.center.distance(origin) + circle.radius,
            Geometry::Path(path) => (path.nodes())
                .flat_map(|(_, node)| node.segment.controls().chain([node.point]))
                .map(|point| point.distance(origin))
                .fold(0.0, f64::max),
        });
        reaches.reduce(f64::max).filter(|reach| *reach > 0.0).unwrap_or_else(|| self.radius())
    }

    /// The prop as one shape: its frontmost closed polygon, cleaned up; else its frontmost circle;
    /// else the points of its hindmost shape. `None` without shapes.
    pub fn payload(&self) -> Option<Payload> {
        let shown = self.shown_shapes();
        let frontmost = |body: fn(&Geometry) -> Option<Body>| {
            shown.iter().rev().find_map(|shape| Some((shape, body(&shape.geometry)?)))
        };
        let (shape, body) =
            frontmost(closed_polygon).or_else(|| frontmost(circle)).or_else(|| {
                let shape = shown.first()?;
                Some((shape, Body::Polygon(outlines(&shape.geometry).concat())))
            })?;
        let style = &shape.style;
        let (fill, outline) = (style.fill.flat_color(), style.outline.flat_color());
        Some(Payload { body, fill, outline, outline_width: style.pen.width })
    }

    /// What Play collides with: the authored collision shapes, else every closed shape. Each is
    /// a [`Collider::Circle`], or a convex, clockwise [`Collider::Polygon`], and has an area.
    pub fn play_colliders(&self) -> Vec<Collider> {
        self.play_hitboxes().into_iter().map(|hitbox| hitbox.collider).collect()
    }

    /// [`Self::play_colliders`], each with its part.
    pub fn play_hitboxes(&self) -> Vec<Hitbox> {
        let within = |convex: Vec<Collider>, part: Option<PartId>| {
            convex.into_iter().map(move |collider| Hitbox { collider, part: part.clone() })
        };
        if !self.info.colliders.is_empty() {
            let authored = self.info.colliders.iter();
            return authored.flat_map(|it| within(it.convex_parts(), it.part.clone())).collect();
        }
        let closed = self.shown_shapes().into_iter().filter(|shape| shape.geometry.is_closed());
        let convex = |shape: &Shape| match &shape.geometry {
            Geometry::Circle(circle) => Collider::Circle(*circle).convex_parts(),
            Geometry::Path(path) => {
                let closed = path.subpaths.iter().filter(|subpath| subpath.closed);
                let outlines: Vec<_> = closed.map(Subpath::flatten).collect();
                polygons(&outlines, shape.style.fill_rule)
            }
        };
        closed.flat_map(|shape| within(convex(&shape), shape.part.clone())).collect()
    }

    /// Back to front, as their masks leave them.
    fn shown_shapes(&self) -> Vec<Cow<'_, Shape>> {
        let (cutter, mut shown) = (Cutter::new(self), Vec::new());
        for (_, layer, shape) in self.paint_order() {
            if layer.hidden || shape.mask || self.info.hides(shape) {
                continue;
            }
            if shape.geometry.is_closed() {
                shown.extend(cutter.inside(shape));
            } else {
                shown.push(Cow::Borrowed(shape));
            }
        }
        shown
    }
}

fn outlines(geometry: &Geometry) -> Vec<Vec<Point>> {
    match geometry {
        Geometry::Circle(_) => Vec::new(),
        Geometry::Path(path) => path.subpaths.iter().map(Subpath::flatten).collect(),
    }
}

/// The largest closed subpath. The others are holes, or lesser parts.
fn closed_polygon(geometry: &Geometry) -> Option<Body> {
    let Geometry::Path(path) = geometry else { return None };
    let closed = path.subpaths.iter().filter(|subpath| subpath.closed);
    let polygons = closed.map(|subpath| clean_polygon(&subpath.flatten()));
    polygons.max_by(|a, b| signed_area(a).total_cmp(&signed_area(b))).map(Body::Polygon)
}

fn circle(geometry: &Geometry) -> Option<Body> {
    let Geometry::Circle(circle) = geometry else { return None };
    Some(Body::Circle { radius: circle.radius })
}
