//! Where the pointer is, what it hovers and holds, and how often it has clicked.

use std::time::Duration;

use kurbo::Point;

use crate::paint::Image;
use crate::text::Icon;
use crate::ui::id::Id;
use crate::ui::input::Button;
use crate::ui::node::Sense;
use crate::ui::requests::Cursor;
use crate::ui::tree::Tree;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far a mouse may stray before a press becomes a drag.
pub const MOUSE_SLOP: f64 = 3.0;
/// How far a finger may stray before a press becomes a drag.
pub const FINGER_SLOP: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Press,
    Drag,
    /// A scroll area's thumb.
    Thumb,
    /// A scroll area's content, under a finger.
    Content,
    /// The canvas, with a bit for each button that is down.
    Canvas(u8),
}

/// The node that has the pointer until the button comes up.
#[derive(Clone, Copy, Debug)]
pub struct Grab {
    pub id: Id,
    pub hold: Hold,
    pub from: Point,
}

impl Grab {
    pub fn is_on_canvas(&self) -> bool {
        matches!(self.hold, Hold::Canvas(_))
    }
}

/// A card that is being dragged out of a gallery.
pub struct Carry {
    pub payload: String,
    pub picture: Option<Image>,
    pub icon: Icon,
    pub dropped: bool,
    /// The key of the row or the card that it was dropped on.
    pub onto: Option<String>,
}

struct Press {
    button: Button,
    point: Point,
    time: Duration,
    target: Option<Id>,
}

#[derive(Default)]
pub struct Pointer {
    position: Option<Point>,
    hovered: Option<Id>,
    grab: Option<Grab>,
    carry: Option<Carry>,
    clicks: u8,
    last_press: Option<Press>,
}

impl Pointer {
    /// `None` while the pointer is outside the window.
    pub fn position(&self) -> Option<Point> {
        self.position
    }

    pub fn set_position(&mut self, position: Option<Point>) {
        self.position = position;
    }

    pub fn hovered(&self) -> Option<Id> {
        self.hovered
    }

    pub fn grab(&self) -> Option<Grab> {
        self.grab
    }

    pub fn set_grab(&mut self, grab: Option<Grab>) {
        self.grab = grab;
    }

    /// Passes the grab, if there is one, to another node.
    pub fn pass_grab_to(&mut self, id: Id) {
        self.grab = self.grab.map(|grab| Grab { id, ..grab });
    }

    /// Whether the node with this id is held in this way.
    pub fn holds(&self, id: Id, hold: Hold) -> bool {
        self.grab.is_some_and(|grab| grab.id == id && grab.hold == hold)
    }

    pub fn carry(&self) -> Option<&Carry> {
        self.carry.as_ref()
    }

    pub fn set_carry(&mut self, carry: Option<Carry>) {
        self.carry = carry;
    }

    pub fn carry_mut(&mut self) -> Option<&mut Carry> {
        self.carry.as_mut()
    }

    pub fn mark_dropped(&mut self) {
        if let Some(carry) = &mut self.carry {
            carry.dropped = true;
        }
    }

    /// How many presses came in quick succession on one spot.
    pub fn clicks(&self) -> u8 {
        self.clicks
    }

    pub fn count_click(&mut self, button: Button, point: Point, now: Duration) {
        let follows = self.last_press.as_ref().is_some_and(|last| {
            (last.button, last.target) == (button, self.hovered)
                && last.point.distance(point) <= FINGER_SLOP
                && now.saturating_sub(last.time) <= DOUBLE_CLICK
        });
        self.clicks = if follows { self.clicks.saturating_add(1) } else { 1 };
        self.last_press = Some(Press { button, point, time: now, target: self.hovered });
    }

    pub fn forget_clicks(&mut self) {
        (self.clicks, self.last_press) = (0, None);
    }

    /// The node under the pointer.
    pub fn hit(&self, tree: &Tree) -> Option<usize> {
        tree.hit(self.position?)
    }

    /// The canvas, if that is what is under the pointer.
    pub fn canvas_hit(&self, tree: &Tree) -> Option<Id> {
        let node = &tree.nodes[self.hit(tree)?];
        node.id.filter(|_| node.sense == Sense::Canvas)
    }

    pub fn cursor(&self, tree: &Tree) -> Cursor {
        if self.carry.is_some() {
            return Cursor::Grabbing;
        }
        let node = self.grab.map(|grab| grab.id).or(self.hovered).and_then(|id| tree.get(id));
        node.map(|node| node.cursor).unwrap_or_default()
    }

    /// Finds what is hovered, which layout changes as well as the pointer, and lets go of a node
    /// that is gone. Returns whether either changed.
    #[must_use]
    pub fn follow(&mut self, tree: &Tree) -> bool {
        let lost_grab = self.grab.take_if(|grab| tree.find(grab.id).is_none()).is_some();
        if lost_grab {
            self.carry = None;
        }
        let under = self.hit(tree).and_then(|at| tree.nodes[at].id);
        let hovered = under.filter(|&id| self.grab.is_none_or(|grab| grab.id == id));
        std::mem::replace(&mut self.hovered, hovered) != hovered || lost_grab
    }
}
