//! A segment near the pointer.

use kurbo::{ParamCurve, ParamCurveNearest, PathSeg, Point, Rect};

use super::Vertex;
use crate::geometry::{control_box, touches};

#[derive(Clone, Copy)]
pub struct Edge {
    pub vertex: Vertex,
    pub segment: PathSeg,
    /// How far along the segment its nearest point is.
    pub t: f64,
    pub distance: f64,
}

pub fn around(point: Point, reach: f64) -> Rect {
    Rect::from_points(point, point).inflate(reach, reach)
}

impl Edge {
    pub fn near(vertex: Vertex, segment: PathSeg, point: Point, reach: f64) -> Option<Self> {
        let nearest = touches(control_box(segment), around(point, reach))
            .then(|| segment.nearest(point, reach * 1e-6))?;
        let distance = nearest.distance_sq.sqrt();
        (distance <= reach).then_some(Self { vertex, segment, t: nearest.t, distance })
    }

    pub fn point(&self) -> Point {
        self.segment.eval(self.t)
    }
}
