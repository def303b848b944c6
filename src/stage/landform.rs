//! What the path of a piece of land means to drawing, the exporters and physics.

use std::borrow::Cow;

use kurbo::{BezPath, Line, PathSeg, Point, Rect, Vec2};

use super::PlacedPath;
use crate::document::limits;
use crate::geometry::{Region, control_box, unit};
use crate::paint::{Color, FillRule, Style};
use crate::path::{Node, Path, Subpath};
use crate::prop::{Geometry, LayerId, Shape};

/// How far the body of a ledge hangs under its line.
pub const LEDGE_THICKNESS: f64 = 32.0;
/// How far below a ledge something may be and still count as above it.
pub const LEDGE_LEEWAY: f64 = 24.0;
pub const PLAIN_LAND: Color = Color::rgb(0x5E9A5B);
/// Rise over run. Anything steeper is a side, and holds nothing that comes from above.
const STEEPEST_TOP: f64 = 2.5;

/// All its coordinates are on the stage, whatever the position of the piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landform<'a>(pub(super) &'a PlacedPath);

impl<'a> Landform<'a> {
    /// The path as it was drawn. Its closed subpaths fill by the even-odd rule.
    pub fn path(self) -> Cow<'a, Path> {
        self.0.on_stage()
    }

    /// The edge of the land, with the ground always on the right hand: along a top it runs from
    /// left to right. Closed subpaths cross nothing, and those of caves run anticlockwise. Open
    /// ones are the tops of ledges. No segment is without length.
    pub fn outline(self) -> Path {
        let path = self.0.on_stage();
        let mut subpaths = path.contours();
        for mut ledge in path.subpaths.iter().filter(|it| !it.closed).map(Subpath::without_repeats)
        {
            if let [first, .., last] = ledge.nodes[..] {
                if last.point.x < first.point.x {
                    ledge.reverse();
                }
                subpaths.push(ledge);
            }
        }
        Path { subpaths }
    }

    /// Around the ground, without what a style adds. `None` if it has no points.
    pub fn bounds(self) -> Option<Rect> {
        let path = self.0.on_stage();
        let ledges = path.subpaths.iter().filter(|it| !it.closed).filter_map(Subpath::bounds);
        let bodies = ledges.map(|line| Rect { y1: line.y1 + LEDGE_THICKNESS, ..line });
        Some(bodies.fold(self.0.bounds()?, |all, body| all.union(body)))
    }

    /// The levels at which something can stand on it at `x`.
    pub fn tops_at(self, x: f64) -> Vec<f64> {
        let path = self.0.on_stage();
        let mut levels = Vec::from_iter(path.levels_at(x, true));
        levels.sort_by(f64::total_cmp);
        levels.into_iter().step_by(2).chain(path.levels_at(x, false)).collect()
    }

    /// The ground, exactly as it collides, in the look of land that has no style.
    pub fn plain_shape(self) -> Shape {
        let path = self.0.on_stage();
        if path.subpaths.iter().all(|it| it.closed || it.nodes.len() < 2) {
            return plain(Geometry::Path(path.into_owned()), FillRule::EvenOdd);
        }
        let mut outline = self.outline();
        for ledge in outline.subpaths.iter_mut().filter(|it| !it.closed) {
            add_underside(ledge);
        }
        plain(Geometry::Path(outline), FillRule::NonZero)
    }

    /// The ground in straight sides, for physics and meshes.
    pub fn region(self) -> Region {
        let Shape { geometry, style, .. } = self.plain_shape();
        let path = geometry.to_bez_path(1.0);
        Region::filled(&path, style.fill_rule == FillRule::EvenOdd, tolerance(&path))
    }

    /// [`Self::plain_shape`] with the straight sides of [`Self::region`].
    pub fn flat_shape(self) -> Shape {
        plain(Geometry::of_region(&self.region()), FillRule::NonZero)
    }
}

/// Whether a side that has the ground on its right hand can be stood on from above.
pub fn is_top(side: Line) -> bool {
    (side.p1.y - side.p0.y).abs() < STEEPEST_TOP * (side.p1.x - side.p0.x)
}

fn plain(geometry: Geometry, fill_rule: FillRule) -> Shape {
    let style = Style { fill_rule, ..Style::flat(PLAIN_LAND, Color::TRANSPARENT, 0.0) };
    Shape::new(geometry, style, LayerId::default())
}

/// Closes the line of a ledge round its body.
fn add_underside(ledge: &mut Subpath) {
    let mut line = ledge.flatten();
    line.dedup();
    let downwards = |from: Option<&Point>, to: Option<&Point>| {
        from.zip(to).map_or(Vec2::ZERO, |(from, to)| unit(*to - *from).turn_90())
    };
    let underside = line.iter().enumerate().rev().map(|(index, point)| {
        let before = downwards(line[..index].last(), Some(point));
        let after = downwards(Some(point), line.get(index + 1));
        // A mitre, which is cut short at a sharp corner.
        let mitre = (before + after) / (1.0 + before.dot(after)).max(0.5);
        Node::at(*point + mitre * LEDGE_THICKNESS)
    });
    ledge.straighten_gap();
    ledge.nodes.extend(underside);
    ledge.closed = true;
}

/// A quarter of a unit, unless the curves are so vast that it would take more corners than a file
/// may have.
pub(super) fn tolerance(path: &BezPath) -> f64 {
    let curves = path.segments().filter(|segment| !matches!(segment, PathSeg::Line(_)));
    let corners_at_one_unit: f64 = curves.map(|it| control_box(it).size().max_side().sqrt()).sum();
    (corners_at_one_unit / limits::VERTICES as f64).powi(2).max(0.25)
}
