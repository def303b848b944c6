//! File → New, and the starters.

use backlot::internals::motifs::Sky;

use super::*;

#[test]
fn a_new_stage_opens_a_tab_and_replaces_only_an_untouched_starter() {
    let mut desk = open([prop("crate", (0.0, -400.0))]);
    desk.drag_on((0.0, -400.0), (320.0, -400.0));
    let edited = desk.stage().clone();
    desk.press(Shortcut::ctrl('n'));
    assert_eq!(desk.dialogs(), ["New Stage"]);
    desk.push_button("Cancel");
    assert!(*desk.stage() == edited && desk.desktop.title.contains('•'));

    let new_stage = |desk: &mut Desk| {
        desk.press(Shortcut::ctrl('n'));
        desk.press(Key::Enter);
        assert!(desk.stage().objects.is_empty(), "Blank needs no file, and answers the keyboard");
        Vec::from_iter(desk.names(Role::Tab).into_iter().filter(|name| name.contains('.')))
    };
    for _ in 0..2 {
        assert_eq!(new_stage(&mut desk), ["yard.scene", "untitled.scene"]);
    }
    desk.pick_card("Starry Night");
    assert_eq!(new_stage(&mut desk), ["yard.scene", "untitled.scene", "untitled_2.scene"]);
    desk.click(Role::Tab, "yard.scene");
    assert_eq!(*desk.stage(), edited);
}

#[test]
fn each_starter_opens_as_an_unsaved_copy_that_can_be_edited_saved_and_reopened() {
    let mut desk = open_starter("blank");
    for (name, stem) in [("Town Street", "town_street"), ("Living Room", "living_room")] {
        let file = desk.folder.path().join(STARTERS).join(format!("{stem}.scene"));
        let (bytes, starter) = (fs::read(&file).unwrap(), load_stage(&file).unwrap().value);
        desk.menu(&["File", "New Stage…"]);
        desk.pick_card(name);
        assert_eq!(desk.desktop.title, format!("{stem}.scene • – Backlot"));
        assert_eq!(
            (&desk.stage().objects, desk.stage().info.sky),
            (&starter.objects, starter.info.sky)
        );
        assert!(desk.stage().info.extra.get("metadata").unwrap()["created_at"].is_string());

        let feet =
            desk.pieces().iter().find(|it| matches!(it, Piece::Stickman(_))).unwrap().position();
        desk.click_on(feet.unwrap() - (0.0, 800.0));
        desk.press(Key::Right);
        let changed = desk.pieces().into_iter().zip(starter.objects.in_order());
        assert_eq!(changed.filter(|(piece, (_, it))| *piece != it.piece).count(), 1);
        desk.file = desk.folder.path().join(format!("content/stages/my_{stem}.scene"));
        desk.save_and_reopen_stage();
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }

    let (gap, plaster) = ((-600.0, -900.0), (-2500.0, -1700.0));
    desk.look_at((-1500.0, -1200.0), 0.25);
    let day = desk.picture();
    desk.pick_card("Starry Night");
    let night = desk.picture();
    assert_eq!(desk.stage().info.sky, Sky::StarryNight);
    assert!(desk.walls().iter().all(|wall| !wall.bounds().contains(gap)));
    assert_ne!(desk.color_in(&day, gap), desk.color_in(&night, gap));
    assert_eq!(desk.color_in(&day, plaster), desk.color_in(&night, plaster));
}

#[test]
fn a_damaged_starter_leaves_the_stage_and_says_why() {
    let mut desk = open([wall(CRATE)]);
    let starters = desk.folder.path().join(STARTERS);
    fs::create_dir_all(&starters).unwrap();
    fs::write(starters.join("old_barn.scene"), "{\"version\": \"1.5\", \"objects\": 3}").unwrap();
    desk.press(Shortcut::ctrl('n'));
    desk.pick_card("Old Barn");
    assert_eq!(desk.dialogs(), ["Old Barn could not be opened"]);
    assert_eq!(desk.pieces(), [wall(CRATE)]);
}
