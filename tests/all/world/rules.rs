//! Each rule, broken through a file.

use super::*;
use backlot::internals::world::{publish, world_problems};

/// The problem that says `words`. The world must also save as it is, and publish unless that
/// problem is an error.
#[track_caller]
fn problem(severity: Severity, words: &str, change: impl FnOnce(&mut Value)) -> Problem {
    let world = parse(&changed(change));
    assert_eq!(parse(&saved(&world)), world);
    let index = WorldIndex::new(&world);
    let problems = world_problems(&index, &fixture("a.world"));
    let found: Vec<_> = problems.iter().filter(|it| it.message.contains(words)).collect();
    assert!(matches!(found[..], [one] if one.severity == severity), "{problems:#?}");

    let folder = tempfile::tempdir().unwrap();
    let published = publish(&index, &folder.path().join("out.json"));
    let files = fs::read_dir(folder.path()).unwrap().count();
    let expected = if severity == Severity::Error { (false, 0) } else { (true, 1) };
    assert_eq!((published.is_ok(), files), expected, "{problems:#?}");
    found[0].clone()
}

#[track_caller]
fn error(words: &str, change: impl FnOnce(&mut Value)) -> Problem {
    problem(Severity::Error, words, change)
}

#[track_caller]
fn warning(words: &str, change: impl FnOnce(&mut Value)) -> Problem {
    problem(Severity::Warning, words, change)
}

fn add(world: &mut Value, kind: &str, required: bool) {
    let side = (kind == "socket").then_some("north");
    let endpoint = json!({"id": "new", "stage": "quay", "type": kind, "tile": [1, 0], "side": side, "required": required});
    push(&mut world["endpoints"], endpoint);
}

fn connect(world: &mut Value, from: &str, to: &str) {
    push(&mut world["connections"], json!({"id": "more", "from": from, "to": to}));
}

#[test]
fn layers_may_share_a_tile_and_sockets_may_too_and_anchors_take_many() {
    assert_eq!(world_problems(&harbour(), &fixture("a.world")), []);
}

#[test]
fn no_tile_has_two_stages() {
    let found = error("overlap", |it| push(&mut it["stages"][3]["tiles"], json!([0, 0])));
    let message = "stage \"Isle\": stages cannot overlap, and tile (0, 0) belongs to \"Quay\"";
    assert_eq!(found.message, message);
    assert_eq!((found.layer.as_deref(), found.tile), (Some("ground"), Some([0, 0])));
}

#[test]
fn a_stage_has_a_layer_and_tiles() {
    let found = error("no layer has the id \"sky\"", |it| it["stages"][3]["layer"] = json!("sky"));
    assert_eq!(found.layer, None);
    error("at least one tile", |it| push(&mut it["stages"], json!({"id": "x", "layer": "below"})));
}

#[test]
fn ids_are_unique() {
    for list in ["layers", "stages", "endpoints", "connections"] {
        error("duplicate id", |it| {
            let twin = it[list][1].clone();
            push(&mut it[list], twin);
        });
    }
}

#[test]
fn no_id_dangles() {
    error("no stage has the id \"x\"", |it| it["start"] = json!("x"));
    error("no stage has the id \"x\"", |it| it["endpoints"][0]["stage"] = json!("x"));
    for end in ["from", "to"] {
        let found = error("no endpoint has", |it| it["connections"][3][end] = json!("x"));
        assert!(found.layer.is_some() && found.tile.is_some(), "the other end is the place");
    }
}

#[test]
fn an_endpoint_lies_on_its_own_stage() {
    error("has no tile (2, 0)", |it| it["endpoints"][4]["tile"] = json!([2, 0]));
}

#[test]
fn sockets_alone_have_a_side_and_it_is_an_outer_one() {
    error("outer side", |it| it["endpoints"][0]["side"] = json!("west"));
    error("needs a side", |it| it["endpoints"][0]["side"] = json!(null));
    error("only a socket", |it| it["endpoints"][4]["side"] = json!("north"));
}

#[test]
fn an_anchor_and_a_lift_never_share_a_tile() {
    let found = error("cannot share", |it| it["endpoints"][6]["tile"] = json!([2, 0]));
    assert_eq!((found.layer.as_deref(), found.tile), (Some("below"), Some([2, 0])));
}

#[test]
fn a_connection_joins_two_endpoints_of_one_type() {
    error("not socket and anchor", |it| {
        add(it, "socket", false);
        connect(it, "new", "cove");
    });
    error("two different endpoints", |it| connect(it, "pier", "pier"));
}

#[test]
fn a_socket_takes_at_most_one_connection() {
    error("at most one", |it| {
        add(it, "socket", false);
        connect(it, "new", "door");
    });
}

#[test]
fn a_lift_takes_exactly_one_even_if_optional() {
    error("exactly one", |it| add(it, "lift", false));
    error("exactly one", |it| {
        add(it, "lift", false);
        connect(it, "new", "hatch");
    });
}

#[test]
fn only_a_required_endpoint_must_be_connected() {
    for kind in ["socket", "anchor"] {
        error("required, but not connected", |it| add(it, kind, true));
        warning("not connected", |it| add(it, kind, false));
    }
}

#[test]
fn stages_are_reached_from_the_start_or_else_the_first() {
    let rock = || json!({"id": "rock", "layer": "ground", "tiles": [[9, 9]]});
    warning("\"rock\": no way leads here from the start, stage \"Quay\"", |it| {
        push(&mut it["stages"], rock());
    });
    warning("\"rock\": no way leads here from the start, stage \"Inn\"", |it| {
        push(&mut it["stages"], rock());
        it["start"] = json!(null);
    });
}

#[test]
fn other_doubts_are_warnings() {
    warning("missing scene file gone.scene", |it| it["stages"][0]["scene"] = json!("gone.scene"));
    warning("missing scene file ..", |it| it["stages"][0]["scene"] = json!(".."));
    warning("already connected", |it| connect(it, "jetty", "pier"));
    warning("also at level 0", |it| it["layers"][1]["level"] = json!(0));
}
