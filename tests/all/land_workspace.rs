//! Editing a land style, through real input.

use std::fs;
use std::time::Duration;

use accesskit::Role;
use backlot::internals::app::Event;
use backlot::internals::editor::Editing;
use backlot::internals::land::{LandStyle, load_style};
use backlot::internals::render::RendererChoice;
use backlot::internals::ui::{Key, Shortcut};
use backlot::internals::workspaces::land::LandWorkspace;

use crate::desk::Desk;
use crate::driver::Driver;
use crate::land_styles::write_style;

/// On the flat top of the sample hill, and deep within it.
const TOP: (f64, f64) = (1400.0, -710.0);
const DEEP: (f64, f64) = (2500.0, 1000.0);

fn open() -> Desk {
    Desk::on(RendererChoice::VelloCpu, |folder| write_style(folder, "#00FF00"))
}

fn style(desk: &Desk) -> LandStyle {
    desk.workspace::<LandWorkspace>().editor().document().style.clone()
}

fn color_at(desk: &mut Desk, at: (f64, f64)) -> u32 {
    let (picture, at) = (desk.picture(), desk.screen(at));
    u32::from_be_bytes(picture.pixel(at.x as u32, at.y as u32)) >> 8
}

#[test]
fn the_hill_shows_each_edit_and_its_undo() {
    let mut desk = open();
    assert_eq!([TOP, DEEP].map(|at| color_at(&mut desk, at)), [0x00FF00, 0x804000]);
    desk.click(Role::ListBoxOption, "top");
    desk.fill(Role::SpinButton, "Slope Min", "70");
    let slopes = style(&desk).edges[1].slopes;
    assert_eq!((slopes.min, slopes.max), (70.0, 70.0));
    assert_ne!(color_at(&mut desk, TOP), 0x00FF00);
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(color_at(&mut desk, TOP), 0x00FF00);

    let before = style(&desk);
    desk.press(Shortcut::ctrl('['));
    assert_eq!(style(&desk).edges[0], before.edges[1]);
    desk.press(Key::Delete);
    assert_eq!(style(&desk).edges, before.edges[..1]);
    desk.press(Shortcut::ctrl('s'));
    assert_eq!(load_style(&desk.file).unwrap().value, style(&desk));
}

#[test]
fn the_hill_follows_the_files_of_its_props() {
    let mut desk = open();
    let art = write_style(desk.folder.path(), "#00FFFF").with_file_name("top.prop");
    let report = |desk: &mut Desk| {
        desk.event(Event::FileChanged(art.clone()));
        desk.wait(Duration::from_secs(1));
    };
    report(&mut desk);
    assert_eq!(color_at(&mut desk, TOP), 0x00FFFF);
    fs::remove_file(&art).unwrap();
    report(&mut desk);
    desk.click(Role::ListBoxOption, "top");
    assert!(desk.text().contains("Not found, and kept."), "{}", desk.text());
}

#[test]
fn a_new_style_is_built_from_props_and_saved() {
    let mut desk = open();
    let folder = desk.folder.path().join("content/land");
    desk.menu(&["File", "New Land Style"]);
    for (button, prop) in
        [("Add an edge…", "top"), ("Choose the cap…", "cap"), ("Scatter a prop…", "post")]
    {
        desk.click(Role::Button, button);
        desk.choose_file(folder.join(format!("{prop}.prop")));
    }
    desk.fill(Role::SpinButton, "Seed", "12");
    assert_eq!(color_at(&mut desk, TOP), 0x00FF00);
    desk.press(Shortcut::ctrl('s'));
    desk.choose_file(folder.join("mine.land"));
    let saved = load_style(&folder.join("mine.land")).unwrap().value;
    assert_eq!(saved.edges[0].cap.as_deref(), Some("res://content/land/cap.prop"));
    assert_eq!((saved.scatters[0].seed, &saved), (12, &style(&desk)));
}

#[test]
fn unsaved_work_is_offered_after_a_crash() {
    let mut desk = open();
    desk.fill(Role::TextInput, "Name", "Heath");
    desk.wait(Duration::from_secs(120));
    desk.app = desk.another_app();
    desk.app.start(None);
    desk.click(Role::Button, "Recover");
    assert_eq!(style(&desk).name, "Heath");
}
