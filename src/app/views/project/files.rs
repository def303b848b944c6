//! The Files page: the folders, the cards of one, and the details of what is selected.

use std::path::{Path, PathBuf};

use super::file_actions::{FILE_ACTIONS, enter};
use super::{details, folders};
use crate::app::files::file_name;
use crate::app::flows::opening::new_document;
use crate::app::flows::{moving, organizing, starters};
use crate::app::state::Shell;
use crate::inventory::ProjectIndex;
use crate::project::Project;
use crate::ui::{
    Align, Card, GalleryEvent, Icon, Key, Layout, Modifiers, Shortcut, Side, Tone, Ui,
};
use crate::workspaces::file_icon;
use crate::workspaces::land::LandWorkspace;
use crate::workspaces::prop::PropWorkspace;
use crate::workspaces::world::WorldWorkspace;

const SEARCH: &str = "Search files";
const CARD_MENU: &str = "File card";
const SELECT_ALL: Shortcut = Shortcut::ctrl('a');
const UP: Shortcut = Shortcut::key(Key::Backspace);

/// What the panel's header has for this page.
pub fn controls(shell: &mut Shell, ui: &mut Ui, wants_focus: bool) {
    let browsing = &mut shell.project.browsing;
    let mut query = browsing.query().to_owned();
    ui.group(Layout::column().width(260.0).min_width(100.0), |ui| {
        if wants_focus {
            ui.focus_search(SEARCH);
        }
        if ui.search(SEARCH, &mut query) {
            browsing.set_query(query);
        }
    });
    let unused = ui.button("Unused").quiet().selected(browsing.is_only_unused());
    if unused.tooltip("Show only the files that nothing in the project uses").clicked() {
        browsing.toggle_only_unused();
    }
    ui.spring();
    if !shell.project.moves.is_empty() && ui.button("Undo move").icon(Icon::Undo2).quiet().clicked()
    {
        moving::undo(shell);
    }
    ui.button("New").icon(Icon::Plus).quiet().menu(|ui| new_items(shell, ui));
}

/// The menu items that make something in the folder that is shown.
fn new_items(shell: &mut Shell, ui: &mut Ui) {
    let folder = shell.project.browsing.folder().to_owned();
    if ui.item("Folder…").icon(Icon::FolderPlus).clicked() {
        organizing::ask_for_new_folder(shell);
    }
    ui.separator();
    if ui.item("Stage…").icon(Icon::Clapperboard).clicked() {
        starters::new_stage_in(shell, folder.clone());
    }
    let Shell { tabs, services, .. } = shell;
    if ui.item("Prop").icon(Icon::Shapes).clicked() {
        new_document(tabs, services, folder.join("untitled.prop"), PropWorkspace::blank);
    }
    if ui.item("Land Style").icon(Icon::Mountain).clicked() {
        new_document(tabs, services, folder.join("untitled.land"), LandWorkspace::blank);
    }
    if ui.item("World").icon(Icon::Map).clicked() {
        new_document(tabs, services, folder.join("untitled.world"), WorldWorkspace::blank);
    }
}

pub fn show(shell: &mut Shell, ui: &mut Ui) {
    let Some(index) = shell.project.index().cloned() else {
        return ui.empty_state(Icon::Folder, "Looking through the project", "");
    };
    let project = index.project();
    let keys = Vec::from_iter(FILE_ACTIONS.iter().map(|it| it.key).chain([SELECT_ALL, UP]));
    let layout = Layout::row().gap(0.0).align(Align::Stretch).grow().min_height(0.0);
    let pressed = ui.group_with_keys("Files of the project", layout, &keys, |ui| {
        ui.side_panel("Folders panel", Side::Left, 176.0, |ui| {
            folders::tree(ui, &index, &mut shell.project.browsing, |it| reference_to(project, it))
        });
        ui.group(Layout::column().grow(), |ui| cards(shell, ui, &index));
        ui.side_panel("Details panel", Side::Right, 328.0, |ui| details::show(shell, ui, &index));
    });
    if let Some(key) = pressed {
        answer_key(shell, &index, key);
    }
    if let Some(dropped) = ui.take_dropped_card() {
        let [card, folder] = [dropped.payload, dropped.onto].map(|it| resolve(project, &it));
        let browsing = &shell.project.browsing;
        let paths =
            if browsing.selection().contains(&card) { browsing.selected() } else { vec![card] };
        moving::move_into(shell, paths, &folder);
    }
    ui.context_menu(CARD_MENU, |ui| card_items(shell, ui));
}

fn cards(shell: &mut Shell, ui: &mut Ui, index: &ProjectIndex) {
    let panel = &mut shell.project;
    let (listed, browsing) = (panel.browsing.listed(index), &panel.browsing);
    if listed.is_empty() {
        let (icon, title, advice) = if !browsing.query().trim().is_empty() {
            (Icon::SearchX, "Nothing fits", "Try fewer letters, or a folder further up.")
        } else if browsing.is_only_unused() {
            (Icon::CircleCheck, "All is in use", "Something uses each file in this folder.")
        } else {
            (
                Icon::Folder,
                "This folder is empty",
                "Drag cards onto it, or make something with New.",
            )
        };
        return ui.empty_state(icon, title, advice);
    }
    let card = |at: usize| {
        let (path, key) = (&listed[at], reference_to(index.project(), &listed[at]));
        let card = Card::new(file_name(path)).selected(browsing.selection().contains(path));
        if index.is_folder(path) {
            return card.icon(Icon::Folder).takes_cards(key.clone()).draggable(key);
        }
        let card = card.icon(file_icon(path)).picture(panel.thumbnails.get(path)).draggable(key);
        match index.why_suspect(path) {
            Some(why) => card.badge(Tone::Warning, why),
            None => card,
        }
    };
    // Each folder and each search starts at the top.
    let scope = (browsing.folder(), browsing.query(), browsing.is_only_unused());
    let current = browsing.selection().first().filter(|_| browsing.selection().len() == 1);
    let current = current.and_then(|path| listed.iter().position(|it| it == path));
    let gallery = |ui: &mut Ui| {
        ui.gallery("Files", listed.len()).card_width(116.0).aspect(1.4).current(current).show(card)
    };
    match ui.scope(scope, gallery) {
        Some(GalleryEvent::Pick(at)) => panel.browsing.pick(&listed, at, ui.modifiers()),
        Some(GalleryEvent::Open(at)) if ui.modifiers() == Modifiers::NONE => {
            enter(shell, &listed[at])
        }
        Some(GalleryEvent::Menu(at)) => {
            if !panel.browsing.selection().contains(&listed[at]) {
                panel.browsing.select_only(&listed[at]);
            }
            ui.open_context_menu(CARD_MENU);
        }
        _ => {}
    }
}

fn card_items(shell: &mut Shell, ui: &mut Ui) {
    if let [only] = &shell.project.browsing.selected()[..] {
        if ui.item("Open").icon(Icon::FolderOpen).clicked() {
            enter(shell, only);
        }
        if shell.project.browsing.is_filtered() && ui.item("Show in Its Folder").clicked() {
            shell.project.browsing.reveal(only);
        }
        ui.separator();
    }
    for action in &FILE_ACTIONS {
        let item =
            |ui: &mut Ui| ui.item(action.label).icon(action.icon).shortcut(action.key).clicked();
        if ui.disabled_by((action.why_not)(shell), item) {
            (action.run)(shell);
        }
    }
}

fn answer_key(shell: &mut Shell, index: &ProjectIndex, key: Shortcut) {
    let browsing = &mut shell.project.browsing;
    if let Some(action) = FILE_ACTIONS.iter().find(|action| action.key == key) {
        match (action.why_not)(shell) {
            Some(why_not) => shell.outbox.toast(Tone::Plain, why_not),
            None => (action.run)(shell),
        }
    } else if key == SELECT_ALL {
        let listed = browsing.listed(index);
        browsing.select(listed.iter().cloned());
    } else if key == UP && browsing.folder() != index.project().root() {
        let left = browsing.folder().to_owned();
        browsing.reveal(&left);
    }
}

/// A card carries a reference, so that a stage can place it.
fn reference_to(project: &Project, path: &Path) -> String {
    project.reference_to(path, &project.root().join("any"))
}

fn resolve(project: &Project, reference: &str) -> PathBuf {
    project.resolve(reference, &project.root().join("any"))
}
