//! Giving stickmen routes.

use backlot::stage::{Piece, Stage, load_stage};
use backlot::ui::{Button, Role as Widget};

use super::*;

fn route_of(stage: &Stage, id: Id) -> Vec<(f64, f64)> {
    match &stage.objects.get(id).unwrap().piece {
        Piece::Stickman(stickman) => stickman.route.iter().map(|&place| place.into()).collect(),
        other => panic!("{other:?} has no route"),
    }
}

/// The app in Direct, with the stickman at x = 0 chosen.
fn directing(route: &[(f64, f64)]) -> (Session, Id) {
    let mut set = Set::with_ground();
    let him = set.stickman((0.0, 0.0), route);
    let mut session = Session::of(set);
    session.set_mode("Direct");
    (session, him)
}

#[test]
fn a_route_is_clicked_drawn_saved_and_walked() {
    let (mut set, other, _) = yard();
    let him = set.stickman((800.0, 0.0), &[]);
    let mut session = Session::of(set);
    session.set_mode("Direct");
    session.click_on((2400.0, -800.0));
    assert_eq!(session.steps().1, 0, "nobody was chosen");

    session.click_on((800.0, -500.0));
    let plain = canvas_pixels(&mut session);
    session.click_on((2400.0, -800.0));
    session.click_on((-800.0, 64.0));
    let route = [(2400.0, 0.0), (-800.0, 0.0)];
    assert_eq!(
        (route_of(session.stage(), him), route_of(session.stage(), other)),
        (route.into(), vec![])
    );
    assert_eq!(session.steps().0, ["Add Place"; 2]);
    assert!(unlike(&canvas_pixels(&mut session), &plain) > 1000);

    session.press(Shortcut::ctrl('s'));
    assert_eq!(route_of(&load_stage(&session.file).unwrap().value, him), route);

    let start = session.x_of(him);
    session.click(Widget::Button, "Try it");
    run(&mut session, 1.2);
    assert!(session.x_of(him) - start > 1450.0);
    come_to_rest(&mut session);
    assert!((session.x_of(him) - start + 1600.0).abs() < 30.0, "{}", session.x_of(him));
    session.press(PLAY);
    assert_eq!((session.mode(), session.x_of(him)), (Action::DirectMode, start));
}

#[test]
fn places_are_moved_inserted_and_removed_and_all_of_it_undoes() {
    let (mut session, him) = directing(&[(2400.0, 0.0), (-1600.0, 0.0)]);
    let original = session.stage().clone();
    let xs = |session: &Session| {
        Vec::from_iter(route_of(session.stage(), him).into_iter().map(|it| it.0))
    };
    session.drag_on((2400.0, 0.0), (2000.0, -640.0));
    assert_eq!(route_of(session.stage(), him), [(2000.0, 0.0), (-1600.0, 0.0)]);
    session.drag_on((1000.0, -200.0), (1200.0, -200.0));
    assert_eq!(xs(&session), [1200.0, 2000.0, -1600.0]);
    session.fill(Widget::SpinButton, "X", "900");
    assert_eq!(xs(&session), [900.0, 2000.0, -1600.0]);
    session.click_on((2000.0, 0.0));
    session.press(Key::Delete);
    assert_eq!(xs(&session), [900.0, -1600.0]);
    session.right_click_on((900.0, 0.0));
    session.menu(&["Remove Place"]);
    assert_eq!(xs(&session), [-1600.0]);
    session.click(Widget::Button, "Clear route");
    assert_eq!((xs(&session), session.steps().1), (vec![], 6));

    for _ in 0..6 {
        session.press(Shortcut::ctrl('z'));
    }
    assert_eq!((session.mode(), session.stage()), (Action::DirectMode, &original));
}

#[test]
fn a_cancelled_drag_of_a_place_changes_nothing() {
    for (from, key) in [((2400.0, 0.0), Key::Escape), ((-1600.0, -800.0), PLAY)] {
        let (mut session, him) = directing(&[(2400.0, 0.0)]);
        let [from, to] = [from, (1600.0, -900.0)].map(|point| session.screen(point));
        session.begin_drag(from, to);
        assert!(route_of(session.stage(), him).contains(&(1600.0, 0.0)));
        session.press(key);
        session.send(Input::Released(Button::Left));
        assert_eq!((route_of(session.stage(), him), session.steps().1), (vec![(2400.0, 0.0)], 0));
    }
}

#[test]
fn a_place_stays_in_the_air_without_snapping() {
    let (mut session, him) = directing(&[]);
    session.hold(Key::Char('q'));
    session.click_on((1608.0, -808.0));
    assert_eq!(route_of(session.stage(), him), [(1608.0, -808.0)]);
}

#[test]
fn a_stickman_takes_his_route_along() {
    let (mut session, him) = directing(&[(2400.0, 0.0)]);
    session.set_mode("Edit");
    session.drag_on((0.0, -400.0), (800.0, -400.0));
    let feet = session.stage().objects.get(him).unwrap().piece.position().unwrap();
    assert!(feet.x > 700.0);
    assert_eq!(route_of(session.stage(), him), [(feet.x + 2400.0, feet.y)]);
    session.fill(Widget::SpinButton, "Position X", "-400");
    assert_eq!(route_of(session.stage(), him), [(2000.0, feet.y)]);
}

#[test]
fn a_key_takes_over_from_his_route() {
    let (mut session, him) = directing(&[(8000.0, 0.0)]);
    session.press(PLAY);
    run(&mut session, 0.5);
    session.walk(Key::Left, 0.2);
    come_to_rest(&mut session);
    assert!((300.0..1000.0).contains(&session.x_of(him)), "{}", session.x_of(him));
}

#[test]
fn direct_says_what_to_do_on_a_stage_without_a_stickman() {
    let mut session = Session::of(Set::with_ground());
    session.set_mode("Direct");
    session.click(Widget::Button, "Place a stickman");
    session.click_on((0.0, -100.0));
    session.set_mode("Direct");
    session.click_on((1600.0, -100.0));
    assert_eq!(session.steps().0.last().unwrap(), "Add Place");
}
