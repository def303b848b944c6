//! The vertex tool: vertices, curve handles, segments and a circle's radius.

use std::borrow::Cow;
use std::collections::BTreeSet;

use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Vec2};

use super::REACH;
use crate::document::Id;
use crate::editor::{Arrange, Drag, Gesture, Handle, HandleShape, Overlay, Pointer, select};
use crate::geometry::touches;
use crate::graph::Look;
use crate::path::{Arm, NodeId, NodeKind};
use crate::prop::{Geometry, Guide};
use crate::ui::Cursor;
use crate::workspaces::prop::nodes::{each_path, with_subpath};
use crate::workspaces::prop::pull::{Feedback, Pull, coordinates, length_and_angle};
use crate::workspaces::prop::snapping::{Edge, Moving, around, control_box};
use crate::workspaces::prop::{Held, PropWorkspace, Vertex};

/// With more in view than this they cannot be told apart, and only the picked ones are drawn.
const MOST_SHOWN: usize = 1000;
/// Logical pixels.
const EDGE_REACH: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Vertex(Vertex),
    Arm(Vertex, Arm),
    Radius(Id, Circle),
}

/// The selected shapes that have ink in `area`.
fn selected_in(workspace: &PropWorkspace, area: Rect) -> impl Iterator<Item = (Id, &Geometry)> {
    let is_near =
        move |id: Id| workspace.editor.graph().node(id).is_some_and(|it| touches(it.bounds, area));
    workspace
        .selected_shapes()
        .filter(move |(id, _)| is_near(*id))
        .map(|(id, it)| (id, &it.geometry))
}

/// Stops after `most`.
fn vertices_in(workspace: &PropWorkspace, area: Rect, most: usize) -> Vec<Handle<Vertex>> {
    let mut found = Vec::new();
    for (id, geometry) in selected_in(workspace, area) {
        let path = geometry.as_path();
        let holds = |Point { x, y }| touches(Rect::new(x, y, x, y), area);
        let inside = path.nodes().filter(|(_, node)| holds(node.point));
        found.extend(inside.take(most - found.len()).map(|(place, node)| Handle {
            at: node.point,
            shape: if node.kind == NodeKind::Corner {
                HandleShape::Square
            } else {
                HandleShape::Round
            },
            hollow: node.user_made,
            selected: workspace.vertices.contains(&(id, place)),
            role: (id, place),
        }));
    }
    found
}

/// Each curve handle of the picked vertices and of the segments beside them, with its vertex.
fn arms(workspace: &PropWorkspace) -> Vec<(Point, Handle<Grip>)> {
    let mut arms = Vec::new();
    for (id, node) in workspace.picked_vertices().take(MOST_SHOWN / 10) {
        let Some(path) = workspace.shape(id).map(|shape| shape.geometry.as_path()) else {
            continue;
        };
        let subpath = &path.subpaths[node.subpath];
        let own = Arm::BOTH.map(|arm| (Some(node.index), arm));
        let facing = [
            (subpath.before(node.index), Arm::Leaving),
            (subpath.after(node.index), Arm::Arriving),
        ];
        arms.extend(facing.into_iter().chain(own).filter_map(|(index, arm)| {
            let grip = Grip::Arm((id, NodeId { index: index?, ..node }), arm);
            let handle = Handle::new(subpath.handle(index?, arm)?, HandleShape::Diamond, grip);
            Some((subpath.nodes[index?].point, handle))
        }));
    }
    arms
}

fn radii(workspace: &PropWorkspace) -> impl Iterator<Item = Handle<Grip>> {
    workspace.selected_shapes().take(MOST_SHOWN / 10).filter_map(|(id, shape)| {
        let Geometry::Circle(circle) = shape.geometry else { return None };
        let at = circle.center + Vec2::new(1.0, -1.0).normalize() * circle.radius;
        Some(Handle::new(at, HandleShape::Diamond, Grip::Radius(id, circle)))
    })
}

fn grip_under(workspace: &PropWorkspace, pointer: &Pointer) -> Option<Handle<Grip>> {
    let mut vertices =
        vertices_in(workspace, around(pointer.at, REACH * pointer.pixel), usize::MAX);
    // Of two in the same place the later wins, and that should be the one already picked.
    vertices.sort_by_key(|handle| handle.selected);
    let vertices =
        vertices.into_iter().map(|it| Handle::new(it.at, it.shape, Grip::Vertex(it.role)));
    let others = arms(workspace).into_iter().map(|(_, handle)| handle).chain(radii(workspace));
    Handle::nearest(others.chain(vertices), pointer, REACH)
}

pub fn vertex_under(workspace: &PropWorkspace, pointer: &Pointer) -> Option<Vertex> {
    let near = vertices_in(workspace, around(pointer.at, REACH * pointer.pixel), usize::MAX);
    Handle::nearest(near, pointer, REACH).map(|handle| handle.role)
}

pub fn edge_under(workspace: &PropWorkspace, pointer: &Pointer) -> Option<Edge> {
    let (mut edges, reach) = (Vec::new(), EDGE_REACH * pointer.pixel);
    for (id, geometry) in selected_in(workspace, around(pointer.at, reach)) {
        for (subpath, nodes) in geometry.as_path().subpaths.iter().enumerate() {
            edges.extend(nodes.segments().filter_map(|(index, segment)| {
                Edge::near((id, NodeId { subpath, index }), segment, pointer.at, reach)
            }));
        }
    }
    edges.into_iter().min_by(|a, b| a.distance.total_cmp(&b.distance))
}

/// The outlines and vertices of the selection.
pub fn paint_paths(workspace: &PropWorkspace, overlay: &mut Overlay) {
    let visible = overlay.camera.visible();
    let vertices = vertices_in(workspace, visible, MOST_SHOWN + 1);
    if vertices.len() > MOST_SHOWN {
        let picked =
            workspace.picked_vertices().take(MOST_SHOWN).filter_map(|it| workspace.node(it));
        return picked.for_each(|node| {
            overlay.handle(&Handle {
                selected: true,
                ..Handle::new(node.point, HandleShape::Square, ())
            });
        });
    }
    for (id, geometry) in selected_in(workspace, visible) {
        let path = match (geometry, workspace.editor.graph().node(id).map(|node| &node.look)) {
            (Geometry::Path(_), Some(Look::Figure(figure))) => figure.path(visible, 1.0),
            _ => Cow::Owned(geometry.as_path().to_bez_path()),
        };
        let segments = path.segments().filter(|segment| touches(control_box(*segment), visible));
        overlay
            .path(&BezPath::from_path_segments(segments.take(2 * MOST_SHOWN)), Overlay::SELECTED);
    }
    vertices.iter().for_each(|handle| overlay.handle(handle));
}

pub fn paint(workspace: &PropWorkspace, overlay: &mut Overlay) {
    let hovered = workspace.hovered.filter(|id| !workspace.editor.selection.contains(id));
    if let Some(node) = hovered.and_then(|id| workspace.editor.graph().node(id)) {
        overlay.frame(node.bounds, Overlay::HOVERED);
    }
    let arms = arms(workspace);
    for (vertex, handle) in &arms {
        overlay.line(Line::new(*vertex, handle.at), Overlay::HOVERED.faded(0.8));
    }
    for handle in radii(workspace) {
        if let Grip::Radius(_, circle) = handle.role {
            overlay.line(Line::new(circle.center, handle.at), Overlay::HOVERED.faded(0.8));
            overlay
                .label(circle.center, &format!("Radius {}", overlay.camera.format(circle.radius)));
        }
        overlay.handle(&handle);
    }
    arms.iter().for_each(|(_, handle)| overlay.handle(handle));
    paint_paths(workspace, overlay);
    if let Some(handle) = workspace.pointer.and_then(|pointer| grip_under(workspace, &pointer)) {
        overlay.handle(&Handle { selected: true, ..handle });
    }
}

pub fn press(workspace: &mut PropWorkspace, pointer: &Pointer) -> Option<Held> {
    let adds = pointer.modifiers.shift;
    if let Some(Handle { at, role, .. }) = grip_under(workspace, pointer) {
        return match role {
            Grip::Vertex(vertex) if pointer.clicks == 2 && !adds => {
                workspace.toggle_smooth(vertex);
                None
            }
            Grip::Vertex(vertex) => drag_vertices(workspace, vertex, at, adds).held(),
            Grip::Arm(vertex, arm) => {
                drag_arm(vertex, workspace.node(vertex)?.point, arm, at).held()
            }
            Grip::Radius(id, circle) => drag_radius(id, circle).held(),
        };
    }
    match edge_under(workspace, pointer) {
        Some(edge) if pointer.clicks == 2 => workspace.create_point(edge.vertex, edge.t),
        Some(edge) => return bend(edge, adds).held(),
        None if workspace.editor.selection.is_empty() && workspace.pick(pointer).is_none() => {
            return Some(select::press(workspace, pointer));
        }
        None => {
            let (before, area) = (workspace.vertices.clone(), around(pointer.at, 0.0));
            if workspace.editor.selection.is_empty() {
                workspace.editor.selection.extend(workspace.pick(pointer));
            }
            return Some(Box::new(BoxVertices { before, pressed: *pointer, area }));
        }
    }
    None
}

/// The other vertices of the selection that lie at the mirror images of `moved`.
fn images_of(
    workspace: &PropWorkspace,
    moved: &BTreeSet<Vertex>,
    mirror: Affine,
) -> BTreeSet<Vertex> {
    // Mirroring twice can cost a coordinate its last bits.
    let key = |point: Point| [point.x, point.y].map(|it| (it * 1e7).round() as i64);
    let wanted: BTreeSet<_> =
        moved.iter().filter_map(|it| Some(key(mirror * workspace.node(*it)?.point))).collect();
    let mut images = workspace.all_vertices();
    images.retain(|it| {
        !moved.contains(it)
            && workspace.node(*it).is_some_and(|node| wanted.contains(&key(node.point)))
    });
    images.into_iter().collect()
}

fn drag_vertices(workspace: &mut PropWorkspace, grabbed: Vertex, from: Point, adds: bool) -> Pull {
    let was_picked = workspace.vertices.contains(&grabbed);
    if !was_picked && !adds {
        workspace.vertices.clear();
    }
    workspace.vertices.insert(grabbed);
    let moved: BTreeSet<Vertex> = workspace.picked_vertices().collect();
    let mirror = workspace.info().aids.symmetry.map(Guide::reflection);
    let images = mirror.map(|mirror| images_of(workspace, &moved, mirror)).unwrap_or_default();
    let moving = &moved | &images;
    let pull = Pull::new("Move Vertex", move |workspace, drag| {
        let (to, snap) = workspace.dragged(from, drag, Moving::Vertices(&moving));
        let place = |point: Point| if point == from { to } else { point + (to - from) };
        workspace.show(|edit| {
            each_path(edit, &moved, |path, nodes| path.move_nodes(nodes, place));
            if let Some(mirror) = mirror {
                let by = mirror * to - mirror * from;
                each_path(edit, &images, |path, nodes| path.move_nodes(nodes, |point| point + by));
            }
        });
        Feedback::new(snap, to, coordinates(&workspace.editor.camera, to))
    });
    pull.on_click(move |workspace| match (was_picked, adds) {
        (true, true) => _ = workspace.vertices.remove(&grabbed),
        (true, false) => workspace.vertices = [grabbed].into(),
        (false, _) => {}
    })
}

fn drag_arm(vertex: Vertex, node: Point, arm: Arm, from: Point) -> Pull {
    let pull = Pull::new("Move Handle", move |workspace, drag| {
        let aim = Pointer { at: from + (drag.pointer.at - drag.start), ..drag.pointer };
        // Its own curve moves with it, and is never far.
        let (to, snap) = workspace.aimed(node, &aim, Moving::Selection);
        let breaks = drag.pointer.modifiers.alt || workspace.options.breaks_handles;
        workspace.show(|edit| {
            with_subpath(edit, vertex, |subpath, index| {
                if breaks {
                    subpath.set_kind(index, NodeKind::Corner);
                }
                subpath.move_handle(index, arm, to);
            });
        });
        Feedback::new(snap, to, length_and_angle(&workspace.editor.camera, to - node))
    });
    pull.hint("Shift keeps to 15°. Alt moves this handle alone. Esc cancels.", Cursor::Move)
}

fn drag_radius(id: Id, Circle { center, .. }: Circle) -> Pull {
    Pull::new("Set Radius", move |workspace, drag| {
        let (to, snap) = workspace.place(drag.pointer.at, &drag.pointer, Moving::Selection);
        let circle = Geometry::Circle(Circle::new(center, center.distance(to)));
        workspace
            .show(|edit| edit.record(id).into_iter().for_each(|it| it.geometry = circle.clone()));
        Feedback { snap, note: None }
    })
}

fn bend(edge: Edge, adds: bool) -> Pull {
    let pull = Pull::new("Bend", move |workspace, drag| {
        workspace.show(|edit| {
            with_subpath(edit, edge.vertex, |subpath, index| {
                subpath.bend(index, edge.t, drag.delta())
            });
        });
        Feedback::default()
    });
    let pick_ends = move |workspace: &mut PropWorkspace| workspace.pick_segment(edge.vertex, adds);
    pull.hint("Shift keeps to one axis. Esc cancels.", Cursor::Move)
        .on_click(pick_ends)
        .then(pick_ends)
}

struct BoxVertices {
    before: BTreeSet<Vertex>,
    pressed: Pointer,
    area: Rect,
}

impl Gesture<PropWorkspace> for BoxVertices {
    fn update(&mut self, workspace: &mut PropWorkspace, drag: &Drag) {
        self.area = Rect::from_points(drag.start, drag.pointer.at);
        let inside = vertices_in(workspace, self.area, usize::MAX).into_iter().map(|it| it.role);
        let kept = self.before.iter().copied().filter(|_| self.pressed.modifiers.shift);
        workspace.vertices = kept.chain(inside).collect();
    }

    fn finish(self: Box<Self>, _workspace: &mut PropWorkspace) {}

    fn click(self: Box<Self>, workspace: &mut PropWorkspace) {
        let had_vertices = workspace.picked_vertices().next().is_some();
        if !self.pressed.modifiers.shift {
            workspace.vertices.clear();
        }
        if !had_vertices || workspace.pick(&self.pressed).is_some() {
            select::press(workspace, &self.pressed).click(workspace);
        }
    }

    fn cancel(self: Box<Self>, workspace: &mut PropWorkspace) {
        workspace.vertices = self.before;
    }

    fn overlay(&self, _workspace: &PropWorkspace, overlay: &mut Overlay) {
        overlay.area(self.area, Overlay::SELECTED);
    }

    fn hint(&self) -> &'static str {
        "Selects the vertices in the box. Esc cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
