//! Resolving, checking, rewriting and finding values.

use backlot::internals::types::{Query, Targets};
use kurbo::Affine;

use super::*;

fn resolved(types: &Types, own: &Metadata, base: Option<&Metadata>) -> Value {
    json!(types.describe(own.carrier(), base.map(Metadata::carrier)).resolved_fields())
}

#[test]
fn a_value_comes_from_the_placement_else_its_prop_else_the_type() {
    let prop = metadata(json!({"type_id": "door", "fields": {"f1": false, "f2": 3, "f3": "x"}}));
    let own = metadata(json!({"fields": {"f2": 7.0, "f3": null, "f4": "pine", "f8": "fast",
        "f6": {"x": 1, "y": 2}}}));
    let expected = json!({"says": "Hello", "locked": false, "cost": 7, "opens with": null,
        "wood": "pine", "sound": null, "stops": [[1.0, 2.0]], "glow": [255, 0, 0, 128], "speed": 1.5});
    assert_eq!(resolved(&types(), &own, Some(&prop)), expected);

    // Door and Key both have an `f1`.
    let (key, door) = (
        metadata(json!({"type_id": "key"})),
        metadata(json!({"type_id": "door", "fields": {"f1": 9}})),
    );
    assert_eq!(resolved(&types(), &key, Some(&door)), json!({"uses": 1}));
}

#[test]
fn types_that_include_each_other_have_each_field_once_and_a_problem() {
    let types = types().edited(|list| list[0].includes = vec!["door".into(), "gone".into()]);
    assert_eq!(types.fields_of("thing").count(), 9);
    let messages = Vec::from_iter(types.problems(&|_| false).into_iter().map(|it| it.message));
    let expected = [
        "Thing: it includes the type \"gone\", which is missing",
        "Thing: it includes itself",
        "Door: it includes itself",
        "Key: its prop \"res://content/props/key.prop\" is missing",
    ];
    assert_eq!(messages, expected);
}

#[test]
fn each_bad_value_is_a_problem_that_names_its_field() {
    let targets = Targets { has_record: &|id| id == "a", has_file: &|_| false };
    let problems = |keys| {
        let (types, own) = (types(), metadata(keys));
        let problems = types.describe(own.carrier(), None).problems(&targets);
        Vec::from_iter(problems.into_iter().map(|it| it.message))
    };
    for (fields, message) in [
        (json!({"f2": 11}), "\"cost\" is 11, but must be from 0 to 10"),
        (json!({"f2": 1.5}), "\"cost\" is 1.5, but must be a whole number"),
        (json!({"f3": "b"}), "\"opens with\" refers to \"b\", which does not exist"),
        (json!({"f4": "Ash"}), "\"wood\" is \"Ash\", which is not among its choices"),
        (json!({"f5": "a.wav"}), "\"sound\" names the file \"a.wav\", which is missing"),
        (json!({"f6": [3]}), "\"stops\" holds 3, but must be a point, with x and y"),
        (json!({"f9": 1}), "\"f9\" is 1, but Door has no such field"),
    ] {
        assert_eq!(problems(json!({"type_id": "door", "fields": fields})), [message]);
    }
    assert!(problems(json!({"type_id": "door", "fields": {"f2": 10, "f3": "a"}})).is_empty());
    let missing = problems(json!({"type_id": "gone", "fields": {"f1": 1}}));
    assert_eq!(missing, ["its type \"gone\" is not in types.json"]);
}

#[test]
fn references_files_and_points_are_rewritten_and_text_is_not() {
    let types = types();
    let mut own =
        metadata(json!({"fields": {"says": "a", "f3": "a", "f5": "a", "f6": [{"x": 1, "y": 2}]}}));
    own.remap_references(&types, |id| Some(format!("copy of {id}").into()));
    own.relink(&types, |file| Some(format!("moved/{file}").into()));
    own.transform_points(Affine::translate((10.0, 0.5)));
    let fields =
        json!({"says": "a", "f3": "copy of a", "f5": "moved/a", "f6": [{"x": 11, "y": 2.5}]});
    assert_eq!(own, metadata(json!({"fields": fields})));
    assert!(own.references(&types).eq(["copy of a"]) && own.files(&types).eq(["moved/a"]));
    assert!(types.relinked(|_| Some("b.prop".into())).files().eq(["b.prop"]));
}

#[test]
fn a_query_finds_by_name_type_tag_or_value() {
    let types = types();
    let own = metadata(json!({"name": "Große Tür", "tags": ["Boss room"], "type_id": "door",
        "fields": {"f2": 5}}));
    let finds = |text| Query::parse(text).matches(&types.describe(own.carrier(), None), "Wall");
    for text in [
        "",
        "TÜR",
        "wall",
        "door boss",
        "type:doo",
        "tag:\"boss room\"",
        "name:",
        "hello",
        "oak",
        "5",
        "cost=5",
        "cost>4",
        "cost<6",
        "locked=true",
        "says:ell",
        "\"opens with\"=none",
    ] {
        assert!(finds(text), "{text}");
    }
    for text in [
        "key",
        "door key",
        "name:door",
        "tag:door",
        "cost=4",
        "cost>5",
        "says=ell",
        "true",
        "uses=1",
    ] {
        assert!(!finds(text), "{text}");
    }
}

#[test]
fn deleting_a_field_counts_the_rules_that_read_it() {
    let before =
        Types::parse(include_bytes!("../../../types.json"), Path::new("types.json")).unwrap();
    let after = before.edited(|list| list[0].fields.clear());
    let loss = backlot::internals::types::Loss::among_types(&before, &after);
    assert_eq!((loss.rules, loss.includers), (1, 0));
}
