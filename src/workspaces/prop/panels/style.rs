//! The inspector's rows for fill and outline.

use std::cell::Cell;
use std::sync::Arc;

use kurbo::{Cap, Join, Line};

use crate::editor::paths::PathCanvas;
use crate::editor::{Compass, Editing, Transaction};
use crate::geometry::Pen;
use crate::paint::{Color, Gradient, GradientShape, Paint, Style, Tint};
use crate::prop::{Geometry, Layer, Prop, Shape};
use crate::property::Property;
use crate::ui::{Edit, Icon, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::gradients::{
    add_stop, along, as_gradient, move_stop, paint_of, paint_of_mut, selected_gradient,
};
use crate::workspaces::prop::edits::layers::layer_mut;
use crate::workspaces::prop::subject::each_shape;
use crate::workspaces::prop::tool_kind::ToolKind;
use crate::workspaces::tint_field::{TintChange, Tints};

const CAPS: [Cap; 3] = [Cap::Round, Cap::Butt, Cap::Square];

/// A shape, or the style of new shapes.
trait Styled: 'static {
    fn style(&self) -> &Style;
    fn style_mut(&mut self) -> &mut Style;
}

impl Styled for Shape {
    fn style(&self) -> &Style {
        &self.style
    }

    fn style_mut(&mut self) -> &mut Style {
        &mut self.style
    }
}

impl Styled for Style {
    fn style(&self) -> &Style {
        self
    }

    fn style_mut(&mut self) -> &mut Style {
        self
    }
}

fn paint_name(outline: bool) -> &'static str {
    if outline { "Outline" } else { "Fill" }
}

fn flat_tint(style: &Style, outline: bool) -> Option<Tint> {
    if let Paint::Solid(tint) = paint_of(style, outline) { Some(tint.clone()) } else { None }
}

fn color_row(ui: &mut Ui, outline: bool, tints: &Tints) -> Option<Edit<TintChange>> {
    let name = paint_name(outline);
    ui.property(name, |ui| {
        let edit = tints.field(ui, name);
        let unlinks =
            tints.is_linked() && ui.icon_button(Icon::Unlink, &format!("Unlink {name}")).clicked();
        edit.or(unlinks.then_some(Edit::Commit(TintChange::Unlink)))
    })
}

/// A gradient stays as it is.
fn change_flat(style: &mut Style, outline: bool, change: &TintChange) {
    if let Paint::Solid(tint) = paint_of_mut(style, outline) {
        *tint = change.applied_to(tint.color());
    }
}

fn width_row<T: Styled>() -> Property<T> {
    Property::number(
        "Width",
        |it: &T| Some(it.style().pen.width),
        |it, width| it.style_mut().pen.width = width,
    )
    .min(0.0)
    .step(0.1)
}

fn kind_row(outline: bool) -> Property<Shape> {
    let get = move |shape: &Shape| {
        Some(match paint_of(&shape.style, outline) {
            Paint::Solid(tint) => usize::from(tint.color().is_visible()),
            Paint::Gradient(gradient) => 2 + gradient.shape as usize,
        })
    };
    let set = move |shape: &mut Shape, kind: usize| {
        let bounds = shape.geometry.bounds().unwrap_or_default().inflate(0.5, 0.5);
        let paint = paint_of_mut(&mut shape.style, outline);
        let gradient = |shape, from: Compass, to: Compass| {
            let gradient = as_gradient(paint, along(Line::new(from.on(bounds), to.on(bounds))));
            Paint::Gradient(Arc::new(Gradient { shape, ..gradient }))
        };
        *paint = match kind {
            0 => Color { a: 0, ..paint.flat_color() }.into(),
            1 if matches!(&*paint, Paint::Solid(tint) if tint.color().is_visible()) => return,
            1 => Color { a: 255, ..paint.flat_color() }.into(),
            2 => gradient(GradientShape::Linear, Compass(0, -1), Compass(0, 1)),
            _ => gradient(GradientShape::Radial, Compass(0, 0), Compass(1, 0)),
        };
    };
    Property::choice(if outline { "Outline type" } else { "Fill type" }, get, set).options([
        "None",
        "Flat",
        "Linear gradient",
        "Radial gradient",
    ])
}

fn set_dashes(shape: &mut Shape, text: String) -> Result<(), String> {
    let lengths = text
        .split([' ', ','])
        .filter(|it| !it.is_empty())
        .map(|it| it.parse().ok().filter(|it| (0.0..=1e9).contains(it)));
    let dashes: Option<Vec<f64>> = lengths.collect();
    shape.style.pen.dashes = dashes.ok_or("Give lengths on and off in turn, such as 8 4")?;
    Ok(())
}

fn pen_rows() -> Vec<Property<Shape>> {
    fn pen(shape: &Shape) -> Option<&Pen> {
        shape.style.has_outline().then_some(&shape.style.pen)
    }
    let dashes =
        |it: &Shape| Some(pen(it)?.dashes.iter().map(f64::to_string).collect::<Vec<_>>().join(" "));
    vec![
        Property::choice(
            "Caps",
            |it: &Shape| CAPS.iter().position(|cap| pen(it).is_some_and(|pen| pen.cap == *cap)),
            |it, place| it.style.pen.cap = CAPS[place],
        )
        .options(["Round", "Flat", "Square"]),
        Property::choice(
            "Joins",
            |it: &Shape| {
                Pen::JOINS.iter().position(|join| pen(it).is_some_and(|pen| pen.join == join.0))
            },
            |it, place| it.style.pen.join = Pen::JOINS[place].0,
        )
        .options(Pen::JOINS.map(|join| join.1)),
        Property::number(
            "Mitre limit",
            |it: &Shape| Some(pen(it).filter(|it| it.join == Join::Miter)?.miter_limit),
            |it, limit| it.style.pen.miter_limit = limit,
        )
        .range(1.0..=100.0)
        .step(0.1),
        Property::text("Dashes", dashes, set_dashes),
        Property::number(
            "Dash offset",
            |it: &Shape| Some(pen(it).filter(|it| !it.dashes.is_empty())?.dash_offset),
            |it, offset| it.style.pen.dash_offset = offset,
        ),
    ]
}

/// The section has the same rows whatever is selected, so that nothing in it or below it moves.
pub fn style_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Style", |ui| {
        for outline in [false, true] {
            let tints =
                canvas.selected_shapes().filter_map(|(_, it)| flat_tint(&it.style, outline));
            let Some(tints) = Tints::of(tints, canvas.palette()) else {
                gradient_button(ui, canvas, outline);
                continue;
            };
            if let Some(edit) = color_row(ui, outline, &tints) {
                let (label, ids) =
                    (format!("Set {}", paint_name(outline)), canvas.editor().selection.clone());
                canvas.editor_mut().apply(&label, edit, |edit, change| {
                    each_shape(edit, &ids, |it| change_flat(&mut it.style, outline, &change));
                });
            }
        }
        canvas.editor_mut().inspect_selection(ui, &[width_row()]);
        width_slider(ui, canvas);
    });
}

/// Stands in the colour's row, for a selection that has only gradients.
fn gradient_button(ui: &mut Ui, canvas: &mut PropCanvas, outline: bool) {
    let row = paint_name(outline);
    if ui.property(row, |ui| ui.button("Edit gradient").icon(Icon::Blend).wide().clicked()) {
        canvas.options_mut().paints_outline = outline;
        canvas.use_tool(ToolKind::Gradient);
    }
}

pub fn paint_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Paint", |ui| {
        for outline in [false, true] {
            canvas.editor_mut().inspect_selection(ui, &[kind_row(outline)]);
            ui.scope(outline, |ui| stop_rows(ui, canvas, outline));
        }
    });
}

pub fn pen_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Outline and holes", |ui| {
        let rule = |it: &Shape| {
            (it.has_fill() && matches!(it.geometry, Geometry::Path(_)))
                .then_some(it.style.fill_rule)
        };
        canvas.editor_mut().inspect_selection(ui, &pen_rows());
        canvas.editor_mut().inspect_selection(
            ui,
            &[Property::named("Fill rule", rule, |it, rule| it.style.fill_rule = rule)],
        );
    });
}

fn width_slider(ui: &mut Ui, canvas: &mut PropCanvas) {
    let (ids, range) = (canvas.editor().selection.clone(), canvas.theme().outline_widths());
    let width = canvas
        .selected_shapes()
        .next()
        .map(|(_, it)| it.style.pen.width.clamp(*range.start(), *range.end()));
    if let Some(edit) =
        ui.property("", |ui| ui.slider("Outline width", width, range).step(0.5).show())
    {
        canvas.editor_mut().apply("Set Width", edit, |edit, width| {
            each_shape(edit, &ids, |it| it.style.pen.width = width)
        });
    }
}

/// A change that each selected gradient takes in its own way.
#[derive(Clone)]
enum StopChange {
    Color(usize, TintChange),
    Move(usize, f64),
    Remove(usize),
    Add(f64),
}

impl StopChange {
    fn apply(&self, gradient: &mut Gradient) {
        let count = gradient.stops.len();
        match *self {
            Self::Color(index, ref change) if index < count => {
                let stop = &mut gradient.stops[index];
                stop.set_tint(&change.applied_to(stop.color));
            }
            Self::Move(index, offset) => move_stop(gradient, index, offset),
            Self::Remove(index) if index < count && count > 2 => {
                gradient.stops.remove(index);
            }
            Self::Add(offset) => add_stop(gradient, offset),
            Self::Color(..) | Self::Remove(_) => {}
        }
    }
}

/// The colours that the selected gradients have at one stop.
fn stop_tints(canvas: &PropCanvas, outline: bool, index: usize) -> Option<Tints<'_>> {
    let tints = canvas.selected_shapes().filter_map(|(_, shape)| {
        let Paint::Gradient(gradient) = paint_of(&shape.style, outline) else { return None };
        Some(gradient.stops.get(index)?.tint())
    });
    Tints::of(tints, canvas.palette())
}

/// Has a row for each stop of the first selected gradient.
fn stop_rows(ui: &mut Ui, canvas: &mut PropCanvas, outline: bool) {
    let Some(gradient) = selected_gradient(canvas, outline) else { return };
    let must_stay = (gradient.stops.len() <= 2).then_some("A gradient needs two stops.");
    let mut edit = None;
    for (index, stop) in gradient.stops.iter().enumerate() {
        let name = format!("Stop {}", index + 1);
        let Some(tints) = stop_tints(canvas, outline, index) else { continue };
        ui.row(|ui| {
            let color = tints.field(ui, &name);
            let color = color.map(|it| it.map(|change| StopChange::Color(index, change)));
            let offset = ui
                .number(&format!("{name} position"), stop.offset * 100.0)
                .unit("%")
                .decimals(0)
                .range(0.0..=100.0)
                .show();
            let offset = offset.map(|it| it.map(|offset| StopChange::Move(index, offset / 100.0)));
            let removes = ui.disabled_by(must_stay, |ui| {
                ui.icon_button(Icon::X, &format!("Remove {name}")).clicked()
            });
            let removal = removes.then_some(Edit::Commit(StopChange::Remove(index)));
            edit = color.or(offset).or(removal).or(edit.take());
        });
    }
    if ui.button("Add stop").icon(Icon::Plus).quiet().clicked() {
        let gaps = gradient.stops.windows(2).map(|pair| (pair[0].offset, pair[1].offset));
        let (from, to) =
            gaps.max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0))).unwrap_or((0.0, 1.0));
        edit = Some(Edit::Commit(StopChange::Add(from.midpoint(to))));
    }
    let (Some(edit), ids) = (edit, canvas.editor().selection.clone()) else { return };
    canvas.editor_mut().apply("Set Gradient", edit, |edit, change| {
        each_shape(edit, &ids, |shape| {
            if let Paint::Gradient(gradient) = paint_of_mut(&mut shape.style, outline) {
                change.apply(Arc::make_mut(gradient));
            }
        });
    });
}

/// The section for the style of new shapes. Its rows are where those of [`style_section`] are.
pub fn new_style_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    let Some(id) = canvas.active_layer().map(|layer| layer.id) else { return };
    let (last_drawn, was_set) = (canvas.last_drawn().clone(), Cell::new(false));
    let read = |prop: &Prop| Some(last_drawn.next_style(prop, prop.info.layer(id)?));
    let write = |edit: &mut Transaction<Prop>, style| {
        was_set.set(true);
        if let Some(layer) = layer_mut(edit, id) {
            layer.style = style;
        }
    };
    ui.section("New shapes", |ui| {
        for outline in [false, true] {
            let tint = read(canvas.prop()).and_then(|style| flat_tint(&style, outline));
            let tints = Tints::of(tint, canvas.palette());
            let Some(edit) = tints.and_then(|it| color_row(ui, outline, &it)) else { continue };
            canvas.editor_mut().apply(
                &format!("Set {}", paint_name(outline)),
                edit,
                |edit, change| {
                    if let Some(mut style) = read(edit.document()) {
                        change_flat(&mut style, outline, &change);
                        write(edit, style);
                    }
                },
            );
        }
        canvas.editor_mut().inspect_derived(ui, &[width_row()], read, write);
    });
    if was_set.get() && !canvas.editor().has_draft() {
        canvas.forget_last_drawn();
    }
}

pub fn layer_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    let Some(id) = canvas.active_layer().map(|layer| layer.id) else { return };
    let glow = Property::number("Glow", |it: &Layer| Some(it.glow), |it, glow| it.glow = glow)
        .range(0.0..=10.0)
        .step(0.05);
    let name =
        Property::text("Layer name", |it: &Layer| Some(it.name.clone()), |it, name| it.name = name);
    ui.section("Layer", |ui| {
        canvas.editor_mut().inspect_derived(
            ui,
            &[name, glow],
            |prop| prop.info.layer(id).cloned(),
            |edit, changed| {
                if let Some(layer) = layer_mut(edit, id) {
                    *layer = changed;
                }
            },
        );
    });
}
