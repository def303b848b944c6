//! Coming back to where one was: after a restart, in a file dialog, and to art that was added.

use std::fs;
use std::path::Path;

use backlot::internals::app::{FileAnswer, WindowPlace, Windowed};
use backlot::internals::document::Framing;
use backlot::internals::editor::Wanted;
use backlot::internals::prop::Prop;
use backlot::internals::ui::{Role, Shortcut};

use crate::desk::{Desk, positions};
use crate::driver::Driver;
use crate::editing::{move_a_wall, three_walls};
use crate::formats::fixture;
use crate::harness::Harness;

fn restart(desk: &mut Desk) {
    desk.app_mut().shut_down();
    desk.app = desk.another_app();
    desk.start(None);
}

fn tabs(app: &mut Harness) -> Vec<String> {
    app.names(Role::Tab).into_iter().filter(|name| name.contains('.')).collect()
}

/// The stage, then `a.prop` and `b.prop`.
fn three_tabs() -> Desk {
    let mut desk = Desk::with_stage(&three_walls());
    for name in ["content/a.prop", "content/b.prop"] {
        let file = desk.folder.path().join(name);
        fs::copy(fixture("stool-1.0.prop"), &file).unwrap();
        desk.open(&file);
    }
    desk
}

#[test]
fn a_start_without_a_path_returns_to_the_tabs_their_views_and_the_window() {
    let mut desk = three_tabs();
    let views = [("town.scene", 70.0, 0.25), ("b.prop", -5.0, 9.0), ("a.prop", 12.0, 3.0)];
    for (tab, x, zoom) in views {
        desk.click(Role::Tab, tab);
        desk.look_at((x, 1.0), zoom);
    }
    let place =
        WindowPlace { position: Some((40, 30)), size: (900.0, 700.0).into(), is_maximized: false };
    desk.app_mut().set_window_place(place);
    let maximized = WindowPlace { is_maximized: true, ..place };
    desk.app_mut().set_window_place(WindowPlace { size: (1920.0, 1080.0).into(), ..maximized });

    restart(&mut desk);
    assert_eq!(tabs(&mut desk), ["town.scene", "a.prop", "b.prop"]);
    assert_eq!(desk.desktop.title, "a.prop – Backlot");
    assert_eq!(desk.app_mut().window_place(), Some(maximized));
    for (tab, x, zoom) in views {
        desk.click(Role::Tab, tab);
        assert_eq!(desk.camera().framing(), Framing { center: (x, 1.0).into(), zoom });
    }
}

#[test]
fn files_that_are_gone_or_damaged_are_passed_over() {
    let mut desk = three_tabs();
    desk.app_mut().shut_down();
    fs::write(desk.folder.path().join("content/a.prop"), "{").unwrap();
    fs::remove_file(desk.folder.path().join("content/b.prop")).unwrap();
    restart(&mut desk);
    assert_eq!(tabs(&mut desk), ["town.scene"]);
    assert_eq!(desk.dialogs(), ["a.prop could not be opened"]);
    assert!(desk.text().contains("Moved or deleted since last time: b.prop"));

    desk.app_mut().shut_down();
    fs::remove_dir_all(desk.folder.path().join("content")).unwrap();
    restart(&mut desk);
    assert_eq!(tabs(&mut desk), ["town_street.scene"]);
}

#[test]
fn the_tabs_outlive_a_kill_and_a_start_that_fails() {
    let desk = three_tabs();
    let mut failed = desk.another_app();
    failed.start(Some(Path::new("no such.scene")));
    drop(failed);
    let mut next = desk.another_app();
    next.start(None);
    assert_eq!(tabs(&mut next), ["town.scene", "a.prop", "b.prop"]);
}

#[test]
fn with_every_tab_closed_the_project_opens_and_a_damaged_record_means_a_first_run() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.press(Shortcut::ctrl('w'));
    restart(&mut desk);
    assert_eq!(tabs(&mut desk), ["town.scene"]);

    desk.app_mut().shut_down();
    fs::write(desk.folder.path().join("user/config/last_run.json"), "{").unwrap();
    restart(&mut desk);
    assert_eq!(tabs(&mut desk), ["town_street.scene"]);
}

#[test]
fn recovered_work_takes_the_place_of_its_reopened_tab() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    let work = positions(desk.stage());
    restart(&mut desk);
    desk.click(Role::Button, "Recover");
    assert_eq!((positions(desk.stage()), tabs(&mut desk).len()), (work, 1));
}

#[test]
fn a_file_dialog_opens_where_the_last_of_its_kind_ended() {
    let mut desk = Desk::with_stage(&three_walls());
    let trees = desk.folder.path().join("content/props/trees");
    fs::create_dir_all(&trees).unwrap();
    desk.press(Shortcut::ctrl_shift('n'));
    desk.menu(&["File", "Import…"]);
    desk.choose_file(fixture("stool-1.0.prop"));
    desk.press(Shortcut::ctrl('s'));
    desk.choose_file(trees.join("oak.prop"));
    restart(&mut desk);

    let mut ask = |commands: &[&str]| {
        for command in commands {
            desk.menu(&["File", command]);
        }
        let question = desk.desktop.file_question.clone().unwrap();
        desk.answer_file(FileAnswer::Cancelled);
        question
    };
    assert_eq!(ask(&["New Prop", "Save"]).folder, trees);
    assert_eq!(ask(&["Import…"]).folder, fixture("stool-1.0.prop").parent().unwrap());
    let wanted = ask(&["New Linefire Asset", "Save"]).wanted;
    assert_eq!(wanted, Wanted::NewFile("linefire_asset.lfa".into()));
}

#[test]
fn imported_and_pasted_art_ends_up_in_view() {
    let mut desk = Desk::with_prop(&Prop::default());
    desk.look_at((50_000.0, 0.0), 40.0);
    desk.menu(&["File", "Import…"]);
    desk.choose_file(fixture("stool-1.0.prop"));
    assert!(desk.camera().visible().contains_rect(desk.prop().visible_bounds().unwrap()));

    desk.press(Shortcut::ctrl('x'));
    desk.look_at((50_000.0, 0.0), 40.0);
    desk.press(Shortcut::ctrl('v'));
    assert!(desk.camera().visible().contains_rect(desk.prop().visible_bounds().unwrap()));
}
