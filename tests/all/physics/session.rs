//! What the editor and the command line ask of a simulation.

use std::time::Duration;

use backlot::internals::sim::{DropTest, Solidity};
use backlot::internals::stage::{parse_stage, save_stage};
use kurbo::Shape as _;
use serde_json::Value;

use backlot::internals::player::Game;

use super::*;
use crate::cli::backlot;

#[test]
fn time_is_spent_in_whole_steps_and_a_hitch_is_not_made_up() {
    let mut set = Set::with_ground();
    let id = set.prop(&cube(Material::Wood), Role::Loose, (0.0, -9000.0));
    let (mut stepped, mut advanced) = (set.play(), Game::from(set.play()));
    run(&mut stepped, 0.5);
    let covered: Duration = (0..100).map(|_| advanced.advance(Duration::from_millis(5))).sum();
    assert_eq!(covered, backlot::internals::sim::TIME_STEP * 60);
    assert_eq!(advanced.simulation().movers(), stepped.movers());
    assert_near(at(&stepped, id), (0.0, -9000.0 + 9.81 * 512.0 / 8.0), 5.0);
    advanced.advance(Duration::MAX);
    run(&mut stepped, 0.1);
    assert!(at(advanced.simulation(), id).y < at(&stepped, id).y);
}

#[test]
fn only_what_moved_is_drawn_again() {
    let mut set = Set::with_ground();
    let man = set.stickman((0.0, 0.0), &[]);
    let flag = drawn("flag", Material::Wood, "M0 0H400V-100H0Z");
    let prop = set.prop(&flag, Role::Loose, (5000.0, -300.0));
    (set.placement(prop).flip_x, set.placement(prop).scale.x) = (true, 2.0);
    let mut simulation = set.settled();
    let moved = simulation.take_moved();
    let bounds = moved.iter().find(|it| it.0 == prop).unwrap().1.as_ref().unwrap().bounds;
    assert_near(bounds.center(), (4600.0, -50.0), 3.0);

    run(&mut simulation, 1.0);
    assert!(simulation.take_moved().is_empty());
    simulation.walk(-1.0);
    assert!(!simulation.is_at_rest());
    run(&mut simulation, 0.2);
    assert_eq!(Vec::from_iter(simulation.take_moved().iter().map(|it| it.0)), [man]);
    assert!(matches!(
        mover(&simulation, man).pose,
        Some(backlot::internals::motifs::Pose::Walking { .. })
    ));
}

#[test]
fn what_falls_off_the_stage_comes_to_an_end() {
    let mut set = Set::empty();
    set.prop(&ball(Material::Rubber), Role::Loose, (0.0, 0.0));
    set.stickman((900.0, 0.0), &[(5000.0, 0.0)]);
    set.stickman((1900.0, 0.0), &[(5000.0, 0.0)]);
    let mut simulation = set.play();
    simulation.walk(1.0);
    settle(&mut simulation);
    assert!(simulation.movers().iter().all(|mover| mover.is_gone));
    assert_eq!(simulation.take_moved().iter().filter(|(_, node)| node.is_none()).count(), 3);
    assert_eq!(simulation.stickman(), None);
}

#[test]
fn a_prop_is_grabbed_carried_and_thrown_but_not_forced_through_the_ground() {
    let mut set = Set::with_ground();
    set.prop(&plank(), Role::Block, (-3000.0, -40.0));
    let id = set.prop(&cube(Material::Metal), Role::Loose, (0.0, -100.0));
    let mut simulation = set.settled();
    assert_eq!(simulation.grab(Point::new(-3000.0, -20.0), 20.0), None);
    assert_eq!(simulation.grab(Point::new(0.0, -230.0), 20.0), None);
    assert_eq!(simulation.grab(Point::new(0.0, -210.0), 20.0), Some(id));
    simulation.drag_to(Point::new(500.0, -1500.0));
    run(&mut simulation, 3.0);
    assert_near(at(&simulation, id), (500.0, -1390.0), 10.0);
    simulation.drag_to(Point::new(500.0, 9000.0));
    assert!(watch(&mut simulation, 2.0, |it| at(it, id).y).iter().all(|y| *y < -90.0));
    assert_near(at(&simulation, id), (at(&simulation, id).x, -100.0), 2.0);

    simulation.drag_to(Point::new(0.0, -1500.0));
    run(&mut simulation, 1.0);
    for step in 0..30 {
        simulation.drag_to(Point::new(f64::from(step) * 30.0, -1500.0));
        simulation.step();
    }
    simulation.release();
    settle(&mut simulation);
    assert!(at(&simulation, id).x > 3000.0);
}

#[test]
fn the_overlay_shows_colliders_and_contacts_within_an_area() {
    let mut set = Set::with_ground();
    set.prop(&cube(Material::Wood), Role::Loose, (0.0, -300.0));
    set.prop(&plank(), Role::Support, (5000.0, -300.0));
    set.stickman((5000.0, -300.0), &[]);
    let (simulation, area) = (set.settled(), Rect::new(-500.0, -500.0, 500.0, 50.0));
    let outlines = simulation.outlines(area);
    let loose = outlines.iter().find(|it| it.solidity == Solidity::Loose).unwrap();
    assert!(outlines.len() == 2 && !loose.is_awake);
    assert_near(loose.path.bounding_box().origin(), (-100.0, -200.0), 1.0);
    let contacts = simulation.contacts(area);
    assert!(
        contacts.len() >= 2 && contacts.iter().all(|it| it.y.abs() < 1.0 && it.x.abs() < 101.0)
    );

    let area = area + kurbo::Vec2::new(5000.0, 0.0);
    assert!(simulation.outlines(area).iter().any(|it| it.solidity == Solidity::Support));
    assert_eq!(simulation.contacts(area), [feet(&simulation)]);
}

#[test]
fn the_drop_test_lands_a_prop_on_its_floor_or_says_why_not() {
    for (prop, y) in [(cube(Material::Wood), -100.0), (ball(Material::Rubber), -50.0)] {
        let DropTest { mut simulation, mut graph, bounds } = DropTest::new(&prop).unwrap();
        let id = simulation.movers()[0].id;
        assert!(graph.node(id).unwrap().bounds.y1 < 2.0 * y);
        settle(&mut simulation);
        graph.update(simulation.take_moved());
        assert_level(at(&simulation, id), y);
        assert!(bounds.contains(graph.node(id).unwrap().bounds.center()));
    }
    let why = DropTest::new(&drawn("wire", Material::Metal, "M0 0H90")).err().unwrap();
    assert!(why.contains("wire") && why.contains("no closed shape"), "{why}");
    assert!(DropTest::new(&Prop::default()).is_err());
}

#[test]
fn a_route_is_saved_unless_empty_and_another_layout_of_it_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.scene");
    let resaved = |route: &str| {
        let man = r#""file_id": "a", "type": "stickman", "position": {"x": 0, "y": 0}"#;
        let text = format!(r#"{{"version": "1.5", "objects": [{{{man}, "route": {route}}}]}}"#);
        let loaded = parse_stage(text.as_bytes(), &file).unwrap();
        save_stage(&loaded.value, &file).unwrap();
        let saved: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        (saved["objects"][0]["route"].to_string(), loaded.warnings.len())
    };
    assert_eq!(resaved(r#"[{"x": 1.5, "y": 2}]"#), (r#"[{"x":1.5,"y":2}]"#.into(), 0));
    assert_eq!(resaved("[]"), ("null".into(), 0));
    assert_eq!(resaved("[[1, 2]]"), ("[[1,2]]".into(), 1));
}

#[test]
fn headless_play_prints_all_that_can_move_the_same_every_time() {
    let mut set = Set::with_ground();
    set.prop(&cube(Material::Wood), Role::Loose, (-900.0, -700.0));
    set.prop(&ball(Material::Rubber), Role::Loose, (700.0, -900.0));
    set.prop(&plank(), Role::Block, (-4000.0, -700.0));
    set.prop(&drawn("wire", Material::Metal, "M0 0H90"), Role::Loose, (0.0, 0.0));
    set.stickman((0.0, 0.0), &[(2000.0, 0.0)]);
    let folder = set.folder.path();
    save_stage(&set.stage, &folder.join("a.scene")).unwrap();
    let play = |seconds| backlot(folder, &["play", "a.scene", "--headless", "--seconds", seconds]);

    let run = play("2.5");
    assert_eq!((run.code, &run.stdout), (0, &play("2.5").stdout));
    assert!(run.stderr.contains("wire Metal"), "{}", run.stderr);
    let printed: Value = serde_json::from_str(&run.stdout).unwrap();
    let objects = printed["objects"].as_array().unwrap();
    let ids = Vec::from_iter(objects.iter().map(|it| it["file_id"].as_str().unwrap()));
    assert_eq!(ids, ["object_80", "object_81", "object_84"]);
    assert_level(serde_json::from_value(objects[0]["position"].clone()).unwrap(), -100.0);
    assert!(objects[0]["rotation"].as_f64().unwrap().abs() < 0.01);

    assert_eq!(["-1", "NaN", "0"].map(|seconds| play(seconds).code), [2, 2, 0]);
    assert_eq!(backlot(folder, &["play", "a.scene", "--headless"]).code, 2);
    assert_eq!(backlot(folder, &["play", "b.scene", "--headless", "--seconds", "1"]).code, 1);
}
