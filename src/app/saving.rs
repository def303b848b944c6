//! Saving, and the questions that stand between unsaved work and closing it.

use std::path::{Path, PathBuf};

use super::Effect;
use super::dialogs::Question;
use super::shell::{Shell, Then};
use super::tab::{DiskStamp, TabId, file_name};
use super::tasks::Shown;
use crate::editor::{FileQuestion, Revision, Wanted};
use crate::file::{Error, Format, Warning};
use crate::project::{Project, normalize};
use crate::workspaces::thumbnails;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Where {
    /// Asks only if it has none.
    OwnFile,
    Ask,
}

impl Shell {
    pub fn save_active(&mut self, place: Where) {
        if let Some(id) = self.active_tab().map(|tab| tab.id) {
            self.save(id, place, Box::new(|_| {}));
        }
    }

    /// `then` runs only if the document was saved.
    pub fn save(&mut self, id: TabId, place: Where, then: Then) {
        let Some(tab) = self.tab(id) else { return };
        tab.pane.cancel_gesture();
        if let Some(waiting) = &mut tab.saving {
            return waiting.push(Box::new(move |shell| shell.save(id, place, then)));
        }
        if tab.pane.is_pending() {
            if !tab.pane.files_mut().ask_about_pending() {
                self.ask_about_pending(id, place, then);
            }
            return;
        }
        if tab.has_file && place == Where::OwnFile {
            let file = tab.home.clone();
            return self.write(id, file, then);
        }
        let extensions = tab.pane.files().kind().extensions;
        let folder = tab.home.parent().unwrap_or(Path::new("")).to_owned();
        let question = FileQuestion {
            title: "Save As",
            wanted: Wanted::NewFile(tab.suggested_name()),
            folder,
            extensions: extensions.to_vec(),
        };
        self.ask_file(question, move |shell, file| shell.write(id, normalize(&file), then));
    }

    /// Never saves edits that the user has not chosen to save.
    pub fn resave(&mut self, id: TabId) {
        match self.tab(id) {
            Some(tab) if !tab.has_file || tab.is_unsaved() => tab.saved = None,
            _ => self.save(id, Where::OwnFile, Box::new(|_| {})),
        }
    }

    fn ask_about_pending(&mut self, id: TabId, place: Where, then: Then) {
        let question = Question::new(
            "Keep the change before saving?",
            "A change is still waiting to be kept or cancelled.",
        );
        self.ask(
            question.danger("Cancel Change", false).primary("Keep Change", true),
            move |shell, keep| {
                if let Some((keep, tab)) = keep.zip(shell.tab(id)) {
                    tab.pane.files_mut().resolve_pending(keep);
                    shell.save(id, place, then);
                }
            },
        );
    }

    fn write(&mut self, id: TabId, file: PathBuf, then: Then) {
        let name = file_name(&file);
        if self.tabs.iter().any(|tab| tab.id != id && tab.file() == Some(&file)) {
            let cause = format!(
                "{} is open in another tab. Close that first, or choose another name.",
                file.display()
            );
            return self.report(format!("{name} was not saved"), vec![cause]);
        }
        let Some(tab) = self.tab(id) else { return };
        let (saver, revision, target) =
            (tab.pane.files().saver(), tab.pane.revision(), file.clone());
        tab.saving.get_or_insert_default();
        let work = move |_: &_| Ok::<_, Error>((saver(&target, &target)?, DiskStamp::of(&target)));
        self.spawn(Shown::Running(format!("Saving {name}")), work, move |shell, result| {
            let waiting = shell.tab(id).and_then(|tab| tab.saving.take());
            match result {
                Ok((warnings, disk)) => {
                    let is_whole = warnings.is_empty() || Format::of(&file) != Ok(Format::Lfa);
                    if let Some(tab) = shell.tab(id) {
                        (tab.home, tab.has_file, tab.saved, tab.disk) =
                            (file.clone(), true, is_whole.then_some(revision), disk);
                        tab.project = Project::of(&file).root().to_owned();
                        tab.pane.files_mut().saved_as(&file);
                    }
                    shell.remember_recent(&file);
                    shell.tell_tabs_of(&file);
                    shell.write_thumbnail(&file);
                    shell.export_after_saving(&file);
                    shell.offer_to_place(id, &file);
                    if is_whole {
                        shell.warn(&format!("{name} was saved"), &warnings);
                        then(shell);
                    } else {
                        shell.report_losses(&name, warnings);
                    }
                }
                Err(cause) => {
                    let advice = "Your work is still here, and the file is as it was. Try Save As."
                        .to_owned();
                    shell.report(format!("{name} was not saved"), vec![cause, advice]);
                }
            }
            waiting.into_iter().flatten().for_each(|then| then(shell));
        });
    }

    fn report_losses(&mut self, name: &str, losses: Vec<Warning>) {
        let advice = "The tab stays unsaved. Save As a .prop keeps everything.".to_owned();
        let paragraphs = losses.into_iter().map(|loss| loss.cause).chain([advice]);
        self.report(format!("{name} was saved, with differences"), paragraphs.collect());
    }

    /// A stage may be huge, so its picture waits until something shows it.
    fn write_thumbnail(&mut self, file: &Path) {
        if matches!(Format::of(file), Ok(Format::Prop | Format::Lfa)) {
            let (cache, file) = (self.services.cache_folder.clone(), file.to_owned());
            self.services.jobs.spawn(move |_| thumbnails::cached(&cache, &file));
        }
    }

    /// Asks Save, Discard or Cancel if the tab has unsaved work. `then` runs unless the user cancels.
    pub fn guard_unsaved(&mut self, id: TabId, then: Then) {
        let Some(tab) = self.tab(id) else { return then(self) };
        tab.pane.cancel_gesture();
        if let Some(waiting) = &mut tab.saving {
            return waiting.push(Box::new(move |shell| shell.guard_unsaved(id, then)));
        }
        if !tab.is_unsaved() {
            return then(self);
        }
        let question = Question::new(
            format!("Save {}?", tab.title()),
            "It has changes that are lost unless you save them.",
        );
        self.show_tab(id);
        self.ask(question.danger("Discard", false).primary("Save", true), move |shell, save| {
            match save {
                // Asked again, as the user may edit while a long save runs.
                Some(true) => shell.save(
                    id,
                    Where::OwnFile,
                    Box::new(move |shell| shell.guard_unsaved(id, then)),
                ),
                Some(false) => then(shell),
                None => {}
            }
        });
    }

    pub fn close(&mut self, id: TabId) {
        self.guard_unsaved(id, Box::new(move |shell| shell.remove_tab(id)));
    }

    pub fn quit(&mut self) {
        // Whatever is being asked comes first, and a second request must not ask everything twice.
        if self.modals.is_empty() || !self.tabs.iter().any(|tab| tab.is_unsaved()) {
            self.quit_after(Vec::new());
        }
    }

    /// `settled` has the states that the user has answered for. The window stays live while a save
    /// or an export ends, so a tab may have changed since.
    fn quit_after(&mut self, mut settled: Vec<(TabId, Revision)>) {
        match self
            .tabs
            .iter()
            .map(|tab| (tab.id, tab.pane.revision()))
            .find(|state| !settled.contains(state))
        {
            Some(state @ (id, _)) => {
                settled.push(state);
                self.guard_unsaved(id, Box::new(|shell| shell.quit_after(settled)));
            }
            None if self.is_busy() => {
                self.when_done = Some(Box::new(|shell| shell.quit_after(settled)))
            }
            None => {
                self.quitting = true;
                self.effects.push(Effect::Quit(None));
            }
        }
    }
}
