//! Drawing a gradient on the canvas, and moving its ends and stops.

use std::sync::Arc;

use kurbo::{Affine, Circle, Line, ParamCurveNearest, Point, Vec2};

use super::REACH;
use crate::editor::{Arrange, Handle, HandleShape, Overlay, Pointer, select};
use crate::paint::{Color, Gradient, GradientShape, Paint, Stop, Style};
use crate::ui::Cursor;
use crate::workspaces::prop::pull::{Feedback, Pull, length_and_angle};
use crate::workspaces::prop::snapping::Moving;
use crate::workspaces::prop::{Held, PropWorkspace, each_shape};

#[derive(Clone, Copy)]
enum Grip {
    Start,
    End,
    /// The second radius of a radial gradient.
    Width,
    Stop(usize),
}

pub fn paint_of(style: &Style, outline: bool) -> &Paint {
    if outline { &style.outline } else { &style.fill }
}

pub fn paint_of_mut(style: &mut Style, outline: bool) -> &mut Paint {
    if outline { &mut style.outline } else { &mut style.fill }
}

/// From the unit space of a gradient that runs along `line`.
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
    let stops = vec![Stop { offset: 0.0, color }, Stop { offset: 1.0, color: color.shaded(0.5) }];
    Gradient { shape: GradientShape::Linear, transform, stops }
}

pub fn add_stop(gradient: &mut Gradient, offset: f64) {
    let (color, place) =
        (gradient.color_at(offset), gradient.stops.partition_point(|it| it.offset <= offset));
    gradient.stops.insert(place, Stop { offset, color });
}

/// As far as its neighbours allow.
pub fn move_stop(gradient: &mut Gradient, index: usize, offset: f64) {
    let offset_of = |index: Option<usize>| Some(gradient.stops.get(index?)?.offset);
    let (low, high) = (offset_of(index.checked_sub(1)), offset_of(Some(index + 1)));
    let offset = offset.max(low.unwrap_or(0.0)).min(high.unwrap_or(1.0));
    gradient.stops.get_mut(index).into_iter().for_each(|stop| stop.offset = offset);
}

fn shown(workspace: &PropWorkspace) -> Option<Arc<Gradient>> {
    workspace.selected_shapes().find_map(|(_, shape)| {
        match paint_of(&shape.style, workspace.options.paints_outline) {
            Paint::Gradient(gradient) => Some(gradient.clone()),
            Paint::Solid(_) => None,
        }
    })
}

fn line_of(gradient: &Gradient) -> Line {
    gradient.transform * Line::new((0.0, 0.0), (1.0, 0.0))
}

/// Stops hang beside the line, so that those at its ends leave the ends free.
fn handles(gradient: &Gradient, pixel: f64) -> Vec<Handle<Grip>> {
    let Line { p0, p1 } = line_of(gradient);
    let aside = crate::geometry::unit(p1 - p0).turn_90() * -18.0 * pixel;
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

pub fn paint(workspace: &PropWorkspace, overlay: &mut Overlay) {
    select::paint(workspace, workspace.hovered, overlay);
    let Some(gradient) = shown(workspace) else { return };
    let line = line_of(&gradient);
    overlay.line(line, Overlay::HOVERED);
    for handle in handles(&gradient, overlay.camera.pixel()) {
        match handle.role {
            Grip::Stop(index) => {
                let (stop, at) = (gradient.stops[index], overlay.camera.to_screen(handle.at));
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

/// Previews `gradient` on the whole selection.
fn show(workspace: &mut PropWorkspace, gradient: impl Fn(&Paint) -> Gradient) {
    let (ids, outline) = (workspace.editor.selection.clone(), workspace.options.paints_outline);
    workspace.show(|edit| {
        each_shape(edit, &ids, |shape| {
            let paint = paint_of_mut(&mut shape.style, outline);
            let gradient = gradient(paint);
            if gradient.transform.is_finite() && gradient.transform.determinant().is_normal() {
                *paint = Paint::Gradient(Arc::new(gradient));
            }
        });
    });
}

pub fn press(workspace: &mut PropWorkspace, pointer: &Pointer) -> Option<Held> {
    let (pointer, old) = (*pointer, shown(workspace));
    if let Some(old) = &old
        && let Some(handle) = Handle::nearest(handles(old, pointer.pixel), &pointer, REACH)
    {
        return adjust(old.clone(), handle.role).held();
    }
    if workspace.editor.selection.is_empty() {
        workspace.editor.selection.extend(workspace.pick(&pointer));
    }
    let (start, _) = workspace.place(pointer.at, &pointer, Moving::Nothing);
    let pull = Pull::new("Gradient", move |workspace, drag| {
        let (end, snap) = workspace.aimed(start, &drag.pointer, Moving::Nothing);
        show(workspace, |paint| as_gradient(paint, along(Line::new(start, end))));
        Feedback::new(snap, end, length_and_angle(&workspace.editor.camera, end - start))
    });
    let click = move |workspace: &mut PropWorkspace| {
        let nearest = old.map(|old| (line_of(&old).nearest(pointer.at, 0.0), (*old).clone()));
        match nearest.filter(|(it, _)| it.distance_sq.sqrt() <= REACH * pointer.pixel) {
            Some((nearest, mut gradient)) => {
                add_stop(&mut gradient, nearest.t);
                show(workspace, |_| gradient.clone());
                workspace.editor.commit("Add Stop");
            }
            None => select::press(workspace, &pointer).click(workspace),
        }
    };
    pull.hint("Shift keeps to 15°. Esc cancels.", Cursor::Crosshair).on_click(click).held()
}

fn adjust(old: Arc<Gradient>, grip: Grip) -> Pull {
    let line = line_of(&old);
    let pull = Pull::new("Gradient", move |workspace, drag| {
        let from = if matches!(grip, Grip::Start) { line.p1 } else { line.p0 };
        let (to, mut snap) = workspace.aimed(from, &drag.pointer, Moving::Nothing);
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
        show(workspace, |_| gradient.clone());
        Feedback { snap, note: None }
    });
    pull.hint("Shift keeps to 15°. Esc cancels.", Cursor::Move)
}
