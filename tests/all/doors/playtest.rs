//! The build for playtesters, and its window.

use std::time::Duration;

use accesskit::{ActionRequest, TreeUpdate};
use backlot::internals::app::{Effect, Event, PlayableWorld, Playtest, Windowed};
use backlot::internals::sound::{Base, Cue};
use backlot::internals::text::Fonts;
use backlot::internals::ui::{Input, Key, PadButton, PadInput, Role};

use super::*;
use crate::driver::Driver;

struct Window {
    app: Playtest,
    jobs: Jobs,
    now: Duration,
    effects: Vec<Effect>,
}

impl Window {
    fn on(folders: &[&TempDir]) -> Self {
        let world =
            |it: &&TempDir| PlayableWorld { index: index_in(it), file: it.path().join(WORLD) };
        let (worlds, jobs) = (folders.iter().map(world).collect(), Jobs::new(|| {}));
        let mut app = Playtest::new(worlds, Fonts::bundled(), jobs.clone());
        app.push(Event::Resized { width: 1280, height: 720, scale: 1.0 });
        let mut window = Self { app, jobs, now: Duration::ZERO, effects: Vec::new() };
        window.run(0.1);
        window
    }

    fn update(&mut self) {
        self.jobs.wait();
        self.effects.extend(self.app.update(self.now).effects);
    }

    fn run(&mut self, seconds: f64) {
        for _ in 0..(seconds * 20.0).round() as u32 {
            self.now += Duration::from_millis(50);
            self.update();
        }
    }
}

impl Driver for Window {
    fn send(&mut self, input: Input) {
        self.app.push(Event::Input(input));
        self.update();
    }

    fn request(&mut self, request: ActionRequest) {
        self.app.push(Event::Action(request));
        self.update();
    }

    fn tree(&mut self) -> TreeUpdate {
        self.app.accessibility()
    }
}

#[test]
fn the_window_has_the_game_alone_and_a_menu_that_pauses_it() {
    let folder = Farm::new().saved();
    let mut window = Window::on(&[&folder]);
    assert_eq!(window.effects, [Effect::SetTitle("Farm".into()), Effect::UseGamepads(true)]);
    assert!(window.names(Role::Button).is_empty() && window.has(Role::Toolbar, "Controls"));
    window.send(Input::KeyDown { key: Key::Right, text: None, repeat: false });
    window.run(1.2);
    assert_eq!(stage_of(window.app.game().unwrap()), "barn");
    assert!(!window.has(Role::Toolbar, "Controls"));

    window.press(Key::Escape);
    window.send(Input::KeyUp(Key::Right));
    let paused_at = feet(window.app.game().unwrap());
    window.run(1.0);
    assert_eq!(feet(window.app.game().unwrap()), paused_at);
    window.press(Key::Escape);
    window.run(1.0);
    assert_stands(window.app.game().unwrap(), "barn", paused_at.into());

    window.press(Key::Escape);
    window.click(Role::Button, "Start Again");
    window.run(0.2);
    assert_stands(window.app.game().unwrap(), "yard", (0.0, 0.0));
    window.press(Key::Escape);
    window.click(Role::Button, "Quit");
    assert_eq!(window.effects.last(), Some(&Effect::Quit(None)));
}

#[test]
fn a_game_that_cannot_start_says_why_in_its_window() {
    let folder = Farm::new().saved();
    fs::remove_file(folder.path().join("content/stages/yard.scene")).unwrap();
    let mut window = Window::on(&[&folder]);
    assert!(window.has(Role::Dialog, "The game cannot start"));
    assert!(window.names(Role::Label).join("\n").contains("yard.scene"));
}

#[test]
fn a_gamepad_takes_the_users_own_player_through_a_door_to_the_sound_of_the_theme() {
    let mut farm = Farm::new();
    farm.yard[1] = json!({"file_id": "farmer", "type": "player", "asset_id": "../props/hen.prop",
        "position": {"x": 0, "y": -300}});
    let folder = farm.saved();
    let hen = json!({"version": "2.0", "shapes": [{"points": rect(-90.0, 0.0, 90.0, 300.0)[0]["points"]}],
        "sounds": [{"event": "theme", "base": "chill"}]});
    fs::write(folder.path().join("content/props/hen.prop"), hen.to_string()).unwrap();
    let looping = |window: &Window| {
        let last = window.effects.iter().rev().find_map(|effect| match effect {
            Effect::Sound(cue) => Some(Cue::voices(cue)),
            _ => None,
        });
        Vec::from_iter(last.unwrap().iter().map(|voice| voice.recipe.base))
    };
    let mut window = Window::on(&[&folder]);
    window.send(Input::Pad(PadInput::StickX(1.0)));
    window.run(1.3);
    let game = window.app.game().unwrap();
    assert_eq!(stage_of(game), "barn");
    assert!(game.simulation().player_bounds().unwrap().height() < 320.0);
    for input in [
        Input::Pad(PadInput::Button(PadButton::Start, true)),
        Input::KeyDown { key: Key::Function(12), text: None, repeat: false },
    ] {
        assert_eq!(looping(&window), [Base::Chill]);
        window.send(input.clone());
        assert_eq!(looping(&window), [], "{input:?}");
        window.send(input);
    }
}

#[test]
fn of_several_worlds_the_player_chooses_and_then_plays_with_a_pad_a_hud_and_sound() {
    let mut orchard = Farm::new();
    (orchard.world["name"], orchard.world["start"]) = ("Orchard".into(), "loft".into());
    orchard.loft[1]["rules"] = json!([{"when": "use", "do": [{"sound": "pickup"}, {"win": true}]}]);
    let (farm, orchard) = (Farm::new().saved(), orchard.saved());
    let mut window = Window::on(&[&farm, &orchard]);
    window.press(Key::Down);
    window.press(Key::Enter);
    window.run(0.3);
    assert_eq!(stage_of(window.app.game().unwrap()), "loft");

    window.press(Key::Char('e'));
    window.run(0.1);
    assert!(window.effects.iter().any(|effect| matches!(effect, Effect::Sound(_))));
    assert!(window.tree().nodes.iter().any(|(_, node)| node.label() == Some("You win!")));
    window.send(Input::Pad(PadInput::StickX(1.0)));
    window.run(0.5);
    assert!(feet(window.app.game().unwrap()).x > -300.0);
    window.send(Input::Pad(PadInput::Button(PadButton::Start, true)));
    window.click(Role::Button, "Other Worlds");
    assert!(window.has(Role::Button, "Farm"));
}
