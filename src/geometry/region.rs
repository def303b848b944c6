//! Areas as polygons with holes, to be combined and cut into triangles.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_triangle::float::triangulatable::Triangulatable;
use kurbo::{Affine, BezPath, Point, Rect};

use super::{Clipper, Detail, Pen, bounds_of, flatten_fill, flatten_stroke, signed_area};

/// An area whose edges do not cross, and whose holes wind against the outline around them.
#[derive(Clone, Debug, Default)]
pub struct Region(Vec<Vec<Vec<[f64; 2]>>>);

impl Region {
    /// What `path` fills, with every subpath closed.
    pub fn filled(path: &BezPath, even_odd: bool, tolerance: f64) -> Self {
        let rule = if even_odd { FillRule::EvenOdd } else { FillRule::NonZero };
        let detail = Detail { window: path.control_box(), tolerance };
        Self::traced(Affine::IDENTITY, detail, rule, |rings| flatten_fill(path, detail, rings))
    }

    /// What `pen` covers along `path`, both under `transform`. `tolerance` applies before it.
    pub fn stroked(path: &BezPath, pen: &Pen, transform: Affine, tolerance: f64) -> Self {
        let window = path.control_box().inflate(pen.reach(), pen.reach());
        let detail = Detail { window, tolerance };
        Self::traced(transform, detail, FillRule::NonZero, |rings| {
            flatten_stroke(path, pen, detail, rings)
        })
    }

    fn traced(
        transform: Affine,
        detail: Detail,
        rule: FillRule,
        trace: impl FnOnce(&mut Clipper),
    ) -> Self {
        let bounds = transform.transform_rect_bbox(detail.window);
        // The libraries panic on coordinates that are not finite, or so large that sums overflow.
        let is_usable =
            [bounds.x0, bounds.y0, bounds.x1, bounds.y1].iter().all(|it| it.abs() < 1e30);
        if !(is_usable && bounds.area() > 1e-60 && detail.tolerance > 0.0) {
            return Self::default();
        }
        let mut clipper = Clipper::new(transform, bounds.inflate(1.0, 1.0));
        trace(&mut clipper);
        let rings: Vec<Vec<[f64; 2]>> = (clipper.finish().rings())
            .map(|ring| ring.iter().map(|point| [point.x, point.y]).collect())
            .collect();
        Self(rings.simplify_shape(rule))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Outlines and holes, which fill the region by either rule.
    pub fn rings(&self) -> impl Iterator<Item = Vec<Point>> {
        self.0.iter().flatten().map(|ring| ring.iter().map(|&[x, y]| Point::new(x, y)).collect())
    }

    pub fn bounds(&self) -> Option<Rect> {
        bounds_of(self.rings().flatten())
    }

    pub fn area(&self) -> f64 {
        self.rings().map(|ring| signed_area(&ring)).sum::<f64>().abs()
    }

    pub fn union(&self, other: &Self) -> Self {
        self.combined(other, OverlayRule::Union)
    }

    pub fn intersection(&self, other: &Self) -> Self {
        self.combined(other, OverlayRule::Intersect)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.combined(other, OverlayRule::Difference)
    }

    fn combined(&self, other: &Self, rule: OverlayRule) -> Self {
        Self(self.0.overlay(&other.0, rule, FillRule::NonZero))
    }

    /// Corners, and clockwise triangles of their indices that cover the region once.
    pub fn triangles(&self) -> (Vec<Point>, Vec<[u32; 3]>) {
        let mesh = self.0.triangulate().into_delaunay().to_triangulation::<u32>();
        let corners = mesh.points.iter().map(|&[x, y]| Point::new(x, y)).collect();
        (corners, mesh.indices.as_chunks().0.to_vec())
    }
}
