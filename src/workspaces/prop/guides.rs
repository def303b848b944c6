//! Guides, which are dragged out of the rulers, and the axis of symmetry.

use kurbo::{Line, Rect};

use super::canvas::PropCanvas;
use crate::editor::paths::{Moving, Snapping};
use crate::editor::{BoxedGesture, EditDrag, Editing, Feedback, Overlay, Pointer, ruler_at};
use crate::paint::Color;
use crate::prop::{Guide, Orientation, PropInfo};
use crate::ui::Cursor;

const REACH: f64 = 4.0;
const GUIDE: Color = Color::rgba(0x3FD8D0C0);
const AXIS: Color = Color::rgba(0xC79BFFE0);

pub fn cursor(orientation: Orientation) -> Cursor {
    match orientation {
        Orientation::Vertical => Cursor::ResizeHorizontal,
        Orientation::Horizontal => Cursor::ResizeVertical,
    }
}

pub fn paint(info: &PropInfo, overlay: &mut Overlay) {
    let (visible, half) = (overlay.camera.visible(), overlay.camera.pixel() / 2.0);
    for (index, guide) in info.aids.lines().enumerate() {
        let Line { p0, p1 } = guide.line_within(visible);
        let color = if index < info.aids.guides.len() { GUIDE } else { AXIS };
        overlay.document().rect(Rect::from_points(p0, p1).inflate(half, half), color);
    }
}

pub fn ruler_under(canvas: &PropCanvas, pointer: &Pointer) -> Option<Orientation> {
    ruler_at(&canvas.editor().camera, pointer.screen).filter(|_| !canvas.options().hides_rulers)
}

/// The guide under the pointer, and its place among the guides and the axis.
pub fn guide_under(canvas: &PropCanvas, pointer: &Pointer) -> Option<(usize, Guide)> {
    let is_near =
        |guide: &Guide| guide.nearest(pointer.at).distance(pointer.at) <= REACH * pointer.pixel;
    canvas.info().aids.lines().enumerate().find(|(_, guide)| is_near(guide))
}

/// Moves the guide at `index`, or makes a new one. Back on a ruler, it is removed.
pub fn drag_guide(
    index: Option<usize>,
    orientation: Orientation,
) -> Option<BoxedGesture<PropCanvas>> {
    let label = if index.is_some() { "Move Guide" } else { "Add Guide" };
    let gesture = EditDrag::new(label, move |canvas: &mut PropCanvas, drag| {
        let (at, snap) = canvas.place(drag.pointer.at, &drag.pointer, Moving::Guide);
        let guide = Guide::through(at, orientation);
        let kept = Some(guide).filter(|_| ruler_under(canvas, &drag.pointer).is_none());
        canvas.try_preview(|edit| {
            let aids = &mut edit.info().aids;
            match index {
                None => aids.guides.extend(kept),
                Some(index) if index < aids.guides.len() => {
                    aids.guides.splice(index..=index, kept);
                }
                Some(_) => aids.symmetry = kept,
            }
        });
        Feedback::new(snap, at, canvas.editor().camera.format(guide.at))
    });
    gesture.hint("Drop it on a ruler to remove it. Esc cancels.", cursor(orientation)).start()
}

/// Puts the axis through the origin, or takes it away if it already runs that way.
pub fn toggle_symmetry(canvas: &mut PropCanvas, orientation: Orientation) {
    let was_on = mirrors(canvas, orientation);
    canvas.edit_info("Set Symmetry", |info| {
        info.aids.symmetry = (!was_on).then(|| Guide::through(info.origin, orientation));
    });
}

pub fn mirrors(canvas: &PropCanvas, orientation: Orientation) -> bool {
    canvas.info().aids.symmetry.is_some_and(|axis| axis.orientation == orientation)
}
