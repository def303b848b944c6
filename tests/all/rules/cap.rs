//! Rules that would never end.

use super::*;

#[test]
fn a_rule_that_feeds_itself_is_named_and_stopped_and_the_others_go_on() {
    let echo = json!({"signal": "echo"});
    let endless = [
        json!({"when": {"variable_changes": "n"}, "do": [{"add": "n"}]}),
        json!({"when": echo, "do": [echo]}),
        json!({"when": echo, "do": [echo, echo, echo]}),
    ];
    for rule in endless {
        let rules = json!([counting(json!({"timer": 0.5}), "ticks"), rule]);
        let parrot = with(area("p", 3000.0), json!({"name": "Parrot", "rules": rules}));
        let mut game = Level::of([parrot]).rules(at_start(json!([{"add": "n"}, echo]))).play();
        let foreseen =
            "rule 2 of Parrot: it sets itself off without end, so it needs a condition or a wait";
        assert_eq!(game.troubles(), ["rule 2 of Parrot feeds itself, and was stopped", foreseen]);
        assert_eq!(game.run(1.0).get("ticks"), 2.0);
    }
}

#[test]
fn two_rules_that_feed_each_other_are_stopped() {
    let relay = |from: &str, to: &str| json!({"when": {"signal": from}, "do": [{"signal": to}]});
    let rules =
        json!([{"when": "start", "do": [{"signal": "a"}]}, relay("a", "b"), relay("b", "a")]);
    let mut game = Level::of([]).rules(rules).play();
    assert!(game.run(4.0).simulation.is_at_rest());
    assert!(game.troubles()[0].ends_with("of the stage feeds itself, and was stopped"));
}

#[test]
fn waits_that_multiply_are_stopped_and_one_that_loops_is_not() {
    let again = |times: usize| {
        let actions = [json!({"add": "n"}), json!({"wait": 0})]
            .into_iter()
            .chain(vec![json!({"signal": "go"}); times]);
        let rules = json!([{"when": "start", "do": [{"signal": "go"}]}, {"when": {"signal": "go"}, "do": Value::from_iter(actions)}]);
        Level::of([]).rules(rules).play()
    };
    let (mut steady, mut doubling) = (again(1), again(2));
    assert_eq!((steady.run(1.0).get("n"), steady.troubles().len()), (121.0, 0));
    assert!(doubling.run(4.0).simulation.is_at_rest());
    assert!(
        doubling.troubles()[0].starts_with("rule 2 of the stage "),
        "{:?}",
        doubling.troubles()
    );
}

#[test]
fn a_long_chain_that_ends_is_not_stopped() {
    let rules = json!([counting(json!("start"), "n"),
        {"when": {"variable_changes": "n"}, "if": [{"variable": "n", "below": 1000}], "do": [{"add": "n"}]}]);
    let game = Level::of([]).rules(rules).play();
    assert_eq!((game.get("n"), game.troubles().len()), (1000.0, 0));
}

#[test]
fn spawning_has_a_limit() {
    let spawns = vec![json!({"spawn": file_of("cube"), "loose": false}); 100];
    let mut game = Level::of([]).rules(json!([{"when": {"timer": 0.01}, "do": spawns}])).play();
    assert_eq!(game.run(0.5).simulation.rules().stage().0.objects.len(), 2002);
    assert_eq!(
        game.troubles(),
        ["rule 1 of the stage cannot spawn more than 2000 things at a time"]
    );
}
