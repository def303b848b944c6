//! Publishing, and what a game can ask of the result.

use backlot::internals::world::publish;
use backlot::journey::Journey;

use super::*;

fn published(text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out.json");
    publish(&WorldIndex::new(&parse(text)), &output).unwrap();
    fs::read_to_string(output).unwrap()
}

fn journey(text: &str) -> Journey {
    Journey::from_bytes(published(text).as_bytes()).unwrap()
}

fn hash(change: impl FnOnce(&mut Value)) -> String {
    WorldIndex::new(&parse(&changed(change))).content_hash()
}

#[test]
fn the_graph_is_the_same_records_less_what_only_the_editor_needs() {
    let graph: Value = serde_json::from_str(&published(HARBOUR)).unwrap();
    let mut world: Value = serde_json::from_str(HARBOUR).unwrap();
    world["stages"][1].as_object_mut().unwrap().remove("color");
    for (at, level) in [0, 0, -1, 0].into_iter().enumerate() {
        world["stages"][at]["level"] = level.into();
    }
    let expected = json!({
        "schemaVersion": "1.0", "sourceWorldLayoutId": "harbour", "contentHash": hash(|_| {}),
        "publishedAt": graph["publishedAt"], "tileSize": 16, "layerHeight": 7.5, "start": "quay",
        "stages": world["stages"], "endpoints": world["endpoints"],
        "connections": world["connections"],
    });
    assert_eq!(graph, expected);
    humantime::parse_rfc3339(graph["publishedAt"].as_str().unwrap()).unwrap();
}

#[test]
fn the_hash_ignores_order_and_what_only_the_editor_needs() {
    let rearranged = hash(|it| {
        for list in ["/stages/0/tags", "/stages/1/tiles", "/layers", "/stages", "/endpoints"] {
            it.pointer_mut(list).unwrap().as_array_mut().unwrap().reverse();
        }
        it["connections"][1]["needs"] = json!({"count": 1, "item": "key"});
        it["connections"].as_array_mut().unwrap().reverse();
        it["stages"][0]["color"] = json!("#000");
        it["layers"][0]["name"] = json!("Cellars");
        for key in ["name", "notes", "published"] {
            it[key] = json!("other");
        }
    });
    assert_eq!(rearranged, hash(|_| {}));
    assert_eq!(
        rearranged, "520fa7c53200bdece3fe27fa2841f55941277a88465abde0d5f5ca78dd5f3e6d",
        "worlds store this"
    );
}

#[test]
fn the_hash_follows_all_that_a_game_gets() {
    let mut hashes = std::collections::HashSet::from([hash(|_| {})]);
    for (place, value) in [
        ("/start", json!("inn")),
        ("/tile_size", json!(8)),
        ("/layer_height", json!(8)),
        ("/layers/1/level", json!(-2)),
        ("/stages/0/name", json!("Pub")),
        ("/stages/0/tags/0", json!("loud")),
        ("/stages/0/music", json!("jig")),
        ("/stages/1/scene", json!("b.scene")),
        ("/stages/1/tiles/0/1", json!(4)),
        ("/endpoints/0/side", json!("north")),
        ("/endpoints/0/required", json!(false)),
        ("/endpoints/4/tile/0", json!(1)),
        ("/connections/0/id", json!("out")),
        ("/connections/1/needs/count", json!(2)),
        ("/connections/3/to", json!("pier")),
    ] {
        assert!(hashes.insert(hash(|it| *it.pointer_mut(place).unwrap() = value)), "{place}");
    }
}

#[test]
fn noting_the_published_hash_does_not_change_it() {
    assert_eq!(hash(|it| it["published"] = hash(|_| {}).into()), hash(|_| {}));
}

#[test]
fn a_game_finds_stages_endpoints_and_where_they_lead() {
    let journey = journey(HARBOUR);
    assert_eq!((journey.start().unwrap().name.as_str(), journey.tile_size()), ("Quay", 16.0));
    assert_eq!((journey.stage("vault").unwrap().level, journey.stage("x")), (-1, None));
    assert!(journey.stages_tagged("indoors").map(|it| &it.id).eq(["inn", "vault"]));
    assert!(journey.endpoints_of("inn").map(|it| &it.id).eq(["door", "hatch"]));
    assert!(journey.steps_from("jetty").map(|it| &it.stage.id).eq(["quay", "vault"]));
    assert_eq!(journey.steps_from("ladder").next().unwrap().connection.extra["needs"]["count"], 1);
}

#[test]
fn a_route_takes_the_fewest_steps_in_either_direction() {
    let journey = journey(&changed(|it| {
        push(&mut it["stages"], json!({"id": "rock", "layer": "ground", "tiles": [[9, 9]]}));
    }));
    let exits = |from, to| {
        Some(Vec::from_iter(journey.route(from, to)?.iter().map(|step| step.exit.id.as_str())))
    };
    assert_eq!(exits("quay", "isle"), Some(vec!["pier"]));
    assert_eq!(exits("vault", "inn"), Some(vec!["ladder"]));
    assert_eq!(exits("inn", "isle"), Some(vec!["door", "pier"]));
    assert_eq!(exits("inn", "inn"), Some(vec![]));
    assert_eq!((exits("inn", "rock"), exits("inn", "x")), (None, None));
}

#[test]
fn a_damaged_graph_is_refused() {
    let graph = published(HARBOUR);
    for (text, words) in [
        (graph.replace("\"to\": \"door\"", "\"to\": \"x\""), "connections[0]: no endpoint has"),
        (graph.replace("\"id\": \"isle\"", "\"id\": \"inn\""), "stages[3]: duplicate id"),
        (graph.replace("\"1.0\"", "\"3.0\""), "version 3.0 is newer"),
        (HARBOUR.to_owned(), "publish it first"),
    ] {
        let error = Journey::from_bytes(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
