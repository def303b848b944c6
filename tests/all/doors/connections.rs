//! `one_way` and `requires`: in the file, in the published graph, and in the inspector.

use backlot::internals::editor::Editing;
use backlot::internals::ui::{Key, Role, Shortcut};
use backlot::internals::workspaces::world::WorldWorkspace;
use backlot::internals::world::{Connection, parse_world, publish, save_world};
use backlot::journey::Journey;

use super::playing::{PLAY, walk};
use super::*;
use crate::driver::Driver;

/// With `key` set on the way into the barn.
fn farm_with(version: &str, key: &str, value: Value) -> WorldIndex {
    let mut world = Farm::new().world;
    (world["version"], world["connections"][0][key]) = (version.into(), value);
    WorldIndex::new(&parse_world(world.to_string().as_bytes(), Path::new("a.world")).unwrap().value)
}

fn saved(index: &WorldIndex) -> Value {
    let folder = tempfile::tempdir().unwrap();
    save_world(index.world(), &folder.path().join("a.world")).unwrap();
    serde_json::from_slice(&fs::read(folder.path().join("a.world")).unwrap()).unwrap()
}

fn published(index: &WorldIndex) -> Journey {
    let folder = tempfile::tempdir().unwrap();
    publish(index, &folder.path().join("a.json")).unwrap();
    Journey::load(folder.path().join("a.json")).unwrap()
}

fn needs_keys(count: u32) -> Value {
    json!([{"variable": "keys", "at_least": count}])
}

#[test]
fn only_a_world_that_uses_them_is_version_2_or_has_another_hash() {
    let plain = farm_with("1.0", "tags", json!([]));
    let unused =
        [farm_with("2.0", "one_way", false.into()), farm_with("2.0", "requires", json!([]))];
    for index in unused {
        assert_eq!((saved(&index), index.content_hash()), (saved(&plain), plain.content_hash()));
    }
    let mut hashes = vec![plain.content_hash()];
    for (key, value) in
        [("one_way", true.into()), ("requires", needs_keys(1)), ("requires", needs_keys(2))]
    {
        let index = farm_with("2.0", key, value.clone());
        let file = saved(&index);
        assert_eq!((&file["version"], &file["connections"][0][key]), (&json!("2.0"), &value));
        assert!(!hashes.contains(&index.content_hash()));
        hashes.push(index.content_hash());
    }
}

#[test]
fn in_an_older_world_the_keys_are_the_games_own() {
    let index = farm_with("1.0", "one_way", true.into());
    let file = saved(&index);
    assert_eq!(
        (&file["version"], &file["connections"][0]["one_way"]),
        (&json!("1.0"), &json!(true))
    );
    let journey = published(&index);
    let way_back = journey.route("barn", "yard").unwrap();
    assert_eq!(way_back[0].connection.extra["one_way"], true);
}

#[test]
fn a_published_graph_has_them_and_routes_respect_one_way() {
    let journey = published(&farm_with("2.0", "one_way", true.into()));
    assert_eq!(journey.route("yard", "loft").unwrap().len(), 2);
    assert_eq!(journey.route("loft", "yard"), None);
    assert_eq!(journey.steps_from("door").count(), 0);

    let journey = published(&farm_with("2.0", "requires", needs_keys(3)));
    let way_out = journey.steps_from("door").next().unwrap();
    assert_eq!(Value::from(way_out.connection.requires.clone()), needs_keys(3));
}

fn way_in(desk: &Desk) -> Connection {
    desk.workspace::<WorldWorkspace>().editor().document().connections().next().unwrap().1.clone()
}

#[test]
fn a_connection_is_made_one_way_and_reversed_and_what_it_cuts_off_is_a_problem() {
    let mut desk = Farm::new().desk();
    desk.click(Role::ListBoxOption, "To Barn");
    desk.click(Role::Switch, "One way");
    assert!(way_in(&desk).one_way && desk.text().contains("From Yard to Barn"));
    let is_cut_off = |desk: &mut Desk| {
        desk.names(Role::ListBoxOption).iter().any(|it| it.contains("No way leads here"))
    };
    assert!(!is_cut_off(&mut desk));

    desk.click(Role::Button, "Reverse");
    assert_eq!(&*way_in(&desk).from, "door");
    assert!(is_cut_off(&mut desk));
    desk.press(Shortcut::ctrl('z'));
    assert!(!is_cut_off(&mut desk));
}

#[test]
fn what_a_connection_requires_is_written_as_a_sentence_saved_and_undone() {
    let mut desk = Farm::new().desk();
    desk.click(Role::ListBoxOption, "To Barn");
    desk.click(Role::Button, "Add condition");
    desk.click(Role::ComboBox, "Variable");
    desk.type_text("keys");
    desk.press(Key::Enter);
    desk.press(Shortcut::ctrl('s'));
    let file: Value = serde_json::from_slice(&fs::read(&desk.file).unwrap()).unwrap();
    assert_eq!(file["connections"][0]["requires"], needs_keys(1));

    desk.press(PLAY);
    walk(&mut desk, Key::Right, 1.0);
    assert!(desk.text().contains("The way to Barn opens when"), "{}", desk.text());
    desk.press(PLAY);
    desk.press(Shortcut::ctrl('z'));
    desk.press(Shortcut::ctrl('z'));
    assert!(way_in(&desk).requires.is_empty());
}
