//! The handles of the selection's vertices, curves and circles: where they are, and their look.

use std::borrow::Cow;

use kurbo::{BezPath, Circle, Line, Point, Rect, Vec2};

use super::edge::{Edge, around};
use super::{PathCanvas, Vertex, Vertices};
use crate::document::Id;
use crate::editor::{Handle, HandleShape, Overlay, Pointer};
use crate::geometry::{control_box, touches};
use crate::graph::Look;
use crate::path::{Arm, NodeId, NodeKind};
use crate::prop::Geometry;

/// More vertices in view than this cannot be told apart, and only the picked ones are drawn.
const MOST_SHOWN: usize = 1000;
/// How near a handle the pointer must be, in logical pixels. Among several the nearest wins.
pub const REACH: f64 = 9.0;
/// How near a segment the pointer must be, in logical pixels.
const EDGE_REACH: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    Vertex(Vertex),
    Arm(Vertex, Arm),
    Radius(Id, Circle),
}

/// The selected records that have ink in `area`.
fn selected_in<C: PathCanvas>(canvas: &C, area: Rect) -> impl Iterator<Item = (Id, &Geometry)> {
    let is_near =
        move |id: Id| canvas.editor().graph().node(id).is_some_and(|it| touches(it.bounds, area));
    canvas.selected_geometry().filter(move |(id, _)| is_near(*id))
}

/// The first `most` vertices of the selection in `area`.
pub fn vertices_in<C: PathCanvas>(canvas: &C, area: Rect, most: usize) -> Vec<Handle<Vertex>> {
    let mut found = Vec::new();
    for (id, geometry) in selected_in(canvas, area) {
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
            selected: canvas.paths().picked().contains(&(id, place)),
            role: (id, place),
        }));
    }
    found
}

/// Each curve handle of the picked vertices and of the segments beside them, with its vertex.
fn arms<C: PathCanvas>(canvas: &C) -> Vec<(Point, Handle<Grip>)> {
    let mut arms = Vec::new();
    for (id, node) in canvas.picked_vertices().take(MOST_SHOWN / 10) {
        let Some(path) = canvas.geometry(id).map(Geometry::as_path) else {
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

fn radii<C: PathCanvas>(canvas: &C) -> impl Iterator<Item = Handle<Grip>> {
    canvas.selected_geometry().take(MOST_SHOWN / 10).filter_map(|(id, geometry)| {
        let Geometry::Circle(circle) = *geometry else { return None };
        let at = circle.center + Vec2::new(1.0, -1.0).normalize() * circle.radius;
        Some(Handle::new(at, HandleShape::Diamond, Grip::Radius(id, circle)))
    })
}

pub fn grip_under<C: PathCanvas>(canvas: &C, pointer: &Pointer) -> Option<Handle<Grip>> {
    let mut vertices = vertices_in(canvas, around(pointer.at, REACH * pointer.pixel), usize::MAX);
    // Of two in the same place the later wins, and that should be the one already picked.
    vertices.sort_by_key(|handle| handle.selected);
    let vertices =
        vertices.into_iter().map(|it| Handle::new(it.at, it.shape, Grip::Vertex(it.role)));
    let others = arms(canvas).into_iter().map(|(_, handle)| handle).chain(radii(canvas));
    Handle::nearest(others.chain(vertices), pointer, REACH)
}

pub fn vertex_under<C: PathCanvas>(canvas: &C, pointer: &Pointer) -> Option<Vertex> {
    let near = vertices_in(canvas, around(pointer.at, REACH * pointer.pixel), usize::MAX);
    Handle::nearest(near, pointer, REACH).map(|handle| handle.role)
}

pub fn edge_under<C: PathCanvas>(canvas: &C, pointer: &Pointer) -> Option<Edge> {
    let (mut edges, reach) = (Vec::new(), EDGE_REACH * pointer.pixel);
    for (id, geometry) in selected_in(canvas, around(pointer.at, reach)) {
        for (subpath, nodes) in geometry.as_path().subpaths.iter().enumerate() {
            edges.extend(nodes.segments().filter_map(|(index, segment)| {
                Edge::near((id, NodeId { subpath, index }), segment, pointer.at, reach)
            }));
        }
    }
    edges.into_iter().min_by(|a, b| a.distance.total_cmp(&b.distance))
}

/// Draws the outlines and vertices of the selection.
pub fn paint_paths<C: PathCanvas>(canvas: &C, overlay: &mut Overlay) {
    let visible = overlay.camera.visible();
    let vertices = vertices_in(canvas, visible, MOST_SHOWN + 1);
    if vertices.len() > MOST_SHOWN {
        let picked = canvas.picked_vertices().take(MOST_SHOWN).filter_map(|it| canvas.node(it));
        for node in picked {
            overlay.handle(&Handle {
                selected: true,
                ..Handle::new(node.point, HandleShape::Square, ())
            });
        }
        return;
    }
    for (id, geometry) in selected_in(canvas, visible) {
        let path = match (geometry, canvas.editor().graph().node(id).map(|node| &node.look)) {
            (Geometry::Path(_), Some(Look::Figure(figure))) => figure.path(visible, 1.0),
            (_, Some(Look::Land(land))) => Cow::Owned(land.outline_near(visible)),
            _ => Cow::Owned(geometry.as_path().to_bez_path()),
        };
        let segments = path.segments().filter(|segment| touches(control_box(*segment), visible));
        overlay
            .path(&BezPath::from_path_segments(segments.take(2 * MOST_SHOWN)), Overlay::SELECTED);
    }
    for handle in &vertices {
        overlay.handle(handle);
    }
}

/// Draws all that the vertex tool can grab.
pub fn paint_handles<C: PathCanvas>(canvas: &C, overlay: &mut Overlay) {
    let hovered = canvas.editor().hover.record.filter(|id| !canvas.editor().selection.contains(id));
    if let Some(node) = hovered.and_then(|id| canvas.editor().graph().node(id)) {
        overlay.frame(node.bounds, Overlay::HOVERED);
    }
    let arms = arms(canvas);
    for (vertex, handle) in &arms {
        overlay.line(Line::new(*vertex, handle.at), Overlay::HOVERED.faded(0.8));
    }
    for handle in radii(canvas) {
        if let Grip::Radius(_, circle) = handle.role {
            overlay.line(Line::new(circle.center, handle.at), Overlay::HOVERED.faded(0.8));
            overlay
                .label(circle.center, &format!("Radius {}", overlay.camera.format(circle.radius)));
        }
        overlay.handle(&handle);
    }
    for (_, handle) in &arms {
        overlay.handle(handle);
    }
    paint_paths(canvas, overlay);
    if let Some(handle) =
        canvas.editor().hover.pointer.and_then(|pointer| grip_under(canvas, &pointer))
    {
        overlay.handle(&Handle { selected: true, ..handle });
    }
}
