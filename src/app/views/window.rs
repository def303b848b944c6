//! The layout of the window.

use std::time::Duration;

use super::menus::{action_button, context_items, menu_bar, tool_rail};
use super::project::project_panel;
use super::status_bar::status_bar;
use super::tab_strip::tab_strip;
use super::welcome::{sample_game_offer, welcome};
use crate::app::dispatch;
use crate::app::flows::requests::serve_requests;
use crate::app::state::{Dialogs, INSPECTOR, SIDE_PANEL, Shell};
use crate::editor::{Action, Outcome};
use crate::ui::{Align, Layout, ListEvent, Row, Side, Ui};

const CANVAS_MENU: &str = "Canvas menu";
const FRAME: Duration = Duration::from_millis(8);

pub fn window(shell: &mut Shell, ui: &mut Ui) {
    shell.outbox.apply_ui_changes(ui);
    shell.panels.fit_window(ui);
    ui.bar("Menus and tabs", Side::Top, |ui| {
        menu_bar(shell, ui);
        tab_strip(shell, ui);
        ui.spring();
        sample_game_offer(shell, ui);
        action_button(shell, ui, Action::ToggleSidePanel);
        action_button(shell, ui, Action::ProjectFiles);
        action_button(shell, ui, Action::ToggleInspector);
    });
    let outcome = ui.group(Layout::row().gap(0.0).align(Align::Stretch).grow(), |ui| {
        if shell.tabs.is_empty() {
            welcome(shell, ui);
            return Outcome::Passed;
        }
        workspace(shell, ui)
    });
    project_panel(shell, ui);
    if let (Outcome::Passed, Some(shortcut)) = (outcome, ui.shortcut()) {
        dispatch::run_shortcut(shell, shortcut);
    }
    ui.bar("Status", Side::Bottom, |ui| status_bar(shell, ui));
    ui.context_menu(CANVAS_MENU, |ui| context_items(shell, ui));
    serve_requests(shell);
    Dialogs::view(shell, |shell| &mut shell.dialogs, ui);
    shell.outbox.apply_ui_changes(ui);
}

/// The tool rail, the panels and the canvas of the tab in front.
fn workspace(shell: &mut Shell, ui: &mut Ui) -> Outcome {
    let outcome = ui.group(Layout::column().grow(), |ui| {
        let row = Layout::row().gap(0.0).align(Align::Stretch).grow();
        let outcome = ui.group(row, |ui| tools_and_canvas(shell, ui));
        if let Some(tab) = shell.tabs.active_mut() {
            ui.scope(tab.id(), |ui| tab.pane_mut().panels_mut().bottom_panel(ui));
        }
        outcome
    });
    let Some(tab) = shell.tabs.active_mut() else { return outcome };
    let (id, pane) = (tab.id(), tab.pane_mut());
    ui.side_panel(INSPECTOR, Side::Right, 300.0, |ui| {
        ui.scope(id, |ui| pane.panels_mut().inspector(ui));
        if shell.panels.shows_history() && !pane.is_playing() {
            let chosen =
                ui.side_panel("History", Side::Bottom, 220.0, |ui| history(ui, pane.steps()));
            if let Some(done) = chosen.flatten() {
                pane.go_to_step(done);
            }
        }
    });
    ui.scope(id, |ui| announce_step(ui, pane.steps()));
    // A widget that goes away in the middle of an edit cannot cancel it.
    if !ui.is_editing() && !pane.has_gesture() {
        pane.cancel_draft();
    }
    outcome
}

fn tools_and_canvas(shell: &mut Shell, ui: &mut Ui) -> Outcome {
    ui.bar("Tools", Side::Left, |ui| tool_rail(shell, ui));
    let Some(tab) = shell.tabs.active_mut() else { return Outcome::Passed };
    let (id, pane, now) = (tab.id(), tab.pane_mut(), shell.clock.now());
    ui.side_panel(SIDE_PANEL, Side::Left, 260.0, |ui| {
        ui.scope(id, |ui| pane.panels_mut().side_panel(ui))
    });

    let canvas = ui.canvas(pane.files().kind().noun, pane.cursor(), |ui| {
        ui.scope(id, |ui| pane.panels_mut().floating(ui));
        shell.performance.view(ui);
        for (name, rect) in pane.described_selection() {
            ui.canvas_object(&name, rect);
        }
    });
    let outcome = pane.follow(&canvas, ui, shell.preferences.get().wheel_pans, now);
    // Delete and the arrows are now for what was placed, and not for the card's file.
    if canvas.carried.as_ref().is_some_and(|card| card.dropped) {
        ui.focus_canvas();
    }
    if outcome == Outcome::ContextMenu {
        ui.open_context_menu(CANVAS_MENU);
    }
    if pane.settle(now) {
        ui.wake_in(FRAME);
    }
    outcome
}

fn announce_step(ui: &mut Ui, (steps, done): (Vec<&str>, usize)) {
    ui.announce_change("Step", done, |before| {
        Some(if before > done {
            format!("Undid {}", steps.get(done)?)
        } else {
            (*steps.get(done.checked_sub(1)?)?).to_owned()
        })
    });
}

/// The undo history. Returns how many steps should be applied, if a row was chosen.
fn history(ui: &mut Ui, (steps, done): (Vec<&str>, usize)) -> Option<usize> {
    ui.panel_header("Undo History", |_| {});
    let row = |index: usize| {
        Row::new(index.checked_sub(1).map_or("Start", |step| steps[step]))
            .selected(index == done)
            .dimmed(index > done)
    };
    match ui.list("Undo History", steps.len() + 1).current(done).show(row)? {
        ListEvent::Select(index) | ListEvent::Activate(index) => Some(index),
        _ => None,
    }
}
