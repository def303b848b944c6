//! The command table and all that is made from it, the inspector, and preferences.

use std::collections::HashMap;
use std::fs;

use backlot::internals::document::Named;
use backlot::internals::editor::{Action, Menu, Submenu};
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut};
use kurbo::{Point, Vec2};

use crate::desk::{Desk, positions};
use crate::driver::Driver;
use crate::editing::{move_a_wall, three_walls};
use crate::formats::fixture;
use crate::harness::Harness;
use crate::rendering::is_opaque;

/// Runs `check` with a file of each kind in front.
fn in_every_workspace(mut check: impl FnMut(&mut Harness)) {
    let user = tempfile::tempdir().unwrap();
    for file in
        ["stool-1.0.prop", "windmill-3.0.prop", "kite-2.lfa", "yard-1.5.scene", "harbour-1.0.world"]
    {
        let mut app = Harness::new(user.path());
        app.start(Some(&fixture(file)));
        while !app.all(Role::Dialog).is_empty() {
            app.press(Key::Escape);
        }
        check(&mut app);
    }
    let mut app = Harness::new(user.path());
    app.start(Some(&fixture("arm-3.0.prop")));
    app.press(Shortcut::shift('a'));
    check(&mut app);
}

#[test]
fn no_two_commands_share_a_shortcut_or_a_label() {
    in_every_workspace(|app| {
        // The canvas and the widgets use these themselves.
        let held = [Key::Char('q'), Key::Char(' '), Key::Escape, Key::Tab, Key::Function(10)];
        let mut owners: HashMap<String, &str> =
            held.map(|key| (Shortcut::key(key).to_string(), "the canvas")).into();
        for command in app.commands() {
            for name in command
                .shortcuts
                .iter()
                .map(Shortcut::to_string)
                .chain([format!("label {}", command.label())])
            {
                if let Some(other) = owners.insert(name.clone(), command.label()) {
                    panic!("{name} belongs to both {other} and {}", command.label());
                }
            }
        }
    });
}

#[test]
fn every_command_is_in_its_menu_or_on_the_rail() {
    in_every_workspace(|app| {
        let mut places: HashMap<_, Vec<&str>> = HashMap::new();
        app.commands()
            .iter()
            .for_each(|it| places.entry((it.menu, it.submenu)).or_default().push(it.label()));
        for ((menu, submenu), labels) in
            places.into_iter().filter(|((menu, _), _)| *menu != Menu::Context)
        {
            let path: Vec<&str> = [menu.label()]
                .into_iter()
                .chain(submenu.map(Submenu::label))
                .filter(|_| menu != Menu::Tools)
                .collect();
            app.menu(&path);
            let mut shown = [Role::MenuItem, Role::MenuItemCheckBox, Role::Button]
                .map(|role| app.names(role))
                .concat();
            for tool in app.commands().iter().filter(|it| it.menu == menu && it.group.is_some()) {
                if menu == Menu::Tools && app.has(Role::Button, tool.label()) {
                    app.right_click(Role::Button, tool.label());
                    shown.extend(app.names(Role::MenuItemCheckBox));
                    app.press(Key::Escape);
                }
            }
            labels.iter().for_each(|label| {
                assert!(shown.iter().any(|it| it == label), "{label} is not in {path:?}")
            });
            path.iter().for_each(|_| app.press(Key::Escape));
        }
    });
}

#[test]
fn every_action_of_a_context_menu_is_a_command() {
    let mut offered = Vec::new();
    let mut check = |app: &mut Harness, at: Point| {
        app.click_at(at, Button::Right);
        let commands = app.commands();
        for action in app.pane().panels().context_menu().concat() {
            assert!(commands.iter().any(|it| it.action == action), "{action:?} is no command here");
            offered.push(action);
        }
        while app.has(Role::Menu, "Canvas menu") {
            app.press(Key::Escape);
        }
    };
    in_every_workspace(|app| {
        app.press(Shortcut::shift('f'));
        let canvas = app.camera().viewport();
        // Select, Edit Scenery, Game Data or Direct, and Play, where the workspace has them.
        for key in [Key::Char('v'), Key::Char('s'), Key::Char('d'), Key::Function(5)] {
            app.press(key);
            // Select All may change the tool, so bare canvas comes first.
            check(app, canvas.origin() + Vec2::new(40.0, 120.0));
            app.press(Shortcut::ctrl('a'));
            let selected = app.pane().described_selection().into_iter().take(3);
            let spots = selected.flat_map(|(_, rect)| {
                [rect.center(), rect.origin(), Point::new(rect.center().x, rect.y0)]
            });
            for at in spots.chain([canvas.center()]) {
                check(app, at);
            }
        }
    });
    // One item from each kind of menu, to show that the clicks reached it.
    let reached = [
        Action::AddBox,
        Action::MirrorX,
        Action::RemovePoint,
        Action::CreatePointHere,
        Action::PutOriginHere,
        Action::EditScenery,
        Action::PiecesHere,
        Action::ClearRoute,
        Action::Pause,
        Action::AddStage,
        Action::OpenScene,
    ];
    assert_eq!(Vec::from_iter(reached.into_iter().filter(|it| !offered.contains(it))), []);
}

#[test]
fn every_control_has_a_name_and_is_inside_the_smallest_window() {
    in_every_workspace(|app| {
        app.resize(800, 600, 1.0);
        for role in [
            Role::Button,
            Role::TextInput,
            Role::SpinButton,
            Role::ComboBox,
            Role::Switch,
            Role::Tab,
            Role::MenuItem,
            Role::Canvas,
        ] {
            for widget in app.all(role) {
                assert!(!widget.name().is_empty(), "a {role:?} has no name");
                assert!(
                    widget.rect().x0 >= 0.0 && widget.rect().x1 <= 800.0,
                    "{} is at {:?}",
                    widget.name(),
                    widget.rect()
                );
            }
        }
    });
}

#[test]
fn the_palette_finds_and_runs_a_command_by_keyboard() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.press(Shortcut::ctrl('k'));
    desk.type_text("in zoom");
    desk.press(Key::Enter);
    assert_eq!((desk.dialogs().len(), desk.camera().framing().zoom), (0, 1.0));
    desk.press(Key::Function(1));
    assert!(desk.has(Role::ListBoxOption, "Save"));
}

#[test]
fn the_history_list_names_each_step_and_jumps_to_it() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    let moved = desk.stage().clone();
    desk.press(Key::Delete);
    desk.press(Shortcut::ctrl_shift('h'));
    desk.click(Role::ListBoxOption, "Start");
    assert_eq!(*desk.stage(), three_walls());
    desk.click(Role::ListBoxOption, "Move");
    assert!(*desk.stage() == moved && desk.has(Role::ListBoxOption, "Delete"));
}

#[test]
fn the_inspector_shows_mixed_values_and_edits_live_both_ways() {
    let mut desk = Desk::with_stage(&three_walls());
    let from = desk.screen((0.0, -400.0));
    desk.begin_drag(from, from + Vec2::new(0.0, 80.0));
    assert_eq!(desk.get(Role::SpinButton, "Position Y").value(), "-240");
    desk.send(Input::Released(Button::Left));

    let field = desk.hover(Role::SpinButton, "Position X");
    desk.begin_drag(field, field + Vec2::new(40.0, 0.0));
    assert!(positions(desk.stage())[1].x > 0.0 && desk.pane().steps().1 == 1);
    desk.send(Input::Released(Button::Left));
    assert_eq!(desk.pane().steps().1, 2);
    desk.press(Shortcut::ctrl('z'));

    desk.send(Input::Modifiers(Modifiers::SHIFT));
    desk.click_on((-320.0, -400.0));
    desk.send(Input::Modifiers(Modifiers::NONE));
    assert_eq!(desk.get(Role::SpinButton, "Position Y").value(), "Mixed");
    desk.fill(Role::SpinButton, "Position Y", "48*2+4");
    assert_eq!(positions(desk.stage())[..2], [Point::new(-320.0, 100.0), Point::new(0.0, 100.0)]);
    desk.fill(Role::SpinButton, "Position Y", "1e12");
    assert_eq!((positions(desk.stage())[0].y, desk.pane().steps().1), (100.0, 2));
}

#[test]
fn preferences_and_recent_files_outlast_the_run() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.resize(800, 600, 1.0);
    let dark = desk.picture().pixel(700, 2);
    for preference in ["Light Theme", "Compact", "Wheel Pans"] {
        desk.menu(&["View", "Preferences", preference]);
    }
    desk.menu(&["View", "Renderer", "Vello CPU"]);

    desk.app = desk.another_app();
    desk.resize(800, 600, 1.0);
    desk.menu(&["File", "Open Recent", "town.scene"]);
    assert!(desk.picture().pixel(700, 2)[0] > 200 && dark[0] < 50);
    assert_eq!(desk.get(Role::Button, "New document").rect().height(), 28.0);
    desk.hover(Role::Canvas, "Stage");
    desk.send(Input::Wheel(Vec2::new(0.0, 1.0)));
    assert!(desk.camera().framing().zoom == 0.5 && desk.camera().framing().center.y < -400.0);
    desk.menu(&["View", "Renderer"]);
    assert!(desk.get(Role::MenuItemCheckBox, "Vello CPU").is_on());
}

#[test]
fn damaged_preferences_are_survived_with_a_warning() {
    let mut desk = Desk::with_stage(&three_walls());
    fs::write(desk.folder.path().join("user/config/preferences.json"), "{\"theme\": ").unwrap();
    desk.app = desk.another_app();
    assert!(desk.text().contains("preferences.json") && desk.text().contains("Using the default"));
}

#[test]
fn the_window_may_change_scale_or_have_no_size() {
    let mut desk = Desk::with_stage(&three_walls());
    for (width, height, scale) in
        [(0, 0, 1.0), (1200, 900, 1.5), (1, 1, 2.0), (1600, 1200, 2.0), (800, 600, 1.0)]
    {
        desk.resize(width, height, scale);
        let picture = desk.picture();
        assert!(width < 800 || is_opaque(&picture), "a hole at scale {scale}");
    }
    move_a_wall(&mut desk);
    assert_eq!(positions(desk.stage())[1], Point::new(0.0, -240.0));
    desk.press(Shortcut::ctrl('w'));
    desk.click(Role::Button, "Discard");
    assert!(is_opaque(&desk.picture()) && desk.has(Role::Button, "New Prop"));
}

#[test]
fn a_narrow_window_folds_the_side_panel_and_a_button_brings_it_back() {
    let mut desk = Desk::with_stage(&three_walls());
    desk.resize(800, 600, 1.0);
    assert!(desk.camera().viewport().width() > 400.0 && !desk.has(Role::Tab, "Library"));
    desk.click(Role::Button, "Side Panel");
    assert!(desk.has(Role::Tab, "Library"));
}

/// The last section of the F1 sheet, in Markdown.
#[cfg(not(target_os = "macos"))]
fn mouse_table() -> String {
    const TITLE: &str = "Mouse and held keys";
    let user = tempfile::tempdir().unwrap();
    let mut app = Harness::new(user.path());
    app.press(Key::Function(1));
    app.hover(Role::ListBox, "Shortcuts");
    app.send(Input::Scroll(Vec2::new(0.0, -100_000.0)));
    let top = app.get(Role::Heading, TITLE).rect().y0;
    let mut table = format!("\n## {TITLE}\n\n| Does | Input |\n|---|---|\n");
    for row in app.all(Role::ListBoxOption).iter().filter(|row| row.rect().y0 > top) {
        table += &format!("| {} | {} |\n", row.name(), row.node.description().unwrap());
    }
    table
}

/// `REWRITE_DOCS=1 cargo test shortcuts_page` brings it up to date.
#[cfg(not(target_os = "macos"))]
#[test]
fn the_shortcuts_page_lists_every_shortcut() {
    const MARK: &str =
        "<!-- The rest is made from the F1 sheet and the command table, by a test. -->\n";
    let mut tables = Vec::new();
    in_every_workspace(|app| {
        let mut commands = app.commands();
        commands.retain(|it| !it.shortcuts.is_empty());
        commands.sort_by_key(|it| (it.menu as u8, it.section));
        let rows = commands.iter().map(|it| {
            let keys = Vec::from_iter(it.shortcuts.iter().map(|key| format!("`{key}`")));
            let label =
                it.submenu.map(|submenu| format!("{} → ", submenu.label())).unwrap_or_default();
            format!("| {} | {label}{} | {} |\n", it.menu.label(), it.label(), keys.join(", "))
        });
        tables
            .push((format!("{} workspace", app.pane().files().kind().noun), Vec::from_iter(rows)));
    });
    let (_, mut animating) = tables.pop().unwrap();
    tables.dedup();
    let mut shared = tables[0].1.clone();
    shared.retain(|row| tables.iter().all(|(_, rows)| rows.contains(row)));
    tables.iter_mut().for_each(|(_, rows)| rows.retain(|row| !shared.contains(row)));
    animating.retain(|row| !shared.contains(row));
    tables.insert(1, ("Animate mode".to_owned(), animating));
    tables.insert(0, ("Every workspace".to_owned(), shared));
    let sections = tables.into_iter().map(|(title, rows)| {
        format!("\n## {title}\n\n| Where | Command | Keys |\n|---|---|---|\n{}", rows.concat())
    });

    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/shortcuts.md");
    let page = fs::read_to_string(file).unwrap().replace('\r', "");
    let prose = page.split(MARK).next().unwrap();
    let wanted = format!("{prose}{MARK}{}{}", mouse_table(), String::from_iter(sections));
    if std::env::var_os("REWRITE_DOCS").is_some() {
        fs::write(file, wanted).unwrap();
    } else {
        assert_eq!(page, wanted);
    }
}
