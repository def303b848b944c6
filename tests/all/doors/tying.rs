//! Tying endpoints to places from either editor, and the problems of those that are not tied.

use backlot::internals::ui::{Key, Role, Shortcut};
use backlot::internals::workspaces::world::center_of;

use super::playing::{PLAY, game, walk};
use super::*;
use crate::cli::backlot;
use crate::driver::Driver;

const YARD: &str = "content/stages/yard.scene";
const UNPLACED: &str = "East socket has no place in its stage";
const GONE: &str = "Its endpoint is gone from the world";

/// The yard's gate is an area called Arch, with another endpoint or none.
fn farm_with_gate(endpoint: Option<&str>) -> Farm {
    let mut farm = Farm::new();
    (farm.yard[3]["endpoint"], farm.yard[3]["name"]) = (endpoint.into(), "Arch".into());
    farm
}

fn desk_on_yard(farm: &Farm) -> Desk {
    Desk::on(RendererChoice::VelloCpu, |folder| {
        farm.write(folder);
        folder.join(YARD)
    })
}

/// Of the stage in front.
fn tied(desk: &Desk) -> Vec<String> {
    let objects = desk.stage().objects.in_order();
    objects.filter_map(|(_, it)| Some(it.piece.endpoint()?.to_string())).collect()
}

fn problem(desk: &mut Desk, words: &str) -> Option<String> {
    desk.names(Role::ListBoxOption).into_iter().find(|name| name.contains(words))
}

#[track_caller]
fn click_problem(desk: &mut Desk, words: &str) {
    let name = problem(desk, words).expect("it is listed");
    desk.click(Role::ListBoxOption, &name);
}

fn show_world(desk: &mut Desk) {
    let world = desk.folder.path().join(WORLD);
    desk.open(&world);
}

#[test]
fn an_area_is_tied_in_its_inspector_and_that_is_undone_and_saved() {
    let mut desk = desk_on_yard(&farm_with_gate(None));
    desk.click_on((1300.0, -500.0));
    desk.choose("Endpoint", "East socket to Barn");
    assert_eq!(tied(&desk), ["gate"]);
    desk.press(Shortcut::ctrl('s'));
    assert!(fs::read_to_string(&desk.file).unwrap().contains(r#""endpoint": "gate""#));
    desk.press(Shortcut::ctrl('z'));
    assert!(tied(&desk).is_empty());

    desk.choose("Endpoint", "East socket to Barn");
    desk.click(Role::Button, "Show in the world");
    assert_eq!(desk.get(Role::ComboBox, "Place").value(), "Arch");
}

#[test]
fn an_endpoint_with_no_place_is_a_problem_until_one_is_chosen_and_play_needs_no_save() {
    let mut desk = farm_with_gate(None).desk();
    click_problem(&mut desk, UNPLACED);
    desk.choose("Place", "Arch");
    assert_eq!(tied(&desk), ["gate"]);

    show_world(&mut desk);
    assert_eq!(problem(&mut desk, UNPLACED), None);
    desk.press(Key::Escape);
    desk.press(PLAY);
    walk(&mut desk, Key::Right, 1.2);
    assert_eq!(stage_of(game(&desk)), "barn");

    desk.press(PLAY);
    desk.click_on(center_of([0, 0]).midpoint(center_of([1, 0])) - (8.0, 0.0));
    desk.choose("Place", "None");
    assert!(tied(&desk).is_empty());
}

#[test]
fn a_door_is_added_from_the_world_or_from_the_stage_where_the_player_can_walk_into_it() {
    let mut farm = Farm::new();
    farm.yard.pop();
    let (mut from_world, mut from_stage) = (farm.desk(), desk_on_yard(&farm));
    click_problem(&mut from_world, UNPLACED);
    from_world.click(Role::Button, "Add a door there");
    from_stage.click(Role::Button, "East socket to Barn");
    for mut desk in [from_world, from_stage] {
        assert_eq!(desk.get(Role::ComboBox, "Endpoint").value(), "East socket to Barn");
        assert_eq!(desk.pane().steps().0, ["Add Door"]);
        show_world(&mut desk);
        desk.press(Key::Escape);
        desk.press(PLAY);
        walk(&mut desk, Key::Right, 0.9);
        assert_eq!(stage_of(game(&desk)), "barn");
    }
}

#[test]
fn with_no_player_a_new_door_stands_on_the_floor() {
    let mut farm = Farm::new();
    farm.yard = vec![ground(-3000.0, 3000.0, 160.0)];
    let mut desk = desk_on_yard(&farm);
    desk.click(Role::Button, "East socket to Barn");
    let mut number = |name| desk.get(Role::SpinButton, name).value().parse::<f64>().unwrap();
    assert_eq!(number("Position Y") + number("Size H"), 160.0);
}

#[test]
fn a_new_door_passes_over_a_stickman_on_a_parallax_layer() {
    let mut farm = Farm::new();
    farm.yard.pop();
    let far_away = json!({"file_id": "far", "type": "stickman", "layer": "hills", "position": {"x": 0, "y": -4096}});
    farm.yard.insert(0, far_away);
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| {
        farm.write(folder);
        let file = folder.join(YARD);
        let mut yard: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        yard["layers"] = json!([{"id": "hills", "parallax": {"x": 0.5, "y": 1}}, {"id": "main"}]);
        fs::write(&file, yard.to_string()).unwrap();
        file
    });
    desk.click(Role::Button, "East socket to Barn");
    let stage = desk.stage();
    let (_, door) = stage.objects.iter().find(|(_, it)| it.piece.endpoint().is_some()).unwrap();
    assert!(stage.layer_of(door).takes_part_in_play());
    assert_eq!(door.piece.resolve().bounds(|_| None).unwrap().y1, 0.0);
}

#[test]
fn a_place_whose_endpoint_is_deleted_is_a_problem_in_both_editors() {
    let mut desk = farm_with_gate(Some("gate")).desk();
    assert_eq!(problem(&mut desk, GONE), None);
    desk.click_on(center_of([0, 0]).midpoint(center_of([1, 0])) - (8.0, 0.0));
    desk.press(Key::Delete);
    click_problem(&mut desk, GONE);
    assert!(problem(&mut desk, GONE).is_some(), "the stage lists it too");
    desk.choose("Endpoint", "None");
    assert!(tied(&desk).is_empty());
    assert_eq!(problem(&mut desk, GONE), None);
}

#[test]
fn check_names_each_once_at_its_place_in_its_file() {
    let check = |farm: Farm| backlot(farm.saved().path(), &["check", "."]);
    assert_eq!(check(Farm::new()).stderr, "");
    for (endpoint, why) in
        [("lost", "is gone from the world"), ("hatch", "belongs to a stage with another scene")]
    {
        let run = check(farm_with_gate(Some(endpoint)));
        let lines = Vec::from_iter(run.stderr.lines());
        let [place, endpoint] = lines[..] else { panic!("{}", run.stderr) };
        assert!(
            place.ends_with(&format!("yard.scene: objects[3].endpoint: Arch: its endpoint {why}")),
            "{place}"
        );
        assert!(endpoint.ends_with(r#"farm.world: endpoints[0]: socket at (0, 0) of "Yard": it has no place in its stage"#), "{endpoint}");
        assert_eq!(run.code, 0);
    }
}

#[test]
fn a_rule_that_travels_is_offered_the_places_of_the_world_by_name() {
    let mut farm = farm_with_gate(None);
    farm.yard[3]["rules"] = json!([{"when": "use", "do": [{"travel": "loft"}]}]);
    let mut desk = desk_on_yard(&farm);
    desk.click_on((1300.0, -500.0));
    assert!(desk.get(Role::Button, "Rule 1").value().contains("travel to Loft"));
    desk.act(Role::Button, "Rule 1", accesskit::Action::Click, None);
    desk.act(Role::ComboBox, "Endpoint or stage", accesskit::Action::Click, None);
    desk.click(Role::ListBoxOption, "Barn: Lift");
    let (_, gate) = desk.stage().objects.in_order().last().unwrap();
    assert_eq!(gate.metadata.rules()[0].stored()["do"], json!([{"travel": "ladder"}]));
}
