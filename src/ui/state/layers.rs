//! Which popups are open, and which dialogs and popups have borrowed the focus.

use kurbo::Point;

use crate::ui::id::Id;
use crate::ui::tree::Tree;

struct Popup {
    id: Id,
    /// The widget that the popup opened from. A press there does not close it.
    owner: Option<Id>,
    point: Point,
    is_menu: bool,
    /// Whether a pass has been laid out since the popup opened.
    shown: bool,
}

/// A dialog or popup that is showing, and who had the focus before it.
struct Trap {
    id: Id,
    lender: Option<Id>,
}

/// What lies over the window. Each method that closes popups returns whether any closed.
#[derive(Default)]
pub struct Layers {
    /// Each popup was opened from the one before it.
    popups: Vec<Popup>,
    traps: Vec<Trap>,
    menu_point: Point,
}

impl Layers {
    /// Where the next context menu opens.
    pub fn set_menu_point(&mut self, point: Point) {
        self.menu_point = point;
    }

    pub fn has_popups(&self) -> bool {
        !self.popups.is_empty()
    }

    /// The menu point as it was when this popup opened. `None` if the popup is closed.
    pub fn opened_at(&self, id: Id) -> Option<Point> {
        Some(self.popups[self.depth_of(id)?].point)
    }

    /// The widget that the outermost popup opened from.
    pub fn first_owner(&self) -> Option<Id> {
        self.popups.first()?.owner
    }

    pub fn open(&mut self, id: Id, owner: Option<Id>, is_menu: bool) {
        self.popups.push(Popup { id, owner, point: self.menu_point, is_menu, shown: false });
    }

    /// Closes a popup, and those opened from it.
    pub fn close(&mut self, id: Id) -> bool {
        self.depth_of(id).is_some_and(|depth| self.keep(depth))
    }

    /// Closes the popups above the layer with this id, or all if that is no popup.
    pub fn close_above(&mut self, layer: Option<Id>) -> bool {
        self.keep_through(layer.and_then(|id| self.depth_of(id)))
    }

    pub fn close_menus(&mut self) -> bool {
        self.keep_through(self.popups.iter().rposition(|popup| !popup.is_menu))
    }

    /// Closes the popups that a press on the node at `hit` is outside of.
    pub fn close_outside(&mut self, tree: &Tree, hit: Option<usize>) -> bool {
        let holds = |popup: &Popup| {
            hit.map(|at| &tree.nodes[at]).is_some_and(|node| {
                tree.nodes[node.layer].id == Some(popup.id)
                    || (node.id.is_some() && node.id == popup.owner)
            })
        };
        self.keep_through(self.popups.iter().rposition(holds))
    }

    pub fn close_all(&mut self) -> bool {
        self.keep(0)
    }

    /// Closes the popups that the view no longer describes. Returns whether another pass is needed.
    #[must_use]
    pub fn follow_popups(&mut self, tree: &Tree) -> bool {
        // A new popup gets one more pass, as the view may describe it before the call that opens it.
        let lost = self.popups.iter().position(|it| it.shown && tree.find(it.id).is_none());
        let mut changed = lost.is_some_and(|depth| self.keep(depth));
        for popup in &mut self.popups {
            changed |= !std::mem::replace(&mut popup.shown, true);
        }
        changed
    }

    pub fn has_traps(&self) -> bool {
        !self.traps.is_empty()
    }

    /// The roots of the dialogs and popups in `tree` that have not borrowed the focus yet.
    pub fn new_traps(&self, tree: &Tree) -> Vec<usize> {
        let is_new = |&root: &usize| self.traps.iter().all(|it| Some(it.id) != tree.nodes[root].id);
        tree.traps().filter(is_new).collect()
    }

    pub fn add_trap(&mut self, id: Id, lender: Option<Id>) {
        self.traps.push(Trap { id, lender });
    }

    /// Forgets the traps that are not in `tree`. If there are any, returns where the focus was
    /// before the first of them.
    pub fn release_traps(&mut self, tree: &Tree) -> Option<Option<Id>> {
        let lender = self.traps.iter().find(|trap| tree.find(trap.id).is_none())?.lender;
        self.traps.retain(|trap| tree.find(trap.id).is_some());
        Some(lender)
    }

    fn depth_of(&self, id: Id) -> Option<usize> {
        self.popups.iter().position(|popup| popup.id == id)
    }

    fn keep_through(&mut self, last: Option<usize>) -> bool {
        self.keep(last.map_or(0, |depth| depth + 1))
    }

    fn keep(&mut self, count: usize) -> bool {
        let closes = count < self.popups.len();
        self.popups.truncate(count);
        closes
    }
}
