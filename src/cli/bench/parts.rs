//! The gestures that are timed.

use std::time::Duration;

use kurbo::Vec2;

use super::timing::{Bench, Sample, Timing, sample, summary, time};
use crate::app::Event;
use crate::editor::Action;
use crate::ui::{Button, Input, Key, Shortcut};

/// A path that goes out and back in steps of 30 by 15 pixels, so that the pointer stays on the canvas.
fn to_and_fro(frame: u32) -> Vec2 {
    Vec2::new(30.0, 15.0) * f64::from((frame % 16 + 1).min(15 - frame % 16))
}

/// Times moves with a button held, from wherever the pointer is.
fn hold(app: &mut Bench, button: Button, frames: u32) -> Timing {
    let from =
        app.pane().pointer().map_or(app.camera().viewport().center(), |pointer| pointer.screen);
    app.send(Input::Pressed(button));
    app.draw();
    time(app, frames, |app, frame| {
        app.queue(Event::Input(Input::PointerMoved(from + to_and_fro(frame))))
    })
}

pub(super) fn pan(app: &mut Bench, frames: u32) -> Timing {
    let middle = app.camera().viewport().center().round();
    app.send(Input::PointerMoved(middle));
    let timing = hold(app, Button::Middle, frames);
    app.send(Input::PointerMoved(middle));
    app.send(Input::Released(Button::Middle));
    timing
}

pub(super) fn wheel(app: &mut Bench, frames: u32) -> Timing {
    let notch = |frame: u32| Vec2::new(0.0, if frame.is_multiple_of(2) { 1.0 } else { -1.0 });
    time(app, frames.next_multiple_of(2), |app, frame| {
        app.queue(Event::Input(Input::Wheel(notch(frame))))
    })
}

/// Drags the first thing that a click near the middle selects: scenery, on a stage.
pub(super) fn drag(app: &mut Bench, frames: u32) -> Option<Timing> {
    if app.commands().iter().any(|command| command.action == Action::EditScenery) {
        app.press(Shortcut::plain('s'));
    }
    let middle = app.camera().viewport().center().round();
    (0..200)
        .map(|turn| middle + (Vec2::from_angle(f64::from(turn) * 2.4) * f64::from(turn)).round())
        .find(|point| {
            app.wait(Duration::from_secs(1));
            app.send(Input::PointerMoved(*point));
            app.send(Input::Pressed(Button::Left));
            app.send(Input::Released(Button::Left));
            !app.pane().described_selection().is_empty()
        })?;
    app.wait(Duration::from_secs(1));
    let timing = hold(app, Button::Left, frames);
    app.press(Key::Escape);
    app.send(Input::Released(Button::Left));
    Some(timing)
}

/// How many frames show anything new while nothing happens.
pub(super) fn idle(app: &mut Bench, frames: u32) -> usize {
    app.wait(Duration::from_secs(30));
    app.draw();
    let mut presents = || {
        app.wait(Duration::from_millis(100));
        app.update();
        app.draw().presented
    };
    (0..frames).filter(|_| presents()).count()
}

/// Spins the wheel, a notch a frame, out by a factor of 17, in by 300 and back. Nothing waits for
/// the picture to settle, except at those turns.
pub(super) fn sweep(app: &mut Bench) -> Timing {
    const NOTCHES: usize = 30;
    let framing = app.camera().framing();
    let mut samples = Vec::new();
    for way in [-1.0, 1.0, 1.0, -1.0] {
        samples.extend((1..=NOTCHES).map(|notch| {
            // A pause keeps the wheel from gathering speed.
            app.skip(Duration::from_secs(1));
            let wheel = Event::Input(Input::Wheel(Vec2::new(0.0, way)));
            sample(app, notch == NOTCHES, |app| app.queue(wheel))
        }));
    }
    app.look_at(framing.center, framing.zoom);
    summary(&samples)
}

pub(super) fn show_all(app: &mut Bench) {
    let commands = app.commands();
    let command = commands.iter().find(|command| command.action == Action::FrameAll);
    if let Some(shortcut) = command.and_then(|command| command.shortcuts.first()) {
        app.press(*shortcut);
    }
}

/// Frame All, each time from the view that the app is in.
pub(super) fn frame_all(app: &mut Bench, frames: u32) -> Timing {
    let framing = app.camera().framing();
    let once = |_| {
        let sample = sample(app, true, show_all);
        app.look_at(framing.center, framing.zoom);
        app.rest();
        sample
    };
    summary(&(0..frames.div_ceil(6)).map(once).collect::<Vec<Sample>>())
}

/// Frames of Play at 60 a second, with the key for walking right held down.
pub(super) fn play(app: &mut Bench, frames: u32) -> Timing {
    app.press(Key::Function(5));
    if let Some(held) = Shortcut::from(Key::Right).keystrokes().into_iter().next() {
        app.send(held);
    }
    app.rest();
    time(app, 4 * frames, |app, _| app.skip(Duration::from_secs(1) / 60))
}
