//! Prefabs among a project's problems, moves and searches.

use backlot::internals::app::Event;
use backlot::internals::stage::load_stage;

use super::*;

const PORCH: &str = "content/prefabs/porch.scene";

/// The yard gains a copy of a porch, whose door is overridden, and the way out refers into it.
fn add_porch(root: &Path) {
    let porch = r#"{"version": "2.0", "scene_name": "Porch", "objects": [
        {"file_id": "door", "type": "prop", "asset_id": "../props/gate.prop", "position": {"x": 0, "y": 0}}]}"#;
    write(&root.join(PORCH), porch);
    let copy = r#""objects": [{"file_id": "front", "type": "prefab", "asset_id": "res://content/prefabs/porch.scene",
        "position": {"x": 0, "y": 3000}, "overrides": {"door": {"name": "Vault",
        "fields": {"cost": 50, "key": "elm", "loot": ["../props/spare.prop"]}}}},"#;
    replace_in(&root.join(STAGE), r#""objects": ["#, copy);
    replace_in(&root.join(STAGE), r#""key": "oak""#, r#""key": "front/door""#);
}

#[test]
fn the_values_of_an_override_are_checked_and_searched() {
    let mut desk = open_after(add_porch);
    assert_is_sound(&desk.in_game(""));
    desk.click_on((300.0, 0.0));
    desk.press(Key::Delete);
    assert_eq!(
        desk.options_in("Problems"),
        [r#"In Vault, "key" refers to "elm", which does not exist"#]
    );
    desk.press(Shortcut::ctrl('s'));
    let said = backlot(&desk.in_game(""), &["check", STAGE]).stderr;
    assert!(said.contains("objects[0].overrides.door.fields.key: Porch: in Vault"), "{said}");

    desk.press(Shortcut::ctrl_shift('f'));
    desk.type_text("cost=50");
    desk.pick("Vault (Door)");
    assert_eq!(desk.selected_file_ids(), ["front"]);
}

#[test]
fn the_panel_follows_a_prefab_that_loses_an_object_or_comes_to_contain_itself() {
    let mut desk = open_after(add_porch);
    let mut problems_after = |old, new| {
        let porch = desk.in_game(PORCH);
        replace_in(&porch, old, new);
        desk.event(Event::FileChanged(porch));
        desk.pause();
        desk.options_in("Problems")
    };
    let listed = problems_after("\"door\"", "\"hatch\"");
    assert_eq!(listed[0], r#""key" refers to "front/door", which does not exist"#);
    assert!(listed[1].starts_with(r#"It has values for "door""#), "{listed:?}");
    let listed = problems_after(
        r#""prop", "asset_id": "../props/gate.prop""#,
        r#""prefab", "asset_id": "porch.scene""#,
    );
    assert!(listed.len() == 1 && listed[0].contains("scene contains itself"), "{listed:?}");
}

#[test]
fn a_move_mends_prefabs_and_overrides_on_the_disk_and_in_the_open_stage() {
    let mut desk = open_after(add_porch);
    for (folder, card) in [("props", "spare.prop"), ("props", "gate.prop"), ("content", "prefabs")]
    {
        desk.browse(folder);
        desk.rename_card(card, &format!("new_{card}"));
        assert_is_sound(&desk.in_game(""));
        assert_eq!(desk.stage().objects, load_stage(&desk.file).unwrap().value.objects, "{card}");
        assert!(desk.workspace::<StageWorkspace>().editor().art().missing().is_empty(), "{card}");
        assert_eq!(desk.options_in("Problems"), [""; 0]);
    }
    let saved = fs::read_to_string(&desk.file).unwrap();
    assert!(saved.contains("new_spare.prop") && saved.contains("new_prefabs/porch.scene"));
}
