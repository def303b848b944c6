//! Which widget has the keyboard, and where the focus goes next.

use accesskit::Role;

use crate::ui::id::Id;
use crate::ui::node::{Focus, Node};
use crate::ui::tree::Tree;

#[derive(Default)]
pub struct FocusState {
    holder: Option<Id>,
    /// Where Tab carries on from while nothing has the focus.
    tab_from: Option<Id>,
    by_keyboard: bool,
    yields_enter: bool,
}

impl FocusState {
    pub fn holder(&self) -> Option<Id> {
        self.holder
    }

    /// Returns whether the focus moved.
    #[must_use]
    pub fn set(&mut self, holder: Option<Id>) -> bool {
        if self.holder == holder {
            return false;
        }
        self.tab_from = holder.or(self.holder);
        (self.holder, self.yields_enter) = (holder, false);
        true
    }

    /// Whether the keyboard was used more recently than the pointer, so that the focus ring shows.
    pub fn by_keyboard(&self) -> bool {
        self.by_keyboard
    }

    pub fn set_by_keyboard(&mut self, by_keyboard: bool) {
        (self.by_keyboard, self.yields_enter) = (by_keyboard, false);
    }

    /// Whether Enter is for a bar that has appeared since the holder was clicked.
    pub fn yields_enter(&self) -> bool {
        self.yields_enter
    }

    pub fn set_yields_enter(&mut self, yields_enter: bool) {
        self.yields_enter = yields_enter && !self.by_keyboard;
    }

    /// The holder of the focus, while the focus ring shows.
    pub fn ringed(&self) -> Option<Id> {
        self.holder.filter(|_| self.by_keyboard)
    }

    pub fn resume_tabbing_at(&mut self, id: Id) {
        self.tab_from = Some(id);
    }

    /// Where Tab leads within the node at `scope`.
    pub fn next_stop(&self, tree: &Tree, scope: usize, backwards: bool) -> Option<Id> {
        let mut stops: Vec<usize> =
            (scope..tree.nodes[scope].end).filter(|&at| is_stop(tree, at)).collect();
        if backwards {
            stops.reverse();
        }
        // A dialog holds the focus itself only when what had it is gone.
        let holder = self.holder.filter(|id| tree.find(*id) != Some(scope));
        let from = holder.or(self.tab_from).and_then(|id| tree.find(id));
        let beyond =
            |&&at: &&usize| from.is_some_and(|from| if backwards { at < from } else { at > from });
        tree.nodes[*stops.iter().find(beyond).or(stops.first())?].id
    }

    /// Where the focus goes when a dialog or popup opens, whose root is at `root`.
    pub fn first_in(&self, tree: &Tree, root: usize) -> Option<Id> {
        let inside = tree.descendants(root).skip(1).map(|at| &tree.nodes[at]);
        let focusable: Vec<_> = inside.filter(|node| node.focus > Focus::Never).collect();
        let first = focusable.first().filter(|_| self.by_keyboard);
        focusable.iter().find(|node| node.autofocus).or(first)?.id
    }

    /// Keeps the focus on something that is in `tree`, inside its top dialog or popup. Returns
    /// whether the focus moved.
    #[must_use]
    pub fn follow(&mut self, tree: &Tree, previous: &Tree) -> bool {
        let trap = tree.traps().next_back();
        let can_hold = |at: usize| {
            let node = &tree.nodes[at];
            let focusable = node.focus > Focus::Never || node.layout.scrolls || Some(at) == trap;
            focusable && trap.is_none_or(|trap| tree.encloses(trap, at))
        };
        if self.holder.and_then(|id| tree.find(id)).is_some_and(can_hold) {
            return false;
        }
        // A button that changed its name, as Play does to Stop, is still the same button.
        let is_button = |node: &Node| node.role() == Role::Button;
        let was = self.holder.and_then(|id| previous.find(id));
        let renamed = was.filter(|&at| {
            is_button(&previous.nodes[at]) && tree.nodes.get(at).is_some_and(is_button)
        });
        let before = was.and_then(|at| survivor_before(at, previous, tree));
        // So is one that stands in its place, as when a card unfolds.
        let next = before.and_then(|at| (at + 1..tree.nodes.len()).find(|&at| is_stop(tree, at)));
        let replacement = next.filter(|&at| {
            let node = &tree.nodes[at];
            let is_new = node.id.is_some_and(|id| previous.find(id).is_none());
            self.by_keyboard && is_new && is_button(node)
        });
        let successor = renamed.or(replacement).filter(|&at| can_hold(at));
        let has_moved = self.set(successor.or(trap).and_then(|at| tree.nodes[at].id));
        if let (None, Some(at)) = (successor, before) {
            self.tab_from = tree.nodes[at].id;
        }
        has_moved
    }
}

/// The place in `tree` of the last node that came before the one at `gone`, in its layer.
fn survivor_before(gone: usize, previous: &Tree, tree: &Tree) -> Option<usize> {
    let layer = previous.nodes[gone].layer;
    let mut earlier = previous.nodes[layer..gone].iter().rev().filter(|node| node.layer == layer);
    earlier.find_map(|node| tree.find(node.id?))
}

/// An area that scrolls is a stop if nothing in it is, or the keyboard could not scroll it.
fn is_stop(tree: &Tree, at: usize) -> bool {
    let stops = |at: usize| tree.nodes[at].focus >= Focus::Tab;
    stops(at) || (tree.nodes[at].placed.overflow > 0.0 && !tree.descendants(at).any(stops))
}
