//! Moving and resizing several pieces of scenery, which waits for Keep or Cancel.

use backlot::internals::geometry::union_of;
use kurbo::Vec2;

use super::*;

/// Two walls, the window frame and the rug of the Living Room. Returns their places in the order.
fn select_four(desk: &mut Desk) -> Vec<usize> {
    desk.look_at((-400.0, -700.0), 0.125);
    desk.key_in('s');
    desk.click(Role::Tab, "Objects");
    desk.click(Role::SearchInput, "Search objects");
    desk.type_text("window frame");
    desk.pick_card("Window frame");
    for at in [(-1000.0, 430.0), (-2500.0, -1800.0), (400.0, -1850.0)] {
        desk.shift_click_stage(at);
    }
    assert_eq!(desk.picked(), ["Painted wall", "Painted wall", "Window frame", "Rug"]);
    let selection = &desk.stage_workspace().editor().selection;
    let places = desk.stage().objects.in_order().enumerate();
    places.filter(|(_, (id, _))| selection.contains(id)).map(|(place, _)| place).collect()
}

#[test]
fn a_group_is_moved_and_cancelled_then_resized_and_kept() {
    let mut desk = open_starter("living_room");
    let members = select_four(&mut desk);
    let (before, pieces, bounds) = (desk.stage().clone(), desk.pieces(), desk.piece_bounds());
    desk.push_button("Move together");
    desk.drag_on((-2500.0, -1800.0), (-2200.0, -1500.0));
    desk.drag_on((0.0, -1500.0), (130.0, -1400.0));
    assert!(*desk.stage() != before && desk.pane().is_pending());
    desk.right_click_stage((0.0, 0.0));
    assert!(*desk.stage() == before && desk.picked().len() == 4 && desk.all(Role::Menu).is_empty());

    let all = union_of(members.iter().map(|it| bounds[*it])).unwrap();
    desk.push_button("Resize together");
    desk.drag_on(all.origin(), all.origin() + all.size().to_vec2() / 4.0);
    desk.push_button("Keep changes");
    assert_eq!(
        (desk.done_steps(), desk.stage_tool()),
        (vec!["Resize Together"], Action::EditScenery)
    );
    desk.save_and_reopen_stage();
    let fixed = Vec2::new(all.x1, all.y1);
    for (place, (piece, now)) in desk.pieces().iter().zip(desk.piece_bounds()).enumerate() {
        if members.contains(&place) {
            assert_near(now, (bounds[place] - fixed).scale_from_origin(0.75) + fixed);
            assert_eq!(piece.band(), pieces[place].band());
        } else {
            assert_eq!((now, piece.position()), (bounds[place], pieces[place].position()));
        }
    }
    assert!(!fs::read_to_string(&desk.file).unwrap().contains("group"));
}

/// A stage whose two pieces are selected, and have been dragged down by 160.
fn pending_pair() -> (Desk, Vec<Piece>) {
    let pieces = vec![
        wall(Rect::new(-512.0, -640.0, -128.0, -320.0)),
        wall(Rect::new(128.0, -640.0, 512.0, -320.0)),
    ];
    let mut desk = open(pieces.clone());
    desk.key_in('s');
    desk.press(Shortcut::ctrl('a'));
    desk.drag_on((300.0, -480.0), (300.0, -320.0));
    assert!(desk.pane().is_pending() && desk.walls()[0].position.y == -320.0);
    (desk, pieces)
}

#[test]
fn every_way_out_restores_all_drags_and_a_late_release_does_nothing() {
    for (cancel, is_held) in
        CANCELS[..3].iter().flat_map(|cancel| [(cancel, false), (cancel, true)])
    {
        let (mut desk, before) = pending_pair();
        if is_held {
            desk.hold_on((300.0, -320.0), (411.0, -77.0));
        }
        cancel(&mut desk);
        desk.let_go_at((500.0, 0.0));
        assert_eq!(
            (desk.pieces(), desk.pane().is_pending(), desk.picked().len()),
            (before, false, 2)
        );
    }
    let (mut desk, before) = pending_pair();
    desk.send(Input::Focused(false));
    desk.click_on((0.0, 200.0));
    assert!(
        desk.pane().is_pending() && desk.picked().len() == 2,
        "it outlives the focus and a click"
    );
    desk.key_in('w');
    assert_eq!(desk.pieces(), before);
}

#[test]
fn save_asks_first_and_no_draft_is_ever_written() {
    let (mut desk, before) = pending_pair();
    desk.wait(Duration::from_secs(60));
    desk.press(Shortcut::ctrl('s'));
    desk.push_button("Cancel");
    assert!(
        desk.pane().is_pending()
            && desk.stage_on_disk().objects == town::stage_of(before.clone()).objects
    );
    desk.press(Shortcut::ctrl('s'));
    desk.push_button("Cancel Change");
    assert_eq!(desk.stage_on_disk().objects, town::stage_of(before).objects);

    desk.push_button("Bigger");
    desk.press(Shortcut::ctrl('s'));
    desk.push_button("Keep Change");
    desk.reopen_stage();
    assert_near(desk.piece_bounds()[0], Rect::new(-512.0, -640.0, -512.0 + 422.4, -640.0 + 352.0));
}

#[test]
fn several_props_move_at_once_with_nothing_to_keep() {
    let mut desk = open([prop("crate", (0.0, -400.0)), prop("crate", (320.0, -400.0))]);
    desk.press(Shortcut::ctrl('a'));
    desk.drag_on((0.0, -400.0), (0.0, -240.0));
    assert_eq!((desk.done_steps(), desk.pane().is_pending()), (vec!["Move"], false));
}

#[test]
fn play_asks_first() {
    for (answer, is_kept, plays) in
        [("Cancel", true, false), ("Cancel Change", false, true), ("Keep Change", true, true)]
    {
        let (mut desk, before) = pending_pair();
        desk.press(Key::Function(5));
        assert_eq!(desk.dialogs(), ["Keep the change before playing?"]);
        desk.push_button(answer);
        assert_eq!((desk.pieces() != before, desk.pane().is_playing()), (is_kept, plays));
        assert_eq!(desk.pane().is_pending(), !plays);
    }
}

#[test]
fn another_tool_or_mode_says_that_the_move_is_not_kept_and_redo_brings_it_back() {
    for key in ['w', 'v', 'd'] {
        let (mut desk, before) = pending_pair();
        let moved = desk.pieces();
        desk.key_in(key);
        assert!(desk.pieces() == before && desk.text().contains("Move Together was not kept"));
        desk.press(Shortcut::ctrl('y'));
        assert_eq!(desk.pieces(), moved);
    }
}

#[test]
fn undoing_a_delete_brings_back_the_pieces_where_they_were_seen() {
    let (mut desk, _) = pending_pair();
    let moved = desk.pieces();
    desk.press(Key::Delete);
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.pieces(), moved);
}
