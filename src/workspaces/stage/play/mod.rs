//! The modes of a stage: Edit, Direct, where stickmen get routes, and Play.

mod cast;
pub mod direct;
mod route_marks;
mod route_panel;

use std::collections::BTreeSet;
use std::time::Duration;

use kurbo::{BezPath, Point};

pub(super) use self::cast::Cast;
use self::direct::Director;
use super::{StageWorkspace, Tool, missing};
use crate::document::{Framing, Id, named};
use crate::editor::{Action, Command, Menu, Overlay, Pointer, Request, Workspace};
use crate::motifs::STICKMAN_HEIGHT;
use crate::paint::Painter;
use crate::player::{FollowCamera, HeldKeys};
use crate::sim::Simulation;
use crate::ui::{Align, Icon, Input, Key, Layout, Shortcut, Ui};
use crate::workspaces::playing::{self, Playback, Plays, SETTINGS};

named! {
    Mode {
        Edit = "edit" "Edit",
        Direct = "direct" "Direct",
        Play = "play" "Play",
    }
}

/// All that the modes keep. None of it is in the document or its history.
#[derive(Default)]
pub(super) struct Modes {
    playback: Playback,
    director: Director,
    keys: HeldKeys,
    follower: FollowCamera,
    /// The stickman who was last chosen, to direct or to play.
    star: Option<Id>,
}

pub(super) fn commands() -> Vec<Command<StageWorkspace>> {
    let mode = |action, mode: Mode| {
        Command::new(Menu::Play, 0, action, move |it: &mut StageWorkspace| it.leave_for(mode))
            .checked(move |it| it.mode() == mode)
    };
    let follow = |it: &mut StageWorkspace| it.modes.follower.toggle();
    let mut commands = vec![
        mode(Action::EditMode, Mode::Edit),
        mode(Action::DirectMode, Mode::Direct).key(Shortcut::plain('d')),
        playing::start_command(Action::Play),
    ];
    commands.extend(playing::commands());
    commands.extend([
        Command::new(Menu::Play, SETTINGS, Action::FollowStickman, follow)
            .icon(Icon::Video)
            .key(Key::Function(3))
            .checked(|it| it.modes.follower.is_on()),
        Command::new(
            Menu::Play,
            SETTINGS,
            Action::NextStickman,
            StageWorkspace::choose_next_stickman,
        )
        .icon(Icon::PersonStanding)
        .key(Shortcut::plain('n'))
        .enabled(|it| it.mode() != Mode::Edit && it.has_another_stickman()),
    ]);
    commands.extend(direct::commands());
    commands
}

impl StageWorkspace {
    pub fn mode(&self) -> Mode {
        match self.tool {
            _ if self.modes.playback.is_playing() => Mode::Play,
            Tool::Direct => Mode::Direct,
            _ => Mode::Edit,
        }
    }

    /// Where the camera would be if it had followed nobody.
    pub(super) fn own_framing(&self) -> Framing {
        self.modes.follower.home().unwrap_or(self.editor.camera.framing())
    }

    /// Outside Play. True keeps the input from the tools and the shortcuts.
    pub(super) fn intercept_for_modes(&mut self, input: &Input) -> bool {
        self.modes.keys.repeats_held_key(input)
            || (self.tool == Tool::Direct && direct::intercept(self, input))
    }

    /// Shows each object as it should look in the present mode.
    pub(super) fn dress_for_mode(&mut self) {
        let mode = self.mode();
        self.editor.change_art(|art, _| {
            art.library.set_faint_markers(mode != Mode::Edit);
            art.cast.enter(mode)
        });
    }

    pub(super) fn mode_pill(&mut self, ui: &mut Ui) {
        let chosen = ui.overlay("Modes", Align::Center, Align::Start, |ui| {
            ui.group(Layout::row().width(200.0), |ui| ui.choice_of("Mode", Some(self.mode())))
        });
        match chosen {
            Some(Mode::Edit) => self.run(Action::EditMode),
            Some(Mode::Direct) => self.run(Action::DirectMode),
            Some(Mode::Play) => self.run(Action::Play),
            None => {}
        }
    }

    fn leave_for(&mut self, mode: Mode) {
        self.stop();
        if self.mode() != mode {
            self.star_the_selected();
            self.cancel_all();
            if mode == Mode::Direct {
                self.begin_directing();
            }
        }
    }

    fn stickmen(&self) -> &BTreeSet<Id> {
        &self.editor.art().cast.stickmen
    }

    fn star(&self) -> Option<Id> {
        self.modes.star.filter(|id| self.stickmen().contains(id))
    }

    fn star_the_selected(&mut self) {
        let selected = self.only_selected().filter(|id| self.stickmen().contains(id));
        self.modes.star = selected.or(self.modes.star);
    }

    fn choose_stickman(&mut self, id: Id) {
        (self.modes.star, self.modes.director.place) = (Some(id), None);
        if let Some(simulation) = self.modes.playback.simulation_mut() {
            simulation.choose_stickman(id);
            self.modes.keys.apply(simulation);
            self.modes.follower.change_target();
        }
    }

    fn has_another_stickman(&self) -> bool {
        self.stickmen().len() > usize::from(self.star().is_some())
    }

    fn choose_next_stickman(&mut self) {
        let later = self.stickmen().iter().find(|id| Some(**id) > self.star());
        if let Some(&id) = later.or(self.stickmen().first()) {
            self.choose_stickman(id);
            if self.mode() == Mode::Direct {
                self.bring_into_view(id);
            }
        }
    }

    fn stickman_at(&self, pointer: &Pointer) -> Option<Id> {
        self.editor.under(pointer).into_iter().find(|id| self.stickmen().contains(id))
    }

    /// Cancels every draft. Direct stays, for Play to go back to.
    fn put_tools_down(&mut self) {
        self.star_the_selected();
        if self.tool != Tool::Direct {
            self.cancel_all();
        }
    }

    /// Takes back all that playing did to the picture.
    fn rewind(&mut self) {
        self.editor.show_document();
        self.modes.follower.go_home(&mut self.editor.camera);
    }
}

impl Plays for StageWorkspace {
    const TITLE: &'static str = "Play";
    const HINT: &'static str = "Arrows or A and D walk, Space jumps. Drag a prop to throw it.";
    const CONTROLS: &'static [(&'static str, &'static str)] = &[
        ("Walk", "Arrows, or A and D"),
        ("Jump", "Space, Up or W"),
        ("Drop down", "Down or S"),
        ("Change stickman", "Click him"),
    ];

    fn playback(&self) -> &Playback {
        &self.modes.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.modes.playback
    }

    fn start(&mut self) {
        if self.mode() != Mode::Play {
            self.put_tools_down();
        }
        self.rewind();
        let mut simulation = Simulation::new(self.editor.document(), self.library());
        self.star().into_iter().for_each(|id| simulation.choose_stickman(id));
        self.modes.star = simulation.player();
        self.modes.keys.apply(&mut simulation);
        let has_route = self.directed().is_some_and(|(_, him)| !him.route.is_empty());
        self.modes.follower.begin(&self.editor.camera, has_route);
        self.modes.playback.begin(simulation);
        self.dress_for_mode();
    }

    fn stop(&mut self) {
        if self.mode() == Mode::Play {
            self.modes.playback.end();
            self.rewind();
            self.dress_for_mode();
        }
    }

    fn played(&mut self, time: Duration) -> bool {
        let Modes { playback, follower, keys, .. } = &mut self.modes;
        if keys.any() {
            follower.resume();
        }
        // The stage must not slide away from under a prop in the hand.
        let feet = playback.simulation().filter(|_| !playback.is_holding());
        follower.follow(&mut self.editor.camera, feet.and_then(Simulation::stickman), time)
    }

    fn steer(&mut self, input: &Input) -> bool {
        let Modes { playback, keys, .. } = &mut self.modes;
        playback.simulation_mut().is_some_and(|simulation| keys.steer(input, simulation))
    }

    fn click(&mut self, pointer: &Pointer) {
        self.stickman_at(pointer).into_iter().for_each(|id| self.choose_stickman(id));
    }

    fn paint_behind(&self, painter: &mut Painter) {
        self.backdrop(painter);
    }

    fn paint_over(&self, overlay: &mut Overlay) {
        missing::paint(self, overlay);
        let simulation = self.modes.playback.simulation().filter(|_| self.stickmen().len() > 1);
        if let Some(feet) = simulation.and_then(Simulation::stickman) {
            point_out(feet - (0.0, STICKMAN_HEIGHT), overlay);
        }
    }

    fn settings(&mut self, ui: &mut Ui) {
        ui.section("Stickman", |ui| {
            if self.stickmen().is_empty() {
                return ui.paragraph("There is nobody to walk about. Place a stickman in Edit.");
            }
            let toggled = ui.toggle("Camera follows him", self.modes.follower.is_on());
            self.editor.requests.extend(toggled.map(|_| Request::Run(Action::FollowStickman)));
            self.next_stickman_button(ui);
        });
    }

    fn bar(&mut self, ui: &mut Ui) {
        self.mode_pill(ui);
    }
}

/// A small arrow over the head of the player's stickman.
fn point_out(head: Point, overlay: &mut Overlay) {
    let tip = overlay.camera.to_screen(head) - (0.0, 10.0);
    let mut arrow = BezPath::new();
    arrow.move_to(tip);
    arrow.line_to(tip + (-7.0, -10.0));
    arrow.line_to(tip + (7.0, -10.0));
    arrow.close_path();
    overlay.screen().stroke_shape(&arrow, 2.5, Overlay::HALO);
    overlay.screen().fill_shape(&arrow, Overlay::SELECTED);
}
