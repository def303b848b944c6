//! The select tool, with its rotate ring and scale handles.

use std::collections::BTreeSet;

use kurbo::{Affine, Circle, Point, Rect, Shape as _, Vec2};

use super::{REACH, Tool};
use crate::document::Id;
use crate::editor::{Arrange, Compass, Handle, HandleShape, Overlay, Pointer, select};
use crate::ui::Cursor;
use crate::workspaces::prop::pull::{Feedback, Pull, coordinates};
use crate::workspaces::prop::snapping::{Moving, direction};
use crate::workspaces::prop::{Change, Held, PropWorkspace, each_shape, guides};

/// Logical pixels.
const RING_RADIUS: f64 = 40.0;
const RING_REACH: f64 = 5.0;
/// Handles keep this far from the centre, so that a small shape can still be moved.
const CLEARANCE: f64 = 14.0;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Scale(Compass),
    Ring,
}

fn handles(bounds: Rect, pixel: f64) -> Vec<Handle<Grip>> {
    let least = 2.0 * CLEARANCE * pixel;
    let shown = bounds.union(Rect::from_center_size(bounds.center(), (least, least)));
    let (wide, tall) = (bounds.width() > 0.0, bounds.height() > 0.0);
    let fits = |compass: &Compass| match compass {
        Compass(_, 0) => wide && (!tall || bounds.height() > 1.5 * least),
        Compass(0, _) => tall && (!wide || bounds.width() > 1.5 * least),
        _ => wide && tall,
    };
    let knob = bounds.center() - Vec2::new(0.0, RING_RADIUS * pixel);
    let scales = Compass::CORNERS.into_iter().chain(Compass::SIDES).filter(fits);
    let scales = scales.map(|it| Handle::new(it.on(shown), HandleShape::Square, Grip::Scale(it)));
    [Handle::new(knob, HandleShape::Round, Grip::Ring)].into_iter().chain(scales).collect()
}

fn grip_under(workspace: &PropWorkspace, pointer: &Pointer) -> Option<(Grip, Rect)> {
    let bounds = workspace.selection_bounds()?;
    let handle = Handle::nearest(handles(bounds, pointer.pixel), pointer, REACH - 2.0);
    let off_ring = pointer.at.distance(bounds.center()) / pointer.pixel - RING_RADIUS;
    let ring = (off_ring.abs() <= RING_REACH).then_some(Grip::Ring);
    Some((handle.map(|handle| handle.role).or(ring)?, bounds))
}

pub fn cursor(workspace: &PropWorkspace, pointer: &Pointer) -> Option<Cursor> {
    match grip_under(workspace, pointer) {
        Some((Grip::Scale(compass), _)) => Some(compass.cursor()),
        Some((Grip::Ring, _)) => Some(Cursor::Grab),
        None if workspace.hovered.is_some() => None,
        None => Some(guides::cursor(workspace.guide_under(pointer)?.1.orientation)),
    }
}

pub fn paint(workspace: &PropWorkspace, overlay: &mut Overlay) {
    select::paint(workspace, workspace.hovered.filter(|_| workspace.tool == Tool::Select), overlay);
    let Some(bounds) = workspace.selection_bounds().filter(|_| !workspace.editor.has_draft())
    else {
        return;
    };
    let pixel = overlay.camera.pixel();
    let is_hot = workspace
        .pointer
        .and_then(|it| grip_under(workspace, &it))
        .is_some_and(|it| it.0 == Grip::Ring);
    let ring = Circle::new(bounds.center(), RING_RADIUS * pixel).to_path(pixel / 10.0);
    overlay.path(&ring, if is_hot { Overlay::HOVERED } else { Overlay::SELECTED });
    handles(bounds, pixel).iter().for_each(|handle| overlay.handle(handle));
}

pub fn press(workspace: &mut PropWorkspace, pointer: &Pointer) -> Option<Held> {
    let (pointer, picked) = (*pointer, workspace.pick(pointer));
    let is_whole = workspace.tool == Tool::WholeProp;
    // A context menu may have left some picked, which this tool does not show.
    workspace.vertices.clear();
    if let (false, 2, Some(id)) = (is_whole, pointer.clicks, picked) {
        enter(workspace, id);
        return None;
    }
    let pull = match grip_under(workspace, &pointer) {
        Some((Grip::Ring, bounds)) => rotate(bounds.center()),
        Some((Grip::Scale(compass), bounds)) => scale(bounds, compass),
        None if is_whole => translate(workspace.selection_bounds()?),
        None => {
            return match workspace.guide_under(&pointer).filter(|_| picked.is_none()) {
                Some((index, guide)) => PropWorkspace::drag_guide(Some(index), guide.orientation),
                None => Some(select::press(workspace, &pointer)),
            };
        }
    };
    // The ring lies over other shapes, which a click must still reach.
    let click = move |workspace: &mut PropWorkspace| {
        if !is_whole {
            select::press(workspace, &pointer).click(workspace);
        }
    };
    pull.on_click(click).held()
}

/// A double click goes into a group, or to the vertices of a shape.
fn enter(workspace: &mut PropWorkspace, id: Id) {
    let is_grouped = workspace.shape(id).is_some_and(|shape| !shape.groups.is_empty());
    workspace.editor.selection = [id].into();
    if !is_grouped {
        workspace.use_tool(Tool::Vertices);
    }
}

/// What a transform applies to.
pub struct Subject {
    ids: BTreeSet<Id>,
    is_whole: bool,
}

impl Subject {
    pub fn of(workspace: &PropWorkspace) -> Self {
        Self {
            ids: workspace.editor.selection.clone(),
            is_whole: workspace.tool == Tool::WholeProp,
        }
    }

    pub fn ids(&self) -> &BTreeSet<Id> {
        &self.ids
    }

    pub fn transform(&self, edit: &mut Change, transform: Affine) {
        if transform != Affine::IDENTITY
            && transform.is_finite()
            && transform.determinant().is_normal()
        {
            each_shape(edit, &self.ids, |shape| shape.transform(transform));
            if self.is_whole {
                edit.info().transform(transform);
            }
        }
    }
}

fn show(workspace: &mut PropWorkspace, transform: Affine) {
    let subject = Subject::of(workspace);
    workspace.show(|edit| subject.transform(edit, transform));
}

pub fn turn_about(center: Point, degrees: f64) -> Affine {
    let Vec2 { x, y } = direction(degrees);
    about(center, Affine::new([x, y, -y, x, 0.0, 0.0]))
}

pub fn stretch_about(center: Point, factors: Vec2) -> Affine {
    about(center, Affine::scale_non_uniform(factors.x, factors.y))
}

fn about(center: Point, linear: Affine) -> Affine {
    linear.with_translation(center - linear * center)
}

fn translate(bounds: Rect) -> Pull {
    Pull::new("Move", move |workspace, drag| {
        let (to, snap) = workspace.dragged(bounds.center(), drag, Moving::Selection);
        show(workspace, Affine::translate(to - bounds.center()));
        Feedback::new(snap, to, coordinates(&workspace.editor.camera, to))
    })
}

fn rotate(center: Point) -> Pull {
    let pull = Pull::new("Rotate", move |workspace, drag| {
        let (from, to) = (drag.start - center, drag.pointer.at - center);
        let free = from.cross(to).atan2(from.dot(to)).to_degrees();
        let degrees = if drag.is_constrained() { (free / 15.0).round() * 15.0 } else { free };
        show(workspace, turn_about(center, degrees));
        Feedback::new(None, drag.pointer.at, format!("{:.1}°", degrees + 0.0))
    });
    pull.hint("Shift or Ctrl turns in steps of 15°. Esc cancels.", Cursor::Grabbing)
}

fn scale(bounds: Rect, compass: Compass) -> Pull {
    let pull = Pull::new("Scale", move |workspace, drag| {
        let from_center = drag.pointer.modifiers.alt || workspace.options.from_center;
        let fixed = if from_center { bounds.center() } else { compass.opposite().on(bounds) };
        let (grip, pointer) = (compass.on(bounds), &drag.pointer);
        let (to, mut snap) =
            workspace.place(grip + (pointer.at - drag.start), pointer, Moving::Selection);
        let (was, now) = (grip - fixed, to - fixed);
        let ratio = |now: f64, was: f64| if was == 0.0 { 1.0 } else { now / was };
        let mut factors = Vec2::new(ratio(now.x, was.x), ratio(now.y, was.y));
        if drag.is_constrained() {
            factors = Vec2::splat(now.dot(was) / was.hypot2());
            snap = None;
        }
        // Flat, it could never be scaled up again; the last preview stays.
        if factors.x != 0.0 && factors.y != 0.0 {
            show(workspace, stretch_about(fixed, factors));
        }
        let sides = [bounds.width() * factors.x, bounds.height() * factors.y];
        let [width, height] = sides.map(|side| workspace.editor.camera.format(side.abs()));
        Feedback::new(snap, to, format!("{width} × {height}"))
    });
    pull.hint(
        "Shift or Ctrl keeps the proportions. Alt scales from the centre. Esc cancels.",
        compass.cursor(),
    )
}
