//! Props and ground.

use backlot::internals::document::Named;
use backlot::internals::motifs::WallFinish;
use backlot::internals::paint::Color;
use backlot::internals::prop::Collider;
use backlot::internals::sim::Solidity;
use backlot::internals::stage::{Artwork, BackgroundGround, Depth, Wall};
use kurbo::{Shape as _, Size, Vec2};

use proptest::collection::vec;
use proptest::sample::select;
use proptest::{prop_assert, proptest};

use super::*;
use crate::formats::seeded;

#[test]
fn a_box_of_any_material_rests_on_the_ground_within_a_unit() {
    for &material in Material::ALL {
        let mut set = Set::with_ground();
        let cube = set.prop(&cube(material), Role::Loose, (0.0, -900.0));
        assert_level(at(&set.settled(), cube), -100.0);
    }
}

#[test]
fn a_prop_bounces_as_its_material_says() {
    let rebound = |material| {
        let mut set = Set::with_ground();
        let ball = set.prop(&ball(material), Role::Loose, (0.0, -1050.0));
        let path = watch(&mut set.play(), 2.0, |it| at(it, ball));
        let landing = path.iter().position(|point| point.y > -55.0).unwrap();
        -50.0 - highest(&path[landing..])
    };
    let (rubber, metal) = (rebound(Material::Rubber), rebound(Material::Metal));
    assert!((560.0..680.0).contains(&rubber) && metal < 10.0, "{rubber} and {metal}");
}

#[test]
fn wood_holds_on_a_slope_that_metal_slides_down() {
    let slide = |material| {
        let mut set = Set::with_ground();
        let ramp = set.block(TerrainKind::Ramp, 0, 1);
        (ramp.scale, ramp.position) = (Vec2::new(8.0, 8.0), Point::new(0.0, -512.0));
        let slope = Vec2::new(2.0, -1.0).normalize();
        let start = Point::new(0.0, -512.0) + Vec2::new(slope.y, -slope.x) * 100.0;
        let cube = set.prop(&cube(material), Role::Loose, start.into());
        set.placement(cube).rotation = slope.atan2();
        at(&set.settled(), cube).distance(start)
    };
    assert!(slide(Material::Wood) < 5.0 && slide(Material::Metal) > 200.0);
}

#[test]
fn the_heavier_material_tips_a_seesaw() {
    let mut set = Set::with_ground();
    set.prop(&drawn("pivot", Material::Wood, "M-60 0L0 -150L60 0Z"), Role::Block, (0.0, 0.0));
    set.prop(&plank(), Role::Loose, (0.0, -190.0));
    let light = set.prop(&cube(Material::Cardboard), Role::Loose, (-380.0, -290.0));
    let heavy = set.prop(&cube(Material::Wood), Role::Loose, (250.0, -290.0));
    let mut simulation = set.play();
    run(&mut simulation, 0.5);
    assert!(at(&simulation, light).y < -340.0 && at(&simulation, heavy).y > -260.0);
}

#[test]
fn a_ball_stays_in_a_drawn_cup() {
    let cup = drawn("cup", Material::Wood, "M-200 -300H-180V-20H180V-300H200V0H-200Z");
    for role in [Role::Loose, Role::Block] {
        let mut set = Set::with_ground();
        set.prop(&cup, role, (0.0, 0.0));
        let ball = set.prop(&ball(Material::Metal), Role::Loose, (60.0, -3000.0));
        assert_near(at(&set.settled(), ball), (60.0, -70.0), 15.0);
    }
}

#[test]
fn a_ball_falls_through_scenery_untouched() {
    let mut set = Set::with_ground();
    let ball = set.prop(&ball(Material::Rubber), Role::Loose, (10.0, -2000.0));
    let fall = |set: &Set| watch(&mut set.play(), 3.0, |it| (it.movers(), it.contacts(EVERYWHERE)));
    let alone = fall(&set);

    let (position, size) = (Point::new(0.0, -900.0), Size::new(900.0, 500.0));
    let (finish, tint) = (WallFinish::Brick.into(), Color::rgb(0x884422).into());
    set.add(Piece::Wall(Wall { position, size, finish, tint, motif_origin_offset: Vec2::ZERO }));
    set.add(Piece::BackgroundGround(BackgroundGround {
        position,
        size,
        finish: GroundFinish::Dirt.into(),
    }));
    set.prop(&plank(), Role::Still, (0.0, -400.0));
    set.add(Piece::Artwork(Box::new(Artwork {
        recolor: None,
        animation: None,
        asset: "plank Wood.prop".into(),
        display_name: "Plank".into(),
        depth: Depth::Near,
        placement: Placement::at(position),
        last_known_bounds: None,
    })));
    assert_eq!(fall(&set), alone);
    assert_level(at(&set.settled(), ball), -50.0);
}

#[test]
fn origin_scale_flip_and_rotation_count() {
    let mut arm = drawn("arm", Material::Wood, "M100 100H500V150H100Z");
    arm.info.origin = Point::new(100.0, 100.0);
    let mut set = Set::with_ground();
    let id = set.prop(&arm, Role::Block, (0.0, -1000.0));
    *set.placement(id) =
        Placement { scale: Vec2::new(2.0, 1.0), flip_x: true, ..*set.placement(id) };
    let [on, beside] =
        [-700.0, 200.0].map(|x| set.prop(&cube(Material::Wood), Role::Loose, (x, -1200.0)));
    let upright = set.prop(&cube(Material::Wood), Role::Loose, (3000.0, -400.0));
    set.placement(upright).scale = Vec2::new(3.0, 2.0);
    set.placement(upright).rotation = std::f64::consts::FRAC_PI_2;
    let egg = set.prop(&ball(Material::Wood), Role::Loose, (5000.0, -400.0));
    set.placement(egg).scale = Vec2::new(4.0, -2.0);

    let simulation = set.settled();
    for (id, y) in [(on, -1100.0), (beside, -100.0), (upright, -300.0), (egg, -100.0)] {
        assert_level(at(&simulation, id), y);
    }
}

#[test]
fn authored_colliders_replace_the_drawing() {
    let mut prop = cube(Material::Wood);
    prop.info.colliders =
        vec![Collider::Rect(Point::new(-90.0, -30.0), Point::new(90.0, 30.0)).into()];
    let mut set = Set::with_ground();
    let id = set.prop(&prop, Role::Loose, (0.0, -400.0));
    assert_level(at(&set.settled(), id), -30.0);
}

#[test]
fn untidy_outlines_still_collide() {
    let outlines = [
        ("repeats", "M-99 -99L-99 -99H0H99H99V0H-99V-99Z"),
        ("bow tie", "M-99 -99L99 0V-99L-99 0Z"),
        ("sliver", "M-300 0H300L0 -0.01Z"),
        ("speck", "M-1 -2H1V0H-1Z"),
        ("spike", "M-99 0V-99H0V-900V-99H99V0Z"),
    ];
    for (name, svg) in outlines {
        let mut set = Set::with_ground();
        let id = set.prop(&drawn(name, Material::Wood, svg), Role::Loose, (0.0, -700.0));
        let simulation = set.settled();
        assert!(simulation.warnings().is_empty(), "{name}");
        assert!(at(&simulation, id).y.abs() < 2.5, "{name}: {:?}", at(&simulation, id));
    }
}

#[test]
fn a_prop_that_cannot_collide_is_named_once() {
    let mut set = Set::empty();
    let wire = drawn("wire", Material::Metal, "M0 0H100V100");
    set.prop(&wire, Role::Loose, (0.0, 0.0));
    set.prop(&wire, Role::Block, (0.0, 0.0));
    set.prop(&wire, Role::Still, (0.0, 0.0));
    set.prop(&drawn("flat", Material::Wood, "M0 0H50H100Z"), Role::Loose, (0.0, 0.0));
    set.prop(&drawn("spire", Material::Wood, "M0 0L9 -900L18 0Z"), Role::Support, (0.0, 0.0));
    let giant = set.prop(&cube(Material::Wood), Role::Loose, (0.0, 0.0));
    set.placement(giant).scale = Vec2::new(1e9, 1e9);
    set.prop(&plank(), Role::Loose, (0.0, 0.0));
    std::fs::remove_file(set.folder.path().join("plank Wood.prop")).unwrap();

    let simulation = set.play();
    let expected = [
        ["object_5: \"cube Wood\"", "too large"],
        ["object_3: \"flat Wood\"", "no closed shape"],
        ["object_4: \"spire Wood\"", "no top"],
        ["object_0 and 1 more: \"wire Metal\"", "no closed shape"],
        ["object_6: plank Wood.prop", "cannot be loaded"],
    ];
    assert_eq!(simulation.warnings().len(), expected.len(), "{:?}", simulation.warnings());
    for (warning, words) in simulation.warnings().iter().zip(expected) {
        assert!(words.iter().all(|it| warning.contains(it)), "{warning}");
    }
    assert!(simulation.is_at_rest() && simulation.movers().is_empty());
}

#[test]
fn a_fast_body_passes_through_neither_ground_nor_block_nor_support() {
    for role in [None, Some(Role::Block), Some(Role::Support)] {
        let mut set = Set::empty();
        match role {
            Some(role) => _ = set.prop(&plank(), role, (128.0, 0.0)),
            None => {
                let thin = set.block(TerrainKind::Ground, 0, 0);
                (thin.scale, thin.position.y) = (Vec2::new(4.0, 1.0 / 64.0), 1.0);
            }
        }
        let pellet = set.prop(&ball(Material::None), Role::Loose, (0.0, -200_000.0));
        set.placement(pellet).scale = Vec2::new(0.1, 0.1);
        let cube = set.prop(&cube(Material::None), Role::Loose, (300.0, -150_000.0));
        let simulation = set.settled();
        assert_level(at(&simulation, pellet), -5.0);
        assert_level(at(&simulation, cube), -100.0);
    }
}

#[test]
fn each_role_does_its_part() {
    let outcomes = [
        (Role::Loose, -140.0),
        (Role::Still, -100.0),
        (Role::Block, -600.0),
        (Role::Support, -600.0),
    ];
    for (role, y) in outcomes {
        let mut set = Set::with_ground();
        set.prop(&plank(), role, (0.0, -500.0));
        let cube = set.prop(&cube(Material::Wood), Role::Loose, (0.0, -900.0));
        let simulation = set.settled();
        assert_level(at(&simulation, cube), y);
        assert_eq!(simulation.movers().len(), if role == Role::Loose { 2 } else { 1 });
    }
}

#[test]
fn a_prop_passes_a_support_from_below_and_from_the_side_but_not_a_block() {
    let moved = |role, level: f64, to: (f64, f64)| {
        let mut set = Set::with_ground();
        set.prop(&plank(), role, (0.0, level));
        let start = if to.0 == 0.0 { (0.0, -100.0) } else { (-900.0, -100.0) };
        let cube = set.prop(&cube(Material::Wood), Role::Loose, start);
        let mut simulation = set.play();
        assert_eq!(simulation.grab(start.into(), 0.0), Some(cube));
        simulation.drag_to(to.into());
        run(&mut simulation, 1.5);
        simulation.release();
        settle(&mut simulation);
        at(&simulation, cube)
    };
    assert_level(moved(Role::Support, -500.0, (0.0, -900.0)), -600.0);
    assert_level(moved(Role::Block, -500.0, (0.0, -900.0)), -100.0);
    assert_near(moved(Role::Support, -70.0, (1.0, -100.0)), (1.0, -100.0), 5.0);
    assert!(moved(Role::Block, -110.0, (1.0, -100.0)).x < -590.0);
}

#[test]
fn what_starts_in_the_ground_comes_out_on_top() {
    let mut set = Set::with_ground();
    set.ground(-8..8, -1);
    let [half, buried] =
        [(-500.0, -20.0), (0.0, 130.0)].map(|at| set.prop(&cube(Material::Wood), Role::Loose, at));
    set.stickman((600.0, 200.0), &[]);
    let simulation = set.settled();
    assert_level(at(&simulation, half), -100.0);
    assert_level(at(&simulation, buried), -100.0);
    assert_level(feet(&simulation), 0.0);
}

#[test]
fn play_is_as_exact_far_from_the_origin() {
    let mut set = Set::empty();
    let places = [Vec2::ZERO, Vec2::new(9.9e8 + 0.25, -7e8), Vec2::new(0.0, 9e8 + 0.5)];
    let cubes = places.map(|place| {
        for column in -2..2 {
            set.block(TerrainKind::Ground, column, 0).position += place;
        }
        let cube = set.prop(&cube(Material::Wood), Role::Loose, (place.x, place.y - 500.0));
        set.placement(cube).rotation = 0.3;
        cube
    });
    let simulation = set.settled();
    assert_level(at(&simulation, cubes[0]), -100.0);
    for (cube, place) in cubes.into_iter().zip(places) {
        assert_near(at(&simulation, cube) - place, at(&simulation, cubes[0]).into(), 1.0);
    }
}

#[test]
fn both_ends_of_a_very_long_ground_hold() {
    let mut set = Set::empty();
    set.ground(0..5000, 0);
    let cubes =
        [300.0, 1_279_000.0].map(|x| set.prop(&cube(Material::Wood), Role::Loose, (x, -500.0)));
    set.stickman((1_270_000.0, 0.0), &[(1_275_000.0, 0.0)]);
    let simulation = set.settled();
    cubes.into_iter().for_each(|cube| assert_level(at(&simulation, cube), -100.0));
    assert_near(feet(&simulation), (1_275_000.0, 0.0), 20.0);
}

#[test]
fn a_heap_of_props_comes_to_rest_above_ground() {
    let mut set = Set::with_ground();
    for n in 0..120 {
        let material = Material::ALL[n % 5];
        let prop = if n % 3 == 0 { ball(material) } else { cube(material) };
        let (column, row) = ((n % 12) as f64, (n / 12) as f64);
        set.prop(&prop, Role::Loose, (column * 230.0 + row * 31.0 - 1500.0, -300.0 - row * 260.0));
    }
    for mover in set.settled().movers() {
        assert!(mover.position.y < -48.0 || mover.position.x.abs() > 10_240.0, "{mover:?}");
    }
}

#[test]
fn a_rocking_prop_comes_to_rest() {
    let mut set = Set::with_ground();
    for (x, width) in [(-6000.0, 2.0), (-2000.0, 6.0), (4000.0, 20.0)] {
        let oval = set.prop(&ball(Material::None), Role::Loose, (x, -900.0));
        let placement = set.placement(oval);
        (placement.scale, placement.rotation) = (Vec2::new(width, width / 4.0 + 1.0), 0.2);
    }
    let mut simulation = set.play();
    run(&mut simulation, 12.0);
    assert!(simulation.is_at_rest());
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_scribble_rests_on_the_ground_or_is_named(
        corners in vec((-4..5, -4..5), 3..12),
        scale in (select(&[0.02, 1.0, -3.0][..]), select(&[0.001, 0.3, 1.0][..])),
        rotation in -4.0..4.0,
    ) {
        let corners = corners.iter().map(|&(x, y)| Point::new(f64::from(x) * 50.0, f64::from(y) * 50.0));
        let scribble = prop_of("scribble", Material::Wood, Geometry::Path(Path::through(corners, true)));
        let mut set = Set::with_ground();
        let id = set.prop(&scribble, Role::Loose, (0.0, -1500.0));
        let placement = set.placement(id);
        (placement.scale, placement.rotation) = (scale.into(), rotation);
        let simulation = set.settled();
        let loose = simulation.outlines(EVERYWHERE).into_iter().find(|it| it.solidity == Solidity::Loose);
        match loose.map(|outline| outline.path.bounding_box().y1) {
            Some(bottom) => prop_assert!(bottom.abs() < 1.0, "{bottom}"),
            None => prop_assert!(simulation.warnings().concat().contains("scribble")),
        }
    }
}

#[test]
fn no_scale_that_a_file_can_hold_upsets_play() {
    let factors = [1e-300, 1e-4, -1.0, 3e4, 1e9];
    for scale in factors.into_iter().flat_map(|x| factors.map(|y| Vec2::new(x, y))) {
        let mut set = Set::empty();
        set.block(TerrainKind::Step, 0, 0).scale = scale;
        set.stickman((0.0, -500.0), &[(900.0, 0.0)]);
        for &role in Role::ALL {
            for prop in [cube(Material::Wood), ball(Material::Rubber)] {
                let id = set.prop(&prop, role, (0.0, -900.0));
                set.placement(id).scale = scale;
            }
        }
        let mut simulation = set.play();
        run(&mut simulation, 0.5);
        assert!(simulation.movers().iter().all(|it| it.position.is_finite()), "{scale:?}");
    }
}

#[test]
fn in_a_crowd_a_curvy_prop_rests_within_eight_units_of_where_it_would_alone() {
    let petal = |turn: u32| {
        let [tip, end] = [(0.5, 190.0), (1.0, 100.0)].map(|(along, radius)| {
            Vec2::from_angle((f64::from(turn) + along) * std::f64::consts::TAU / 14.0) * radius
        });
        format!("Q{} {} {} {}", tip.x, tip.y, end.x, end.y)
    };
    let flower = drawn(
        "flower",
        Material::Wood,
        &format!("M100 0{}Z", String::from_iter((0..14).map(petal))),
    );
    let [(alone, sides_alone), (crowded, sides_crowded)] = [0, 200].map(|others| {
        let mut set = Set::with_ground();
        let id = set.prop(&flower, Role::Loose, (0.0, -160.0));
        for index in 0..others {
            set.prop(
                &ball(Material::Wood),
                Role::Loose,
                (3000.0 + f64::from(index % 50) * 120.0, -50.0 - f64::from(index / 50) * 100.0),
            );
        }
        let mut simulation = set.play();
        run(&mut simulation, 2.0);
        (
            at(&simulation, id),
            simulation.outlines(kurbo::Rect::new(-400.0, -400.0, 400.0, -20.0))[0]
                .path
                .segments()
                .count(),
        )
    });
    assert!((alone.y - crowded.y).abs() < 8.0, "{alone:?}, {crowded:?}");
    assert!(sides_crowded < sides_alone, "{sides_crowded} of {sides_alone}");
}
