//! Import and export from the window.

use std::fs;

use backlot::internals::app::Event;
use backlot::internals::import;
use backlot::internals::prop::load_prop;
use backlot::internals::render::decode_png;
use backlot::internals::ui::{Input, Key, Role, Shortcut};

use crate::desk::Desk;
use crate::driver::Driver;
use crate::editing::{move_a_wall, three_walls};
use crate::rendering::sampler;

const TWO_SHAPES: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
  <filter id="soft"><feGaussianBlur stdDeviation="2"/></filter>
  <rect width="10" height="10" fill="#f00" filter="url(#soft)"/><circle cx="20" cy="20" r="8"/></svg>"##;

fn export(desk: &mut Desk, item: &str, part: &str, output: &str) -> std::path::PathBuf {
    let output = desk.folder.path().join(output);
    desk.menu(&["File", "Export", item]);
    if !desk.has(Role::Label, part) {
        desk.click(Role::RadioButton, part);
    }
    if desk.has(Role::SpinButton, "Scale") {
        desk.click(Role::SpinButton, "Scale");
        desk.press(Shortcut::ctrl('a'));
        desk.type_text("0.5");
    }
    desk.click(Role::Button, "Export");
    desk.choose_file(&output);
    output
}

#[test]
fn svg_comes_in_by_open_import_drop_and_paste_with_its_losses_named() {
    let mut desk = Desk::with_prop(&sampler());
    let file = desk.folder.path().join("logo.svg");
    fs::write(&file, TWO_SHAPES).unwrap();
    desk.menu(&["File", "Import…"]);
    desk.choose_file(&file);
    assert!(desk.text().to_lowercase().contains("filter"), "{}", desk.text());
    desk.event(Event::FileDropped(file.clone()));
    desk.desktop.clipboard = Some(TWO_SHAPES.to_owned());
    desk.send(Input::Focused(true));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!((desk.prop().shapes.len(), desk.pane().steps().1), (10, 3));

    desk.open(&file);
    assert_eq!((desk.prop().shapes.len(), desk.desktop.title.as_str()), (2, "logo.prop – Backlot"));
    desk.press(Shortcut::ctrl('s'));
    desk.choose_file(file.with_extension("prop"));
    assert_eq!(load_prop(&file.with_extension("prop")).unwrap().value.shapes.len(), 2);
    assert_eq!(fs::read_to_string(&file).unwrap(), TWO_SHAPES);
}

#[test]
fn compressed_svg_comes_in_by_import_drop_and_open() {
    let mut desk = Desk::with_prop(&sampler());
    let file = desk.folder.path().join("logo.SVGZ");
    fs::write(&file, crate::svg_in::gzip(TWO_SHAPES.as_bytes())).unwrap();
    desk.menu(&["File", "Import…"]);
    desk.choose_file(&file);
    desk.event(Event::FileDropped(file.clone()));
    assert_eq!((desk.prop().shapes.len(), desk.pane().steps().1), (8, 2));
    desk.open(&file);
    assert_eq!((desk.prop().shapes.len(), desk.desktop.title.as_str()), (2, "logo.prop – Backlot"));
}

#[test]
fn copy_gives_other_programs_svg_and_backlot_its_own_records() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.click_on((0.0, -400.0));
    desk.press(Shortcut::ctrl('x'));
    let copied = import::parse(desk.desktop.clipboard.as_ref().unwrap(), "copied.svg".as_ref())
        .unwrap()
        .value;
    assert_eq!(copied.info.size, Some((192.0, 128.0).into()));
    desk.press(Shortcut::ctrl('v'));
    assert_eq!(desk.stage().objects.len(), 3);
}

#[test]
fn a_selection_goes_out_as_png_and_a_prop_as_linefire_with_its_losses_listed() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.click_on((0.0, -400.0));
    let png =
        decode_png(&fs::read(export(&mut desk, "Export PNG…", "Selection", "wall.png")).unwrap())
            .unwrap();
    assert_eq!((png.width(), png.height()), (96, 64));
    desk.click_on((-300.0, -100.0));
    desk.press(Shortcut::ctrl('e'));
    assert!(desk.text().contains("Select what should go in wall.png"));

    let mut desk = Desk::with_prop(&sampler());
    let lfa = export(&mut desk, "Export Linefire Asset…", "Document", "thing.lfa");
    assert!(
        desk.dialogs() == ["Exported thing.lfa, with differences"]
            && desk.text().contains("gradient")
    );
    assert!(
        load_prop(&lfa).unwrap().value.shapes.len() == 4
            && desk.desktop.title.starts_with("thing.prop")
    );
}

#[test]
fn the_choice_of_a_godot_project_that_runs_repeats_on_save() {
    let mut desk = Desk::with_stage(&three_walls());
    let godot = desk.folder.path().join("godot");
    desk.menu(&["File", "Export", "Export to Godot 4…"]);
    desk.click(Role::Switch, "Also a project that runs, with a player");
    desk.click(Role::Button, "Export");
    desk.choose_file(&godot);
    desk.press(Key::Escape);
    desk.press(Shortcut::plain('s'));
    desk.menu(&["File", "Export", "Repeat It on Every Save"]);
    fs::remove_dir_all(&godot).unwrap();
    move_a_wall(&mut desk);
    desk.menu(&["File", "Save"]);
    assert!(godot.join("project.godot").is_file());
    let main = fs::read_to_string(godot.join("main@game.tscn")).unwrap();
    assert!(main.contains("res://stages/town.tscn"), "{main}");
}

#[test]
fn a_project_goes_to_godot_and_the_last_export_repeats_by_key_and_on_save() {
    let mut desk = Desk::with_stage(&three_walls());
    let godot = export(&mut desk, "Export to Godot 4…", "Whole project", "godot");
    assert!(godot.join("props/ornament.tscn").is_file());
    desk.press(Key::Escape);
    let scene = godot.join("stages/town.tscn");
    let first = fs::read_to_string(&scene).unwrap();
    fs::remove_dir_all(&godot).unwrap();
    desk.press(Shortcut::ctrl('e'));
    assert_eq!(fs::read_to_string(&scene).unwrap(), first);

    desk.press(Key::Escape);
    desk.press(Shortcut::plain('s'));
    desk.menu(&["File", "Export", "Repeat It on Every Save"]);
    move_a_wall(&mut desk);
    desk.event(Event::CloseRequested);
    desk.click(Role::Button, "Save");
    assert!(desk.desktop.quit.is_some() && fs::read_to_string(&scene).unwrap() != first);
}
