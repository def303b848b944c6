//! What the project panel does to files: the questions before a move, new folders, copies and the
//! trash.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::moving;
use crate::app::Effect;
use crate::app::files::file_name;
use crate::app::state::{Question, Shell, Status};
use crate::inventory::{duplicate, has_fixed_place, is_taken, why_not_a_name};
use crate::project::{Move, searchable};
use crate::ui::{Edit, Icon, ListEvent, Row, Tone, Ui};
use crate::workspaces::words::{counted, sentence};

const MOST_NAMED: usize = 5;

/// Why the selected files cannot be renamed, moved or deleted, if they cannot.
pub fn why_fixed(shell: &Shell) -> Option<&'static str> {
    let (project, selection) = (shell.project.project(), shell.project.browsing.selection());
    if selection.is_empty() {
        return Some("Select a file or a folder first.");
    }
    let is_fixed = selection.iter().any(|path| has_fixed_place(project, path));
    is_fixed.then_some("Backlot finds this by its name and place.")
}

pub fn ask_to_rename(shell: &mut Shell, path: PathBuf) {
    let extension = path.extension().filter(|_| !path.is_dir());
    let suffix = extension.map(|it| format!(".{}", it.display())).unwrap_or_default();
    let name = file_name(&path);
    let stem = name.strip_suffix(&suffix).unwrap_or(&name).to_owned();
    let naming =
        Naming { title: format!("Rename {name}"), verb: "Rename", old: path.clone(), stem, suffix };
    naming.ask(shell, move |shell, to| {
        if to != path {
            moving::start(shell, Move::of(&path, &to));
        }
    });
}

pub fn ask_for_new_folder(shell: &mut Shell) {
    // No folder has this name, so any that is typed and there counts as taken.
    let (old, (stem, suffix)) = (shell.project.browsing.folder().join(".new"), Default::default());
    let naming = Naming { title: "New Folder".to_owned(), verb: "Create", old, stem, suffix };
    naming.ask(shell, |shell, folder| match fs::create_dir(&folder) {
        Ok(()) => {
            shell.file_changed(&folder);
            shell.project.browsing.select_only(&folder);
        }
        Err(cause) => shell.dialogs.report("The folder was not made", vec![cause.to_string()]),
    });
}

/// A question about the name of a file or a folder.
struct Naming {
    title: String,
    verb: &'static str,
    /// What gets the name, which stays in its folder.
    old: PathBuf,
    stem: String,
    /// The extension, which is kept whether or not it is typed.
    suffix: String,
}

impl Naming {
    fn ask(mut self, shell: &mut Shell, then: impl FnOnce(&mut Shell, PathBuf) + 'static) {
        shell.dialogs.show(
            move |_, ui| self.view(ui),
            |shell, answer| {
                if let Some(path) = answer {
                    then(shell, path);
                }
            },
        );
    }

    /// The path that the name gives, or why it will not do.
    fn outcome(&self) -> Result<PathBuf, &'static str> {
        let stem = self.stem.trim();
        let stem = stem.strip_suffix(&self.suffix).unwrap_or(stem);
        let name = format!("{stem}{}", self.suffix);
        why_not_a_name(if stem.is_empty() { stem } else { &name }).map_or(Ok(()), Err)?;
        let path = self.old.with_file_name(name);
        if is_taken(&path, &self.old) {
            Err("this folder has one of that name already")
        } else {
            Ok(path)
        }
    }

    fn view(&mut self, ui: &mut Ui) -> Option<Option<PathBuf>> {
        let why_not = self.outcome().err();
        let dialog = ui.dialog(&self.title, false).button("Cancel", false).primary(self.verb, true);
        let is_agreed = dialog.ready(why_not.is_none()).show(|ui| {
            ui.row(|ui| {
                if let Some(typed) = ui.text_field("Name", &*self.stem).show().and_then(Edit::value)
                {
                    self.stem = typed;
                }
                ui.caption(&self.suffix);
            });
            if let Some(why_not) = why_not.filter(|_| !self.stem.is_empty()) {
                ui.text(&format!("{}.", sentence(why_not))).tone(Tone::Warning).wrap().show();
            }
        })?;
        Some(self.outcome().ok().filter(|_| is_agreed))
    }
}

pub fn ask_where_to(shell: &mut Shell, paths: Vec<PathBuf>) {
    let Some(index) = shell.project.index() else { return };
    let (root, title) = (index.project().root(), format!("Move {} to", named(&paths)));
    let can_take = |folder: &&Path| {
        !paths.iter().any(|path| folder.starts_with(path))
            && !paths.iter().all(|path| path.parent() == Some(folder))
    };
    let entry = |folder: &Path| (shell.project.name_of(folder), folder.to_owned());
    let folders = Vec::from_iter(index.folders().chain([root]).filter(can_take).map(entry));
    let mut query = String::new();
    shell.dialogs.show(
        move |_, ui| choose_folder(ui, &title, &folders, &mut query),
        |shell, folder| {
            if let Some(folder) = folder {
                moving::move_into(shell, paths, &folder);
            }
        },
    );
}

fn choose_folder(
    ui: &mut Ui,
    title: &str,
    folders: &[(String, PathBuf)],
    query: &mut String,
) -> Option<Option<PathBuf>> {
    let mut chosen = None;
    let dismissed = ui.dialog(title, ()).height(460.0).show(|ui| {
        ui.search("Search folders", query);
        let words = searchable(query);
        let fits = |name: &str| words.split_whitespace().all(|it| searchable(name).contains(it));
        let found = Vec::from_iter(folders.iter().filter(|(name, _)| fits(name)));
        if found.is_empty() {
            return ui.empty_state(Icon::SearchX, "No such folder", "Try fewer letters.");
        }
        let row = |at: usize| Row::new(&found[at].0).icon(Icon::Folder);
        if let Some(ListEvent::Activate(at)) =
            ui.list("Destinations", found.len()).steered().show(row)
        {
            chosen = Some(found[at].1.clone());
        }
    });
    (chosen.is_some() || dismissed.is_some()).then_some(chosen)
}

pub fn duplicate_all(shell: &mut Shell, paths: Vec<PathBuf>) {
    let work = move |_: &_| paths.iter().map(|path| duplicate(path)).collect::<Result<Vec<_>, _>>();
    shell.tasks.spawn(
        Status::Running("Copying files".into()),
        work,
        |shell, result| match result {
            Ok(copies) => {
                for copy in &copies {
                    shell.file_changed(copy);
                }
                shell.project.browsing.select(copies);
            }
            Err(cause) => {
                shell.project.files_changed();
                shell.dialogs.report("Not all was copied", vec![cause]);
            }
        },
    );
}

pub fn ask_to_trash(shell: &mut Shell, paths: Vec<PathBuf>) {
    let Some(index) = shell.project.index() else { return };
    let users = paths.iter().flat_map(|path| index.users_of(path)).map(|usage| &usage.user);
    let users =
        BTreeSet::from_iter(users.filter(|user| !paths.iter().any(|it| user.starts_with(it))));
    let it = if paths.len() == 1 { "it" } else { "them" };
    let names =
        Vec::from_iter(users.iter().take(MOST_NAMED).map(|user| file_name(user))).join(", ");
    let effect = match users.len() {
        0 => format!("Nothing in the project uses {it}."),
        count @ ..=MOST_NAMED => format!("{} will miss {it}: {names}.", counted(count, "file")),
        count => format!("{count} files will miss {it}: {names} and {} more.", count - MOST_NAMED),
    };
    let text = format!("{effect} You can get {it} back from the system's trash.");
    let question = Question::new(format!("Move {} to the trash?", named(&paths)), text);
    let question = if users.is_empty() {
        question.primary("Move to Trash", ())
    } else {
        question.danger("Move to Trash", ())
    };
    shell.dialogs.ask(question, |shell, answer| {
        if answer.is_some() {
            shell.outbox.send(Effect::Trash(paths));
        }
    });
}

/// The platform has answered [`Effect::Trash`]. After a failure, some of `paths` may be gone.
pub fn trashed(shell: &mut Shell, paths: &[PathBuf], failure: Option<String>) {
    let gone = Vec::from_iter(paths.iter().filter(|path| !path.exists()).cloned());
    for id in shell.tabs.ids() {
        let tab = shell.tabs.get(id).filter(|tab| tab.is_on_disk());
        if tab.is_some_and(|tab| gone.iter().any(|path| tab.home().starts_with(path))) {
            shell.tabs.remove(id);
        }
    }
    let index = shell.project.index().cloned();
    for path in &gone {
        for file in index.iter().flat_map(|index| index.under(path)).chain([&**path]) {
            shell.file_changed(file);
        }
        // A tab with unsaved work stays, and hears of it as of any file that is removed.
        shell.watcher.file_changed(path.clone(), &mut shell.clock);
    }
    match failure {
        None => shell.outbox.toast(Tone::Plain, format!("Moved {} to the trash", named(paths))),
        Some(cause) if gone.is_empty() => shell.dialogs.report("Nothing was deleted", vec![cause]),
        Some(cause) => shell.dialogs.report("Not all was moved to the trash", vec![cause]),
    }
}

fn named(paths: &[PathBuf]) -> String {
    match paths {
        [only] => file_name(only),
        _ => counted(paths.len(), "item"),
    }
}
