//! `animations` in a `.prop` file.

use backlot::internals::prop::{Animation, Channel, Ease};

use super::*;
use crate::animation::ARM;

#[test]
fn animations_come_back_with_all_that_backlot_does_not_know() {
    let mut text = edited(ARM, r#""seconds": 2,"#, r#""seconds": 2, "frame_rate": 12, "a": 1,"#);
    text = edited(&text, r#""property": "x","#, r#""property": "x", "b": 2,"#);
    text = edited(&text, r#""ease": "hold""#, r#""ease": "hold", "c": 3"#);
    text = edited(&text, r#""property": "y""#, r#""property": "skew""#);
    text = edited(&text, r#""spark", "property""#, r#""gone", "property""#);
    let said = warnings(&text, "a.prop");
    assert_says(&said, &["animations[0].tracks[6].part", "no part has the id \"gone\"", "kept"]);
    assert_says(&said, &["animations[1].tracks[0].property", "\"skew\"", "kept"]);

    let (read, saved) = (prop(&text, "a.prop"), saved_prop(&prop(&text, "a.prop"), "a.prop").0);
    assert_eq!(prop(&saved, "a.prop"), read);
    let (before, after) = (json(&text), json(&saved));
    for place in ["0/frame_rate", "0/a", "0/tracks/3", "0/tracks/4", "0/tracks/6", "1"] {
        let place = format!("/animations/{place}");
        assert_eq!(after.pointer(&place).unwrap(), before.pointer(&place).unwrap());
    }
}

#[test]
fn keys_are_sorted_and_read_as_people_type_them() {
    let keys = r#"[{"at": 0, "value": false}, {"at": 1.5, "value": true}]"#;
    let typed = edited(ARM, keys, r#"[{"at": 1.5, "value": 1}, {"at": 0, "value": 0}]"#);
    let typed = edited(&typed, "[0.42, 0, 0.58, 1]", r#""Ease-In-Out""#);
    assert_eq!(warnings(&typed, "a.prop"), "");
    let read = prop(&typed, "a.prop");
    assert_eq!(read, prop(ARM, "a.prop"));
    assert_eq!(read.info.animations[0].tracks[3].keys[0].ease, Ease::Hold);
}

#[test]
fn bad_values_are_refused_with_their_place() {
    for (from, to, place, cause) in [
        (r#""seconds": 2"#, r#""seconds": 0"#, "animations[0].seconds", "positive"),
        (r#""seconds": 1"#, r#""seconds": -1"#, "animations[1].seconds", "positive"),
        (r#""value": -40"#, r#""value": 1e999"#, "[1].tracks[0].keys[1].value", "finite"),
        (r#""value": -40"#, r#""value": true"#, "[1].tracks[0].keys[1].value", "a number"),
        (r#""at": 1.5"#, r#""at": -1e999"#, "tracks[6].keys[1].at", "finite"),
        ("0.58, 1]", "1.58, 1]", "keys[0].ease[2]", "from 0 to 1"),
        ("0.58, 1]", "0.58]", "keys[0].ease", "four numbers"),
        ("0.58, 1]", "0.58, 1, 1]", "keys[0].ease", "four numbers"),
        (r#""hold""#, r#""bouncy""#, "keys[0].ease", "\"linear\""),
        (r#""once""#, r#""twice""#, "animations[0].repeat", "ping_pong"),
    ] {
        assert_says(&error(edited(ARM, from, to), "a.prop"), &["a.prop:", place, cause]);
    }
}

#[test]
fn a_name_or_a_track_that_is_repeated_is_a_warning() {
    let text = edited(&edited(ARM, "\"bob\"", "\"reach\""), "\"scale_x\"", "\"rotation\"");
    assert_says(&warnings(&text, "a.prop"), &["two animations", "tracks[2]: an earlier track"]);
}

#[test]
fn a_numbered_group_becomes_a_part_when_it_is_animated() {
    let mut file = json(&saved_prop(&prop(STOOL, "a.prop"), "a.prop").0);
    file["shapes"][0]["in_groups"] = serde_json::json!([1]);
    let mut stool = prop(&file.to_string(), "a.prop");
    let mut wobble = Animation::new("wobble", 1.0);
    wobble.track_mut(&stool.info.parts[0].id, Channel::Rotation).set_key(0.0, 0.1);
    stool.info.animations.push(wobble);
    let saved = saved_prop(&stool.with_fresh_group_ids(), "a.prop").0;
    assert_eq!(warnings(&saved, "a.prop"), "");
    let saved = json(&saved);
    assert_eq!(saved["animations"][0]["tracks"][0]["part"], saved["parts"][0]["id"]);
}
