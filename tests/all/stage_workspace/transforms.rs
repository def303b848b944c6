//! Moving, resizing, turning and flipping one piece.

use kurbo::Vec2;

use super::*;

fn two_trees() -> Desk {
    let mut desk = open([
        art("tree", (-400.0, -200.0)),
        art("tree", (200.0, -200.0)),
        prop("crate", (0.0, 100.0)),
    ]);
    desk.key_in('s');
    desk.click_on((200.0, -300.0));
    desk
}

fn placement(desk: &Desk, index: usize) -> Placement {
    desk.pieces()[index].asset().unwrap().1
}

#[test]
fn a_corner_resizes_one_copy_about_the_opposite_corner_and_commits_on_release() {
    let mut desk = two_trees();
    let before = desk.pieces();
    // Twenty pixels off the corner, which is within its hit area.
    desk.drag_on((370.0, -160.0), (470.0, -10.0));
    assert_near(desk.piece_bounds()[1], Rect::new(130.0, -500.0, 430.0, -50.0));
    assert_eq!((desk.done_steps(), desk.pane().is_pending()), (vec!["Resize"], false));
    desk.save_and_reopen_stage();
    assert_eq!(
        [0, 1].map(|it| placement(&desk, it).scale),
        [Vec2::new(1.0, 1.0), Vec2::new(1.5, 1.5)]
    );
    assert_eq!(desk.pieces()[2], before[2]);
}

#[test]
fn a_cancelled_resize_is_restored_exactly_and_its_release_does_nothing() {
    let mut desk = two_trees();
    let before = desk.stage().clone();
    for cancel in CANCELS {
        desk.hold_on((130.0, -500.0), (37.3, -611.1));
        assert_ne!(*desk.stage(), before);
        cancel(&mut desk);
        desk.let_go_at((0.0, -700.0));
        assert_eq!((desk.stage(), desk.picked().len()), (&before, 1));
    }
    let (from, to) = (desk.screen((130.0, -500.0)), desk.screen((0.0, -700.0)));
    desk.send(Input::Touch {
        finger: 1,
        phase: TouchPhase::Started,
        position: from,
        pressure: None,
    });
    desk.send(Input::Touch { finger: 1, phase: TouchPhase::Moved, position: to, pressure: None });
    assert_ne!(*desk.stage(), before);
    let cancel = desk.get(Role::Button, "Cancel").rect().center();
    desk.send(Input::Touch {
        finger: 2,
        phase: TouchPhase::Started,
        position: cancel,
        pressure: None,
    });
    desk.send(Input::Touch { finger: 1, phase: TouchPhase::Ended, position: to, pressure: None });
    assert!(*desk.stage() == before && desk.pane().steps().0.is_empty());
}

#[test]
fn saving_during_a_drag_cancels_it() {
    let mut desk = two_trees();
    let before = desk.piece_bounds();
    desk.hold_on((200.0, -300.0), (400.0, -600.0));
    desk.press(Shortcut::ctrl('s'));
    desk.let_go_at((400.0, -600.0));
    desk.reopen_stage();
    assert_eq!(desk.piece_bounds(), before);
}

#[test]
fn a_resize_that_would_collapse_keeps_the_last_size_that_did_not() {
    let mut desk = two_trees();
    desk.hold_on((330.0, -200.0), (230.0, -350.0));
    desk.let_go_at((0.0, -900.0));
    assert_eq!(placement(&desk, 1).scale, Vec2::new(0.5, 0.5));
}

#[test]
fn a_move_snaps_the_visible_top_left_to_the_grid_or_an_edge_to_a_neighbour() {
    let mut desk =
        open([art("tree", (200.0, -200.0)), wall(Rect::new(-603.0, -707.0, -301.0, -405.0))]);
    desk.key_in('s');
    desk.drag_on((200.0, -300.0), (301.0, -333.0));
    assert_eq!(desk.piece_bounds()[0].origin(), Point::new(224.0, -528.0));
    desk.drag_on((300.0, -400.0), (-216.0, -582.0));
    assert_eq!(desk.piece_bounds()[0].origin(), Point::new(-301.0, -707.0));
    desk.key_in('%');
    desk.drag_on((-200.0, -600.0), (-194.0, -594.0));
    assert_eq!(desk.piece_bounds()[0].origin(), Point::new(-295.0, -701.0));
}

#[test]
fn smaller_and_bigger_pin_the_top_left_and_undo_each_other() {
    let mut desk = two_trees();
    let before = desk.piece_bounds()[1];
    desk.push_button("Smaller");
    assert_near(desk.piece_bounds()[1], before.with_size(before.size() / 1.1));
    desk.push_button("Bigger");
    assert_near(desk.piece_bounds()[1], before);
    desk.fill(Role::SpinButton, "Scale", "1");
    assert!(!desk.get(Role::Button, "Smaller").is_enabled());
    assert_eq!(desk.done_steps(), ["Smaller", "Bigger", "Set Scale"]);
}

#[test]
fn a_tiny_piece_can_still_be_dragged_by_its_middle() {
    let mut desk = two_trees();
    desk.look_at((0.0, -400.0), 0.05);
    desk.drag_on((230.0, -350.0), (1830.0, -350.0));
    assert_eq!(desk.done_steps(), ["Move"]);
}

#[test]
fn artwork_turns_and_flips_about_its_middle() {
    let mut desk = two_trees();
    let before = desk.piece_bounds()[1];
    desk.push_button("Flip");
    assert_near(desk.piece_bounds()[1], before);
    desk.drag_on((230.0, -572.0), (500.0, -345.0));
    assert_near(desk.piece_bounds()[1], Rect::from_center_size(before.center(), (300.0, 200.0)));
    for _ in 0..6 {
        desk.push_button("Rotate Left");
    }
    assert_eq!(placement(&desk, 1).rotation, 0.0);
    desk.key_in('r');
    desk.save_and_reopen_stage();
    assert!(
        placement(&desk, 1).flip_x
            && (placement(&desk, 1).rotation.to_degrees() - 15.0).abs() < 1e-9
    );
}

#[test]
fn an_uneven_scale_keeps_its_ratio() {
    let mut stretched = art("crate", (0.0, -400.0));
    placement_mut(&mut stretched).scale = Vec2::new(2.0, 1.0);
    let mut desk = open([stretched]);
    desk.key_in('s');
    desk.drag_on((0.0, -400.0), (0.0, -320.0));
    desk.drag_on((128.0, -256.0), (384.0, -128.0));
    assert_eq!(placement(&desk, 0).scale, Vec2::new(4.0, 2.0));
}

fn ramp(at: (f64, f64)) -> Piece {
    let Piece::Terrain(mut terrain) = town::ground(at, Default::default()) else { panic!() };
    terrain.kind = backlot::internals::motifs::TerrainKind::Ramp;
    Piece::Terrain(terrain)
}

#[test]
fn a_selection_is_mirrored_as_a_whole_so_a_slope_stays_a_slope() {
    let ground = |x, y| town::ground((x, y), Default::default());
    let slope = [ramp((0.0, -64.0)), ramp((256.0, -192.0)), ground(256.0, -64.0)];
    let mut desk = open(slope.clone());
    desk.press(Shortcut::ctrl('a'));
    desk.key_in('h');
    let places = |desk: &Desk| {
        Vec::from_iter(
            desk.pieces()
                .iter()
                .map(|it| it.resolve().placement)
                .map(|it| (it.position.x, it.flip_x)),
        )
    };
    assert_eq!(places(&desk), [(256.0, true), (0.0, true), (0.0, false)]);
    assert_eq!(desk.done_steps(), ["Flip"]);
    desk.key_in('h');
    assert_eq!(desk.pieces(), slope);

    desk.click_on((100.0, -600.0));
    desk.click_on((100.0, -20.0));
    desk.shift_click_stage((356.0, -150.0));
    desk.key_in('h');
    assert!(desk.text().contains("There is ground there already") && desk.pieces() == slope);
}

#[test]
fn the_hue_of_walls_of_different_colours_leaves_each_its_shade() {
    let finish = backlot::internals::motifs::WallFinish::Paint;
    let mut desk = open(
        [(0.0, 0xFF0000), (300.0, 0x000080)]
            .map(|(x, tint)| town::wall((x, -300.0), (200.0, 200.0), finish, tint)),
    );
    desk.key_in('s');
    desk.press(Shortcut::ctrl('a'));
    desk.click(Role::ColorWell, "Colour");
    desk.act(
        Role::Slider,
        "Hue",
        accesskit::Action::SetValue,
        Some(accesskit::ActionData::NumericValue(120.0)),
    );
    let tints = Vec::from_iter(desk.pieces().iter().filter_map(|it| it.settings().tint));
    assert_eq!(tints, [0x00FF00, 0x008000].map(Color::rgb));
}
