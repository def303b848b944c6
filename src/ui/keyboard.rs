//! Focus, and the road that a key takes: the focused widget, those around it, Tab and scrolling,
//! and last the canvas and the shortcuts.

use accesskit::Role;

use super::Ui;
use super::context::{Signal, View};
use super::id::Id;
use super::input::{Input, Key, Modifiers};
use super::layout::{X, Y};
use super::node::{Focus, Node};
use super::shortcut::Shortcut;

#[derive(Clone, Debug)]
pub(super) struct KeyPress {
    pub shortcut: Shortcut,
    pub text: Option<String>,
    pub repeat: bool,
}

impl Ui {
    /// The key that was just pressed, if no widget had a use for it. It is never a key that was
    /// typed into a field, nor any key while a dialog is open. The canvas gets it in the same pass.
    pub fn shortcut(&self) -> Option<Shortcut> {
        self.shortcut
    }

    /// Takes the keys away from any widget that has them.
    pub fn focus_canvas(&mut self) {
        self.set_focus(self.tree.canvas());
    }

    pub(super) fn has_focus(&self, id: Id) -> bool {
        self.focus == Some(id)
    }

    pub(super) fn set_focus(&mut self, focus: Option<Id>) {
        if self.focus != focus {
            self.tab_from = focus.or(self.focus);
            (self.focus, self.stale) = (focus, true);
        }
    }

    /// Moves the focus as the keyboard does, which also scrolls to it.
    pub(super) fn go_to(&mut self, id: Id) {
        self.set_focus(Some(id));
        self.reveal(id, None);
    }

    /// Offers the key to a node that has the focus or is around it. `Some` uses the key up, so a
    /// container asks after its content has.
    pub(super) fn take_key<T>(
        &mut self,
        id: Id,
        read: impl FnOnce(Shortcut) -> Option<T>,
    ) -> Option<T> {
        let shortcut = self.key.as_ref()?.shortcut;
        let (node, focus) = (self.tree.find(id)?, self.tree.find(self.focus?)?);
        let result = self.tree.outward(focus).any(|at| at == node).then(|| read(shortcut))??;
        self.key = None;
        self.by_keyboard |= self.editing.is_none();
        Some(result)
    }

    /// Whether one of `keys` was pressed, without modifiers.
    pub(super) fn take_keys(&mut self, id: Id, keys: &[Key]) -> bool {
        self.take_key(id, |pressed| pressed.bare().filter(|key| keys.contains(key))).is_some()
    }

    /// Whether the node was clicked, or Enter or Space was pressed on it.
    pub(super) fn activated(&mut self, id: Id) -> bool {
        let repeats = self.key.as_ref().is_some_and(|key| key.repeat);
        let by_key = self.has_focus(id) && self.take_keys(id, &[Key::Enter, Key::Char(' ')]);
        (by_key && !repeats) || self.take_signal(id) == Some(Signal::Click)
    }

    /// Moves the focus among a group's members by the arrow keys of `axis`, Home and End.
    /// Returns the place of the member that now has it.
    pub(super) fn rove(&mut self, group: Id, axis: usize) -> Option<usize> {
        self.key.as_ref()?;
        let members = self.tree.members(group);
        let (count, last) = (members.len(), members.len().checked_sub(1)?);
        let from = members.iter().position(|&member| self.has_focus(member));
        let to = self.take_key(group, |pressed| match (pressed.bare()?, axis) {
            (Key::Left, X) | (Key::Up, Y) => Some(from.map_or(last, |from| (from + last) % count)),
            (Key::Right, X) | (Key::Down, Y) => Some(from.map_or(0, |from| (from + 1) % count)),
            (Key::Home, _) => Some(0),
            (Key::End, _) => Some(last),
            _ => None,
        })?;
        self.go_to(members[to]);
        Some(to)
    }

    pub(super) fn key_down(&mut self, key: Key, text: Option<String>, repeat: bool, view: View) {
        let asks_for_menu = (key, self.modifiers) == (Key::Function(10), Modifiers::SHIFT);
        let shortcut = if asks_for_menu {
            Key::ContextMenu.into()
        } else {
            Shortcut::new(key, self.modifiers)
        };
        let key = shortcut.key;
        self.notices.hide_tooltip();
        if self.grab.is_some_and(|grab| !grab.is_on_canvas()) {
            if key == Key::Escape {
                self.cancel_grab(view);
            }
            return;
        }
        if key == Key::ContextMenu {
            self.by_keyboard = true;
            let focused = self.focus.or(self.tree.canvas()).and_then(|id| self.tree.get(id));
            self.menu_point =
                focused.map_or(self.menu_point, |node| node.placed.visible().center());
        }
        let typing = self.editing.is_some();
        if self.focus.is_some() {
            self.key = Some(KeyPress { shortcut, text: text.clone(), repeat });
            self.react(view);
            if self.key.take().is_none() {
                return;
            }
        }
        if !self.navigate(shortcut, view) && self.clear_way_for(shortcut, typing, view) {
            self.shortcut = Some(shortcut);
            let input = Signal::Input(Input::KeyDown { key, text, repeat });
            self.deliver(self.tree.canvas().unwrap_or(Id::ROOT), input, view);
        }
    }

    fn navigate(&mut self, Shortcut { key, modifiers }: Shortcut, view: View) -> bool {
        if modifiers.ctrl || modifiers.alt {
            return false;
        }
        if key == Key::Tab {
            self.flush(view);
            self.settle(view);
            self.by_keyboard = true;
            self.next_stop(modifiers.shift);
            return true;
        }
        self.focus.and_then(|focus| self.scroll_by_key(focus, key)).is_some()
    }

    /// Whether the key may be a shortcut. If so, what was half done is finished first.
    fn clear_way_for(&mut self, shortcut: Shortcut, typing: bool, view: View) -> bool {
        if self.tree.modal().is_some() {
            return false;
        }
        if shortcut.key == Key::Escape && self.focus != self.tree.canvas() {
            self.set_focus(None);
        }
        let is_command = shortcut.modifiers.ctrl || matches!(shortcut.key, Key::Function(_));
        if (typing || !self.popups.is_empty()) && !is_command {
            return false;
        }
        self.flush(view);
        self.popups.clear();
        true
    }

    fn next_stop(&mut self, backwards: bool) {
        let scope = self.tree.traps().next_back().unwrap_or(0);
        let is_menu = self.tree.nodes[scope].role() == Role::Menu;
        if is_menu || self.tree.nodes[scope].role() == Role::ListBox {
            return self.close_menus();
        }
        let mut stops: Vec<usize> =
            (scope..self.tree.nodes[scope].end).filter(|&at| self.is_stop(at)).collect();
        if backwards {
            stops.reverse();
        }
        let from = self.focus.or(self.tab_from).and_then(|id| self.tree.find(id));
        let beyond =
            |&&at: &&usize| from.is_some_and(|from| if backwards { at < from } else { at > from });
        let next = stops.iter().find(beyond).or(stops.first());
        if let Some(id) = next.and_then(|&at| self.tree.nodes[at].id) {
            self.go_to(id);
        }
    }

    /// An area that scrolls is a stop if nothing in it is, or the keyboard could not scroll it.
    fn is_stop(&self, at: usize) -> bool {
        let stops = |at: usize| self.tree.nodes[at].focus >= Focus::Tab;
        stops(at) || (self.tree.nodes[at].placed.overflow > 0.0 && !self.tree.inward(at).any(stops))
    }

    /// Keeps the focus on something that exists, inside the top dialog or popup.
    pub(super) fn follow_focus(&mut self) {
        let trap = self.tree.traps().next_back();
        let can_hold = |at: usize| {
            let node = &self.tree.nodes[at];
            let focusable = node.focus > Focus::Never || node.layout.scrolls || Some(at) == trap;
            focusable && trap.is_none_or(|trap| self.tree.encloses(trap, at))
        };
        if !self.focus.and_then(|id| self.tree.find(id)).is_some_and(can_hold) {
            // A button that changed its name, as Play does to Stop, is still the same button.
            let is_button = |node: &Node| node.role() == Role::Button;
            let was = self.focus.and_then(|id| self.next.find(id));
            let renamed = was.filter(|&at| {
                is_button(&self.next.nodes[at]) && self.tree.nodes.get(at).is_some_and(is_button)
            });
            let heir = renamed.filter(|&at| can_hold(at)).or(trap);
            self.set_focus(heir.and_then(|at| self.tree.nodes[at].id));
        }
        let gone = |id| self.tree.get(id).is_none_or(|node| node.focus == Focus::Never);
        self.stale |= self.editing.take_if(|editing| gone(editing.id)).is_some();
    }
}
