//! What a game measures and collides with in a prop. All of it is in the prop's own
//! coordinates, not about its origin, and none of it counts hidden layers.

use kurbo::{ParamCurve, PathSeg, Point, Rect};

use super::{Collider, Geometry, Prop, Shape};
use crate::geometry::{clean_polygon, convex_parts, signed_area};
use crate::paint::{Color, FillRule};
use crate::path::Subpath;

const USUAL_RADIUS: f64 = 6.0;
const FLATNESS: f64 = 0.3;
const MOST_HALVINGS: u32 = 12;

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
    /// Of the first collision circle that has any; else 6.
    pub fn radius(&self) -> f64 {
        let radius = self.info.colliders.iter().find_map(|collider| match collider {
            Collider::Circle(circle) if circle.radius > 0.0 => Some(circle.radius),
            _ => None,
        });
        radius.unwrap_or(USUAL_RADIUS)
    }

    /// How far points and curve controls get from the origin, whatever the width of outlines.
    /// [`Self::radius`] if they get nowhere.
    pub fn draw_radius(&self) -> f64 {
        let origin = self.info.origin;
        let reaches = self.shown_shapes().map(|shape| match &shape.geometry {
            Geometry::Circle(circle) => circle.center.distance(origin) + circle.radius,
            Geometry::Path(path) => (path.nodes())
                .flat_map(|(_, node)| node.segment.controls().chain([node.point]))
                .map(|point| point.distance(origin))
                .fold(0.0, f64::max),
        });
        reaches.reduce(f64::max).filter(|reach| *reach > 0.0).unwrap_or_else(|| self.radius())
    }

    /// The frontmost closed polygon, cleaned up; else the frontmost circle; else the points of
    /// the hindmost shape. `None` without shapes.
    pub fn payload(&self) -> Option<Payload> {
        let frontmost = |body: fn(&Geometry) -> Option<Body>| {
            self.shown_shapes().rev().find_map(|shape| Some((shape, body(&shape.geometry)?)))
        };
        let (shape, body) =
            frontmost(closed_polygon).or_else(|| frontmost(circle)).or_else(|| {
                let shape = self.shown_shapes().next()?;
                Some((shape, Body::Polygon(outlines(&shape.geometry).concat())))
            })?;
        let style = &shape.style;
        let (fill, outline) = (style.fill.flat_color(), style.outline.flat_color());
        Some(Payload { body, fill, outline, outline_width: style.pen.width })
    }

    /// What Play collides with: the authored collision shapes, else every closed shape. Each is
    /// a [`Collider::Circle`], or a convex, clockwise [`Collider::Polygon`], and has an area.
    pub fn play_colliders(&self) -> Vec<Collider> {
        if !self.info.colliders.is_empty() {
            return self.info.colliders.iter().flat_map(Collider::convex_parts).collect();
        }
        let closed = self.shown_shapes().filter(|shape| shape.geometry.is_closed());
        let parts = closed.flat_map(|shape| match &shape.geometry {
            Geometry::Circle(circle) => Collider::Circle(*circle).convex_parts(),
            Geometry::Path(path) => {
                let closed = path.subpaths.iter().filter(|subpath| subpath.closed);
                let outlines: Vec<_> = closed.map(Subpath::flatten).collect();
                polygons(&outlines, shape.style.fill_rule)
            }
        });
        parts.collect()
    }

    fn shown_shapes(&self) -> impl DoubleEndedIterator<Item = &Shape> {
        self.paint_order()
            .into_iter()
            .filter(|(_, layer, _)| !layer.hidden)
            .map(|(.., shape)| shape)
    }
}

fn outlines(geometry: &Geometry) -> Vec<Vec<Point>> {
    match geometry {
        Geometry::Circle(_) => Vec::new(),
        Geometry::Path(path) => path.subpaths.iter().map(Subpath::flatten).collect(),
    }
}

/// Of several closed subpaths, the largest: the others are holes, or lesser parts.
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

fn polygons(outlines: &[Vec<Point>], rule: FillRule) -> Vec<Collider> {
    convex_parts(outlines, rule == FillRule::EvenOdd).into_iter().map(Collider::Polygon).collect()
}

impl Collider {
    /// Its name in files.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Circle(_) => "circle",
            Self::Rect(..) => "rect",
            Self::Triangle(_) => "triangle",
            Self::Polygon(_) => "polygon",
        }
    }

    /// The points that define it: a centre, two opposite corners, or every corner.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Self::Circle(circle) => vec![circle.center],
            Self::Rect(a, b) => vec![*a, *b],
            Self::Triangle(corners) => corners.to_vec(),
            Self::Polygon(corners) => corners.clone(),
        }
    }

    /// As circles and convex, clockwise polygons; none if it has no area.
    pub fn convex_parts(&self) -> Vec<Self> {
        let outline = match *self {
            Self::Circle(circle) => {
                return Vec::from_iter((circle.radius > 0.0).then(|| self.clone()));
            }
            Self::Rect(a, b) => {
                let Rect { x0, y0, x1, y1 } = Rect::from_points(a, b);
                [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from).to_vec()
            }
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
}

impl Subpath {
    /// The points of straight segments that follow it, by Linefire's rule, so that both programs
    /// get the same ones. A closed subpath does not repeat its start.
    pub fn flatten(&self) -> Vec<Point> {
        let mut points = Vec::from_iter(self.nodes.first().map(|node| node.point));
        self.segments().for_each(|(_, segment)| halve(segment, MOST_HALVINGS, &mut points));
        if self.closed {
            points.pop();
        }
        points
    }
}

fn halve(segment: PathSeg, halvings: u32, points: &mut Vec<Point>) {
    let (start, end, controls) = match segment {
        PathSeg::Line(line) => return points.push(line.p1),
        PathSeg::Quad(quad) => (quad.p0, quad.p2, [quad.p1; 2]),
        PathSeg::Cubic(cubic) => (cubic.p0, cubic.p3, [cubic.p1, cubic.p2]),
    };
    let chord = end - start;
    let off_chord = |control: Point| match chord.hypot() {
        0.0 => control.distance(start),
        length => chord.cross(control - start).abs() / length,
    };
    if halvings > 0 && controls.into_iter().any(|control| off_chord(control) > FLATNESS) {
        let (first, second) = match segment {
            PathSeg::Quad(quad) => <[_; 2]>::from(quad.subdivide()).map(PathSeg::Quad),
            _ => <[_; 2]>::from(segment.to_cubic().subdivide()).map(PathSeg::Cubic),
        }
        .into();
        halve(first, halvings - 1, points);
        halve(second, halvings - 1, points);
    } else {
        points.push(end);
    }
}
