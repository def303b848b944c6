//! Giving stickmen routes.

use backlot::internals::stage::parse_stage;
use backlot::internals::stage::{Piece, Stage, load_stage};
use backlot::internals::ui::{Button, Role as Widget};

use super::*;

fn route_of(stage: &Stage, id: Id) -> Vec<(f64, f64)> {
    match &stage.objects.get(id).unwrap().piece {
        Piece::Stickman(stickman) => stickman.route.iter().map(|&place| place.into()).collect(),
        other => panic!("{other:?} has no route"),
    }
}

/// The app in Direct, with the stickman at x = 0 chosen.
fn directing(route: &[(f64, f64)]) -> (Game, Id) {
    let mut set = Set::with_ground();
    let him = set.stickman((0.0, 0.0), route);
    let mut game = Game::of(set);
    game.set_mode("Direct");
    (game, him)
}

#[test]
fn a_route_is_clicked_drawn_saved_and_walked() {
    let (mut set, other, _) = yard();
    let him = set.stickman((800.0, 0.0), &[]);
    let mut game = Game::of(set);
    game.set_mode("Direct");
    game.click_on((2400.0, -800.0));
    assert_eq!(game.steps().1, 0, "nobody was chosen");

    game.click_on((800.0, -500.0));
    let plain = canvas_pixels(&mut game);
    game.click_on((2400.0, -800.0));
    game.click_on((-800.0, 64.0));
    let route = [(2400.0, 0.0), (-800.0, 0.0)];
    assert_eq!(
        (route_of(game.stage(), him), route_of(game.stage(), other)),
        (route.into(), vec![])
    );
    assert_eq!(game.steps().0, ["Add Place"; 2]);
    assert!(unlike(&canvas_pixels(&mut game), &plain) > 1000);

    game.press(Shortcut::ctrl('s'));
    assert_eq!(route_of(&load_stage(&game.file).unwrap().value, him), route);

    let start = game.x_of(him);
    game.click(Widget::Button, "Try it");
    run(&mut game, 1.2);
    assert!(game.x_of(him) - start > 1450.0);
    come_to_rest(&mut game);
    assert!((game.x_of(him) - start + 1600.0).abs() < 30.0, "{}", game.x_of(him));
    game.press(PLAY);
    assert_eq!((game.mode(), game.x_of(him)), (Action::DirectMode, start));
}

#[test]
fn places_are_moved_inserted_and_removed_and_all_of_it_undoes() {
    let (mut game, him) = directing(&[(2400.0, 0.0), (-1600.0, 0.0)]);
    let original = game.stage().clone();
    let xs = |game: &Game| Vec::from_iter(route_of(game.stage(), him).into_iter().map(|it| it.0));
    game.drag_on((2400.0, 0.0), (2000.0, -640.0));
    assert_eq!(route_of(game.stage(), him), [(2000.0, 0.0), (-1600.0, 0.0)]);
    game.drag_on((1000.0, -200.0), (1200.0, -200.0));
    assert_eq!(xs(&game), [1200.0, 2000.0, -1600.0]);
    game.fill(Widget::SpinButton, "X", "900");
    assert_eq!(xs(&game), [900.0, 2000.0, -1600.0]);
    game.click_on((2000.0, 0.0));
    game.press(Key::Delete);
    assert_eq!(xs(&game), [900.0, -1600.0]);
    game.right_click_on((900.0, 0.0));
    game.menu(&["Remove Place"]);
    assert_eq!(xs(&game), [-1600.0]);
    game.click(Widget::Button, "Clear route");
    assert_eq!((xs(&game), game.steps().1), (vec![], 6));

    for _ in 0..6 {
        game.press(Shortcut::ctrl('z'));
    }
    assert_eq!((game.mode(), game.stage()), (Action::DirectMode, &original));
}

#[test]
fn a_cancelled_drag_of_a_place_changes_nothing() {
    for (from, key) in [((2400.0, 0.0), Key::Escape), ((-1600.0, -800.0), PLAY)] {
        let (mut game, him) = directing(&[(2400.0, 0.0)]);
        let [from, to] = [from, (1600.0, -900.0)].map(|point| game.screen(point));
        game.begin_drag(from, to);
        assert!(route_of(game.stage(), him).contains(&(1600.0, 0.0)));
        game.press(key);
        game.send(Input::Released(Button::Left));
        assert_eq!((route_of(game.stage(), him), game.steps().1), (vec![(2400.0, 0.0)], 0));
    }
}

#[test]
fn a_place_stays_in_the_air_without_snapping() {
    let (mut game, him) = directing(&[]);
    game.hold(Key::Char('q'));
    game.click_on((1608.0, -808.0));
    assert_eq!(route_of(game.stage(), him), [(1608.0, -808.0)]);
}

#[test]
fn a_stickman_takes_his_route_along() {
    let (mut game, him) = directing(&[(2400.0, 0.0)]);
    game.set_mode("Edit");
    game.drag_on((0.0, -400.0), (800.0, -400.0));
    let feet = game.stage().objects.get(him).unwrap().piece.position().unwrap();
    assert!(feet.x > 700.0);
    assert_eq!(route_of(game.stage(), him), [(feet.x + 2400.0, feet.y)]);
    game.fill(Widget::SpinButton, "Position X", "-400");
    assert_eq!(route_of(game.stage(), him), [(2000.0, feet.y)]);
}

#[test]
fn a_flip_mirrors_the_route_of_a_player_and_of_a_stickman() {
    for kind in [r#""stickman""#, r#""player", "asset_id": "hero.prop""#] {
        let text = format!(
            r#"{{"version": "2.0", "objects": [{{"file_id": "a", "type": {kind},
                "position": {{"x": 100, "y": 0}}, "route": [{{"x": 900, "y": -8}}]}}]}}"#
        );
        let mut stage = parse_stage(text.as_bytes(), "a.scene".as_ref()).unwrap().value;
        let id = stage.objects.iter().next().unwrap().0;
        let piece = &mut stage.objects.get_mut(id).unwrap().piece;
        piece.flip_about(0.0);
        assert_eq!(piece.position(), Some((-100.0, 0.0).into()));
        assert_eq!(piece.route_mut().unwrap()[..], [(-900.0, -8.0).into()]);
    }
}

#[test]
fn a_key_takes_over_from_his_route() {
    let (mut game, him) = directing(&[(8000.0, 0.0)]);
    game.press(PLAY);
    run(&mut game, 0.5);
    game.walk(Key::Left, 0.2);
    come_to_rest(&mut game);
    assert!((300.0..1000.0).contains(&game.x_of(him)), "{}", game.x_of(him));
}

#[test]
fn direct_says_what_to_do_on_a_stage_without_a_stickman() {
    let mut game = Game::of(Set::with_ground());
    game.set_mode("Direct");
    game.click(Widget::Button, "Place a stickman");
    game.click_on((0.0, -100.0));
    game.set_mode("Direct");
    game.click_on((1600.0, -100.0));
    assert_eq!(game.steps().0.last().unwrap(), "Add Place");
}
