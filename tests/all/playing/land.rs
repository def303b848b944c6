//! Playing on land.

use backlot::internals::motifs::STICKMAN_BOUNDS;
use backlot::internals::path::Path;
use backlot::internals::stage::Collision;

use super::*;
use crate::land::land;

fn feet(game: &Game, him: Id) -> Point {
    let shown = game.shown(him);
    Point::new(shown.center().x, shown.y1 - STICKMAN_BOUNDS.y1)
}

#[test]
fn he_walks_up_a_slope_and_stops_at_a_cliff() {
    let (mut set, him, _) = yard();
    let corners = [(500., 0.), (2500., -1000.), (3500., -1000.), (3500., -3000.), (4000., 0.)];
    set.add(land(Path::through(corners.map(Point::from), true), Collision::Solid));
    let mut game = Game::of(set);
    game.press(PLAY);
    game.walk(Key::Right, 1.0);
    run(&mut game, 0.5);
    let Point { x, y } = feet(&game, him);
    assert!(x > 1000.0 && (y + (x - 500.0) / 2.0).abs() < 30.0, "{x} {y}");
    game.walk(Key::Right, 2.5);
    let Point { x, y } = feet(&game, him);
    assert!((3350.0..3500.0).contains(&x) && (y + 1000.0).abs() < 1.0, "{x} {y}");
}

#[test]
fn he_jumps_up_through_a_one_way_ledge_and_drops_back() {
    let (mut set, him, _) = yard();
    let ends = [(-600.0, -600.0), (600.0, -600.0)].map(Point::from);
    set.add(land(Path::through(ends, false), Collision::FromAbove));
    let mut game = Game::of(set);
    game.press(PLAY);
    run(&mut game, 0.2);
    game.walk(Key::Up, 1.5);
    assert!((feet(&game, him).y + 600.0).abs() < 1.0, "{:?}", feet(&game, him));
    game.walk(Key::Down, 1.0);
    assert!(feet(&game, him).y.abs() < 1.0, "{:?}", feet(&game, him));
}
