//! The interface's state, and the passes that keep it in step with its input.

use std::any::Any;
use std::collections::VecDeque;
use std::hash::Hash;
use std::time::Duration;

use accesskit::{ActionRequest, Role};
use kurbo::{Point, Rect, Size, Vec2};

use super::arrange::arrange;
use super::id::{Id, IdMap};
use super::input::{Input, Modifiers};
use super::keyboard::KeyPress;
use super::layers::{Popup, Trap};
use super::layout::Layout;
use super::node::{Node, Placed};
use super::pointer::{Clicks, Grab};
use super::requests::Requests;
use super::shortcut::Shortcut;
use super::stamps::Stamps;
use super::theme::{Appearance, Density, Theme};
use super::touch::Touches;
use super::tree::Tree;
use super::widgets::{Carry, Editing, Notices};
use crate::paint::Color;
use crate::text::Fonts;

/// A view that still changes after this many passes depends on its own layout.
const MOST_PASSES: usize = 8;

pub(super) type View<'a> = &'a mut dyn FnMut(&mut Ui);

/// What one widget is told during one pass.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Signal {
    /// The pointer moved onto it.
    Enter,
    Press,
    /// How far the pointer is from where it was pressed.
    Drag(Vec2),
    /// A drag ended.
    Release,
    Click,
    MiddleClick,
    /// A press or drag was abandoned.
    Cancel,
    /// Its context menu was asked for.
    Menu,
    /// Text that is being edited must be committed now.
    Flush,
    /// Assistive technology steps its value up (1) or down (-1), or sets it.
    Step(f64),
    Set(String),
    Input(Input),
}

enum Event {
    Input(Input),
    Action(ActionRequest),
    Flush,
}

pub struct Ui {
    pub(super) theme: Theme,
    pub(super) density: Density,
    pub(super) size: Size,
    pub(super) title: String,
    pub(super) stamps: Stamps,
    pub(super) now: Duration,
    pub(super) requests: Requests,
    queue: VecDeque<Event>,

    /// The last pass that was laid out. Input is matched against it.
    pub(super) tree: Tree,
    /// The pass that is being described.
    pub(super) next: Tree,
    pub(super) parent: usize,
    scope: Id,
    pub(super) disabled: bool,
    pub(super) signal: Option<(Id, Signal)>,
    pub(super) key: Option<KeyPress>,
    pub(super) shortcut: Option<Shortcut>,
    /// What this pass read of the last layout.
    watched: Vec<(Id, Placed)>,
    /// Something changed that the tree does not show yet.
    pub(super) stale: bool,

    pub(super) pointer: Option<Point>,
    pub(super) modifiers: Modifiers,
    pub(super) hovered: Option<Id>,
    pub(super) grab: Option<Grab>,
    pub(super) clicks: Clicks,
    pub(super) touches: Touches,
    pub(super) focus: Option<Id>,
    /// Where Tab carries on from while nothing has the focus.
    pub(super) tab_from: Option<Id>,
    /// The keyboard was used more recently than the pointer, so the focus ring shows.
    pub(super) by_keyboard: bool,
    pub(super) popups: Vec<Popup>,
    pub(super) traps: Vec<Trap>,
    /// Where a context menu would open.
    pub(super) menu_point: Point,

    pub(super) offsets: IdMap<f64>,
    /// Nodes to scroll into view, or parts of their content, in the order asked.
    pub(super) reveals: Vec<(Id, Option<Rect>)>,
    memory: IdMap<Box<dyn Any>>,
    pub(super) editing: Option<Editing>,
    pub(super) carry: Option<Carry>,
    pub(super) notices: Notices,
    /// What colour pickers offer as recent, newest first.
    pub recent_colors: Vec<Color>,
}

impl Ui {
    pub fn new(fonts: Fonts) -> Self {
        Self {
            theme: Theme::of(Appearance::default()),
            density: Density::default(),
            size: Size::new(800.0, 600.0),
            title: String::new(),
            stamps: Stamps::new(fonts),
            now: Duration::ZERO,
            requests: Requests::default(),
            queue: VecDeque::new(),
            tree: Tree::default(),
            next: Tree::default(),
            parent: 0,
            scope: Id::ROOT,
            disabled: false,
            signal: None,
            key: None,
            shortcut: None,
            watched: Vec::new(),
            stale: true,
            pointer: None,
            modifiers: Modifiers::NONE,
            hovered: None,
            grab: None,
            clicks: Clicks::default(),
            touches: Touches::default(),
            focus: None,
            tab_from: None,
            by_keyboard: false,
            popups: Vec::new(),
            traps: Vec::new(),
            menu_point: Point::ZERO,
            offsets: IdMap::default(),
            reveals: Vec::new(),
            memory: IdMap::default(),
            editing: None,
            carry: None,
            notices: Notices::default(),
            recent_colors: Vec::new(),
        }
    }

    /// `size` is in logical pixels, and `scale` is device pixels to each of those.
    pub fn resize(&mut self, size: Size, scale: f64) {
        self.stale |= (size, scale) != (self.size, self.stamps.scale());
        self.size = size;
        self.stamps.set_scale(scale);
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.stale |= std::mem::replace(&mut self.theme, theme) != theme;
    }

    pub fn set_density(&mut self, density: Density) {
        self.stale |= std::mem::replace(&mut self.density, density) != density;
    }

    /// The window's accessible name.
    pub fn set_title(&mut self, title: &str) {
        if self.title != title {
            (self.title, self.stale) = (title.into(), true);
        }
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    pub fn density(&self) -> Density {
        self.density
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    /// Text and icons for whoever draws on the canvas.
    pub fn stamps(&mut self) -> &mut Stamps {
        &mut self.stamps
    }

    /// Queues input for the next [`run`](Self::run).
    pub fn input(&mut self, input: Input) {
        self.queue.push_back(Event::Input(input));
    }

    /// Queues a request from assistive technology.
    pub fn action(&mut self, request: ActionRequest) {
        self.queue.push_back(Event::Action(request));
    }

    /// Has the next [`run`](Self::run) commit half-typed text, as before the window closes.
    pub fn finish_typing(&mut self) {
        self.queue.push_back(Event::Flush);
    }

    /// Handles what is queued, calling `view` until the interface shows the outcome.
    pub fn run(&mut self, now: Duration, mut view: impl FnMut(&mut Ui)) -> Requests {
        self.now = now;
        while let Some(event) = self.queue.pop_front() {
            self.settle(&mut view);
            match event {
                Event::Input(input) => self.route(input, &mut view),
                Event::Action(request) => self.perform(request, &mut view),
                Event::Flush => self.flush(&mut view),
            }
        }
        self.stale = true;
        self.settle(&mut view);
        self.requests.cursor = self.cursor();
        std::mem::take(&mut self.requests)
    }

    /// Asks for another [`run`](Self::run) within `delay`. Ask on every pass while it is needed.
    pub fn wake_in(&mut self, delay: Duration) {
        let time = self.now + delay;
        self.requests.wake = Some(self.requests.wake.map_or(time, |wake| wake.min(time)));
    }

    pub(super) fn route(&mut self, input: Input, view: View) {
        match input {
            Input::PointerMoved(point) => self.pointer_moved(point, view),
            Input::PointerLeft => self.pointer_left(view),
            Input::Pressed(button) => self.pressed(button, view),
            Input::Released(button) => self.released(button, view),
            Input::Wheel(_) | Input::Scroll(_) | Input::Pinch(_) => self.wheel(input, view),
            Input::Touch { finger, phase, position } => self.touch(finger, phase, position, view),
            Input::KeyDown { key, text, repeat } => self.key_down(key, text, repeat, view),
            Input::Preedit { .. } | Input::Commit(_) => {
                let field = self.editing.as_ref().map(|editing| editing.id);
                self.deliver(field, Signal::Input(input), view);
            }
            Input::Modifiers(modifiers) => {
                self.modifiers = modifiers;
                self.deliver(self.tree.canvas(), Signal::Input(input), view);
            }
            Input::Focused(false) => {
                self.modifiers = Modifiers::NONE;
                self.grab.take_if(|grab| grab.is_on_canvas());
                self.cancel_grab(view);
                self.deliver(self.tree.canvas(), Signal::Input(input), view);
            }
            Input::KeyUp(_) | Input::Focused(true) => {
                self.deliver(self.tree.canvas(), Signal::Input(input), view);
            }
        }
    }

    pub(super) fn deliver(&mut self, target: impl Into<Option<Id>>, signal: Signal, view: View) {
        if let Some(target) = target.into() {
            self.signal = Some((target, signal));
            self.react(view);
        }
    }

    /// A pass for the sake of what widgets return. What it describes is out of date by its end.
    pub(super) fn react(&mut self, view: View) {
        self.describe(view);
        (self.signal, self.shortcut, self.stale) = (None, None, true);
    }

    pub(super) fn flush(&mut self, view: View) {
        let field = self.editing.as_ref().map(|editing| editing.id);
        self.deliver(field, Signal::Flush, view);
    }

    pub(super) fn settle(&mut self, view: View) {
        for _ in 0..MOST_PASSES {
            if !std::mem::take(&mut self.stale) {
                return;
            }
            self.describe(view);
            self.next.sort_layers();
            arrange(&mut self.next, self.size, &mut self.stamps, &mut self.offsets);
            std::mem::swap(&mut self.tree, &mut self.next);
            let placed = |id| self.tree.get(id).map(|node| node.placed).unwrap_or_default();
            self.stale |= self.watched.iter().any(|&(id, seen)| placed(id) != seen);
            self.follow_layers(view);
            self.follow_focus();
            self.follow_reveals();
            self.follow_pointer();
        }
    }

    fn describe(&mut self, view: View) {
        self.next.clear();
        self.watched.clear();
        (self.requests.wake, self.requests.ime) = (None, None);
        let window = Node::widget(Id::ROOT, Role::Window, &self.title, Layout::column());
        self.nest(window, |ui| {
            view(ui);
            ui.show_notices();
        });
    }

    /// Keeps the widgets in `content` apart from others of the same names. With a key that names
    /// the selection or the tab, each gets its own scroll positions and folded sections.
    pub fn scope<R>(&mut self, key: impl Hash, content: impl FnOnce(&mut Ui) -> R) -> R {
        self.within(self.scope.with(key), content)
    }

    /// Dims the widgets in `content` and deafens them, unless `enabled`.
    pub fn enabled<R>(&mut self, enabled: bool, content: impl FnOnce(&mut Ui) -> R) -> R {
        let before = self.disabled;
        self.disabled |= !enabled;
        let result = content(self);
        self.disabled = before;
        result
    }

    fn within<R>(&mut self, scope: Id, content: impl FnOnce(&mut Ui) -> R) -> R {
        let before = std::mem::replace(&mut self.scope, scope);
        let result = content(self);
        self.scope = before;
        result
    }

    /// An id for the next node. Namesakes are told apart by their order.
    pub(super) fn id(&self, role: Role, name: impl Hash) -> Id {
        let mut id = self.scope.with((role as u8, name));
        while self.next.find(id).is_some() {
            id = id.with(());
        }
        id
    }

    pub(super) fn add(&mut self, mut node: Node) -> usize {
        if self.disabled {
            node.disable();
        }
        self.next.push(node, self.parent)
    }

    pub(super) fn nest<R>(&mut self, node: Node, content: impl FnOnce(&mut Ui) -> R) -> R {
        let scope = node.id.unwrap_or(self.scope);
        let at = self.add(node);
        let outer = std::mem::replace(&mut self.parent, at);
        let result = self.within(scope, content);
        self.parent = outer;
        self.next.nodes[at].end = self.next.nodes.len();
        result
    }

    pub(super) fn take_signal(&mut self, id: Id) -> Option<Signal> {
        let (_, signal) = self.signal.take_if(|(target, _)| *target == id)?;
        Some(signal).filter(|_| !self.disabled)
    }

    /// Where a node is. If this pass moves it, the view is described again before it is shown.
    pub(super) fn placed(&mut self, id: Id) -> Placed {
        let placed = self.tree.get(id).map(|node| node.placed).unwrap_or_default();
        self.watched.push((id, placed));
        placed
    }

    pub(super) fn recall<T: Any + Clone>(&self, id: Id) -> Option<T> {
        self.memory.get(&id)?.downcast_ref().cloned()
    }

    pub(super) fn remember<T: Any>(&mut self, id: Id, state: T) {
        self.memory.insert(id, Box::new(state));
    }
}
