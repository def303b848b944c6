//! Each Do, but for those that move things.

use backlot::internals::sim::Trip;

use backlot::internals::sound::Base;

use super::*;
use crate::sound::sound;

fn on_use(actions: Value) -> Value {
    json!([{"when": "use", "do": actions}])
}

#[test]
fn a_coin_adds_its_value_and_is_gone() {
    let types = json!([{"id": "coin", "name": "Coin",
        "fields": [{"id": "value", "name": "Value", "kind": "int", "default": 1}],
        "rules": [{"when": "player_enters", "do": [{"add": "coins", "by": {"field": "value"}}, {"remove": "self"}]}]}]);
    let coin = |id, x, fields| {
        with(prop(id, "cube", "still", (x, -400.0)), json!({"type_id": "coin", "fields": fields}))
    };
    let coins = [
        coin("a", 600.0, json!({})),
        coin("b", 1200.0, json!({"value": 5})),
        coin("c", 5000.0, json!({})),
    ];
    let mut game = Level::of(coins).types(types).play();
    assert_eq!(game.walk(1.0, 1.2).walk(-1.0, 1.2).get("coins"), 6.0);
    assert_eq!(["a", "b", "c"].map(|id| game.seen(id).is_some()), [false, false, true]);
    let fired =
        Vec::from_iter(game.simulation.rules().fired().map(|it| (it.name, it.times, it.sentence)));
    let sentence = "When the player enters it: add its Value to coins; remove itself";
    assert_eq!(fired, [("rule 1 of Coin", 2, sentence.to_owned())]);
}

#[test]
fn a_field_that_is_set_is_read_by_later_rules() {
    let types =
        json!([{"id": "t", "name": "T", "fields": [{"id": "n", "name": "N", "kind": "int"}]}]);
    let actions = json!([{"set_field": "n", "to": 7}, {"set": "seen", "to": {"field": "n"}}]);
    let thing = with(area("a", 3000.0), json!({"type_id": "t", "rules": at_start(actions)}));
    assert_eq!(Level::of([thing]).types(types).play().get("seen"), 7.0);
}

#[test]
fn what_is_hidden_or_removed_stops_blocking_and_what_is_shown_blocks_again() {
    let wall = outlined("land", "door", Rect::new(950.0, -1200.0, 1050.0, 0.0));
    for door in [prop("door", "door", "block", (1000.0, 0.0)), wall] {
        for (word, comes_back) in [("hide", true), ("toggle", true), ("remove", false)] {
            let back = if word == "toggle" { word } else { "show" };
            let actions =
                json!([{word: {"object": "door"}}, {"wait": 2}, {back: {"object": "door"}}]);
            let mut game = Level::of([door.clone()]).rules(on_use(actions)).play();
            assert_near(game.walk(1.0, 1.0).feet(), (870.0, 0.0), 3.0);
            assert!(game.press_use().walk(1.0, 1.0).feet().x > 2000.0, "{word}");
            assert_eq!(game.seen("door"), None);
            let x = game.run(1.0).walk(-1.0, 2.0).feet().x;
            assert_eq!([x > 1000.0, game.seen("door").is_some()], [comes_back; 2], "{word}");
        }
    }
}

#[test]
fn those_asleep_on_a_floor_fall_when_it_goes() {
    for (name, role) in [("plank", "block"), ("plank", "support"), ("lift", "block")] {
        let floor = ruled(
            prop("floor", name, role, (0.0, -1500.0)),
            at_start(json!([{"wait": 4}, {"hide": "self"}])),
        );
        let mut level = Level::of([floor, prop("box", "cube", "loose", (300.0, -1600.0))]);
        level.stage["objects"][1]["position"] = json!({"x": -200, "y": -1500});
        let mut game = level.play();
        assert_near(game.run(3.9).feet(), (-200.0, -1500.0), 2.0);
        assert_near(game.run(3.0).feet(), (-200.0, 0.0), 2.0);
        assert_near(game.seen("box"), (300.0, -100.0), 20.0);
    }
}

#[test]
fn a_tag_names_many_and_a_hidden_loose_prop_waits_where_it_was() {
    let ghost =
        |id, role, x| with(prop(id, "cube", role, (x, -2000.0)), json!({"tags": ["ghost"]}));
    let actions = json!([{"hide": {"tag": "ghost"}}, {"wait": 2}, {"show": {"tag": "ghost"}}]);
    let level = Level::of([ghost("a", "loose", 1000.0), ghost("b", "still", 2000.0)]);
    let mut game = level.rules(at_start(actions)).play();
    assert_eq!([game.seen("a"), game.run(1.9).seen("b")], [None; 2]);
    assert_near(game.run(0.1).seen("a"), (1000.0, -2000.0), 5.0);
    assert_eq!(game.run(3.0).seen("a").unwrap().y.round(), -100.0);
    assert_near(game.seen("b"), (2000.0, -2000.0), 1.0);
}

#[test]
fn what_is_spawned_falls_if_it_is_loose_and_has_the_rules_of_its_props_type() {
    let spout = json!({"file_id": "spout", "type": "marker", "position": {"x": 2000, "y": -3000}});
    let actions = json!([{"spawn": file_of("cube")}, {"spawn": file_of("door"), "loose": false}, {"spawn": "gone.prop"}]);
    let rules = json!([counting(json!("start"), "born"), {"when": "player_touches", "do": [{"remove": "self"}]}]);
    let level = Level::of([ruled(spout, at_start(actions))])
        .types(json!([{"id": "t", "name": "T", "rules": rules}]));
    let (folder, mut typed) = (level.saved(), cube(Material::Wood));
    typed.info.metadata.set_type_id(Some("t".into()));
    save_prop(&typed, &folder.path().join("content/props/cube.prop")).unwrap();

    let mut game = Played::of(folder);
    assert_near(game.run(3.0).seen("spawned#1"), (2000.0, -100.0), 40.0);
    assert_near(game.seen("spawned#2"), (2000.0, -3600.0), 1.0);
    assert_eq!(game.get("born"), 1.0);
    assert!(game.troubles()[0].starts_with("rule 1 of spout cannot spawn: "));
    assert!(game.walk(1.0, 2.0).feet().x > 2800.0);
    assert_eq!((game.seen("spawned#1"), game.simulation.movers().len()), (None, 1));
}

#[test]
fn speech_fills_in_variables_and_ends() {
    let actions = json!([{"set": "keys", "to": 2}, {"say": "{keys} keys {left}", "seconds": 1}]);
    let mut game = Level::of([ruled(area("sign", 3000.0), at_start(actions))]).play();
    let said = |game: &Played| {
        Vec::from_iter(game.simulation.rules().bubbles().map(|it| (it.text.to_owned(), it.above)))
    };
    assert_eq!(
        said(game.run(0.9)),
        [("2 keys {left}".to_owned(), Some(Point::new(3000.0, -1000.0)))]
    );
    assert_eq!(said(game.run(0.2)), []);
}

#[test]
fn the_words_of_something_small_clear_the_head_of_the_player_beside_it() {
    let mouse =
        ruled(prop("mouse", "cube", "still", (300.0, -100.0)), at_start(json!([{"say": "Hello"}])));
    let game = Level::of([mouse]).play();
    let above = game.simulation.rules().bubbles().next().unwrap().above;
    assert_near(above, (300.0, -940.0), 30.0);
}

#[test]
fn a_wait_holds_back_the_rest_even_of_what_has_removed_itself() {
    let actions = json!([{"add": "n"}, {"remove": "self"}, {"wait": 1}, {"add": "n"}, {"wait": 0.5}, {"win": true}]);
    let mut game = Level::of([ruled(area("a", 3000.0), at_start(actions))]).play();
    assert_eq!([game.run(0.99).get("n"), game.run(0.01).get("n")], [1.0, 2.0]);
    assert_eq!(game.simulation.rules().progress().won_at, None);
    assert_eq!(game.run(2.0).simulation.rules().progress().won_at, Some(180));
}

#[test]
fn a_hazard_or_a_fall_sends_the_player_to_his_last_checkpoint() {
    let hazard = ruled(
        area("spikes", -1000.0),
        json!([{"when": "player_enters", "do": [{"respawn": "player"}]}]),
    );
    let flag = ruled(
        area("flag", 7000.0),
        json!([{"when": "player_enters", "do": [{"checkpoint": "self"}]}]),
    );
    let mut game = Level::of([hazard, flag]).play();
    assert_near(game.walk(-1.0, 0.55).feet(), (0.0, 0.0), 60.0);
    assert_near(game.walk(1.0, 5.8).run(3.0).feet(), (7000.0, 0.0), 2.0);
    assert_near(game.walk(-1.0, 5.2).feet(), (7000.0, 0.0), 60.0);
}

#[test]
fn respawn_brings_back_what_was_removed_and_a_player_who_was_hidden() {
    let actions = json!([{"remove": {"object": "box"}}, {"hide": "player"}, {"wait": 1},
        {"respawn": {"object": "box"}}, {"respawn": "player"}]);
    let mut game =
        Level::of([prop("box", "cube", "loose", (-2000.0, -3000.0))]).rules(on_use(actions)).play();
    game.walk(1.0, 2.0).press_use();
    assert_eq!([game.seen("box"), game.seen("hero")], [None; 2]);
    assert_near(game.run(0.96).seen("box"), (-2000.0, -3000.0), 5.0);
    assert_near(game.run(0.1).feet(), (0.0, 0.0), 2.0);
}

#[test]
fn an_animation_starts_when_its_rule_fires_and_can_be_taken_away() {
    let actions = json!([{"wait": 3}, {"animate": "move"}, {"wait": 1.5}, {"animate": true}]);
    let mut level =
        Level::of([ruled(prop("lift", "lift", "block", (0.0, -200.0)), at_start(actions))]);
    level.stage["objects"][1]["position"]["y"] = json!(-200);
    let mut game = level.play();
    assert_near(game.run(3.0).feet(), (0.0, -200.0), 1.0);
    assert_near(game.run(1.0).feet(), (0.0, -600.0), 8.0);
    let animated = game.graph.node(game.id("lift")).unwrap().animated().unwrap();
    assert_near(animated.at(Some(4.0)).unwrap().bounds.center(), (0.0, -580.0), 1e-6);
    assert_near(game.run(4.0).feet(), (0.0, -200.0), 1.0);
    assert!(game.simulation.is_at_rest());
}

#[test]
fn a_sound_is_the_props_own_or_else_a_preset_and_music_goes_on() {
    let mut actions =
        Vec::from(["pickup", "laser", "nonsense", "battle"].map(|it| json!({"sound": it})));
    actions.push(json!({"sound": "pickup", "of": "player"}));
    let bell = ruled(prop("bell", "cube", "still", (900.0, -400.0)), at_start(actions.into()));
    let (folder, mut noisy) = (Level::of([bell]).saved(), cube(Material::Wood));
    noisy.info.sounds.push(sound("pickup", "collect_soft"));
    save_prop(&noisy, &folder.path().join("content/props/cube.prop")).unwrap();

    let mut simulation = Played::of(folder).simulation;
    let heard = simulation.take_sounds().into_iter().map(|it| (it.voice.recipe.base, it.at.x));
    assert_eq!(
        Vec::from_iter(heard),
        [(Base::CollectSoft, 900.0), (Base::Laser, 900.0), (Base::Pickup, 0.0)]
    );
    assert_eq!(simulation.looping_sounds()[0].recipe.base, Base::Battle);
}

#[test]
fn travel_names_a_place_or_leaves_by_its_own_endpoint() {
    let gate = with(
        area("gate", 1000.0),
        json!({"endpoint": "east", "rules": [{"when": "player_enters", "do": [{"travel": true}]}]}),
    );
    let mut game = Level::of([gate]).rules(on_use(json!([{"travel": "cellar"}]))).play();
    assert_eq!(
        game.press_use().simulation.take_trip(),
        Some(Trip { from: None, to: Some("cellar".into()) })
    );
    assert_eq!(
        game.walk(1.0, 1.0).simulation.take_trip(),
        Some(Trip { from: Some("east".into()), to: None })
    );
    assert_eq!(game.simulation.take_trip(), None);
}

#[test]
fn variables_go_on_to_the_next_stage_and_change_there_on_a_return() {
    let rules = json!([
        counting(json!("use"), "keys"),
        counting(json!({"variable_changes": "keys"}), "seen")
    ]);
    let mut first = Level::of([]).rules(rules).play();
    let mut second = Level::of([]).rules(on_use(json!([{"add": "keys", "by": 10}]))).play();
    first.press_use().simulation.hand_over(&mut second.simulation);
    second.press_use().simulation.hand_over(&mut first.simulation);
    assert_eq!(first.run(0.1).all(["keys", "seen"]), [11.0, 2.0]);
    assert_eq!(first.simulation.rules().progress().input.events.len(), 4);
}

#[test]
fn a_checkpoint_with_no_floor_gives_way_to_the_start_before_it() {
    let void = json!({"file_id": "void", "type": "marker", "position": {"x": 20_000, "y": 0}});
    let rules =
        json!([{"when": "use", "do": [{"checkpoint": {"object": "void"}}, {"respawn": "player"}]}]);
    let mut game = Level::of([void]).rules(rules).play();
    assert!(game.walk(1.0, 0.5).press_use().run(0.1).feet().x > 19_000.0);
    assert!(game.run(4.0).feet().to_vec2().length() < 50.0, "{}", game.feet());
}

#[test]
fn lacks_animation_asks_the_prop() {
    let rules = |name| json!([{"when": "start", "if": [{"lacks_animation": "move"}], "do": [{"add": name}]}]);
    let things =
        ["lift", "cube"].map(|name| ruled(prop(name, name, "still", (900.0, 0.0)), rules(name)));
    assert_eq!(Level::of(things).play().run(0.1).all(["lift", "cube"]), [0.0, 1.0]);
}
