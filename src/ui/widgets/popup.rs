//! Opening, closing and placing the popups of widgets.

use accesskit::Role;

use crate::ui::id::Id;
use crate::ui::node::{Level, Look, Node, Placement};
use crate::ui::theme::POPUP_RADIUS;
use crate::ui::{Align, Key, Layout, Side, Ui};

impl Ui {
    /// The look of everything that floats.
    pub(super) fn floating_look(&self) -> Look {
        let look =
            Look::filled(self.theme.popup, POPUP_RADIUS).bordered(self.theme.hairline.faded(1.4));
        Look { shadow: 16.0, ringless: true, ..look }
    }

    pub(super) fn is_open(&self, id: Id) -> bool {
        self.layers.opened_at(id).is_some()
    }

    /// Opens a popup, and closes those that are not around the widget being described.
    pub(super) fn open_popup(&mut self, id: Id, owner: Option<Id>, is_menu: bool) {
        self.close_popups_beyond_here();
        self.layers.open(id, owner, is_menu);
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
        self.stale |= self.layers.close_above(here);
    }

    pub(super) fn close_popup(&mut self, id: Id) {
        self.stale |= self.layers.close(id);
    }

    /// Where a control's popup goes.
    pub(super) fn below(&self, anchor: Id) -> Placement {
        let gap = 4.0 - self.density.margin();
        Placement::Beside { anchor, side: Side::Bottom, gap, align: Align::Start }
    }

    pub(super) fn popover<R>(
        &mut self,
        id: Id,
        name: &str,
        placement: Placement,
        width: f64,
        content: impl FnOnce(&mut Ui) -> R,
    ) -> Option<R> {
        self.layers.opened_at(id)?;
        let layout =
            Layout::column().width(width).pad((12.0, 12.0 - self.density.margin())).scrolling();
        let node = Node::widget(id, Role::Dialog, name, layout).floating(Level::Popup, placement);
        let result = self.nest(node.look(self.floating_look()).blocking(), content);
        if self.take_keys(id, &[Key::Escape]) {
            self.close_popup(id);
        } else if self.take_keys(id, &[Key::Enter]) {
            // Enter leaves the field, after which keys are the canvas's. A second one closes.
            if self.has_focus(id) {
                self.close_popup(id);
            }
            self.set_focus(Some(id));
        }
        Some(result)
    }
}
