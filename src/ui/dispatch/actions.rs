//! Requests from assistive technology.

use accesskit::{Action, ActionData, ActionRequest};

use super::passes::{View, cancel_grab, deliver, flush};
use crate::ui::access::accessible;
use crate::ui::id::Id;
use crate::ui::node::Level;
use crate::ui::signal::Signal;
use crate::ui::state::scroll;
use crate::ui::{Key, Ui};

pub fn perform(ui: &mut Ui, request: ActionRequest, view: View) {
    let id = Id::from(request.target_node);
    let Some(at) = ui.tree.find(id) else { return };
    let Some(access) = accessible(&ui.tree.nodes[at]) else { return };
    let is_notice = ui.tree.nodes[ui.tree.nodes[at].layer].level() == Level::Notice;
    let behind_modal = ui.tree.modal().is_some_and(|modal| !ui.tree.encloses(modal, at));
    if (behind_modal && !is_notice) || !access.supports_action(request.action) {
        return;
    }
    ui.pointer.forget_clicks();
    let signal = match (request.action, request.data) {
        (Action::ScrollIntoView, _) => {
            return ui.reveal(id, None);
        }
        (Action::ScrollUp | Action::ScrollLeft, _) => {
            return ui.scroll_by(scroll::by_key(&ui.tree, id, Key::PageUp));
        }
        (Action::ScrollDown | Action::ScrollRight, _) => {
            return ui.scroll_by(scroll::by_key(&ui.tree, id, Key::PageDown));
        }
        (Action::Focus, _) => None,
        (Action::Click | Action::Expand | Action::Collapse, _) => Some(Signal::Click),
        (Action::ShowContextMenu, _) => Some(Signal::Menu),
        (Action::Increment, _) => Some(Signal::Step(1.0)),
        (Action::Decrement, _) => Some(Signal::Step(-1.0)),
        (Action::SetValue, Some(ActionData::Value(text))) => Some(Signal::Set(text.into())),
        (Action::SetValue, Some(ActionData::NumericValue(value))) => {
            Some(Signal::Set(value.to_string()))
        }
        _ => return,
    };
    cancel_grab(ui, view);
    flush(ui, view);
    ui.stale |= ui.layers.close_outside(&ui.tree, Some(at));
    ui.focus.set_by_keyboard(true);
    ui.layers.set_menu_point(ui.tree.nodes[at].placed.visible().center());
    match signal {
        Some(signal) => deliver(ui, id, signal, view),
        None => ui.go_to(id),
    }
}
