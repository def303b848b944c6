//! The road that a key takes: the focused widget, those around it, the primary button, Tab and
//! scrolling, and last the canvas and the shortcuts.

use accesskit::Role;

use super::passes::{View, cancel_grab, deliver, flush, react, settle};
use crate::ui::id::Id;
use crate::ui::signal::{KeyPress, Signal};
use crate::ui::state::scroll;
use crate::ui::{Input, Key, Modifiers, Shortcut, Ui};

pub fn key_down(ui: &mut Ui, key: Key, text: Option<String>, repeat: bool, view: View) {
    let asks_for_menu = (key, ui.modifiers) == (Key::Function(10), Modifiers::SHIFT);
    let shortcut =
        if asks_for_menu { Key::ContextMenu.into() } else { Shortcut::new(key, ui.modifiers) };
    let key = shortcut.key;
    ui.notices.hide_tooltip();
    if ui.pointer.grab().is_some_and(|grab| !grab.is_on_canvas()) {
        if key == Key::Escape {
            cancel_grab(ui, view);
        }
        return;
    }
    if key == Key::ContextMenu {
        ui.focus.set_by_keyboard(true);
        if let Some(node) = ui.focus.holder().or(ui.tree.canvas()).and_then(|id| ui.tree.get(id)) {
            ui.layers.set_menu_point(node.placed.visible().center());
        }
    }
    let typing = ui.editing.is_some();
    let is_enter = shortcut.bare() == Some(Key::Enter);
    if ui.focus.holder().is_some() && !(is_enter && ui.focus.yields_enter()) {
        ui.key = Some(KeyPress { shortcut, text: text.clone(), repeat });
        react(ui, view);
        if ui.key.take().is_none() {
            return;
        }
    }
    // Outside a dialog, Enter in a field only ends the typing.
    if is_enter
        && (!typing || ui.tree.modal().is_some())
        && ui.pointer.grab().is_none()
        && let Some(button) = ui.tree.primary_button()
    {
        if !repeat {
            deliver(ui, button, Signal::Click, view);
        }
        return;
    }
    if !navigate(ui, shortcut, view) && clear_way_for(ui, shortcut, typing, view) {
        ui.shortcut = Some(shortcut);
        let input = Signal::Input(Input::KeyDown { key, text, repeat });
        deliver(ui, ui.tree.canvas().unwrap_or(Id::ROOT), input, view);
    }
}

/// Returns whether the key was one that moves the focus or scrolls.
fn navigate(ui: &mut Ui, Shortcut { key, modifiers }: Shortcut, view: View) -> bool {
    if modifiers.ctrl || modifiers.alt {
        return false;
    }
    if key == Key::Tab {
        flush(ui, view);
        settle(ui, view);
        tab(ui, modifiers.shift);
        return true;
    }
    let scrolled = ui.focus.holder().and_then(|holder| scroll::by_key(&ui.tree, holder, key));
    ui.scroll_by(scrolled);
    scrolled.is_some()
}

fn tab(ui: &mut Ui, backwards: bool) {
    ui.focus.set_by_keyboard(true);
    let scope = ui.tree.traps().next_back().unwrap_or(0);
    if matches!(ui.tree.nodes[scope].role(), Role::Menu | Role::ListBox) {
        ui.stale |= ui.layers.close_menus();
    } else if let Some(id) = ui.focus.next_stop(&ui.tree, scope, backwards) {
        ui.go_to(id);
    }
}

/// A popover, such as the colour picker, has it only while one of its widgets has the focus.
fn popup_has_keyboard(ui: &Ui) -> bool {
    let top = ui.tree.traps().next_back().map(|root| &ui.tree.nodes[root]);
    let is_idle = top.is_some_and(|it| it.role() == Role::Dialog && it.id == ui.focus.holder());
    ui.layers.has_popups() && !is_idle
}

/// Returns whether the key may be a shortcut. If so, what was half done is finished first.
fn clear_way_for(ui: &mut Ui, shortcut: Shortcut, typing: bool, view: View) -> bool {
    if ui.tree.modal().is_some() {
        return false;
    }
    if shortcut.key == Key::Escape && ui.focus.holder() != ui.tree.canvas() {
        ui.set_focus(None);
    }
    let is_command = shortcut.modifiers.ctrl || matches!(shortcut.key, Key::Function(_));
    if (typing || popup_has_keyboard(ui)) && !is_command {
        return false;
    }
    flush(ui, view);
    ui.stale |= ui.layers.close_all();
    true
}
