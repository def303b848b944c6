//! Each If.

use super::*;

/// Whether each condition holds on a door that costs 3, with 2 coins and an open gate.
fn verdicts(conditions: &[Value]) -> Vec<bool> {
    let types = json!([{"id": "door", "name": "Door", "fields": [
        {"id": "cost", "name": "Cost", "kind": "int", "default": 1},
        {"id": "open", "name": "Open", "kind": "bool"},
        {"id": "word", "name": "Word", "kind": "text", "default": "friend"},
        {"id": "next", "name": "Next", "kind": "reference"}]}]);
    let rule =
        |(index, it)| json!({"when": "start", "if": [it], "do": [{"add": format!("v{index}")}]});
    let door = with(
        area("door", 3000.0),
        json!({"type_id": "door", "tags": ["oak"],
        "fields": {"cost": 3, "next": "gate"}, "rules": Value::from_iter(conditions.iter().enumerate().map(rule))}),
    );
    let gate = with(area("gate", 5000.0), json!({"type_id": "door", "fields": {"open": true}}));
    let level = Level::of([door, gate]).types(types);
    let game = level.rules(at_start(json!([{"set": "coins", "to": 2}]))).play();
    assert_eq!(game.troubles(), [""; 0]);
    (0..conditions.len()).map(|index| game.get(&format!("v{index}")) == 1.0).collect()
}

#[test]
fn a_variable_is_compared_in_six_ways() {
    for (comparison, expected) in [
        ("at_least", [true, true, false]),
        ("at_most", [false, true, true]),
        ("equals", [false, true, false]),
        ("not_equals", [true, false, true]),
        ("above", [true, false, false]),
        ("below", [false, false, true]),
    ] {
        let conditions = [1, 2, 3].map(|value| json!({"variable": "coins", comparison: value}));
        assert_eq!(verdicts(&conditions), expected, "{comparison}");
    }
    let others = [
        json!({"variable": "never_set", "equals": 0}),
        json!({"variable": "coins", "at_least": {"field": "cost"}}),
    ];
    assert_eq!(verdicts(&others), [true, false]);
}

#[test]
fn a_field_is_compared_on_itself_or_on_a_target() {
    let conditions = [
        json!({"field": "cost", "above": {"variable": "coins"}}),
        json!({"field": "open", "equals": true}),
        json!({"field": "open", "of": {"field": "next"}, "equals": true}),
        json!({"field": "word", "equals": "friend"}),
        json!({"field": "word", "equals": 3}),
    ];
    assert_eq!(verdicts(&conditions), [true, false, true, true, false]);
}

#[test]
fn a_target_has_a_tag_or_lacks_it() {
    let conditions = [
        json!({"has_tag": "oak", "of": "self"}),
        json!({"has_tag": "oak", "of": "player"}),
        json!({"lacks_tag": "oak", "of": "self"}),
        json!({"lacks_tag": "oak", "of": {"object": "gate"}}),
    ];
    assert_eq!(verdicts(&conditions), [true, false, false, true]);
}

#[test]
fn once_counts_for_each_thing_and_only_when_the_rule_fired() {
    let rules = json!([{"when": "player_enters", "if": [{"once": true}, {"variable": "armed", "equals": 1}],
        "do": [{"add": "n"}]}]);
    let trap = |id, x| with(area(id, x), json!({"type_id": "trap"}));
    let level = Level::of([trap("a", 700.0), trap("b", 1400.0)])
        .types(json!([{"id": "trap", "name": "Trap", "rules": rules}]));
    let mut game = level.rules(json!([counting(json!("use"), "armed")])).play();
    assert_eq!(game.walk(1.0, 1.5).get("n"), 0.0);
    assert_eq!(game.press_use().walk(-1.0, 1.5).get("n"), 2.0);
    assert_eq!(game.walk(1.0, 1.5).get("n"), 2.0);
}

#[test]
fn two_rules_make_an_if_and_an_else() {
    let rule = |from: u8| json!({"when": "use", "if": [{"variable": "on", "equals": from}], "do": [{"set": "on", "to": 1 - from}]});
    let mut game = Level::of([]).rules(json!([rule(0), rule(1)])).play();
    assert_eq!([(); 3].map(|_| game.press_use().get("on")), [1.0, 0.0, 1.0]);
}
