//! Taking a colour, or a whole style, from the canvas.

use kurbo::{Circle, Point, Vec2};

use crate::editor::{BoxedGesture, Editing, Overlay, Pointer, Tool};
use crate::geometry::distance_within;
use crate::paint::{Color, GradientShape, Paint};
use crate::prop::Shape;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::gradients::paint_of_mut;
use crate::workspaces::prop::edits::layers::restyle;

pub struct Eyedropper;

impl Tool<PropCanvas> for Eyedropper {
    fn press(
        &self,
        canvas: &mut PropCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<PropCanvas>> {
        let outline = pointer.modifiers.shift || canvas.options().paints_outline;
        if let Some(source) = shape_under(canvas, pointer).filter(|_| pointer.modifiers.ctrl) {
            let source = source.style.clone();
            restyle(canvas, "Take Style", |style| style.clone_from(&source));
        } else if let Some(color) = color_under(canvas, pointer) {
            // A colour that follows a swatch brings its link along.
            let own = shape_under(canvas, pointer)
                .and_then(|shape| shape.shown_tints().find(|(_, it)| it.color() == color));
            let paint = Paint::Solid(own.map_or(color.into(), |(_, tint)| tint));
            restyle(canvas, "Take Colour", |style| *paint_of_mut(style, outline) = paint.clone());
        }
        None
    }

    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        if let Some(ink) = canvas.editor().selected_ink() {
            overlay.frame(ink, Overlay::SELECTED);
        }
        let Some(pointer) = canvas.editor().hover.pointer else { return };
        let Some(color) = color_under(canvas, &pointer) else { return };
        for (radius, color) in [(13.0, Overlay::HALO), (12.0, Color::WHITE), (10.0, color)] {
            overlay
                .screen()
                .fill_shape(&Circle::new(pointer.screen + Vec2::new(24.0, -4.0), radius), color);
        }
        overlay.label(pointer.at, &color.to_string());
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        "Click to take a colour. Shift gives it to the outline; Ctrl takes the whole style."
    }
}

fn shape_under<'a>(canvas: &'a PropCanvas, pointer: &Pointer) -> Option<&'a Shape> {
    let under = canvas.editor().under(pointer);
    under.into_iter().filter_map(|id| canvas.shape(id)).find(|shape| !shape.mask)
}

fn color_of(paint: &Paint, point: Point) -> Color {
    let Paint::Gradient(gradient) = paint else { return paint.flat_color() };
    let local = gradient.transform.inverse() * point;
    gradient.color_at(match gradient.shape {
        GradientShape::Linear => local.x,
        GradientShape::Radial => local.to_vec2().hypot(),
    })
}

/// The colour of the frontmost shape under the pointer, or else of the reference image.
fn color_under(canvas: &PropCanvas, pointer: &Pointer) -> Option<Color> {
    let Some(shape) = shape_under(canvas, pointer) else {
        return canvas.reference().color_at(canvas.info().aids.reference.as_ref()?, pointer.at);
    };
    let (style, tolerance) = (&shape.style, pointer.pixel / 10.0);
    let path = shape.geometry.to_bez_path(tolerance);
    let is_on_outline = style.has_outline()
        && distance_within(&path, pointer.at, style.pen.width / 2.0, tolerance).is_some();
    Some(color_of(
        if is_on_outline || !shape.has_fill() { &style.outline } else { &style.fill },
        pointer.at,
    ))
}
