//! Making gradients, and changing their stops.

use std::sync::Arc;

use kurbo::{Affine, Line, Vec2};

use crate::paint::{Color, Gradient, GradientShape, Paint, Stop, Style};
use crate::workspaces::prop::canvas::PropCanvas;

pub fn paint_of(style: &Style, outline: bool) -> &Paint {
    if outline { &style.outline } else { &style.fill }
}

pub fn paint_of_mut(style: &mut Style, outline: bool) -> &mut Paint {
    if outline { &mut style.outline } else { &mut style.fill }
}

/// The transform from the unit space of a gradient that runs along `line`.
pub fn along(Line { p0, p1 }: Line) -> Affine {
    let Vec2 { x, y } = p1 - p0;
    Affine::new([x, y, -y, x, p0.x, p0.y])
}

/// `paint` as a gradient. A flat colour runs into a darker one.
pub fn as_gradient(paint: &Paint, transform: Affine) -> Gradient {
    if let Paint::Gradient(gradient) = paint {
        return Gradient { transform, ..(**gradient).clone() };
    }
    let color = Some(paint.flat_color()).filter(|it| it.is_visible()).unwrap_or(Color::WHITE);
    let swatch = paint.tints().find(|it| it.color() == color).and_then(|it| it.swatch().cloned());
    let stops = vec![Stop { offset: 0.0, color, swatch }, Stop::new(1.0, color.shaded(0.5))];
    Gradient { shape: GradientShape::Linear, transform, stops }
}

pub fn add_stop(gradient: &mut Gradient, offset: f64) {
    let (color, place) =
        (gradient.color_at(offset), gradient.stops.partition_point(|it| it.offset <= offset));
    gradient.stops.insert(place, Stop::new(offset, color));
}

/// Moves a stop as far as its neighbours allow.
pub fn move_stop(gradient: &mut Gradient, index: usize, offset: f64) {
    let offset_of = |index: Option<usize>| Some(gradient.stops.get(index?)?.offset);
    let (low, high) = (offset_of(index.checked_sub(1)), offset_of(Some(index + 1)));
    let offset = offset.max(low.unwrap_or(0.0)).min(high.unwrap_or(1.0));
    if let Some(stop) = gradient.stops.get_mut(index) {
        stop.offset = offset;
    }
}

/// The first gradient of the selection, among its outlines or else its fills.
pub fn selected_gradient(canvas: &PropCanvas, outline: bool) -> Option<Arc<Gradient>> {
    canvas.selected_shapes().find_map(|(_, shape)| match paint_of(&shape.style, outline) {
        Paint::Gradient(gradient) => Some(gradient.clone()),
        Paint::Solid(_) => None,
    })
}
