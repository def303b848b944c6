//! What can be done to the selected files, as menu items, buttons and keys.

use std::path::Path;

use crate::app::flows::opening::open;
use crate::app::flows::organizing::{
    ask_to_rename, ask_to_trash, ask_where_to, duplicate_all, why_fixed,
};
use crate::app::state::Shell;
use crate::file::Format;
use crate::import;
use crate::ui::{Icon, Key, Shortcut, Tone};

pub struct FileAction {
    pub label: &'static str,
    pub icon: Icon,
    pub key: Shortcut,
    pub why_not: fn(&Shell) -> Option<&'static str>,
    pub run: fn(&mut Shell),
}

pub const FILE_ACTIONS: [FileAction; 4] = [
    FileAction {
        label: "Rename…",
        icon: Icon::TextCursorInput,
        key: Shortcut::key(Key::Function(2)),
        why_not: |shell| {
            let are_several = shell.project.browsing.selection().len() > 1;
            why_fixed(shell).or(are_several.then_some("Select only one."))
        },
        run: |shell| {
            if let Some(path) = shell.project.browsing.selected().pop() {
                ask_to_rename(shell, path);
            }
        },
    },
    FileAction {
        label: "Move to…",
        icon: Icon::FolderInput,
        key: Shortcut::ctrl('m'),
        why_not: why_fixed,
        run: |shell| ask_where_to(shell, shell.project.browsing.selected()),
    },
    FileAction {
        label: "Duplicate",
        icon: Icon::CopyPlus,
        key: Shortcut::ctrl('d'),
        why_not: why_fixed,
        run: |shell| duplicate_all(shell, shell.project.browsing.selected()),
    },
    FileAction {
        label: "Move to Trash…",
        icon: Icon::Trash2,
        key: Shortcut::key(Key::Delete),
        why_not: why_fixed,
        run: |shell| ask_to_trash(shell, shell.project.browsing.selected()),
    },
];

/// Goes into a folder, or opens a document in its tab.
pub fn enter(shell: &mut Shell, path: &Path) {
    if path.is_dir() {
        shell.project.browsing.enter(path);
        shell.project.browsing.set_query(String::new());
    } else if Format::of(path).is_ok() || import::is_svg(path) {
        open(shell, path);
    } else {
        shell.outbox.toast(Tone::Plain, "Backlot does not open this kind of file.");
    }
}
