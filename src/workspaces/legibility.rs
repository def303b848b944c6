//! Keeps art in sight where it has nearly the colour of what the editor shows it on. Nothing here
//! reaches a file or an export.

use std::collections::HashSet;

use crate::geometry::Pen;
use crate::paint::{Color, Painter};
use crate::prop::{Prop, Shape};

const EDGE: Color = Color::rgb(0x9096A1);
const LIGHT_PLATE: Color = Color::rgb(0xD9DCE1);
const DARK_PLATE: Color = Color::rgb(0x2C2F37);
/// Past this many shapes, or nodes in a shape, edges would slow every frame.
const MOST_EDGED: usize = 300;

fn blends_in(color: Color, background: Color) -> bool {
    color.contrast(background) < 1.6
}

/// Puts a grey edge behind the outlines that blend into `background`, as the usual one does on the
/// usual canvas. `pixel` is in the prop's units.
pub fn paint_edges(painter: &mut Painter, prop: &Prop, background: Color, pixel: f64) {
    // A fill shows where its shape is, so in a large drawing only the lines need help.
    let edges_fills = prop.shapes.len() <= MOST_EDGED;
    let shapes = prop.shapes.iter().take(MOST_EDGED).map(|(_, shape)| shape);
    let masked: HashSet<_> =
        shapes.clone().filter(|it| it.mask).filter_map(|it| it.part.as_ref()).collect();
    for shape in shapes.filter(|shape| !shape.mask && !shape.hidden) {
        let (style, mut parts) = (&shape.style, prop.info.parts.lineage(shape.part.as_ref()));
        // An edge would show where its outline is clipped, or through it where that is faded.
        if parts
            .all(|it| edges_fills && !it.hidden && it.opacity == 1.0 && !masked.contains(&it.id))
            && (!shape.has_fill() || (edges_fills && style.has_outline()))
            && blends_in(style.outline.flat_color(), background)
            && prop.info.layer(shape.layer).is_some_and(|layer| !layer.hidden)
            && shape.geometry.as_path().node_count() <= MOST_EDGED
        {
            let pen = Pen { width: style.pen.width + 2.0 * pixel, ..style.pen.clone() };
            painter.stroke_with(
                shape.geometry.to_bez_path(painter.tolerance()),
                &pen,
                &EDGE.into(),
            );
        }
    }
}

/// What to put behind a small picture of `prop`, if most of it would not show in one of the themes.
pub fn plate_for(prop: &Prop) -> Option<Color> {
    let (mut dark, mut pale_lines, mut all) = (0.0, 0.0, 0.0);
    for (_, shape) in prop.visible_shapes() {
        let size = shape.visible_bounds().map_or(0.0, |bounds| bounds.size().max_side());
        let paint = if shape.has_fill() { &shape.style.fill } else { &shape.style.outline };
        if blends_in(paint.flat_color(), DARK_PLATE) {
            dark += size;
        } else if !shape.has_fill() && blends_in(paint.flat_color(), LIGHT_PLATE) {
            pale_lines += size;
        }
        all += size;
    }
    // Dark details on a bright fill are many, but need no plate.
    let whole = prop.visible_bounds()?.area();
    let is_bright_body = |shape: &Shape| {
        shape.has_fill()
            && !blends_in(shape.style.fill.flat_color(), DARK_PLATE)
            && shape.visible_bounds().is_some_and(|bounds| bounds.area() > whole / 4.0)
    };
    if prop.visible_shapes().any(|(_, shape)| is_bright_body(shape)) {
        None
    } else if dark > all / 2.0 {
        Some(LIGHT_PLATE)
    } else {
        (pale_lines > all / 2.0).then_some(DARK_PLATE)
    }
}

/// Makes every line of a prop that has no fills at least `least` wide.
pub fn thicken_line_art(prop: &mut Prop, least: f64) {
    if prop.visible_shapes().any(|(_, shape)| shape.has_fill()) {
        return;
    }
    for id in Vec::from_iter(prop.shapes.iter().map(|(id, _)| id)) {
        if let Some(entry) = prop.shapes.entry_mut(id).filter(|it| it.value.style.has_outline()) {
            let pen = &mut entry.value.style.pen;
            pen.width = pen.width.max(least);
        }
    }
}
