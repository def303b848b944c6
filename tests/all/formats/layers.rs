//! A stage's layers and game's view, in its file and in what a game loads.

use backlot::Body;
use serde_json::json;

use super::*;

const HILLS: &str = include_str!("../../files/layers-2.0.scene");

#[test]
fn layers_and_the_game_view_are_saved_as_they_were_read() {
    assert_eq!(warnings(HILLS, "a.scene"), "");
    assert_eq!(json(&saved_stage(&stage(HILLS))), json(HILLS));
}

#[test]
fn a_game_gets_the_layers_in_order_and_no_bodies_under_parallax() {
    let game = backlot::load_stage(fixture("layers-2.0.scene")).unwrap();
    let layers = game.layers.iter().map(|it| (&*it.id, it.parallax, it.opacity, it.tint[0]));
    assert_eq!(
        Vec::from_iter(layers),
        [
            ("far", [0.25, 0.5], 1.0, 0xA0),
            ("main", [1.0; 2], 1.0, 255),
            ("mist", [1.5, 1.0], 0.6, 255)
        ]
    );
    let objects = game.objects.iter().map(|it| (&*it.id, it.layer.as_deref().unwrap(), it.body));
    assert_eq!(
        Vec::from_iter(objects),
        [
            ("ledge", "far", Body::None),
            ("stool", "far", Body::None),
            ("floor", "main", Body::Static),
            ("veil", "mist", Body::None)
        ]
    );
    assert_eq!((game.camera_position, game.camera_zoom), ([600.0, -200.0], 1.5));
    assert_eq!(game.camera_limits, Some([-2000.0, -3000.0, 4000.0, 200.0]));
}

#[test]
fn bad_layers_and_views_are_errors_with_their_place() {
    let cases = [
        ("\"id\": \"mist\"", "\"id\": \"far\"", "layers[2]: another layer also has the id \"far\""),
        ("\"id\": \"mist\", ", "", "layers[2]: \"id\" is missing"),
        ("0.25", "-0.25", "layers[0].parallax.x: expected a parallax from 0 to 100"),
        ("0.6", "60", "layers[2].opacity: must be from 0 to 1"),
        ("#A0C0FF", "blue", "layers[0].tint: expected a colour"),
        ("\"layer\": \"mist\"", "\"layer\": 2", "objects[0].layer: expected text"),
        ("\"right\": 4000", "\"right\": -4000", "game_view.limits: \"left\" must be less than"),
        ("\"top\": -3000, ", "", "game_view.limits: \"top\" is missing"),
    ];
    for (from, to, message) in cases {
        assert_says(&error(edited(HILLS, from, to), "a.scene"), &[message]);
    }
    let layers = Vec::from_iter((0..256).map(|number| json!({"id": number.to_string()})));
    let text = json!({"version": "2.0", "layers": layers, "objects": []}).to_string();
    assert_says(&error(text, "a.scene"), &["layers[255]: over the limit of 256 layers"]);
}

#[test]
fn what_a_layer_leaves_out_is_usual_and_the_main_one_is_added_in_front() {
    let layers = json!([{"id": "far", "parallax": {"x": 0.5}}]);
    let stage = stage(&json!({"version": "2.0", "layers": layers, "objects": []}).to_string());
    let layers = stage.info.layers.iter().map(|it| (&*it.name, it.parallax.x, it.parallax.y));
    assert_eq!(Vec::from_iter(layers), [("far", 0.5, 1.0), ("Main", 1.0, 1.0)]);
}

#[test]
fn a_layer_that_is_not_there_is_a_warning_and_is_saved_back() {
    let text = edited(HILLS, "\"layer\": \"mist\"", "\"layer\": \"fog\"");
    assert_says(&warnings(&text, "a.scene"), &["objects[0].layer: there is no layer \"fog\""]);
    assert_eq!(json(&saved_stage(&stage(&text))), json(&text));
}

#[test]
fn in_an_older_file_these_keys_are_another_programs() {
    let text = edited(HILLS, "\"2.0\"", "\"1.5\"");
    let mut old = stage(&text);
    assert!(old.info.layers.are_plain() && old.info.game_view.is_none());
    assert_eq!(json(&saved_stage(&old)), json(&text));

    old.info.game_view = stage(HILLS).info.game_view;
    let (saved, _) = saved("a.scene", |file| backlot::internals::stage::save_stage(&old, file));
    assert!(stage(&saved).info.layers.are_plain());
    assert_eq!(json(&saved)["layers_kept"], json(&text)["layers"]);
    assert_eq!(json(&saved)["objects"][0]["layer_kept"], "mist");
}

#[test]
fn a_sky_of_its_own_reaches_a_game_and_an_unknown_one_is_saved_back() {
    let game = backlot::load_stage(fixture("layers-2.0.scene")).unwrap();
    let [prop] = &game.sky_props[..] else { panic!("{:?}", game.sky_props) };
    assert!(game.props.contains_key(&prop.prop) && game.sky_colors.len() == 3);
    assert_eq!((&*game.sky, prop.repeat, prop.drift), ("sky_own", 900.0, -20.0));

    let text = edited(HILLS, "sky_clear_day", "sky_green");
    assert_says(
        &warnings(&text, "a.scene"),
        &["sky_id: expected one of sky_neutral", "it is kept"],
    );
    assert_eq!(json(&saved_stage(&stage(&text))), json(&text));
    for (from, to, message) in [
        ("\"#203060\", \"#C06080\", \"#FFD090\"", "", "sky.colors: a sky has 1 to 8 colours"),
        ("\"repeat\": 900", "\"repeat\": -9", "sky.props[0].repeat: must be from 0"),
    ] {
        assert_says(&error(edited(HILLS, from, to), "a.scene"), &[message]);
    }
}
