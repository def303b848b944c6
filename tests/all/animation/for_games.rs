//! Animated props in the loader, in JSON and in Godot.

use std::fs;

use backlot::internals::export::{export_godot, export_json};
use backlot::{Channel, Ease};
use serde_json::{Value, json};

use super::*;
use crate::export::{exported, folder_of};
use crate::godot::section;

/// The arm with its origin at the shoulder, and a stage that plays "bob" from the middle of its way back.
fn project() -> tempfile::TempDir {
    let top = folder_of(&[]);
    let moved = ARM.replacen(r#""parts""#, r#""origin": {"x": 10, "y": 0}, "parts""#, 1);
    fs::write(top.path().join("arm.prop"), moved).unwrap();
    let object = json!({"file_id": "a", "type": "prop", "asset_id": "arm.prop", "role": "block",
        "position": {"x": 0, "y": 0}, "animation": "bob", "animation_speed": 2, "animation_offset": 1.25});
    let stage = json!({"version": "2.0", "objects": [object]});
    fs::write(top.path().join("yard.scene"), stage.to_string()).unwrap();
    top
}

#[test]
fn the_loader_poses_pieces_colliders_and_anchors() {
    let stage = backlot::load_stage(project().path().join("yard.scene")).unwrap();
    let (arm, playback) = (&stage.props["arm"], stage.objects[0].animation.as_ref().unwrap());
    assert_eq!((&*playback.name, playback.speed, playback.offset), ("bob", 2.0, 1.25));
    assert!(arm.parts.iter().map(|it| &it.id).eq(["upper", "fore", "hand", "spark"]));
    let owners = Vec::from_iter(arm.pieces.iter().map(|it| (it.part, it.colliders.len())));
    assert_eq!(owners, [(None, 1), (Some(0), 0), (Some(1), 1), (Some(2), 0), (Some(3), 0)]);
    // The spark could move behind the hand's mask, so that is not cut in; nor is the hand faded.
    assert_eq!(arm.parts[2].masks.len(), 1);
    assert_eq!(arm.pieces[3].shapes[0].fill.as_ref().unwrap().color, [0, 0, 255, 255]);

    let (pose, grip) = (arm.pose("reach", 7.0).unwrap(), &arm.anchors[0]);
    assert_at(
        Point::from(<(f64, f64)>::from(pose[grip.part.unwrap()].apply(grip.position))),
        (120.0, 105.0),
    );
    assert_eq!((pose[3].opacity, pose[3].visible), (0.4, true));
    assert!(!arm.pose("bob", 7.0).unwrap()[3].visible && arm.pose("wave", 0.0).is_none());
}

#[test]
fn json_holds_the_same_and_the_rest_pose_as_a_still_prop_has_it() {
    let top = project();
    let read = |name: &str| {
        assert_eq!(
            exported(&top.path().join("arm.prop"), export_json, &top.path().join(name)).errors,
            []
        );
        fs::read_to_string(top.path().join(name).join("arm.json")).unwrap()
    };
    let text = read("animated");
    let mut arm: backlot::Prop = serde_json::from_str(&text).unwrap();
    let tracks = &arm.animations[0].tracks;
    assert_eq!(
        (tracks[4].property, tracks[4].keys[0].ease),
        (Channel::ScaleY, Ease::Curve([0.42, 0.0, 0.58, 1.0]))
    );
    let mut animated: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(animated["animations"][1]["repeat"], "ping_pong");
    assert_eq!(
        animated["animations"][0]["tracks"][3]["keys"][0],
        json!({"at": 1.0, "value": 0.0, "ease": "hold"})
    );

    let mut source: Value =
        serde_json::from_slice(&fs::read(top.path().join("arm.prop")).unwrap()).unwrap();
    source["animations"] = Value::Null;
    fs::write(top.path().join("arm.prop"), source.to_string()).unwrap();
    for key in ["animations", "parts", "pieces"] {
        animated.as_object_mut().unwrap().remove(key).unwrap();
    }
    animated["anchors"][0].as_object_mut().unwrap().remove("part").unwrap();
    assert_eq!(animated, serde_json::from_str::<Value>(&read("still")).unwrap());

    // Indices that a damaged file could hold.
    (arm.parts[0].parent, arm.animations[0].tracks[0].part) = (Some(3), 99);
    assert_eq!(arm.pose("reach", 1.0).unwrap().len(), 4);
}

#[test]
fn godot_gets_a_node_for_each_part_and_a_player() {
    let top = project();
    assert_eq!(exported(top.path(), export_godot, &top.path().join("out")).errors, []);
    let [arm, yard] = ["arm", "yard"]
        .map(|it| fs::read_to_string(top.path().join(format!("out/{it}.tscn"))).unwrap());
    let hand = r#"name="Hand" type="Node2D" parent="Art/main/Upper arm/Forearm""#;
    assert!(
        section(&arm, hand).ends_with("position = Vector2(60, 0)\nmodulate = Color(1, 1, 1, 0.8)")
    );
    assert!(
        section(&arm, r#"name="Spark""#)
            .contains("/Hand/Mask\"]\nposition = Vector2(0, 0)\nvisible = false")
    );
    assert!(
        section(&arm, r#"name="Carries grip""#).contains(r#"NodePath("../../../../../../grip")"#)
    );
    // From 1 to 3, with the handles of its easing.
    assert!(arm.contains("PackedFloat32Array(1, 0, 0, 0.42, 0, 3, -0.42, 0, 0, 0)"), "{arm}");
    let player = section(&yard, r#"name="AnimationPlayer" parent="Main/Arm""#);
    for said in ["autoplay = \"bob\"", "speed_scale = -2.0", "metadata/start = 0.75"] {
        assert!(player.contains(said), "{player}");
    }
}
