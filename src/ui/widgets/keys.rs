//! How a widget takes the key that was pressed.

use crate::ui::id::Id;
use crate::ui::layout::{X, Y};
use crate::ui::node::Node;
use crate::ui::signal::Signal;
use crate::ui::{Key, Layout, Role, Shortcut, Ui};

impl Ui {
    /// A group that keeps `keys` from the shortcuts while the focus is in it. Returns one that was
    /// pressed, and that none of its widgets had a use for.
    pub fn group_with_keys(
        &mut self,
        name: &str,
        layout: Layout,
        keys: &[Shortcut],
        content: impl FnOnce(&mut Ui),
    ) -> Option<Shortcut> {
        let id = self.id(Role::Group, name);
        self.nest(Node::widget(id, Role::Group, name, layout), content);
        self.take_key(id, |pressed| keys.contains(&pressed).then_some(pressed))
    }

    /// Offers the key to a node that has the focus or is around it. `Some` uses the key up, so a
    /// container asks after its content has.
    pub(super) fn take_key<T>(
        &mut self,
        id: Id,
        read: impl FnOnce(Shortcut) -> Option<T>,
    ) -> Option<T> {
        let shortcut = self.key.as_ref()?.shortcut;
        let (node, focus) = (self.tree.find(id)?, self.tree.find(self.focus.holder()?)?);
        let result = self.tree.ancestors(focus).any(|at| at == node).then(|| read(shortcut))??;
        self.key = None;
        if self.editing.is_none() {
            self.focus.set_by_keyboard(true);
        }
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
    pub(super) fn move_focus_in(&mut self, group: Id, axis: usize) -> Option<usize> {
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
}
