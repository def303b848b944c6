//! Which way shapes are turned and skewed, as far as their geometry tells.

use kurbo::{Affine, ParamCurve, PathSeg, Point, Vec2};

use crate::geometry::rings::sides;
use crate::geometry::{bounds_of, convex_hull, unit};
use crate::prop::Geometry;

/// With more segments than this, only every so many are looked at.
const MOST_SEGMENTS: usize = 1024;
/// Directions count as the same if the sine between them is under this.
const PARALLEL: f64 = 1e-6;
/// A box that follows no edge is taken only if it has less than this share of the upright one's area.
const MUCH_SMALLER: f64 = 0.6;

/// The directions that were right and down before a selection was transformed. Both have length 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    pub x: Vec2,
    pub y: Vec2,
}

impl Axes {
    pub const UPRIGHT: Self = Self { x: Vec2::new(1.0, 0.0), y: Vec2::new(0.0, 1.0) };

    pub fn under(self, transform: Affine) -> Self {
        let linear = transform.with_translation(Vec2::ZERO);
        let [x, y] = [self.x, self.y].map(|axis| unit((linear * axis.to_point()).to_vec2()));
        // A mirror image is described as the turn that is nearer to upright.
        match (x.cross(y) < 0.0, x.x < 0.0) {
            (false, _) => Self { x, y },
            (true, true) => Self { x: -x, y },
            (true, false) => Self { x, y: -y },
        }
    }

    /// Straight edges and curve handles show the axes exactly, so they decide where most agree.
    /// Failing that, a single long shape lies along its smallest box. All else is upright.
    pub fn of(shapes: &[&Geometry]) -> Self {
        let segments = some_segments(shapes);
        let ways: Vec<Vec2> = segments.iter().flat_map(|it| ways_of(*it)).collect();
        let length = |counts: &dyn Fn(Vec2) -> bool| -> f64 {
            ways.iter().filter(|way| counts(unit(**way))).map(|way| way.hypot()).sum()
        };
        let (all, upright) = (length(&|_| true), length(&|way| is_square(way, Self::UPRIGHT.x)));
        let x = if upright >= 0.25 * all {
            Self::UPRIGHT.x
        } else if let Some(way) =
            prevailing(&ways).filter(|x| length(&|it| is_square(it, *x)) > 0.55 * all)
        {
            match segments[0] {
                // A box, a plank and a line are all drawn from left to right.
                PathSeg::Line(first) if is_square(unit(first.p1 - first.p0), way) => {
                    unit(first.p1 - first.p0)
                }
                _ => nearest_to_level(way),
            }
        } else if let Some(way) = (shapes.len() == 1).then(|| smallest_box(&segments)).flatten() {
            nearest_to_level(way)
        } else {
            Self::UPRIGHT.x
        };
        Self { x, y: slant(&ways, x).unwrap_or(x.turn_90()) }
    }
}

fn some_segments(shapes: &[&Geometry]) -> Vec<PathSeg> {
    let paths = shapes
        .iter()
        .filter_map(|it| if let Geometry::Path(path) = it { Some(path) } else { None });
    let subpaths = paths.flat_map(|path| &path.subpaths);
    let count: usize = subpaths.clone().map(|it| it.nodes.len()).sum();
    let segments = subpaths.flat_map(|it| it.segments()).map(|(_, segment)| segment);
    segments.step_by(count / MOST_SEGMENTS + 1).collect()
}

/// A line, or the two handles of a curve.
fn ways_of(segment: PathSeg) -> impl Iterator<Item = Vec2> {
    let ways = match segment {
        PathSeg::Line(line) => [line.p1 - line.p0, Vec2::ZERO],
        PathSeg::Quad(it) => [it.p1 - it.p0, it.p2 - it.p1],
        PathSeg::Cubic(it) => [it.p1 - it.p0, it.p3 - it.p2],
    };
    ways.into_iter().filter(|way| way.hypot().is_normal())
}

fn is_parallel(a: Vec2, b: Vec2) -> bool {
    a.cross(b).abs() < PARALLEL
}

/// Whether two directions are parallel or at right angles.
fn is_square(a: Vec2, b: Vec2) -> bool {
    is_parallel(a, b) || is_parallel(a.turn_90(), b)
}

/// The direction that more than half of the length is square to, if any is: a majority vote.
fn prevailing(ways: &[Vec2]) -> Option<Vec2> {
    let (mut leader, mut lead) = (*ways.first()?, 0.0);
    for &way in ways {
        if is_square(unit(way), unit(leader)) {
            lead += way.hypot();
            // The longest of them is the most exact.
            leader = if way.hypot() > leader.hypot() { way } else { leader };
        } else if way.hypot() > lead {
            (leader, lead) = (way, way.hypot() - lead);
        } else {
            lead -= way.hypot();
        }
    }
    Some(unit(leader))
}

/// `way`, turned by quarters until it points most to the right.
pub fn nearest_to_level(way: Vec2) -> Vec2 {
    let quarters = [way, way.turn_90(), -way, -way.turn_90()];
    quarters.into_iter().rev().max_by(|a, b| a.x.total_cmp(&b.x)).unwrap_or(way)
}

/// The second direction, if all of `ways` run in only two, as those of a skewed box do.
fn slant(ways: &[Vec2], x: Vec2) -> Option<Vec2> {
    let mut across = ways.iter().map(|way| unit(*way)).filter(|way| !is_parallel(*way, x));
    let y = across.next()?;
    let is_slanted = ways.len() >= 4 && !is_square(x, y) && across.all(|way| is_parallel(way, y));
    is_slanted.then(|| y * x.cross(y).signum())
}

/// A side of the smallest box around the segments, if that is much smaller than the upright one.
fn smallest_box(segments: &[PathSeg]) -> Option<Vec2> {
    let samples = if segments.len() < 64 { 8 } else { 1 };
    let points = segments
        .iter()
        .flat_map(|it| (0..=samples).map(move |at| it.eval(f64::from(at) / f64::from(samples))));
    let hull = convex_hull(points);
    let area = |x: Vec2| {
        let local = |point: &Point| Point::new(x.dot(*point - hull[0]), x.cross(*point - hull[0]));
        bounds_of(hull.iter().map(local)).map_or(0.0, |bounds| bounds.area())
    };
    let ways = sides(&hull).map(|side| unit(side.p1 - side.p0));
    let (least, way) = ways.map(|way| (area(way), way)).min_by(|a, b| a.0.total_cmp(&b.0))?;
    (least < MUCH_SMALLER * area(Axes::UPRIGHT.x)).then_some(way)
}
