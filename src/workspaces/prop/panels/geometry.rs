//! The inspector's rows for the tool, and for the place and form of the selection.

use std::collections::BTreeSet;

use kurbo::{Affine, Point, Rect, Vec2};

use crate::document::limits;
use crate::editor::{Action, Property};
use crate::geometry::union_of;
use crate::path::{NodeId, Subpath};
use crate::prop::{Boolean, Geometry, Prop, Shape};
use crate::ui::Ui;
use crate::workspaces::prop::nodes::each_path;
use crate::workspaces::prop::primitive::Primitive;
use crate::workspaces::prop::tools::Tool;
use crate::workspaces::prop::tools::transform::{Subject, stretch_about, turn_about};
use crate::workspaces::prop::{PropWorkspace, Vertex};

pub const OUT_OF_RANGE: &str = "That would be outside the range of coordinates";
/// Looking for corners on every frame is not worth it in a path with more nodes.
const MOST_ROUNDED: usize = 2000;

/// X and Y of the point that `get` and `set` reach.
pub fn point_row<T: 'static>(
    label: &'static str,
    get: impl Fn(&T) -> Option<Point> + Copy + 'static,
    set: impl Fn(&mut T, Point) + Copy + 'static,
) -> Property<T> {
    let set = move |it: &mut T, change: &dyn Fn(Point) -> Point| {
        get(it).into_iter().for_each(|old| set(it, change(old)))
    };
    Property::row(
        label,
        [
            Property::number(
                "X",
                move |it| Some(get(it)?.x),
                move |it, x| set(it, &|old| Point { x, ..old }),
            ),
            Property::number(
                "Y",
                move |it| Some(get(it)?.y),
                move |it, y| set(it, &|old| Point { y, ..old }),
            ),
        ],
    )
}

/// The one value that all have; `None` if they differ.
fn common<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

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
        match self.bounds.origin() == old.origin() {
            true => turn_about(old.center(), self.degrees) * stretch_about(old.origin(), factors),
            false => Affine::translate(self.bounds.origin() - old.origin()),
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
            shape
                .geometry
                .make_path()
                .subpaths
                .iter_mut()
                .for_each(|it| it.round_corners(radius, |_| true));
        })
        .min(0.0),
    ]
}

impl PropWorkspace {
    pub(super) fn tool_section(&mut self, ui: &mut Ui) {
        let switch =
            |ui: &mut Ui, label: &str, on: &mut bool| *on = ui.toggle(label, *on).unwrap_or(*on);
        match self.tool {
            Tool::Draw(primitive) => ui.section("Draw", |ui| {
                if let Some(other) =
                    ui.property("Shape", |ui| ui.dropdown_of("Shape", Some(primitive)))
                {
                    self.use_tool(Tool::Draw(other));
                }
                if matches!(primitive, Primitive::Polygon | Primitive::Star) {
                    let corners = self.options.corners as f64;
                    let edit = ui.property("Corners", |ui| {
                        ui.number("Corners", corners).range(3.0..=256.0).whole().show()
                    });
                    self.options.corners =
                        edit.and_then(|edit| edit.value()).unwrap_or(corners) as usize;
                }
                if primitive.fills_a_box() {
                    switch(ui, "From the centre", &mut self.options.from_center);
                }
                self.symmetry_row(ui);
            }),
            Tool::Pen => ui.section("Pen", |ui| {
                switch(ui, "Break handles", &mut self.options.breaks_handles);
                ui.enabled(self.pen.is_none(), |ui| self.symmetry_row(ui));
            }),
            Tool::Gradient | Tool::Eyedropper => ui.section("Applies to", |ui| {
                let chosen = ui.choice(
                    "Applies to",
                    ["Fill", "Outline"],
                    usize::from(self.options.paints_outline),
                );
                self.options.paints_outline ^= chosen.is_some();
            }),
            _ => None,
        };
    }

    pub(super) fn transform_section(&mut self, ui: &mut Ui) {
        let subject = Subject::of(self);
        let bounds = |prop: &Prop| {
            union_of(subject.ids().iter().filter_map(|id| prop.shapes.get(*id)?.geometry.bounds()))
        };
        ui.section("Geometry", |ui| {
            let read = |prop: &Prop| Some(Placing { bounds: bounds(prop)?, degrees: 0.0 });
            self.editor.inspect_derived(ui, &placing_rows(), read, |edit, placing| {
                let transform = placing.transform_from(bounds(edit.document()).unwrap_or_default());
                subject.transform(edit, transform);
                let fits = bounds(edit.document()).is_none_or(limits::holds_rect)
                    && edit.document().info.is_within_limits();
                if fits { Ok(()) } else { Err(OUT_OF_RANGE.to_owned()) }
            });
            if self.tool == Tool::WholeProp {
                self.command_icons(
                    ui,
                    &[Action::MirrorX, Action::MirrorY, Action::RotateLeft, Action::RotateRight],
                );
                self.center_switch(ui);
            } else {
                self.editor.inspect_selection(ui, &form_rows());
            }
        });
    }

    fn center_switch(&mut self, ui: &mut Ui) {
        self.options.from_center ^=
            ui.toggle("Scale from the centre", self.options.from_center).is_some();
    }

    pub(super) fn arrange_section(&mut self, ui: &mut Ui) {
        ui.section("Arrange", |ui| {
            let layers = &self.info().layers;
            let (ids, names): (Vec<_>, Vec<_>) =
                layers.iter().map(|it| (it.id, it.name.clone())).unzip();
            let places = ids.clone();
            let get = move |shape: &Shape| {
                places.iter().position(|id| *id == shape.layer).filter(|_| places.len() > 1)
            };
            let layer =
                Property::choice("Layer", get, move |shape, place| shape.layer = ids[place]);
            self.editor.inspect_selection(ui, &[layer.options(names)]);
            self.command_icons(
                ui,
                &[
                    Action::MirrorX,
                    Action::MirrorY,
                    Action::RotateLeft,
                    Action::RotateRight,
                    Action::Group,
                    Action::Ungroup,
                ],
            );
            self.command_icons(
                ui,
                &[
                    Action::BringToFront,
                    Action::BringForward,
                    Action::SendBack,
                    Action::SendToBack,
                    Action::CleanUp,
                    Action::Simplify,
                ],
            );
            if self.editor.selection.len() > 1 {
                self.command_icons(
                    ui,
                    &[
                        Action::AlignLeft,
                        Action::AlignCenters,
                        Action::AlignRight,
                        Action::AlignTop,
                        Action::AlignMiddles,
                        Action::AlignBottom,
                    ],
                );
                self.command_icons(
                    ui,
                    &[
                        Action::Boolean(Boolean::Union),
                        Action::Boolean(Boolean::Subtract),
                        Action::Boolean(Boolean::Intersect),
                        Action::Boolean(Boolean::Exclude),
                        Action::DistributeAcross,
                        Action::DistributeDown,
                    ],
                );
            }
            if self.tool == Tool::Select {
                self.center_switch(ui);
            }
        });
    }

    pub(super) fn vertex_section(&mut self, ui: &mut Ui) {
        let picked: BTreeSet<Vertex> = self.picked_vertices().collect();
        ui.section("Vertices", |ui| {
            let count: usize =
                self.selected_shapes().map(|(_, it)| it.geometry.as_path().node_count()).sum();
            ui.caption(&match (picked.first(), picked.len()) {
                (Some((_, node)), 1) => format!("Vertex {} of {count}", node.index + 1),
                (_, picked) => format!("{picked} of {count} selected"),
            });
            self.command_icons(
                ui,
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
                return self.editor.inspect_selection(ui, &form_rows());
            }
            // A row each, as half of one has no room for the digits of a close zoom.
            for (label, axis) in [("Vertex", "X"), ("", "Y")] {
                ui.property(label, |ui| self.coordinate(ui, &picked, axis));
            }
            let kind = common(picked.iter().filter_map(|it| Some(self.node(*it)?.kind)));
            ui.property("Node", |ui| ui.dropdown_of("Node", kind))
                .into_iter()
                .for_each(|it| self.set_node_kind(it));
            if self.picked_segments().next().is_some() {
                let degree = common(
                    self.picked_segments().filter_map(|it| Some(self.node(it)?.segment.degree())),
                );
                ui.property("Segment", |ui| ui.dropdown_of("Segment", degree))
                    .into_iter()
                    .for_each(|it| self.set_degree(it));
            }
            self.rounding(ui);
            self.options.breaks_handles ^=
                ui.toggle("Break handles", self.options.breaks_handles).is_some();
        });
    }

    /// With several vertices picked, typing one coordinate lines them up.
    fn coordinate(&mut self, ui: &mut Ui, picked: &BTreeSet<Vertex>, axis: &str) {
        let points = picked.iter().filter_map(|vertex| Some(self.node(*vertex)?.point));
        let value = common(points.map(|point| if axis == "X" { point.x } else { point.y }));
        let step = self.editor.camera.pixel().log10().floor().min(0.0);
        let name = format!("Vertex {axis}");
        let field = ui.number(&name, value).prefix(axis).range(limits::COORDINATE);
        let Some(edit) = field.step(10_f64.powf(step)).decimals((-step as usize).max(4)).show()
        else {
            return;
        };
        self.editor.apply("Move Vertex", edit, |edit, value| {
            let place = |old: Point| {
                if axis == "X" { Point { x: value, ..old } } else { Point { y: value, ..old } }
            };
            each_path(edit, picked, |path, nodes| path.move_nodes(nodes, place));
        });
    }

    /// Rounding adds nodes, so the pick is let go once it is done.
    fn rounding(&mut self, ui: &mut Ui) {
        let Some(edit) = ui.property("Round by", |ui| ui.number("Round by", 0.0).min(0.0).show())
        else {
            return;
        };
        self.editor.cancel();
        let (picked, is_done) =
            (self.picked_vertices().collect(), matches!(edit, crate::ui::Edit::Commit(_)));
        self.editor.apply("Round Corners", edit, |edit, radius| {
            each_path(edit, &picked, |path, nodes| {
                for (subpath, it) in path.subpaths.iter_mut().enumerate() {
                    it.round_corners(radius, |index| nodes.contains(&NodeId { subpath, index }));
                }
            });
        });
        if is_done {
            self.vertices.clear();
        }
    }
}
