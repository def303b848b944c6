//! Damaged and oversized files get a message, and never a panic.

use backlot::internals::document::limits;
use backlot::internals::player::{input_text, load_input};
use backlot::internals::prop::load_prop;
use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, proptest};
use proptest::{collection, sample};

use super::*;

const FILES: [(&str, &str); 4] =
    [(STOOL, "a.prop"), (GATE, "a.prop"), (KITE, "a.lfa"), (YARD, "a.scene")];

#[test]
fn a_message_gives_file_line_column_place_and_cause() {
    assert_eq!(
        error(edited(YARD, r#""x": 200"#, r#""x": -200"#), "yard.scene"),
        "yard.scene:13:105: objects[6].size.x: must be positive and at most 1e9, but is -200"
    );
    assert_eq!(
        error(edited(KITE, "(line 36 16)", "(line 36)"), "kite.lfa"),
        "kite.lfa:9:31: asset \"kite\" > layer \"sail\" > path > line: \
         expected a number, found the end of the form"
    );
}

#[test]
fn a_file_cut_short_anywhere_is_an_error() {
    for (text, name) in FILES {
        for length in 0..text.trim_end().len() {
            assert_says(&error(&text.as_bytes()[..length], name), &[name]);
        }
    }
}

#[test]
fn a_newer_version_is_refused_by_name_whatever_else_changed() {
    let newer = r#"{"objects": 7, "shapes": 7, "version": "VERSION"}"#;
    for (version, name) in
        [("1.6", "a.scene"), ("1.10", "a.scene"), ("1.2", "a.prop"), ("4.0", "a.prop")]
    {
        assert_says(&error(newer.replace("VERSION", version), name), &[version, "newer"]);
    }
    assert_says(&error("(asset \"a\" (version 3) (sparkle))", "a.lfa"), &["version 3 is newer"]);
    assert_says(&error("{}", "a.prop"), &["\"version\" is missing"]);
    assert_says(&error("[]", "a.prop"), &["expected an object, found a list"]);
}

#[test]
fn nesting_stops_at_its_limit() {
    let nested = |levels: usize| {
        let inner = "[".repeat(levels - 1) + &"]".repeat(levels - 1);
        edited(YARD, r#""scene_name""#, &format!(r#""deep": {inner}, "scene_name""#))
    };
    let deepest = stage(&nested(limits::NESTING));
    assert_eq!(stage(&saved_stage(&deepest)), deepest);
    for levels in [limits::NESTING + 1, 200_000] {
        assert_says(&error(nested(levels), "a.scene"), &["deep", "nesting limit of 128"]);
    }
    assert_says(&error("(".repeat(200_000), "a.lfa"), &["a.lfa:1:2"]);
}

#[test]
fn too_many_objects_or_bytes_are_refused_by_name() {
    let many = format!(r#"{{"version": "1.5", "objects": [{}0]}}"#, "0,".repeat(limits::OBJECTS));
    assert_says(&error(many, "a.scene"), &["limit of 2,000,000 objects"]);

    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge.prop");
    fs::File::create(&huge).unwrap().set_len(limits::FILE_BYTES + 1).unwrap();
    assert_says(&load_prop(&huge).unwrap_err().to_string(), &["limit of 512 MB"]);
}

#[test]
fn too_much_unknown_data_is_refused_before_it_is_stored() {
    let list = format!("[{}0]", "0,".repeat(limits::UNKNOWN_VALUES));
    let text = edited(YARD, r#""scene_name""#, &format!(r#""noise": {list}, "scene_name""#));
    assert_says(&error(text, "a.scene"), &["noise", "limit of 10,000,000 values"]);
}

#[test]
fn a_key_twice_within_unknown_data_is_named_and_not_dropped() {
    let text =
        edited(YARD, r#""scene_name""#, r#""rules": [{"if": {"y": 1, "y": 2}}], "scene_name""#);
    assert_says(&error(text, "a.scene"), &["rules[0].if.y: \"y\" appears twice"]);
}

#[test]
fn an_endless_list_of_tags_is_refused() {
    let text =
        format!(r#"{{"version": "1.1", "tags": [{}""]}}"#, r#""","#.repeat(limits::VERTICES));
    assert_says(&error(text, "a.prop"), &["tags[5000000]", "limit of 5,000,000 items in a list"]);
}

#[test]
fn warnings_stay_few() {
    let objects = (0..600).map(|i| format!(r#"{{"file_id": "{i}", "type": "t{}"}}"#, i / 3));
    let text =
        format!(r#"{{"version": "1.5", "objects": [{}]}}"#, Vec::from_iter(objects).join(","));
    let warnings = warnings(&text, "a.scene");
    assert_eq!(warnings.lines().count(), 101);
    assert_says(&warnings, &["objects[297]: ", "(and 2 more like it)", "and 300 more warnings"]);
}

const SPLINTERS: [&str; 20] = [
    "", "\"", "\\", "{", "}", "[", "]", "(", ")", ",", "-", "0", "1e308", "e-320", "null", "é",
    "\\ud800", "\n", ";", "\0",
];

/// Each is a place, how many bytes go there, and what comes instead.
type Edits = Vec<(sample::Index, usize, &'static str)>;

fn edits() -> impl Strategy<Value = Edits> {
    collection::vec((any::<sample::Index>(), 0..4usize, sample::select(&SPLINTERS[..])), 1..3)
}

fn mutated(text: &str, edits: Edits) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (at, length, splinter) in edits {
        let at = at.index(bytes.len() - length);
        bytes.splice(at..at + length, splinter.bytes());
    }
    bytes
}

const INPUT: &str = r#"[{"at": 0, "press": "right", "tilt": 0.25}, {"at": 1.208, "press": "jump"},
    {"at": 160, "release": "jump"}, {"at": 3e2, "press": "use"}]"#;

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn input_that_survives_mutation_is_saved_as_the_same_presses(edits in edits()) {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, mutated(INPUT, edits)).unwrap();
        match load_input(file.path()) {
            Err(error) => prop_assert!(error.message().position.is_some(), "{error}"),
            Ok(events) => {
                fs::write(&file, input_text(&events)).unwrap();
                prop_assert_eq!(load_input(file.path()).unwrap(), events);
            }
        }
    }

    #[test]
    fn whatever_survives_mutation_can_be_measured_and_saved(
        (text, name) in sample::select(&FILES[..]),
        edits in edits(),
    ) {
        match parse(mutated(text, edits), name).map(|loaded| loaded.value) {
            Err(error) => prop_assert!(error.message().position.is_some(), "{error}"),
            Ok(Document::Stage(read)) => prop_assert_eq!(stage(&saved_stage(&read)), *read),
            Ok(Document::Prop(read)) => {
                prop_assert!(read.draw_radius().is_finite());
                let again = prop(&saved_prop(&read, name).0, name);
                prop_assert_eq!(again.play_colliders(), read.play_colliders());
                prop_assert_eq!(Some(again), read.in_paint_order());
            }
        }
    }
}
