//! Drawing a ready-made shape.

use kurbo::{Point, Vec2};

use crate::document::Named;
use crate::editor::{Drag, Pointer};
use crate::prop::{Geometry, Guide, Shape};
use crate::ui::Cursor;
use crate::workspaces::prop::primitive::Primitive;
use crate::workspaces::prop::pull::{Feedback, Pull, length_and_angle};
use crate::workspaces::prop::snapping::Moving;
use crate::workspaces::prop::{Held, PropWorkspace};

pub fn press(
    workspace: &mut PropWorkspace,
    pointer: &Pointer,
    primitive: Primitive,
) -> Option<Held> {
    let blank = workspace.new_shape()?;
    let (start, _) = workspace.place(pointer.at, pointer, Moving::Nothing);
    let first_id = workspace.prop().shapes.next_id();
    let pull = Pull::new(primitive.label(), move |workspace, drag| {
        let (from, to, feedback) = ends(workspace, primitive, start, drag);
        let geometry = primitive.between(from, to, &workspace.theme, workspace.options.corners);
        let is_flat = from == to || (primitive.fills_a_box() && (from.x == to.x || from.y == to.y));
        workspace.show_drawn((!is_flat).then(|| Shape { geometry, ..blank.clone() }));
        feedback
    });
    pull.hint(
        "Shift keeps it square, or to 15°. Alt draws from the centre. Esc cancels.",
        Cursor::Crosshair,
    )
    .on_click(move |workspace| add_usual(workspace, primitive, start))
    .then(move |workspace| workspace.select_from(first_id))
    .held()
}

fn ends(
    workspace: &PropWorkspace,
    primitive: Primitive,
    start: Point,
    drag: &Drag,
) -> (Point, Point, Feedback) {
    let (camera, pointer) = (&workspace.editor.camera, &drag.pointer);
    if !primitive.fills_a_box() {
        let (to, snap) = workspace.aimed(start, pointer, Moving::Nothing);
        return (start, to, Feedback::new(snap, to, length_and_angle(camera, to - start)));
    }
    let (mut to, mut snap) = workspace.place(pointer.at, pointer, Moving::Nothing);
    if drag.is_constrained() {
        let way = to - start;
        to = start + Vec2::new(way.x.signum(), way.y.signum()) * way.x.abs().max(way.y.abs());
        snap.take_if(|snap| snap.point != to);
    }
    let from_center = pointer.modifiers.alt || workspace.options.from_center;
    let from = if from_center { start - (to - start) } else { start };
    let [width, height] = [to.x - from.x, to.y - from.y].map(|side| camera.format(side.abs()));
    (from, to, Feedback::new(snap, to, format!("{width} × {height}")))
}

/// At the theme's size.
pub fn add_usual(workspace: &mut PropWorkspace, primitive: Primitive, center: Point) {
    let Some(blank) = workspace.new_shape() else { return };
    let (from, to) = primitive.usual_drag(center, &workspace.theme);
    let mut geometry = primitive.between(from, to, &workspace.theme, workspace.options.corners);
    if let Geometry::Circle(circle) = &mut geometry {
        // Measuring the drag would cost the radius its last digits.
        let theme = &workspace.theme;
        circle.radius =
            if primitive == Primitive::Ball { theme.ball_radius } else { theme.circle_radius };
    }
    let first_id = workspace.prop().shapes.next_id();
    workspace.show_drawn(Some(Shape { geometry, ..blank }));
    workspace.editor.commit(primitive.label());
    workspace.select_from(first_id);
}

pub fn mirrored(shape: &Shape, axis: Guide) -> Shape {
    let mut twin = shape.clone();
    twin.transform(axis.reflection());
    twin
}

impl PropWorkspace {
    /// With its mirror image, unless it is centred on the axis and so would cover that.
    fn show_drawn(&mut self, shape: Option<Shape>) {
        let twin = shape.as_ref().zip(self.info().aids.symmetry).and_then(|(shape, axis)| {
            let bounds = shape.geometry.bounds()?;
            let gap = axis.nearest(bounds.center()).distance(bounds.center());
            (gap > 1e-9 * bounds.size().max_side()).then(|| mirrored(shape, axis))
        });
        self.show(|edit| shape.into_iter().chain(twin).for_each(|shape| _ = edit.push(shape)));
    }
}
