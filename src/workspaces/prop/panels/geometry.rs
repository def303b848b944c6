//! The inspector's rows for the place and form of the selection.

use std::collections::BTreeSet;

use super::buttons::command_icons;
use super::tool_options::center_switch;
use super::transform::placing_rows;
use crate::editor::paths::{Vertex, Vertices, vertex_rows};
use crate::editor::{Action, Editing};
use crate::path::Subpath;
use crate::prop::{Geometry, Shape};
use crate::property::Property;
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::tool_kind::ToolKind;

/// Looking for corners on every frame is not worth it in a path with more nodes.
const MOST_ROUNDED: usize = 2000;

fn form_rows() -> [Property<Shape>; 2] {
    let radius = |shape: &Shape| {
        if let Geometry::Circle(it) = shape.geometry { Some(it.radius) } else { None }
    };
    let corners = |shape: &Shape| match &shape.geometry {
        Geometry::Path(path) if path.node_count() <= MOST_ROUNDED => {
            path.subpaths.iter().filter_map(Subpath::corner_radius).reduce(f64::max)
        }
        _ => None,
    };
    [
        Property::number("Radius", radius, |shape, radius| {
            if let Geometry::Circle(circle) = &mut shape.geometry {
                circle.radius = radius;
            }
        })
        .min(0.0),
        Property::number("Rounding", corners, |shape, radius| {
            for subpath in &mut shape.geometry.make_path().subpaths {
                subpath.round_corners(radius, |_| true);
            }
        })
        .min(0.0),
    ]
}

pub fn transform_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Geometry", |ui| {
        placing_rows(ui, canvas);
        if canvas.tool() == ToolKind::WholeProp {
            command_icons(
                ui,
                canvas,
                &[Action::MirrorX, Action::MirrorY, Action::RotateLeft, Action::RotateRight],
            );
            center_switch(ui, canvas, "Scale from the centre");
        } else {
            form_row(ui, canvas);
        }
    });
}

/// Always one row, so that what is below it stays where it is.
fn form_row(ui: &mut Ui, canvas: &mut PropCanvas) {
    let applies = |row: &Property<Shape>| {
        canvas.selected_shapes().any(|(_, shape)| row.fields()[0].get(shape).is_some())
    };
    match form_rows().into_iter().rfind(applies) {
        Some(row) => canvas.editor_mut().inspect_selection(ui, &[row]),
        None => ui.disabled_by(
            Some("Corners at curves are rounded by Object → Path → Round Corners."),
            |ui| {
                ui.property("Rounding", |ui| ui.number("Rounding", 0.0).show());
            },
        ),
    }
}

pub fn vertex_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    let picked: BTreeSet<Vertex> = canvas.picked_vertices().collect();
    ui.section("Vertices", |ui| {
        let count: usize =
            canvas.selected_shapes().map(|(_, it)| it.geometry.as_path().node_count()).sum();
        ui.caption(&match (picked.first(), picked.len()) {
            (Some((_, node)), 1) => format!("Vertex {} of {count}", node.index + 1),
            (_, picked) => format!("{picked} of {count} selected"),
        });
        command_icons(
            ui,
            canvas,
            &[
                Action::PreviousVertex,
                Action::NextVertex,
                Action::CreatePoint,
                Action::RemovePoint,
                Action::BreakPath,
                Action::JoinEnds,
            ],
        );
        if picked.is_empty() {
            canvas.editor_mut().inspect_selection(ui, &form_rows());
        } else {
            vertex_rows(ui, canvas);
        }
    });
}
