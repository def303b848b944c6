//! The Play menu. Commands with an icon are on the tool rail during play.

use super::plays::{Plays, show_moved};
use crate::editor::{Action, Command, Menu};
use crate::ui::{Icon, Key, Modifiers, Shortcut};

const TRANSPORT: u8 = 10;
/// The section of the Play menu for switches.
pub const SETTINGS: u8 = 20;

/// The command that starts play, or stops it.
pub fn start_command<W: Plays>(action: Action) -> Command<W> {
    let toggle = |it: &mut W| if it.playback().is_playing() { it.stop() } else { it.start() };
    Command::new(Menu::Play, 0, action, toggle)
        .key(Key::Function(5))
        .checked(|it| it.playback().is_playing())
}

pub fn commands<W: Plays>() -> Vec<Command<W>> {
    let transport = |action, icon, run: fn(&mut W)| {
        Command::new(Menu::Play, TRANSPORT, action, run)
            .icon(icon)
            .needs(|it| it.playback().is_playing(), "Start playing first.")
    };
    let shifted = |key| Shortcut::new(Key::Function(key), Modifiers::SHIFT);
    let show_colliders = |it: &mut W| it.playback_mut().toggle_colliders();
    vec![
        transport(Action::Stop, Icon::Square, W::stop),
        transport(Action::Pause, Icon::Pause, pause)
            .key(Key::Function(6))
            .checked(|it| it.playback().is_paused()),
        transport(Action::Step, Icon::StepForward, step).key(shifted(6)),
        transport(Action::Restart, Icon::RotateCcw, W::start).key(shifted(5)),
        Command::new(Menu::Play, SETTINGS, Action::ShowColliders, show_colliders)
            .icon(Icon::SquareDashed)
            .key(Key::Function(4))
            .checked(|it| it.playback().shows_colliders()),
    ]
}

fn pause(workspace: &mut impl Plays) {
    if let Some(run) = workspace.playback_mut().run_mut() {
        run.toggle_pause();
    }
}

fn step(workspace: &mut impl Plays) {
    if let Some(run) = workspace.playback_mut().run_mut() {
        let time = run.step();
        show_moved(workspace, time);
    }
}
