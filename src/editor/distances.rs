//! The gaps between the selection and its neighbours, or the record under the pointer.

use kurbo::{Line, Point, Rect};

use super::{Arrange, Camera, Overlay};
use crate::document::Id;
use crate::geometry::union_of;

const SIDES: [&str; 4] = ["Left", "Right", "Above", "Below"];

pub struct Gap {
    side: &'static str,
    /// From the selection's side to the other's edge.
    line: Line,
    /// The rest of the way to the other, where the line passes it by.
    extension: Line,
}

/// On each side, the gap to the nearest edge of `hovered`, or else of anything in view that lies
/// straight across.
pub fn gaps<C: Arrange>(canvas: &C, hovered: Option<Id>) -> Vec<Gap> {
    let editor = canvas.editor();
    let Some(own) = canvas.selection_bounds() else { return Vec::new() };
    let is_other = |id: &Id| !editor.selection.contains(id);
    let hovered = canvas.with_companions(Vec::from_iter(hovered.filter(is_other)));
    let hovered = union_of(hovered.into_iter().filter_map(|id| canvas.bounds_of(id)));
    let mut gaps = Vec::new();
    for (at, side) in SIDES.into_iter().enumerate() {
        // Each side is worked out as if it were the right one.
        let (is_level, sign) = (at < 2, if at % 2 == 0 { -1.0 } else { 1.0 });
        let turned = |it: Point| {
            if is_level { Point::new(sign * it.x, it.y) } else { Point::new(sign * it.y, it.x) }
        };
        let back = |it: Point| {
            if is_level { Point::new(sign * it.x, it.y) } else { Point::new(it.y, sign * it.x) }
        };
        let map = |it: Rect, map: &dyn Fn(Point) -> Point| {
            Rect::from_points(map(it.origin()), map(Point::new(it.x1, it.y1)))
        };
        let (own, view) = (map(own, &turned), map(editor.camera.visible(), &turned));
        let edge_of =
            |other: Rect| Some(([other.x0, other.x1].into_iter().find(|x| *x >= own.x1)?, other));
        let nearest = match hovered {
            Some(other) => edge_of(map(other, &turned)),
            None => {
                let strip = Rect { x0: own.x1, x1: view.x1.max(own.x1), ..own };
                let ids =
                    editor.graph().touching(map(strip, &back)).map(|(id, _)| id).filter(is_other);
                let others = ids.filter_map(|id| Some(map(canvas.bounds_of(id)?, &turned)));
                let across = others.filter(|other| other.y0 < own.y1 && other.y1 > own.y0);
                across.filter_map(edge_of).min_by(|a, b| a.0.total_cmp(&b.0))
            }
        };
        let Some((edge, other)) = nearest else { continue };
        let (top, bottom) = (own.y0.max(other.y0), own.y1.min(other.y1));
        let y = if top <= bottom { top.midpoint(bottom) } else { own.center().y };
        let [from, to, on_other] =
            [(own.x1, y), (edge, y), (edge, y.clamp(other.y0, other.y1))].map(|it| back(it.into()));
        gaps.push(Gap { side, line: Line::new(from, to), extension: Line::new(to, on_other) });
    }
    gaps
}

pub fn paint_gaps(gaps: &[Gap], overlay: &mut Overlay) {
    for gap in gaps {
        overlay.line(gap.extension, Overlay::MEASURED.faded(0.5));
        overlay.dimension(gap.line, &overlay.camera.format(gap.line.length()));
    }
}

/// Such as "Left 20, Above 4.5".
pub fn describe_gaps(gaps: &[Gap], camera: &Camera) -> String {
    let words = gaps.iter().map(|gap| format!("{} {}", gap.side, camera.format(gap.line.length())));
    Vec::from_iter(words).join(", ")
}
