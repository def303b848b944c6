//! The inspector's rows for fill and outline, and the project's palette.

use std::sync::Arc;

use kurbo::{Cap, Join, Line};

use crate::editor::{Compass, Property};
use crate::paint::{Color, Gradient, GradientShape, Paint, Style};
use crate::prop::{Geometry, Layer, Shape};
use crate::ui::{Icon, ListEvent, Row, Ui};
use crate::workspaces::prop::layers::layer_mut;
use crate::workspaces::prop::tools::gradient::{
    add_stop, along, as_gradient, move_stop, paint_of, paint_of_mut,
};
use crate::workspaces::prop::{PropWorkspace, each_shape};

const CAPS: [Cap; 3] = [Cap::Round, Cap::Butt, Cap::Square];
const JOINS: [Join; 3] = [Join::Round, Join::Miter, Join::Bevel];

/// A shape, or a layer with the style of its new shapes.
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

impl Styled for Layer {
    fn style(&self) -> &Style {
        &self.style
    }

    fn style_mut(&mut self) -> &mut Style {
        &mut self.style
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
    fn pen(shape: &Shape) -> Option<&crate::geometry::Pen> {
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

impl PropWorkspace {
    pub(super) fn style_section(&mut self, ui: &mut Ui) {
        ui.section("Style", |ui| {
            for outline in [false, true] {
                self.editor.inspect_selection(
                    ui,
                    &[kind_row(outline), color_row(outline, &self.palette.colors)],
                );
                ui.scope(outline, |ui| self.stop_rows(ui, outline));
            }
            self.editor.inspect_selection(ui, &[width_row()]);
            self.width_slider(ui);
        });
    }

    pub(super) fn pen_section(&mut self, ui: &mut Ui) {
        ui.section("Outline and holes", |ui| {
            let rule = |it: &Shape| {
                (it.has_fill() && matches!(it.geometry, Geometry::Path(_)))
                    .then_some(it.style.fill_rule)
            };
            self.editor.inspect_selection(ui, &pen_rows());
            self.editor.inspect_selection(
                ui,
                &[Property::named("Fill rule", rule, |it, rule| it.style.fill_rule = rule)],
            );
        });
    }

    fn width_slider(&mut self, ui: &mut Ui) {
        let (ids, range) = (self.editor.selection.clone(), self.theme.outline_widths());
        let width = self
            .selected_shapes()
            .next()
            .map(|(_, it)| it.style.pen.width.clamp(*range.start(), *range.end()));
        if let Some(edit) =
            ui.property("", |ui| ui.slider("Outline width", width, range).step(0.5).show())
        {
            self.editor.apply("Set Width", edit, |edit, width| {
                each_shape(edit, &ids, |it| it.style.pen.width = width)
            });
        }
    }

    /// Shows the stops of the first selected gradient, and gives the changed ones to all.
    fn stop_rows(&mut self, ui: &mut Ui, outline: bool) {
        let shown =
            self.selected_shapes().find_map(|(_, shape)| match paint_of(&shape.style, outline) {
                Paint::Gradient(gradient) => Some((**gradient).clone()),
                Paint::Solid(_) => None,
            });
        let Some(gradient) = shown else { return };
        let changed = |change: &dyn Fn(&mut Gradient)| {
            let mut changed = gradient.clone();
            change(&mut changed);
            changed.stops
        };
        let mut edit = None;
        for (index, stop) in gradient.stops.iter().enumerate() {
            let name = format!("Stop {}", index + 1);
            ui.row(|ui| {
                let field = ui.color(&name, stop.color);
                let field = if self.palette.colors.is_empty() {
                    field
                } else {
                    field.swatches(&self.palette.colors)
                };
                let color = field
                    .show()
                    .map(|it| it.map(|color| changed(&|it| it.stops[index].color = color)));
                let offset = ui
                    .number(&format!("{name} position"), stop.offset * 100.0)
                    .unit("%")
                    .decimals(0)
                    .range(0.0..=100.0)
                    .show();
                let offset = offset
                    .map(|it| it.map(|offset| changed(&|it| move_stop(it, index, offset / 100.0))));
                let removes = ui
                    .icon_button(Icon::X, &format!("Remove {name}"))
                    .enabled(gradient.stops.len() > 2)
                    .clicked();
                let removal = removes
                    .then(|| crate::ui::Edit::Commit(changed(&|it| _ = it.stops.remove(index))));
                edit = color.or(offset).or(removal).or(edit.take());
            });
        }
        if ui.button("Add stop").icon(Icon::Plus).quiet().clicked() {
            let gaps = gradient.stops.windows(2).map(|pair| (pair[0].offset, pair[1].offset));
            let (from, to) =
                gaps.max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0))).unwrap_or((0.0, 1.0));
            edit = Some(crate::ui::Edit::Commit(changed(&|it| add_stop(it, from.midpoint(to)))));
        }
        let (Some(edit), ids) = (edit, self.editor.selection.clone()) else { return };
        self.editor.apply("Set Gradient", edit, |edit, stops| {
            each_shape(edit, &ids, |shape| {
                if let Paint::Gradient(gradient) = paint_of_mut(&mut shape.style, outline) {
                    Arc::make_mut(gradient).stops.clone_from(&stops);
                }
            });
        });
    }

    pub(super) fn new_style_section(&mut self, ui: &mut Ui) {
        let Some(id) = self.active_layer().map(|layer| layer.id) else { return };
        let glow = Property::number("Glow", |it: &Layer| Some(it.glow), |it, glow| it.glow = glow)
            .range(0.0..=10.0)
            .step(0.05);
        let name = Property::text(
            "Layer name",
            |it: &Layer| Some(it.name.clone()),
            |it, name| it.name = name,
        );
        let colors = &self.palette.colors;
        let sections = [
            ("New shapes", vec![color_row(false, colors), color_row(true, colors), width_row()]),
            ("Layer", vec![name, glow]),
        ];
        for (title, rows) in sections {
            ui.section(title, |ui| {
                self.editor.inspect_derived(
                    ui,
                    &rows,
                    |prop| prop.info.layer(id).cloned(),
                    |edit, changed| {
                        layer_mut(edit, id)
                            .into_iter()
                            .for_each(|layer| layer.clone_from(&changed));
                    },
                );
            });
        }
        self.palette_section(ui);
    }

    pub(super) fn palette_section(&mut self, ui: &mut Ui) {
        ui.section("Project palette", |ui| {
            let colors = &self.palette.colors;
            let row = |row: usize| {
                Row::new(colors[row].to_string())
                    .swatch(colors[row])
                    .action(Icon::PenLine, "Outline with")
                    .action(Icon::X, "Remove")
            };
            match (!colors.is_empty())
                .then(|| ui.list("Project palette", colors.len()).show(row))
                .flatten()
            {
                Some(ListEvent::Select(row) | ListEvent::Activate(row)) => {
                    self.use_color(colors[row], false)
                }
                Some(ListEvent::Action { row, action: 0 }) => self.use_color(colors[row], true),
                Some(ListEvent::Action { row, .. }) => {
                    let color = colors[row];
                    self.change_palette(|colors| colors.retain(|it| *it != color));
                }
                _ => {}
            }
            if ui.button("Add these colours").icon(Icon::Plus).clicked() {
                let layer = self.active_layer().filter(|_| self.editor.selection.is_empty());
                let styles = self
                    .selected_shapes()
                    .map(|(_, it)| &it.style)
                    .chain(layer.map(|it| &it.style));
                let new: Vec<Color> =
                    styles.flat_map(|it| [it.fill.flat_color(), it.outline.flat_color()]).collect();
                self.change_palette(|colors| {
                    for color in new {
                        if color.is_visible() && !colors.contains(&color) {
                            colors.push(color);
                        }
                    }
                });
            }
        });
    }

    fn use_color(&mut self, color: Color, outline: bool) {
        self.restyle("Set Colour", |style| *paint_of_mut(style, outline) = color.into());
    }
}
