//! Rules in the editor's Play, through real input.

use std::time::Duration;

use backlot::internals::editor::Editing;
use backlot::internals::player::seconds_of;
use backlot::internals::render::RendererChoice;
use backlot::internals::ui::{Input, Key, Role};
use backlot::internals::workspaces::playing::Plays;
use backlot::internals::workspaces::stage::StageWorkspace;

use super::headless::quest;
use super::*;
use crate::cli::backlot;
use crate::desk::Desk;
use crate::driver::Driver;

const PLAY: Key = Key::Function(5);

fn playing(level: &Level) -> Desk {
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| level.write(folder));
    desk.press(PLAY);
    desk
}

/// In frames of uneven length, as a real window has.
fn hold(desk: &mut Desk, keys: &[Key], seconds: f64) {
    for &key in keys {
        desk.send(Input::KeyDown { key, text: None, repeat: false });
    }
    for millis in [13, 59, 28].into_iter().cycle().take((seconds * 30.0) as usize) {
        desk.skip(Duration::from_millis(millis));
    }
    for &key in keys {
        desk.send(Input::KeyUp(key));
    }
}

fn win(desk: &mut Desk) {
    hold(desk, &[Key::Left], 0.7);
    // Long enough for all to come to rest, and the clock to stop.
    hold(desk, &[], 5.0);
    hold(desk, &[Key::Right], 1.6);
    desk.press(Key::Char('e'));
    hold(desk, &[Key::Right], 0.7);
    hold(desk, &[Key::Right, Key::Char(' ')], 1.2);
}

#[test]
fn the_player_sees_variables_hints_speech_and_the_win_and_the_designer_what_fired() {
    let mut desk = playing(&quest());
    assert!(desk.has(Role::Image, "Keys: 0") && desk.text().contains("None yet."));
    hold(&mut desk, &[Key::Right], 1.0);
    assert!(desk.has(Role::Image, "E: Use"));
    desk.press(Key::Char('e'));
    hold(&mut desk, &[], 0.1);
    assert!(desk.has(Role::Image, "It is locked.") && desk.text().contains("Rule 2 of door"));
    hold(&mut desk, &[Key::Left], 0.6);
    assert!(!desk.has(Role::Image, "You win!"));
    win(&mut desk);
    assert!(desk.has(Role::Image, "You win!") && !desk.has(Role::Image, "It is locked."));
}

#[test]
fn play_changes_no_document_and_stopping_puts_the_picture_back() {
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| quest().write(folder));
    let nodes = |desk: &Desk| {
        let graph = desk.workspace::<StageWorkspace>().editor().graph();
        let next = desk.stage().objects.next_id();
        let ids = desk.stage().objects.iter().map(|(id, _)| id).chain([next]);
        Vec::from_iter(ids.map(|id| graph.node(id).map(|node| node.bounds)))
    };
    let (stage, bytes, picture) =
        (desk.stage().clone(), fs::read(&desk.file).unwrap(), nodes(&desk));
    desk.press(PLAY);
    win(&mut desk);
    assert!(nodes(&desk).last().unwrap().is_some(), "the goal spawned something");
    desk.press(PLAY);
    assert!(desk.stage().objects.differences(&stage.objects).is_empty());
    assert!(desk.pane().steps().0.is_empty() && !desk.has(Role::Image, "You win!"));
    assert_eq!((nodes(&desk), fs::read(&desk.file).unwrap()), (picture, bytes));
}

#[test]
fn the_saved_input_of_a_run_in_the_window_gives_the_same_game_headless() {
    let mut desk = playing(&quest());
    win(&mut desk);
    let input = desk.file.with_file_name("run.json");
    desk.menu(&["Play", "Save Input…"]);
    desk.choose_file(&input);

    let simulation = desk.workspace::<StageWorkspace>().playback().simulation().unwrap();
    let seconds = seconds_of(simulation.rules().progress().steps).to_string();
    let arguments =
        ["play", "level.scene", "--headless", "--seconds", &seconds, "--input", "run.json"];
    let result: Value =
        serde_json::from_str(&backlot(input.parent().unwrap(), &arguments).stdout).unwrap();
    let places = result["objects"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| [it["position"].clone(), it["rotation"].clone()]);
    let in_window =
        simulation.movers().into_iter().map(|it| [json!(it.position), json!(it.rotation)]);
    assert_eq!(Vec::from_iter(places), Vec::from_iter(in_window));
    assert_eq!((&result["won"], simulation.movers().len()), (&json!(true), 3));
}

#[test]
fn a_rule_that_feeds_itself_is_named_in_the_inspector() {
    let rules =
        json!([counting(json!("use"), "n"), counting(json!({"variable_changes": "n"}), "n")]);
    let mut desk = playing(&Level::of([]).rules(rules));
    desk.press(Key::Char('e'));
    hold(&mut desk, &[Key::Right], 0.2);
    assert!(desk.text().contains("Rule 2 of the stage feeds itself, and was stopped"));
}

#[test]
fn the_east_button_of_a_gamepad_is_use() {
    use backlot::internals::ui::{Input, PadButton, PadInput};

    let mut desk = playing(&quest());
    hold(&mut desk, &[Key::Right], 1.0);
    desk.send(Input::Pad(PadInput::Button(PadButton::East, true)));
    hold(&mut desk, &[], 0.1);
    assert!(desk.has(Role::Image, "It is locked."));
}

#[test]
fn saving_the_input_of_a_run_from_the_pointer_says_that_it_will_not_replay() {
    let mut desk = playing(&quest());
    desk.press(Key::Escape);
    desk.menu(&["Play", "Play from the Pointer"]);
    let input = desk.file.with_file_name("run.json");
    desk.menu(&["Play", "Save Input…"]);
    desk.choose_file(&input);
    assert!(
        desk.tree()
            .nodes
            .iter()
            .any(|it| it.1.label().is_some_and(|it| it.contains("this run did not")))
    );
}
