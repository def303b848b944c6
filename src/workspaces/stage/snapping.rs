//! Snapping to the edges of neighbours and, failing that, to the grid. Each axis snaps by itself.

use kurbo::{Affine, Line, Point, Rect};

use super::StageWorkspace;
use crate::document::Id;
use crate::editor::{Arrange, Grid, Overlay, Pointer, Snap, SnapKind};
use crate::stage::{Mark, Solid};

pub(super) const GRID: f64 = 16.0;
/// Logical pixels.
const REACH: f64 = 8.0;
/// Standing on the ground is what is usually meant, so that reaches further.
const FOOTING_REACH: f64 = 24.0;
/// How far off, in logical pixels, a piece still counts as a neighbour.
const NEIGHBOURHOOD: f64 = 48.0;
/// For each edge. It bounds the work where thousands of pieces are within a few pixels.
const MOST_CONSIDERED: usize = 256;

type Turn = fn(Rect) -> Rect;

fn transposed(rect: Rect) -> Rect {
    Rect { x0: rect.y0, y0: rect.x0, x1: rect.y1, y1: rect.x1 }
}

/// Over the stage, as walls would hide it.
pub(super) fn paint_grid(overlay: &mut Overlay) {
    let camera = overlay.camera;
    let to_device = Affine::scale(camera.view().pixel_ratio.recip());
    let color = Overlay::HALO.faded(0.4);
    Grid::new(GRID, camera).paint(&mut overlay.screen().transformed(to_device), camera, color);
}

impl StageWorkspace {
    /// Where the top left of `bounds` should go; `None` while snapping is off. Only pieces for which
    /// `counts` holds are snapped to.
    pub fn snap_box(
        &self,
        bounds: Rect,
        pointer: &Pointer,
        counts: impl Fn(Id) -> bool,
    ) -> Option<Snap> {
        let mut snap =
            (self.snaps && pointer.may_snap).then(|| Snap::to_grid(bounds.origin(), GRID))?;
        let [across, down] = [(|rect| rect) as Turn, transposed]
            .map(|turn| self.nearest_edge(bounds, turn, pointer.pixel, &counts));
        let reach = (FOOTING_REACH * pointer.pixel).min(bounds.height() / 4.0);
        let down = self.footing(bounds, [reach; 2], &counts).or(down);
        for (edge, start) in [(across, &mut snap.point.x), (down, &mut snap.point.y)] {
            if let Some((to, guide)) = edge {
                (*start, snap.kind) = (to, SnapKind::Edge);
                snap.guides.push(guide);
            }
        }
        Some(snap)
    }

    /// With the guides that explain it.
    pub(super) fn snap_point(
        &self,
        point: Point,
        pointer: &Pointer,
        counts: impl Fn(Id) -> bool,
    ) -> (Point, Vec<Line>) {
        let snap = self.snap_box(Rect::from_points(point, point), pointer, counts);
        snap.map_or((point, Vec::new()), |snap| (snap.point, snap.guides))
    }

    /// Where the top of `bounds` should be for it to stand on terrain, and that terrain's top edge,
    /// which may be so far above or below its bottom.
    pub(super) fn footing(
        &self,
        bounds: Rect,
        [above, below]: [f64; 2],
        counts: &impl Fn(Id) -> bool,
    ) -> Option<(f64, Line)> {
        let feet = Rect { y0: bounds.y1 - above, y1: bounds.y1 + below, ..bounds };
        let is_ground = |id: Id| {
            self.object(id).is_some_and(|it| {
                matches!(it.piece.resolve().solid, Solid::Ground(_)) && !it.is(Mark::Hidden)
            })
        };
        let near = self.editor.graph().touching(feet).take(MOST_CONSIDERED);
        let blocks: Vec<Rect> =
            near.filter(|(id, _)| counts(*id) && is_ground(*id)).map(|(_, block)| block).collect();
        let is_covered = |block: &Rect| {
            blocks.iter().any(|other| other.contains(Point::new(block.center().x, block.y0 - 0.5)))
        };
        let top = (blocks.iter().filter(|block| block.y0 >= feet.y0 && !is_covered(block)))
            .map(|block| block.y0)
            .min_by(|a, b| (a - bounds.y1).abs().total_cmp(&(b - bounds.y1).abs()))?;
        Some((top - bounds.height(), Line::new((bounds.x0, top), (bounds.x1, top))))
    }

    /// Where `bounds` should start along one axis for a side to meet a neighbour's, and the line on
    /// which they meet. `turn` makes that axis the x axis, and undoes itself.
    fn nearest_edge(
        &self,
        bounds: Rect,
        turn: Turn,
        pixel: f64,
        counts: &impl Fn(Id) -> bool,
    ) -> Option<(f64, Line)> {
        let own = turn(bounds);
        let meetings =
            [(own.x0, 0.0), (own.x1, own.width())].into_iter().flat_map(|(side, inset)| {
                let strip = Rect { x0: side, x1: side, ..own }
                    .inflate(REACH * pixel, NEIGHBOURHOOD * pixel);
                (self.editor.graph().touching(turn(strip)).take(MOST_CONSIDERED))
                    .filter(|(id, _)| {
                        counts(*id) && self.object(*id).is_some_and(|it| !it.is(Mark::Hidden))
                    })
                    .filter_map(|(id, _)| self.bounds_of(id).map(turn))
                    .flat_map(|other| [other.x0, other.x1].map(|edge| (edge, other)))
                    .map(move |(edge, other)| ((edge - side).abs(), edge, inset, other))
            });
        let (_, edge, inset, other) = (meetings.filter(|meeting| meeting.0 <= REACH * pixel))
            .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
        let guide = turn(Rect { x0: edge, x1: edge, ..own.union(other) });
        Some((edge - inset, Line::new(guide.origin(), (guide.x1, guide.y1))))
    }
}
