//! Turns a drag of one of the gizmo's grips into a transform.

use kurbo::{Point, Vec2};

use super::{Gizmo, Grip, OrientedBox, Resizing, Transform, Turning};
use crate::editor::{Compass, Drag, EditDrag, Editing, Feedback, Pointer, width_by_height};
use crate::geometry::angle_between;
use crate::ui::Cursor;

/// Within this many degrees of a quarter turn, snapping takes the quarter turn.
const QUARTER_TURN_REACH: f64 = 3.0;

/// What the gizmo transforms on the canvas `C`. It is made at the press, so it can remember the
/// selection as it was.
pub trait Target<C>: Send + 'static {
    /// Previews `transform`. False if that is refused, and the last preview stays.
    fn preview(&self, canvas: &mut C, transform: Transform) -> bool;

    /// Where a grip that is dragged to `wanted` ends up, and what it hit.
    fn snap(&self, canvas: &C, wanted: Point, pointer: &Pointer) -> (Point, Feedback);

    /// Whether resizing keeps the centre in place, as it does while Alt is held.
    fn keeps_center(&self, canvas: &C) -> bool;

    fn snaps_to_quarter_turns(&self, _canvas: &C) -> bool {
        false
    }
}

pub fn drag<C: Editing>(gizmo: Gizmo, grip: Grip, target: impl Target<C>) -> EditDrag<C> {
    let (frame, mut shown) = (gizmo.frame, Feedback::default());
    let (label, hint, cursor) = describe(&gizmo, grip);
    let update = move |canvas: &mut C, drag: &Drag| {
        let (transform, feedback) = match (grip, gizmo.resizing) {
            (Grip::Turn, _) => turn(&gizmo, drag, target.snaps_to_quarter_turns(canvas)),
            (Grip::Side(side), Resizing::Panel { least_side }) => {
                move_side(canvas, &target, frame, side, least_side, drag)
            }
            (Grip::Corner(compass) | Grip::Side(compass), resizing) => {
                let keeps_center = drag.pointer.modifiers.alt || target.keeps_center(canvas);
                let fixed = if keeps_center {
                    gizmo.local_pivot()
                } else {
                    compass.opposite().on(frame.rect)
                };
                if resizing == Resizing::Free {
                    stretch(canvas, &target, frame, compass, fixed, drag)
                } else {
                    scale(frame, compass, fixed, drag)
                }
            }
        };
        if target.preview(canvas, transform) {
            shown = feedback;
        }
        shown.clone()
    };
    EditDrag::new(label, update).hint(hint, cursor)
}

/// The name of a drag's undo step, its hint and its cursor.
fn describe(gizmo: &Gizmo, grip: Grip) -> (&'static str, &'static str, Cursor) {
    let (label, hint) = match (grip, gizmo.resizing) {
        (Grip::Turn, _) if gizmo.has_ring() => {
            let hint = "Shift or Ctrl turns in steps of 15°. Esc cancels.";
            return ("Rotate", hint, Cursor::Grabbing);
        }
        (Grip::Turn, _) => ("Rotate", "Shift turns by 15°. Esc or right click cancels."),
        (_, Resizing::Free) => (
            "Scale",
            "Shift or Ctrl keeps the proportions. Alt scales from the pivot. Esc cancels.",
        ),
        (Grip::Corner(_), _) => {
            ("Resize", "Alt resizes from the centre. Esc or right click cancels.")
        }
        (Grip::Side(_), _) => {
            ("Resize", "Hold Q to resize without snapping. Esc or right click cancels.")
        }
    };
    (label, hint, gizmo.cursor(grip))
}

/// How far the pointer has come, in the frame's local space.
fn local_delta(frame: OrientedBox, drag: &Drag) -> Vec2 {
    frame.to_local(drag.pointer.at) - frame.to_local(drag.start)
}

/// Takes the grip to the snapped pointer. `fixed` is in the frame's local space.
fn stretch<C: Editing>(
    canvas: &C,
    target: &impl Target<C>,
    frame: OrientedBox,
    compass: Compass,
    fixed: Point,
    drag: &Drag,
) -> (Transform, Feedback) {
    let grip = compass.on(frame.rect);
    let wanted = frame.to_document(grip + local_delta(frame, drag));
    let (to, mut feedback) = target.snap(canvas, wanted, &drag.pointer);
    // A side moves across itself alone, wherever the pivot is.
    let across = |way: Vec2| {
        Vec2::new(way.x * f64::from(compass.0.abs()), way.y * f64::from(compass.1.abs()))
    };
    let (was, now) = (across(grip - fixed), across(frame.to_local(to) - fixed));
    let ratio = |now: f64, was: f64| if was == 0.0 { 1.0 } else { now / was };
    let mut factors = Vec2::new(ratio(now.x, was.x), ratio(now.y, was.y));
    if drag.is_constrained() {
        factors = Vec2::splat(now.dot(was) / was.hypot2());
        feedback = Feedback::default();
    }
    let (width, height) = (frame.rect.width() * factors.x, frame.rect.height() * factors.y);
    (
        Transform::Stretch { fixed: frame.to_document(fixed), factors, angle: frame.angle },
        feedback.with_note(to, width_by_height(&canvas.editor().camera, width, height)),
    )
}

/// Takes a corner along its diagonal. `fixed` is in the frame's local space.
fn scale(frame: OrientedBox, corner: Compass, fixed: Point, drag: &Drag) -> (Transform, Feedback) {
    let diagonal = corner.on(frame.rect) - fixed;
    let factor = 1.0 + local_delta(frame, drag).dot(diagonal) / diagonal.hypot2();
    let (fixed, factors) = (frame.to_document(fixed), Vec2::splat(factor));
    (
        Transform::Stretch { fixed, factors, angle: frame.angle },
        Feedback::new(None, drag.pointer.at, format!("{:.0} %", factor * 100.0)),
    )
}

fn move_side<C: Editing>(
    canvas: &C,
    target: &impl Target<C>,
    frame: OrientedBox,
    side: Compass,
    least: f64,
    drag: &Drag,
) -> (Transform, Feedback) {
    let (moved, pointer) =
        (side.on(frame.rect) + local_delta(frame, drag), frame.to_local(drag.pointer.at));
    let is_level = side.0 == 0;
    let wanted =
        if is_level { Point::new(pointer.x, moved.y) } else { Point::new(moved.x, pointer.y) };
    let (to, mut feedback) = target.snap(canvas, frame.to_document(wanted), &drag.pointer);
    let (to, mut rect) = (frame.to_local(to), frame.rect);
    match side {
        Compass(-1, _) => rect.x0 = to.x.min(rect.x1 - least),
        Compass(1, _) => rect.x1 = to.x.max(rect.x0 + least),
        Compass(_, -1) => rect.y0 = to.y.min(rect.y1 - least),
        _ => rect.y1 = to.y.max(rect.y0 + least),
    }
    // Only a guide along the side says anything about where it went.
    feedback.guides.retain(|it| (frame.to_local(it.p0).y == frame.to_local(it.p1).y) == is_level);
    let size = width_by_height(&canvas.editor().camera, rect.width(), rect.height());
    (
        Transform::Reframe { from: frame, to: OrientedBox { rect, ..frame } },
        feedback.with_note(drag.pointer.at, size),
    )
}

fn turn(gizmo: &Gizmo, drag: &Drag, snaps: bool) -> (Transform, Feedback) {
    let pivot = gizmo.pivot();
    let rotation = if let Turning::Knob { rotation } = gizmo.turning { rotation } else { 0.0 };
    let (start, end) = (drag.start - pivot, drag.pointer.at - pivot);
    let free = (rotation + angle_between(start, end)).to_degrees();
    let nearest = |step: f64| (free / step).round() * step;
    let degrees = if drag.is_constrained() {
        nearest(15.0)
    } else if snaps && drag.pointer.may_snap && (free - nearest(90.0)).abs() <= QUARTER_TURN_REACH {
        nearest(90.0)
    } else {
        free
    };
    let note = match gizmo.turning {
        Turning::Knob { .. } => format!("{}°", (degrees.round() + 180.0).rem_euclid(360.0) - 180.0),
        _ => format!("{:.1}°", degrees + 0.0),
    };
    (
        Transform::Turn { pivot, from: rotation.to_degrees(), to: degrees },
        Feedback::new(None, drag.pointer.at, note),
    )
}
