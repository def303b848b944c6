//! The handle on the pivot of the selection, which for a part is the part's own.

use kurbo::{Circle, Point, Shape as _, Vec2};

use crate::document::limits;
use crate::editor::paths::{Moving, PathCanvas, Snapping};
use crate::editor::{
    BoxedGesture, Compass, Drag, Editing, Feedback, Gesture, Overlay, Pointer, Snap, SnapKind,
    coordinates,
};
use crate::paint::Color;
use crate::prop::PartId;
use crate::ui::Cursor;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::transforms::{MOVE_PIVOT, commit_pivot, preview_pivot};
use crate::workspaces::prop::transform::Placing;

pub const HINT: &str = "Click where the selection should turn about. Hold Q to place it freely.";
const COLOR: Color = Color::rgb(0xF5B544);
// These two are logical pixels.
const REACH: f64 = 10.0;
const HANDLE: f64 = 4.0;

/// Whether a press here is for the pivot. Until that is put somewhere it has no handle, so that
/// the selection can be dragged by its middle.
pub fn is_wanted(canvas: &PropCanvas, pointer: &Pointer) -> bool {
    let Some(placing) = canvas.placing() else { return false };
    // On a corner or a side, the middle of the mark is left to the handle that resizes.
    let offset = |at: Point| at.distance(pointer.at) / pointer.pixel;
    let mut handles = Compass::CORNERS.into_iter().chain(Compass::SIDES);
    let is_on_handle =
        handles.any(|it| offset(placing.frame.to_document(it.on(placing.frame.rect))) <= HANDLE);
    canvas.options().places_pivot
        || (!is_on_handle && placing.own_pivot().is_some_and(|it| offset(it) <= REACH))
}

pub fn press(canvas: &mut PropCanvas, pointer: &Pointer) -> Option<BoxedGesture<PropCanvas>> {
    let placing = canvas.placing().filter(|_| is_wanted(canvas, pointer))?;
    let part = canvas.branches().part().cloned();
    let is_placing = std::mem::take(&mut canvas.options_mut().places_pivot);
    let grip = if is_placing { Vec2::ZERO } else { placing.pivot() - pointer.at };
    let mut gesture = MovePivot { placing, part, grip, feedback: Feedback::default() };
    if is_placing {
        gesture.update(canvas, &Drag { start: pointer.at, pointer: *pointer });
    }
    Some(Box::new(gesture))
}

/// Shows the pivot if it was put somewhere, and where a click would put it.
pub fn paint(canvas: &PropCanvas, placing: &Placing, overlay: &mut Overlay) {
    let (is_placing, pixel) = (canvas.options().places_pivot, overlay.camera.pixel());
    if is_placing || placing.own_pivot().is_some() {
        overlay.path(&Circle::new(placing.pivot(), 8.0 * pixel).to_path(pixel / 10.0), COLOR);
        overlay.cross(placing.pivot(), COLOR);
    }
    if let Some(pointer) = canvas.editor().hover.pointer.filter(|_| is_placing) {
        Feedback::snapped(snap(canvas, placing, pointer.at, &pointer)).paint(overlay);
    }
}

/// The pivot also snaps to the corners, the middles of the sides and the centre of its box.
fn snap(canvas: &PropCanvas, placing: &Placing, wanted: Point, pointer: &Pointer) -> Option<Snap> {
    let settings = canvas.snap_settings().filter(|_| pointer.may_snap)?;
    let places = (-1..=1).flat_map(|x| (-1..=1).map(move |y| Compass(x, y)));
    let on_box = places.map(|place| {
        let kind = if place == Compass(0, 0) { SnapKind::Center } else { SnapKind::Midpoint };
        Snap::new(placing.frame.to_document(place.on(placing.frame.rect)), kind)
    });
    let usual = canvas.snap(wanted, pointer, Moving::Anchor(placing.pivot()));
    Snap::best(usual.into_iter().chain(on_box), wanted, settings.reach * pointer.pixel)
}

struct MovePivot {
    /// The placing as it was at the press.
    placing: Placing,
    part: Option<PartId>,
    /// From the pointer to the pivot.
    grip: Vec2,
    feedback: Feedback,
}

impl Gesture<PropCanvas> for MovePivot {
    fn update(&mut self, canvas: &mut PropCanvas, drag: &Drag) {
        let wanted = drag.start + self.grip + drag.delta();
        let snap = snap(canvas, &self.placing, wanted, &drag.pointer);
        let to = snap.as_ref().map_or(wanted, |snap| snap.point);
        if limits::holds_point(to) {
            preview_pivot(canvas, self.part.as_ref(), Some(to));
            self.feedback = Feedback::new(snap, to, coordinates(&canvas.editor().camera, to));
        }
    }

    fn finish(self: Box<Self>, canvas: &mut PropCanvas) {
        commit_pivot(canvas, MOVE_PIVOT, self.part.as_ref());
    }

    fn cancel(self: Box<Self>, canvas: &mut PropCanvas) {
        if self.part.is_none() {
            preview_pivot(canvas, None, self.placing.own_pivot());
        }
    }

    fn overlay(&self, _canvas: &PropCanvas, overlay: &mut Overlay) {
        self.feedback.paint(overlay);
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to one axis. Hold Q to move without snapping. Esc cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
