//! Walking, jumping and routes.

use backlot::internals::document::Named;
use backlot::internals::motifs::Pose;
use backlot::internals::sim::{JUMP_HEIGHT, WALK_SPEED};

use super::*;

/// A ramp up from x = 512 to a level of 256, and steps down to x = 3,072.
fn hill() -> Set {
    let mut set = Set::with_ground();
    for row in 1..=2 {
        set.block(TerrainKind::Ramp, 1 + row, row);
        set.ground(2 + row..12 - row, row);
        set.block(TerrainKind::Step, 12 - row, row).flip_x = true;
    }
    set
}

fn walk(simulation: &mut Simulation, direction: f64, seconds: f64) -> Vec<Point> {
    simulation.walk(direction);
    watch(simulation, seconds, feet)
}

fn assert_full_speed(path: &[Point]) {
    for pair in path[20..].windows(2) {
        let speed = (pair[1].x - pair[0].x).abs() / TIME_STEP.as_secs_f64();
        assert!((speed - WALK_SPEED).abs() < 5.0, "{speed} at {:?}", pair[0]);
    }
}

#[test]
fn he_never_catches_on_the_joints_of_a_run() {
    let mut set = Set::empty();
    for column in -2..40 {
        // As if laid without snapping.
        set.block(TerrainKind::Ground, column, 0).position +=
            (f64::from(column % 3), f64::from(column % 2));
    }
    set.stickman((0.0, 0.0), &[]);
    let path = walk(&mut set.play(), 1.0, 6.0);
    assert_full_speed(&path);
    assert!(path.iter().all(|feet| feet.y.abs() < 1.5));
}

#[test]
fn he_takes_ramps_and_steps_in_his_stride_both_ways() {
    for (start, direction) in [(0.0, 1.0), (3600.0, -1.0)] {
        let mut set = hill();
        let id = set.stickman((start, 0.0), &[]);
        let mut simulation = set.play();
        simulation.walk(direction);
        let seen = watch(&mut simulation, 2.6, |it| mover(it, id));
        assert!(seen.iter().all(|it| it.pose != Some(Pose::Jumping)));
        let path = Vec::from_iter(seen.iter().map(|it| it.position));
        assert_full_speed(&path);
        assert!((highest(&path) + 256.0).abs() < 1.0);
        assert_level(feet(&simulation), 0.0);
    }
}

#[test]
fn he_stands_still_on_a_ramp_and_stops_at_a_whole_block() {
    let mut set = hill();
    set.stickman((700.0, -200.0), &[]);
    set.ground(-4..-3, 1);
    let mut simulation = set.settled();
    assert_near(feet(&simulation), (700.0, -94.0), 1.0);
    walk(&mut simulation, -1.0, 3.0);
    assert_near(feet(&simulation), (-688.0, 0.0), 5.0);
}

#[test]
fn feet_and_contacts_are_the_same_whatever_the_finish() {
    let mut set = hill();
    set.stickman((-900.0, 0.0), &[(4000.0, 0.0)]);
    set.prop(&cube(Material::Wood), Role::Loose, (-300.0, -100.0));
    let trace =
        |set: &Set| watch(&mut set.play(), 3.0, |it| (it.movers(), it.contacts(EVERYWHERE)));
    let before = trace(&set);
    assert!(before.iter().any(|(_, contacts)| contacts.len() >= 4));
    let ids = Vec::from_iter(set.stage.objects.iter().map(|(id, _)| id));
    for (id, &finish) in ids.into_iter().zip(GroundFinish::ALL.iter().cycle()) {
        if let Piece::Terrain(terrain) = &mut set.stage.objects.get_mut(id).unwrap().piece {
            terrain.finish = finish.into();
        }
    }
    assert_eq!(trace(&set), before);
}

#[test]
fn he_pushes_loose_props_awake_or_asleep() {
    let cone = drawn("cone", Material::Rubber, "M-130 100V70H-100L0 -170L100 70H130V100Z");
    for prop in [cube(Material::Metal), cube(Material::Cardboard), ball(Material::Rubber), cone] {
        let mut set = Set::with_ground();
        set.stickman((0.0, 0.0), &[]);
        let id = set.prop(&prop, Role::Loose, (500.0, -100.0));
        let mut simulation = set.settled();
        let path = walk(&mut simulation, 1.0, 2.0);
        let (feet, pushed) = (feet(&simulation), at(&simulation, id));
        assert!(
            feet.x > 1800.0 && pushed.x > feet.x && highest(&path) > -1.0,
            "{feet:?} {pushed:?}"
        );
    }
}

#[test]
fn he_stands_on_a_loose_prop_until_it_is_pulled_away() {
    let mut set = Set::with_ground();
    set.stickman((0.0, -900.0), &[]);
    set.prop(&cube(Material::Cardboard), Role::Loose, (0.0, -100.0));
    let mut simulation = set.settled();
    assert_near(feet(&simulation), (0.0, -200.0), 1.0);
    simulation.grab(Point::new(0.0, -100.0), 0.0);
    simulation.drag_to(Point::new(3000.0, -100.0));
    run(&mut simulation, 1.0);
    simulation.release();
    settle(&mut simulation);
    assert_level(feet(&simulation), 0.0);
}

#[test]
fn he_walks_past_a_support_jumps_onto_it_and_drops_through() {
    let mut set = Set::with_ground();
    set.stickman((-900.0, 0.0), &[]);
    set.prop(&plank(), Role::Support, (0.0, -60.0));
    set.prop(&plank(), Role::Support, (0.0, -780.0));
    let mut simulation = set.play();
    assert!(highest(&walk(&mut simulation, 1.0, 0.6)) > -1.0);
    simulation.walk(0.0);
    simulation.jump();
    settle(&mut simulation);
    assert_level(feet(&simulation), -780.0);
    for level in [-60.0, 0.0, 0.0] {
        simulation.drop_down();
        settle(&mut simulation);
        assert_level(feet(&simulation), level);
    }
}

#[test]
fn a_held_jump_is_higher_than_a_tap_and_there_is_no_second_in_the_air() {
    let mut set = Set::with_ground();
    set.stickman((0.0, 0.0), &[]);
    let mut simulation = set.settled();
    simulation.jump();
    run(&mut simulation, 0.3);
    simulation.jump();
    assert!((highest(&watch(&mut simulation, 2.0, feet)) + JUMP_HEIGHT).abs() < 15.0);
    simulation.jump();
    simulation.end_jump();
    assert!((-400.0..-200.0).contains(&highest(&watch(&mut simulation, 2.0, feet))));
}

#[test]
fn a_jump_counts_just_after_an_edge_and_just_before_a_landing() {
    let jumps = |start: (f64, f64), direction: f64, from_level: f64, delay: f64| {
        let mut set = Set::empty();
        set.ground(-4..1, 0);
        set.stickman(start, &[]);
        let mut simulation = set.play();
        simulation.walk(direction);
        while feet(&simulation).y < from_level {
            simulation.step();
        }
        run(&mut simulation, delay);
        simulation.jump();
        highest(&watch(&mut simulation, 0.6, feet)) < -600.0
    };
    assert!(jumps((0.0, 0.0), 1.0, 0.5, 0.05) && !jumps((0.0, 0.0), 1.0, 0.5, 0.2));
    assert!(jumps((0.0, -590.0), 0.0, -200.0, 0.0) && !jumps((0.0, -590.0), 0.0, -560.0, 0.0));
}

#[test]
fn he_can_jump_out_from_between_two_steep_sides() {
    let mut set = Set::with_ground();
    let notch = drawn("notch", Material::Wood, "M-300 0V-700L0 -20L300 -700V0Z");
    set.prop(&notch, Role::Block, (0.0, 0.0));
    set.stickman((0.0, -900.0), &[]);
    let mut simulation = set.settled();
    simulation.jump();
    walk(&mut simulation, 1.0, 2.0);
    assert!(feet(&simulation).x > 1000.0);
}

#[test]
fn a_route_takes_him_over_a_hill_a_wall_and_a_gap_and_back() {
    let mut set = hill();
    (1..=5).for_each(|row| set.ground(16..18, row));
    set.ground(43..45, 1);
    set.ground(48..56, 0);
    let id = set.stickman((0.0, 0.0), &[(13_000.0, -400.0), (-500.0, 50.0)]);
    let mut simulation = set.play();
    let path = watch(&mut simulation, 25.0, |it| at(it, id));
    assert!(path.iter().any(|feet| feet.distance(Point::new(13_000.0, 0.0)) < 20.0));
    assert!(simulation.is_at_rest());
    assert_near(feet(&simulation), (-500.0, 0.0), 20.0);
}

#[test]
fn a_route_takes_him_up_onto_supports_and_down_again() {
    let route = [(1500.0, -620.0), (2600.0, -1300.0), (2600.0, 0.0)];
    for (length, level) in [(1, -600.0), (2, -1200.0), (3, 0.0)] {
        let mut set = Set::with_ground();
        set.prop(&plank(), Role::Support, (1500.0, -600.0));
        set.prop(&plank(), Role::Support, (2700.0, -1200.0));
        set.stickman((0.0, 0.0), &route[..length]);
        assert_near(feet(&set.settled()), (route[length - 1].0, level), 20.0);
    }
}

#[test]
fn he_gives_up_places_that_he_cannot_reach() {
    let mut set = Set::with_ground();
    (1..=12).for_each(|row| set.ground(-8..-7, row));
    set.ground(60..64, 0);
    set.stickman((0.0, 0.0), &[(-4000.0, 0.0), (16_000.0, 0.0), (11_000.0, 0.0), (9000.0, 0.0)]);
    assert_near(feet(&set.settled()), (9000.0, 0.0), 20.0);
}

#[test]
fn the_player_takes_over_one_stickman_and_the_others_keep_to_their_routes() {
    let mut set = Set::with_ground();
    let [first, second] = [0.0, 4000.0].map(|x| set.stickman((x, 0.0), &[(4000.0 - x, 0.0)]));
    let mut simulation = set.play();
    simulation.walk(0.0);
    run(&mut simulation, 1.0);
    simulation.jump();
    settle(&mut simulation);
    assert!((1200.0..2000.0).contains(&at(&simulation, first).x));
    assert_near(at(&simulation, second), (0.0, 0.0), 20.0);
    simulation.choose_stickman(second);
    walk(&mut simulation, -1.0, 1.0);
    assert!(at(&simulation, second).x < -1000.0);
}

#[test]
fn the_player_starts_again_after_falling_off() {
    let mut set = Set::empty();
    set.ground(0..2, 0);
    set.stickman((100.0, 0.0), &[]);
    let mut simulation = set.play();
    walk(&mut simulation, 1.0, 0.7);
    assert!(feet(&simulation).y > 200.0);
    simulation.walk(0.0);
    settle(&mut simulation);
    assert_near(feet(&simulation), (100.0, 0.0), 1.0);
}

#[test]
fn the_starters_begin_at_rest() {
    for name in ["blank", "living_room", "town_street"] {
        let (stage, mut simulation) = starter(name);
        assert!(simulation.warnings().is_empty(), "{:?}", simulation.warnings());
        run(&mut simulation, 2.0);
        assert!(simulation.is_at_rest(), "{name}");
        for mover in simulation.movers() {
            let object = stage.objects.get(mover.id).unwrap();
            let moved = mover.position.distance(object.piece.position().unwrap());
            assert!(moved < 3.0, "{name}: {} moved {moved}", object.file_id);
        }
    }
}

#[test]
fn nothing_in_a_starter_traps_him_or_lets_him_fall_off() {
    for (name, end) in [("living_room", 8900.0), ("town_street", 12_900.0)] {
        let (_, mut simulation) = starter(name);
        for direction in [1.0, -1.0, 1.0] {
            let mut farthest = f64::MIN;
            for _ in 0..120 {
                let before = feet(&simulation);
                let path = walk(&mut simulation, direction, 0.25);
                assert!(path.iter().all(|feet| feet.y < 10.0), "{name}: fell near {before:?}");
                farthest = farthest.max(feet(&simulation).x * direction);
                if (feet(&simulation).x - before.x).abs() < 100.0 {
                    simulation.jump();
                }
            }
            assert!(farthest > end, "{name}: stuck at {:?}", feet(&simulation));
        }
        simulation.walk(0.0);
        settle(&mut simulation);
    }
}
