//! Snapping to the edges of neighbours and, failing that, to the grid. Each axis snaps by itself.

use kurbo::{Affine, Line, Point, Rect};

use super::art::lookup::{object, piece};
use super::art::stage_art::StageEditor;
use crate::document::Id;
use crate::editor::{Grid, Overlay, Snap, SnapKind};
use crate::stage::{Look, Mark, Solid};

pub const GRID: f64 = 16.0;
/// How near an edge must be to be snapped to, in logical pixels.
pub const REACH: f64 = 8.0;
/// Standing on the ground is what is usually meant, so the ground is snapped to from further off.
const FOOTING_REACH: f64 = 24.0;
/// How far off, in logical pixels, a piece still counts as a neighbour.
const NEIGHBOURHOOD: f64 = 48.0;
/// Neighbours looked at for each edge, as thousands of pieces may be within a few pixels.
const MOST_CONSIDERED: usize = 256;

type SwapAxes = fn(Rect) -> Rect;

fn transposed(rect: Rect) -> Rect {
    Rect { x0: rect.y0, y0: rect.x0, x1: rect.y1, y1: rect.x1 }
}

/// The grid is painted over the stage, as walls would hide it.
pub fn paint_grid(overlay: &mut Overlay) {
    let camera = overlay.camera;
    let to_device = Affine::scale(camera.view().pixel_ratio.recip());
    let color = Overlay::HALO.faded(0.4);
    Grid::new(GRID, camera).paint(&mut overlay.screen().transformed(to_device), camera, color);
}

/// Where the top left of `bounds` should go. Only pieces that `counts` accepts are snapped to.
pub fn snap_box(
    editor: &StageEditor,
    bounds: Rect,
    pixel: f64,
    counts: impl Fn(Id) -> bool,
) -> Snap {
    let mut snap = Snap::to_grid(bounds.origin(), GRID);
    let [across, down] = [(|rect| rect) as SwapAxes, transposed]
        .map(|swap| nearest_edge(editor, bounds, swap, pixel, &counts));
    let reach = (FOOTING_REACH * pixel).min(bounds.height() / 4.0);
    let down = footing(editor, bounds, [reach; 2], &counts).or(down);
    for (edge, start) in [(across, &mut snap.point.x), (down, &mut snap.point.y)] {
        if let Some((to, guide)) = edge {
            (*start, snap.kind) = (to, SnapKind::Edge);
            snap.guides.push(guide);
        }
    }
    snap
}

/// Where the top of `bounds` should be for it to stand on terrain or land, and the level of that,
/// which may be up to `above` over its bottom or `below` under it.
pub fn footing(
    editor: &StageEditor,
    bounds: Rect,
    [above, below]: [f64; 2],
    counts: &impl Fn(Id) -> bool,
) -> Option<(f64, Line)> {
    let feet = Rect { y0: bounds.y1 - above, y1: bounds.y1 + below, ..bounds };
    let is_ground = |id: Id| {
        object(editor, id).is_some_and(|it| {
            matches!(it.piece.resolve().solid, Solid::Ground(_)) && !it.is(Mark::Hidden)
        })
    };
    let near = editor.graph().touching(feet).take(MOST_CONSIDERED);
    let blocks: Vec<Rect> =
        near.filter(|(id, _)| counts(*id) && is_ground(*id)).map(|(_, block)| block).collect();
    let is_covered = |block: &Rect| {
        blocks.iter().any(|other| other.contains(Point::new(block.center().x, block.y0 - 0.5)))
    };
    let of_blocks = blocks.iter().filter(|block| !is_covered(block)).map(|block| block.y0);
    let near = editor.graph().touching(feet).take(MOST_CONSIDERED).filter(|(id, _)| counts(*id));
    let shown = near.filter_map(|(id, _)| object(editor, id).filter(|it| !it.is(Mark::Hidden)));
    let of_land = shown.flat_map(|it| match it.piece.resolve().look {
        Look::Land { form, .. } => form.tops_at(bounds.center().x),
        _ => Vec::new(),
    });
    let top = (of_blocks.chain(of_land).filter(|top| (feet.y0..=feet.y1).contains(top)))
        .min_by(|a, b| (a - bounds.y1).abs().total_cmp(&(b - bounds.y1).abs()))?;
    Some((top - bounds.height(), Line::new((bounds.x0, top), (bounds.x1, top))))
}

/// Where `bounds` should start along one axis for a side to meet a neighbour's, and the line on
/// which they meet. `swap` makes that axis the x axis, and undoes itself.
fn nearest_edge(
    editor: &StageEditor,
    bounds: Rect,
    swap: SwapAxes,
    pixel: f64,
    counts: &impl Fn(Id) -> bool,
) -> Option<(f64, Line)> {
    let own = swap(bounds);
    let meetings = [(own.x0, 0.0), (own.x1, own.width())].into_iter().flat_map(|(side, inset)| {
        let strip =
            Rect { x0: side, x1: side, ..own }.inflate(REACH * pixel, NEIGHBOURHOOD * pixel);
        (editor.graph().touching(swap(strip)).take(MOST_CONSIDERED))
            .filter(|(id, _)| {
                counts(*id) && object(editor, *id).is_some_and(|it| !it.is(Mark::Hidden))
            })
            .filter_map(|(id, _)| editor.art().bounds(piece(editor, id)?).map(swap))
            .flat_map(|other| [other.x0, other.x1].map(|edge| (edge, other)))
            .map(move |(edge, other)| ((edge - side).abs(), edge, inset, other))
    });
    let (_, edge, inset, other) = (meetings.filter(|meeting| meeting.0 <= REACH * pixel))
        .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
    let guide = swap(Rect { x0: edge, x1: edge, ..own.union(other) });
    Some((edge - inset, Line::new(guide.origin(), (guide.x1, guide.y1))))
}
