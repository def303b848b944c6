//! Playing a world in the editor, through real input.

use std::time::Duration;

use backlot::internals::ui::{Input, Key, Modifiers, Role, Shortcut};
use backlot::internals::workspaces::playing::Plays;
use backlot::internals::workspaces::world::{WorldWorkspace, center_of};

use super::*;
use crate::driver::Driver;

pub const PLAY: Key = Key::Function(5);

pub fn game(desk: &Desk) -> &Game {
    desk.workspace::<WorldWorkspace>().playback().game().expect("it is playing")
}

fn run(desk: &mut Desk, seconds: f64) {
    for _ in 0..(seconds * 20.0).round() as u32 {
        desk.skip(Duration::from_millis(50));
    }
}

pub fn walk(desk: &mut Desk, key: Key, seconds: f64) {
    desk.send(Input::KeyDown { key, text: None, repeat: false });
    run(desk, seconds);
    desk.send(Input::KeyUp(key));
    run(desk, 0.3);
}

#[test]
fn f5_plays_through_a_door_and_stopping_gives_the_map_back() {
    let mut desk = Farm::new().desk();
    let (map, picture) = (desk.camera().framing(), desk.picture());
    desk.press(PLAY);
    assert_stands(game(&desk), "yard", (0.0, 0.0));
    walk(&mut desk, Key::Right, 1.2);
    assert_eq!(stage_of(game(&desk)), "barn");
    assert!(desk.camera().visible().contains(feet(game(&desk))) && desk.text().contains("Barn"));
    let under_him = desk.screen(feet(game(&desk)) + (0.0, 100.0));
    let [red, green, blue, _] = desk.picture().pixel(under_him.x as u32, under_him.y as u32);
    assert!(green > red && green > blue, "the barn's floor is drawn");

    desk.press(Shortcut::new(PLAY, Modifiers::SHIFT));
    assert_stands(game(&desk), "yard", (0.0, 0.0));
    desk.press(Key::Escape);
    assert!(!desk.pane().is_playing() && desk.pane().steps().0.is_empty());
    assert_eq!(desk.camera().framing(), map);
    let tile = desk.screen(center_of([1, 0]) + (-40.0, 40.0));
    let (x, y) = (tile.x as u32, tile.y as u32);
    assert_eq!(desk.picture().pixel(x, y), picture.pixel(x, y));
}

#[test]
fn play_starts_at_the_selected_stage() {
    let mut desk = Farm::new().desk();
    desk.click_on(center_of([3, 0]) + (-42.0, 42.0));
    desk.click(Role::Button, "Play from here");
    assert_stands(game(&desk), "loft", (-700.0, -900.0));
}

#[test]
fn a_start_that_cannot_be_loaded_says_so() {
    let mut farm = Farm::new();
    farm.world["stages"][0]["scene"] = Value::Null;
    let mut desk = farm.desk();
    desk.press(PLAY);
    assert!(!desk.pane().is_playing());
    assert!(desk.text().contains("\"Yard\" cannot be entered: it is linked to no scene"));
}

#[test]
fn backlot_play_opens_a_world_straight_into_play() {
    let desk = Farm::new().desk();
    let mut app = desk.another_app();
    app.play(&desk.file);
    assert!(app.pane().is_playing());
}

#[test]
fn a_lift_says_where_it_goes_and_e_takes_it() {
    let mut desk = Farm::new().desk();
    desk.click_on(center_of([1, 0]) + (-30.0, 42.0));
    desk.press(PLAY);
    walk(&mut desk, Key::Right, 1.0);
    assert!(desk.tree().nodes.iter().any(|(_, node)| node.label() == Some("E: Go to Loft")));
    desk.press(Key::Char('e'));
    run(&mut desk, 0.3);
    assert_stands(game(&desk), "loft", (-700.0, -900.0));
}
