//! The vertex tool: it drags vertices, curve handles, segments and a circle's radius.

use std::collections::BTreeSet;

use kurbo::{Circle, Point, Rect};

use super::edge::{Edge, around};
use super::record::with_subpath;
use super::symmetry::{HandlePair, Symmetry, twin_circles};
use super::vertex_edits::{create_point, toggle_smooth};
use super::vertex_handles::{Grip, edge_under, grip_under, paint_handles, vertices_in};
use super::{Moving, PathCanvas, PathRecord, Snapping, Vertex, Vertices};
use crate::document::Id;
use crate::editor::{
    BoxedGesture, Drag, EditDrag, Feedback, Gesture, Handle, Overlay, Pointer, Tool, coordinates,
    length_and_angle, select,
};
use crate::path::{Arm, NodeKind};
use crate::prop::Geometry;
use crate::ui::Cursor;

pub struct VertexTool;

impl<C: PathCanvas> Tool<C> for VertexTool {
    fn press(&self, canvas: &mut C, pointer: &Pointer) -> Option<BoxedGesture<C>> {
        let adds = pointer.modifiers.shift;
        if let Some(Handle { at, role, .. }) = grip_under(canvas, pointer) {
            return match role {
                Grip::Vertex(vertex) if pointer.clicks == 2 && !adds => {
                    toggle_smooth(canvas, vertex);
                    None
                }
                Grip::Vertex(vertex) => drag_vertices(canvas, vertex, at, adds).start(),
                Grip::Arm(vertex, arm) => {
                    drag_arm(canvas, vertex, canvas.node(vertex)?.point, arm, at).start()
                }
                Grip::Radius(id, circle) => drag_radius(canvas, id, circle).start(),
            };
        }
        match edge_under(canvas, pointer) {
            Some(edge) if pointer.clicks == 2 => create_point(canvas, edge.vertex, edge.t),
            Some(edge) => return bend(canvas, edge, adds).start(),
            None if canvas.editor().selection.is_empty() && canvas.pick(pointer).is_none() => {
                return Some(select::press(canvas, pointer));
            }
            None => {
                let (before, area) = (canvas.paths().picked().clone(), around(pointer.at, 0.0));
                if canvas.editor().selection.is_empty() {
                    let picked = canvas.pick(pointer);
                    canvas.editor_mut().selection.extend(picked);
                }
                return Some(Box::new(BoxVertices { before, pressed: *pointer, area }));
            }
        }
        None
    }

    fn paint(&self, canvas: &C, overlay: &mut Overlay) {
        paint_handles(canvas, overlay);
    }

    fn hint(&self, _canvas: &C) -> &'static str {
        "Drag a vertex, a handle or a segment. Double click an edge to add a point."
    }

    fn cursor(&self, _canvas: &C) -> Cursor {
        Cursor::Default
    }
}

fn drag_vertices<C: PathCanvas>(
    canvas: &mut C,
    grabbed: Vertex,
    from: Point,
    adds: bool,
) -> EditDrag<C> {
    let was_picked = canvas.paths().picked().contains(&grabbed);
    if !was_picked && !adds {
        canvas.paths_mut().pick_none();
    }
    canvas.paths_mut().picked_mut().insert(grabbed);
    let moved = Symmetry::of(canvas).moving(canvas.picked_vertices().collect());
    let moving = moved.all();
    let gesture = EditDrag::new("Move Vertex", move |canvas: &mut C, drag| {
        let (to, snap) = canvas.dragged(from, drag, Moving::Vertices(&moving));
        let place = |point: Point| if point == from { to } else { point + (to - from) };
        canvas.try_preview(|edit| moved.apply(edit, place));
        Feedback::new(snap, to, coordinates(&canvas.editor().camera, to))
    });
    gesture.on_click(move |canvas| {
        if was_picked && adds {
            canvas.paths_mut().picked_mut().remove(&grabbed);
        } else if was_picked {
            canvas.paths_mut().pick([grabbed]);
        }
    })
}

fn drag_arm<C: PathCanvas>(
    canvas: &C,
    vertex: Vertex,
    node: Point,
    arm: Arm,
    from: Point,
) -> EditDrag<C> {
    let pair = Symmetry::of(canvas).handle_pair((vertex, arm));
    let gesture = EditDrag::new("Move Handle", move |canvas: &mut C, drag| {
        let aim = Pointer { at: from + (drag.pointer.at - drag.start), ..drag.pointer };
        // Its own curve moves with it, and is never far.
        let (to, snap) = canvas.aimed(node, &aim, Moving::Selection);
        let breaks = drag.pointer.modifiers.alt || canvas.paths().options().breaks_handles;
        canvas.try_preview(|edit| {
            if breaks {
                for vertex in pair.map(HandlePair::image_vertex).into_iter().chain([vertex]) {
                    with_subpath(edit, vertex, |subpath, index| {
                        subpath.set_kind(index, NodeKind::Corner)
                    });
                }
            }
            with_subpath(edit, vertex, |subpath, index| subpath.move_handle(index, arm, to));
            if let Some(pair) = pair {
                pair.follow(edit);
            }
        });
        Feedback::new(snap, to, length_and_angle(&canvas.editor().camera, to - node))
    });
    gesture.hint("Shift keeps to 15°. Alt moves this handle alone. Esc cancels.", Cursor::Move)
}

fn drag_radius<C: PathCanvas>(canvas: &C, id: Id, Circle { center, .. }: Circle) -> EditDrag<C> {
    let mut circles = twin_circles(canvas, id);
    circles.push((id, center));
    EditDrag::new("Set Radius", move |canvas: &mut C, drag| {
        let (to, snap) = canvas.place(drag.pointer.at, &drag.pointer, Moving::Selection);
        let radius = center.distance(to);
        canvas.try_preview(|edit| {
            for &(id, center) in &circles {
                if let Some(geometry) = edit.record(id).and_then(PathRecord::geometry_mut) {
                    *geometry = Geometry::Circle(Circle::new(center, radius));
                }
            }
        });
        Feedback::snapped(snap)
    })
}

fn bend<C: PathCanvas>(canvas: &C, edge: Edge, adds: bool) -> EditDrag<C> {
    let (symmetry, last) = (Symmetry::of(canvas), (edge.vertex, Arm::Arriving));
    let ends = symmetry.other_end(last).into_iter().chain([last]);
    let mut pairs = Vec::from_iter(ends.filter_map(|end| symmetry.handle_pair(end)));
    // On a segment that is its own image, the end nearer the pointer leads.
    if edge.t > 0.5 {
        pairs.reverse();
    }
    let gesture = EditDrag::new("Bend", move |canvas: &mut C, drag| {
        canvas.try_preview(|edit| {
            with_subpath(edit, edge.vertex, |subpath, index| {
                subpath.bend(index, edge.t, drag.delta())
            });
            for pair in &pairs {
                pair.follow(edit);
            }
        });
        Feedback::default()
    });
    let pick_ends = move |canvas: &mut C| canvas.pick_segment(edge.vertex, adds);
    gesture
        .hint("Shift keeps to one axis. Esc cancels.", Cursor::Move)
        .on_click(pick_ends)
        .then(pick_ends)
}

struct BoxVertices {
    before: BTreeSet<Vertex>,
    pressed: Pointer,
    area: Rect,
}

impl<C: PathCanvas> Gesture<C> for BoxVertices {
    fn update(&mut self, canvas: &mut C, drag: &Drag) {
        self.area = Rect::from_points(drag.start, drag.pointer.at);
        let inside = vertices_in(canvas, self.area, usize::MAX).into_iter().map(|it| it.role);
        let kept = self.before.iter().copied().filter(|_| self.pressed.modifiers.shift);
        canvas.paths_mut().pick(kept.chain(inside));
    }

    fn finish(self: Box<Self>, _canvas: &mut C) {}

    fn click(self: Box<Self>, canvas: &mut C) {
        let had_vertices = canvas.has_picked_vertices();
        if !self.pressed.modifiers.shift {
            canvas.paths_mut().pick_none();
        }
        if !had_vertices || canvas.pick(&self.pressed).is_some() {
            select::press(canvas, &self.pressed).click(canvas);
        }
    }

    fn cancel(self: Box<Self>, canvas: &mut C) {
        canvas.paths_mut().pick(self.before);
    }

    fn overlay(&self, _canvas: &C, overlay: &mut Overlay) {
        overlay.area(self.area, Overlay::SELECTED);
    }

    fn hint(&self) -> &'static str {
        "Selects the vertices in the box. Esc cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
