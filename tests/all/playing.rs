//! Play and Direct in the window, through real input.

mod controls;
mod direct;
mod drop_test;
mod gamepad;
mod land;
mod modes;
mod own_player;
mod scenery;
mod sounds;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use backlot::internals::document::{Framing, Id};
use backlot::internals::editor::{Action, Editing, Menu};
use backlot::internals::paint::Image;
use backlot::internals::prop::Material;
use backlot::internals::render::RendererChoice;
use backlot::internals::stage::{Role, save_stage};
use backlot::internals::ui::{self, Input, Key, Modifiers, Shortcut};
use backlot::internals::workspaces::stage::StageWorkspace;
use kurbo::{Point, Rect};

use crate::desk::{Desk, checked_in};
use crate::driver::Driver;
use crate::physics::{Set, cube};

const PLAY: Key = Key::Function(5);
const PAUSE: Key = Key::Function(6);
const STEP: Shortcut = Shortcut::new(PAUSE, Modifiers::SHIFT);
const RESTART: Shortcut = Shortcut::new(PLAY, Modifiers::SHIFT);
const FRAME: Duration = Duration::from_millis(50);
const SHOT: Framing = Framing { center: Point::new(0.0, -600.0), zoom: 0.125 };

/// The app, open on a test stage.
struct Game {
    desk: Desk,
    set: Set,
}

impl Deref for Game {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }
}

/// A stickman at x = 0, and a wooden box in the air at x = -1,500. Their ids come with it.
fn yard() -> (Set, Id, Id) {
    let mut set = Set::with_ground();
    let him = set.stickman((0.0, 0.0), &[]);
    let wooden_box = set.prop(&cube(Material::Wood), Role::Loose, (-1500.0, -1500.0));
    (set, him, wooden_box)
}

impl Game {
    fn of(mut set: Set) -> Self {
        set.stage.camera = SHOT;
        let file = set.folder.path().join("test.scene");
        save_stage(&set.stage, &file).unwrap();
        Self { desk: Desk::on(RendererChoice::VelloCpu, |_| file), set }
    }

    fn mode(&self) -> Action {
        checked_in(self.pane(), Menu::Play)
    }

    fn set_mode(&mut self, label: &str) {
        self.click(ui::Role::RadioButton, label);
    }

    /// An object's bounds in the graph, which is what is drawn.
    fn shown(&self, id: Id) -> Rect {
        self.workspace::<StageWorkspace>().editor().graph().node(id).unwrap().bounds
    }

    fn x_of(&self, id: Id) -> f64 {
        self.shown(id).center().x
    }

    fn steps(&self) -> (Vec<String>, usize) {
        let (labels, done) = self.pane().steps();
        (labels.into_iter().map(str::to_owned).collect(), done)
    }

    fn point_at(&mut self, point: (f64, f64)) {
        let at = self.screen(point);
        self.send(Input::PointerMoved(at));
    }

    fn right_click_on(&mut self, point: (f64, f64)) {
        let at = self.screen(point);
        self.click_at(at, ui::Button::Right);
    }

    fn hold(&mut self, key: Key) {
        self.send(Input::KeyDown { key, text: None, repeat: false });
    }

    fn walk(&mut self, key: Key, seconds: f64) {
        self.hold(key);
        run(self, seconds);
        self.send(Input::KeyUp(key));
    }
}

fn run(desk: &mut Desk, seconds: f64) {
    for _ in 0..(seconds / FRAME.as_secs_f64()).round() as u32 {
        desk.skip(FRAME);
    }
}

#[track_caller]
fn come_to_rest(desk: &mut Desk) {
    for _ in 0..600 {
        if desk.is_idle() {
            return;
        }
        desk.skip(FRAME);
    }
    panic!("it still asks for frames");
}

/// How many pixels differ by more than the rounding between a repaint in parts and one in full.
fn unlike(a: &[[u8; 4]], b: &[[u8; 4]]) -> usize {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 2)).count()
}

/// The pixels of the canvas, without the rulers, the pill and the bar at its foot.
fn canvas_pixels(desk: &mut Desk) -> Vec<[u8; 4]> {
    desk.send(Input::PointerLeft);
    let area = desk.camera().viewport().inflate(-40.0, -110.0);
    let picture: Image = desk.picture();
    let columns = |y| (area.x0 as u32..area.x1 as u32).map(move |x| (x, y));
    (area.y0 as u32..area.y1 as u32).flat_map(columns).map(|(x, y)| picture.pixel(x, y)).collect()
}
