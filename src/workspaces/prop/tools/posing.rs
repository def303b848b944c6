//! The tools of the Animate mode. Each drag keys what it changes, at the playhead.

use std::cell::Cell;
use std::f64::consts::TAU;

use kurbo::{Line, Point, Shape as _, Vec2};

use crate::editor::gizmo::{self, Gizmo, HitAreas, Resizing, Transform, Turning};
use crate::editor::{
    BoxedGesture, Drag, EditDrag, Editing, Feedback, Handle, HandleShape, Overlay, Pointer, Tool,
    coordinates,
};
use crate::geometry::angle_between;
use crate::prop::PartId;
use crate::ui::{Cursor, Edit};
use crate::workspaces::prop::animator::{Bending, Held, Limb, Value};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::keys::pose;
use crate::workspaces::prop::pose_overlay::{PIVOT, part_under};
use crate::workspaces::prop::tool_kind::ToolKind;

type Gesture = Option<BoxedGesture<PropCanvas>>;

/// Moves the selected parts, and has the gizmo.
pub struct PoseTool;

impl Tool<PropCanvas> for PoseTool {
    fn press(&self, canvas: &mut PropCanvas, pointer: &Pointer) -> Gesture {
        let (pointer, click) = (*pointer, click_at(*pointer));
        if let Some((gizmo, held)) = gizmo_of(canvas)
            && let Some(grip) = gizmo.grip_at(&pointer)
        {
            let hint = "Shift turns by 15°, or keeps the proportions. Esc cancels.";
            let drag = gizmo::drag(gizmo, grip, HeldPart { held, turned: Winding::default() });
            return drag.hint(hint, gizmo.cursor(grip)).on_click(click).start();
        }
        let held = take_hold(canvas, &pointer)?;
        let update = move |canvas: &mut PropCanvas, drag: &Drag| {
            let values = Vec::from_iter(held.iter().flat_map(|it| it.moved(drag.delta())));
            let shift = Point::new(values[0].value, values[1].value);
            preview(canvas, values);
            Feedback::new(None, drag.pointer.at, coordinates(&canvas.editor().camera, shift))
        };
        let hint = "Shift keeps to one axis. Esc cancels.";
        EditDrag::new("Move", update).hint(hint, Cursor::Move).on_click(click).start()
    }

    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        let is_at_rest = !canvas.editor().has_draft() && !canvas.animator().transport.is_playing();
        if let Some((gizmo, _)) = gizmo_of(canvas).filter(|_| is_at_rest) {
            gizmo.paint(overlay, canvas.editor().hover.pointer.and_then(|it| gizmo.grip_at(&it)));
        }
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        "Drag a part, its ring or a handle to key it at the playhead. Space plays."
    }

    fn cursor(&self, canvas: &PropCanvas) -> Cursor {
        let hovered = gizmo_of(canvas).zip(canvas.editor().hover.pointer);
        let cursor = hovered.and_then(|((gizmo, _), at)| Some(gizmo.cursor(gizmo.grip_at(&at)?)));
        cursor.unwrap_or_default()
    }
}

/// Turns a part about its pivot, wherever it is taken hold of.
pub struct TurnTool;

impl Tool<PropCanvas> for TurnTool {
    fn press(&self, canvas: &mut PropCanvas, pointer: &Pointer) -> Gesture {
        // Beside the art, a drag turns what is selected already.
        let is_beside =
            part_under(canvas, pointer).is_none() && !canvas.hold_selection().is_empty();
        let held = if is_beside { canvas.hold_selection() } else { take_hold(canvas, pointer)? };
        let (pivot, turned) = (held[0].pivot, Winding::default());
        let update = move |canvas: &mut PropCanvas, drag: &Drag| {
            let angle = turned.follow(angle_between(drag.start - pivot, drag.pointer.at - pivot));
            let step = 15_f64.to_radians();
            let angle = if drag.is_constrained() { (angle / step).round() * step } else { angle };
            let values = Vec::from_iter(held.iter().map(|it| it.turned(angle)));
            let note = format!("{:.1}°", values[0].value.to_degrees());
            preview(canvas, values);
            Feedback::new(None, drag.pointer.at, note)
        };
        let drag = EditDrag::new("Rotate", update).on_click(click_at(*pointer));
        drag.hint("Shift turns by 15°. Esc cancels.", Cursor::Grabbing).start()
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        "Drag a part to turn it about its pivot, and key that at the playhead."
    }

    fn cursor(&self, _canvas: &PropCanvas) -> Cursor {
        Cursor::Grab
    }
}

/// Drags the end of a chain of parts, and keys the rotations that take it there.
pub struct BendTool;

impl Tool<PropCanvas> for BendTool {
    fn press(&self, canvas: &mut PropCanvas, pointer: &Pointer) -> Gesture {
        select_under(canvas, pointer);
        let limb = limb_of(canvas, &part_under(canvas, pointer)?, pointer.at);
        let settings = canvas.animator().settings.bending;
        let update = move |canvas: &mut PropCanvas, drag: &Drag| {
            let bending = Bending {
                keeps_end_angle: settings.keeps_end_angle != drag.is_constrained(),
                flips: settings.flips != drag.pointer.modifiers.alt,
            };
            preview(canvas, limb.bent(drag.pointer.at - drag.start, bending));
            Feedback::default()
        };
        let hint =
            "Shift keeps the end at its angle. Alt folds the joints the other way. Esc cancels.";
        EditDrag::new("Bend", update).hint(hint, Cursor::Grabbing).start()
    }

    /// Shows the joints that would bend.
    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        let pointer = canvas.editor().hover.pointer;
        let hovered = pointer.and_then(|it| part_under(canvas, &it));
        let Some(end) = hovered.as_ref().or(canvas.animator().parts().first()) else { return };
        let joints = limb_of(canvas, end, Point::ZERO).joints;
        let tip = pointer.filter(|_| hovered.is_some()).map(|it| it.at);
        let points = Vec::from_iter(joints.iter().map(|joint| joint.pivot).chain(tip));
        for bone in points.windows(2) {
            overlay.stroke(&Line::new(bone[0], bone[1]).to_path(0.0), 2.0, PIVOT);
        }
        for joint in joints {
            overlay.handle(&Handle::new(joint.pivot, HandleShape::Round, ()));
        }
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        "Drag a hand or a foot, and the limb bends after it. Shift keeps the end at its angle."
    }

    fn cursor(&self, _canvas: &PropCanvas) -> Cursor {
        Cursor::Grab
    }
}

/// The arrow keys do what a drag does: they move, turn by so many degrees, or bend.
pub fn nudge(canvas: &mut PropCanvas, by: Vec2) {
    canvas.pause();
    canvas.follow_animation();
    let held = canvas.hold_selection().into_iter();
    let values = match canvas.tool() {
        ToolKind::Turn => held.map(|it| it.turned((by.x + by.y).to_radians())).collect(),
        ToolKind::Bend => {
            let bent = held.filter_map(|it| {
                let tip = canvas.pose()?.frame(canvas.prop(), &it.part)?.center();
                let bending = Bending { flips: false, ..canvas.animator().settings.bending };
                Some(limb_of(canvas, &it.part, tip).bent(by, bending))
            });
            bent.flatten().collect()
        }
        _ => held.flat_map(|it| it.moved(by)).collect(),
    };
    pose(canvas, "Nudge", Edit::Commit(values));
}

fn preview(canvas: &mut PropCanvas, values: Vec<Value>) {
    pose(canvas, "", Edit::Preview(values));
}

fn limb_of(canvas: &PropCanvas, end: &PartId, tip: Point) -> Limb {
    let chain = Limb::chain(&canvas.info().parts, end, canvas.animator().settings.most_joints);
    Limb { joints: chain.iter().filter_map(|part| canvas.hold(part)).collect(), tip }
}

/// Selects the part under the pointer, or else notes a shape there that could be made one.
fn select_under(canvas: &mut PropCanvas, pointer: &Pointer) {
    let part = part_under(canvas, pointer);
    let is_loose =
        |id: &_| canvas.shape(*id).is_some_and(|it| it.part.is_none() && canvas.info().is_open(it));
    let loose =
        canvas.editor().under(pointer).into_iter().find(is_loose).filter(|_| part.is_none());
    canvas.animator_mut().select_parts(part.into_iter().collect(), None);
    canvas.animator_mut().loose_shape = loose;
}

pub fn select_for_menu(canvas: &mut PropCanvas, pointer: &Pointer) {
    if part_under(canvas, pointer).is_some_and(|part| !canvas.animator().parts().contains(&part)) {
        select_under(canvas, pointer);
    }
}

/// A click selects the innermost part. With Shift or Ctrl it adds it, or takes it out.
fn click_at(pointer: Pointer) -> impl FnOnce(&mut PropCanvas) + Send + 'static {
    move |canvas| match part_under(canvas, &pointer).filter(|_| pointer.is_constrained()) {
        Some(part) => canvas.animator_mut().toggle_part(part),
        None => select_under(canvas, &pointer),
    }
}

/// The parts that a drag from the pointer moves; at least one. They are the selected ones, if the
/// pointer is on one of those or on what it carries.
fn take_hold(canvas: &mut PropCanvas, pointer: &Pointer) -> Option<Vec<Held>> {
    let under = part_under(canvas, pointer);
    let (parts, selected) = (&canvas.info().parts, canvas.animator().parts());
    if !selected.iter().any(|part| parts.is_within(under.as_ref(), part)) {
        // A click with Shift must find the selection as it was.
        if let Some(part) = under.filter(|_| pointer.is_constrained() && !selected.is_empty()) {
            return canvas.hold(&part).map(|held| vec![held]);
        }
        select_under(canvas, pointer);
    }
    Some(canvas.hold_selection()).filter(|held| !held.is_empty())
}

fn gizmo_of(canvas: &PropCanvas) -> Option<(Gizmo, Held)> {
    let [part] = canvas.animator().parts() else { return None };
    let held = canvas.hold(part)?;
    let gizmo = Gizmo {
        frame: canvas.pose()?.frame(canvas.prop(), part)?,
        resizing: Resizing::Free,
        turning: Turning::Ring { pivot: Some(held.pivot) },
        hit_areas: HitAreas::Tight,
    };
    Some((gizmo, held))
}

/// How far a drag has gone round. It counts whole turns, so that a wheel can be keyed to spin.
#[derive(Default)]
struct Winding(Cell<f64>);

impl Winding {
    /// `angle` says where the drag points now, give or take whole turns.
    fn follow(&self, angle: f64) -> f64 {
        self.0.set(angle + ((self.0.get() - angle) / TAU).round() * TAU);
        self.0.get()
    }
}

struct HeldPart {
    held: Held,
    turned: Winding,
}

impl gizmo::Target<PropCanvas> for HeldPart {
    fn preview(&self, canvas: &mut PropCanvas, transform: Transform) -> bool {
        let values = match transform {
            Transform::Turn { from, to, .. } => {
                vec![self.held.turned(self.turned.follow((to - from).to_radians()))]
            }
            Transform::Stretch { factors, .. } => self.held.scaled(factors).into(),
            Transform::Reframe { .. } => return false,
        };
        preview(canvas, values);
        true
    }

    fn snap(&self, _canvas: &PropCanvas, wanted: Point, _pointer: &Pointer) -> (Point, Feedback) {
        (wanted, Feedback::default())
    }

    fn keeps_center(&self, _canvas: &PropCanvas) -> bool {
        true
    }
}
