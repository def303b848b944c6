//! Taking a colour, or a whole style, from the canvas.

use kurbo::{Circle, Point, Vec2};

use super::gradient::paint_of_mut;
use crate::editor::{Overlay, Pointer};
use crate::geometry::distance_within;
use crate::paint::{Color, GradientShape, Paint};
use crate::prop::Shape;
use crate::workspaces::prop::PropWorkspace;

fn shape_under<'a>(workspace: &'a PropWorkspace, pointer: &Pointer) -> Option<&'a Shape> {
    workspace.shape(*workspace.editor.under(pointer).first()?)
}

fn color_of(paint: &Paint, point: Point) -> Color {
    let Paint::Gradient(gradient) = paint else { return paint.flat_color() };
    let local = gradient.transform.inverse() * point;
    gradient.color_at(match gradient.shape {
        GradientShape::Linear => local.x,
        GradientShape::Radial => local.to_vec2().hypot(),
    })
}

/// Of the frontmost shape there, or else of the reference image.
fn color_under(workspace: &PropWorkspace, pointer: &Pointer) -> Option<Color> {
    let Some(shape) = shape_under(workspace, pointer) else {
        return workspace.reference_color(pointer.at);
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

pub fn press(workspace: &mut PropWorkspace, pointer: &Pointer) {
    let outline = pointer.modifiers.shift || workspace.options.paints_outline;
    if let Some(source) = shape_under(workspace, pointer).filter(|_| pointer.modifiers.ctrl) {
        let source = source.style.clone();
        workspace.restyle("Take Style", |style| style.clone_from(&source));
    } else if let Some(color) = color_under(workspace, pointer) {
        workspace.restyle("Take Colour", |style| *paint_of_mut(style, outline) = color.into());
    }
}

pub fn paint(workspace: &PropWorkspace, overlay: &mut Overlay) {
    workspace.selected_ink().into_iter().for_each(|ink| overlay.frame(ink, Overlay::SELECTED));
    let Some(pointer) = workspace.pointer else { return };
    let Some(color) = color_under(workspace, &pointer) else { return };
    for (radius, color) in [(13.0, Overlay::HALO), (12.0, Color::WHITE), (10.0, color)] {
        overlay
            .screen()
            .fill_shape(&Circle::new(pointer.screen + Vec2::new(24.0, -4.0), radius), color);
    }
    overlay.label(pointer.at, &color.to_string());
}
