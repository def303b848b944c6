//! The library and the brush.

use backlot::internals::motifs::GroundFinish;
use backlot::internals::sim::Simulation;
use backlot::internals::stage::Depth;

use super::*;

fn cards(desk: &mut Desk) -> Vec<String> {
    let panel = desk.get(Role::Pane, "Side panel").rect();
    let cards = desk.all(Role::ListBoxOption).into_iter().filter(|it| it.rect().x1 <= panel.x1);
    cards.map(|card| card.name().to_owned()).collect()
}

#[test]
fn the_library_lists_what_shows_and_offers_as_props_only_what_collides() {
    let mut desk = open_with([], |props| {
        save_prop(&slab("Rocket", &["spaceships"], CRATE, GREEN), &props.join("rocket.lfa"))
            .unwrap();
        save_prop(&Prop::default(), &props.join("empty.prop")).unwrap();
        let flat = stroke("Flat", &[(0.0, 0.0), (5.0, 5.0), (9.0, 9.0)], true, 0.0);
        save_prop(&flat, &props.join("flat.prop")).unwrap();
        fs::write(props.join("broken.prop"), "{").unwrap();
        fs::create_dir(props.join("review")).unwrap();
        save_prop(&slab("Draft", &[], CRATE, GREEN), &props.join("review/draft.prop")).unwrap();
    });
    assert_eq!(cards(&mut desk), ["Crate", "Draft", "Rocket", "Tree", "Wire"]);
    desk.click(Role::CheckBox, "Unsorted");
    assert_eq!(cards(&mut desk), ["Draft", "Rocket", "Wire"]);
    desk.click(Role::RadioButton, "Props");
    assert_eq!(cards(&mut desk), ["Draft", "Rocket"]);
    desk.click(Role::CheckBox, "All");
    desk.click(Role::SearchInput, "Search the library");
    desk.type_text("TRE");
    assert_eq!(cards(&mut desk), ["Tree"]);

    save_prop(&slab("Street", &[], CRATE, GREEN), &desk.prop_file("street")).unwrap();
    desk.file_changes(&desk.prop_file("street"));
    assert_eq!(cards(&mut desk), ["Street", "Tree"]);
    desk.fill(Role::SearchInput, "Search the library", "review");
    assert_eq!(cards(&mut desk), ["Draft"], "a subfolder is found by its name");
}

#[test]
fn the_search_finds_a_file_whose_accents_are_spelled_as_a_mac_writes_them() {
    let mut desk = open_with([], |props| {
        save_prop(&slab("Stall", &[], CRATE, GREEN), &props.join("cafe\u{301}.prop")).unwrap();
    });
    desk.fill(Role::SearchInput, "Search the library", "Caf\u{E9}");
    assert_eq!(cards(&mut desk), ["Stall"]);
}

#[test]
fn a_card_is_reached_and_picked_by_keyboard() {
    let mut desk = open([]);
    desk.click(Role::SearchInput, "Search the library");
    let reached = (0..6).any(|_| {
        desk.press(Key::Tab);
        desk.focused().is_some_and(|it| it.name() == "Cards")
    });
    assert!(reached);
    desk.press(Key::Right);
    desk.press(Key::Enter);
    assert!(
        desk.get(Role::ListBoxOption, "Tree").is_on() && desk.stage_tool() == Action::BrushTool
    );
}

#[test]
fn a_tree_is_placed_twice_at_two_depths_and_stays_inert_beside_a_prop() {
    let floor = (-3..3)
        .map(|block| town::ground((f64::from(block) * 256.0 + 128.0, 64.0), GroundFinish::Grass));
    let mut desk = open(floor);
    desk.click(Role::CheckBox, "Nature");
    desk.pick_card("Tree");
    desk.point_to((-400.0, -600.0));
    let ghost = desk.picture();
    assert!(
        desk.color_in(&ghost, (-400.0, -600.0)) >> 8 & 0xFF > 0x8B && desk.done_steps().is_empty()
    );

    desk.hold_on((-400.0, -600.0), (-300.0, -500.0));
    assert_eq!((desk.pieces().len(), desk.done_steps().len()), (7, 0), "the press spawns it");
    desk.let_go_at((-300.0, -120.0));
    assert_eq!(
        desk.piece_bounds()[6],
        Rect::new(-400.0, -300.0, -200.0, 0.0),
        "it stands on the ground"
    );
    desk.click(Role::RadioButton, "Far");
    desk.click_on((300.0, -150.0));
    desk.right_click_stage((0.0, -700.0));
    assert_eq!((desk.stage_tool(), desk.done_steps()), (Action::SelectTool, vec!["Place Tree"; 2]));
    let gone = desk.picture();
    assert_eq!(desk.color_in(&gone, (0.0, -700.0)), desk.color_in(&ghost, (0.0, -700.0)));
    assert_eq!(desk.color_in(&gone, (300.0, -150.0)), GREEN);

    desk.click(Role::CheckBox, "All");
    desk.click(Role::RadioButton, "Props");
    desk.pick_card("Crate");
    desk.click(Role::RadioButton, "In front");
    desk.click_on((300.0, -700.0));
    desk.push_button("Done");
    desk.save_and_reopen_stage();
    let [.., Piece::Artwork(near), Piece::Artwork(far), Piece::Prop(placed)] = &desk.pieces()[..]
    else {
        panic!("{:?}", desk.pieces())
    };
    assert_eq!((near.depth, far.depth, placed.draw_order), (Depth::Near, Depth::Far, 1));
    assert_eq!((&*far.display_name, far.last_known_bounds), ("Tree", Some(TREE)));

    let mut play = Simulation::new(desk.stage(), desk.stage_workspace().editor().art().library());
    for _ in 0..300 {
        play.step();
    }
    let [mover] = &play.movers()[..] else { panic!("only the crate can move") };
    assert!(
        (mover.position.y + 64.0).abs() < 4.0,
        "it falls through the tree: {:?}",
        mover.position
    );
}

#[test]
fn a_cancelled_placement_leaves_nothing_and_its_release_does_nothing() {
    let mut desk = open([]);
    for cancel in CANCELS {
        desk.pick_card("Tree");
        desk.hold_on((0.0, -400.0), (200.0, -400.0));
        cancel(&mut desk);
        desk.let_go_at((300.0, -300.0));
        assert!(desk.stage().objects.is_empty() && desk.pane().steps().0.is_empty());
    }
}

#[test]
fn a_card_is_dragged_in_and_a_stickman_is_placed() {
    let mut desk = open([]);
    let (card, target) = (desk.hover(Role::ListBoxOption, "Crate"), desk.screen((320.0, -320.0)));
    desk.begin_drag(card, target);
    desk.press(Key::Escape);
    desk.send(Input::Released(Button::Left));
    assert!(desk.stage().objects.is_empty());
    desk.drag(card, target);
    assert_eq!(desk.piece_bounds(), [CRATE + kurbo::Vec2::new(320.0, -320.0)]);
    assert_eq!((desk.picked(), desk.stage_tool()), (vec!["Crate".to_owned()], Action::EditScenery));

    desk.push_button("Place Stickman");
    desk.click_on((-320.0, -400.0));
    assert!(matches!(desk.pieces()[1], Piece::Stickman(_)));
    desk.save_and_reopen_stage();
}

#[test]
fn a_selected_prop_changes_role_and_order_and_artwork_changes_depth() {
    let mut desk = open([prop("crate", (0.0, -400.0)), art("tree", (400.0, -200.0))]);
    desk.click_on((0.0, -400.0));
    for name in ["Support", "Behind"] {
        desk.click(Role::RadioButton, name);
    }
    desk.key_in('s');
    desk.click_on((400.0, -300.0));
    desk.click(Role::RadioButton, "On the floor");
    assert_eq!(desk.done_steps(), ["Set Role", "Set Draw Order", "Set Depth"]);
    desk.save_and_reopen_stage();
    let [Piece::Prop(placed), Piece::Artwork(tree)] = &desk.pieces()[..] else { panic!() };
    assert_eq!(
        (placed.role, placed.draw_order, tree.depth),
        (backlot::internals::stage::Role::Support, -1, Depth::Floor)
    );
}

#[test]
fn a_stickman_placed_just_above_the_ground_stands_on_it() {
    let blocks = [64.0, 192.0].map(|y| crate::town::ground((0.0, y), Default::default()));
    let mut desk = open(blocks);
    desk.push_button("Place Stickman");
    desk.click_on((0.0, -40.0));
    assert_eq!(desk.pieces()[2].position().unwrap().y, 0.0);
}

#[test]
fn a_tag_of_the_project_has_a_chip() {
    let mut desk = open_with([], |props| {
        save_prop(&slab("Rocket", &["Spaceships"], CRATE, GREEN), &props.join("rocket.prop"))
            .unwrap();
    });
    desk.click(Role::CheckBox, "Spaceships");
    assert_eq!(cards(&mut desk), ["Rocket"]);
}

#[test]
fn a_card_has_a_menu() {
    let mut desk =
        open([art("tree", (0.0, 0.0)), art("crate", (300.0, 0.0)), art("tree", (600.0, 0.0))]);
    let choose = |desk: &mut Desk, card: &str, item: &str| {
        desk.right_click(Role::ListBoxOption, card);
        desk.click(Role::MenuItem, item);
    };
    choose(&mut desk, "Tree", "Select on the Stage");
    assert_eq!(desk.picked(), ["Tree", "Tree"]);
    choose(&mut desk, "Crate", "Select on the Stage");
    choose(&mut desk, "Wire", "Use for the Selected Piece");
    desk.push_button("Use it here");
    assert_eq!(desk.picked(), ["Wire"]);
    choose(&mut desk, "Tree", "Duplicate");
    assert_eq!(cards(&mut desk), ["Crate", "Tree", "Tree copy", "Wire"]);
    assert!(desk.prop_file("tree_2").exists());
    choose(&mut desk, "Crate", "Place");
    assert!(
        desk.get(Role::ListBoxOption, "Crate").is_on() && desk.stage_tool() == Action::BrushTool
    );
    choose(&mut desk, "Tree copy", "Edit Drawing");
    assert_eq!(desk.prop().info.name, "Tree copy");
}

#[test]
fn new_artwork_says_why_it_has_no_anchors() {
    let mut desk = open([]);
    desk.push_button("Make artwork");
    assert!(desk.text().contains("Scenery is only a picture"));
    desk.menu(&["Object", "Anchors and Collision"]);
    desk.hover(Role::MenuItem, "Add Anchor");
    desk.wait(Duration::from_secs(1));
    assert!(desk.names(Role::Tooltip)[0].starts_with("Scenery is only a picture"));
}

#[test]
fn a_stage_without_a_name_is_exported_under_that_of_its_file() {
    let desk = open([]);
    save_stage(&Stage::default(), &desk.file).unwrap();
    assert_eq!(backlot::load_stage(&desk.file).unwrap().name, "yard");
}

#[test]
fn when_one_prop_is_saved_no_other_is_read_or_drawn_again() {
    let mut desk = open([art("tree", (0.0, 0.0)), art("crate", (400.0, 0.0))]);
    let thumbnails = desk.folder.path().join("user/cache/thumbnails");
    assert_eq!(fs::read_dir(&thumbnails).unwrap().count(), 3);
    fs::remove_dir_all(&thumbnails).unwrap();
    // These would lose their cards if they were read, but their times and lengths stay.
    for file in ["crate", "wire"].map(|name| desk.prop_file(name)) {
        let stamp = file.metadata().unwrap();
        fs::write(&file, vec![b'?'; stamp.len() as usize]).unwrap();
        let file = fs::File::options().write(true).open(file).unwrap();
        file.set_modified(stamp.modified().unwrap()).unwrap();
    }
    let tree = desk.prop_file("tree");
    save_prop(&slab("Birch", &[], TREE, GREEN), &tree).unwrap();
    desk.file_changes(&tree);
    desk.file_changes(tree.parent().unwrap());
    assert_eq!(cards(&mut desk), ["Birch", "Crate", "Wire"]);
    assert_eq!(fs::read_dir(&thumbnails).unwrap().count(), 1);

    desk.file_changes(&desk.prop_file("wire"));
    assert_eq!(
        cards(&mut desk),
        ["Birch", "Crate"],
        "a file that is named is read, whatever its time"
    );
    fs::remove_file(&tree).unwrap();
    desk.file_changes(&tree);
    assert_eq!(cards(&mut desk), ["Crate"]);
}
