//! What the monkey does: anything, but mostly aimed at something.

use std::time::Duration;

use accesskit::{Action, ActionRequest, TreeUpdate};
use backlot::internals::app::{Event, FileAnswer};
use backlot::internals::editor::{Menu, Workspace};
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut};
use kurbo::{Point, Rect, Vec2};

use crate::desk::Desk;
use crate::driver::{Driver, Widget};

const TYPED: [&str; 16] = [
    "0", "-1", "1", "45", "300", "0,25", "1e-9", "1e9", "-1e9", "1e308", "1/0", "", " ", "#abc",
    "a\"\\<é", "木",
];
const KEYS: [Key; 12] = [
    Key::Enter,
    Key::Enter,
    Key::Escape,
    Key::Delete,
    Key::Backspace,
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Function(2),
    Key::Char(' '),
    Key::Char('q'),
];
/// These close the document, let it write outside its folder, or tint the picture by its damage.
const OFF_LIMITS: [&str; 3] = ["File", "Built-in File Dialog", "Performance"];

pub struct Monkey {
    pub desk: Desk,
    /// Inputs that the app was given.
    pub events: usize,
    /// Keys for the tools that it keeps coming back to.
    pub favorites: Vec<Shortcut>,
    state: u64,
    acts: Vec<String>,
}

impl Driver for Monkey {
    fn send(&mut self, input: Input) {
        self.events += 1;
        self.desk.send(input);
    }

    fn request(&mut self, request: ActionRequest) {
        self.desk.request(request);
    }

    fn tree(&mut self) -> TreeUpdate {
        self.desk.tree()
    }
}

impl Monkey {
    pub fn new(mut desk: Desk, seed: u64) -> Self {
        desk.resize(1100, 760, 1.0);
        Self { desk, events: 0, favorites: Vec::new(), state: seed, acts: Vec::new() }
    }

    pub fn last_acts(&self) -> String {
        self.acts[self.acts.len().saturating_sub(12)..].join(", ")
    }

    /// SplitMix64.
    fn below(&mut self, limit: usize) -> usize {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    fn any<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len().max(1))).cloned()
    }

    pub fn act<W: Workspace>(&mut self) {
        if !self.favorites.is_empty() && self.below(2) == 0 {
            self.use_favorite::<W>();
        }
        self.work_the_timeline();
        let is_in_dialog = !self.desk.dialogs().is_empty();
        match self.below(100) {
            0..60 if is_in_dialog => self.press(Key::Escape),
            0..34 => self.work_the_canvas::<W>(),
            34..44 => self.run_command(&[Menu::Tools]),
            44..60 => self.run_command(&[Menu::Object, Menu::Object, Menu::Edit, Menu::Edit]),
            60..63 => self.run_command(&[Menu::View, Menu::Play, Menu::Play, Menu::Help]),
            63..76 => self.click_widget(),
            76..84 => self.fill_field(),
            84..89 => self.use_context_menu::<W>(),
            89..96 => {
                let key = self.any(&KEYS).unwrap();
                self.acts.push(format!("{key:?}"));
                self.press(key);
            }
            _ => self.disturb(),
        }
        if self.desk.pane().is_playing() && self.below(4) == 0 {
            self.press(Key::Function(5));
        }
        let pause = self.any(&[0, 16, 100, 600]).unwrap();
        self.desk.skip(Duration::from_millis(pause));
        self.stay_with_the_document();
    }

    fn use_favorite<W: Workspace>(&mut self) {
        let key = self.any(&self.favorites.clone()).unwrap();
        self.acts.push(key.to_string());
        self.press(key);
        (0..self.below(4)).for_each(|_| self.work_the_canvas::<W>());
    }

    /// On the canvas: a handle, a corner or the middle of something, or anywhere.
    fn spot<W: Workspace>(&mut self) -> Point {
        // A double click earlier in this act may have opened a tab.
        self.stay_with_the_document();
        let (editor, camera) = (self.desk.workspace::<W>().editor(), self.desk.camera());
        let canvas = camera.viewport();
        let mut shown: Vec<_> = editor.graph().touching(camera.visible()).collect();
        shown.sort_by_key(|(id, _)| *id);
        let shown: Vec<Rect> = shown.iter().map(|it| camera.rect_to_screen(it.1)).collect();
        let selected = self.desk.pane().described_selection().into_iter().map(|it| it.1).collect();
        let aims = self.any(&[shown.clone(), shown, selected, Vec::new()]).unwrap();
        let (area, steps) = self.any(&aims).map_or((canvas, 40), |area| (area, 2));
        let [x, y] = [(); 2].map(|()| self.below(steps + 1) as f64 / steps as f64);
        let spot = area.origin() + (x * area.width(), y * area.height());
        if canvas.contains(spot) { spot } else { canvas.center() }
    }

    fn work_the_canvas<W: Workspace>(&mut self) {
        let (from, to) = (self.spot::<W>(), self.spot::<W>());
        let held = [Modifiers::SHIFT, Modifiers::ALT, Modifiers::CTRL].get(self.below(10)).copied();
        let kind = self.below(10);
        self.acts.push(format!("canvas {kind} {from:?} {to:?} {held:?}"));
        held.into_iter().for_each(|held| self.send(Input::Modifiers(held)));
        match kind {
            0..3 => self.click_at(from, Button::Left),
            3 => (0..2).for_each(|_| self.click_at(from, Button::Left)),
            // The next act comes in the middle of this drag.
            4 => self.begin_drag(from, to),
            _ => self.drag(from, to),
        }
        held.into_iter().for_each(|_| self.send(Input::Modifiers(Modifiers::NONE)));
    }

    /// Now and then, if there is one. It often aims at the first frame, where most tracks have a key.
    fn work_the_timeline(&mut self) {
        let Some(ruler) = self.find(Role::Slider, "Playhead").map(|it| it.rect()) else { return };
        let [from, to] = [(); 2].map(|()| {
            let share = self.below(16).saturating_sub(5) as f64 / 10.0;
            let (x, rows) =
                (ruler.x0 + 20.0 + (ruler.width() - 48.0) * share, self.below(6) as f64);
            Point::new(x, ruler.center().y + 28.0 * rows)
        });
        let kind = self.below(8);
        self.acts.push(format!("timeline {kind} {from:?} {to:?}"));
        match kind {
            0 => self.click_at(from, Button::Left),
            1 => (0..2).for_each(|_| self.click_at(from, Button::Left)),
            2 | 3 => self.drag(from, to),
            _ => {}
        }
    }

    /// By its shortcut, or else through the palette.
    fn run_command(&mut self, menus: &[Menu]) {
        let (menu, mut commands) = (self.any(menus).unwrap(), self.desk.commands());
        let pane = self.desk.pane();
        let disabled = pane.commands().into_iter().enumerate();
        let disabled = disabled.filter(|(index, _)| !pane.command_state(*index).is_enabled());
        let unwanted: Vec<_> = disabled.map(|(_, it)| it.label()).chain(OFF_LIMITS).collect();
        commands.retain(|it| it.menu == menu && !unwanted.contains(&it.label()));
        let Some(command) = self.any(&commands) else { return };
        self.acts.push(command.label().to_owned());
        if let Some(shortcut) = command.shortcuts.first() {
            return self.press(*shortcut);
        }
        self.press(Shortcut::ctrl('k'));
        if self.has(Role::Dialog, "Command Palette") {
            self.send(Input::Commit(command.label().to_owned()));
            self.press(Key::Enter);
        }
    }

    /// Scrolled into view. Never in the top bar, whose tabs can be closed.
    fn widget(&mut self, fits: impl Fn(&Widget) -> bool) -> Option<Widget> {
        let top = self.desk.camera().viewport().y0;
        let all = self.tree().nodes.into_iter().map(|(id, node)| Widget { id, node });
        let all: Vec<_> = all.filter(|it| fits(it) && it.is_enabled()).collect();
        // A role first, or the long lists would get every click.
        let mut roles: Vec<Role> = all.iter().map(|it| it.node.role()).collect();
        roles.dedup();
        let role = self.any(&roles)?;
        let chosen = self.any(&Vec::from_iter(all.iter().filter(|it| it.node.role() == role)))?;
        self.desk.act(role, chosen.name(), Action::ScrollIntoView, None);
        let found = self.find(role, chosen.name())?;
        self.acts.push(format!("{role:?} {}", found.name()));
        (found.rect().center().y > top && !OFF_LIMITS.contains(&found.name())).then_some(found)
    }

    fn click_widget(&mut self) {
        let works = |it: &Widget| {
            it.node.supports_action(Action::Click) || it.node.supports_action(Action::Increment)
        };
        let Some(widget) = self.widget(works) else { return };
        let middle = widget.rect().center();
        match self.below(8) {
            0 => (0..2).for_each(|_| self.click_at(middle, Button::Left)),
            1 => self.drag(middle, middle + (30.0, 70.0)),
            2 => self.drag(middle, self.desk.camera().viewport().center()),
            _ => self.click_at(middle, Button::Left),
        }
        if widget.node.role() == Role::ComboBox {
            (0..self.below(5)).for_each(|_| self.press(Key::Down));
            self.press(Key::Enter);
        }
    }

    fn fill_field(&mut self) {
        let is_field = |it: &Widget| matches!(it.node.role(), Role::SpinButton | Role::TextInput);
        let Some(field) = self.widget(is_field) else { return };
        let text = self.any(&TYPED).unwrap();
        self.acts.push(format!("{text:?}"));
        self.click_at(field.rect().center(), Button::Left);
        self.press(Shortcut::ctrl('a'));
        self.send(Input::Commit(text.to_owned()));
        self.press(Key::Enter);
    }

    fn use_context_menu<W: Workspace>(&mut self) {
        let spot = self.spot::<W>();
        self.click_at(spot, Button::Right);
        if let Some(item) = self.widget(|it| it.node.role() == Role::MenuItem) {
            self.click_at(item.rect().center(), Button::Left);
        }
    }

    fn disturb(&mut self) {
        let kind = self.below(6);
        self.acts.push(format!("disturbance {kind}"));
        match kind {
            0 => [false, true].into_iter().for_each(|has| self.send(Input::Focused(has))),
            1 => {
                let (width, scale) = self.any(&[(800, 1.0), (1100, 1.0), (1650, 1.5)]).unwrap();
                self.desk.resize(width, width * 3 / 4, scale);
            }
            2 => self.desk.pan((37.0, -21.0)),
            3 => self.send(Input::Released(Button::Left)),
            _ => {
                let notches = self.any(&[-30.0, -3.0, 3.0, 30.0, 120.0]).unwrap();
                self.send(Input::Wheel(Vec2::new(0.0, notches)));
            }
        }
    }

    /// Artwork and linked stages open in tabs of their own.
    fn stay_with_the_document(&mut self) {
        let name = self.desk.file.file_name().unwrap().to_string_lossy().into_owned();
        for _ in 0..10 {
            if self.desk.desktop.file_question.is_some() {
                self.desk.answer_file(FileAnswer::Cancelled);
            } else if self.desk.desktop.title.contains(&name) {
                return;
            } else if self.has(Role::Button, "Discard") {
                self.click(Role::Button, "Discard");
            } else {
                self.let_go();
                self.press(Shortcut::ctrl('w'));
            }
        }
        panic!("{name} is lost behind {}", self.desk.desktop.title);
    }

    fn let_go(&mut self) {
        self.send(Input::Released(Button::Left));
        (0..3).for_each(|_| self.press(Key::Escape));
    }

    /// Ends whatever is half done.
    pub fn calm_down(&mut self) {
        (0..2).for_each(|_| self.let_go());
        self.stay_with_the_document();
        self.desk.event(Event::Input(Input::PointerLeft));
        assert!(!self.desk.pane().is_playing() && !self.desk.pane().is_pending());
    }
}
