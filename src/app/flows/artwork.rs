//! Drawing artwork for a stage, in a tab of its own, and coming back to place it.

use std::path::Path;

use super::opening::{add_opened, new_document, read_document, report_not_opened};
use super::source::Source;
use crate::app::files::file_name;
use crate::app::state::{Question, Shell, Tab, TabId};
use crate::workspaces::prop::PropWorkspace;
use crate::workspaces::stage::StageWorkspace;

pub fn make_artwork(shell: &mut Shell, stage: TabId) {
    let name = "content/props/my_artwork.prop";
    let tab = new_document(&mut shell.tabs, &shell.services, name, PropWorkspace::for_scenery);
    tab.set_new_artwork_for(stage);
}

/// Opens `file` as scenery of `stage`. Its placements follow each save, as they do for any prop.
pub fn edit_artwork(shell: &mut Shell, stage: TabId, file: &Path) {
    if shell.tabs.show_file(file) {
        return;
    }
    let (name, source) = (file_name(file), Source::of(file));
    let find = || Ok(source);
    read_document(shell, &name.clone(), find, move |shell, result| {
        match result {
            Ok(opened) => add_opened(shell, opened),
            Err(cause) => return report_not_opened(shell, &name, cause),
        }
        let Some(tab) = shell.tabs.active_mut() else { return };
        tab.set_returns_to(stage);
        if let Some(prop) = tab.workspace_mut::<PropWorkspace>() {
            prop.set_scenery_context(true);
        }
    });
}

/// If the tab `id`, which was just saved as `file`, is new artwork, offers to place it on its stage.
pub fn offer_to_place(shell: &mut Shell, id: TabId, file: &Path) {
    let stage = shell.tabs.get(id).and_then(Tab::new_artwork_for);
    let Some(stage) = stage.and_then(|stage| shell.tabs.get(stage)) else { return };
    let (text, stage) = (format!("It can go on {} now.", stage.title()), stage.id());
    let question = Question::new(format!("{} is saved", file_name(file)), text);
    let question = question.dismissed_by("Not Now").primary("Place it as Scenery", ());
    let file = file.to_owned();
    shell.dialogs.ask(question, move |shell, answer| {
        if answer.is_none() {
            return;
        }
        if shell.tabs.get(id).is_some_and(|tab| !tab.is_unsaved()) {
            shell.tabs.remove(id);
        }
        shell.tabs.show(stage);
        if let Some(stage) =
            shell.tabs.get_mut(stage).and_then(Tab::workspace_mut::<StageWorkspace>)
        {
            stage.place_as_scenery(&file);
        }
    });
}
