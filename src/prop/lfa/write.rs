//! Writing an `.lfa` file, laid out byte for byte as the game's own writer does it.

use kurbo::{PathEl, Point, Size};

use super::color;
use super::game::{GAME_STEPS, HARDPOINT_KINDS, TOO_MANY_STEPS, circle_elements};
use super::losses::losses;
use super::tokens::{ESCAPES, Tokens};
use crate::file::{Warning, Written};
use crate::paint::{Paint, Style};
use crate::prop::{Collider, EditorSettings, Geometry, Layer, Prop, PropInfo, Shape, Sound};

const GAINS_SIZE: &str = ".lfa needs a size, and the prop has none: the file gets";

/// Whether a warning from saving means that the file holds less than the prop.
pub fn is_loss(warning: &Warning) -> bool {
    !warning.cause.starts_with(GAINS_SIZE)
}

/// `prop` is in paint order.
pub fn write(prop: &Prop) -> Written {
    let mut remarks = losses(prop);
    let prop = &*prop.baked();
    let info = &prop.info;
    let mut forms = vec![form("version", ["2".to_owned()])];
    if !info.kind.is_empty() {
        forms.push(form("kind", [quoted(&info.kind)]));
    }
    if !info.tags.is_empty() {
        forms.push(form("tags", info.tags.iter().map(|tag| quoted(tag))));
    }
    let size = info.size.unwrap_or_else(|| size_around(prop));
    if info.size.is_none() {
        remarks.push(format!("{GAINS_SIZE} {} × {}", size.width, size.height));
    }
    forms.push(form("size", [size.width, size.height].map(number)));
    forms.push(form("origin", coordinates([info.origin])));
    layers(prop, &mut forms, &mut remarks);
    forms.extend(hardpoints(info));
    forms.extend(
        info.colliders.iter().flat_map(|it| it.without_polygons()).map(|it| collision(&it)),
    );
    forms.extend(info.sounds.iter().map(sound));
    forms.push(editor(&info.editor));

    let text = format!("(asset {}\n  {}\n)\n", quoted(&info.name), forms.join("\n  "));
    if (Tokens { rest: &text }).filter(|token| !matches!(*token, "(" | ")")).count() > GAME_STEPS {
        remarks.push(TOO_MANY_STEPS.to_owned());
    }
    Written { text, remarks }
}

/// The game insists on a size, which a `.prop` need not have.
fn size_around(prop: &Prop) -> Size {
    let drawn = prop.visible_bounds().map_or(Size::new(64.0, 64.0), |bounds| bounds.size());
    drawn.ceil().clamp(Size::new(1.0, 1.0), Size::new(1e9, 1e9))
}

/// A layer has one style here, so it is split wherever the style of its shapes changes.
fn layers(prop: &Prop, forms: &mut Vec<String>, remarks: &mut Vec<String>) {
    let shapes: Vec<&Shape> = prop.shapes.in_order().map(|(_, shape)| shape).collect();
    let mut rest = &shapes[..];
    for layer in &prop.info.layers {
        let own;
        (own, rest) = rest.split_at(rest.partition_point(|shape| shape.layer == layer.id));
        let look = |it: &Style| (it.fill.flat_color(), it.outline.flat_color(), it.pen.width);
        let runs: Vec<_> = own.chunk_by(|a, b| look(&a.style) == look(&b.style)).collect();
        match runs.len() {
            0 => forms.push(layer_form(layer, &layer.name, &[])),
            1 => {}
            count => remarks.push(format!(
                ".lfa has one style a layer, so layer \"{}\" is split into {count}",
                layer.name
            )),
        }
        for (run, number) in runs.into_iter().zip(1..) {
            let suffix = if number > 1 { format!(" {number}") } else { String::new() };
            forms.push(layer_form(layer, &(layer.name.clone() + &suffix), run));
        }
    }
}

fn layer_form(layer: &Layer, name: &str, shapes: &[&Shape]) -> String {
    let style = shapes.first().map_or(&layer.style, |shape| &shape.style);
    let mut settings = vec![
        form("stroke", [paint(&style.outline)]),
        form("width", [number(style.pen.width)]),
        form("fill", [paint(&style.fill)]),
        form("glow", [number(layer.glow)]),
    ];
    settings.extend(flag("hidden", layer.hidden));
    let mut lines = vec![quoted(name), settings.join(" ")];
    lines.extend(shapes.iter().filter_map(|shape| path(&shape.geometry)));
    form("layer", [lines.join("\n    ")])
}

fn paint(paint: &Paint) -> String {
    quoted(&match paint {
        Paint::Solid(tint) => color::write(tint),
        Paint::Gradient(_) => color::write(&paint.flat_color().into()),
    })
}

fn path(geometry: &Geometry) -> Option<String> {
    let elements = match geometry {
        Geometry::Circle(circle) => circle_elements(*circle),
        Geometry::Path(path) => path.to_bez_path().into_iter().collect(),
    };
    let commands = elements.iter().map(|element| match *element {
        PathEl::MoveTo(to) => form("move", coordinates([to])),
        PathEl::LineTo(to) => form("line", coordinates([to])),
        PathEl::QuadTo(control, to) => form("quad", coordinates([control, to])),
        PathEl::CurveTo(a, b, to) => form("cubic", coordinates([a, b, to])),
        PathEl::ClosePath => form("close", []),
    });
    (!elements.is_empty()).then(|| form("path", commands))
}

fn hardpoints(info: &PropInfo) -> impl Iterator<Item = String> {
    let anchors = info.anchors.iter().filter(|it| HARDPOINT_KINDS.contains(&it.role.as_str()));
    anchors.map(|anchor| {
        let numbers = [anchor.position.x, anchor.position.y, anchor.angle].map(number);
        form("hardpoint", [quoted(&anchor.name), quoted(&anchor.role)].into_iter().chain(numbers))
    })
}

fn collision(collider: &Collider) -> String {
    let mut arguments = vec![quoted(collider.kind())];
    arguments.extend(coordinates(collider.points()));
    if let Collider::Circle(circle) = collider {
        arguments.push(number(circle.radius));
    }
    form("collision", arguments)
}

fn sound(sound: &Sound) -> String {
    let arguments = [
        Some(quoted(&sound.event)),
        Some(quoted(&sound.base)),
        (sound.seed != 0).then(|| form("seed", [sound.seed.to_string()])),
        unless_zero("volume", sound.volume),
        flag("continuous", sound.continuous),
        flag("muted", sound.muted),
    ];
    form("sound", arguments.into_iter().flatten())
}

fn editor(editor: &EditorSettings) -> String {
    let arguments = [
        flag("snap", editor.snap),
        Some(form("snap-radius", [number(editor.snap_radius)])),
        flag("grid", editor.grid),
        unless_zero("grid-size", editor.grid_size),
        flag("snap-to-grid", editor.snap_to_grid),
    ];
    form("editor", arguments.into_iter().flatten())
}

fn form(head: &str, arguments: impl IntoIterator<Item = String>) -> String {
    arguments.into_iter().fold(format!("({head}"), |form, argument| form + " " + &argument) + ")"
}

fn flag(head: &str, is_set: bool) -> Option<String> {
    is_set.then(|| form(head, []))
}

fn unless_zero(head: &str, value: f64) -> Option<String> {
    (value != 0.0).then(|| form(head, [number(value)]))
}

fn coordinates(points: impl IntoIterator<Item = Point>) -> impl Iterator<Item = String> {
    points.into_iter().flat_map(|point| [point.x, point.y]).map(number)
}

/// The shortest digits that read back exactly, with Go's exponents: `1e-05`, `1e+06`.
fn number(value: f64) -> String {
    let scientific = format!("{value:e}");
    let parts =
        scientific.split_once('e').and_then(|(digits, power)| Some((digits, power.parse().ok()?)));
    match parts {
        Some((digits, power @ (..-4i32 | 6..))) => format!("{digits}e{power:+03}"),
        _ => value.to_string(),
    }
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match ESCAPES.iter().find(|escape| escape.1 == character) {
            Some(&(letter, _)) => quoted.extend(['\\', letter]),
            None => quoted.push(character),
        }
    }
    quoted + "\""
}
