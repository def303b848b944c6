//! Menus, popups, dialogs and notices.

use crate::driver::Driver;
use accesskit::Action;
use backlot::internals::ui::*;
use kurbo::Point;

use super::Rig;

fn menus() -> Rig<Vec<&'static str>> {
    Rig::new(Vec::new(), |ui, chosen| {
        let mut item = |ui: &mut Ui, name, enabled| {
            chosen.extend(ui.item(name).enabled(enabled).clicked().then_some(name));
        };
        ui.menu_bar(|ui| {
            ui.menu("File", |ui| item(ui, "Open", true));
            ui.menu("Edit", |ui| {
                item(ui, "Undo", true);
                item(ui, "Redo", false);
                ui.menu("Align", |ui| ["Left", "Right"].map(|side| item(ui, side, true)));
            });
        });
        ui.context_menu("Shape", |ui| item(ui, "Delete", true));
        match ui.canvas("Stage", Cursor::Default, |_| ()).input {
            Some(Input::Pressed(Button::Right) | Input::KeyDown { key: Key::ContextMenu, .. }) => {
                ui.open_context_menu("Shape");
            }
            Some(Input::Pressed(_)) => chosen.push("canvas"),
            _ => {}
        }
    })
}

#[test]
fn menus_follow_the_pointer() {
    let mut rig = menus();
    rig.click(Role::MenuItem, "File");
    rig.hover(Role::MenuItem, "Edit");
    rig.hover(Role::MenuItem, "Align");
    assert_eq!(rig.names(Role::Menu), ["Edit", "Align"]);
    rig.hover(Role::MenuItem, "Undo");
    rig.click(Role::MenuItem, "Redo");
    assert_eq!(rig.names(Role::Menu), ["Edit"]);
    rig.menu(&["Align", "Right"]);
    assert!(rig.state == ["Right"] && rig.all(Role::Menu).is_empty());
}

#[test]
fn menus_work_by_keyboard() {
    let mut rig = menus();
    let steps = [
        (Key::Function(10), "File"),
        (Key::Down, "Open"),
        (Key::Right, "Undo"),
        (Key::Down, "Align"),
        (Key::Right, "Left"),
        (Key::Left, "Align"),
        (Key::Enter, "Left"),
        (Key::Char('r'), "Right"),
        (Key::Enter, "Edit"),
        (Key::Escape, "Stage"),
    ];
    for (key, focus) in steps {
        rig.press(key);
        assert_eq!(rig.focus(), focus, "after {key:?}");
    }
    assert_eq!(rig.state, ["Right"]);
}

#[test]
fn the_click_that_closes_a_menu_does_not_reach_the_canvas() {
    let mut rig = menus();
    rig.click(Role::MenuItem, "File");
    rig.click(Role::Canvas, "Stage");
    assert!(rig.state.is_empty() && rig.all(Role::Menu).is_empty());
    rig.click(Role::Canvas, "Stage");
    assert_eq!(rig.state, ["canvas"]);
}

#[test]
fn a_context_menu_stays_in_the_window_and_opens_by_key() {
    let mut rig = menus();
    rig.click_at(Point::new(795.0, 595.0), Button::Right);
    assert!(rig.ui.size().to_rect().contains_rect(rig.get(Role::Menu, "Shape").rect()));
    rig.menu(&["Delete"]);
    rig.press(Shortcut::new(Key::Function(10), Modifiers::SHIFT));
    rig.press(Key::Enter);
    assert_eq!((rig.focus(), rig.state), ("Stage".into(), vec!["Delete", "Delete"]));
}

#[test]
fn a_menu_taller_than_the_window_scrolls() {
    let mut rig = Rig::new(None, |ui, chosen| {
        ui.button("Recent").menu(|ui| {
            for at in 0..40 {
                *chosen = ui.item(&format!("File {at}")).clicked().then_some(at).or(*chosen);
            }
        });
    });
    rig.click(Role::Button, "Recent");
    rig.press(Key::Up);
    assert!(rig.get(Role::MenuItem, "File 39").rect().y1 <= 600.0);
    rig.menu(&["File 20"]);
    assert_eq!(rig.state, Some(20));
}

#[derive(Default)]
struct Question {
    open: bool,
    size: f64,
    log: Vec<&'static str>,
}

fn question() -> Rig<Question> {
    let mut rig = Rig::new(Question::default(), |ui, question: &mut Question| {
        question.log.extend(ui.shortcut().map(|_| "shortcut"));
        question.open |= ui.button("Resize").clicked();
        question.log.extend(ui.button("Behind").clicked().then_some("behind"));
        if question.open {
            let dialog =
                ui.dialog("Size", "dismissed").button("Cancel", "cancel").primary("Keep", "keep");
            let answer = dialog.show(|ui| {
                let edit = ui.number("Size", question.size).show();
                question.size = edit.and_then(Edit::committed).unwrap_or(question.size);
                ui.dropdown("Unit", ["px", "m"], 0);
            });
            question.open = answer.is_none();
            question.log.extend(answer);
        }
    });
    rig.press(Key::Tab);
    rig.press(Key::Enter);
    rig
}

#[test]
fn a_dialog_holds_the_focus_and_gives_it_back() {
    let mut rig = question();
    for focus in ["Keep", "Size", "Unit", "Cancel", "Keep"] {
        assert_eq!(rig.focus(), focus);
        rig.press(Key::Tab);
    }
    rig.click(Role::Button, "Behind");
    rig.act(Role::Button, "Behind", Action::Click, None);
    rig.press(Shortcut::ctrl('s'));
    rig.click(Role::ComboBox, "Unit");
    rig.press(Key::Escape);
    assert!(rig.state.open, "the first Esc closes only the dropdown");
    rig.press(Key::Escape);
    assert_eq!((rig.focus(), rig.state.log), ("Resize".into(), vec!["dismissed"]));
}

#[test]
fn enter_in_a_field_confirms_its_dialog_unless_the_text_is_bad() {
    let mut rig = question();
    rig.fill(Role::SpinButton, "Size", "big");
    assert!(rig.state.open);
    rig.fill(Role::SpinButton, "Size", "12");
    assert_eq!((rig.state.size, rig.state.log), (12.0, vec!["keep"]));
}

#[test]
fn a_click_outside_a_popover_commits_its_field() {
    let mut rig = Rig::new(16.0, |ui, grid| {
        let edit = ui.button("Snap").popover(200.0, |ui| ui.number("Grid", *grid).show());
        *grid = edit.flatten().and_then(Edit::committed).unwrap_or(*grid);
    });
    rig.click(Role::Button, "Snap");
    rig.click(Role::SpinButton, "Grid");
    rig.type_text("32");
    rig.click_at(Point::new(700.0, 500.0), Button::Left);
    assert!(rig.state == 32.0 && !rig.has(Role::Dialog, "Snap"));
}

#[test]
fn a_toast_expires_unless_hovered_and_can_be_dismissed() {
    let mut rig = Rig::new((), |_, ()| {});
    rig.ui.toast(Toast::new(Tone::Plain, "Copied"));
    rig.ui.toast(Toast::new(Tone::Success, "Saved"));
    rig.run();
    rig.hover(Role::Status, "Saved");
    rig.wait(60_000);
    assert_eq!(rig.names(Role::Status), ["Saved"]);
    rig.click(Role::Button, "Dismiss");
    assert!(rig.all(Role::Status).is_empty());
}
