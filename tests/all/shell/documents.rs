//! Opening, saving and closing never lose work.

use std::fs;
use std::time::Duration;

use backlot::internals::app::{Event, FileAnswer};
use backlot::internals::graph::Library;
use backlot::internals::prop::load_prop;
use backlot::internals::stage::{Stage, load_stage, save_stage};
use backlot::internals::ui::{Input, Key, Role, Shortcut};

use crate::desk::{Desk, positions};
use crate::driver::Driver;
use crate::editing::{move_a_wall, three_walls};
use crate::formats::fixture;
use crate::harness::Harness;
use crate::rendering::sampler;
use crate::town::{artwork, stage_of};

fn edited() -> Desk {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    desk
}

fn on_disk(desk: &Desk) -> Stage {
    load_stage(&desk.file).unwrap().value
}

fn tabs(app: &mut Harness) -> usize {
    app.all(Role::Tab).iter().filter(|tab| tab.name().contains('.')).count()
}

#[test]
fn the_first_run_makes_the_default_project_and_opens_a_copy_of_town_street() {
    let user = tempfile::tempdir().unwrap();
    let mut app = Harness::new(user.path());
    app.start(None);
    assert_eq!(app.desktop.title, "town_street.scene – Backlot");
    app.press(Shortcut::ctrl('s'));
    let question = app.desktop.file_question.clone().unwrap();
    assert_eq!(question.folder, user.path().join("data/project/content/stages"));
}

#[test]
fn starting_on_a_damaged_file_quits_with_its_place_and_cause() {
    let user = tempfile::tempdir().unwrap();
    let file = user.path().join("bad.scene");
    fs::write(&file, "{\"version\": \"1.5\",\n \"objects\": [7]}").unwrap();
    let mut app = Harness::new(user.path());
    app.start(Some(&file));
    let failure = app.desktop.quit.take().flatten().unwrap();
    assert!(failure.contains("bad.scene:2:") && failure.contains("objects[0]"), "{failure}");
}

#[test]
fn a_failed_open_leaves_the_document_alone() {
    let mut desk = edited();
    let (bad, before) = (desk.folder.path().join("bad.prop"), desk.stage().clone());
    fs::write(&bad, "{").unwrap();
    desk.press(Shortcut::ctrl('o'));
    desk.choose_file(&bad);
    assert_eq!(desk.dialogs(), ["bad.prop could not be opened"]);
    assert!(desk.text().contains("bad.prop:1:"));
    desk.click(Role::Button, "OK");
    assert_eq!((desk.stage().clone(), tabs(&mut desk)), (before, 1));
}

#[test]
fn a_dropped_file_opens_once_and_each_tab_has_its_own_history() {
    let mut desk = edited();
    let other = desk.folder.path().join("other.scene");
    save_stage(&Stage::default(), &other).unwrap();
    (0..2).for_each(|_| desk.event(Event::FileDropped(other.clone())));
    assert_eq!((tabs(&mut desk), desk.pane().steps().1), (2, 0));
    desk.menu(&["View", "Tabs", "Next Tab"]);
    assert_eq!(desk.pane().steps().1, 1);
}

#[test]
fn closing_asks_save_discard_or_cancel() {
    for (answer, stays_open, is_written) in
        [("Cancel", true, false), ("Discard", false, false), ("Save", false, true)]
    {
        let mut desk = edited();
        desk.press(Shortcut::ctrl('w'));
        assert_eq!(desk.dialogs(), ["Save town.scene?"]);
        desk.click(Role::Button, answer);
        assert_eq!(
            (tabs(&mut desk) == 1, on_disk(&desk) != three_walls()),
            (stays_open, is_written),
            "{answer}"
        );
    }
}

#[test]
fn quitting_asks_about_each_unsaved_tab_and_any_cancel_stops_it() {
    let mut desk = edited();
    let other = desk.folder.path().join("other.scene");
    save_stage(&three_walls(), &other).unwrap();
    desk.open(&other);
    desk.press(Shortcut::plain('s'));
    move_a_wall(&mut desk);
    for (last, quit) in [("Cancel", None), ("Save", Some(None))] {
        (0..2).for_each(|_| desk.event(Event::CloseRequested));
        desk.click(Role::Button, "Discard");
        assert_eq!(desk.dialogs(), ["Save other.scene?"]);
        desk.click(Role::Button, last);
        assert_eq!((desk.dialogs().len(), tabs(&mut desk), &desk.desktop.quit), (0, 2, &quit));
    }
    assert_ne!(load_stage(&other).unwrap().value, three_walls());
}

#[test]
fn half_typed_text_counts_as_unsaved_when_the_window_closes() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.click(Role::TextInput, "Name");
    desk.type_text("svw");
    desk.event(Event::CloseRequested);
    desk.click(Role::Button, "Save");
    assert!(on_disk(&desk).info.name.ends_with("svw") && desk.desktop.quit == Some(None));
}

#[test]
fn a_failed_save_keeps_the_unsaved_mark_and_stops_the_closing() {
    let mut desk = edited();
    fs::remove_dir_all(desk.file.parent().unwrap()).unwrap();
    fs::write(desk.file.parent().unwrap(), "not a folder").unwrap();
    desk.press(Shortcut::ctrl('w'));
    desk.click(Role::Button, "Save");
    assert_eq!(desk.dialogs(), ["town.scene was not saved"]);
    desk.click(Role::Button, "OK");
    assert!(desk.desktop.title.contains('•'));

    let rescued = desk.folder.path().join("rescued");
    desk.press(Shortcut::ctrl_shift('s'));
    desk.choose_file(&rescued);
    assert_eq!(
        positions(&load_stage(&rescued.with_extension("scene")).unwrap().value),
        positions(desk.stage())
    );
    assert_eq!(desk.desktop.title, "rescued.scene – Backlot");
}

#[test]
fn save_as_elsewhere_keeps_references_working() {
    let mut desk = Desk::with_stage(&stage_of([artwork("../props/ornament.prop", (0.0, 0.0))]));
    let elsewhere = tempfile::tempdir().unwrap();
    let file = elsewhere.path().join("moved.scene");
    desk.menu(&["File", "Save As…"]);
    desk.choose_file(&file);
    desk.press(Shortcut::ctrl('s'));
    let saved = load_stage(&file).unwrap().value;
    let (reference, _) = saved.objects.iter().next().unwrap().1.piece.asset().unwrap();
    assert!(Library::new(&file).load(reference).is_some(), "{reference}");
}

#[test]
fn where_the_desktop_has_no_dialog_our_own_opens_and_saves() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.press(Shortcut::ctrl('o'));
    desk.answer_file(FileAnswer::Unavailable);
    desk.click(Role::Button, "Up");
    for name in ["props", "ornament.prop"] {
        desk.wait(Duration::from_secs(1));
        desk.double_click(Role::ListBoxOption, name);
    }
    assert_eq!(desk.desktop.title, "ornament.prop – Backlot");

    let copy = desk.folder.path().join("content/props/copy.prop");
    fs::copy(fixture("lantern-1.1.prop"), &copy).unwrap();
    desk.press(Shortcut::ctrl_shift('s'));
    desk.answer_file(FileAnswer::Unavailable);
    desk.fill(Role::TextInput, "Name", "copy");
    assert_eq!(desk.dialogs(), ["Replace copy.prop?"]);
    desk.click(Role::Button, "Replace");
    assert_eq!(load_prop(&copy).unwrap().value.shapes, desk.prop().shapes);
    let thumbnails = fs::read_dir(desk.folder.path().join("user/cache/thumbnails")).unwrap();
    let sources =
        thumbnails.map(|folder| fs::read_to_string(folder.unwrap().path().join("source")).unwrap());
    assert_eq!(sources.filter(|source| source.ends_with("copy.prop")).count(), 1);
}

fn change_on_disk(desk: &mut Desk, name: &str) {
    let mut stage = three_walls();
    stage.info.name = name.to_owned();
    save_stage(&stage, &desk.file).unwrap();
    let file = desk.file.clone();
    desk.event(Event::FileChanged(file));
    desk.wait(Duration::from_secs(1));
}

#[test]
fn a_file_changed_on_disk_reloads_if_clean_and_asks_if_not() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.pan((70.0, 0.0));
    let framing = desk.camera().framing();
    change_on_disk(&mut desk, "First");
    assert_eq!((desk.stage().info.name.as_str(), desk.camera().framing()), ("First", framing));

    desk.press(Shortcut::plain('s'));
    move_a_wall(&mut desk);
    change_on_disk(&mut desk, "Second");
    desk.click(Role::Button, "Keep Mine");
    desk.press(Shortcut::ctrl('z'));
    assert!(desk.stage().info.name == "First" && desk.desktop.title.contains('•'));
    change_on_disk(&mut desk, "And a third");
    desk.click(Role::Button, "Reload");
    assert!(desk.stage().info.name == "And a third" && !desk.desktop.title.contains('•'));
}

#[test]
fn our_own_save_is_no_change_on_disk_but_a_removed_file_is_unsaved() {
    let mut desk = edited();
    desk.press(Shortcut::ctrl('s'));
    desk.send(Input::Focused(true));
    assert_eq!((desk.dialogs().len(), desk.pane().steps().1), (0, 1));
    fs::remove_file(&desk.file).unwrap();
    desk.send(Input::Focused(true));
    assert!(desk.desktop.title.contains('•') && desk.text().contains("was removed"));
}

#[test]
fn a_project_is_made_and_never_over_another() {
    let mut desk = Desk::with_stage(&three_walls());
    let game = desk.folder.path().join("game");
    for dialogs in [vec![], vec!["The project could not be made"]] {
        desk.menu(&["File", "Project", "New Project…"]);
        desk.choose_file(&game);
        assert_eq!(desk.dialogs(), dialogs);
    }
    desk.press(Key::Escape);
    assert!(
        game.join("content/props/car.prop").is_file()
            && desk.desktop.title.starts_with("town_street.scene")
    );
}

#[test]
fn a_save_that_loses_something_stops_the_quit_and_stays_unsaved() {
    let mut desk = Desk::with_prop(&sampler());
    desk.press(Shortcut::ctrl_shift('s'));
    let lfa = desk.file.with_extension("lfa");
    desk.choose_file(lfa);
    desk.click(Role::Button, "OK");
    desk.event(Event::CloseRequested);
    desk.click(Role::Button, "Save");
    assert_eq!(
        (desk.dialogs(), &desk.desktop.quit),
        (vec!["thing.lfa was saved, with differences".to_owned()], &None)
    );
}

#[test]
fn new_documents_get_names_of_their_own_and_keys_do_not_stick_in_the_tab_behind() {
    let mut desk = Desk::with_stage(&three_walls());
    (0..2).for_each(|_| desk.press(Shortcut::ctrl_shift('n')));
    assert_eq!(desk.desktop.title, "untitled_2.prop – Backlot");
    desk.click(Role::Tab, "town.scene");
    desk.drag_on((0.0, -400.0), (64.0, -240.0));
    assert_eq!(positions(desk.stage())[1], (64.0, -240.0).into());
}

#[test]
fn a_prop_that_gains_a_size_in_lfa_says_so_and_is_saved() {
    let mut prop = load_prop(&fixture("kite-2.lfa")).unwrap().value;
    prop.info.size = None;
    let mut desk = Desk::with_prop(&prop);
    let lfa = desk.file.with_extension("lfa");
    desk.press(Shortcut::ctrl_shift('s'));
    desk.choose_file(&lfa);
    let size = load_prop(&lfa).unwrap().value.info.size.unwrap();
    let words = format!("has none: the file gets {} × {}", size.width, size.height);
    assert!(desk.text().contains(&words), "{}", desk.text());
    assert_eq!(desk.desktop.title, "thing.lfa – Backlot");
}
