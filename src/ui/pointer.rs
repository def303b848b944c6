//! Hovering, pressing and dragging.

use std::time::Duration;

use kurbo::Point;

use super::Ui;
use super::context::{Signal, View};
use super::id::Id;
use super::input::{Button, Input};
use super::node::{Focus, Sense};
use super::requests::Cursor;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far a mouse and a finger may stray before a press becomes a drag.
const MOUSE_SLOP: f64 = 3.0;
const FINGER_SLOP: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hold {
    Press,
    Drag,
    /// A scroll area's thumb.
    Thumb,
    /// A scroll area's content, under a finger.
    Content,
    /// With a bit for each button that is down.
    Canvas(u8),
}

/// The node that has the pointer until the button comes up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grab {
    pub id: Id,
    pub hold: Hold,
    pub from: Point,
}

impl Grab {
    pub fn is_on_canvas(&self) -> bool {
        matches!(self.hold, Hold::Canvas(_))
    }
}

/// Presses in quick succession on one spot.
#[derive(Clone, Copy, Default)]
pub(super) struct Clicks {
    pub count: u8,
    last: Option<(Button, Point, Duration, Option<Id>)>,
}

impl Ui {
    /// A drag or half-typed text is under way, so a [`Preview`](super::Edit::Preview) may still be
    /// committed. If its widget goes away first, this turns false and no `Cancel` is returned.
    pub fn is_editing(&self) -> bool {
        self.grab.is_some_and(|grab| matches!(grab.hold, Hold::Press | Hold::Drag))
            || self.editing.as_ref().is_some_and(|editing| editing.is_changed())
    }

    pub(super) fn is_hovered(&self, id: Id) -> bool {
        self.hovered == Some(id) && !self.disabled
    }

    /// The pointer is on the node or on something inside it.
    pub(super) fn is_hovered_within(&self, id: Id) -> bool {
        let inner = self.hovered.and_then(|hovered| self.tree.find(hovered));
        self.tree.find(id).zip(inner).is_some_and(|(outer, inner)| self.tree.encloses(outer, inner))
    }

    pub(super) fn is_held(&self, id: Id) -> bool {
        self.grab.is_some_and(|grab| grab.id == id)
    }

    pub(super) fn is_dragged(&self, id: Id) -> bool {
        self.grab.is_some_and(|grab| grab.id == id && grab.hold == Hold::Drag)
    }

    pub(super) fn under_pointer(&self) -> Option<usize> {
        self.tree.hit(self.pointer?)
    }

    pub(super) fn canvas_under_pointer(&self) -> Option<Id> {
        let node = &self.tree.nodes[self.under_pointer()?];
        node.id.filter(|_| node.sense == Sense::Canvas)
    }

    pub(super) fn cursor(&self) -> Cursor {
        if self.carry.is_some() {
            return Cursor::Grabbing;
        }
        let node = self.grab.map(|grab| grab.id).or(self.hovered).and_then(|id| self.tree.get(id));
        node.map(|node| node.cursor).unwrap_or_default()
    }

    /// Finds what is hovered, which layout changes as well as the pointer.
    pub(super) fn follow_pointer(&mut self) {
        if self.grab.take_if(|grab| self.tree.find(grab.id).is_none()).is_some() {
            (self.carry, self.stale) = (None, true);
        }
        let under = self.under_pointer().and_then(|at| self.tree.nodes[at].id);
        let hovered = under.filter(|&id| self.grab.is_none_or(|grab| grab.id == id));
        self.stale |= std::mem::replace(&mut self.hovered, hovered) != hovered;
    }

    pub(super) fn pointer_moved(&mut self, point: Point, view: View) {
        let (before, left) = (self.pointer.replace(point).unwrap_or(point), self.hovered);
        self.follow_pointer();
        let moved = Signal::Input(Input::PointerMoved(point));
        let Some(Grab { id, hold, from }) = self.grab else {
            if self.hovered != left {
                self.leave(left, view);
            }
            match self.canvas_under_pointer() {
                Some(canvas) => self.deliver(canvas, moved, view),
                None if self.hovered != left => self.deliver(self.hovered, Signal::Enter, view),
                None => {}
            }
            return;
        };
        let slop = if self.touches.is_down() { FINGER_SLOP } else { MOUSE_SLOP };
        match hold {
            Hold::Canvas(_) => self.deliver(id, moved, view),
            Hold::Thumb => self.drag_thumb(id, point - before),
            Hold::Content => self.drag_content(id, point - before),
            Hold::Drag => self.deliver(id, Signal::Drag(point - from), view),
            Hold::Press if point.distance(from) > slop => self.begin_drag(id, from, point, view),
            Hold::Press => {}
        }
    }

    fn begin_drag(&mut self, id: Id, from: Point, point: Point, view: View) {
        self.clicks = Clicks::default();
        if let Some(area) = self.area_to_swipe(id, point - from).filter(|_| self.touches.is_down())
        {
            self.cancel_grab(view);
            self.grab = Some(Grab { id: area, hold: Hold::Content, from });
            self.drag_content(area, point - from);
        } else if self.tree.get(id).is_some_and(|node| node.sense == Sense::Drag) {
            self.grab = Some(Grab { id, hold: Hold::Drag, from });
            self.deliver(id, Signal::Drag(point - from), view);
        }
    }

    pub(super) fn pointer_left(&mut self, view: View) {
        if self.grab.is_none() {
            self.pointer = None;
            self.leave(self.hovered, view);
            self.follow_pointer();
        }
    }

    fn leave(&mut self, id: Option<Id>, view: View) {
        let is_canvas = |&id: &Id| self.tree.get(id).is_some_and(|n| n.sense == Sense::Canvas);
        self.deliver(id.filter(is_canvas), Signal::Input(Input::PointerLeft), view);
    }

    pub(super) fn pressed(&mut self, button: Button, view: View) {
        let Some(point) = self.pointer else { return };
        self.count_click(button, point);
        (self.by_keyboard, self.menu_point, self.stale) = (false, point, true);
        self.notices.hide_tooltip();
        match self.grab {
            Some(Grab { id, hold: Hold::Canvas(down), from }) => {
                self.grab = Some(Grab { id, hold: Hold::Canvas(down | 1 << button as u8), from });
                self.deliver(id, Signal::Input(Input::Pressed(button)), view);
            }
            Some(_) if button == Button::Right => self.cancel_grab(view),
            Some(_) => {}
            None => self.press_afresh(button, point, view),
        }
    }

    fn press_afresh(&mut self, button: Button, from: Point, view: View) {
        let hit = self.under_pointer();
        if let Some(id) =
            hit.and_then(|at| self.thumb_at(at, from)).filter(|_| button == Button::Left)
        {
            self.grab = Some(Grab { id, hold: Hold::Thumb, from });
            return self.jump_thumb(id, from);
        }
        let takes_focus = hit.and_then(|at| {
            let mut outward = self.tree.outward(at).map(|at| &self.tree.nodes[at]);
            outward.find(|node| node.focus == Focus::Press)?.id
        });
        if takes_focus != self.focus {
            self.flush(view);
        }
        let closed_popup = self.close_popups_outside(hit);
        let Some(hit) = hit else { return self.set_focus(None) };
        let (id, sense) = (self.tree.nodes[hit].id, self.tree.nodes[hit].sense);
        let area = self.tree.outward(hit).find_map(|at| self.tree.nodes[at].id);
        self.set_focus(takes_focus);
        self.tab_from = id.or(self.tab_from);
        // The press may change what a field edits, so the field must finish first.
        self.settle(view);
        let mut grab = |id: Option<Id>, hold| self.grab = id.map(|id| Grab { id, hold, from });
        match (sense, button) {
            (Sense::Canvas, _) if closed_popup && button != Button::Right => {}
            (Sense::Canvas, _) => {
                grab(id, Hold::Canvas(1 << button as u8));
                self.deliver(id, Signal::Input(Input::Pressed(button)), view);
            }
            (Sense::Nothing | Sense::Block, Button::Left) if self.touches.is_down() => {
                grab(area, Hold::Press);
            }
            (Sense::Nothing | Sense::Block, _) => {}
            (_, Button::Left) => {
                grab(id, Hold::Press);
                self.deliver(id, Signal::Press, view);
            }
            (_, Button::Middle) => self.deliver(id, Signal::MiddleClick, view),
            (_, Button::Right) => self.deliver(id, Signal::Menu, view),
        }
    }

    fn count_click(&mut self, button: Button, point: Point) {
        let follows = self.clicks.last.is_some_and(|(last, at, time, on)| {
            (last, on) == (button, self.hovered)
                && at.distance(point) <= FINGER_SLOP
                && self.now.saturating_sub(time) <= DOUBLE_CLICK
        });
        let count = if follows { self.clicks.count.saturating_add(1) } else { 1 };
        self.clicks = Clicks { count, last: Some((button, point, self.now, self.hovered)) };
    }

    pub(super) fn released(&mut self, button: Button, view: View) {
        let Some(Grab { id, hold, from }) = self.grab else { return };
        if let Hold::Canvas(down) = hold {
            let down = down & !(1 << button as u8);
            self.grab = (down != 0).then_some(Grab { id, hold: Hold::Canvas(down), from });
            return self.deliver(id, Signal::Input(Input::Released(button)), view);
        }
        if button != Button::Left {
            return;
        }
        (self.grab, self.stale) = (None, true);
        let sense = self.tree.get(id).map(|node| node.sense);
        match (hold, sense) {
            (Hold::Drag, _) => {
                self.carry.iter_mut().for_each(|carry| carry.dropped = true);
                self.deliver(id, Signal::Release, view);
                self.carry = None;
            }
            (Hold::Press, Some(Sense::Drag)) => self.deliver(id, Signal::Click, view),
            (Hold::Press, Some(Sense::Click)) if self.hovered == Some(id) => {
                self.deliver(id, Signal::Click, view);
            }
            _ => {}
        }
    }

    /// Ends the grab. The release that follows does nothing.
    pub(super) fn cancel_grab(&mut self, view: View) {
        self.carry = None;
        if let Some(grab) = self.grab.take() {
            let lost = Signal::Input(Input::Focused(false));
            self.deliver(grab.id, if grab.is_on_canvas() { lost } else { Signal::Cancel }, view);
        }
    }
}
