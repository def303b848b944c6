//! Bringing SVG and other props into a prop: from the menu, by a drop, or by pasting.

use std::path::Path;

use super::shell::Shell;
use super::tab::{TabId, file_name};
use super::tasks::Shown;
use crate::editor::{Action, Command, FileQuestion, Menu, Wanted};
use crate::file::{Error, Loaded};
use crate::import;
use crate::prop::Prop;
use crate::ui::{Icon, Shortcut, Tone};
use crate::workspaces::prop::PropWorkspace;

const PASTED: &str = "pasted.svg";

pub(super) fn command() -> Command<Shell> {
    let ask = |shell: &mut Shell| {
        let question = FileQuestion {
            title: "Import",
            wanted: Wanted::ExistingFile,
            folder: shell.project_folder(),
            extensions: vec!["svg", "prop", "lfa"],
        };
        shell.ask_file(question, |shell, file| shell.import_file(&file));
    };
    Command::new(Menu::File, 30, Action::Import, ask)
        .icon(Icon::Import)
        .key(Shortcut::ctrl('i'))
        .enabled(|shell| !shell.is_playing())
}

/// Whether pasted text is worth reading as SVG.
pub(super) fn is_svg_text(text: &str) -> bool {
    text.trim_start_matches(['\u{FEFF}', ' ', '\t', '\r', '\n']).starts_with('<')
        && text.contains("<svg")
}

impl Shell {
    pub fn import_file(&mut self, file: &Path) {
        let file = file.to_owned();
        self.import(file_name(&file), move || import::load_art(&file));
    }

    pub fn import_text(&mut self, text: String) {
        self.import(PASTED.to_owned(), move || import::parse(&text, Path::new(PASTED)));
    }

    /// Into the prop in front, or else into a new one.
    fn import(
        &mut self,
        name: String,
        read: impl FnOnce() -> Result<Loaded<Prop>, Error> + Send + 'static,
    ) {
        let into = self.active_tab().map(|tab| tab.id);
        self.spawn(
            Shown::Cancellable(format!("Importing {name}")),
            |_| read(),
            move |shell, read| {
                let Loaded { value: art, warnings } = match read {
                    Ok(loaded) => loaded,
                    Err(cause) => {
                        return shell.report(format!("{name} could not be imported"), vec![cause]);
                    }
                };
                match into.and_then(|id| shell.prop_workspace(id)) {
                    Some(workspace) => {
                        workspace.add_prop("Import", &art);
                        if name != PASTED {
                            let advice = "To keep it apart, undo, and use File → Open";
                            shell.tell(
                                Tone::Plain,
                                format!("{name} was added to this prop. {advice}."),
                            );
                        }
                    }
                    None => {
                        let home = format!(
                            "content/props/{}",
                            file_name(&Path::new(&name).with_extension("prop"))
                        );
                        shell.start_document(&home, |home, services| {
                            PropWorkspace::new(art, home, services)
                        });
                        shell.tabs.last_mut().into_iter().for_each(|tab| tab.saved = None);
                    }
                }
                shell.warn(&format!("{name} was imported"), &warnings);
            },
        );
    }

    fn prop_workspace(&mut self, id: TabId) -> Option<&mut PropWorkspace> {
        let pane = &mut self.tab(id)?.pane;
        pane.cancel_gesture();
        pane.workspace_mut().downcast_mut()
    }
}
