//! Fields on the canvas: an arrow for each reference, and a handle for each point.

use kurbo::{BezPath, Line, Point, Rect, Vec2};

use super::carriers::{Carriers, preview_in};
use super::picking::target_to_pick;
use super::state::{Owner, Place, Slot};
use crate::document::{Id, limits};
use crate::editor::{
    BoxedGesture, EditDrag, Feedback, Handle, HandleShape, Overlay, Pointer, coordinates,
};
use crate::geometry::{touches, unit};
use crate::paint::Color;
use crate::stage::inner_id;
use crate::types::{FieldDef, FieldKind, Item};
use crate::ui::Cursor;

// These three lengths are in logical pixels.
const HEAD: f64 = 10.0;
const REACH: f64 = 10.0;
/// On a shorter arrow, the field's name would hide both ends.
const SHORTEST_LABELLED: f64 = 110.0;

/// Whose points have handles: the one selected record and what is inspected inside it, or with none
/// the document.
fn handle_owners<C: Carriers>(canvas: &C) -> impl Iterator<Item = Owner> {
    let selection = &canvas.editor().selection;
    let owner = selection.first().map_or(Owner::Document, |id| Owner::Record(*id));
    (C::PICKS_POINTS && selection.len() <= 1)
        .then_some(owner)
        .into_iter()
        .chain(canvas.inspected_inner())
}

/// Visits each item of each field of a kind.
fn each_item<C: Carriers>(
    canvas: &C,
    owner: &Owner,
    kind: FieldKind,
    mut visit: impl FnMut(&FieldDef, Place, Item, Color),
) {
    let Some(holder) = canvas.holder(owner.clone()) else { return };
    let description = holder.describe(canvas.type_state().types());
    let color = description.color().unwrap_or(Overlay::SELECTED);
    for field in description.fields().filter(|field| field.kind == kind) {
        let (value, _) = description.value(field);
        for (at, item) in field.items(&value).enumerate() {
            visit(field, if field.is_list { Place::Item(at) } else { Place::Whole }, item, color);
        }
    }
}

fn bounds_of<C: Carriers>(canvas: &C, owner: &Owner) -> Option<Rect> {
    match owner {
        Owner::Document => None,
        Owner::Record(id) => canvas.target(*id)?.bounds,
        Owner::Inner(copy, inner) => {
            canvas.target_with_id(&inner_id(&canvas.target(*copy)?.file_id, inner))?.bounds
        }
    }
}

/// Draws the fields of the selection, and more faintly the references of `others`.
pub fn paint_links<C: Carriers>(
    canvas: &C,
    overlay: &mut Overlay,
    others: impl IntoIterator<Item = Id>,
) {
    let selection = &canvas.editor().selection;
    for id in others.into_iter().filter(|id| !selection.contains(id)) {
        paint_references(canvas, overlay, &Owner::Record(id), false);
    }
    if selection.len() <= Overlay::MOST_TRACED {
        for id in selection {
            paint_references(canvas, overlay, &Owner::Record(*id), true);
        }
    }
    if let Some(inner) = canvas.inspected_inner() {
        paint_references(canvas, overlay, &inner, true);
    }
    for owner in handle_owners(canvas) {
        paint_points(canvas, overlay, &owner);
    }
    paint_picking(canvas, overlay);
}

fn paint_references<C: Carriers>(
    canvas: &C,
    overlay: &mut Overlay,
    owner: &Owner,
    is_selected: bool,
) {
    let mut paint = |file_id: &str, name: &str, color: Color| {
        let Some(target) = canvas.record_with_id(file_id).filter(|it| Owner::Record(*it) != *owner)
        else {
            return;
        };
        let ends =
            bounds_of(canvas, owner).zip(canvas.target_with_id(file_id).and_then(|it| it.bounds));
        let Some(line) = ends.map(|(from, to)| between(from, to)) else { return };
        if !touches(Rect::from_points(line.p0, line.p1), overlay.camera.visible()) {
            return;
        }
        if is_selected || canvas.editor().selection.contains(&target) {
            arrow(overlay, line, 2.0, color);
            if line.length() > SHORTEST_LABELLED * overlay.camera.pixel() {
                overlay.label_on(line.midpoint(), name);
            }
        } else {
            arrow(overlay, line, 1.0, color.faded(0.75));
        }
    };
    each_item(canvas, owner, FieldKind::Reference, |field, _, item, color| {
        if let Item::Reference(file_id) = item {
            paint(file_id, &field.name, color);
        }
    });
    let Some(holder) = canvas.holder(owner.clone()) else { return };
    for (at, rule) in holder.own.rules().iter().enumerate() {
        for file_id in rule.references() {
            paint(file_id, &format!("rule {}", at + 1), Overlay::SELECTED);
        }
    }
}

/// From the edge of one box to that of another; between their centres where they overlap.
fn between(from: Rect, to: Rect) -> Line {
    let way = to.center() - from.center();
    let share = |rect: Rect| {
        let half = rect.size() / 2.0;
        (half.width / way.x.abs()).min(half.height / way.y.abs())
    };
    let (start, end) = (share(from), 1.0 - share(to));
    let (start, end) = if start < end { (start, end) } else { (0.0, 1.0) };
    Line::new(from.center() + way * start, from.center() + way * end)
}

fn arrow(overlay: &mut Overlay, Line { p0, p1 }: Line, width: f64, color: Color) {
    let back: Vec2 = unit(p0 - p1) * HEAD * overlay.camera.pixel();
    let mut path = BezPath::new();
    path.move_to(p0);
    path.line_to(p1);
    path.move_to(p1 + back + back.turn_90() / 2.0);
    path.line_to(p1);
    path.line_to(p1 + back - back.turn_90() / 2.0);
    overlay.stroke(&path, width, color);
}

/// A thread leads from the owner to each point, and through those of a list in turn.
fn paint_points<C: Carriers>(canvas: &C, overlay: &mut Overlay, owner: &Owner) {
    let (mut handles, mut last) = (Vec::new(), None);
    each_item(canvas, owner, FieldKind::Point, |field, place, item, color| {
        let Item::Point(point) = item else { return };
        let (from, name) = match place {
            Place::Item(at @ 1..) => (last, (at + 1).to_string()),
            _ => (bounds_of(canvas, owner).map(|it| it.center()), field.name.clone()),
        };
        if let Some(from) = from {
            overlay.line(Line::new(from, point), color);
        }
        last = Some(point);
        handles.push(Handle::new(point, HandleShape::Diamond, name));
    });
    let view = overlay.camera.visible();
    for handle in handles.iter().filter(|it| view.contains(it.at)).take(Overlay::MOST_TRACED) {
        overlay.handle(handle);
        overlay.label(handle.at - Vec2::splat(6.0 * overlay.camera.pixel()), &handle.role);
    }
}

/// What a click would give.
fn paint_picking<C: Carriers>(canvas: &C, overlay: &mut Overlay) {
    let picking = canvas.type_state().picking.as_ref();
    let Some((picking, pointer)) = picking.zip(canvas.editor().hover.pointer) else { return };
    if picking.slot.field.kind == FieldKind::Point {
        return overlay.handle(&Handle::new(canvas.snapped(&pointer), HandleShape::Diamond, ()));
    }
    let target = target_to_pick(canvas, &pointer);
    let to = target.as_ref().and_then(|it| it.bounds);
    let at_pointer = Rect::from_points(pointer.at, pointer.at);
    let owners = picking.slot.owners.iter().take(Overlay::MOST_TRACED);
    for from in owners.filter_map(|owner| bounds_of(canvas, owner)) {
        arrow(overlay, between(from, to.unwrap_or(at_pointer)), 1.25, Overlay::HOVERED);
    }
    if let Some((target, bounds)) = target.zip(to) {
        overlay.area(bounds, Overlay::HOVERED);
        overlay.label(pointer.at, &target.name);
    }
}

/// The drag of a point's handle, if the pointer is on one.
pub fn press_handle<C: Carriers>(canvas: &C, pointer: &Pointer) -> Option<BoxedGesture<C>> {
    let mut handles = Vec::new();
    for owner in handle_owners(canvas) {
        each_item(canvas, &owner, FieldKind::Point, |field, place, item, _| {
            if let Item::Point(point) = item
                && point.distance(pointer.at) <= 2.0 * REACH * pointer.pixel
            {
                let slot = Slot { owners: vec![owner.clone()], field: field.clone(), place };
                handles.push(Handle::new(point, HandleShape::Diamond, slot));
            }
        });
    }
    let Handle { at: start, role: slot, .. } = Handle::nearest(handles, pointer, REACH)?;
    let drag = EditDrag::new("Move Point", move |canvas: &mut C, drag| {
        let free = Pointer { at: start + drag.delta(), ..drag.pointer };
        let to: Point = if drag.is_constrained() { free.at } else { canvas.snapped(&free) };
        let to = limits::clamp_point(to);
        preview_in(canvas, &slot, &Item::Point(to).stored());
        Feedback::new(None, to, coordinates(&canvas.editor().camera, to))
    });
    drag.hint("Shift keeps to one axis. Hold Q not to snap. Esc cancels.", Cursor::Move).start()
}
