//! Bringing SVG and other props into a prop: from the menu, by a drop, or by pasting.

use std::path::{Path, PathBuf};

use super::choosing::ask_for_file;
use super::opening::new_document;
use super::warnings::warn;
use crate::app::files::file_name;
use crate::app::state::{Shell, Status, TabId};
use crate::editor::{FileQuestion, Wanted};
use crate::file::{Error, Format, Loaded};
use crate::import;
use crate::project::PROPS;
use crate::prop::Prop;
use crate::ui::Tone;
use crate::workspaces::prop::PropWorkspace;

const PASTED: &str = "pasted.svg";

pub fn ask_to_import(shell: &mut Shell) {
    let question = FileQuestion {
        title: "Import",
        wanted: Wanted::ExistingFile,
        folder: shell.tabs.project().to_owned(),
        extensions: import::extensions(&[Format::Prop, Format::Lfa]),
    };
    ask_for_file(shell, question, import_file);
}

pub fn import_file(shell: &mut Shell, file: PathBuf) {
    import(shell, file_name(&file), move || import::load_art(&file));
}

pub fn import_text(shell: &mut Shell, text: String) {
    import(shell, PASTED.to_owned(), move || import::parse(&text, Path::new(PASTED)));
}

fn import(
    shell: &mut Shell,
    name: String,
    read: impl FnOnce() -> Result<Loaded<Prop>, Error> + Send + 'static,
) {
    let (status, into) = (Status::Cancellable(format!("Importing {name}")), shell.tabs.active_id());
    let work = |_: &_| read();
    shell.tasks.spawn(status, work, move |shell, result| match result {
        Ok(Loaded { value, warnings }) => {
            add_art(shell, into, &name, value);
            warn(shell, &format!("{name} was imported"), &warnings);
        }
        Err(cause) => shell.dialogs.report(format!("{name} could not be imported"), vec![cause]),
    });
}

/// Adds `art` to the tab `into` if that holds a prop, or else opens it as a new one.
fn add_art(shell: &mut Shell, into: Option<TabId>, name: &str, art: Prop) {
    if let Some(tab) = into.and_then(|id| shell.tabs.get_mut(id)) {
        tab.pane_mut().cancel_gesture();
        if let Some(workspace) = tab.workspace_mut::<PropWorkspace>() {
            workspace.add_prop("Import", &art);
            if name != PASTED {
                let advice = "To keep it apart, undo, and use File → Open";
                shell
                    .outbox
                    .toast(Tone::Plain, format!("{name} was added to this prop. {advice}."));
            }
            return;
        }
    }
    let home = format!("{PROPS}/{}", file_name(&Path::new(name).with_extension("prop")));
    let tab = new_document(&mut shell.tabs, &shell.services, &home, |home, services| {
        PropWorkspace::new(art, home, services)
    });
    tab.mark_unsaved();
}
