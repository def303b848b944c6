//! The one kind of box that every widget is made of.

use std::rc::Rc;

use accesskit::{Action, Role};
use kurbo::{Point, Rect, Vec2};

use super::id::Id;
use super::layout::{Align, Layout, Side};
use super::requests::Cursor;
use super::stamps::ShapedText;
use crate::paint::{Color, Painter};
use crate::text::Icon;

/// What the pointer can do to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    /// The pointer passes through the node.
    Nothing,
    /// The pointer stops at the node, and does nothing.
    Block,
    Click,
    /// A press clicks, or drags once the pointer has moved.
    Drag,
    /// Input arrives untouched.
    Canvas,
}

/// How a node comes to have the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Focus {
    Never,
    /// Through its group's arrow keys.
    Arrows,
    /// Through arrow keys or Tab. A click leaves the keyboard to the canvas, so that Space still pans.
    Tab,
    /// Through arrow keys, Tab or a click.
    Press,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    #[default]
    Base,
    Handle,
    Modal,
    Popup,
    Notice,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Placement {
    /// In the window, by the node's own `place`.
    Window,
    /// Outside one side of an earlier node, or the opposite side if there is more room.
    Beside { anchor: Id, side: Side, gap: f64, align: Align },
    /// With a corner at this point.
    At(Point),
    /// Along one side of the parent, mostly outside it.
    Edge(Side),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    pub fill: Color,
    pub border: Color,
    /// Draws the border on this side only.
    pub edge: Option<Side>,
    pub radius: f64,
    /// From the node's rectangle to its face, which is what is drawn.
    pub inset: Vec2,
    /// How far a shadow spreads.
    pub shadow: f64,
    /// The node shows focus by itself, so it gets no ring.
    pub ringless: bool,
}

impl Look {
    pub fn filled(fill: Color, radius: f64) -> Self {
        Self { fill, radius, ..Self::default() }
    }

    pub fn bordered(self, border: Color) -> Self {
        Self { border, ..self }
    }

    pub fn inset(self, x: f64, y: f64) -> Self {
        Self { inset: Vec2::new(x, y), ..self }
    }
}

pub(super) type Drawing = Box<dyn Fn(&mut Painter, Rect)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    One,
    Wrapped,
    Centered,
}

pub(super) enum Content {
    Nothing,
    Text { lettering: Rc<ShapedText>, color: Color, lines: Lines },
    Icon(Icon, Color),
    Drawing(Drawing),
}

/// Where layout put a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Placed {
    pub rect: Rect,
    /// What the node's ancestors let through.
    pub clip: Rect,
    /// How far the content is scrolled.
    pub offset: f64,
    /// How far the content can be scrolled.
    pub overflow: f64,
}

impl Placed {
    pub fn visible(&self) -> Rect {
        self.rect.intersect(self.clip)
    }
}

pub(super) struct Node {
    pub id: Option<Id>,
    pub layout: Layout,
    /// Takes the node out of its parent's flow, into a layer of its own.
    pub float: Option<(Level, Placement)>,
    pub look: Look,
    pub content: Content,
    pub sense: Sense,
    pub focus: Focus,
    /// Takes the focus when the dialog or popup around it opens.
    pub autofocus: bool,
    /// The highlighted button of a bar or dialog, which Enter presses.
    pub is_primary: bool,
    /// It is sent the pinches and wheels over it that go sideways, or come with Ctrl or Shift.
    pub pans: bool,
    pub cursor: Cursor,
    pub access: Option<Box<accesskit::Node>>,

    /// The parent's index in the tree.
    pub parent: usize,
    /// The index after the last descendant's.
    pub end: usize,
    /// The index of the root of the node's layer.
    pub layer: usize,
    pub placed: Placed,
}

impl Node {
    pub fn new(layout: Layout) -> Self {
        Self {
            id: None,
            layout,
            float: None,
            look: Look::default(),
            content: Content::Nothing,
            sense: Sense::Nothing,
            focus: Focus::Never,
            autofocus: false,
            is_primary: false,
            pans: false,
            cursor: Cursor::Default,
            access: None,
            parent: 0,
            end: 0,
            layer: 0,
            placed: Placed::default(),
        }
    }

    /// A node that assistive technology can see.
    pub fn widget(id: Id, role: Role, name: &str, layout: Layout) -> Self {
        let mut access = Box::new(accesskit::Node::new(role));
        // AccessKit reads a label's text from its value.
        if role == Role::Label {
            access.set_value(name);
        } else {
            access.set_label(name);
        }
        Self { id: Some(id), access: Some(access), ..Self::new(layout) }
    }

    pub fn icon(icon: Icon, size: f64, color: Color) -> Self {
        Self { content: Content::Icon(icon, color), ..Self::new(Layout::stack().square(size)) }
    }

    pub fn drawing(self, draw: impl Fn(&mut Painter, Rect) + 'static) -> Self {
        Self { content: Content::Drawing(Box::new(draw)), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn sense(self, sense: Sense, focus: Focus) -> Self {
        Self { sense, focus, ..self }
    }

    pub fn blocking(self) -> Self {
        Self { sense: Sense::Block, ..self }
    }

    pub fn cursor(self, cursor: Cursor) -> Self {
        Self { cursor, ..self }
    }

    pub fn autofocus(self, autofocus: bool) -> Self {
        Self { autofocus, ..self }
    }

    pub fn floating(self, level: Level, placement: Placement) -> Self {
        Self { float: Some((level, placement)), ..self }
    }

    pub fn describe(mut self, describe: impl FnOnce(&mut accesskit::Node)) -> Self {
        if let Some(access) = &mut self.access {
            describe(access);
        }
        self
    }

    /// Adds to the actions that follow from `sense` and `focus`.
    pub fn actions(self, actions: &[Action]) -> Self {
        self.describe(|access| {
            for &action in actions {
                access.add_action(action);
            }
        })
    }

    pub fn role(&self) -> Role {
        self.access.as_ref().map_or(Role::Unknown, |access| access.role())
    }

    pub fn level(&self) -> Level {
        self.float.map(|(level, _)| level).unwrap_or_default()
    }

    pub fn face(&self) -> Rect {
        self.placed.rect.inflate(-self.look.inset.x, -self.look.inset.y)
    }

    pub(super) fn disable(&mut self, reason: Option<&str>) {
        if self.sense != Sense::Nothing {
            self.sense = Sense::Block;
        }
        (self.focus, self.cursor) = (Focus::Never, Cursor::Default);
        self.look.fill = dimmed(self.look.fill);
        self.look.border = dimmed(self.look.border);
        if let Content::Text { color, .. } | Content::Icon(_, color) = &mut self.content {
            *color = dimmed(*color);
        }
        if let Some(access) = &mut self.access {
            access.set_disabled();
            access.clear_actions();
            if let Some(reason) = reason.filter(|_| self.sense != Sense::Nothing) {
                // An icon's tooltip is its only name, so that stays.
                let tooltip = access.tooltip().map(|name| format!("{name}: {reason}"));
                access.set_tooltip(tooltip.as_deref().unwrap_or(reason));
                access.set_description(reason);
            }
        }
    }
}

pub(super) fn dimmed(color: Color) -> Color {
    color.faded(0.42)
}
