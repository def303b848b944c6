//! The tree of a project's folders.

use std::path::Path;

use crate::app::files::file_name;
use crate::app::state::Browsing;
use crate::inventory::ProjectIndex;
use crate::ui::{Icon, Key, ListEvent, Row, Ui};

/// The tree of folders. Each row takes cards, under the key that `key_of` gives.
pub fn tree(
    ui: &mut Ui,
    index: &ProjectIndex,
    browsing: &mut Browsing,
    key_of: impl Fn(&Path) -> String,
) {
    let root = index.project().root();
    let all = Vec::from_iter([root].into_iter().chain(index.folders()));
    let depth = |folder: &Path| folder.strip_prefix(root).map_or(0, |place| place.iter().count());
    let is_shown = |at: &usize| {
        all[*at].ancestors().skip(1).take(depth(all[*at])).all(|above| browsing.is_unfolded(above))
    };
    let shown = Vec::from_iter((0..all.len()).filter(is_shown));
    let row = |line: usize| {
        let folder = all[shown[line]];
        let row = Row::new(file_name(folder))
            .icon(Icon::Folder)
            .indent(depth(folder).min(u8::MAX.into()) as u8)
            .selected(folder == browsing.folder())
            .takes_cards(key_of(folder));
        let holds_others = all.get(shown[line] + 1).is_some_and(|next| next.starts_with(folder));
        if holds_others { row.expanded(browsing.is_unfolded(folder)) } else { row }
    };
    let current = shown.iter().position(|&at| all[at] == browsing.folder());
    match ui.tree("Folders", shown.len()).current(current).show(row) {
        Some(ListEvent::Select(line) | ListEvent::Activate(line)) => {
            browsing.enter(all[shown[line]])
        }
        Some(ListEvent::Expand(line, unfolds)) => browsing.set_unfolded(all[shown[line]], unfolds),
        Some(ListEvent::Arrow(line @ 1.., arrow)) if arrow.key == Key::Left => {
            browsing.enter(all[shown[line]].parent().unwrap_or(root));
        }
        _ => {}
    }
}
