//! Union, subtraction, intersection and exclusion of shapes.
//!
//! i_overlay works on polygons with whole coordinates. Each point that it is given remembers the
//! curve that it came from, so the result gets its curves and its exact coordinates back.

use std::collections::HashMap;

use i_overlay::core::fill_rule::FillRule as Winding;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use kurbo::{ParamCurve, ParamCurveNearest, PathSeg, Point, Rect, Vec2};

use super::Shape;
use crate::document::named;
use crate::geometry::union_of;
use crate::paint::FillRule;
use crate::path::{Node, Path, Segment, Subpath};

named! {
    Boolean {
        Union = "union" "Union",
        Subtract = "subtract" "Subtract",
        Intersect = "intersect" "Intersect",
        Exclude = "exclude" "Exclude",
    }
}

const EDGES_PER_CURVE: u32 = 64;

type Cell = [f64; 2];
/// Outlines, each followed by its holes.
type Region = Vec<Vec<Vec<Cell>>>;

impl Boolean {
    /// Combines shapes that are given back to front: subtraction takes the rest from the first. The
    /// result fills by either rule, and has no subpaths if nothing is left.
    pub fn of(self, shapes: &[&Shape]) -> Path {
        let bounds = union_of(shapes.iter().filter_map(|shape| shape.geometry.bounds()));
        let Some(bounds) = bounds.filter(|it| it.area() > 1e-60) else { return Path::default() };
        let mut lattice = Lattice::over(bounds);
        let mut regions: Vec<Region> = shapes.iter().map(|shape| lattice.region(shape)).collect();
        let result = match self {
            Self::Union => combined(regions, OverlayRule::Union),
            Self::Intersect => combined(regions, OverlayRule::Intersect),
            Self::Exclude => combined(regions, OverlayRule::Xor),
            Self::Subtract => {
                let rest = combined(regions.split_off(1), OverlayRule::Union);
                regions[0].overlay(&rest, OverlayRule::Difference, Winding::NonZero)
            }
        };
        let rings = result.iter().flatten();
        if rings.clone().all(|ring| is_sliver(ring)) {
            return Path::default();
        }
        Path { subpaths: rings.map(|ring| lattice.subpath(ring)).collect() }
    }
}

/// Combines the two halves, so that an edge is in log n overlays. One by one, it would be in n.
fn combined(mut regions: Vec<Region>, rule: OverlayRule) -> Region {
    if regions.len() < 2 {
        return regions.pop().unwrap_or_default();
    }
    let second = combined(regions.split_off(regions.len() / 2), rule);
    combined(regions, rule).overlay(&second, rule, Winding::NonZero)
}

/// Whether a ring is at most two cells thick, as rounding leaves between edges that coincide.
fn is_sliver(ring: &[Cell]) -> bool {
    let corner = |index: usize| {
        let [x, y] = ring[index % ring.len()];
        Vec2::new(x - ring[0][0], y - ring[0][1])
    };
    let (mut area, mut perimeter) = (0.0, 0.0);
    for index in 0..ring.len() {
        area += corner(index).cross(corner(index + 1)) / 2.0;
        perimeter += (corner(index + 1) - corner(index)).hypot();
    }
    f64::abs(area) <= perimeter
}

#[derive(Default)]
struct Lattice {
    origin: Point,
    /// The side of a cell: a power of two, so that tidy coordinates stay tidy.
    step: f64,
    /// By axis, the coordinates of the nodes that went in.
    exact: [HashMap<i64, f64>; 2],
    curves: Vec<PathSeg>,
    curves_at: HashMap<[i64; 2], Vec<usize>>,
}

/// An edge of the result that follows a curve between two of its parameters.
#[derive(Clone, Copy)]
struct CurveSpan {
    curve: usize,
    from: f64,
    to: f64,
}

impl CurveSpan {
    fn leads_to(self, next: Self) -> bool {
        self.curve == next.curve
            && (self.to - next.from).abs() < 1e-3
            && (self.to > self.from) == (next.to > next.from)
    }
}

fn key(cell: Cell) -> [i64; 2] {
    cell.map(|it| it.round() as i64)
}

impl Lattice {
    fn over(bounds: Rect) -> Self {
        let step = (bounds.size().max_side().log2().ceil() - 26.0).exp2();
        let origin = ((bounds.center().to_vec2() / step).round() * step).to_point();
        Self { origin, step, ..Self::default() }
    }

    fn cell(&self, point: Point) -> Cell {
        let Vec2 { x, y } = ((point - self.origin) / self.step).round();
        [x, y]
    }

    fn point(&self, cell: Cell) -> Point {
        let [x, y] = [(0, self.origin.x), (1, self.origin.y)].map(|(axis, origin)| {
            let exact = self.exact[axis].get(&key(cell)[axis]).copied();
            exact.unwrap_or(origin + cell[axis].round() * self.step)
        });
        Point::new(x, y)
    }

    fn region(&mut self, shape: &Shape) -> Region {
        let path = shape.geometry.as_path();
        let rings: Vec<Vec<Cell>> = path.subpaths.iter().map(|it| self.ring(it)).collect();
        let is_even_odd = shape.style.fill_rule == FillRule::EvenOdd;
        rings.simplify_shape(if is_even_odd { Winding::EvenOdd } else { Winding::NonZero })
    }

    fn ring(&mut self, subpath: &Subpath) -> Vec<Cell> {
        let mut ring = Vec::new();
        for (index, node) in subpath.nodes.iter().enumerate() {
            if let Some(curve) = subpath.segment(index).filter(|_| node.segment != Segment::Line) {
                for edge in 0..=EDGES_PER_CURVE {
                    let cell = self.cell(curve.eval(f64::from(edge) / f64::from(EDGES_PER_CURVE)));
                    self.curves_at.entry(key(cell)).or_default().push(self.curves.len());
                    ring.push(cell);
                }
                self.curves.push(curve);
            }
            let cell = self.cell(node.point);
            self.exact[0].insert(key(cell)[0], node.point.x);
            self.exact[1].insert(key(cell)[1], node.point.y);
            ring.push(cell);
        }
        ring.dedup();
        ring
    }

    fn curve_span(&self, from: Cell, to: Cell) -> Option<CurveSpan> {
        let (start, end) = (self.point(from), self.point(to));
        let mut candidates =
            [from, to].into_iter().filter_map(|it| self.curves_at.get(&key(it))).flatten();
        candidates.find_map(|&curve| {
            let segment = self.curves[curve];
            let cubic = segment.to_cubic();
            let bend =
                [cubic.p0.midpoint(cubic.p2) - cubic.p1, cubic.p1.midpoint(cubic.p3) - cubic.p2];
            let sag = bend[0].hypot().max(bend[1].hypot()) / f64::from(EDGES_PER_CURVE.pow(2));
            let place = |point: Point, low: f64, high: f64| {
                let nearest = segment.subsegment(low..high).nearest(point, 1e-9);
                let is_on_it = nearest.distance_sq.sqrt() <= 2.0 * (sag + self.step);
                is_on_it.then_some(low + (high - low) * nearest.t)
            };
            // The ends are sought beside the middle, as a curve may pass one place twice.
            let (middle, span) =
                (place(start.midpoint(end), 0.0, 1.0)?, 1.0 / f64::from(EDGES_PER_CURVE));
            let (low, high) = ((middle - span).max(0.0), (middle + span).min(1.0));
            Some(CurveSpan { curve, from: place(start, low, high)?, to: place(end, low, high)? })
        })
    }

    fn subpath(&self, ring: &[Cell]) -> Subpath {
        let before = ring.iter().cycle().skip(ring.len().saturating_sub(1));
        let mut edges: Vec<(Cell, Option<CurveSpan>)> =
            before.zip(ring).map(|(from, to)| (*to, self.curve_span(*from, *to))).collect();
        let continues = |a: &(Cell, Option<CurveSpan>), b: &(Cell, Option<CurveSpan>)| {
            a.1.zip(b.1).is_some_and(|(a, b)| a.leads_to(b))
        };
        let start = edges.windows(2).position(|pair| !continues(&pair[0], &pair[1]));
        edges.rotate_left(start.map_or(0, |index| index + 1));
        let nodes = edges.chunk_by(continues).map(|run| {
            let ((_, first), (end, last)) = (run[0], run[run.len() - 1]);
            let segment = first.zip(last).map_or(Segment::Line, |(first, last)| {
                Segment::of(self.curves[first.curve].subsegment(first.from..last.to))
            });
            Node { segment, ..Node::at(self.point(end)) }
        });
        Subpath { nodes: nodes.collect(), closed: true }
    }
}
