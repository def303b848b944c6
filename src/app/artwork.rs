//! Drawing artwork for a stage, in a tab of its own, and coming back to place it.

use std::any::Any;
use std::path::{Path, PathBuf};

use super::dialogs::Question;
use super::opening::Source;
use super::shell::Shell;
use super::tab::{TabId, file_name};
use crate::workspaces::prop::PropWorkspace;
use crate::workspaces::stage::StageWorkspace;

impl Shell {
    fn workspace_of<W: Any>(&mut self, id: TabId) -> Option<&mut W> {
        self.tab(id)?.pane.workspace_mut().downcast_mut()
    }

    pub fn make_artwork(&mut self, stage: TabId) {
        self.start_document("content/props/my_artwork.prop", PropWorkspace::for_scenery);
        self.tabs
            .last_mut()
            .into_iter()
            .for_each(|tab| (tab.returns_to, tab.offers_placing) = (Some(stage), true));
    }

    /// Its placements follow each save, as they do for any prop.
    pub fn edit_artwork(&mut self, stage: TabId, file: PathBuf) {
        if self.show_file(&file) {
            return;
        }
        let (name, source) = (file_name(&file), Source::of(&file));
        self.read_document(
            &name.clone(),
            || Ok(source),
            move |shell, read| {
                let read = match read {
                    Ok(read) => read,
                    Err(cause) => {
                        return shell.report(format!("{name} could not be opened"), vec![cause]);
                    }
                };
                shell.add_read(read);
                let Some(tab) = shell.tabs.get_mut(shell.active) else { return };
                tab.returns_to = Some(stage);
                let id = tab.id;
                shell
                    .workspace_of(id)
                    .into_iter()
                    .for_each(|it: &mut PropWorkspace| it.set_scenery_context(true));
            },
        );
    }

    /// After the tab `id` was saved as `file`.
    pub fn offer_to_place(&mut self, id: TabId, file: &Path) {
        let stage = self.tab(id).filter(|tab| tab.offers_placing).and_then(|tab| tab.returns_to);
        let Some(stage) = stage.and_then(|stage| self.tab(stage)) else { return };
        let (text, stage) = (format!("It can go on {} now.", stage.title()), stage.id);
        let question = Question::new(format!("{} is saved", file_name(file)), text);
        let file = file.to_owned();
        self.ask(
            question.dismissed_by("Not Now").primary("Place it as Scenery", ()),
            move |shell, place| {
                if place.is_none() {
                    return;
                }
                if shell.tab(id).is_some_and(|tab| !tab.is_unsaved()) {
                    shell.remove_tab(id);
                }
                shell.show_tab(stage);
                shell
                    .workspace_of(stage)
                    .into_iter()
                    .for_each(|it: &mut StageWorkspace| it.place_as_scenery(&file));
            },
        );
    }
}
