//! Laying out stages and layers, and reaching them.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

use backlot::internals::app::Event;
use backlot::internals::editor::Editing;
use backlot::internals::graph::Graph;
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut};
use backlot::internals::workspaces::world::center_of;
use backlot::internals::world::{Side, load_world};
use serde_json::json;

use super::{ground, harbour, harbour_after, side};
use crate::driver::Driver;

#[test]
fn tiles_are_drawn_painted_erased_and_moved_under_one_id() {
    let mut desk = harbour();
    desk.world_key('r');
    desk.in_one_step(|desk| desk.drag_on(ground([-3, -2]), ground([-2, -1])));
    let drawn = desk.stage_named("Stage 5");
    assert_eq!(drawn.tiles, [[-3, -2], [-2, -2], [-3, -1], [-2, -1]]);
    desk.world_key('b');
    desk.in_one_step(|desk| desk.drag_on(ground([-2, -2]), ground([0, -2])));
    desk.world_key('x');
    desk.in_one_step(|desk| desk.drag_on(ground([-3, -2]), ground([-3, -1])));
    desk.world_key('m');
    desk.drag_on(ground([1, -3]), center_of([-1, -2]));
    desk.in_one_step(|desk| desk.drag_on(ground([0, -2]), ground([0, -1])));
    let edited = desk.stage_named("Stage 5");
    assert_eq!((edited.id, edited.tiles), (drawn.id, vec![[-2, -2], [-2, -1], [-1, -1], [0, -1]]));
}

#[test]
fn a_moved_stage_takes_its_endpoints_and_their_lines_and_escape_puts_all_back() {
    let mut desk = harbour();
    let line = desk.record_id("in");
    let bounds = |graph: &Graph| graph.node(line).unwrap().bounds;
    let (before, picture) = (bounds(desk.worlds().editor().graph()), desk.world().clone());
    let [from, to] = [ground([2, 0]), ground([3, -2])].map(|it| desk.screen(it));
    desk.begin_drag(from, to);
    assert!(
        bounds(desk.worlds().editor().graph()).contains(side([3, -2], Side::West) + (-1.0, 1.0))
    );
    desk.press(Key::Escape);
    desk.send(Input::Released(Button::Left));
    assert_eq!((bounds(desk.worlds().editor().graph()), desk.world()), (before, &picture));
    desk.in_one_step(|desk| desk.drag_on(ground([2, 0]), ground([3, -2])));
    assert_eq!([desk.endpoint("door").tile, desk.endpoint("hatch").tile], [[3, -2]; 2]);
}

#[test]
fn layers_are_added_renamed_and_reordered_and_only_neighbours_show() {
    let mut desk = harbour();
    desk.in_one_step(|desk| desk.click(Role::Button, "Add Layer"));
    desk.click_row("Layer 3");
    desk.press(Key::Function(2));
    desk.press(Shortcut::ctrl('a'));
    desk.type_text("Sky");
    desk.press(Key::Enter);
    let shows = |desk: &crate::desk::Desk| {
        ["inn", "vault"].map(|it| desk.worlds().editor().graph().node(desk.record_id(it)).is_some())
    };
    assert_eq!(shows(&desk), [true, false]);
    desk.click_on(ground([2, 0]));
    assert!(desk.worlds().editor().selection.is_empty(), "a faint stage cannot be picked");
    let [from, to] = ["Sky", "Below"].map(|name| desk.get(Role::ListBoxOption, name).rect());
    desk.in_one_step(|desk| desk.drag(from.center(), (to.center().x, to.y1 - 2.0).into()));
    let layers: Vec<_> = desk.world().info.layers.iter().map(|it| (&*it.name, it.level)).collect();
    assert_eq!(layers, [("Sky", -1), ("Below", 0), ("Ground", 1)]);
    assert_eq!(shows(&desk), [false, true]);
}

#[test]
fn a_connection_crosses_layers_in_one_drag_or_two_clicks() {
    for by_clicks in [false, true] {
        let mut desk = harbour();
        desk.world_key('c');
        if by_clicks {
            desk.click_on(center_of([0, 0]));
            desk.click_row("Below");
            desk.click_on(center_of([2, 1]));
        } else {
            let [from, to] = [[0, 0], [2, 1]].map(|it| desk.screen(center_of(it)));
            desk.begin_drag(from, to);
            desk.press(Key::PageDown);
            desk.send(Input::Released(Button::Left));
        }
        let (_, made) = desk.world().connections().last().unwrap();
        assert_eq!([&*made.from, &*made.to], ["pier", "cove"]);
    }
}

#[test]
fn one_drag_places_both_ends_and_connects_them() {
    let mut desk = harbour();
    desk.world_key('s');
    desk.in_one_step(|desk| desk.drag_on(side([0, 0], Side::West), side([-5, 3], Side::North)));
    assert_eq!(desk.world_counts(), [4, 9, 5]);
    let on_the_quay = ["East socket", "Anchor", "West socket"];
    assert_eq!(
        desk.world_problems(),
        on_the_quay.map(|it| format!("{it} has no place in its stage"))
    );
    desk.refuses("A socket takes at most one", |desk| {
        desk.drag_on(side([0, 0], Side::North), side([2, 0], Side::West))
    });
    desk.refuses("on an outer side", |desk| {
        desk.drag_on(side([0, 0], Side::North), side([1, 0], Side::West))
    });
    desk.world_key('a');
    desk.in_one_step(|desk| desk.drag_on(center_of([0, 0]), ground([1, 0])));
    assert_eq!(desk.world_counts(), [4, 10, 6]);
    assert_eq!(desk.world_problems()[on_the_quay.len()..], ["Anchor has no place in its stage"]);
}

#[test]
fn a_drag_carries_a_stage_to_the_layer_that_is_shown_at_its_end() {
    let mut desk = harbour();
    let [from, to] = [ground([2, 0]), ground([3, 0])].map(|it| desk.screen(it));
    desk.begin_drag(from, to);
    desk.press(Key::PageDown);
    desk.send(Input::Released(Button::Left));
    let inn = desk.stage_named("Inn");
    assert_eq!((&*inn.layer, inn.tiles), ("below", vec![[3, 0]]));
}

#[test]
fn undo_shows_the_layer_that_it_changes() {
    let mut desk = harbour();
    desk.drag_on(ground([2, 0]), ground([3, 0]));
    desk.press(Key::PageDown);
    assert_eq!(&*desk.shown_layer(), "below");
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(&*desk.shown_layer(), "ground");
}

#[test]
fn the_context_menu_adds_a_stage_where_it_was_opened() {
    let mut desk = harbour();
    let at = desk.screen(center_of([-3, -2]));
    desk.click_at(at, Button::Right);
    desk.menu(&["Add Stage"]);
    assert_eq!(desk.stage_named("Stage 5").tiles, [[-3, -2]]);
}

#[test]
fn copies_get_fresh_ids_and_keep_the_connections_among_them() {
    let mut desk = harbour();
    desk.drag_on(ground([-1, -1]), center_of([3, 0]));
    desk.press(Shortcut::ctrl('c'));
    desk.in_one_step(|desk| desk.press(Shortcut::ctrl('d')));
    assert_eq!(desk.world_counts(), [6, 11, 5]);
    let at = desk.screen(center_of([-4, -2]));
    desk.send(Input::PointerMoved(at));
    desk.press(Shortcut::ctrl('v'));
    let pasted = desk.world().stages().last().unwrap().1;
    assert_eq!((&*pasted.name, &pasted.tiles), ("Quay", &vec![[-3, -2], [-4, -2]]));
    let ids: HashSet<_> = desk.world().records.iter().map(|(_, it)| it.file_id()).collect();
    assert_eq!((desk.world_counts(), ids.len()), ([8, 15, 6], 29));
}

#[test]
fn the_inspector_edits_are_saved_with_unknown_keys() {
    let mut desk = harbour();
    desk.fill(Role::SpinButton, "Tile size", "32");
    desk.fill(Role::SpinButton, "Layer height", "9");
    desk.click_on(ground([2, 0]));
    desk.fill(Role::TextInput, "Name", "Tavern");
    desk.in_one_step(|desk| desk.fill(Role::TextInput, "Tags", "warm, loud,, warm"));
    desk.click(Role::Button, "Start Here");
    desk.click_on(center_of([0, 0]));
    desk.click(Role::Switch, "Required");
    desk.press(Shortcut::ctrl('s'));
    let saved = load_world(&desk.file).unwrap().value;
    assert_eq!(saved, *desk.world());
    let info = &saved.info;
    assert_eq!(
        (info.tile_size, info.layer_height, info.start.as_deref()),
        (32.0, 9.0, Some("inn"))
    );
    assert_eq!(desk.stage_named("Tavern").tags, ["warm", "loud"]);
    assert!(desk.endpoint("pier").required);
    assert!(saved.connections().any(|(_, it)| it.extra.get("needs").is_some()));
}

#[test]
fn the_list_reaches_every_record_by_keyboard_even_in_a_damaged_world() {
    let mut desk = harbour_after(|world| {
        world["stages"][3]["layer"] = json!("lost");
        world["endpoints"][0]["stage"] = json!("lost");
        world["connections"][3]["from"] = json!("lost");
    });
    desk.click_row("Inn");
    let mut reached = desk.worlds().editor().selection.clone();
    for _ in 0..desk.world().records.len() {
        desk.press(Key::Down);
        reached.extend(&desk.worlds().editor().selection);
    }
    assert_eq!(reached.len(), desk.world().records.len());
}

#[test]
fn stages_endpoints_and_connections_can_be_made_from_the_menus() {
    let mut desk = harbour();
    desk.menu(&["File", "New World"]);
    for _ in 0..2 {
        desk.menu(&["Object", "Add Stage"]);
        desk.menu(&["Object", "Add Lift"]);
    }
    let lifts = desk.all(Role::ListBoxOption).into_iter().filter(|it| it.name() == "Lift");
    let first = lifts.map(|it| it.rect().center()).next().unwrap();
    desk.send(Input::Modifiers(Modifiers::CTRL));
    desk.click_at(first, Button::Left);
    desk.send(Input::Modifiers(Modifiers::NONE));
    desk.press(Shortcut::ctrl('j'));
    assert_eq!((desk.world_counts(), desk.world_problems()), ([2, 2, 1], vec![]));
}

#[test]
fn a_linked_scene_shows_on_the_tiles_and_opens_on_a_double_click() {
    let mut desk = harbour();
    let (scene, at) =
        (desk.folder.path().join("isle.scene"), desk.screen(center_of([-5, 3]) + (-30.0, 25.0)));
    fs::copy(desk.folder.path().join("yard-1.5.scene"), &scene).unwrap();
    let pixel = |desk: &mut crate::desk::Desk| desk.picture().pixel(at.x as u32, at.y as u32);
    let plain = pixel(&mut desk);
    desk.click_on(ground([-5, 3]));
    desk.click(Role::Button, "Link Scene…");
    desk.choose_file(&scene);
    assert_eq!(desk.stage_named("Isle").scene.as_deref(), Some("isle.scene"));
    assert_ne!(pixel(&mut desk), plain);

    let kept = fs::read(&scene).unwrap();
    fs::remove_file(&scene).unwrap();
    desk.event(Event::FileChanged(scene.clone()));
    desk.wait(Duration::from_secs(1));
    assert_eq!(desk.world_problems()[0], "Missing scene file isle.scene");
    assert_eq!(pixel(&mut desk), plain);

    fs::write(&scene, kept).unwrap();
    desk.click_at(at, Button::Left);
    desk.click_at(at, Button::Left);
    assert!(desk.desktop.title.starts_with("isle.scene"), "{}", desk.desktop.title);
}

#[test]
fn a_stage_with_a_default_name_takes_that_of_its_scene() {
    for (before, after) in [("Stage 7", "Yard"), ("Stage door", "Stage door")] {
        let mut desk = super::harbour_after(|json| json["stages"][0]["name"] = before.into());
        let id = desk.stage_named(before).id;
        desk.click_row(before);
        let scene = desk.folder.path().join("other.scene");
        std::fs::copy(desk.folder.path().join("yard-1.5.scene"), &scene).unwrap();
        desk.in_one_step(|desk| {
            desk.menu(&["Object", "Link Scene…"]);
            desk.choose_file(scene);
        });
        assert_eq!(desk.stage_named(after).id, id);
    }
}
