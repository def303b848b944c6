//! Autosave, and what the next start offers back.

use std::fs;
use std::time::Duration;

use backlot::internals::app::Event;
use backlot::internals::prop::{Prop, load_prop};
use backlot::internals::stage::{Stage, load_stage, save_stage};
use backlot::internals::ui::{Key, Role, Shortcut};
use kurbo::Vec2;

use crate::desk::{Desk, positions};
use crate::driver::Driver;
use crate::editing::{move_a_wall, three_walls};
use crate::harness::Harness;

const OFFER: [&str; 1] = ["Recover unsaved work?"];

fn copies(desk: &Desk) -> Vec<std::path::PathBuf> {
    let folders = fs::read_dir(desk.folder.path().join("user/data/recovery")).into_iter().flatten();
    let files = folders
        .flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap())
        .map(|file| file.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|it| it == "scene" || it == "prop")).collect()
}

/// Ends the app without its agreement, and starts another on the same file.
fn restart(desk: &mut Desk) {
    desk.app = desk.another_app();
    let file = desk.file.clone();
    desk.start(Some(&file));
}

#[test]
fn autosave_writes_aside_without_the_draft_and_cleans_up_after_a_save() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    let (committed, from) = (positions(desk.stage()), desk.screen((480.0, -320.0)));
    desk.begin_drag(from, from + Vec2::new(0.0, 90.0));
    assert_ne!(positions(desk.stage()), committed);
    desk.wait(Duration::from_secs(3));
    assert_eq!(positions(&load_stage(&copies(&desk)[0]).unwrap().value), committed);
    assert_eq!(load_stage(&desk.file).unwrap().value, three_walls());
    desk.press(Shortcut::ctrl('s'));
    assert_eq!(
        (copies(&desk).len(), positions(&load_stage(&desk.file).unwrap().value)),
        (0, committed)
    );
}

#[test]
fn work_is_offered_back_until_it_is_recovered_or_discarded() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    let work = positions(desk.stage());
    for answer in ["Later", "Recover", "Recover"] {
        restart(&mut desk);
        assert_eq!(desk.dialogs(), OFFER);
        desk.click(Role::Button, answer);
    }
    assert_eq!(
        (positions(desk.stage()), desk.desktop.title.as_str()),
        (work, "town.scene • – Backlot")
    );
    assert_eq!((copies(&desk).len(), load_stage(&desk.file).unwrap().value), (1, three_walls()));
    restart(&mut desk);
    desk.click(Role::Button, "Discard");
    restart(&mut desk);
    assert_eq!((desk.dialogs().len(), copies(&desk).len()), (0, 0));
}

#[test]
fn a_panic_keeps_even_what_autosave_had_not_reached() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    let (work, fresh) = (positions(desk.stage()), desk.another_app());
    let doomed: Harness = std::mem::replace(&mut desk.app, fresh);
    let crash = std::panic::AssertUnwindSafe(move || {
        let _doomed = doomed;
        std::panic::resume_unwind(Box::new("a bug"));
    });
    assert!(std::panic::catch_unwind(crash).is_err());
    restart(&mut desk);
    desk.click(Role::Button, "Recover");
    assert_eq!(positions(desk.stage()), work);
}

#[test]
fn a_running_copy_keeps_its_work_to_itself_and_a_quit_leaves_none() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    desk.wait(Duration::from_secs(3));
    let mut second = desk.another_app();
    second.start(Some(&desk.file));
    assert!(second.all(Role::Dialog).is_empty());
    drop(second);
    assert_eq!(copies(&desk).len(), 1);

    desk.event(Event::CloseRequested);
    desk.click(Role::Button, "Discard");
    restart(&mut desk);
    assert_eq!((desk.dialogs().len(), copies(&desk).len()), (0, 0));
}

#[test]
fn work_older_than_its_file_opens_as_a_copy() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    desk.app = desk.another_app();
    save_stage(&Stage::default(), &desk.file).unwrap();
    restart(&mut desk);
    desk.click(Role::Button, "Recover");
    assert_eq!(
        (desk.desktop.title.as_str(), desk.stage().objects.len()),
        ("town_2.scene • – Backlot", 3)
    );
}

#[test]
fn a_failed_autosave_says_so_and_is_tried_again() {
    let mut desk = Desk::with_stage(&three_walls());
    let obstacle = desk.folder.path().join("user/data");
    fs::write(&obstacle, "not a folder").unwrap();
    move_a_wall(&mut desk);
    desk.wait(Duration::from_secs(3));
    assert!(desk.text().contains("Autosave failed"));
    fs::remove_file(obstacle).unwrap();
    desk.wait(Duration::from_secs(30));
    assert_eq!(copies(&desk).len(), 1);
}

#[test]
fn an_unfinished_pen_path_is_copied_point_by_point_and_recovered() {
    let mut desk = Desk::with_prop(&Prop::default());
    desk.look_at((0.0, 0.0), 2.0);
    desk.press(Shortcut::plain('p'));
    let points = |prop: &Prop| -> usize {
        prop.shapes.iter().map(|(_, shape)| shape.geometry.as_path().nodes().count()).sum()
    };
    for (at, copied) in [((0.0, 0.0), 0), ((80.0, 0.0), 2), ((80.0, 80.0), 3)] {
        desk.drag_on(at, (at.0 + 20.0, at.1 + 10.0));
        desk.wait(Duration::from_secs(3));
        assert_eq!(points(&load_prop(&copies(&desk)[0]).unwrap().value), copied);
    }
    desk.click_on((0.0, 80.0));
    assert!(desk.pane().is_pending());
    restart(&mut desk);
    desk.click(Role::Button, "Recover");
    assert_eq!(points(desk.prop()), 4);
}

#[test]
fn a_pending_group_move_is_copied_until_it_is_cancelled() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.press(Shortcut::ctrl('a'));
    move_a_wall(&mut desk);
    desk.wait(Duration::from_secs(3));
    assert!(desk.pane().is_pending());
    assert_eq!(positions(&load_stage(&copies(&desk)[0]).unwrap().value), positions(desk.stage()));
    desk.press(Key::Escape);
    assert_eq!(copies(&desk).len(), 0);
}

#[test]
fn a_new_stage_never_replaces_recovered_work() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    desk.app = desk.another_app();
    save_stage(&Stage::default(), &desk.file).unwrap();
    restart(&mut desk);
    desk.click(Role::Button, "Recover");
    desk.press(Shortcut::ctrl('n'));
    desk.press(Key::Enter);
    assert!(desk.stage().objects.is_empty() && desk.has(Role::Tab, "town_2.scene"));
}
