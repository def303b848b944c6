//! Types, fields and names on a world's records.

use backlot::internals::app::Event;
use backlot::internals::ui::{Input, Modifiers};
use serde_json::json;

use super::*;
use crate::types::TYPES;

#[test]
fn a_stage_takes_a_type_refers_to_another_and_its_copy_refers_to_the_copy() {
    let mut desk = harbour();
    let file = desk.folder.path().join("types.json");
    fs::write(&file, TYPES).unwrap();
    desk.event(Event::FileChanged(file));
    desk.wait(std::time::Duration::from_secs(1));
    desk.click_on(ground([0, 0]));
    desk.click(Role::DisclosureTriangle, "Type and fields");
    desk.click(Role::ComboBox, "Game type");
    desk.in_one_step(|desk| desk.click(Role::ListBoxOption, "Door"));
    desk.click(Role::Button, "opens with");
    desk.click_on(ground([2, 0]));
    let refers_to = |desk: &Desk, name| desk.stage_named(name).metadata.get("f3").cloned();
    assert_eq!(refers_to(&desk, "Quay"), Some(json!(desk.stage_named("Inn").id)));

    desk.send(Input::Modifiers(Modifiers::SHIFT));
    desk.click_on(ground([2, 0]));
    desk.send(Input::Modifiers(Modifiers::NONE));
    desk.press(Shortcut::ctrl('d'));
    assert_eq!(refers_to(&desk, "Quay copy"), Some(json!(desk.stage_named("Inn copy").id)));

    desk.fill(Role::SearchInput, "Search the world", "type:door");
    let found = Vec::from_iter(desk.rows_of("Contents").into_iter().map(|(name, _)| name));
    assert_eq!(found, ["Quay", "Quay copy"]);
}

#[test]
fn an_endpoint_is_named() {
    let mut desk = harbour();
    desk.click_row("East socket");
    desk.in_one_step(|desk| desk.fill(Role::TextInput, "Name", "Gangway"));
    assert!(desk.has(Role::ListBoxOption, "Gangway"));
}
