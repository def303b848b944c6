//! The inspector's rows for the place and form of the selection.

use std::collections::BTreeSet;

use kurbo::{Affine, Rect, Vec2};

use super::buttons::command_icons;
use super::rows::{OUT_OF_RANGE, point_row};
use super::tool_options::center_switch;
use crate::document::limits;
use crate::editor::gizmo::{stretch_about, turn_about};
use crate::editor::paths::{Vertex, Vertices, vertex_rows};
use crate::editor::{Action, Editing};
use crate::geometry::union_of;
use crate::path::Subpath;
use crate::prop::{Geometry, Prop, Shape};
use crate::property::Property;
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::tool_kind::ToolKind;

/// Looking for corners on every frame is not worth it in a path with more nodes.
const MOST_ROUNDED: usize = 2000;

/// The bounds of the selection, and a turn to give it.
#[derive(Clone, Copy)]
struct Placing {
    bounds: Rect,
    degrees: f64,
}

impl Placing {
    fn transform_from(self, old: Rect) -> Affine {
        let ratio = |new: f64, old: f64| {
            if old > 0.0 && (new - old).abs() > 1e-12 * old { new / old } else { 1.0 }
        };
        let factors = Vec2::new(
            ratio(self.bounds.width(), old.width()),
            ratio(self.bounds.height(), old.height()),
        );
        if self.bounds.origin() == old.origin() {
            turn_about(old.center(), self.degrees) * stretch_about(old.origin(), factors)
        } else {
            Affine::translate(self.bounds.origin() - old.origin())
        }
    }
}

fn placing_rows() -> [Property<Placing>; 3] {
    let side = |name, get: fn(&Rect) -> f64, set: fn(&mut Rect, f64)| {
        Property::number(
            name,
            move |it: &Placing| Some(get(&it.bounds)),
            move |it, side| {
                set(&mut it.bounds, side);
                if get(&it.bounds) > 0.0 {
                    Ok(())
                } else {
                    Err("A side must be longer than 0".to_owned())
                }
            },
        )
    };
    let sides = [
        side("W", Rect::width, |it, width| it.x1 = it.x0 + width),
        side("H", Rect::height, |it, height| it.y1 = it.y0 + height),
    ];
    [
        point_row(
            "Position",
            |it: &Placing| Some(it.bounds.origin()),
            |it, to| it.bounds = it.bounds.with_origin(to),
        ),
        Property::row("Size", sides).min(0.0),
        Property::number("Rotate by", |it: &Placing| Some(it.degrees), |it, by| it.degrees = by)
            .unit("°")
            .range(-360.0..=360.0),
    ]
}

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
    let subject = canvas.subject();
    let bounds = |prop: &Prop| {
        union_of(subject.ids().iter().filter_map(|id| prop.shapes.get(*id)?.geometry.bounds()))
    };
    ui.section("Geometry", |ui| {
        let read = |prop: &Prop| Some(Placing { bounds: bounds(prop)?, degrees: 0.0 });
        canvas.editor_mut().inspect_derived(ui, &placing_rows(), read, |edit, placing| {
            let transform = placing.transform_from(bounds(edit.document()).unwrap_or_default());
            subject.transform(edit, transform);
            let fits = bounds(edit.document()).is_none_or(limits::holds_rect)
                && edit.document().info.is_within_limits();
            if fits { Ok(()) } else { Err(OUT_OF_RANGE.to_owned()) }
        });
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
        None => ui.disabled_by(Some("Only corners between straight sides can be rounded."), |ui| {
            ui.property("Rounding", |ui| ui.number("Rounding", 0.0).show());
        }),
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
