//! Which popups are open, and how they and dialogs borrow the focus.

use kurbo::Point;

use super::Ui;
use super::context::View;
use super::id::Id;
use super::node::{Focus, Level, Look};
use super::theme::POPUP_RADIUS;

pub(super) struct Popup {
    pub id: Id,
    /// The widget that it opened from. A press there does not close it.
    pub owner: Option<Id>,
    pub point: Point,
    pub is_menu: bool,
    /// It has been described since it opened.
    shown: bool,
}

/// A dialog or popup that is showing, and who had the focus before it.
pub(super) struct Trap {
    id: Id,
    lender: Option<Id>,
}

impl Ui {
    /// The look of everything that floats.
    pub(super) fn floating_look(&self) -> Look {
        let look =
            Look::filled(self.theme.popup, POPUP_RADIUS).bordered(self.theme.hairline.faded(1.4));
        Look { shadow: 16.0, ringless: true, ..look }
    }

    pub(super) fn popup_state(&self, id: Id) -> Option<&Popup> {
        self.popups.iter().find(|popup| popup.id == id)
    }

    pub(super) fn is_open(&self, id: Id) -> bool {
        self.popup_state(id).is_some()
    }

    /// Also closes the popups that are not around the widget being described.
    pub(super) fn open_popup(&mut self, id: Id, owner: Option<Id>, is_menu: bool) {
        self.close_popups_beyond_here();
        self.popups.push(Popup { id, owner, point: self.menu_point, is_menu, shown: false });
    }

    pub(super) fn toggle_popup(&mut self, id: Id, owner: Id, is_menu: bool) {
        if self.is_open(id) {
            self.close_popup(id);
        } else {
            self.open_popup(id, Some(owner), is_menu);
        }
    }

    pub(super) fn close_popups_beyond_here(&mut self) {
        let here = self.next.nodes[self.next.nodes[self.parent].layer].id;
        let kept = self.popups.iter().position(|popup| Some(popup.id) == here);
        self.keep_popups(kept.map_or(0, |at| at + 1));
    }

    /// Closes it, and those opened from it.
    pub(super) fn close_popup(&mut self, id: Id) {
        if let Some(at) = self.popups.iter().position(|popup| popup.id == id) {
            self.keep_popups(at);
        }
    }

    pub(super) fn close_menus(&mut self) {
        self.keep_popups(
            self.popups.iter().rposition(|popup| !popup.is_menu).map_or(0, |at| at + 1),
        );
    }

    /// Returns whether any closed.
    pub(super) fn close_popups_outside(&mut self, hit: Option<usize>) -> bool {
        let holds = |popup: &Popup| {
            let node = hit.map(|at| &self.tree.nodes[at]);
            node.is_some_and(|node| {
                self.tree.nodes[node.layer].id == Some(popup.id)
                    || (node.id.is_some() && node.id == popup.owner)
            })
        };
        let (open, kept) =
            (self.popups.len(), self.popups.iter().rposition(holds).map_or(0, |at| at + 1));
        self.keep_popups(kept);
        kept < open
    }

    fn keep_popups(&mut self, count: usize) {
        self.stale |= count < self.popups.len();
        self.popups.truncate(count);
    }

    /// Lends the focus to layers that have appeared, and takes it back from those that have gone.
    pub(super) fn follow_layers(&mut self, view: View) {
        // A popup may be described earlier in the view than the call that opens it.
        let lost = self.popups.iter().position(|p| p.shown && self.tree.find(p.id).is_none());
        self.keep_popups(lost.unwrap_or(usize::MAX));
        for popup in &mut self.popups {
            self.stale |= !std::mem::replace(&mut popup.shown, true);
        }
        if let Some(gone) = self.traps.iter().position(|trap| self.tree.find(trap.id).is_none()) {
            if self.focus.is_none_or(|focus| self.tree.find(focus).is_none()) {
                self.set_focus(self.traps[gone].lender);
            }
            self.traps.retain(|trap| self.tree.find(trap.id).is_some());
        }
        let is_new =
            |&root: &usize| self.traps.iter().all(|t| Some(t.id) != self.tree.nodes[root].id);
        let new: Vec<usize> = self.tree.traps().filter(is_new).collect();
        for root in new {
            let Some(id) = self.tree.nodes[root].id else { continue };
            if self.tree.nodes[root].level() == Level::Modal {
                self.keep_popups(0);
                self.cancel_grab(view);
            }
            self.traps.push(Trap { id, lender: self.focus });
            self.go_to(self.first_focus(root).unwrap_or(id));
        }
    }

    fn first_focus(&self, root: usize) -> Option<Id> {
        let inside = self.tree.inward(root).skip(1).map(|at| &self.tree.nodes[at]);
        let focusable: Vec<_> = inside.filter(|node| node.focus > Focus::Never).collect();
        let first = focusable.first().filter(|_| self.by_keyboard);
        focusable.iter().find(|node| node.autofocus).or(first)?.id
    }
}
