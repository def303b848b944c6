//! The Problems panel, and publishing.

use std::fs;

use backlot::internals::editor::Editing;
use backlot::internals::ui::{Key, Role, Shortcut};
use backlot::internals::workspaces::world::center_of;
use backlot::internals::world::Side::{East, West};
use backlot::internals::world::{WorldIndex, load_world};
use backlot::journey::Journey;
use serde_json::json;

use super::{ground, harbour, harbour_after, side};
use crate::driver::Driver;

fn knows_it_is_published(file: &std::path::Path) -> bool {
    let world = load_world(file).unwrap().value;
    world.published == Some(WorldIndex::new(&world).content_hash())
}

#[test]
fn a_world_of_five_stages_is_built_published_saved_and_reopened() {
    let mut desk = harbour();
    desk.menu(&["File", "New World"]);
    desk.look_at(center_of([2, 0]), 0.75);
    for x in 0..5 {
        desk.drag_on(ground([x, 0]), ground([x, 1]));
    }
    desk.world_key('s');
    for x in 0..4 {
        desk.click_on(side([x, 0], East));
        desk.click_on(side([x + 1, 0], West));
        desk.drag_on(side([x, 0], East), side([x + 1, 0], West));
    }
    assert!(desk.text().contains("Not published yet") && desk.world_problems().is_empty());
    let [graph, file] = ["five.json", "five.world"].map(|name| desk.folder.path().join(name));
    desk.click(Role::Button, "Publish");
    desk.choose_file(&graph);
    let published = Journey::load(&graph).unwrap();
    let [first, last] = ["Stage 1", "Stage 5"].map(|name| desk.stage_named(name).id);
    assert_eq!(published.route(&first, &last).unwrap().len(), 4);

    desk.press(Shortcut::ctrl('s'));
    desk.choose_file(&file);
    desk.press(Shortcut::ctrl('w'));
    desk.open(&file);
    assert_eq!(desk.world_counts(), [5, 8, 4]);
    assert!(desk.has(Role::Label, "Published"));
}

#[test]
fn the_state_follows_edits_and_undo_and_the_hash_reaches_the_file() {
    let mut desk = harbour();
    assert!(desk.has(Role::Label, "Changed since published"));
    let graph = desk.folder.path().join("graph.json");
    desk.press(Shortcut::ctrl('p'));
    desk.choose_file(&graph);

    assert!(desk.has(Role::Label, "Published") && knows_it_is_published(&desk.file));

    desk.drag_on(ground([2, 0]), ground([3, 0]));
    assert!(desk.has(Role::Label, "Changed since published"));
    desk.press(Shortcut::ctrl('z'));
    assert!(desk.has(Role::Label, "Published"));

    desk.press(Shortcut::ctrl('y'));
    let saved = fs::read(&desk.file).unwrap();
    desk.press(Shortcut::ctrl('p'));
    assert_eq!(Journey::load(&graph).unwrap().stage("inn").unwrap().tiles, [[3, 0]]);
    assert_eq!(fs::read(&desk.file).unwrap(), saved, "unsaved edits stay unsaved");
    desk.press(Shortcut::ctrl('z'));
    assert!(desk.desktop.title.contains('•'), "the new hash is still to be saved");
}

#[test]
fn an_error_blocks_publishing_and_a_warning_does_not() {
    let mut desk = harbour();
    desk.world_key('s');
    desk.click_on(side([0, 0], West));
    assert!(desk.has(Role::ListBoxOption, "Required, but not connected"));
    desk.click(Role::Button, "Publish");
    assert!(desk.desktop.file_question.is_none() && desk.text().contains("fix 1 error first"));
    desk.click(Role::Switch, "Required");
    assert!(desk.has(Role::ListBoxOption, "Not connected"));
    desk.click(Role::Button, "Publish");
    let graph = desk.folder.path().join("graph.json");
    desk.choose_file(&graph);
    assert!(graph.is_file());
}

#[test]
fn a_damaged_world_opens_saves_and_is_repaired_from_its_problems() {
    let mut desk = harbour_after(|world| {
        let cave = json!({"id": "vault", "name": "Cave", "layer": "below", "tiles": [[40, 40]]});
        world["stages"].as_array_mut().unwrap().push(cave);
        world["stages"][3]["layer"] = json!("lost");
        world["connections"][3]["from"] = json!("lost");
        world["start"] = json!("lost");
    });
    desk.press(Shortcut::ctrl('s'));
    assert_eq!(load_world(&desk.file).unwrap().value, *desk.world());
    assert!(desk.has(Role::Label, "4 errors"));

    desk.click_row("Duplicate id \"vault\"");
    assert_eq!(
        (&*desk.shown_layer(), desk.camera().framing().center),
        ("below", center_of([40, 40]))
    );
    desk.click(Role::Button, "Give it a new id");
    desk.click_row("No layer has the id \"lost\"");
    desk.choose("Layer", "Ground");
    desk.click_row("No endpoint has the id \"lost\"");
    desk.press(Key::Delete);
    desk.click_row("No stage has the id \"lost\"");
    desk.click(Role::Button, "Start at the first stage");
    let reasons = desk.world_problems();
    assert_eq!(reasons[..2], ["Not connected", "No way leads here from the start, stage \"Inn\""]);
    assert_eq!(
        reasons[2..],
        ["East socket", "Anchor"].map(|it| format!("{it} has no place in its stage"))
    );
    assert_eq!(desk.worlds().editor().steps().1, 4);
}

#[test]
fn save_as_keeps_scenes_linked_and_publishes_what_the_file_would() {
    let mut desk = harbour();
    let [file, graph] = ["deep/a.world", "graph.json"].map(|name| desk.folder.path().join(name));
    fs::create_dir(file.parent().unwrap()).unwrap();
    desk.press(Shortcut::ctrl_shift('s'));
    desk.choose_file(&file);
    desk.press(Shortcut::ctrl('p'));
    desk.choose_file(&graph);
    let scene = Journey::load(&graph).unwrap().stage("quay").unwrap().scene.clone();
    assert_eq!(scene.as_deref(), Some("../yard-1.5.scene"));
    assert!(knows_it_is_published(&file));
}
