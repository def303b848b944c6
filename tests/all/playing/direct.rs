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

/// In Direct, with the stickman at x = 0 chosen.
fn directing(route: &[(f64, f64)]) -> (Show, Id) {
    let mut set = Set::with_ground();
    let him = set.stickman((0.0, 0.0), route);
    let mut show = Show::of(set);
    show.set_mode("Direct");
    (show, him)
}

#[test]
fn a_route_is_clicked_drawn_saved_and_walked() {
    let (mut set, other, _) = yard();
    let him = set.stickman((800.0, 0.0), &[]);
    let mut show = Show::of(set);
    show.set_mode("Direct");
    show.click_on((2400.0, -800.0));
    assert_eq!(show.steps().1, 0, "nobody was chosen");

    show.click_on((800.0, -500.0));
    let plain = canvas_pixels(&mut show);
    show.click_on((2400.0, -800.0));
    show.click_on((-800.0, 64.0));
    let route = [(2400.0, 0.0), (-800.0, 0.0)];
    assert_eq!(
        (route_of(show.stage(), him), route_of(show.stage(), other)),
        (route.into(), vec![])
    );
    assert_eq!(show.steps().0, ["Add Place"; 2]);
    assert!(unlike(&canvas_pixels(&mut show), &plain) > 1000);

    show.press(Shortcut::ctrl('s'));
    assert_eq!(route_of(&load_stage(&show.file).unwrap().value, him), route);

    let start = show.x_of(him);
    show.click(Widget::Button, "Try it");
    run(&mut show, 1.2);
    assert!(show.x_of(him) - start > 1450.0);
    come_to_rest(&mut show);
    assert!((show.x_of(him) - start + 1600.0).abs() < 30.0, "{}", show.x_of(him));
    show.press(PLAY);
    assert_eq!((show.mode(), show.x_of(him)), (Mode::Direct, start));
}

#[test]
fn places_are_moved_inserted_and_removed_and_all_of_it_undoes() {
    let (mut show, him) = directing(&[(2400.0, 0.0), (-1600.0, 0.0)]);
    let original = show.stage().clone();
    let xs = |show: &Show| Vec::from_iter(route_of(show.stage(), him).into_iter().map(|it| it.0));
    show.drag_on((2400.0, 0.0), (2000.0, -640.0));
    assert_eq!(route_of(show.stage(), him), [(2000.0, 0.0), (-1600.0, 0.0)]);
    show.drag_on((1000.0, -200.0), (1200.0, -200.0));
    assert_eq!(xs(&show), [1200.0, 2000.0, -1600.0]);
    show.fill(Widget::SpinButton, "X", "900");
    assert_eq!(xs(&show), [900.0, 2000.0, -1600.0]);
    show.click_on((2000.0, 0.0));
    show.press(Key::Delete);
    assert_eq!(xs(&show), [900.0, -1600.0]);
    show.right_click_on((900.0, 0.0));
    show.menu(&["Remove Place"]);
    assert_eq!(xs(&show), [-1600.0]);
    show.click(Widget::Button, "Clear route");
    assert_eq!((xs(&show), show.steps().1), (vec![], 6));

    (0..6).for_each(|_| show.press(Shortcut::ctrl('z')));
    assert_eq!((show.mode(), show.stage()), (Mode::Direct, &original));
}

#[test]
fn a_cancelled_drag_of_a_place_changes_nothing() {
    for (from, key) in [((2400.0, 0.0), Key::Escape), ((-1600.0, -800.0), PLAY)] {
        let (mut show, him) = directing(&[(2400.0, 0.0)]);
        let [from, to] = [from, (1600.0, -900.0)].map(|point| show.screen(point));
        show.begin_drag(from, to);
        assert!(route_of(show.stage(), him).contains(&(1600.0, 0.0)));
        show.press(key);
        show.send(Input::Released(Button::Left));
        assert_eq!((route_of(show.stage(), him), show.steps().1), (vec![(2400.0, 0.0)], 0));
    }
}

#[test]
fn a_place_stays_in_the_air_without_snapping() {
    let (mut show, him) = directing(&[]);
    show.hold(Key::Char('q'));
    show.click_on((1608.0, -808.0));
    assert_eq!(route_of(show.stage(), him), [(1608.0, -808.0)]);
}

#[test]
fn a_stickman_takes_his_route_along() {
    let (mut show, him) = directing(&[(2400.0, 0.0)]);
    show.set_mode("Edit");
    show.drag_on((0.0, -400.0), (800.0, -400.0));
    let feet = show.stage().objects.get(him).unwrap().piece.position().unwrap();
    assert!(feet.x > 700.0);
    assert_eq!(route_of(show.stage(), him), [(feet.x + 2400.0, feet.y)]);
    show.fill(Widget::SpinButton, "Position X", "-400");
    assert_eq!(route_of(show.stage(), him), [(2000.0, feet.y)]);
}

#[test]
fn a_key_takes_over_from_his_route() {
    let (mut show, him) = directing(&[(8000.0, 0.0)]);
    show.press(PLAY);
    run(&mut show, 0.5);
    show.walk(Key::Left, 0.2);
    come_to_rest(&mut show);
    assert!((300.0..1000.0).contains(&show.x_of(him)), "{}", show.x_of(him));
}

#[test]
fn direct_says_what_to_do_on_a_stage_without_a_stickman() {
    let mut show = Show::of(Set::with_ground());
    show.set_mode("Direct");
    show.click(Widget::Button, "Place a stickman");
    show.click_on((0.0, -100.0));
    show.set_mode("Direct");
    show.click_on((1600.0, -100.0));
    assert_eq!(show.steps().0.last().unwrap(), "Add Place");
}
