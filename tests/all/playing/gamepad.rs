//! Playing with a gamepad.

use backlot::internals::ui::{PadButton, PadInput};

use super::*;

fn playing() -> (Game, Id) {
    let mut set = Set::with_ground();
    let him = set.stickman((0.0, 0.0), &[]);
    let mut game = Game::of(set);
    assert!(!game.desktop.uses_gamepads);
    game.press(PLAY);
    assert!(game.desktop.uses_gamepads);
    (game, him)
}

fn tap(game: &mut Game, button: PadButton, seconds: f64) {
    game.send(Input::Pad(PadInput::Button(button, true)));
    run(game, seconds);
    game.send(Input::Pad(PadInput::Button(button, false)));
}

#[test]
fn he_walks_as_fast_as_the_stick_is_tilted() {
    let (mut game, him) = playing();
    let inputs = [
        (PadInput::StickX(0.2), 0.0),
        (PadInput::StickX(0.55), 750.0),
        (PadInput::StickX(-0.9), -1500.0),
        (PadInput::Unplugged, 0.0),
        (PadInput::HatX(1.0), 1500.0),
        (PadInput::HatX(0.0), 0.0),
        (PadInput::Button(PadButton::Left, true), -1500.0),
    ];
    for (input, speed) in inputs {
        game.send(Input::Pad(input));
        run(&mut game, 0.3);
        let from = game.x_of(him);
        run(&mut game, 0.5);
        assert!((2.0 * (game.x_of(him) - from) - speed).abs() < 40.0, "{input:?}");
    }
    game.press(PLAY);
    assert!(!game.desktop.uses_gamepads);
    game.press(PLAY);
    let from = game.x_of(him);
    run(&mut game, 0.3);
    assert!((game.x_of(him) - from).abs() < 1.0, "nothing stays held from the last run");
}

#[test]
fn the_south_button_jumps_higher_the_longer_it_is_held_and_start_pauses() {
    let (mut game, him) = playing();
    come_to_rest(&mut game);
    let floor = game.shown(him).y1;
    let heights = [0.05, 0.3].map(|held| {
        tap(&mut game, PadButton::South, held);
        run(&mut game, 0.35 - held);
        let height = floor - game.shown(him).y1;
        come_to_rest(&mut game);
        height
    });
    assert!(heights[0] > 50.0 && heights[1] > 1.8 * heights[0], "{heights:?}");
    tap(&mut game, PadButton::Start, 0.0);
    assert!(game.has(ui::Role::Button, "Resume"));
}

#[test]
fn down_on_the_stick_drops_through_a_support() {
    let mut set = Set::with_ground();
    set.prop(&cube(Material::Wood), Role::Support, (0.0, -1000.0));
    let him = set.stickman((0.0, -1500.0), &[]);
    let mut game = Game::of(set);
    game.press(PLAY);
    for (tilt, is_on_the_ground) in [(0.6, false), (1.0, true)] {
        come_to_rest(&mut game);
        game.send(Input::Pad(PadInput::StickY(tilt)));
        come_to_rest(&mut game);
        assert_eq!(game.shown(him).y1 > -100.0, is_on_the_ground);
    }
}

/// The codes are those of the kernel's `input-event-codes.h`.
#[cfg(target_os = "linux")]
#[test]
fn linux_events_are_mapped_whatever_the_range_of_an_axis() {
    use backlot::internals::platform::{axis_input, key_input};

    assert_eq!(key_input(0x130, 1), Some(PadInput::Button(PadButton::South, true)));
    assert_eq!(key_input(0x13B, 0), Some(PadInput::Button(PadButton::Start, false)));
    assert_eq!(key_input(0x222, 1), Some(PadInput::Button(PadButton::Left, true)));
    assert_eq!(key_input(0x1E, 1), None);
    assert_eq!(axis_input(0x00, -32_768, (-32_768, 32_767)), Some(PadInput::StickX(-1.0)));
    assert_eq!(axis_input(0x01, 255, (0, 255)), Some(PadInput::StickY(1.0)));
    assert_eq!(axis_input(0x10, 0, (-1, 1)), Some(PadInput::HatX(0.0)));
    assert_eq!([axis_input(0x03, 9, (0, 255)), axis_input(0x00, 0, (0, 0))], [None; 2]);
}
