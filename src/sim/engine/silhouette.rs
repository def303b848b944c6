//! The shapes by which things enter and touch each other, whether or not they collide.

use std::borrow::Cow;
use std::sync::Arc;

use kurbo::{Affine, Line, ParamCurveNearest, Point, Rect, Vec2};

use crate::geometry::rings::{corners_of, sides};
use crate::geometry::{bounds_of, touches};
use crate::graph::Asset;
use crate::sim::prop_shape::PropShape;
use crate::sim::skeleton::Skeleton;
use crate::stage::PlacedAnimation;

/// The shape by which a thing meets others, about its origin.
pub struct Silhouette {
    /// The sides of closed rings, in order. The inside is where they wind.
    sides: Vec<Line>,
    /// Around all that an animation can take it to.
    pub bounds: Rect,
    /// If an animation can move any of it.
    limbs: Option<(Arc<Asset>, Skeleton)>,
}

impl Silhouette {
    pub fn of_rings(rings: impl IntoIterator<Item = Vec<Point>>) -> Option<Self> {
        let sides = rings.into_iter().flat_map(|ring| Vec::from_iter(sides(&ring)));
        Self::of_sides(sides.collect())
    }

    pub fn of_rect(rect: Rect) -> Option<Self> {
        Self::of_rings([corners_of(rect).into()])
    }

    /// What the prop collides by, or its box if that is nothing.
    pub fn of_prop(asset: &Arc<Asset>) -> Option<Self> {
        let at_rest = match PropShape::new(&asset.prop, Vec2::new(1.0, 1.0), false) {
            Ok(shape) => Self::of_sides(shape.outer_sides().collect()),
            Err(_) => Self::of_rect(asset.visible_bounds),
        }?;
        Some(match Skeleton::of(asset) {
            Some(skeleton) => Self {
                bounds: at_rest.bounds.union(asset.reach()),
                limbs: Some((asset.clone(), skeleton)),
                ..at_rest
            },
            None => at_rest,
        })
    }

    fn of_sides(sides: Vec<Line>) -> Option<Self> {
        Some(Self { bounds: bounds_of(sides.iter().map(|it| it.p0))?, sides, limbs: None })
    }

    /// Whether `timing` still changes it after `seconds`.
    pub fn moves(&self, timing: &PlacedAnimation, seconds: f64) -> bool {
        let animation = self.limbs.as_ref().and_then(|it| it.0.prop.info.animation(&timing.name));
        animation.is_some_and(|it| !it.has_ended(timing.time_after(seconds), timing.speed))
    }

    /// The shape under `transform`, as it is `seconds` after the stage started.
    pub fn placed(
        &self,
        transform: Affine,
        timing: Option<&PlacedAnimation>,
        seconds: f64,
    ) -> Shape<'_> {
        let bounds = transform.transform_rect_bbox(self.bounds);
        let Some((asset, skeleton)) = self.limbs.as_ref().filter(|_| timing.is_some()) else {
            return Shape { sides: Cow::Borrowed(&self.sides), transform, bounds };
        };
        let (pose, mut sides) = (asset.pose_after(timing, seconds), Vec::new());
        for bone in &skeleton.bones {
            let part = pose.at(bone.limb);
            let whole = part.transform.then_translate(-asset.prop.info.origin.to_vec2());
            if part.visible {
                sides.extend(bone.sides(whole.pre_translate(bone.pivot.to_vec2())));
            }
        }
        Shape { sides: Cow::Owned(sides), transform, bounds }
    }
}

/// A silhouette on the stage.
pub struct Shape<'a> {
    sides: Cow<'a, [Line]>,
    transform: Affine,
    bounds: Rect,
}

impl Shape<'_> {
    /// The distance between the two, if it is at most `limit`. It is 0 where they overlap.
    pub fn gap(&self, other: &Shape, limit: f64) -> Option<f64> {
        if !touches(self.bounds.inflate(limit, limit), other.bounds) {
            return None;
        }
        if self.has_a_ring_in(other) || other.has_a_ring_in(self) {
            return Some(0.0);
        }
        let others = Vec::from_iter(other.sides_near(self.bounds.inflate(limit, limit)));
        let own = self.sides_near(other.bounds.inflate(limit, limit));
        let gaps = own.flat_map(|own| others.iter().map(move |other| distance(own, *other)));
        gaps.reduce(f64::min).filter(|gap| *gap <= limit)
    }

    fn sides(&self) -> impl Iterator<Item = Line> {
        self.sides.iter().map(|side| self.transform * *side)
    }

    fn sides_near(&self, area: Rect) -> impl Iterator<Item = Line> {
        self.sides().filter(move |side| touches(Rect::from_points(side.p0, side.p1), area))
    }

    /// Whether the first corner of any ring is inside `other`.
    fn has_a_ring_in(&self, other: &Shape) -> bool {
        let later = self.sides.windows(2).filter(|pair| pair[0].p1 != pair[1].p0).map(|it| &it[1]);
        let mut firsts = self.sides.first().into_iter().chain(later);
        firsts.any(|side| other.contains(self.transform * side.p0))
    }

    fn contains(&self, point: Point) -> bool {
        let turn = |Line { p0, p1 }| {
            let is_on_the_right = (p1 - p0).cross(point - p0) > 0.0;
            match (p0.y <= point.y, p1.y <= point.y, is_on_the_right) {
                (true, false, true) => 1,
                (false, true, false) => -1,
                _ => 0,
            }
        };
        self.bounds.contains(point) && self.sides().map(turn).sum::<i32>() != 0
    }
}

fn distance(a: Line, b: Line) -> f64 {
    let splits = |line: Line, other: Line| {
        let side = |point: Point| (line.p1 - line.p0).cross(point - line.p0);
        side(other.p0) * side(other.p1) < 0.0
    };
    if splits(a, b) && splits(b, a) {
        return 0.0;
    }
    let ends = [(a, b.p0), (a, b.p1), (b, a.p0), (b, a.p1)];
    let squares = ends.map(|(line, point)| line.nearest(point, 0.0).distance_sq);
    squares.into_iter().fold(f64::INFINITY, f64::min).sqrt()
}
