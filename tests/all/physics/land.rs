//! Land collides as it is drawn.

use backlot::internals::geometry::distance_within;
use backlot::internals::stage::Collision;
use kurbo::{Line, ParamCurve};

use super::*;
use crate::land::{land, rolling, slab};

fn is_on(line: &BezPath, point: Point) -> bool {
    distance_within(line, point, 1.0, 0.01).is_some()
}

#[test]
fn the_colliders_are_within_a_unit_of_the_curves() {
    let (mut set, path) = (Set::empty(), rolling(40));
    let line = path.to_bez_path();
    set.add(land(path, Collision::Solid));
    let outlines = set.play().outlines(EVERYWHERE);
    let sides = Vec::from_iter(outlines.iter().flat_map(|it| it.path.segments()));
    assert!(sides.len() > 100);
    for side in sides.iter().map(|side| Line::new(side.start(), side.end())) {
        assert!(is_on(&line, side.p0) && is_on(&line, side.midpoint()), "{side:?}");
    }
}

#[test]
fn he_walks_over_hills_with_his_feet_on_the_line_and_never_slows() {
    for collision in [Collision::Solid, Collision::FromAbove] {
        let (mut set, path) = (Set::empty(), rolling(60));
        let line = path.to_bez_path();
        set.add(land(path, collision));
        set.stickman((300.0, -400.0), &[]);
        let mut simulation = set.settled();
        simulation.walk(1.0);
        (0..30).for_each(|_| simulation.step());
        for _ in 0..1000 {
            let before = simulation.stickman().unwrap();
            simulation.step();
            let feet = simulation.stickman().unwrap();
            assert!(is_on(&line, feet), "{collision:?}: {feet:?} is off the line");
            assert!(feet.x - before.x > 12.0, "{collision:?}: he slowed at {feet:?}");
        }
    }
}

#[test]
fn land_and_blocks_that_meet_are_one_surface() {
    let mut set = Set::empty();
    set.ground(-4..0, 0);
    set.add(slab(Rect::new(0.0, 0.0, 1000.0, 128.0)));
    set.add(slab(Rect::new(900.0, 0.0, 2000.0, 128.0)));
    let outlines = set.play().outlines(EVERYWHERE);
    assert_eq!(Vec::from_iter(outlines.iter().map(|it| it.path.segments().count())), [4]);
}

#[test]
fn a_box_rests_in_a_cave_and_on_a_ledge_and_falls_through_a_picture() {
    let mut set = Set::empty();
    let rects = [Rect::new(0.0, 0.0, 3000.0, 3000.0), Rect::new(500.0, 500.0, 2500.0, 2000.0)];
    let elements = rects.iter().flat_map(|it| kurbo::Shape::path_elements(it, 0.0));
    set.add(land(Path::from_elements(elements), Collision::Solid));
    for (x, collision) in [(0.0, Collision::FromAbove), (2000.0, Collision::None)] {
        let ends = [Point::new(x + 1000.0, -1000.0), Point::new(x, -1000.0)];
        set.add(land(Path::through(ends, false), collision));
    }
    let wooden_box = cube(Material::Wood);
    for at in [(500.0, -2000.0), (1500.0, 1000.0), (2500.0, -2000.0)] {
        set.prop(&wooden_box, Role::Loose, at);
    }
    let half = wooden_box.shapes.iter().next().unwrap().1.geometry.bounds().unwrap().y1;
    for (mover, floor) in set.settled().movers().iter().zip([-1000.0, 2000.0, 0.0]) {
        assert!((mover.position.y + half - floor).abs() <= 1.0, "{mover:?} is not on {floor}");
    }
}
