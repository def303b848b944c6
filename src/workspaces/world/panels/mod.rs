//! The panels of the world workspace.

mod contents;
mod inspector;
mod layers;
mod problems;
mod properties;

use std::time::Duration;

pub use self::contents::Contents;

use super::WorldWorkspace;
use super::clipboard::records_in;
use super::commands::ADD_ENDPOINT;
use crate::editor::{Action, Clip, Panels};
use crate::ui::{Layout, Side, Ui};

const MENU: &str = "Contents menu";

impl Panels for WorldWorkspace {
    fn side_panel(&mut self, ui: &mut Ui) {
        self.follow();
        layers::show(self, ui);
        self.follow();
        contents::show(self, ui);
    }

    fn inspector(&mut self, ui: &mut Ui) {
        self.follow();
        ui.group(Layout::column().gap(0.0).grow(), |ui| inspector::show(self, ui));
        self.follow();
        let height = (ui.size().height * 0.25).round();
        ui.side_panel("Problems panel", Side::Bottom, height, |ui| problems::show(self, ui));
    }

    fn floating(&mut self, ui: &mut Ui) {
        self.follow();
        self.publish_bar(ui);
        if self.connecting.is_some() {
            let prompt = "Click the other endpoint, on this layer or another";
            if ui.capture_bar(prompt, |ui| ui.button("Cancel").clicked()) {
                self.connecting = None;
            }
        } else if self.editor.document().records.is_empty() && self.tool == super::Tool::Stage {
            ui.capture_bar("Drag over the grid to draw your first stage", |_| ());
        }
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        if self.has_stages_selected() {
            vec![
                vec![Action::OpenScene, Action::LinkScene, Action::StartHere],
                ADD_ENDPOINT.map(|(_, action)| action).into(),
                vec![Action::Cut, Action::Copy, Action::Duplicate, Action::Delete],
            ]
        } else if self.editor.selection.is_empty() {
            vec![vec![Action::AddStage, Action::Paste], vec![Action::SelectAll, Action::FrameAll]]
        } else {
            vec![vec![Action::ConnectSelectedEndpoints, Action::Delete]]
        }
    }

    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        self.follow();
        self.follow_thumbnails();
        self.follow_publishing();
        None
    }

    fn can_copy(&self) -> bool {
        self.has_stages_selected()
    }

    fn copy(&mut self, cut: bool) -> Option<Clip> {
        self.follow();
        Some(self.copy_stages(cut))
    }

    fn can_paste(&self, clip: &Clip) -> bool {
        records_in(clip).is_some()
    }

    fn paste(&mut self, clip: &Clip) {
        self.follow();
        records_in(clip).into_iter().for_each(|records| self.paste_stages(records));
    }
}
