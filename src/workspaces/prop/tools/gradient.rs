//! Drawing a gradient on the canvas, and moving its ends and stops.

use std::sync::Arc;

use kurbo::{Affine, Circle, Line, ParamCurveNearest, Point};

use crate::editor::paths::{Moving, REACH, Snapping};
use crate::editor::{
    Arrange, BoxedGesture, EditDrag, Editing, Feedback, Handle, HandleShape, Overlay, Pointer,
    Tool, length_and_angle, select,
};
use crate::geometry::unit;
use crate::paint::{Color, Gradient, GradientShape, Paint};
use crate::ui::Cursor;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::gradients::{
    add_stop, along, as_gradient, move_stop, paint_of_mut, selected_gradient,
};
use crate::workspaces::prop::subject::each_shape;

pub struct GradientTool;

impl Tool<PropCanvas> for GradientTool {
    fn press(
        &self,
        canvas: &mut PropCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<PropCanvas>> {
        let (pointer, old) = (*pointer, selected_gradient(canvas, canvas.options().paints_outline));
        if let Some(old) = &old
            && let Some(handle) = Handle::nearest(handles(old, pointer.pixel), &pointer, REACH)
        {
            return adjust(old.clone(), handle.role).start();
        }
        if canvas.editor().selection.is_empty() {
            let picked = canvas.pick(&pointer);
            canvas.editor_mut().selection.extend(picked);
        }
        let (start, _) = canvas.place(pointer.at, &pointer, Moving::Nothing);
        let gesture = EditDrag::new("Gradient", move |canvas: &mut PropCanvas, drag| {
            let (end, snap) = canvas.aimed(start, &drag.pointer, Moving::Nothing);
            show(canvas, |paint| as_gradient(paint, along(Line::new(start, end))));
            Feedback::new(snap, end, length_and_angle(&canvas.editor().camera, end - start))
        });
        let click = move |canvas: &mut PropCanvas| {
            let nearest = old.map(|old| (line_of(&old).nearest(pointer.at, 0.0), (*old).clone()));
            match nearest.filter(|(it, _)| it.distance_sq.sqrt() <= REACH * pointer.pixel) {
                Some((nearest, mut gradient)) => {
                    add_stop(&mut gradient, nearest.t);
                    show(canvas, |_| gradient.clone());
                    canvas.editor_mut().commit("Add Stop");
                }
                None => select::press(canvas, &pointer).click(canvas),
            }
        };
        gesture.hint("Shift keeps to 15°. Esc cancels.", Cursor::Crosshair).on_click(click).start()
    }

    fn paint(&self, canvas: &PropCanvas, overlay: &mut Overlay) {
        select::paint(canvas, canvas.editor().hover.record, overlay);
        let Some(gradient) = selected_gradient(canvas, canvas.options().paints_outline) else {
            return;
        };
        let line = line_of(&gradient);
        overlay.line(line, Overlay::HOVERED);
        for handle in handles(&gradient, overlay.camera.pixel()) {
            match handle.role {
                Grip::Stop(index) => {
                    let (stop, at) = (&gradient.stops[index], overlay.camera.to_screen(handle.at));
                    overlay.line(
                        Line::new(line.p0.lerp(line.p1, stop.offset), handle.at),
                        Overlay::HOVERED,
                    );
                    for (radius, color) in
                        [(9.0, Overlay::HALO), (8.0, Color::WHITE), (6.5, stop.color)]
                    {
                        overlay.screen().fill_shape(&Circle::new(at, radius), color);
                    }
                    continue;
                }
                Grip::Width => overlay.line(Line::new(line.p0, handle.at), Overlay::HOVERED),
                Grip::Start | Grip::End => {}
            }
            overlay.handle(&handle);
        }
    }

    fn hint(&self, _canvas: &PropCanvas) -> &'static str {
        "Drag across a shape for a gradient. Click its line to add a colour."
    }
}

#[derive(Clone, Copy)]
enum Grip {
    Start,
    End,
    /// The second radius of a radial gradient.
    Width,
    Stop(usize),
}

fn line_of(gradient: &Gradient) -> Line {
    gradient.transform * Line::new((0.0, 0.0), (1.0, 0.0))
}

/// Stops hang beside the line, so that those at its ends leave the ends free.
fn handles(gradient: &Gradient, pixel: f64) -> Vec<Handle<Grip>> {
    let Line { p0, p1 } = line_of(gradient);
    let aside = unit(p1 - p0).turn_90() * -18.0 * pixel;
    let stops = gradient.stops.iter().enumerate();
    let stops = stops.map(|(index, it)| {
        Handle::new(p0.lerp(p1, it.offset) + aside, HandleShape::Round, Grip::Stop(index))
    });
    let width =
        Handle::new(gradient.transform * Point::new(0.0, 1.0), HandleShape::Diamond, Grip::Width);
    let ends = [(p0, Grip::Start), (p1, Grip::End)]
        .map(|(at, grip)| Handle::new(at, HandleShape::Square, grip));
    stops.chain(ends).chain((gradient.shape == GradientShape::Radial).then_some(width)).collect()
}

/// Previews `gradient` on the whole selection.
fn show(canvas: &mut PropCanvas, gradient: impl Fn(&Paint) -> Gradient) {
    let (ids, outline) = (canvas.editor().selection.clone(), canvas.options().paints_outline);
    canvas.try_preview(|edit| {
        each_shape(edit, &ids, |shape| {
            let paint = paint_of_mut(&mut shape.style, outline);
            let gradient = gradient(paint);
            if gradient.transform.is_finite() && gradient.transform.determinant().is_normal() {
                *paint = Paint::Gradient(Arc::new(gradient));
            }
        });
    });
}

fn adjust(old: Arc<Gradient>, grip: Grip) -> EditDrag<PropCanvas> {
    let line = line_of(&old);
    let gesture = EditDrag::new("Gradient", move |canvas: &mut PropCanvas, drag| {
        let from = if matches!(grip, Grip::Start) { line.p1 } else { line.p0 };
        let (to, mut snap) = canvas.aimed(from, &drag.pointer, Moving::Nothing);
        let mut gradient = (*old).clone();
        let onto = |new: Line| along(new) * along(line).inverse() * old.transform;
        match grip {
            Grip::Start if old.shape == GradientShape::Radial => {
                gradient.transform = old.transform.with_translation(to.to_vec2())
            }
            Grip::Start => gradient.transform = onto(Line::new(to, line.p1)),
            Grip::End => gradient.transform = onto(Line::new(line.p0, to)),
            Grip::Width => {
                let (length, width) = (line.p1 - line.p0, to - line.p0);
                gradient.transform =
                    Affine::new([length.x, length.y, width.x, width.y, line.p0.x, line.p0.y]);
            }
            Grip::Stop(index) => {
                move_stop(&mut gradient, index, line.nearest(drag.pointer.at, 0.0).t);
                snap = None;
            }
        }
        show(canvas, |_| gradient.clone());
        Feedback::snapped(snap)
    });
    gesture.hint("Shift keeps to 15°. Esc cancels.", Cursor::Move)
}
