//! Edits to the picked vertices and segments.

use std::collections::BTreeSet;

use kurbo::{Point, Rect, Vec2};

use super::record::{each_path, with_subpath};
use super::symmetry::Symmetry;
use super::{PathCanvas, PathRecord, Vertex, Vertices};
use crate::path::{Degree, NodeId, NodeKind, Path};
use crate::ui::Tone;

fn change_picked(
    canvas: &mut impl PathCanvas,
    label: &str,
    change: impl FnMut(&mut Path, &BTreeSet<NodeId>),
) {
    let picked = Symmetry::of(canvas).with_images(canvas.picked_vertices().collect());
    canvas.try_edit(label, |edit| each_path(edit, &picked, change));
}

/// Picks the next vertex or the one before, and brings it into view.
pub fn step(canvas: &mut impl PathCanvas, forwards: bool) {
    // A tool that transforms the whole document also selects what is locked or hidden.
    canvas.drop_unpickable();
    let (all, now) = (canvas.all_vertices(), canvas.picked_vertices().last());
    let place = now.and_then(|now| all.binary_search(&now).ok());
    let next = match (place, forwards) {
        (Some(place), true) => all.get(place + 1).or(all.first()),
        (Some(place), false) => all[..place].last().or(all.last()),
        (None, true) => all.first(),
        (None, false) => all.last(),
    };
    let Some((vertex, node)) = next.and_then(|it| Some((*it, canvas.node(*it)?))) else { return };
    canvas.show_vertices();
    canvas.paths_mut().pick([vertex]);
    let camera = &mut canvas.editor_mut().camera;
    if !camera.visible().contains(node.point) {
        camera.frame(Rect::from_points(node.point, node.point));
    }
}

/// Moves each picked vertex to where `place` says.
pub fn move_picked(canvas: &mut impl PathCanvas, label: &str, place: impl Fn(Point) -> Point) {
    let moved = Symmetry::of(canvas).moving(canvas.picked_vertices().collect());
    canvas.try_edit(label, |edit| moved.apply(edit, place));
}

pub fn nudge(canvas: &mut impl PathCanvas, by: Vec2) {
    move_picked(canvas, "Nudge", |point| point + by);
}

/// Adds a vertex at `t` along the segment that arrives at `end`, and picks it.
pub fn create_point(canvas: &mut impl PathCanvas, end: Vertex, t: f64) {
    let image = Symmetry::of(canvas).place_image(end, t);
    let image = image.filter(|(other, at)| *other != end || (at - t).abs() > 1e-6);
    let created = canvas.editor_mut().edit("Create Point", |edit| {
        let mut split = |end, t| with_subpath(edit, end, |subpath, index| subpath.split(index, t))?;
        let index = split(end, t)?;
        let Some((mut other, mut at)) = image else { return Some(index) };
        // The first split has renumbered its subpath, and may have cut the image in two.
        let is_near = (other.0, other.1.subpath) == (end.0, end.1.subpath);
        if other == end && at < t {
            (other.1.index, at) = (index, at / t);
        } else {
            if other == end {
                at = (at - t) / (1.0 - t);
            }
            other.1.index += usize::from(is_near && other.1.index >= index);
        }
        let second = split(other, at);
        Some(index + usize::from(is_near && second.is_some_and(|second| second <= index)))
    });
    if let Some(index) = created {
        canvas.show_vertices();
        canvas.paths_mut().pick([(end.0, NodeId { index, ..end.1 })]);
    }
}

pub fn split_segments(canvas: &mut impl PathCanvas) {
    let ends: Vec<Vertex> = canvas.picked_segments().collect();
    if let [only] = ends[..] {
        return create_point(canvas, only, 0.5);
    }
    let ends = Symmetry::of(canvas).with_segment_images(ends.into_iter().collect());
    canvas.try_edit("Create Point", |edit| {
        for end in ends.into_iter().rev() {
            with_subpath(edit, end, |subpath, index| subpath.split(index, 0.5));
        }
    });
    canvas.paths_mut().pick_none();
}

pub fn remove_points(canvas: &mut impl PathCanvas) {
    change_picked(canvas, "Remove Point", Path::remove_nodes);
    canvas.paths_mut().pick_none();
}

pub fn break_path(canvas: &mut impl PathCanvas) {
    change_picked(canvas, "Break Path", Path::break_at);
    canvas.paths_mut().pick_none();
}

pub fn set_node_kind(canvas: &mut impl PathCanvas, kind: NodeKind) {
    change_picked(canvas, "Set Node", |path, nodes| {
        for node in nodes {
            path.subpaths[node.subpath].set_kind(node.index, kind);
        }
    });
}

pub fn toggle_smooth(canvas: &mut impl PathCanvas, vertex: Vertex) {
    let is_corner = canvas.node(vertex).is_some_and(|node| node.kind == NodeKind::Corner);
    canvas.paths_mut().pick([vertex]);
    set_node_kind(canvas, if is_corner { NodeKind::Smooth } else { NodeKind::Corner });
}

pub fn set_degree(canvas: &mut impl PathCanvas, degree: Degree) {
    let ends = Symmetry::of(canvas).with_segment_images(canvas.picked_segments().collect());
    canvas.try_edit("Set Segment", |edit| {
        each_path(edit, &ends, |path, nodes| {
            for node in nodes {
                path.subpaths[node.subpath].set_degree(node.index, degree);
            }
        });
    });
}

/// Joining the ends of two records leaves the first, with both paths.
pub fn join_ends(canvas: &mut impl PathCanvas) {
    let is_end = |(id, node): &Vertex| {
        canvas
            .geometry(*id)
            .is_some_and(|it| it.as_path().subpaths[node.subpath].is_end(node.index))
    };
    let ends: Vec<Vertex> = canvas.picked_vertices().filter(is_end).collect();
    let [(id, first), (other_id, mut second)] = ends[..] else {
        return canvas
            .editor_mut()
            .tell(Tone::Plain, "Select two ends of open paths to join them.");
    };
    let other = canvas.geometry(other_id).filter(|_| other_id != id);
    let other = other.map(|it| it.as_path().into_owned());
    canvas.try_edit("Join Ends", |edit| {
        if other.is_some() {
            edit.remove(other_id);
        }
        let Some(path) = edit.record(id).and_then(PathRecord::path_mut) else { return };
        if let Some(other) = other {
            second.subpath += path.subpaths.len();
            path.subpaths.extend(other.subpaths);
        }
        path.join(first, second);
    });
    canvas.paths_mut().pick_none();
}
