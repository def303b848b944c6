//! A small game that reads a project through the public loader alone.
//!
//! `tests/projects/gatehouse` is as the editor left it. Its type Gate was first called Door, and the
//! files of the door and the lamp were moved after they were placed.

use std::fs;
use std::path::{Path, PathBuf};

use backlot::{Body, Collider, Object, Stage};

const STAGE: &str = "content/stages/gatehouse.scene";

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/projects/gatehouse")
}

fn load() -> Stage {
    let stage = backlot::load_stage(project().join(STAGE)).unwrap();
    assert_eq!(stage.warnings, [""; 0]);
    stage
}

fn of_type<'a>(stage: &'a Stage, name: &str) -> Vec<&'a Object> {
    stage.objects.iter().filter(|it| it.type_name.as_deref() == Some(name)).collect()
}

/// The object that a reference leads to.
fn follow<'a>(stage: &'a Stage, from: &Object, field: &str) -> &'a Object {
    stage.objects.iter().find(|it| from.fields[field] == it.id).unwrap()
}

/// Whether a point of the stage is in an area that is neither turned nor scaled.
fn is_in(area: &Object, [x, y]: [f64; 2]) -> bool {
    let (x, y) = (x - area.position[0], y - area.position[1]);
    area.colliders.iter().any(|collider| {
        let Collider::Polygon { points } = collider else { return false };
        let mut edges = points.iter().zip(points.iter().cycle().skip(1));
        edges.all(|(a, b)| (b[0] - a[0]) * (y - a[1]) >= (b[1] - a[1]) * (x - a[0]))
    })
}

/// The name of the gate that opens for a player who stands `at`, and carries the things with these names.
fn opened_gate<'a>(stage: &'a Stage, at: [f64; 2], carried: &[&str]) -> Option<&'a str> {
    let trigger = of_type(stage, "Trigger").into_iter().find(|area| is_in(area, at))?;
    let gate = follow(stage, trigger, "opens");
    let has_key = carried.contains(&follow(stage, gate, "key").name.as_str());
    (has_key || gate.fields["locked"] == false).then_some(&gate.name)
}

#[test]
fn the_trigger_opens_the_gate_for_whoever_has_its_key() {
    let stage = load();
    assert_eq!(opened_gate(&stage, [800.0, 300.0], &["Brass key"]), Some("Front gate"));
    assert_eq!(opened_gate(&stage, [800.0, 300.0], &[]), None);
    assert_eq!(opened_gate(&stage, [400.0, 300.0], &["Brass key"]), None);
    assert_eq!(of_type(&stage, "Trigger")[0].body, Body::Sensor);
}

#[test]
fn the_gate_has_its_new_type_name_and_its_moved_prop() {
    let stage = load();
    let [gate] = of_type(&stage, "Gate")[..] else { panic!("there must be one gate") };
    assert_eq!(gate.tags, ["exit"]);
    assert_eq!(gate.body, Body::Static);
    assert_eq!(gate.prop.as_deref(), Some("props/doors/front_door"));
    assert_eq!(stage.props["props/doors/front_door"].name, "Front door");
}

#[test]
fn each_lamp_post_has_its_own_lamp_and_light() {
    let stage = load();
    let lights = of_type(&stage, "Light");
    let seen = lights.iter().map(|it| (it.position, it.fields["radius"].as_f64().unwrap()));
    assert_eq!(Vec::from_iter(seen), [([-1424.0, -688.0], 600.0), ([16.0, -688.0], 250.0)]);
    for light in lights {
        let (post, _) = light.id.split_once('/').unwrap();
        let in_post = stage.objects.iter().filter(|it| it.id.starts_with(post));
        assert_eq!(Vec::from_iter(in_post.filter_map(|it| it.prop.as_deref())), ["props/lamp"]);
    }
}

#[test]
fn a_game_with_no_disk_gets_the_same() {
    let fetch = |file: &str| fs::read(project().join(file));
    let bytes = fetch(STAGE).unwrap();
    assert_eq!(backlot::load_stage_from_bytes(STAGE, &bytes, fetch).unwrap(), load());
}
