//! Anchors, collision shapes, sounds and the rest of what a game reads.

use backlot::internals::prop::Collider;

use super::*;

#[test]
fn anchors_are_placed_turned_and_carried_along_with_the_whole_prop() {
    let mut desk = desk_of([block(-80.0, -40.0, 80.0, 40.0)]);
    desk.key('d');
    desk.choose_on((50.0, -20.0), "Add Anchor Here");
    desk.drag_on((50.0, -20.0), (79.0, -39.0));
    desk.drag_on((98.0, -40.0), (80.0, -90.0));
    desk.choose("Role", "thruster");
    let anchor =
        |desk: &Desk| (desk.prop().info.anchors[0].position, desk.prop().info.anchors[0].angle);
    assert_eq!(anchor(&desk), ((80.0, -40.0).into(), -90.0));
    desk.menu(&["Object", "Transform Whole Prop"]);
    desk.holding(Modifiers::CTRL, |desk| desk.drag_on((20.0, 0.0), (1.0, 60.0)));
    assert_eq!(anchor(&desk), ((40.0, 80.0).into(), 0.0));
    assert_eq!(desk.prop().info.anchors[0].role, "thruster");
    desk.assert_reopens();
}

#[test]
fn collision_shapes_are_fitted_dragged_and_removed() {
    let mut desk = desk_of([block(0.0, 0.0, 100.0, 40.0), block(0.0, 0.0, 40.0, 100.0)]);
    desk.click(Role::Button, "Fit convex parts");
    let parts = desk.prop().info.colliders.iter();
    assert_eq!(
        parts.map(|it| backlot::internals::geometry::signed_area(&it.points())).sum::<f64>(),
        6400.0
    );
    desk.click(Role::Button, "Fit hull");
    assert_eq!(desk.prop().info.colliders[0].points().len(), 5);
    desk.drag_on((100.0, 40.0), (130.0, 70.0));
    assert!(desk.prop().info.colliders[0].points().contains(&(130.0, 70.0).into()));
    desk.press(Key::Delete);
    desk.click(Role::Button, "Add Collision Circle");
    desk.drag_on((101.0, 50.0), (120.0, 50.0));
    assert_eq!(
        desk.prop().info.colliders,
        [Collider::Circle(kurbo::Circle::new((50.0, 50.0), 70.0)).into()]
    );
    desk.drag_on((0.0, 0.0), (-30.0, -20.0));
    assert_eq!(desk.prop().info.origin, (-30.0, -20.0).into());
    desk.assert_reopens();
}

#[test]
fn identity_tags_and_sounds_are_edited_and_saved() {
    let mut desk = desk_of([]);
    desk.fill(Role::TextInput, "Name", "Buoy");
    desk.fill(Role::TextInput, "Kind", "ally");
    desk.click(Role::CheckBox, "nature");
    desk.fill(Role::TextInput, "Other tag", "wet");
    desk.click(Role::Switch, "Has a size box");
    desk.click(Role::Button, "Add sound");
    desk.choose("Base", "laser");
    desk.fill(Role::SpinButton, "Seed", "7");
    desk.click(Role::Switch, "Muted");
    let (info, sound) = (&desk.prop().info, &desk.prop().info.sounds[0]);
    assert_eq!([&info.name, &info.kind, &info.tags.join(" ")], ["Buoy", "ally", "nature wet"]);
    assert_eq!(
        (&*sound.base, sound.seed, sound.muted, info.size.is_some()),
        ("laser", 7, true, true)
    );
    desk.assert_reopens();
}

#[test]
fn a_new_linefire_asset_is_drawn_in_neon_and_saved_under_its_usual_name() {
    let mut desk = desk_of([]);
    desk.menu(&["File", "New Linefire Asset"]);
    assert!(desk.desktop.title.contains("linefire_asset.lfa"));
    desk.key('l');
    desk.drag_on((8.0, 8.0), (50.0, 20.0));
    desk.press(Shortcut::ctrl('s'));
    let file = desk.folder.path().join("ship.lfa");
    desk.choose_file(&file);
    let text = std::fs::read_to_string(file).unwrap();
    for part in [
        "(size 64 64)",
        "(origin 32 32)",
        "(stroke \"#80ffff\")",
        "(fill \"transparent\")",
        "(glow 0.8)",
        "(grid-size 4)",
        "(move ",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
}

#[test]
fn scenery_artwork_has_tags_and_sizing_but_nothing_that_a_game_would_read() {
    let offers_game_data = |desk: &mut Desk| {
        let [anchors, collision, physics, sounds] =
            ["Anchors", "Collision", "Physics", "Sounds"].map(|it| desk.has(Role::Group, it));
        [anchors, collision, physics, sounds, desk.has(Role::TextInput, "Kind")]
    };
    assert_eq!(offers_game_data(&mut desk_of([])), [true; 5]);
    let mut desk = Desk::with_stage(&backlot::internals::stage::Stage::default());
    desk.menu(&["Object", "Artwork", "Make Artwork"]);
    assert_eq!(offers_game_data(&mut desk), [false; 5]);
    desk.click(Role::CheckBox, "nature");
    assert!(desk.prop().info.tags == ["nature"] && desk.has(Role::Button, "Size for stage"));
    desk.key('d');
    desk.open_menu_on((60.0, 60.0));
    assert!(!desk.get(Role::MenuItem, "Add Anchor Here").is_enabled());
}

#[test]
fn the_origin_cannot_leave_the_range_of_coordinates() {
    let mut desk = desk_of([]);
    desk.look_at((1e9, 0.0), 1.0);
    desk.key('d');
    desk.choose_on((1e9 + 100.0, 0.0), "Put Origin Here");
    assert_eq!(desk.prop().info.origin, Point::ZERO);
    desk.assert_reopens();
}

#[test]
fn an_anchor_that_was_undone_can_be_nudged_and_deleted_to_no_effect() {
    let mut desk = desk_of([]);
    desk.key('d');
    desk.choose_on((50.0, 20.0), "Add Anchor Here");
    desk.undo_step();
    desk.press(Key::Up);
    desk.press(Key::Delete);
    assert_eq!(desk.pane().steps(), (vec!["Add Anchor"], 0));
}
