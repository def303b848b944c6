//! The app in a harness, with a folder of its own for the user's files.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use backlot::internals::editor::{Action, Editing, Menu, Pane};
use backlot::internals::prop::{Prop, save_prop};
use backlot::internals::render::{Renderer, RendererChoice};
use backlot::internals::stage::{Piece, Stage};
use backlot::internals::ui::{Role, Shortcut};
use backlot::internals::workspaces::prop::PropWorkspace;
use backlot::internals::workspaces::stage::StageWorkspace;
use kurbo::Point;
use tempfile::TempDir;

use crate::driver::Driver;
use crate::harness::Harness;
use crate::town;

pub struct Desk {
    pub app: Harness,
    pub folder: TempDir,
    /// What was opened first.
    pub file: PathBuf,
}

impl Deref for Desk {
    type Target = Harness;

    fn deref(&self) -> &Harness {
        &self.app
    }
}

impl DerefMut for Desk {
    fn deref_mut(&mut self) -> &mut Harness {
        &mut self.app
    }
}

impl Desk {
    /// Opens the file that `write` makes in the folder that it is given.
    pub fn on(renderer: RendererChoice, write: impl FnOnce(&Path) -> PathBuf) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = write(folder.path());
        let mut app = Harness::with_renderer(
            &folder.path().join("user"),
            Renderer::new(renderer, None).unwrap(),
        );
        app.start(Some(&file));
        assert_eq!(app.desktop.quit, None);
        Self { app, folder, file }
    }

    /// In Edit Scenery.
    pub fn stage_on(renderer: RendererChoice, stage: &Stage) -> Self {
        let mut desk = Self::on(renderer, |folder| town::write_project(folder, stage));
        desk.press(Shortcut::plain('s'));
        desk
    }

    pub fn with_stage(stage: &Stage) -> Self {
        Self::stage_on(RendererChoice::VelloCpu, stage)
    }

    /// A file of a new project.
    pub fn with_built_in(file: &str) -> Self {
        Self::on(RendererChoice::VelloCpu, |folder| {
            backlot::internals::app::project::create(folder).unwrap();
            folder.join(file)
        })
    }

    pub fn prop_on(renderer: RendererChoice, prop: &Prop) -> Self {
        Self::on(renderer, |folder| {
            save_prop(prop, &folder.join("thing.prop")).unwrap();
            folder.join("thing.prop")
        })
    }

    pub fn with_prop(prop: &Prop) -> Self {
        Self::prop_on(RendererChoice::VelloCpu, prop)
    }

    /// Another run of the app, for the same user.
    pub fn another_app(&self) -> Harness {
        Harness::new(&self.folder.path().join("user"))
    }

    pub fn stage(&self) -> &Stage {
        self.workspace::<StageWorkspace>().editor().document()
    }

    pub fn prop(&self) -> &Prop {
        self.workspace::<PropWorkspace>().editor().document()
    }

    pub fn dialogs(&mut self) -> Vec<String> {
        self.names(Role::Dialog)
    }

    /// All the text on screen.
    pub fn text(&mut self) -> String {
        [Role::Label, Role::Alert, Role::Status].map(|role| self.names(role).join("\n")).join("\n")
    }
}

/// Of each object, back to front.
pub fn positions(stage: &Stage) -> Vec<Point> {
    stage.objects.in_order().filter_map(|(_, object)| Piece::position(&object.piece)).collect()
}

/// The first command of a menu that shows as checked: the tool of the rail, or the mode of Play.
pub fn checked_in(pane: &dyn Pane, menu: Menu) -> Action {
    let mut commands = pane.commands().into_iter().enumerate();
    let is_checked = |index| pane.command_state(index).checked == Some(true);
    commands.find(|(index, info)| info.menu == menu && is_checked(*index)).unwrap().1.action
}
