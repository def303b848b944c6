//! An easing curve, with two handles to drag.

use accesskit::Role;
use kurbo::{Affine, Circle, CubicBez, Line, Point, Rect};

use super::Edit;
use crate::ui::node::{Focus, Look, Node, Sense, dimmed};
use crate::ui::signal::Signal;
use crate::ui::theme::CONTROL_RADIUS;
use crate::ui::{Cursor, Layout, Ui};

/// How far below 0 and above 1 a handle can be dragged.
const OVERSHOOT: f64 = 0.6;
const MARGIN: f64 = 14.0;

/// From the curve's unit square, whose y points up, to the window.
fn plot(rect: Rect) -> Affine {
    let room = rect.inset(-MARGIN);
    let height = room.height() / (1.0 + 2.0 * OVERSHOOT);
    Affine::new([room.width(), 0.0, 0.0, -height, room.x0, room.y1 - OVERSHOOT * height])
}

fn handles([x1, y1, x2, y2]: [f64; 4]) -> [Point; 2] {
    [Point::new(x1, y1), Point::new(x2, y2)]
}

impl Ui {
    /// A cubic Bézier curve from (0, 0) to (1, 1), given as in CSS. A drag takes the nearer handle.
    /// It is for the pointer alone, so put number fields beside it.
    pub fn easing_curve(&mut self, name: &str, curve: [f64; 4]) -> Option<Edit<[f64; 4]>> {
        let (id, theme) = (self.id(Role::Image, name), self.theme);
        let (to_window, pointer) = (plot(self.placed(id).rect), self.pointer.position());
        let edit = self.take_signal(id).zip(pointer).and_then(|(signal, pointer)| {
            if signal == Signal::Press {
                let [first, second] = handles(curve).map(|it| (to_window * it).distance(pointer));
                self.remember(id, usize::from(second < first));
            }
            let (held, to): (usize, Point) = (self.recall(id)?, to_window.inverse() * pointer);
            let to = [to.x.clamp(0.0, 1.0), to.y.clamp(-OVERSHOOT, 1.0 + OVERSHOOT)];
            let mut moved = curve;
            moved[2 * held..][..2]
                .copy_from_slice(&to.map(|it| (it * 100.0).round() / 100.0 + 0.0));
            match signal {
                Signal::Drag(_) if to_window.inverse().is_finite() => Some(Edit::Preview(moved)),
                Signal::Release if to_window.inverse().is_finite() => Some(Edit::Commit(moved)),
                Signal::Cancel => Some(Edit::Cancel),
                _ => None,
            }
        });
        let inks = [theme.text, theme.accent];
        let [ink, accent] = if self.disabled { inks.map(dimmed) } else { inks };
        let node = Node::widget(id, Role::Image, name, Layout::row().height(156.0).wide())
            .look(Look::filled(theme.window, CONTROL_RADIUS).inset(0.0, 4.0))
            .sense(Sense::Drag, Focus::Never)
            .cursor(Cursor::Grab)
            .describe(|access| access.set_description(format!("Cubic Bézier curve {curve:?}")));
        self.add(node.drawing(move |painter, rect| {
            let to_window = plot(rect);
            let [start, end] = [Point::ZERO, Point::new(1.0, 1.0)].map(|it| to_window * it);
            let [first, second] = handles(curve).map(|it| to_window * it);
            painter.stroke_shape(&Rect::from_points(start, end), 1.0, theme.track);
            painter.stroke_shape(&CubicBez::new(start, first, second, end), 2.0, ink);
            for (from, handle) in [(start, first), (end, second)] {
                painter.stroke_shape(&Line::new(from, handle), 1.0, accent);
                painter.fill_shape(&Circle::new(handle, 5.0), accent);
            }
        }));
        edit
    }
}
