//! Passes of the view: one to deliver a signal, or as many as the layout needs to settle.

use accesskit::Role;

use crate::ui::arrange::arrange;
use crate::ui::id::Id;
use crate::ui::node::{Focus, Level, Node};
use crate::ui::signal::Signal;
use crate::ui::state::Editing;
use crate::ui::widgets::show_notices;
use crate::ui::{Input, Layout, Ui};

/// A view that still changes after this many passes depends on its own layout.
const MOST_PASSES: usize = 8;

pub type View<'a> = &'a mut dyn FnMut(&mut Ui);

pub fn deliver(ui: &mut Ui, target: impl Into<Option<Id>>, signal: Signal, view: View) {
    if let Some(target) = target.into() {
        ui.signal = Some((target, signal));
        react(ui, view);
    }
}

/// A pass for the sake of what widgets return. What it describes is out of date by its end.
pub fn react(ui: &mut Ui, view: View) {
    describe(ui, view);
    (ui.signal, ui.shortcut, ui.stale) = (None, None, true);
}

/// Has the field that is being typed in commit its text.
pub fn flush(ui: &mut Ui, view: View) {
    deliver(ui, ui.editing.as_ref().map(Editing::field), Signal::Flush, view);
}

/// Ends the pointer's grab. The release that follows does nothing.
pub fn cancel_grab(ui: &mut Ui, view: View) {
    ui.pointer.set_carry(None);
    if let Some(grab) = ui.pointer.grab() {
        ui.pointer.set_grab(None);
        let lost = Signal::Input(Input::Focused(false));
        deliver(ui, grab.id, if grab.is_on_canvas() { lost } else { Signal::Cancel }, view);
    }
}

/// Describes and lays out the view until nothing is stale.
pub fn settle(ui: &mut Ui, view: View) {
    for _ in 0..MOST_PASSES {
        if !std::mem::take(&mut ui.stale) {
            return;
        }
        describe(ui, view);
        ui.next.sort_layers();
        arrange(&mut ui.next, ui.size, &mut ui.stamps, &mut ui.scrolling);
        std::mem::swap(&mut ui.tree, &mut ui.next);
        ui.stale |= ui.has_watched_moved();
        follow_layers(ui, view);
        ui.stale |= ui.focus.follow(&ui.tree, &ui.next);
        let is_gone = |id| ui.tree.get(id).is_none_or(|node| node.focus == Focus::Never);
        ui.stale |= ui.editing.take_if(|editing| is_gone(editing.field())).is_some();
        follow_primary_button(ui);
        ui.stale |= ui.scrolling.follow_reveals(&ui.tree);
        ui.stale |= ui.pointer.follow(&ui.tree);
    }
}

fn describe(ui: &mut Ui, view: View) {
    ui.begin_pass();
    let window = Node::widget(Id::ROOT, Role::Window, &ui.title, Layout::column());
    ui.nest(window, |ui| {
        view(ui);
        show_notices(ui);
    });
}

/// A list that was clicked earlier must not take the Enter that answers a new bar.
fn follow_primary_button(ui: &mut Ui) {
    let button = ui.tree.primary_button();
    if button != ui.next.primary_button() {
        let is_free = ui.editing.is_none() && !ui.layers.has_traps();
        ui.focus.set_yields_enter(button.is_some() && is_free);
    }
}

/// Lends the focus to layers that have appeared, and takes it back from those that have gone.
fn follow_layers(ui: &mut Ui, view: View) {
    ui.stale |= ui.layers.follow_popups(&ui.tree);
    if let Some(lender) = ui.layers.release_traps(&ui.tree)
        && ui.focus.holder().is_none_or(|holder| ui.tree.find(holder).is_none())
    {
        ui.set_focus(lender);
    }
    for root in ui.layers.new_traps(&ui.tree) {
        let Some(id) = ui.tree.nodes[root].id else { continue };
        if ui.tree.nodes[root].level() == Level::Modal {
            ui.stale |= ui.layers.close_all();
            cancel_grab(ui, view);
        }
        ui.layers.add_trap(id, ui.focus.holder());
        ui.go_to(ui.focus.first_in(&ui.tree, root).unwrap_or(id));
    }
}
