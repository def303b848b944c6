//! The open documents, and which of them is in front.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Tab, TabId};
use crate::editor::{Editing, Pane, Request, Revision};
use crate::inventory::Contents;
use crate::workspaces::exportable::is_world;
use crate::workspaces::open_document;
use crate::workspaces::prop::{PropWorkspace, StageView};
use crate::workspaces::stage::StageWorkspace;

pub struct Tabs {
    tabs: Vec<Tab>,
    active: usize,
    /// Where new documents go while no tab is open.
    last_project: PathBuf,
    last_stage_view: Option<StageView>,
    /// The tab that was last told of the others, and their states then.
    told: Option<(TabId, Vec<(Revision, PathBuf)>)>,
}

impl Tabs {
    pub fn new(project: PathBuf) -> Self {
        let (tabs, last_stage_view, told) = Default::default();
        Self { tabs, active: 0, last_stage_view, told, last_project: project }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Tab> {
        self.tabs.iter()
    }

    pub fn ids(&self) -> Vec<TabId> {
        self.iter().map(Tab::id).collect()
    }

    pub fn len(&self) -> usize {
        self.tabs.len()
    }

    pub fn is_empty(&self) -> bool {
        self.tabs.is_empty()
    }

    pub fn get(&self, id: TabId) -> Option<&Tab> {
        self.iter().find(|tab| tab.id() == id)
    }

    pub fn get_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id() == id)
    }

    pub fn at_home(&self, home: &Path) -> Option<&Tab> {
        self.iter().find(|tab| tab.home() == home)
    }

    pub fn active_index(&self) -> usize {
        self.active
    }

    pub fn active(&self) -> Option<&Tab> {
        self.tabs.get(self.active)
    }

    pub fn active_mut(&mut self) -> Option<&mut Tab> {
        self.tabs.get_mut(self.active)
    }

    pub fn active_id(&self) -> Option<TabId> {
        self.active().map(Tab::id)
    }

    /// The pane of the tab in front.
    pub fn pane(&self) -> Option<&dyn Pane> {
        self.active().map(Tab::pane)
    }

    pub fn pane_mut(&mut self) -> Option<&mut dyn Pane> {
        self.active_mut().map(Tab::pane_mut)
    }

    pub fn is_playing(&self) -> bool {
        self.pane().is_some_and(Pane::is_playing)
    }

    /// The folder of the project of the tab in front, or else of the tab that closed last.
    pub fn project(&self) -> &Path {
        self.active().map_or(&self.last_project, Tab::project)
    }

    pub fn show(&mut self, id: TabId) {
        if let Some(index) = self.tabs.iter().position(|tab| tab.id() == id) {
            self.show_index(index);
        }
    }

    /// Brings the tab of `file` to the front. False if there is none.
    pub fn show_file(&mut self, file: &Path) -> bool {
        let index = self.iter().position(|tab| tab.file() == Some(file));
        if let Some(index) = index {
            self.show_index(index);
        }
        index.is_some()
    }

    /// Brings the tab `steps` further right to the front, going round at the ends.
    pub fn cycle(&mut self, steps: isize) {
        let index = (self.active as isize + steps).rem_euclid(self.len() as isize);
        self.show_index(index as usize);
    }

    fn show_index(&mut self, index: usize) {
        if index != self.active {
            if let Some(pane) = self.pane_mut() {
                pane.leave();
            }
            self.active = index;
        }
    }

    /// Adds a tab in front.
    pub fn add(&mut self, mut tab: Tab) -> &mut Tab {
        tab.avoid_homes_of(&self.tabs);
        let index = self.len();
        self.tabs.push(tab);
        self.show_index(index);
        &mut self.tabs[index]
    }

    pub fn remove(&mut self, id: TabId) {
        let Some(index) = self.iter().position(|tab| tab.id() == id) else { return };
        self.last_project = self.project().to_owned();
        let stage = self.tabs.remove(index).returns_to().filter(|_| index == self.active);
        if self.active > 0 && (index < self.active || self.active == self.len()) {
            self.active -= 1;
        }
        if let Some(stage) = stage {
            self.show(stage);
        }
    }

    pub fn clear(&mut self) {
        self.tabs.clear();
    }

    /// What each workspace has asked of the app since the last call.
    pub fn take_requests(&mut self) -> Vec<(TabId, Request)> {
        let mut requests = Vec::new();
        for tab in &mut self.tabs {
            let id = tab.id();
            requests.extend(tab.pane_mut().take_requests().into_iter().map(|it| (id, it)));
        }
        requests
    }

    /// The folders of the open files, and of the files that those show.
    pub fn watched_folders(&self) -> BTreeSet<PathBuf> {
        let own = self.iter().filter_map(|tab| Some(tab.file()?.parent()?.to_owned()));
        own.chain(self.iter().flat_map(|tab| tab.pane().files().watched_folders())).collect()
    }

    /// Tells every workspace, since any may show that file.
    pub fn file_changed(&mut self, file: &Path) {
        for tab in &mut self.tabs {
            tab.pane_mut().files_mut().file_changed(file);
        }
    }

    /// Tells the prop in front how its stage shows things: the stage that it is artwork for, or
    /// else the one that was in front last.
    pub fn share_stage_view(&mut self) {
        let Some(tab) = self.active() else { return };
        let view_of = |pane: &dyn Pane| {
            let editor = pane.workspace().downcast_ref::<StageWorkspace>()?.editor();
            let game_view = editor.document().info.game_view;
            let zoom = game_view.map_or(pane.camera().framing(), |view| view.framing).zoom;
            Some(StageView { sky: editor.art().backdrop().clone(), zoom })
        };
        let own = tab.returns_to().and_then(|stage| view_of(self.get(stage)?.pane()));
        self.last_stage_view = view_of(tab.pane()).or(self.last_stage_view.take());
        if let Some(view) = own.or(self.last_stage_view.clone())
            && let Some(prop) = self.active_mut().and_then(Tab::workspace_mut::<PropWorkspace>)
        {
            prop.set_stage_view(view);
        }
    }

    /// Gives the world in front the stages that are open, and the stage in front the worlds, so that
    /// doors and Play do not wait for a save.
    pub fn share_open_documents(&mut self) {
        let Some(front) = self.active() else { return };
        let others = || self.iter().filter(|tab| is_world(tab.pane()) != is_world(front.pane()));
        let states = others().map(|tab| (tab.pane().revision(), tab.home().to_owned()));
        let told = Some((front.id(), states.collect()));
        if told == self.told {
            return;
        }
        let snapshot = |tab: &Tab| {
            let mut open = open_document(tab.pane(), tab.home())?;
            if let Contents::Stage(stage) = &mut open.contents {
                stage.camera = tab.pane().camera().framing();
            }
            Some(open)
        };
        let open = others().filter_map(snapshot).collect();
        self.told = told;
        if let Some(pane) = self.pane_mut() {
            pane.files_mut().follow_open(open);
        }
    }

    pub fn window_title(&self) -> String {
        let Some(tab) = self.active() else { return "Backlot".to_owned() };
        format!("{}{} – Backlot", tab.title(), if tab.is_unsaved() { " •" } else { "" })
    }
}
