//! Knowing which project one is in, and moving it.

use std::fs;
use std::path::{Path, PathBuf};

use backlot::internals::app::FileAnswer;
use backlot::internals::editor::Wanted;
use backlot::internals::ui::{Role, Shortcut};

use crate::driver::Driver;
use crate::harness::Harness;

/// From a first run, with an untouched Town Street in front.
fn new_project(top: &Path) -> (Harness, PathBuf) {
    let (mut app, game) = (Harness::new(&top.join("user")), top.join("My Game"));
    app.start(None);
    app.click(Role::Button, "Default project");
    app.click(Role::MenuItem, "New Project…");
    app.choose_file(&game);
    (app, game)
}

fn tabs(app: &mut Harness) -> Vec<String> {
    app.names(Role::Tab).into_iter().filter(|name| name.contains('.')).collect()
}

fn suggested(app: &Harness) -> Wanted {
    app.desktop.file_question.clone().unwrap().wanted
}

#[test]
fn the_window_names_the_project_and_the_next_run_offers_it() {
    let top = tempfile::tempdir().unwrap();
    let (mut app, game) = new_project(top.path());
    assert!(app.has(Role::Button, "My Game"));
    assert_eq!(tabs(&mut app), ["town_street.scene"]);
    for prop in fs::read_dir(game.join("content/props")).unwrap().take(11) {
        app.open(&prop.unwrap().path());
    }
    let front = app.all(Role::Tab).into_iter().find(|tab| tab.is_on()).unwrap();
    assert!(app.get(Role::TabList, "Documents").rect().contains_rect(front.rect()));
    app.click(Role::Button, "All documents");
    app.click(Role::MenuItem, "town_street.scene");
    assert!(app.desktop.title.starts_with("town_street.scene"));

    let mut app = Harness::new(&top.path().join("user"));
    app.start(None);
    assert!(app.has(Role::Button, "My Game"));
    drop(app);

    fs::remove_file(top.path().join("user/config/last_run.json")).unwrap();
    let mut app = Harness::new(&top.path().join("user"));
    app.start(None);
    app.click(Role::Button, "Default project");
    app.click(Role::MenuItem, "My Game");
    assert!(app.has(Role::Button, "My Game"));
    fs::remove_dir_all(game).unwrap();
    app.menu(&["File", "Open Recent"]);
    assert!(app.has(Role::MenuItem, "Nothing recent"));
}

#[test]
fn a_first_save_offers_the_name_of_the_document() {
    let top = tempfile::tempdir().unwrap();
    let (mut app, _) = new_project(top.path());
    app.press(Shortcut::ctrl_shift('n'));
    app.press(Shortcut::ctrl('s'));
    assert_eq!(suggested(&app), Wanted::NewFile("untitled.prop".into()));
    app.answer_file(FileAnswer::Cancelled);
    app.fill(Role::TextInput, "Name", "../Desk Lämp");
    app.menu(&["File", "Save"]);
    assert_eq!(suggested(&app), Wanted::NewFile("desk_lämp.prop".into()));
    app.answer_file(FileAnswer::Cancelled);
    app.fill(Role::TextInput, "Name", "Car");
    app.menu(&["File", "Save"]);
    assert_eq!(suggested(&app), Wanted::NewFile("car_2.prop".into()));
}

#[test]
fn a_repeated_export_follows_a_moved_project_or_says_that_it_is_gone() {
    let top = tempfile::tempdir().unwrap();
    let (mut app, game) = new_project(top.path());
    app.press(Shortcut::ctrl('n'));
    app.click(Role::ListBoxOption, "Blank");
    app.press(Shortcut::ctrl('s'));
    app.choose_file(game.join("content/stages/yard.scene"));
    app.menu(&["File", "Export", "Export JSON…"]);
    app.click(Role::Button, "Export");
    app.choose_file(game.join("out"));
    assert_eq!(app.names(Role::Dialog), [""; 0], "Backlot's own keys are no loss");
    app.menu(&["File", "Export", "Repeat It on Every Save"]);

    let moved = top.path().join("Moved");
    fs::rename(&game, &moved).unwrap();
    let mut app = Harness::new(&top.path().join("user"));
    app.start(Some(&moved));
    app.fill(Role::TextInput, "Name", "Backyard");
    app.menu(&["File", "Save"]);
    let is_exported =
        || fs::read_to_string(moved.join("out/stages/yard.json")).unwrap().contains("Backyard");
    assert!(!is_exported(), "not before the user agrees");
    app.click(Role::Button, "Export There");
    assert!(is_exported() && !game.exists());
    app.menu(&["File", "Open Recent"]);
    assert!(app.has(Role::MenuItem, "Moved"));

    fs::remove_dir_all(&moved).unwrap();
    let mut app = Harness::new(&top.path().join("user"));
    app.start(None);
    app.press(Shortcut::ctrl('e'));
    assert!(app.names(Role::Status).concat().contains("Moved, which is gone"));
    app.menu(&["File", "Export"]);
    assert!(!app.get(Role::MenuItem, "Repeat Last Export").is_enabled());
}

#[test]
fn a_file_to_open_may_be_typed_without_its_extension() {
    let top = tempfile::tempdir().unwrap();
    let (mut app, game) = new_project(top.path());
    app.press(Shortcut::ctrl('o'));
    app.choose_file(game.join("content/props/car"));
    assert!(app.desktop.title.starts_with("car.prop"));
}

#[test]
fn an_export_that_cannot_be_read_costs_no_other_preference() {
    let user = tempfile::tempdir().unwrap();
    fs::create_dir(user.path().join("config")).unwrap();
    let text = r#"{"density": "compact", "last_export": {"target": "png"}}"#;
    fs::write(user.path().join("config/preferences.json"), text).unwrap();
    assert_eq!(Harness::new(user.path()).get(Role::Button, "New document").rect().height(), 28.0);
}
