//! What is inside a path, and what two such areas make together.

use i_overlay::core::edge_data::{EdgeDataMerge, OverlayEdgeData};
use i_overlay::core::edge_overlay::{EdgeOverlay, InputEdge};
pub use i_overlay::core::fill_rule::FillRule as Winding;
use i_overlay::core::overlay::ShapeType;
pub use i_overlay::core::overlay_rule::OverlayRule as Overlap;
use i_overlay::i_float::int::point::IntPoint;
use i_overlay::segm::boolean::ShapeCountBoolean;
use kurbo::Rect;

use super::contacts::cut_at_contacts;
use super::pairs::halves;
use super::piece::Piece;
use super::plane::Plane;
use super::rings::closed_subpath;
use crate::geometry::{touches, union_of};
use crate::path::Path;

/// Rings that cross nothing. Outlines run clockwise, and holes the other way.
#[derive(Default)]
pub struct Area(Vec<Vec<Piece>>);

/// Names the piece that a chord is of. Of two on one chord the lesser is kept, so that the result
/// does not change from one curve to its twin and back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Source {
    is_curved: bool,
    curve: u32,
    piece: u32,
}

impl OverlayEdgeData for Source {
    type Store = ();

    fn merge(both: EdgeDataMerge<ShapeCountBoolean, Self>, _: &mut ()) -> Self {
        both.lhs_data.min(both.rhs_data)
    }
}

impl Area {
    /// What `path` fills, with every subpath closed.
    pub fn inside(plane: &mut Plane, path: &Path, winding: Winding) -> Self {
        let pieces = Vec::from_iter(path.subpaths.iter().flat_map(|it| plane.pieces(it, true)));
        overlaid(plane, &pieces, None, Overlap::Subject, winding)
    }

    pub fn combined(self, plane: &mut Plane, other: Self, rule: Overlap) -> Self {
        let gap = plane.tolerance();
        let bounds = self.bounds().zip(other.bounds());
        let are_apart = bounds.is_none_or(|(a, b)| !touches(a.inflate(gap, gap), b));
        let border = self.pieces().count();
        let mut rings = self.0;
        rings.extend(other.0);
        if are_apart && matches!(rule, Overlap::Union | Overlap::Xor) {
            return Self(rings);
        }
        overlaid(plane, &rings.concat(), Some(border), rule, Winding::NonZero)
    }

    /// Combines neighbours first and then halves, so that a piece is in log n overlays, and what
    /// is covered drops out early. `go_on` hears how many areas each overlay stood for.
    pub fn of_all(
        plane: &mut Plane,
        areas: Vec<Self>,
        rule: Overlap,
        go_on: &mut dyn FnMut(usize) -> bool,
    ) -> Option<Self> {
        let boxed = areas.into_iter().map(|area| (area.bounds().unwrap_or_default(), area));
        by_halves(plane, &mut Vec::from_iter(boxed), rule, go_on)
    }

    /// A path that fills the area by either rule.
    pub fn to_path(&self, plane: &Plane) -> Path {
        Path { subpaths: self.0.iter().filter_map(|ring| closed_subpath(plane, ring)).collect() }
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.0.iter().flatten()
    }

    fn bounds(&self) -> Option<Rect> {
        union_of(self.pieces().map(Piece::bounds))
    }
}

fn by_halves(
    plane: &mut Plane,
    areas: &mut [(Rect, Area)],
    rule: Overlap,
    go_on: &mut dyn FnMut(usize) -> bool,
) -> Option<Area> {
    let count = areas.len();
    if count < 2 {
        return Some(areas.first_mut().map(|it| std::mem::take(&mut it.1)).unwrap_or_default());
    }
    let (left, right) = halves(areas);
    let (left, right) =
        (by_halves(plane, left, rule, go_on)?, by_halves(plane, right, rule, go_on)?);
    Some(left.combined(plane, right, rule)).filter(|_| go_on(count))
}

/// The pieces from `border` on bound the second operand.
fn overlaid(
    plane: &mut Plane,
    pieces: &[Piece],
    border: Option<usize>,
    rule: Overlap,
    winding: Winding,
) -> Area {
    let pieces = cut_at_contacts(plane, pieces, border);
    let mut overlay = EdgeOverlay::<i64, Source>::new(pieces.len());
    for ((place, piece), index) in pieces.iter().zip(0..) {
        let [a, b] =
            [piece.start, piece.end].map(|it| plane.cell(it)).map(|[x, y]| IntPoint::new(x, y));
        let data = Source { is_curved: !piece.is_line(), curve: piece.curve as u32, piece: index };
        let is_second = border.is_some_and(|border| *place >= border);
        let operand = if is_second { ShapeType::Clip } else { ShapeType::Subject };
        overlay.add_edge(InputEdge { a, b, data }, operand);
    }
    let mut rings = Vec::new();
    for ring in overlay.build_vector_shapes(rule, winding).into_iter().flatten() {
        let stretches = ring.into_iter().map(|edge| {
            let piece = &pieces[edge.data.piece as usize].1;
            // Chords that pass within the tolerance of each other may have been cut once more.
            let [from, to] = [edge.a, edge.b].map(|it| [it.x, it.y]).map(|cell| {
                let end = piece.ends().into_iter().find(|end| plane.cell(end.point) == cell);
                end.unwrap_or_else(|| {
                    let point = plane.weld(plane.point(cell));
                    piece.cut(piece.share_beside(point), point)
                })
            });
            plane.between(piece, from, to)
        });
        rings.push(stretches.filter(|piece| piece.start != piece.end).collect());
    }
    Area(rings)
}
