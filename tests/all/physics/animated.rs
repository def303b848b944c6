//! Props whose colliders follow their animation.

use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use backlot::internals::prop::{Animation, Channel, Ease, Part, Repeat};
use backlot::internals::stage::PlacedAnimation;

use super::*;
use crate::animation::arm;

/// All of `prop` as one part about (0, 0), with the animation "move": keys of seconds and values.
pub fn moving(mut prop: Prop, channel: Channel, repeat: Repeat, keys: &[(f64, f64)]) -> Prop {
    prop.info.parts.push(Part { pivot: Some(Point::ZERO), ..Part::new("all".into(), None) });
    let (id, _) = prop.shapes.iter().next().unwrap();
    prop.shapes.get_mut(id).unwrap().part = Some("all".into());
    let mut animation = Animation { repeat, ..Animation::new("move", keys[keys.len() - 1].0) };
    for (at, value) in keys {
        animation.track_mut(&"all".into(), channel).set_key(*at, *value);
    }
    prop.info.animations.push(animation);
    prop
}

impl Set {
    fn playing(&mut self, prop: &Prop, role: Role, at: (f64, f64)) -> Id {
        let id = self.prop(prop, role, at);
        let animation = PlacedAnimation::new(prop.info.animations[0].name.as_str());
        self.stage.objects.get_mut(id).unwrap().piece.set_animation(Some(Arc::new(animation)));
        id
    }
}

/// A plank whose top is at y = -1,000, with a stickman at x = -250 and a box at x = 250.
fn ride(plank: &Prop, role: Role) -> (Simulation, Id) {
    let mut set = Set::with_ground();
    set.playing(plank, role, (0.0, -1000.0));
    set.stickman((-250.0, -1000.0), &[]);
    let rider = set.prop(&cube(Material::Wood), Role::Loose, (250.0, -1100.0));
    (set.play(), rider)
}

#[test]
fn a_platform_carries_a_stickman_and_a_box_at_any_speed_and_then_all_rests() {
    let ways =
        [(Channel::X, 1200.0), (Channel::X, -45.0), (Channel::Y, -2400.0), (Channel::Y, 600.0)];
    for (role, (channel, way)) in
        [Role::Block, Role::Support].into_iter().flat_map(|it| ways.map(|way| (it, way)))
    {
        // It waits until they have fallen asleep.
        let mut plank = moving(plank(), channel, Repeat::Once, &[(3.0, 0.0), (6.0, way)]);
        plank.info.animations[0].tracks[0].keys_mut()[0].ease = Ease::Curve([0.42, 0.0, 0.58, 1.0]);
        let (mut simulation, rider) = ride(&plank, role);
        let by = |share: f64| {
            if channel == Channel::X { (way * share, 0.0) } else { (0.0, way * share) }
        };
        run(&mut simulation, 4.5);
        assert_near(feet(&simulation) - by(0.5), (-250.0, -1000.0), 14.0);
        assert_eq!(simulation.movers()[0].pose, Some(backlot::internals::motifs::Pose::Idle));
        run(&mut simulation, 5.0);
        assert!(simulation.is_at_rest(), "{role:?} {channel:?} {way}");
        assert_near(feet(&simulation) - by(1.0), (-250.0, -1000.0), 4.0);
        assert_near(at(&simulation, rider) - by(1.0), (250.0, -1100.0), 8.0);
    }
}

#[test]
fn he_keeps_his_place_when_a_platform_turns_back_and_when_he_jumps_on_it() {
    let plank = moving(plank(), Channel::X, Repeat::PingPong, &[(0.0, 0.0), (3.0, 2400.0)]);
    let (mut simulation, _) = ride(&plank, Role::Block);
    run(&mut simulation, 1.0);
    let place = feet(&simulation).x - 800.0;
    simulation.jump();
    assert!(highest(&watch(&mut simulation, 1.5, feet)) < -1700.0);
    assert_near(feet(&simulation), (place + 2000.0, -1000.0), 8.0);
    run(&mut simulation, 2.5);
    assert_near(feet(&simulation), (place + 800.0, -1000.0), 20.0);
}

#[test]
fn a_block_pushes_a_stickman_and_a_box() {
    let wall = drawn("wall", Material::Wood, "M-100 -1000H0V0H-100Z");
    let mut set = Set::with_ground();
    let wall = moving(wall, Channel::X, Repeat::Once, &[(3.0, 0.0), (6.0, 900.0)]);
    for x in [0.0, 4000.0] {
        set.playing(&wall, Role::Block, (x, -2.0));
    }
    set.stickman((300.0, 0.0), &[]);
    let pushed = set.prop(&cube(Material::Wood), Role::Loose, (4300.0, -100.0));
    let simulation = set.settled();
    assert_near(feet(&simulation), (980.0, 0.0), 12.0);
    assert_near(at(&simulation, pushed), (5000.0, -100.0), 25.0);
}

#[test]
fn a_jump_in_the_animation_flings_nothing() {
    let mut plank = moving(plank(), Channel::X, Repeat::Once, &[(0.0, 0.0), (1.0, 100.0)]);
    plank.info.animations[0].tracks[0].keys_mut()[0].ease = Ease::Hold;
    let (mut simulation, rider) = ride(&plank, Role::Block);
    settle(&mut simulation);
    assert_near(feet(&simulation), (-250.0, -1000.0), 2.0);
    assert_near(at(&simulation, rider), (250.0, -1100.0), 2.0);
}

#[test]
fn a_part_that_vanishes_shrinks_or_swings_away_lets_all_fall() {
    for (channel, keys) in [
        (Channel::Visible, [(0.0, 1.0), (3.0, 0.0)]),
        (Channel::ScaleX, [(3.0, 1.0), (4.0, 0.0)]),
        (Channel::Rotation, [(3.0, 0.0), (6.0, FRAC_PI_2)]),
    ] {
        for role in [Role::Block, Role::Support] {
            let (mut simulation, rider) =
                ride(&moving(plank(), channel, Repeat::Once, &keys), role);
            run(&mut simulation, 2.9);
            assert_level(at(&simulation, rider), -1100.0);
            run(&mut simulation, 8.0);
            assert_level(at(&simulation, rider), -100.0);
            assert!(channel == Channel::Rotation || feet(&simulation).y > -1.0, "{channel:?}");
        }
    }
}

#[test]
fn a_loose_prop_stands_on_its_shapes_as_they_grow() {
    let mut set = Set::with_ground();
    let growing =
        moving(cube(Material::Wood), Channel::ScaleY, Repeat::Once, &[(1.0, 1.0), (3.0, 2.0)]);
    let id = set.playing(&growing, Role::Loose, (0.0, -300.0));
    assert_near(at(&set.settled(), id), (0.0, -200.0), 2.0);
}

#[test]
fn colliders_and_anchors_follow_nested_parts_of_a_mirrored_placement() {
    let mut set = Set::empty();
    let id = set.playing(&arm(), Role::Block, (1000.0, 0.0));
    let placement = set.placement(id);
    (placement.flip_x, placement.scale) = (true, (2.0, 2.0).into());
    let mut simulation = set.play();
    run(&mut simulation, 2.5);
    // In the prop, the forearm now runs from (10, 105) to (110, 105), and the grip is at (130, 105).
    let grip = &simulation.anchors(EVERYWHERE)[0];
    assert_near(grip.position, (740.0, 210.0), 1e-6);
    assert!((grip.rotation.abs() - 2.0 * FRAC_PI_2).abs() < 1e-9);
    let outlines = simulation.outlines(Rect::new(0.0, 100.0, 2000.0, 400.0));
    let forearm = kurbo::Shape::bounding_box(&outlines[0].path);
    assert_eq!((outlines.len(), forearm.round()), (1, Rect::new(780.0, 194.0, 980.0, 226.0)));
}

#[test]
fn the_doorway_of_the_library_bars_the_way_unless_it_is_open() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/content/props/stone_doorway.prop");
    let mut door = backlot::internals::prop::load_prop(file.as_ref()).unwrap().value;
    for _ in 0..door.info.animations.len() {
        let mut set = Set::with_ground();
        set.playing(&door, Role::Block, (0.0, 0.0));
        set.stickman((-1500.0, 0.0), &[]);
        let mut simulation = set.play();
        simulation.walk(1.0);
        run(&mut simulation, 2.0);
        let name = &door.info.animations[0].name;
        assert_eq!(feet(&simulation).x > 0.0, name == "open", "{name}");
        door.info.animations.rotate_left(1);
    }
}
