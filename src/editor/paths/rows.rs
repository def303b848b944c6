//! The inspector's rows for the picked vertices.

use std::collections::BTreeSet;

use kurbo::Point;

use super::adjustment::length_field;
use super::record::each_path;
use super::symmetry::Symmetry;
use super::vertex_edits::{set_degree, set_node_kind};
use super::{PathCanvas, Vertex, Vertices};
use crate::document::limits;
use crate::editor::inspect::common;
use crate::path::NodeId;
use crate::ui::{Edit, Ui};

pub fn vertex_rows(ui: &mut Ui, canvas: &mut impl PathCanvas) {
    let picked: BTreeSet<Vertex> = canvas.picked_vertices().collect();
    // Each coordinate has a whole row, as half of one has no room for the digits of a close zoom.
    ui.property("Vertex", |ui| coordinate(ui, canvas, &picked, "X", |point| &mut point.x));
    ui.property("", |ui| coordinate(ui, canvas, &picked, "Y", |point| &mut point.y));
    let kind = common(picked.iter().filter_map(|it| Some(canvas.node(*it)?.kind))).flatten();
    if let Some(kind) = ui.property("Node", |ui| ui.dropdown_of("Node", kind)) {
        set_node_kind(canvas, kind);
    }
    if canvas.picked_segments().next().is_some() {
        let segments = canvas.picked_segments().filter_map(|it| canvas.node(it));
        let degree = common(segments.map(|node| node.segment.degree())).flatten();
        if let Some(degree) = ui.property("Segment", |ui| ui.dropdown_of("Segment", degree)) {
            set_degree(canvas, degree);
        }
    }
    rounding(ui, canvas);
    breaks_handles_switch(ui, canvas);
}

pub fn breaks_handles_switch(ui: &mut Ui, canvas: &mut impl PathCanvas) {
    let options = canvas.paths_mut().options_mut();
    if let Some(on) = ui.toggle("Break handles", options.breaks_handles) {
        options.breaks_handles = on;
    }
}

/// The field for one coordinate of the picked vertices. Typing in it lines them up.
fn coordinate(
    ui: &mut Ui,
    canvas: &mut impl PathCanvas,
    picked: &BTreeSet<Vertex>,
    axis: &str,
    along: fn(&mut Point) -> &mut f64,
) {
    let value =
        common(picked.iter().filter_map(|it| Some(*along(&mut canvas.node(*it)?.point)))).flatten();
    let name = format!("Vertex {axis}");
    let field = length_field(ui, &canvas.editor().camera, &name, value);
    let Some(edit) = field.prefix(axis).range(limits::COORDINATE).show() else {
        return;
    };
    canvas.editor_mut().cancel();
    let moved = Symmetry::of(canvas).moving(picked.clone());
    canvas.editor_mut().apply("Move Vertex", edit, |edit, value| {
        let place = |mut point: Point| {
            *along(&mut point) = value;
            point
        };
        moved.apply(edit, place);
    });
}

/// Rounding adds nodes, so the pick is let go once it is done.
fn rounding(ui: &mut Ui, canvas: &mut impl PathCanvas) {
    let Some(edit) = ui.property("Round by", |ui| ui.number("Round by", 0.0).min(0.0).show())
    else {
        return;
    };
    canvas.editor_mut().cancel();
    let picked = Symmetry::of(canvas).with_images(canvas.picked_vertices().collect());
    let is_done = matches!(edit, Edit::Commit(_));
    canvas.editor_mut().apply("Round Corners", edit, |edit, radius| {
        each_path(edit, &picked, |path, nodes| {
            for (subpath, it) in path.subpaths.iter_mut().enumerate() {
                it.round_any_corners(radius, |index| nodes.contains(&NodeId { subpath, index }));
            }
        });
    });
    if is_done {
        canvas.paths_mut().pick_none();
    }
}
