//! The build for playtesters, and its window.

use std::time::Duration;

use accesskit::{ActionRequest, TreeUpdate};
use backlot::internals::app::{Effect, Event, Playtest, Windowed};
use backlot::internals::text::Fonts;
use backlot::internals::ui::{Input, Key, Role};

use super::*;
use crate::driver::Driver;

struct Window {
    app: Playtest,
    jobs: Jobs,
    now: Duration,
    effects: Vec<Effect>,
}

impl Window {
    fn on(folder: &TempDir) -> Self {
        let (jobs, file) = (Jobs::new(|| {}), folder.path().join(WORLD));
        let mut app = Playtest::new(index_in(folder), &file, Fonts::bundled(), jobs.clone());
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
    let mut window = Window::on(&folder);
    assert_eq!(window.effects, [Effect::SetTitle("Farm".into())]);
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
    let mut window = Window::on(&folder);
    assert!(window.has(Role::Dialog, "The game cannot start"));
    assert!(window.names(Role::Label).join("\n").contains("yard.scene"));
}
