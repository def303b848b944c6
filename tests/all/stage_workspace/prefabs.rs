//! Making, placing, editing, playing and unpacking prefabs.

use backlot::internals::motifs::GroundFinish;
use backlot::internals::rules::Rule;
use backlot::internals::stage::{Object, Prefab, Stickman, load_flat_stage};
use kurbo::Vec2;
use serde_json::json;

use super::annotations::marker;
use super::*;
use crate::prefabs::TYPES;

const ON_TREE: (f64, f64) = (-200.0, -100.0);
const ON_CRATE: (f64, f64) = (0.0, 0.0);
const SCENE: Rect = Rect::new(-320.0, -260.0, 100.0, 100.0);

fn copy_of(name: &str, at: impl Into<Point>) -> Piece {
    let reference = format!("res://content/{name}.scene").into();
    Piece::Prefab(Box::new(Prefab::new(reference, Placement::at(at.into()))))
}

/// A stage of `pieces`, with a prefab called Kit that holds `contents`.
fn open_with_kit(pieces: impl IntoIterator<Item = Piece>, contents: Stage) -> Desk {
    open_with(pieces, |props| {
        let (folder, mut kit) = (props.with_file_name("prefabs"), contents);
        kit.info.name = "Kit".into();
        fs::create_dir_all(&folder).unwrap();
        save_stage(&kit, &folder.join("kit.scene")).unwrap();
        fs::write(props.join("../../types.json"), TYPES).unwrap();
    })
}

/// A door at the origin, whose key is `key`.
fn door(id: &str, key: &str) -> Object {
    let mut door = Object::new(id, marker((0.0, 0.0)));
    door.metadata.set_type_id(Some("door".into()));
    door.metadata.set(&"key".into(), json!(key));
    door
}

impl Desk {
    fn make_prefab(&mut self, name: &str) {
        self.press(Shortcut::ctrl_shift('k'));
        self.fill(Role::TextInput, "Prefab name", name);
        if self.has(Role::Button, "Make") {
            self.push_button("Make");
        }
    }

    fn prefab_file(&self, name: &str) -> PathBuf {
        self.folder.path().join(format!("content/prefabs/{name}.scene"))
    }

    fn scene_pixels(&mut self) -> Vec<[u8; 4]> {
        self.press(Key::Escape);
        self.point_to((300.0, 200.0));
        let picture = self.picture();
        self.pixels_in(&picture, SCENE)
    }

    /// The id and the value of a field of each object that has it, as a game gets them.
    fn flat_values(&mut self, field: &str) -> Vec<(String, serde_json::Value)> {
        self.press(Shortcut::ctrl('s'));
        let flat = load_flat_stage(&self.file).unwrap().value;
        let value = |it: &Object| Some((it.file_id.to_string(), it.metadata.get(field)?.clone()));
        flat.objects.in_order().filter_map(|(_, it)| value(it)).collect()
    }
}

#[test]
fn a_selection_becomes_a_prefab_that_looks_the_same_and_unpacks_to_the_same_pieces() {
    let pieces = [art("tree", (-224.0, 64.0)), prop("crate", ON_CRATE)];
    let mut desk = open(pieces.clone());
    let before = desk.scene_pixels();
    desk.click_on(ON_CRATE);
    desk.shift_click_stage(ON_TREE);
    desk.make_prefab("Lamp post");
    assert_eq!((desk.picked(), desk.pieces().len()), (vec!["Lamp post".to_owned()], 1));
    assert_eq!(load_stage(&desk.prefab_file("lamp_post")).unwrap().value.objects.len(), 2);
    assert_same_pixels(&desk.scene_pixels(), &before);
    desk.save_and_reopen_stage();

    desk.click_on((-60.0, -200.0));
    assert!(desk.picked().is_empty(), "a copy is picked by its ink");
    desk.click_on(ON_TREE);
    let copy_id = desk.stage().objects.iter().next().unwrap().1.file_id.clone();
    desk.push_button("Unpack");
    assert_eq!((desk.pieces(), desk.picked().len()), (pieces.to_vec(), 2));
    assert!(
        desk.stage()
            .objects
            .iter()
            .all(|(_, it)| it.file_id.starts_with(&format!("{copy_id}/object_")))
    );
    desk.press(Shortcut::ctrl('z'));
    assert_same_pixels(&desk.scene_pixels(), &before);
}

#[test]
fn a_card_places_a_copy_which_nests_and_follows_its_file() {
    let mut desk = open_with_kit([], town::stage_of([prop("crate", (0.0, -64.0))]));
    desk.click(Role::RadioButton, "Prefabs");
    desk.pick_card("Kit");
    desk.click_on((-192.0, 0.0));
    desk.click_on(ON_CRATE);
    desk.key_in('v');
    desk.press(Shortcut::ctrl('a'));
    desk.make_prefab("Pair");
    desk.wait(Duration::from_secs(1));
    assert!(desk.has(Role::ListBoxOption, "Pair"));
    assert_eq!(desk.piece_bounds(), [CRATE.union(CRATE - Vec2::new(192.0, 0.0))]);

    desk.double_click_stage(ON_CRATE);
    assert!(desk.desktop.title.contains("Pair") || desk.desktop.title.contains("pair"));
    let inner = desk.piece_bounds()[0].center();
    desk.double_click_stage(inner);
    desk.press(Shortcut::ctrl('a'));
    assert_eq!(desk.picked(), ["Crate"]);
    desk.press(Shortcut { modifiers: Modifiers::SHIFT, ..Shortcut::key(Key::Up) });
    desk.press(Shortcut::ctrl('s'));
    let yard = desk.file.clone();
    desk.open(&yard);
    assert_eq!(desk.piece_bounds()[0].y0, -74.0);
    let picture = desk.picture();
    assert_eq!(desk.color_in(&picture, (-192.0, -70.0)), 0xC08040);

    save_prop(&slab("Crate", &[], CRATE, GREEN), &desk.prop_file("crate")).unwrap();
    let file = desk.prop_file("crate");
    desk.file_changes(&file);
    let picture = desk.picture();
    assert_eq!(desk.color_in(&picture, (-192.0, 0.0)), GREEN);
}

#[test]
fn a_moved_or_deleted_copy_leaves_nothing_behind() {
    let kit = town::stage_of([wall(CRATE.inflate(30.0, 30.0)), prop("crate", ON_CRATE)]);
    let mut desk = open_with_kit([copy_of("prefabs/kit", (-128.0, -96.0))], kit);
    let before = desk.scene_pixels();
    desk.drag_on((-128.0, -96.0), (300.0, -96.0));
    let bare = desk.scene_pixels();
    assert_ne!(bare, before);
    desk.press(Shortcut::ctrl('z'));
    assert_same_pixels(&desk.scene_pixels(), &before);
    desk.click_on((-128.0, -96.0));
    desk.press(Key::Delete);
    assert_same_pixels(&desk.scene_pixels(), &bare);
}

#[test]
fn what_a_copy_holds_falls_and_collides_in_play_and_is_back_afterwards() {
    let kit = town::stage_of([
        prop("crate", (0.0, -190.0)),
        town::ground((0.0, 128.0), GroundFinish::Grass),
        Piece::Stickman(Stickman { position: (9000.0, 0.0).into(), route: Vec::new() }),
    ]);
    let mut desk = open_with_kit([copy_of("prefabs/kit", (0.0, 0.0))], kit);
    let before = desk.scene_pixels();
    desk.press(Key::Function(3));
    desk.press(Key::Function(5));
    (0..40).for_each(|_| desk.wait(Duration::from_millis(50)));
    let picture = desk.picture();
    assert_eq!(desk.color_in(&picture, ON_CRATE), 0xC08040);
    assert_ne!(desk.color_in(&picture, (0.0, -190.0)), 0xC08040);
    assert_eq!(desk.stage_workspace().editor().art().stickmen().len(), 1);
    desk.press(Key::Function(5));
    assert_same_pixels(&desk.scene_pixels(), &before);
    assert!(
        desk.done_steps().is_empty() && desk.stage_workspace().editor().art().stickmen().is_empty()
    );
}

#[test]
fn references_hold_through_making_copying_and_unpacking() {
    let mut desk = open_with_kit([], Stage::default());
    let mut outer = door("outer", "inner");
    outer.piece.translate((256.0, 0.0).into());
    let objects = [door("inner", "outer"), outer].into_iter().collect();
    save_stage(&Stage { objects, ..Stage::default() }, &desk.file).unwrap();
    desk.reopen_stage();
    desk.click_on(ON_CRATE);
    desk.make_prefab("Gate");
    let made = desk.flat_values("key");
    assert_eq!((&made[0].1, &made[1]), (&json!("outer"), &("outer".to_owned(), json!(made[0].0))));
    assert!(made[0].0.ends_with("/inner"));

    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('d'));
    let copied = desk.flat_values("key");
    assert_eq!(copied[..2], made);
    assert_eq!((&copied[2].1, &copied[3].1), (&json!(copied[3].0), &json!(copied[2].0)));

    desk.press(Shortcut::ctrl('a'));
    desk.menu(&["Object", "Prefab", "Unpack Prefab"]);
    assert!(desk.pieces().iter().all(|it| it.prefab().is_none()));
    assert_eq!(desk.flat_values("key"), copied);
}

#[test]
fn a_prefab_that_cannot_be_placed_says_why_is_saved_back_and_can_be_replaced() {
    let kit = town::stage_of([prop("crate", ON_CRATE)]);
    let mut desk =
        open_with_kit([copy_of("gone", (-200.0, 0.0)), copy_of("yard", (200.0, 0.0))], kit);
    assert!(desk.text().contains("Prefabs that cannot be placed: 2"));
    desk.push_button("Show why");
    assert!(desk.text().contains("gone.scene"), "{}", desk.text());
    desk.click_on((200.0, 0.0));
    assert!(desk.text().contains("yard.scene contains itself"), "{}", desk.text());
    desk.save_and_reopen_stage();
    desk.push_button("Later");
    desk.click_on((-200.0, 0.0));
    desk.push_button("Choose another…");
    let kit = desk.prefab_file("kit");
    desk.choose_file(kit);
    assert_eq!(desk.piece_bounds()[0], CRATE - Vec2::new(200.0, 0.0));

    desk.menu(&["Object", "Prefab", "Place a Stage as a Prefab…"]);
    let own = desk.file.clone();
    desk.choose_file(own);
    assert!(
        desk.text().contains("It cannot be placed here") && desk.stage_tool() != Action::BrushTool
    );
}

#[test]
fn one_copy_gets_a_value_of_its_own_and_a_reference_is_picked_inside_another() {
    let mut key = Object::new("key", marker((64.0, -64.0)));
    key.metadata.set_name("Key".into());
    let kit =
        Stage { objects: [door("door", "key"), key].into_iter().collect(), ..Stage::default() };
    let mut desk = open_with_kit(
        [copy_of("prefabs/kit", (-256.0, 0.0)), copy_of("prefabs/kit", (128.0, 0.0))],
        kit,
    );
    desk.click_on((-256.0, 0.0));
    desk.fill(Role::SpinButton, "cost", "7");
    assert_eq!(desk.flat_values("cost"), [("object_1/door".to_owned(), json!(7))]);
    desk.push_button("Reset cost");
    assert!(desk.flat_values("cost").is_empty());
    assert!(!fs::read_to_string(&desk.file).unwrap().contains("overrides"));

    desk.push_button("key");
    desk.click_on((192.0, -64.0));
    assert_eq!(
        Vec::from_iter(desk.flat_values("key").into_iter().map(|it| it.1)),
        ["object_2/key"; 2]
    );
    desk.choose("Inside", "Key");
    assert!(desk.has(Role::DisclosureTriangle, "Key in this copy"));
    desk.save_and_reopen_stage();
}

#[test]
fn a_rule_that_names_something_outside_a_new_prefab_stays_with_that_copy() {
    let mut desk = open_with_kit([], Stage::default());
    let removes =
        |id| Rule::from_stored(json!({"when": "start", "do": {"remove": {"object": id}}}));
    let mut lever = Object::new("lever", marker(ON_CRATE));
    lever.metadata.set_rules(vec![removes("lever"), removes("bars")]);
    let objects = [lever, Object::new("bars", marker((256.0, 0.0)))].into_iter().collect();
    save_stage(&Stage { objects, ..Stage::default() }, &desk.file).unwrap();
    desk.reopen_stage();
    desk.click_on(ON_CRATE);
    desk.make_prefab("Lever");
    desk.save_and_reopen_stage();

    let first_of = |file: &Path| {
        let stage = load_flat_stage(file).unwrap().value;
        stage.objects.in_order().next().unwrap().1.clone()
    };
    assert_eq!(first_of(&desk.prefab_file("lever")).metadata.rules(), [removes("lever")]);
    let placed = first_of(&desk.file);
    assert_eq!(placed.metadata.rules(), [removes(&placed.file_id), removes("bars")]);
}

#[test]
fn a_stage_takes_its_prefabs_and_their_props_into_another_project() {
    let kit = town::stage_of([prop("crate", ON_CRATE)]);
    let mut desk = open_with_kit([copy_of("prefabs/kit", ON_CRATE), copy_of("hen", ON_TREE)], kit);
    let hen = desk.folder.path().join("content/hen.scene");
    save_stage(&town::stage_of([copy_of("hen", ON_CRATE)]), &hen).unwrap();
    desk.push_button("Later");
    let other = tempfile::tempdir().unwrap();
    fs::create_dir(other.path().join("content")).unwrap();
    desk.press(Shortcut::ctrl_shift('s'));
    desk.choose_file(other.path().join("content/yard.scene"));
    desk.push_button("Copy Along");
    for file in ["prefabs/kit.scene", "props/crate.prop", "hen.scene"] {
        assert!(other.path().join("content").join(file).is_file(), "{file}");
    }
    assert_eq!(desk.pieces()[0], copy_of("prefabs/kit", ON_CRATE));
    assert_eq!(desk.piece_bounds()[0], CRATE);
}

#[test]
fn a_lamp_post_stands_on_the_foot_of_its_art_and_a_game_gets_each_copy() {
    let mut desk = open([art("crate", ON_CRATE)]);
    desk.key_in('t');
    desk.drag_on((-96.0, 0.0), (192.0, 128.0));
    desk.key_in('v');
    desk.send(Input::Modifiers(Modifiers::CTRL));
    desk.drag_on((-250.0, -200.0), (300.0, 200.0));
    desk.send(Input::Modifiers(Modifiers::NONE));
    desk.make_prefab("Lamp post");
    assert_eq!(desk.pieces(), [copy_of("prefabs/lamp_post", (0.0, 64.0))]);
    desk.press(Shortcut::ctrl('d'));
    desk.press(Shortcut::ctrl('s'));

    let game = backlot::load_stage(&desk.file).unwrap();
    let of_copy = |copy: &Object| {
        let held =
            game.objects.iter().filter(|it| it.id.starts_with(&format!("{}/", copy.file_id)));
        Vec::from_iter(held.map(|it| it.kind.as_str()))
    };
    let kinds = Vec::from_iter(desk.stage().objects.in_order().map(|(_, it)| of_copy(it)));
    assert_eq!(kinds, [["scenery_artwork", "area"]; 2]);
}

#[test]
fn the_values_of_copies_count_towards_what_a_change_of_types_loses() {
    let kit = Stage { objects: [door("door", "door")].into_iter().collect(), ..Stage::default() };
    let mut desk = open_with_kit([copy_of("prefabs/kit", ON_CRATE)], kit);
    desk.click_on(ON_CRATE);
    desk.fill(Role::SpinButton, "cost", "7");
    desk.press(Shortcut::ctrl('s'));
    fs::copy(&desk.file, desk.file.with_file_name("twin.scene")).unwrap();
    desk.push_button("Edit types");
    desk.choose("Kind", "Text");
    assert!(desk.text().contains("2 values that you set"), "{}", desk.text());
}

#[test]
fn a_search_finds_a_copy_by_what_it_holds_with_its_own_values() {
    let mut inner = door("door", "door");
    inner.metadata.set_name("Hatch".into());
    let kit = Stage { objects: [inner].into_iter().collect(), ..Stage::default() };
    let mut renamed = copy_of("prefabs/kit", (200.0, 0.0));
    let Piece::Prefab(copy) = &mut renamed else { unreachable!() };
    copy.override_mut("door").set_name("Trap".into());
    let mut desk = open_with_kit([copy_of("prefabs/kit", ON_CRATE), renamed], kit);
    desk.click(Role::Tab, "Objects");
    let found = |desk: &mut Desk| {
        desk.names(Role::ListBoxOption).iter().filter(|name| *name == "Kit").count()
    };
    for (query, count) in [("type:door", 2), ("hatch", 1), ("trap", 1), ("type:gate", 0)] {
        desk.fill(Role::SearchInput, "Search objects", query);
        assert_eq!(found(&mut desk), count, "{query}");
    }
    let types = desk.folder.path().join("types.json");
    fs::write(&types, TYPES.replace("\"Door\"", "\"Gate\"")).unwrap();
    desk.file_changes(&types);
    assert_eq!(found(&mut desk), 2);
}

#[test]
fn a_cut_copy_does_not_take_back_an_id_that_its_unpacked_pieces_have() {
    let kit = Stage { objects: [door("door", "door")].into_iter().collect(), ..Stage::default() };
    let mut desk = open_with_kit([copy_of("prefabs/kit", ON_CRATE)], kit);
    desk.click_on(ON_CRATE);
    desk.press(Shortcut::ctrl('x'));
    desk.press(Shortcut::ctrl('v'));
    desk.menu(&["Object", "Prefab", "Unpack Prefab"]);
    desk.press(Shortcut::ctrl('v'));
    let [(first, _), (second, _)] = &desk.flat_values("key")[..] else { panic!("not two doors") };
    assert_ne!(first, second);
}
