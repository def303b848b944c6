//! What Windows and macOS do otherwise than Linux. Each test holds on all three.

use std::fs;

use backlot::internals::app::Event;
use backlot::internals::file::write_atomically;
use backlot::internals::project::Project;
use backlot::internals::ui::{Input, Role, TouchPhase};
use kurbo::Vec2;

use crate::cli::backlot;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::editing::three_walls;

#[test]
fn a_touchpad_that_sends_notches_in_parts_zooms_no_faster_than_a_wheel() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.look_at((0.0, 0.0), 1.0);
    let middle = desk.camera().viewport().center();
    desk.send(Input::PointerMoved(middle));
    for _ in 0..32 {
        desk.send(Input::Wheel(Vec2::new(0.0, 1.0 / 16.0)));
    }
    assert!((desk.camera().framing().zoom - 1.21).abs() < 1e-9);
}

#[test]
fn a_pen_that_hovers_moves_the_pointer_and_changes_nothing() {
    let mut desk = Desk::with_stage(&three_walls());
    let position = desk.camera().viewport().center() + Vec2::new(30.0, 40.0);
    desk.send(Input::Touch { finger: 7, phase: TouchPhase::Moved, position, pressure: None });
    assert_eq!(desk.pane().pointer().map(|it| it.screen), Some(position));
    assert_eq!(*desk.stage(), three_walls());
}

#[test]
fn a_file_has_one_tab_however_it_is_spelled() {
    let mut desk = Desk::with_stage(&three_walls());
    let (loud, other) =
        (desk.file.with_file_name("TOWN.scene"), desk.file.with_file_name("b.scene"));
    fs::copy(&desk.file, &other).unwrap();
    desk.event(Event::OpenRequested(other));
    desk.settle();
    assert!(desk.desktop.title.starts_with("b.scene"));
    // Where case counts, this is another file.
    let front = if loud.exists() { "town.scene" } else { "TOWN.scene" };
    fs::write(&loud, fs::read(&desk.file).unwrap()).unwrap();
    let tabs = desk.all(Role::Tab).len();
    desk.event(Event::OpenRequested(loud));
    desk.settle();
    assert!(desk.desktop.title.starts_with(front), "{}", desk.desktop.title);
    assert_eq!(desk.all(Role::Tab).len() - tabs, usize::from(front == "TOWN.scene"));
}

#[test]
fn another_program_s_content_folder_makes_no_project() {
    let top = tempfile::tempdir().unwrap();
    fs::create_dir(top.path().join("Content")).unwrap();
    assert!(!Project::of(&top.path().join("art/a.prop")).has_content());
    fs::create_dir_all(top.path().join("art/content")).unwrap();
    assert!(Project::of(&top.path().join("art/a.prop")).has_content());
}

#[test]
fn a_file_is_replaced_on_a_path_of_over_260_characters() {
    let top = tempfile::tempdir().unwrap();
    let folder = top.path().join("a".repeat(150)).join("b".repeat(150));
    fs::create_dir_all(&folder).unwrap();
    for text in ["old", "new"] {
        write_atomically(&folder.join("a.prop"), |file| file.write_all(text.as_bytes())).unwrap();
        assert_eq!(fs::read_to_string(folder.join("a.prop")).unwrap(), text);
    }
}

#[cfg(windows)]
#[test]
fn a_save_outwaits_a_scanner_that_has_the_file_open() {
    use std::os::windows::fs::OpenOptionsExt;

    let top = tempfile::tempdir().unwrap();
    let path = top.path().join("a.prop");
    fs::write(&path, "old").unwrap();
    let saved = write_atomically(&path, |file| {
        let scanner = fs::File::options().read(true).share_mode(0).open(&path)?;
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(100));
            drop(scanner);
        });
        file.write_all(b"new")
    });
    saved.unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
}

#[test]
fn the_deepest_drawing_fits_the_program_s_own_stack() {
    let top = tempfile::tempdir().unwrap();
    let (opening, closing) =
        (r#"<g opacity="0.99"><rect width="9" height="9"/>"#.repeat(120), "</g>".repeat(120));
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{opening}{closing}</svg>"#);
    fs::write(top.path().join("deep.svg"), svg).unwrap();
    backlot(top.path(), &["render", "deep.svg", "--renderer", "vello-cpu", "-o", "deep.png"]);
    assert!(top.path().join("deep.png").exists());
}
