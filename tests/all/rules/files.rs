//! Rules in `.scene` files and in `types.json`.

use std::collections::HashMap;
use std::path::Path;

use backlot::internals::rules::{Argument, Clause, Do, If, Kind, Phrase, Rule, When, Word};
use backlot::internals::stage::{Stage, parse_stage, stage_text};
use backlot::internals::types::{Metadata, Targets, Types};
use serde_json::{Value, json};

fn stage_of(file: &Value) -> Stage {
    parse_stage(file.to_string().as_bytes(), Path::new("a.scene")).unwrap().value
}

fn saved(stage: &Stage) -> Value {
    serde_json::from_str(&stage_text(stage)).unwrap()
}

fn with_rules(version: &str, rules: &Value) -> Value {
    let object = json!({"file_id": "a", "type": "stickman", "position": {"x": 0, "y": 0},
        "rules": rules, "event_rules": [{"when": "start", "odd": 1}]});
    json!({"version": version, "rules": rules, "event_rules": {"do": 2}, "objects": [object]})
}

fn types_of(file: &Value) -> Types {
    Types::parse(file.to_string().as_bytes(), Path::new("types.json")).unwrap()
}

fn check_table<W: Word>() {
    for &word in W::ALL {
        let parameters = word.parameters();
        assert!(parameters.first().is_none_or(|first| first.key == word.id()), "{word:?}");
        assert!(parameters.iter().skip(1).all(|it| W::from_id(it.key).is_none()), "{word:?}");
        for index in 0..parameters.len() {
            assert_eq!(word.phrases().filter(|it| *it == Phrase::Blank(index)).count(), 1);
        }
        assert_eq!(word.template().matches('{').count(), parameters.len(), "{word:?}");

        let mut clause = Clause::new(word);
        assert_eq!(Clause::from_stored(clause.stored()), clause);
        for (parameter, argument) in clause.blanks_mut() {
            *argument = match parameter.kind {
                Kind::Comparison => Argument::Choice("below"),
                _ => Argument::Field("f1".into()),
            };
        }
        assert_eq!(Clause::from_stored(clause.stored()), clause);
        assert_eq!(clause.faults(), [""; 0]);
    }
}

#[test]
fn every_word_has_a_blank_for_each_parameter_and_reads_back() {
    check_table::<When>();
    check_table::<If>();
    check_table::<Do>();
}

#[test]
fn a_blank_that_a_field_fills_needs_no_noun() {
    let said = |speed| {
        Clause::<Do>::from_stored(json!({"push": "other", "speed": speed})).sentence(&|_| None)
    };
    assert_eq!(said(json!(500)), "push the other up at speed 500");
    assert_eq!(said(json!({"field": "speed"})), "push the other up at its speed");
}

#[test]
fn rules_are_saved_as_they_were_written_and_event_rules_are_left_alone() {
    let rules = json!([{"when": "player_enters", "if": [{"variable": "keys", "at_least": 1}],
        "do": [{"add": "coins", "by": 5}, {"remove": "self"}]}]);
    let file = with_rules("2.0", &rules);
    let stage = stage_of(&file);
    assert_eq!(
        stage.info.metadata.rules()[0].sentence(&|_| None),
        "When the player enters it, if the variable keys is at least 1: add 5 to coins; remove itself"
    );
    let again = saved(&stage);
    assert_eq!(again["version"], "2.0");
    for key in ["rules", "event_rules"] {
        assert_eq!(
            (&again[key], &again["objects"][0][key]),
            (&file[key], &file["objects"][0][key])
        );
    }
}

#[test]
fn in_an_older_file_rules_are_another_program_s() {
    let rules = json!([{"when": "start", "do": "win"}]);
    let mut stage = stage_of(&with_rules("1.5", &rules));
    assert!(stage.info.metadata.is_empty());
    let again = saved(&stage);
    assert_eq!((&again["version"], &again["objects"][0]["rules"]), (&json!("1.5"), &rules));

    stage.info.metadata.set_rules(vec![Rule::default()]);
    let again = saved(&stage);
    assert_eq!((&again["version"], &again["rules_kept"]), (&json!("2.0"), &rules));
    assert_eq!(again["objects"][0]["rules_kept"], rules);
}

#[test]
fn what_is_not_understood_is_kept_and_named() {
    let cases = [
        (json!(7), "7 is not a rule"),
        (json!({"do": [{"win": true}]}), "\"when\" names no word"),
        (json!({"when": "sneezes", "do": [{"win": true}]}), "\"sneezes\" is not a word"),
        (json!({"when": "start", "do": [{"explode": 3}, {"win": true}]}), "\"explode\" is not"),
        (json!({"when": "start", "do": [{"add": "a", "by": "5"}]}), "\"by\" must be a number"),
        (json!({"when": "start", "do": [{"add": "a", "by": 1, "bye": 5}]}), "no use for \"bye\""),
        (json!({"when": "start", "do": [{"hide": "self", "win": true}]}), "braces of their own"),
        (json!({"when": "start", "do": [{"hide": "door"}]}), "\"hide\" must be \"self\""),
        (json!({"when": "start", "do": [{"hide": "other"}], "note": 1}), "no \"other\" when it"),
        (json!({"when": "start", "do": [{"signal": true}]}), "\"signal\" has no signal"),
        (json!({"when": {"timer": 0}, "do": [{"win": true}]}), "more than 0 seconds"),
        (json!({"when": "use"}), "it does nothing"),
        (
            json!({"when": "use", "if": [{"variable": "a"}], "do": [{"win": true}]}),
            "needs exactly one of at_least",
        ),
    ];
    let rules = Value::from_iter(cases.iter().map(|(rule, _)| rule.clone()));
    let stage = stage_of(&with_rules("2.0", &rules));
    assert_eq!(saved(&stage)["rules"], rules);
    for (rule, (_, cause)) in stage.info.metadata.rules().iter().zip(cases) {
        assert!(matches!(&*rule.faults(), [only] if only.contains(cause)), "{:?}", rule.faults());
    }
}

#[test]
fn a_rule_as_people_type_it_reads_like_a_clean_one() {
    let typed = json!({"when": "Start", "if": "once", "do": [{"Hide": "Self"}, "win"]});
    let clean =
        json!({"when": "start", "if": [{"once": true}], "do": [{"hide": "self"}, {"win": true}]});
    assert_eq!(Rule::from_stored(typed).stored(), clean);
}

#[test]
fn types_keep_their_rules_and_the_shown_variables_and_name_what_cannot_work() {
    let file = json!({"version": "1.0",
        "types": [{"id": "t", "name": "Chest", "fields": [{"id": "f", "name": "note", "kind": "text"}],
            "rules": [
                {"when": "use", "do": [{"spawn": "gem.prop", "at": {"field": "f"}, "loose": true}]},
                {"when": "use", "do": [{"add": "coins", "by": {"field": "gone"}}]}]}],
        "variables": [{"name": "coins", "label": "Coins", "icon": "gem.prop", "hide_at_zero": true}]});
    let types = types_of(&file);
    assert_eq!(serde_json::from_str::<Value>(&types.text()).unwrap(), file);
    assert_eq!(
        Vec::from_iter(types.problems(&|_| false).into_iter().map(|it| it.message)),
        [
            "Chest: rule 1: the field \"note\" is of the wrong kind for its target",
            "Chest: rule 1: it names the file \"gem.prop\", which is missing",
            "Chest: rule 2: there is no field \"gone\" here",
            "the icon \"gem.prop\" of \"coins\" is missing",
        ]
    );
    let moved = types.relinked(|_| Some("art/gem.prop".into()));
    assert_eq!(Vec::from_iter(moved.files()), ["art/gem.prop"; 2]);
}

#[test]
fn objects_and_files_in_rules_follow_copies_and_moves() {
    let (types, mut metadata) = (Types::default(), Metadata::default());
    metadata.set_rules(vec![Rule::from_stored(json!({"when": "use", "do": [
        {"hide": {"object": "door"}}, {"spawn": "gem.prop", "at": {"object": "far"}}]}))]);
    let mut copy = metadata.clone();
    let renamed = HashMap::from([("door", "door_2")]);
    copy.remap_references(&types, |id| Some((*renamed.get(id)?).into()));
    copy.relink(&types, |file| Some(format!("art/{file}").into()));
    assert_eq!(Vec::from_iter(copy.references(&types)), ["door_2", "far"]);
    assert_eq!(Vec::from_iter(copy.files(&types)), ["art/gem.prop"]);

    let targets = Targets { has_record: &|id| id == "door", has_file: &|_| true };
    let problems = types.describe(metadata.carrier(), None).problems(&targets);
    assert_eq!(problems[0].message, "rule 1: it refers to \"far\", which does not exist");
}
