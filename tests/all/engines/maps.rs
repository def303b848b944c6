//! `--to tiled`, read without Tiled.

use kurbo::{Affine, Rect, Vec2};
use quick_xml::events::Event;

use super::*;
use crate::export_png::decode;

/// The yard at half a pixel to the unit, with the warnings.
fn exported() -> (tempfile::TempDir, Value, String) {
    let top = yard();
    let warnings = export(top.path(), "content/stages/yard.scene --to tiled --scale 0.5");
    let map = read(&top.path().join("out/stages/yard.tmj"));
    (top, map, warnings)
}

fn property<'a>(owner: &'a Value, name: &str) -> &'a Value {
    let found = list(&owner["properties"]).iter().find(|it| it["name"] == name);
    found.map_or(&Value::Null, |it| &it["value"])
}

fn point(owner: &Value, name: &str) -> Point {
    let [x, y] = ["x", "y"].map(|axis| number(property(owner, &format!("{name}_{axis}"))));
    Point::new(x, y)
}

fn layer<'a>(map: &'a Value, name: &str) -> &'a [Value] {
    list(&list(&map["layers"]).iter().find(|it| it["name"] == name).unwrap()["objects"])
}

#[track_caller]
fn object<'a>(map: &'a Value, id: &str) -> &'a Value {
    let mut all = list(&map["layers"]).iter().flat_map(|layer| list(&layer["objects"]));
    all.find(|it| property(it, "backlot_id") == id).unwrap()
}

fn tile<'a>(map: &'a Value, object: &Value) -> &'a Value {
    &map["tilesets"][0]["tiles"][(object["gid"].as_u64().unwrap() & 0xFFFF) as usize - 1]
}

/// From the pixels of an object's tile to the map, by Tiled's manual.
fn placing(map: &Value, object: &Value) -> Affine {
    let [width, height] = ["imagewidth", "imageheight"].map(|key| number(&tile(map, object)[key]));
    let is_flipped = object["gid"].as_u64().unwrap() >> 31 == 1;
    let flip = if is_flipped {
        Affine::FLIP_X.then_translate(Vec2::new(width, 0.0))
    } else {
        Affine::IDENTITY
    };
    flip.then_translate(Vec2::new(0.0, -height))
        .then_scale_non_uniform(
            number(&object["width"]) / width,
            number(&object["height"]) / height,
        )
        .then_rotate(number(&object["rotation"]).to_radians())
        .then_translate(position(object).to_vec2())
}

#[track_caller]
fn assert_on_stage(map: &Value, found: Point, wanted: impl Into<Point>) {
    let found = ((found - point(map, "backlot_origin")) * 2.0).to_point();
    assert!(found.distance(wanted.into()) < 0.01, "{found:?}");
}

#[test]
fn the_users_own_player_has_its_gait_and_its_body_in_pixels() {
    let top = yard();
    let player = json!({"file_id": "hero", "type": "player", "asset_id": "../props/arm.prop", "position": xy(100.0, 0.0),
        "speed": 800, "animations": {"walk": "bob"}});
    fs::write(
        top.path().join("content/stages/yard.scene"),
        json!({"version": "2.0", "objects": [player]}).to_string(),
    )
    .unwrap();
    export(top.path(), "content/stages/yard.scene --to tiled --scale 0.5");
    let map = read(&top.path().join("out/stages/yard.tmj"));
    let hero = object(&map, "hero");
    assert_eq!(number(property(hero, "backlot_speed")), 400.0);
    assert_eq!(property(hero, "backlot_animation_walk"), "bob");
    assert_on_stage(&map, point(hero, "backlot_box_max"), (260.0, 24.0));
}

#[test]
fn props_are_placed_on_their_layers_with_parallax() {
    let (_top, map, _) = exported();
    let names = Vec::from_iter(list(&map["layers"]).iter().map(|it| it["name"].as_str().unwrap()));
    assert_eq!(names, ["Sky", TRICKY, "Main", "Main data", "Colliders", "Sensors"]);
    assert_eq!(
        (&map["layers"][1]["parallaxx"], &map["layers"][1]["tintcolor"]),
        (&json!(0.5), &json!("#ff80c0ff"))
    );
    let pivot =
        |id| placing(&map, object(&map, id)) * point(tile(&map, object(&map, id)), "backlot_pivot");
    assert_on_stage(&map, pivot("hut/wheel"), (910.0, -400.0));
    // With the camera at x = 1000, the hills are drawn 500 to the right.
    let camera = point(&map, "backlot_origin").x + 500.0;
    assert_on_stage(&map, pivot("far") + Vec2::new(camera * 0.5, 0.0), (900.0, -700.0));
    assert_eq!(tile(&map, object(&map, "far"))["image"], "../props/wheel@2x.png");

    let door = object(&map, "door");
    let grip = position(&tile(&map, door)["objectgroup"]["objects"][0]);
    let wanted = Point::new(-600.0, -500.0) - Vec2::from_angle(0.6) * 510.0;
    assert_on_stage(&map, placing(&map, door) * grip, wanted);
}

#[test]
fn walls_are_cut_into_pictures_of_bounded_size() {
    let top = folder_of(&[]);
    let block = |id: &str, y: f64, size: Value, finish: &str| {
        json!({"file_id": id, "type": id,
        "position": xy(0.0, y), "size": size, "finish_id": finish, "color": "#AA8877"})
    };
    let wall = block("wall_panel", -300.0, xy(5000.0, 600.0), "finish_wall_brick");
    let endless = block("background_ground", 5e5, xy(1e6, 1e6), "finish_ground_grass");
    let exported = |objects: Value| {
        let stage = json!({"version": "1.5", "camera": {"position": xy(0.0, 0.0), "zoom": 4}, "objects": objects});
        fs::write(top.path().join("yard.scene"), stage.to_string()).unwrap();
        (
            export(top.path(), "yard.scene --to tiled --scale 0.5"),
            read(&top.path().join("out/yard.tmj")),
        )
    };
    // Half a screen is 240 by 135 units, and a cell is 128.
    let (warnings, map) = exported(json!([wall, endless]));
    assert!(warnings.contains("background ground ends"), "{warnings}");
    assert_eq!([&map["width"], &map["height"]], [44, 7]);

    let (_, map) = exported(json!([wall]));
    let wall = Vec::from_iter(layer(&map, "Main").iter().map(|object| {
        let image =
            decode(&top.path().join("out").join(tile(&map, object)["image"].as_str().unwrap()));
        assert!(image.width() <= 1024 && image.rgba().chunks(4).all(|pixel| pixel[3] >= 254));
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        placing(&map, object).transform_rect_bbox(pixels)
    }));
    assert!(wall.windows(2).all(|pair| pair[0].x1 == pair[1].x0), "{wall:?}");
    assert_on_stage(&map, wall[0].origin(), (-2500.0, -600.0));
    assert_on_stage(&map, Point::new(wall[3].x1, wall[3].y1), (2500.0, 0.0));

    let refused = try_export(top.path(), "yard.scene --to tiled --scale 200");
    assert!(
        refused.code == 1 && refused.stderr.contains("more than 2048 pictures"),
        "{}",
        refused.stderr
    );
    let refused = try_export(top.path(), "yard.scene --to tiled --scale 9000");
    assert!(refused.code == 1 && refused.stderr.contains("px a side"), "{}", refused.stderr);
}

#[test]
fn fixed_colliders_are_on_the_map_and_loose_ones_on_their_tile() {
    let (_top, map, _) = exported();
    let corners = |object: &Value| {
        Vec::from_iter(
            list(&object["polygon"]).iter().map(|it| position(object) + position(it).to_vec2()),
        )
    };
    let owned_by = |name, id| {
        let owner = &object(&map, id)["id"];
        layer(&map, name).iter().find(|it| property(it, "backlot_owner") == owner)
    };
    let block = corners(owned_by("Colliders", "block").unwrap());
    assert_on_stage(
        &map,
        *block.iter().max_by(|a, b| a.x.total_cmp(&b.x)).unwrap(),
        (760.0, -200.0),
    );
    // The ground, the ramp, the land and the block.
    assert_eq!(layer(&map, "Colliders").len(), 4);
    let ramp = layer(&map, "Colliders").iter().map(corners).find(|it| it.len() == 3).unwrap();
    assert_on_stage(
        &map,
        *ramp.iter().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap(),
        (128.0, -128.0),
    );

    let [ball, still] = ["ball", "hut/wheel"].map(|id| tile(&map, object(&map, id)));
    assert!(ball["image"] == still["image"] && still["objectgroup"].is_null());
    assert_eq!(corners(&ball["objectgroup"]["objects"][0]).len(), 24);

    assert_eq!(property(owned_by("Sensors", "pool").unwrap(), "sensor"), true);
    assert_on_stage(&map, corners(object(&map, "pool"))[0], (-800.0, 0.0));
    assert_on_stage(&map, position(object(&map, "start")), (-40.0, -20.0));
    assert_eq!(owned_by("Main data", "walker").unwrap()["polyline"][1], xy(250.0, 0.0));
}

#[test]
fn names_types_and_fields_come_along_and_the_rest_is_a_warning() {
    let (_top, map, warnings) = exported();
    let door = object(&map, "door");
    assert_eq!(
        [&door["name"], &door["type"], property(door, "says"), property(door, "backlot_tags_1")],
        [TRICKY; 4]
    );
    let found = ["locked", "cost", "wood", "glow", "speed", "stops_count", "sound"]
        .map(|it| property(door, it));
    assert_eq!(json!(found), json!([true, 7, "Oak", "#80ff0000", 1.5, 1, null]));
    assert_eq!(property(door, "opens with"), &object(&map, "wall")["id"]);
    assert_on_stage(&map, point(door, "stops_1"), (10.0, 20.0));
    assert!(
        warnings.contains("left out: rules") && warnings.contains("props are at rest"),
        "{warnings}"
    );
}

#[test]
fn text_stays_text_in_xml_and_lua() {
    let (top, map, _) = exported();
    let text = |extension| {
        fs::read_to_string(top.path().join("out/stages/yard").with_extension(extension)).unwrap()
    };
    let uses = map.to_string().matches(&json!(TRICKY).to_string()).count();
    let (xml, mut values) = (text("tmx"), Vec::new());
    let mut reader = quick_xml::Reader::from_str(&xml);
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => values.extend(tag.attributes().map(|it| {
                let raw = String::from_utf8(it.unwrap().value.to_vec()).unwrap();
                // A reader would turn these into spaces.
                assert!(!raw.contains(['\r', '\n', '\t']));
                quick_xml::escape::unescape(&raw).unwrap().into_owned()
            })),
            Event::Eof => break,
            _ => {}
        }
    }
    let in_lua = r#""a \"b\" 'c' <d> & ]] ]]> --\\ \\n\013\010\0091 é""#;
    assert_eq!(
        [
            uses,
            values.iter().filter(|it| *it == TRICKY).count(),
            text("lua").matches(in_lua).count()
        ],
        [5; 3]
    );

    let stage = json!({"version": "2.0", "objects": [{"file_id": "a", "type": "marker", "position": xy(0.0, 0.0), "name": "bell\u{7}"}]});
    fs::write(top.path().join("content/bell.scene"), stage.to_string()).unwrap();
    assert!(
        export(top.path(), "content/bell.scene --to tiled --scale 0.05")
            .contains("XML has no control characters")
    );
}
