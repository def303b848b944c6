//! Artwork that is made, changed, lost and found.

use backlot::internals::workspaces::prop::PropWorkspace;
use backlot::internals::workspaces::thumbnails;
use kurbo::Vec2;

use super::*;

fn scaled(mut piece: Piece, scale: f64) -> Piece {
    placement_mut(&mut piece).scale = Vec2::new(scale, scale);
    piece
}

fn sizes(desk: &Desk) -> Vec<kurbo::Size> {
    desk.piece_bounds().iter().map(Rect::size).collect()
}

fn references(desk: &Desk) -> Vec<String> {
    desk.pieces().iter().map(|piece| piece.asset().unwrap().0.to_string()).collect()
}

#[test]
fn line_artwork_is_made_saved_and_placed_as_scenery_but_is_no_prop() {
    let mut desk = open([prop("crate", (0.0, -400.0))]);
    desk.drag_on((0.0, -400.0), (320.0, -400.0));
    let before = desk.stage().clone();
    desk.push_button("Make artwork");
    desk.click(Role::CheckBox, "nature");
    desk.look_at((0.0, 0.0), 1.0);
    desk.key_in('l');
    desk.drag_on((-100.0, 60.0), (100.0, 60.0));
    desk.press(Shortcut::ctrl('s'));
    let file = desk.prop_file("vine");
    desk.choose_file(&file);
    desk.push_button("Place it as Scenery");
    assert!(*desk.stage() == before && desk.desktop.title.starts_with("yard.scene •"));

    let name = backlot::internals::prop::load_prop(&file).unwrap().value.info.name;
    let name = if name.is_empty() { "vine" } else { &name };
    assert!(desk.get(Role::ListBoxOption, name).is_on());
    let thumbnail = thumbnails::cached(&desk.folder.path().join("user/cache"), &file).unwrap();
    assert!(thumbnail.rgba().chunks(4).any(|pixel| pixel[3] > 128));
    desk.click_on((-320.0, -600.0));
    for (role, filter, is_listed) in [
        (Role::CheckBox, "Roads", false),
        (Role::CheckBox, "Nature", true),
        (Role::RadioButton, "Props", false),
    ] {
        desk.click(role, filter);
        assert_eq!(desk.has(Role::ListBoxOption, name), is_listed, "under {filter}");
    }
    desk.save_and_reopen_stage();
    assert!(matches!(&desk.pieces()[1], Piece::Artwork(it) if *it.asset == reference("vine")));
    assert!(desk.piece_bounds()[1].height() > 0.0, "its stroke gives it a footprint");
}

#[test]
fn leaving_new_artwork_unsaved_returns_to_the_stage_as_it_was() {
    let mut desk = open([prop("crate", (0.0, -400.0))]);
    desk.press(Shortcut::ctrl_shift('n'));
    desk.click(Role::Tab, "yard.scene");
    desk.drag_on((0.0, -400.0), (320.0, -400.0));
    let before = desk.stage().clone();
    desk.push_button("Make artwork");
    assert!(desk.workspace::<PropWorkspace>().is_scenery());
    desk.press(Shortcut::ctrl('w'));
    assert!(
        *desk.stage() == before && desk.picked() == ["Crate"] && desk.desktop.title.contains('•')
    );
}

#[test]
fn a_saved_source_updates_every_placement_and_keeps_their_scales() {
    let mut desk = open([
        scaled(art("tree", (-400.0, 0.0)), 2.0),
        art("tree", (400.0, -200.0)),
        scaled(prop("tree", (0.0, 0.0)), 0.5),
    ]);
    let (before, times) =
        (desk.stage().clone(), |size: kurbo::Size| [size * 2.0, size, size * 0.5]);
    assert_eq!(sizes(&desk), times(TREE.size()));
    desk.key_in('s');
    desk.click_on((400.0, -300.0));
    let place = desk.screen((400.0, -300.0));
    desk.click_at(place, Button::Left);
    assert!(
        desk.desktop.title.starts_with("tree.prop")
            && desk.workspace::<PropWorkspace>().is_scenery()
    );
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::new(Key::Right, Modifiers::SHIFT));
    desk.press(Shortcut::ctrl('s'));
    assert!(desk.dialogs().is_empty(), "nothing asks about copies");
    desk.press(Shortcut::ctrl('w'));
    assert_eq!(desk.piece_bounds()[0], Rect::new(-520.0, -600.0, -120.0, 0.0));

    save_prop(&slab("Tree", &[], CRATE, GREEN), &desk.prop_file("tree")).unwrap();
    desk.file_changes(&desk.prop_file("tree"));
    assert_eq!(sizes(&desk), times(CRATE.size()));
    assert!(*desk.stage() == before && !desk.desktop.title.contains('•'));
    desk.save_and_reopen_stage();
    assert_eq!(sizes(&desk), times(CRATE.size()));
}

#[test]
fn opening_an_old_stage_changes_no_placement() {
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| {
        fs::create_dir_all(folder.join("content/props")).unwrap();
        fs::copy(
            crate::formats::fixture("stool-1.0.prop"),
            folder.join("content/props/stool.prop"),
        )
        .unwrap();
        let stool = r#"{"file_id": "a", "type": "prop", "asset_id": "res://props/stool.prop",
            "position": {"x": 0.1, "y": -400}, "scale": {"x": 1.3, "y": 1.3}}"#;
        fs::write(
            folder.join("old.scene"),
            format!(r#"{{"version": "1.0", "objects": [{stool}]}}"#),
        )
        .unwrap();
        folder.join("old.scene")
    });
    let drawn = backlot::internals::prop::load_prop(&desk.prop_file("stool"))
        .unwrap()
        .value
        .visible_bounds()
        .unwrap();
    assert_near(desk.piece_bounds()[0], drawn.scale_from_origin(1.3) + Vec2::new(0.1, -400.0));
    assert!(!desk.desktop.title.contains('•'));
    save_prop(&slab("Stool", &[], CRATE, GREEN), &desk.prop_file("stool")).unwrap();
    desk.save_and_reopen_stage();
    assert_near(desk.piece_bounds()[0], CRATE.scale_from_origin(1.3) + Vec2::new(0.1, -400.0));
}

/// Three trees whose file was moved aside since the stage was saved, with the summary showing.
fn lost_trees() -> (Desk, PathBuf) {
    let mut desk = open([-400.0, 0.0, 400.0].map(|x| scaled(art("tree", (x, -200.0)), 1.5)));
    desk.save_and_reopen_stage();
    let aside = desk.folder.path().join("content/tree_moved.prop");
    fs::rename(desk.prop_file("tree"), &aside).unwrap();
    desk.reopen_stage();
    (desk, aside)
}

#[test]
fn missing_artwork_is_summed_up_once_survives_saves_and_returns_with_its_file() {
    let (mut desk, aside) = lost_trees();
    let before = desk.pieces();
    assert_eq!(desk.dialogs(), ["Some artwork was not found"]);
    desk.push_button("Show scenery");
    assert!(
        desk.dialogs().is_empty()
            && desk.has(Role::Heading, "Needs artwork")
            && desk.picked().len() == 1
    );
    for _ in 0..3 {
        desk.save_and_reopen_stage();
        desk.push_button("Later");
    }
    assert_eq!((desk.pieces(), sizes(&desk)), (before, vec![TREE.size() * 1.5; 3]));

    desk.click(Role::Tab, "Objects");
    fs::rename(aside, desk.prop_file("tree")).unwrap();
    desk.file_changes(&desk.prop_file("tree"));
    let picture = desk.picture();
    assert!(
        desk.color_in(&picture, (0.0, -300.0)) == GREEN
            && !desk.has(Role::Heading, "Needs artwork")
    );
}

#[test]
fn a_repair_waits_for_confirmation_and_changes_one_placement() {
    let (mut desk, aside) = lost_trees();
    let before = desk.stage().clone();
    desk.push_button("Show scenery");
    let blank = desk.folder.path().join("blank.prop");
    save_prop(&Prop::default(), &blank).unwrap();
    desk.push_button("Find artwork…");
    desk.choose_file(blank);
    assert!(desk.text().contains("draws nothing") && !desk.has(Role::Button, "Use it here"));

    desk.push_button("Find artwork…");
    desk.choose_file(&aside);
    let ghost = desk.picture();
    let [r, g, _] = [16, 8, 0].map(|shift| desk.color_in(&ghost, (-400.0, -600.0)) >> shift & 0xFF);
    assert!(g > r + 50, "the ghost is at the saved place and size");
    desk.push_button("Cancel");
    assert!(*desk.stage() == before && !desk.desktop.title.contains('•'));

    desk.push_button("Find artwork…");
    desk.choose_file(&aside);
    desk.push_button("Use it here");
    assert_eq!(desk.done_steps(), ["Replace Artwork"]);
    desk.save_and_reopen_stage();
    assert_eq!(
        references(&desk),
        ["res://content/tree_moved.prop".into(), reference("tree"), reference("tree")]
    );
    assert_eq!(
        desk.pieces()[0].asset().unwrap().1,
        before.objects.iter().next().unwrap().1.piece.asset().unwrap().1
    );
}

#[test]
fn enter_uses_the_artwork_that_was_found() {
    let (mut desk, aside) = lost_trees();
    desk.push_button("Show scenery");
    desk.push_button("Find artwork…");
    desk.choose_file(&aside);
    desk.press(Key::Enter);
    assert_eq!(desk.done_steps(), ["Replace Artwork"]);
}

#[test]
fn new_artwork_is_offered_its_own_name() {
    let mut desk = open([prop("crate", (0.0, -400.0))]);
    desk.push_button("Make artwork");
    desk.fill(Role::TextInput, "Name", "Ivy Vine");
    desk.press(Shortcut::ctrl('s'));
    let wanted = backlot::internals::editor::Wanted::NewFile("ivy_vine.prop".into());
    assert_eq!(desk.desktop.file_question.clone().unwrap().wanted, wanted);
}

#[test]
fn all_matches_are_repaired_only_after_their_count_is_agreed_to() {
    let (mut desk, _) = lost_trees();
    desk.push_button("Show scenery");
    desk.push_button("Choose another…");
    desk.pick_card("Crate");
    desk.push_button("Use for all 3…");
    assert_eq!(desk.dialogs(), ["Use it in all 3 places?"]);
    desk.push_button("Cancel");
    assert!(desk.done_steps().is_empty());
    desk.push_button("Use for all 3…");
    desk.push_button("Replace 3");
    assert_eq!(desk.done_steps(), ["Replace Artwork"]);
    desk.save_and_reopen_stage();
    assert_eq!(
        (references(&desk), sizes(&desk)),
        (vec![reference("crate"); 3], vec![CRATE.size() * 1.5; 3])
    );
    assert!(desk.dialogs().is_empty());
}

#[test]
fn without_known_bounds_it_moves_but_does_not_resize() {
    let mut desk = open([
        lost((0.0, -400.0), None),
        lost((400.0, -400.0), Some(CRATE)),
        art("crate", (400.0, -720.0)),
    ]);
    desk.push_button("Show scenery");
    assert!(!desk.has(Role::Button, "Bigger") && !desk.has(Role::SpinButton, "Scale"));
    desk.key_in('.');
    desk.drag_on((20.0, -380.0), (-300.0, -380.0));
    assert_eq!(
        (desk.done_steps(), desk.pieces()[0].position()),
        (vec!["Move"], Some(Point::new(-320.0, -400.0)))
    );

    desk.shift_click_stage((400.0, -720.0));
    assert!(
        !desk.get(Role::Button, "Resize together").is_enabled()
            && desk.text().contains("not known")
    );
    assert!(desk.get(Role::Button, "Move together").is_enabled());
    desk.click_on((360.0, -440.0));
    desk.shift_click_stage((400.0, -720.0));
    assert!(desk.get(Role::Button, "Resize together").is_enabled(), "a footprint is enough");
}
