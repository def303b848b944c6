//! The inspector's rows for fill and outline.

use std::cell::Cell;
use std::sync::Arc;

use kurbo::{Cap, Join, Line};

use crate::editor::paths::PathCanvas;
use crate::editor::{Compass, Editing};
use crate::geometry::Pen;
use crate::paint::{Color, Gradient, GradientShape, Paint, Style};
use crate::prop::{Geometry, Layer, Shape};
use crate::property::Property;
use crate::ui::{ColorChange, Colors, Edit, Icon, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::gradients::{
    add_stop, along, as_gradient, move_stop, paint_of, paint_of_mut, selected_gradient,
};
use crate::workspaces::prop::edits::layers::layer_mut;
use crate::workspaces::prop::subject::each_shape;
use crate::workspaces::prop::tool_kind::ToolKind;

const CAPS: [Cap; 3] = [Cap::Round, Cap::Butt, Cap::Square];
const JOINS: [Join; 3] = [Join::Round, Join::Miter, Join::Bevel];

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

fn color_row<T: Styled>(outline: bool, palette: &[Color]) -> Property<T> {
    let get = move |it: &T| match paint_of(it.style(), outline) {
        Paint::Solid(tint) => Some(tint.color()),
        Paint::Gradient(_) => None,
    };
    let set = move |it: &mut T, color: Color| *paint_of_mut(it.style_mut(), outline) = color.into();
    Property::color(if outline { "Outline" } else { "Fill" }, get, set).swatches(palette)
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
            |it: &Shape| JOINS.iter().position(|join| pen(it).is_some_and(|pen| pen.join == *join)),
            |it, place| it.style.pen.join = JOINS[place],
        )
        .options(["Round", "Mitre", "Bevel"]),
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

/// It has the same rows whatever is selected, so that nothing in it or below it moves.
pub fn style_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Style", |ui| {
        for outline in [false, true] {
            let is_flat =
                |shape: &Shape| matches!(paint_of(&shape.style, outline), Paint::Solid(_));
            if canvas.selected_shapes().any(|(_, shape)| is_flat(shape)) {
                let row = color_row(outline, canvas.project().palette());
                canvas.editor_mut().inspect_selection(ui, &[row]);
            } else {
                gradient_button(ui, canvas, outline);
            }
        }
        canvas.editor_mut().inspect_selection(ui, &[width_row()]);
        width_slider(ui, canvas);
    });
}

/// Stands in the colour's row, for a selection that has only gradients.
fn gradient_button(ui: &mut Ui, canvas: &mut PropCanvas, outline: bool) {
    let row = if outline { "Outline" } else { "Fill" };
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
#[derive(Clone, Copy)]
enum StopChange {
    Color(usize, ColorChange),
    Move(usize, f64),
    Remove(usize),
    Add(f64),
}

impl StopChange {
    fn apply(self, gradient: &mut Gradient) {
        let count = gradient.stops.len();
        match self {
            Self::Color(index, change) if index < count => {
                let color = &mut gradient.stops[index].color;
                *color = change.applied_to(*color);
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
fn stop_colors(canvas: &PropCanvas, outline: bool, index: usize) -> Option<Colors> {
    Colors::of(canvas.selected_shapes().filter_map(|(_, shape)| {
        let Paint::Gradient(gradient) = paint_of(&shape.style, outline) else { return None };
        Some(gradient.stops.get(index)?.color)
    }))
}

/// Has a row for each stop of the first selected gradient.
fn stop_rows(ui: &mut Ui, canvas: &mut PropCanvas, outline: bool) {
    let Some(gradient) = selected_gradient(canvas, outline) else { return };
    let must_stay = (gradient.stops.len() <= 2).then_some("A gradient needs two stops.");
    let mut edit = None;
    for (index, stop) in gradient.stops.iter().enumerate() {
        let name = format!("Stop {}", index + 1);
        let colors = stop_colors(canvas, outline, index).unwrap_or(stop.color.into());
        ui.row(|ui| {
            let color = ui.color(&name, colors).swatches(canvas.project().palette()).show_change();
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
            edit = color.or(offset).or(removal).or(edit);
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

/// Its rows are where those of [`style_section`] are.
pub fn new_style_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    let Some(id) = canvas.active_layer().map(|layer| layer.id) else { return };
    let colors = canvas.project().palette();
    let rows = [color_row(false, colors), color_row(true, colors), width_row()];
    let (last_drawn, was_set) = (canvas.last_drawn().clone(), Cell::new(false));
    ui.section("New shapes", |ui| {
        canvas.editor_mut().inspect_derived(
            ui,
            &rows,
            |prop| Some(last_drawn.next_style(prop, prop.info.layer(id)?)),
            |edit, style| {
                was_set.set(true);
                if let Some(layer) = layer_mut(edit, id) {
                    layer.style = style;
                }
            },
        );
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
