//! Files that change, break or go while they are open, for every kind of document.

use std::fs;
use std::path::Path;
use std::time::Duration;

use backlot::internals::app::Event;
use backlot::internals::editor::Editing;
use backlot::internals::prop::load_prop;
use backlot::internals::render::RendererChoice;
use backlot::internals::stage::{Stage, load_stage, save_stage};
use backlot::internals::ui::{Key, Role, Shortcut};
use backlot::internals::workspaces::stage::StageWorkspace;
use backlot::internals::workspaces::world::WorldWorkspace;
use backlot::internals::world::load_world;

use crate::desk::{Desk, positions};
use crate::driver::Driver;
use crate::editing::{move_a_wall, three_walls};
use crate::formats::fixture;
use crate::town::{artwork, stage_of};

/// A prop, a stage and a world, each named Before, in a folder of its own.
fn each_kind() -> impl Iterator<Item = Desk> {
    let kinds = [
        ("gate-2.0.prop", "prop_name"),
        ("yard-1.5.scene", "scene_name"),
        ("harbour-1.0.world", "name"),
    ];
    kinds.into_iter().map(|(name, key)| {
        let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| {
            let file = folder.join("game/deep").join(name);
            let mut json: serde_json::Value =
                serde_json::from_slice(&fs::read(fixture(name)).unwrap()).unwrap();
            *json.get_mut(key).unwrap() = "Before".into();
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, json.to_string()).unwrap();
            file
        });
        while !desk.dialogs().is_empty() {
            desk.press(Key::Escape);
        }
        desk
    })
}

fn text_of(file: &Path) -> String {
    fs::read_to_string(file).unwrap()
}

fn name(desk: &Desk) -> &str {
    desk.pane().files().name()
}

fn rename(desk: &mut Desk) {
    desk.fill(Role::TextInput, "Name", "Mine");
    assert_eq!(name(desk), "Mine");
}

fn save(desk: &mut Desk) {
    desk.menu(&["File", "Save"]);
}

fn is_unsaved(desk: &Desk) -> bool {
    desk.desktop.title.contains('•')
}

fn notice(desk: &mut Desk) {
    let file = desk.file.clone();
    desk.event(Event::FileChanged(file));
    desk.wait(Duration::from_secs(1));
}

#[track_caller]
fn assert_asks_to_overwrite(desk: &mut Desk) {
    let title = format!("Overwrite {}?", desk.file.file_name().unwrap().display());
    assert_eq!(desk.dialogs(), [title]);
}

#[test]
fn save_asks_about_a_change_that_keeps_the_time_and_the_length() {
    for mut desk in each_kind() {
        rename(&mut desk);
        let (file, time) = (desk.file.clone(), desk.file.metadata().unwrap().modified().unwrap());
        let theirs = text_of(&file).replace("Before", "Theirs");
        fs::write(&file, &theirs).unwrap();
        fs::File::options().write(true).open(&file).unwrap().set_modified(time).unwrap();
        save(&mut desk);
        assert_asks_to_overwrite(&mut desk);
        desk.press(Key::Escape);
        assert!(text_of(&file) == theirs && is_unsaved(&desk));

        save(&mut desk);
        fs::write(&file, theirs.replace("Theirs", "Theirs again")).unwrap();
        desk.click(Role::Button, "Overwrite");
        assert_asks_to_overwrite(&mut desk);
        desk.click(Role::Button, "Overwrite");
        assert!(text_of(&file).contains("\"Mine\"") && !is_unsaved(&desk));

        // The same bytes with a newer time are no change.
        fs::write(&file, text_of(&file)).unwrap();
        save(&mut desk);
        assert_eq!(desk.dialogs(), [""; 0]);
    }
}

#[cfg(unix)]
#[test]
fn save_asks_when_the_target_of_a_link_has_changed_and_save_as_keeps_both() {
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| {
        fs::create_dir(folder.join("far")).unwrap();
        save_stage(&three_walls(), &folder.join("far/real.scene")).unwrap();
        std::os::unix::fs::symlink("far/real.scene", folder.join("link.scene")).unwrap();
        folder.join("link.scene")
    });
    desk.press(Shortcut::plain('s'));
    move_a_wall(&mut desk);
    let [real, mine] = ["far/real.scene", "mine.scene"].map(|it| desk.folder.path().join(it));
    save_stage(&Stage::default(), &real).unwrap();
    desk.press(Shortcut::ctrl('w'));
    desk.click(Role::Button, "Save");
    assert_asks_to_overwrite(&mut desk);
    let work = positions(desk.stage());
    desk.press(Key::Enter);
    desk.choose_file(&mine);
    assert_eq!(load_stage(&real).unwrap().value, Stage::default());
    assert_eq!(positions(&load_stage(&mine).unwrap().value), work);
    assert_eq!(desk.desktop.title, "Backlot");
}

#[test]
fn a_file_that_cannot_be_read_is_not_overwritten_unasked_even_after_a_crash() {
    for mut desk in each_kind() {
        let file = desk.file.clone();
        let conflict = format!("<<<<<<< HEAD\n{0}\n=======\n{0}\n>>>>>>> other\n", text_of(&file));
        for broken in [b"".as_slice(), b"\xff\xfe", conflict.as_bytes()] {
            fs::write(&file, broken).unwrap();
            notice(&mut desk);
            if !desk.dialogs().is_empty() {
                desk.click(Role::Button, "Keep Mine");
            }
            desk.press(Shortcut::ctrl('s'));
            assert_asks_to_overwrite(&mut desk);
            desk.click(Role::Button, "Cancel");
            assert_eq!((fs::read(&file).unwrap().as_slice(), name(&desk)), (broken, "Before"));
        }
        desk.app = desk.another_app();
        desk.start(Some(&fixture("lantern-1.1.prop")));
        assert_eq!(desk.dialogs(), ["Recover unsaved work?"]);
        desk.click(Role::Button, "Recover");
        assert!(desk.desktop.title.contains("_2."), "{}", desk.desktop.title);
    }
}

#[test]
fn save_makes_a_deleted_folder_again() {
    for mut desk in each_kind() {
        rename(&mut desk);
        fs::remove_dir_all(desk.folder.path().join("game")).unwrap();
        notice(&mut desk);
        assert!(desk.text().contains("Save it to keep it"));
        save(&mut desk);
        assert!(desk.dialogs().is_empty() && !is_unsaved(&desk));
        assert!(text_of(&desk.file).contains("\"Mine\""));
    }
}

#[test]
fn a_reload_is_one_more_undo_step() {
    for mut desk in each_kind() {
        rename(&mut desk);
        fs::write(&desk.file, text_of(&desk.file).replace("Before", "Their name")).unwrap();
        notice(&mut desk);
        desk.click(Role::Button, "Reload");
        while !desk.dialogs().is_empty() {
            desk.press(Key::Escape);
        }
        let (labels, done) = desk.pane().steps();
        assert_eq!((labels[1], done, name(&desk)), ("Reload from Disk", 2, "Their name"));
        assert!(!is_unsaved(&desk));
        for before in ["Mine", "Before"] {
            desk.press(Shortcut::ctrl('z'));
            assert!(name(&desk) == before && is_unsaved(&desk));
        }
        desk.press(Shortcut::ctrl('y'));
        save(&mut desk);
        assert!(desk.dialogs().is_empty() && text_of(&desk.file).contains("\"Mine\""));
    }
}

#[test]
fn a_reload_follows_records_that_come_go_change_and_swap() {
    let changes: [fn(&mut Vec<serde_json::Value>); 4] = [
        |records| records.reverse(),
        |records| drop(records.remove(1)),
        |records| records.rotate_left(1),
        |records| records.rotate_right(1),
    ];
    for (mut desk, key) in each_kind().zip(["shapes", "objects", "connections"]) {
        let original = text_of(&desk.file);
        let shows = |desk: &Desk, file: &Path| match key {
            "shapes" => {
                desk.prop().in_paint_order() == load_prop(file).unwrap().value.in_paint_order()
            }
            "objects" => desk.stage().objects == load_stage(file).unwrap().value.objects,
            _ => {
                let world = desk.workspace::<WorldWorkspace>().editor().document();
                world.records == load_world(file).unwrap().value.records
            }
        };
        for change in changes {
            let mut json: serde_json::Value = serde_json::from_str(&original).unwrap();
            change(json[key].as_array_mut().unwrap());
            fs::write(&desk.file, format!("{json:#}")).unwrap();
            notice(&mut desk);
            assert!(shows(&desk, &desk.file), "{key}");
            fs::write(&desk.file, &original).unwrap();
            notice(&mut desk);
            assert!(shows(&desk, &desk.file), "{key}");
        }
        while !desk.dialogs().is_empty() {
            desk.press(Key::Escape);
        }
        for _ in 0..desk.pane().steps().1 {
            desk.press(Shortcut::ctrl('z'));
        }
        assert!(shows(&desk, &desk.file), "{key}");
    }
}

#[test]
fn a_reload_touches_only_what_differs_and_ends_play() {
    let mut desk = Desk::with_stage(&three_walls());
    move_a_wall(&mut desk);
    desk.press(Shortcut::ctrl('s'));
    let before = desk.stage().clone();
    let mut first = stage_of([artwork("res://content/props/ornament.prop", (0.0, 0.0))]);
    let id = first.objects.iter().next().unwrap().0;
    first.objects.get_mut(id).unwrap().file_id = "new".into();
    for (_, object) in before.objects.in_order() {
        first.objects.push(object.clone());
    }
    save_stage(&first, &desk.file).unwrap();
    notice(&mut desk);
    assert_eq!(positions(desk.stage()), positions(&first));
    assert_eq!(desk.stage().objects.differences(&before.objects).len(), 1);
    assert_eq!(desk.workspace::<StageWorkspace>().editor().selection.len(), 1);

    desk.press(Key::Function(5));
    save_stage(&Stage::default(), &desk.file).unwrap();
    notice(&mut desk);
    assert!(!desk.pane().is_playing() && desk.stage().objects.is_empty());
}
