//! Reading and saving `.world` files.

use backlot::internals::paint::Color;
use backlot::internals::world::{EndpointKind, Side, load_world, parse_world, world_problems};

use super::*;

#[test]
fn world_1_0_opens_whole_and_saves_byte_for_byte() {
    let world = load_world(&fixture("harbour-1.0.world")).unwrap().value;
    let (info, index) = (&world.info, WorldIndex::new(&world));
    assert_eq!((info.tile_size, info.layer_height, info.layers[1].level), (16.0, 7.5, -1));
    let quay = world.stage(index.start().unwrap()).unwrap();
    assert_eq!(quay.tiles, [[1, 0], [0, 0]]);
    assert_eq!(quay.color.as_ref().unwrap().color(), Color::rgb(0x3366AA));
    let door = world.endpoint(id(&index, "door")).unwrap();
    assert_eq!(
        (door.kind, door.side, door.required),
        (EndpointKind::Socket, Some(Side::West), true)
    );
    assert_eq!(saved(&world), HARBOUR);
}

#[test]
fn sizes_default_to_24_metres() {
    let info = parse(r#"{"version": 1, "id": "w", "layers": [], "stages": []}"#).info;
    assert_eq!((info.tile_size, info.layer_height), (24.0, 24.0));
}

#[test]
fn other_spellings_read_like_the_clean_file() {
    let text = (HARBOUR.replace('\n', "\r\n").replace("\"1.0\"", "1.0"))
        .replace("socket", "Socket")
        .replace("east", "EAST")
        .replace("./yard", ".\\\\yard")
        .replace("[-5, 3]", "[-5.0, 3]")
        .replace("\"tags\": []", "\"tags\": null");
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{FEFF}{text}").into_bytes(), utf16] {
        let world = parse_world(&bytes, Path::new("A.WORLD")).unwrap().value;
        assert_eq!(world, parse(HARBOUR));
    }
}

#[test]
fn what_cannot_be_understood_is_refused_with_place_and_cause() {
    for (from, to, words) in [
        ("\"1.0\"", "\"1.1\"", "2:14: version: version 1.1 is newer"),
        ("[[-5, 3]]", "[[-5, 3,5]]", "stages[3].tiles[0]: a tile is two whole numbers"),
        ("[[-5, 3]]", "[-5, 3]", "stages[3].tiles[0]: a tile is two whole numbers"),
        ("[[-5, 3]]", "[[-5]]", "stages[3].tiles[0]: a tile is two whole numbers"),
        ("[[-5, 3]]", "[[-5, 3.5]]", "stages[3].tiles[0][1]: expected a whole number"),
        ("[[-5, 3]]", "[[4294967296, 3]]", "limit of ±1e9"),
        ("\"lift\"", "\"portal\"", "endpoints[2].type: expected one of socket, anchor, lift"),
        ("\"id\": \"in\"", "\"id\": \"\"", "connections[0].id: an id must not be empty"),
        ("\"stages\"", "\"Stages\"", "\"stages\" is missing"),
        ("7.5", "7,5", "decimal comma"),
        ("7.5", "0", "layer_height: must be positive"),
    ] {
        let text = HARBOUR.replacen(from, to, 1);
        let error = parse_world(text.as_bytes(), Path::new("a.world")).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_sample_world_is_sound_and_shows_every_kind_of_endpoint() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("content/worlds/town.world");
    let world = load_world(&file).unwrap().value;
    assert_eq!(world_problems(&WorldIndex::new(&world), &file), []);
    for kind in [EndpointKind::Socket, EndpointKind::Anchor, EndpointKind::Lift] {
        assert!(world.endpoints().any(|(_, endpoint)| endpoint.kind == kind));
    }
    assert_eq!(world.info.layers.len(), 2);
}
