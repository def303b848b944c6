//! The hole in the interface where the document is drawn, and what floats over it.

use accesskit::Role;
use kurbo::{Point, Rect};

use crate::ui::access::bounds;
use crate::ui::layout::X;
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::signal::Signal;
use crate::ui::{Align, Cursor, Input, Layout, Ui};

/// What happened on the canvas in this pass. Points are logical pixels in the window.
#[derive(Clone, Debug, PartialEq)]
pub struct Canvas {
    /// The canvas's bounds, on device pixels. In the last pass of a run they are where layout put
    /// it.
    pub rect: Rect,
    /// Input that no widget used, with touches already turned into pointer, pinch and scroll. Once
    /// a button is down, the canvas has the pointer until all are up. `Focused(false)` means that
    /// it lost the pointer or the keys in some other way, and must cancel its gesture.
    pub input: Option<Input>,
    /// Where the pointer is, while it is over the canvas or held by it.
    pub pointer: Option<Point>,
    /// The count of clicks, which is 2 from the second press of a double click.
    pub clicks: u8,
    pub carried: Option<Carried>,
}

/// A card that is being dragged over the canvas.
#[derive(Clone, Debug, PartialEq)]
pub struct Carried {
    pub payload: String,
    pub at: Point,
    /// True in the one pass in which the card is let go.
    pub dropped: bool,
}

impl Ui {
    /// The canvas, which takes the spare room. Only `overlays` are drawn in it.
    pub fn canvas(&mut self, name: &str, cursor: Cursor, overlays: impl FnOnce(&mut Ui)) -> Canvas {
        let id = self.id(Role::Canvas, name);
        let layout = Layout::stack().grow().square(0.0).min_width(240.0).min_height(120.0);
        let node = Node::widget(id, Role::Canvas, name, layout).sense(Sense::Canvas, Focus::Press);
        self.nest(node.cursor(cursor), overlays);
        let input = match self.take_signal(id) {
            Some(Signal::Input(input)) => Some(input),
            _ => None,
        };
        let carried =
            self.pointer.carry().filter(|_| self.pointer.canvas_hit(&self.tree) == Some(id));
        let carried = carried.zip(self.pointer.position()).map(|(carry, at)| Carried {
            payload: carry.payload.clone(),
            at,
            dropped: carry.dropped,
        });
        let pointer = self.pointer.position().filter(|_| self.is_hovered(id) || self.is_held(id));
        Canvas {
            rect: self.placed(id).rect,
            input,
            pointer,
            clicks: self.pointer.clicks(),
            carried,
        }
    }

    /// Inside a canvas: a floating row of controls at one of its sides or corners.
    pub fn overlay<R>(
        &mut self,
        name: &str,
        x: Align,
        y: Align,
        content: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let id = self.id(Role::Toolbar, name);
        let padding = self.density.pick((6.0, 0.0), (4.0, 2.0));
        let look = Look { shadow: 10.0, ..self.floating_look() };
        let node = Node::widget(id, Role::Toolbar, name, centered_lines().pad(padding));
        // The top margin clears a ruler.
        let margin = Layout::stack().pad((12.0, 32.0, 12.0, 16.0)).place(x, y);
        let result = self.group(margin, |ui| ui.nest(node.look(look).blocking(), content));
        self.move_focus_in(id, X);
        result
    }

    /// Inside a canvas: says what the pointer does now, beside `actions` such as Done and Cancel.
    pub fn capture_bar<R>(&mut self, prompt: &str, actions: impl FnOnce(&mut Ui) -> R) -> R {
        self.overlay("Current action", Align::Center, Align::End, |ui| {
            ui.notices.set_capture_bar(ui.next.nodes[ui.parent].id);
            let pad = (8.0, ui.density.pick(8.0, 4.0));
            ui.text(prompt).wrap().live().layout(Layout::row().pad(pad)).show();
            ui.group(centered_lines(), actions)
        })
    }

    /// Inside a canvas: tells assistive technology of a selected object, whose `rect` is in the
    /// window's logical pixels. Nothing is drawn.
    pub fn canvas_object(&mut self, name: &str, rect: Rect) {
        let role = Role::GraphicsObject;
        self.add(Node::widget(self.id(role, name), role, name, Layout::row()).describe(|access| {
            access.set_bounds(bounds(rect));
            access.set_selected(true);
        }));
    }
}

/// Over a narrow canvas, controls go on to another line before their labels are cut.
fn centered_lines() -> Layout {
    Layout::wrap().gap(6.0).justify(Align::Center)
}
