//! The interface's state, and the calls with which a widget describes itself during a pass.

use std::any::Any;
use std::collections::VecDeque;
use std::hash::Hash;
use std::time::Duration;

use accesskit::{ActionRequest, Role};
use kurbo::{Rect, Size};

use super::id::{Id, IdMap};
use super::input::{Input, Modifiers};
use super::node::{Node, Placed};
use super::requests::Requests;
use super::shortcut::Shortcut;
use super::signal::{KeyPress, Signal};
use super::stamps::Stamps;
use super::state::{
    Editing, FocusState, Hold, Layers, Notices, Pointer, Scrolling, Touches, scroll,
};
use super::theme::{Appearance, Density, Theme};
use super::tree::Tree;
use crate::paint::Color;
use crate::text::Fonts;

pub(super) enum Event {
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
    /// Why the widgets now being described are disabled.
    why_disabled: Option<&'static str>,
    pub(super) signal: Option<(Id, Signal)>,
    pub(super) key: Option<KeyPress>,
    pub(super) shortcut: Option<Shortcut>,
    /// What this pass read of the last layout.
    watched: Vec<(Id, Placed)>,
    /// Whether something changed that the tree does not show yet.
    pub(super) stale: bool,

    pub(super) modifiers: Modifiers,
    pub(super) pointer: Pointer,
    pub(super) touches: Touches,
    pub(super) focus: FocusState,
    pub(super) layers: Layers,
    pub(super) scrolling: Scrolling,
    pub(super) editing: Option<Editing>,
    pub(super) notices: Notices,
    /// Each widget's own state, such as a list's cursor.
    memory: IdMap<Box<dyn Any>>,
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
            why_disabled: None,
            signal: None,
            key: None,
            shortcut: None,
            watched: Vec::new(),
            stale: true,
            modifiers: Modifiers::NONE,
            pointer: Pointer::default(),
            touches: Touches::default(),
            focus: FocusState::default(),
            layers: Layers::default(),
            scrolling: Scrolling::default(),
            editing: None,
            notices: Notices::default(),
            memory: IdMap::default(),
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
    /// How hard a pen or finger presses, from 0 to 1, if it tells.
    pub fn pressure(&self) -> Option<f64> {
        self.touches.pressure()
    }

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

    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.queue.pop_front()
    }

    /// Asks for another [`run`](Self::run) within `delay`. Ask on every pass while it is needed.
    pub fn wake_in(&mut self, delay: Duration) {
        let time = self.now + delay;
        self.requests.wake = Some(self.requests.wake.map_or(time, |wake| wake.min(time)));
    }

    /// The key that was just pressed, if no widget had a use for it. It is never a key that was
    /// typed into a field, nor any key while a dialog is open. The canvas gets it in the same pass.
    pub fn shortcut(&self) -> Option<Shortcut> {
        self.shortcut
    }

    /// Takes the keys away from any widget that has them.
    pub fn focus_canvas(&mut self) {
        self.set_focus(self.tree.canvas());
    }

    /// Whether a drag or half-typed text is under way, so that a [`Preview`](super::Edit::Preview)
    /// may still be committed. If its widget goes away first, this turns false and no `Cancel` is
    /// returned.
    pub fn is_editing(&self) -> bool {
        self.pointer.grab().is_some_and(|grab| matches!(grab.hold, Hold::Press | Hold::Drag))
            || self.editing.as_ref().is_some_and(Editing::is_changed)
    }

    pub(super) fn begin_pass(&mut self) {
        self.next.clear();
        self.watched.clear();
        (self.requests.wake, self.requests.ime) = (None, None);
    }

    /// Whether layout has moved a node since the pass asked where it was.
    pub(super) fn has_watched_moved(&self) -> bool {
        let placed = |id| self.tree.get(id).map(|node| node.placed).unwrap_or_default();
        self.watched.iter().any(|&(id, seen)| placed(id) != seen)
    }

    /// Keeps the widgets in `content` apart from others of the same names. With a key that names
    /// the selection or the tab, each gets its own scroll positions and folded sections.
    pub fn scope<R>(&mut self, key: impl Hash, content: impl FnOnce(&mut Ui) -> R) -> R {
        self.within(self.scope.with(key), content)
    }

    /// Dims the widgets in `content` and keeps input from them, unless `enabled`.
    pub fn enabled<R>(&mut self, enabled: bool, content: impl FnOnce(&mut Ui) -> R) -> R {
        let before = self.disabled;
        self.disabled |= !enabled;
        let result = content(self);
        self.disabled = before;
        result
    }

    /// Disables the widgets in `content` if there is a reason, which each gives as its tooltip.
    pub fn disabled_by<R>(
        &mut self,
        reason: Option<&'static str>,
        content: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let before = self.why_disabled;
        self.why_disabled = before.or(reason);
        let result = self.enabled(reason.is_none(), content);
        self.why_disabled = before;
        result
    }

    fn within<R>(&mut self, scope: Id, content: impl FnOnce(&mut Ui) -> R) -> R {
        let before = std::mem::replace(&mut self.scope, scope);
        let result = content(self);
        self.scope = before;
        result
    }

    /// An id for the next node. Nodes of the same role and name are told apart by their order.
    pub(super) fn id(&self, role: Role, name: impl Hash) -> Id {
        let mut id = self.scope.with((role as u8, name));
        while self.next.find(id).is_some() {
            id = id.with(());
        }
        id
    }

    pub(super) fn add(&mut self, mut node: Node) -> usize {
        if self.disabled {
            node.disable(self.why_disabled);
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

    pub(super) fn has_focus(&self, id: Id) -> bool {
        self.focus.holder() == Some(id)
    }

    pub(super) fn set_focus(&mut self, holder: Option<Id>) {
        self.stale |= self.focus.set(holder);
    }

    /// Moves the focus as the keyboard does, which also scrolls to it.
    pub(super) fn go_to(&mut self, id: Id) {
        self.set_focus(Some(id));
        self.reveal(id, None);
    }

    pub(super) fn is_hovered(&self, id: Id) -> bool {
        self.pointer.hovered() == Some(id) && !self.disabled
    }

    /// Whether the pointer is on the node or on something inside it.
    pub(super) fn is_hovered_within(&self, id: Id) -> bool {
        let inner = self.pointer.hovered().and_then(|hovered| self.tree.find(hovered));
        self.tree.find(id).zip(inner).is_some_and(|(outer, inner)| self.tree.encloses(outer, inner))
    }

    pub(super) fn is_held(&self, id: Id) -> bool {
        self.pointer.grab().is_some_and(|grab| grab.id == id)
    }

    pub(super) fn scroll_by(&mut self, movement: impl Into<Option<scroll::Move>>) {
        if let Some((area, distance)) = movement.into() {
            self.stale |= self.scrolling.scroll_by(area, distance);
        }
    }

    /// Scrolls a node, or a part of its content, into view once it has its place.
    pub(super) fn reveal(&mut self, id: Id, part: Option<Rect>) {
        self.scrolling.reveal(id, part);
        self.stale = true;
    }

    pub(super) fn recall<T: Any + Clone>(&self, id: Id) -> Option<T> {
        self.memory.get(&id)?.downcast_ref().cloned()
    }

    pub(super) fn remember<T: Any>(&mut self, id: Id, state: T) {
        self.memory.insert(id, Box::new(state));
    }
}
