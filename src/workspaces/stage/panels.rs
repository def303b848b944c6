//! The panels of the stage workspace, as the app asks for them.

use std::time::Duration;

use super::StageWorkspace;
use super::clipboard::Copied;
use crate::editor::{Action, Arrange, Clip, Panels, Request};
use crate::ui::{Icon, Layout, TabEvent, Ui};

/// Of the side panel.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Library,
    Objects,
}

const PAGES: [(Page, &str); 2] = [(Page::Library, "Library"), (Page::Objects, "Objects")];

/// A column with a panel's padding at each side, and none above or below.
pub(super) fn inset(ui: &Ui) -> Layout {
    Layout::column().pad((ui.density().padding(), 0.0))
}

impl StageWorkspace {
    pub(super) fn run(&mut self, action: Action) {
        self.editor.requests.push(Request::Run(action));
    }

    /// A button for a command, under a label that suits its place.
    pub(super) fn command_button(
        &mut self,
        ui: &mut Ui,
        label: &str,
        icon: Icon,
        action: Action,
        enabled: bool,
    ) {
        if ui.button(label).icon(icon).wide().enabled(enabled).clicked() {
            self.run(action);
        }
    }
}

impl Panels for StageWorkspace {
    fn side_panel(&mut self, ui: &mut Ui) {
        let shown = PAGES.iter().position(|(page, _)| *page == self.page).unwrap_or(0);
        let tabs = |ui: &mut Ui| ui.tabs("Side panel pages", PAGES.map(|(_, title)| title), shown);
        if let Some(TabEvent::Select(index)) = ui.group(inset(ui), tabs) {
            self.page = PAGES[index].0;
        }
        match self.page {
            Page::Library => self.library_page(ui),
            Page::Objects => self.objects_page(ui),
        }
    }

    fn inspector(&mut self, ui: &mut Ui) {
        self.inspector_view(ui);
    }

    fn floating(&mut self, ui: &mut Ui) {
        self.reach = ui.density().hit() / 2.0;
        self.mode_pill(ui);
        self.summary_dialog(ui);
        if !self.repair_view(ui) {
            self.capture_bar(ui);
        }
        self.pieces_menu(ui);
    }

    fn context_menu(&self) -> Vec<Vec<Action>> {
        if self.tool == super::Tool::Direct {
            return vec![vec![Action::RemovePlace, Action::ClearRoute], vec![Action::Play]];
        } else if !self.has_selection() {
            let other_tool = super::Tool::picking(self.tool == super::Tool::Select);
            return vec![vec![Action::Paste, Action::SelectAll], vec![other_tool.action()]];
        }
        let mut arrange = vec![Action::BringForward, Action::SendBack];
        arrange.extend(self.traits().flips.then_some(Action::Flip));
        arrange.extend([Action::Hide, Action::Lock]);
        let mut sections = vec![
            vec![Action::PiecesHere],
            vec![Action::Copy, Action::Paste, Action::Duplicate, Action::Delete],
            arrange,
        ];
        match self.repairable() {
            Some(id) if self.is_missing(id) => {
                sections.push(vec![Action::FindArtwork, Action::ChooseAnotherArtwork])
            }
            Some(_) => sections.push(vec![Action::EditDrawing]),
            None => {}
        }
        sections
    }

    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        self.survey_floors();
        self.catalog.poll();
        self.thumbnails.poll();
        None
    }

    fn leave(&mut self) {
        (self.ghost, self.pointer, self.is_pressed) = (None, None, false);
    }

    fn can_copy(&self) -> bool {
        self.has_copyable()
    }

    fn copy(&mut self, cut: bool) -> Option<Clip> {
        self.copy_selection(cut)
    }

    fn can_paste(&self, clip: &Clip) -> bool {
        Copied::on(clip).is_some() && !self.editor.is_pending()
    }

    fn paste(&mut self, clip: &Clip) {
        Copied::on(clip).into_iter().for_each(|copied| self.paste_copied(copied));
    }
}
