//! The layout of the window.

use std::time::Duration;

use super::shell::Shell;
use super::tab::{Tab, file_name};
use crate::editor::{Action, Outcome};
use crate::ui::{self, Align, Icon, Layout, ListEvent, Row, Side, TabEvent, Ui};

pub(super) const SIDE_PANEL: &str = "Side panel";
pub(super) const INSPECTOR: &str = "Inspector";
/// Below this width, two panels would leave the canvas no room, so one folds away at first.
const NARROW: f64 = 1000.0;
/// With more, some may be out of sight, so a menu lists them.
const FEW_TABS: usize = 3;
const CANVAS_MENU: &str = "Canvas menu";
const FRAME: Duration = Duration::from_millis(8);

impl Shell {
    pub fn view(&mut self, ui: &mut Ui) {
        self.change_ui(ui);
        let is_narrow = ui.size().width < NARROW;
        if std::mem::replace(&mut self.is_narrow, is_narrow) != is_narrow {
            ui.set_collapsed(SIDE_PANEL, is_narrow);
        }
        ui.bar("Menus and tabs", Side::Top, |ui| {
            self.menu_bar(ui);
            self.tab_strip(ui);
            ui.spring();
            [Action::ToggleSidePanel, Action::ToggleInspector]
                .map(|action| self.named(action))
                .iter()
                .flatten()
                .for_each(|panel| self.icon_button(ui, panel));
        });
        let outcome = ui.group(Layout::row().gap(0.0).align(Align::Stretch).grow(), |ui| {
            if self.tabs.is_empty() {
                self.welcome(ui);
                return Outcome::Passed;
            }
            self.workspace(ui)
        });
        if let (Outcome::Passed, Some(shortcut)) = (outcome, ui.shortcut()) {
            self.run_shortcut(shortcut);
        }
        ui.bar("Status", Side::Bottom, |ui| self.status(ui));
        ui.context_menu(CANVAS_MENU, |ui| self.context_items(ui));
        self.serve_requests();
        self.modal_view(ui);
        self.change_ui(ui);
    }

    fn change_ui(&mut self, ui: &mut Ui) {
        std::mem::take(&mut self.ui_changes).into_iter().for_each(|change| change(ui));
    }

    fn tab_strip(&mut self, ui: &mut Ui) {
        let titles: Vec<String> = self.tabs.iter().map(Tab::title).collect();
        let tabs = self.tabs.iter().zip(&titles).map(|(tab, title)| ui::Tab {
            title,
            icon: Some(tab.pane.files().kind().icon),
            unsaved: tab.is_unsaved(),
            closable: true,
        });
        match ui.tabs("Documents", tabs, self.active) {
            Some(TabEvent::Select(index)) => self.show_tab(self.tabs[index].id),
            Some(TabEvent::Close(index)) => self.close(self.tabs[index].id),
            None => {}
        }
        if self.tabs.len() > FEW_TABS {
            ui.icon_button(Icon::ChevronDown, "All documents").menu(|ui| self.tab_items(ui));
        }
        ui.icon_button(Icon::Plus, "New document").menu(|ui| self.new_document_items(ui));
    }

    fn tab_items(&mut self, ui: &mut Ui) {
        let chosen = self.tabs.iter().filter(|tab| {
            ui.scope(tab.id, |ui| {
                ui.item(&tab.title()).icon(tab.pane.files().kind().icon).clicked()
            })
        });
        chosen.fold(None, |_, tab| Some(tab.id)).into_iter().for_each(|id| self.show_tab(id));
    }

    fn workspace(&mut self, ui: &mut Ui) -> Outcome {
        ui.bar("Tools", Side::Left, |ui| self.tool_rail(ui));
        let (now, wheel_pans, shows_history) =
            (self.now, self.preferences.wheel_pans, self.shows_history);
        let Some(Tab { id, pane, .. }) = self.tabs.get_mut(self.active) else {
            return Outcome::Passed;
        };
        ui.side_panel(SIDE_PANEL, Side::Left, 260.0, |ui| {
            ui.scope(*id, |ui| pane.panels_mut().side_panel(ui))
        });

        let canvas = ui.canvas(pane.files().kind().noun, pane.cursor(), |ui| {
            ui.scope(*id, |ui| pane.panels_mut().floating(ui));
            self.performance.view(ui);
            pane.described_selection()
                .iter()
                .for_each(|(name, rect)| ui.canvas_object(name, *rect));
        });
        let outcome = pane.follow(&canvas, ui, wheel_pans, now);
        if outcome == Outcome::ContextMenu {
            ui.open_context_menu(CANVAS_MENU);
        }
        if pane.settle(now) {
            ui.wake_in(FRAME);
        }

        ui.side_panel(INSPECTOR, Side::Right, 300.0, |ui| {
            ui.scope(*id, |ui| pane.panels_mut().inspector(ui));
            if shows_history && !pane.is_playing() {
                let chosen =
                    ui.side_panel("History", Side::Bottom, 220.0, |ui| history(ui, pane.steps()));
                chosen.flatten().into_iter().for_each(|done| pane.go_to_step(done));
            }
        });
        // A widget that goes away in the middle of an edit cannot cancel it.
        if !ui.is_editing() && !pane.has_gesture() {
            pane.cancel_draft();
        }
        outcome
    }

    pub fn toggle_history(&mut self) {
        self.shows_history = !self.shows_history;
        if self.shows_history {
            self.with_ui(|ui| ui.set_collapsed(INSPECTOR, false));
        }
    }

    fn welcome(&mut self, ui: &mut Ui) {
        ui.group(Layout::column().grow().align(Align::Center).justify(Align::Center), |ui| {
            if self.is_busy() {
                return;
            }
            ui.heading("Nothing is open");
            ui.paragraph("Start something, open a file, or drop one on this window.");
            ui.space(12.0);
            ui.row(|ui| {
                for (entry, info) in [Action::NewStage, Action::NewProp, Action::Open]
                    .map(|action| self.named(action))
                    .into_iter()
                    .flatten()
                {
                    if ui.button(info.label()).icon(info.icon.unwrap_or(Icon::File)).clicked() {
                        self.run(entry, info.menu);
                    }
                }
            });
            ui.space(12.0);
            for file in self.recent().iter().take(5) {
                if ui.button(&file_name(file)).quiet().tooltip(&file.to_string_lossy()).clicked() {
                    self.open(file);
                }
            }
        });
    }

    fn status(&mut self, ui: &mut Ui) {
        self.project_button(ui);
        if !self.show_task(ui) {
            ui.caption(&self.pane().map(|pane| pane.hint()).unwrap_or_default());
        }
        ui.spring();
        let Some(tab) = self.active_tab() else { return };
        let camera = tab.pane.camera();
        let at = tab.pane.coordinates();
        let (zoom, saved) = (
            zoom_text(camera.framing().zoom),
            if tab.is_unsaved() || !tab.has_file { "Unsaved" } else { "Saved" },
        );
        readout(ui, &at.unwrap_or_default(), 0.0);
        self.named(Action::Snap)
            .filter(|_| !self.is_playing())
            .iter()
            .for_each(|snap| self.icon_button(ui, snap));
        readout(ui, &zoom, 56.0);
        readout(ui, saved, 56.0);
    }
}

/// At least `width` wide, so that a change to it does not move its neighbours.
fn readout(ui: &mut Ui, text: &str, width: f64) {
    let width = width.max(ui.stamps().text(text, ui::TextStyle::DIGITS).size.width.ceil());
    ui.group(Layout::row().width(width).justify(Align::End), |ui| ui.caption(text));
}

fn zoom_text(zoom: f64) -> String {
    match zoom {
        100.0.. => format!("{zoom:.0}×"),
        0.1.. => format!("{:.0} %", zoom * 100.0),
        _ => format!("{:.2} %", zoom * 100.0),
    }
}

/// Returns how many steps should be applied, if a row was chosen.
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
