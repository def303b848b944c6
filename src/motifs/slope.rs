//! Where the finish of a ramp or a step lies.

use kurbo::{Affine, Line, Point, Rect};

use super::{TERRAIN_SIZE, TerrainKind};
use crate::geometry::rings::sides;
use crate::geometry::{Clipper, bounds_of};

/// The clockwise outline of a block that fills `rect`.
pub fn block_outline(kind: TerrainKind, rect: Rect, flipped: bool) -> Vec<Point> {
    let across = rect.width() / TERRAIN_SIZE.width * if flipped { -1.0 } else { 1.0 };
    let onto = Affine::scale_non_uniform(across, rect.height() / TERRAIN_SIZE.height)
        .then_translate(rect.center().to_vec2());
    let mut corners = Vec::from_iter(kind.outline().iter().map(|corner| onto * *corner));
    if flipped {
        corners.reverse();
    }
    corners
}

/// The strip below a side of a block that faces up.
pub struct Top {
    /// From a space in which that side lies along y = 0. It is sheared, so x stays as it is.
    pub space: Affine,
    /// The corners of the strip, before `space` is applied.
    pub strip: Vec<Point>,
}

/// The strips of a clockwise outline, `depth` deep but no lower than its foot.
pub fn tops(outline: &[Point], depth: f64) -> impl Iterator<Item = Top> {
    let bounds = bounds_of(outline.iter().copied()).unwrap_or_default();
    sides(outline).filter(|side| side.p0.x < side.p1.x).map(move |Line { p0: from, p1: to }| {
        let slope = (to.y - from.y) / (to.x - from.x);
        let space = Affine::new([1.0, slope, 0.0, 1.0, 0.0, from.y - slope * from.x]);
        let mut cut = Clipper::new(Affine::IDENTITY, bounds);
        for corner in [from, to, to + (0.0, depth), from + (0.0, depth)] {
            cut.point(corner);
        }
        let levelled = |it: &Point| Point::new(it.x, it.y - from.y - slope * (it.x - from.x));
        Top { space, strip: cut.finish().rings().flatten().map(levelled).collect() }
    })
}
