//! Turns the raw input of a canvas into camera moves and gestures.

use std::time::Duration;

use kurbo::{Point, Vec2};

use super::shared_commands::shared_commands;
use super::{Command, Drag, Gesture, Overlay, Pointer, Workspace};
use crate::ui::Cursor;
use crate::ui::input::{Button, Input, Key, Modifiers};

// Distances here are in logical pixels.
const DRAG_THRESHOLD: f64 = 3.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const ZOOM_PER_NOTCH: f64 = 1.1;
const PAN_PER_NOTCH: f64 = 60.0;
/// Notches closer together than this are a spin, and zoom ever faster.
const SPIN: Duration = Duration::from_millis(50);
/// Pixels a second, for each pixel that a drag is outside the canvas.
const AUTO_PAN_RATE: f64 = 10.0;
const AUTO_PAN_MOST: f64 = 120.0;

/// What became of one input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// If it is a key, it may still be a command's shortcut.
    Passed,
    Taken,
    ContextMenu,
}

enum Held<W> {
    Nothing,
    Pan(Button),
    Gesture { gesture: Box<dyn Gesture<W>>, start: Point, pressed_at: Point, dragging: bool },
}

pub struct Host<W> {
    pub workspace: W,
    pub(super) commands: Vec<Command<W>>,
    /// The wheel pans rather than zooms, for touchpads that the system reports as a wheel.
    pub wheel_pans: bool,
    held: Held<W>,
    screen: Option<Point>,
    pub(super) modifiers: Modifiers,
    pub(super) pressure: Option<f64>,
    space_held: bool,
    snapping_suspended: bool,
    /// The workspace has not yet heard of the pointer's latest state. Moves that come within one
    /// frame cost one update.
    is_stale: bool,
    last_press: Option<(Duration, Point, u32)>,
    /// When the wheel last turned, and by how many notches in all since it began to spin that way.
    spin: Option<(Duration, f64)>,
    auto_panned: Option<Duration>,
}

impl<W: Workspace> Host<W> {
    pub fn new(workspace: W) -> Self {
        Self {
            workspace,
            commands: shared_commands().into_iter().chain(W::commands()).collect(),
            wheel_pans: false,
            held: Held::Nothing,
            screen: None,
            modifiers: Modifiers::NONE,
            pressure: None,
            space_held: false,
            snapping_suspended: false,
            is_stale: false,
            last_press: None,
            spin: None,
            auto_panned: None,
        }
    }

    pub fn pointer(&self) -> Option<Pointer> {
        self.screen.map(|screen| self.pointer_at(screen))
    }

    pub(super) fn pointer_at(&self, screen: Point) -> Pointer {
        Pointer {
            modifiers: self.modifiers,
            may_snap: !self.snapping_suspended,
            clicks: self.last_press.map_or(0, |(.., clicks)| clicks),
            pressure: self.pressure,
            ..Pointer::resting(&self.workspace.editor().camera, screen)
        }
    }

    /// The places of the commands that the workspace offers now.
    pub(super) fn offered(&self) -> impl Iterator<Item = usize> {
        (0..self.commands.len()).filter(|index| self.commands[*index].is_offered(&self.workspace))
    }

    pub fn has_gesture(&self) -> bool {
        matches!(self.held, Held::Gesture { .. })
    }

    pub fn input(&mut self, input: &Input, now: Duration) -> Outcome {
        let is_intercepted = match self.workspace.takeover() {
            Some(takeover) => takeover.intercept(&mut self.workspace, input),
            None => self.workspace.intercept(input),
        };
        if is_intercepted {
            return Outcome::Taken;
        }
        self.is_stale |= !matches!(input, Input::Pressed(_) | Input::Released(_));
        match *input {
            Input::KeyDown { key: Key::Escape, .. } => return self.escape(),
            Input::KeyDown { key: Key::ContextMenu, .. } if !self.has_gesture() => {
                return self.menu_by_key();
            }
            Input::Pressed(Button::Right) => return self.right_click(),
            Input::Pressed(button) => self.press(button, now),
            Input::Released(button) => self.release(button),
            Input::PointerMoved(screen) => self.move_to(screen),
            Input::PointerLeft if matches!(self.held, Held::Nothing) => self.screen = None,
            Input::Wheel(notches) => self.wheel(notches, now),
            Input::Scroll(by) if self.modifiers.ctrl => {
                self.zoom(ZOOM_PER_NOTCH.powf(by.y / PAN_PER_NOTCH))
            }
            Input::Scroll(by) => self.workspace.editor_mut().camera.pan(by),
            Input::Pinch(factor) => self.zoom(factor),

            Input::KeyDown { key, .. } => self.hold(key, true),
            Input::KeyUp(key) => self.hold(key, false),
            Input::Focused(false) => {
                (self.space_held, self.snapping_suspended) = (false, false);
                self.cancel();
            }
            _ => {}
        }
        Outcome::Passed
    }

    /// Brings the gesture or the hover up to date, once a frame. True while it needs more frames.
    pub fn settle(&mut self, now: Duration) -> bool {
        let panning = self.auto_pan(now);
        self.tell_workspace();
        panning
    }

    /// Ends what is held as if it had never begun. False if nothing was.
    pub fn cancel(&mut self) -> bool {
        match std::mem::replace(&mut self.held, Held::Nothing) {
            Held::Nothing => return false,
            Held::Pan(_) => {}
            Held::Gesture { gesture, .. } => {
                self.workspace.editor_mut().cancel();
                gesture.cancel(&mut self.workspace);
            }
        }
        true
    }

    /// Has the hover worked out again, as a command may have changed the tool or the document.
    pub fn look_again(&mut self) {
        self.is_stale = true;
    }

    pub fn paint_overlay(&self, overlay: &mut Overlay) {
        match self.workspace.takeover() {
            Some(takeover) => takeover.overlay(&self.workspace, overlay),
            None => self.workspace.overlay(overlay),
        }
        if let Held::Gesture { gesture, dragging: true, .. } = &self.held {
            gesture.overlay(&self.workspace, overlay);
        }
    }

    pub fn hint(&self) -> String {
        match &self.held {
            Held::Gesture { gesture, dragging: true, .. } => gesture.hint().to_owned(),
            _ if let Some(takeover) = self.workspace.takeover() => takeover.hint(&self.workspace),
            _ => self.workspace.hint(),
        }
    }

    pub fn cursor(&self) -> Cursor {
        match &self.held {
            Held::Pan(_) => Cursor::Grabbing,
            Held::Gesture { gesture, dragging: true, .. } => gesture.cursor(),
            Held::Nothing if self.space_pans() => Cursor::Grab,
            _ if let Some(takeover) = self.workspace.takeover() => takeover.cursor(&self.workspace),
            _ => self.workspace.cursor(),
        }
    }

    fn space_pans(&self) -> bool {
        self.space_held && self.workspace.takeover().is_none()
    }

    fn hold(&mut self, key: Key, down: bool) {
        match key {
            Key::Char(' ') => self.space_held = down,
            Key::Char('q') => self.snapping_suspended = down,
            _ => {}
        }
    }

    fn move_to(&mut self, screen: Point) {
        if let (Held::Pan(_), Some(before)) = (&self.held, self.screen) {
            self.workspace.editor_mut().camera.pan(screen - before);
        }
        self.trace(screen);
        self.screen = Some(screen);
    }

    pub(super) fn trace(&mut self, screen: Point) {
        let pointer = self.pointer_at(screen);
        if let Held::Gesture { gesture, pressed_at, dragging, .. } = &mut self.held {
            gesture.trace(&pointer);
            *dragging |= screen.distance(*pressed_at) >= DRAG_THRESHOLD;
        }
    }

    fn tell_workspace(&mut self) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        match (self.pointer(), &mut self.held) {
            (Some(pointer), Held::Gesture { gesture, start, dragging: true, .. }) => {
                gesture.update(&mut self.workspace, &Drag { start: *start, pointer });
            }
            (pointer, Held::Nothing) => match self.workspace.takeover() {
                Some(takeover) => takeover.hover(&mut self.workspace, pointer.as_ref()),
                None => self.workspace.hover(pointer.as_ref()),
            },
            _ => {}
        }
    }

    fn press(&mut self, button: Button, now: Duration) {
        let (Held::Nothing, Some(screen)) = (&self.held, self.screen) else { return };
        if button == Button::Middle || self.space_pans() {
            self.held = Held::Pan(button);
            return;
        }
        let is_repeat = |&(time, place, _): &(Duration, Point, u32)| {
            now.saturating_sub(time) <= DOUBLE_CLICK
                && screen.distance(place) < 2.0 * DRAG_THRESHOLD
        };
        self.last_press = Some((
            now,
            screen,
            self.last_press.filter(is_repeat).map_or(1, |(.., clicks)| clicks + 1),
        ));
        self.tell_workspace();
        self.aim();
        let pointer = self.pointer_at(screen);
        let gesture = match self.workspace.takeover() {
            Some(takeover) => takeover.press(&mut self.workspace, &pointer),
            None => self.workspace.press(&pointer),
        };
        if let Some(gesture) = gesture {
            self.held =
                Held::Gesture { gesture, start: pointer.at, pressed_at: screen, dragging: false };
        }
    }

    fn aim(&mut self) {
        if let (Held::Nothing, None, Some(pointer)) =
            (&self.held, self.workspace.takeover(), self.pointer())
        {
            self.workspace.aim(&pointer);
        }
    }

    fn release(&mut self, button: Button) {
        self.tell_workspace();
        match std::mem::replace(&mut self.held, Held::Nothing) {
            Held::Pan(held) if held == button => {}
            Held::Gesture { gesture, dragging, .. } if button == Button::Left => {
                if dragging {
                    self.last_press = None;
                    gesture.finish(&mut self.workspace);
                } else {
                    gesture.click(&mut self.workspace);
                }
                self.workspace.editor_mut().cancel();
                self.is_stale = true;
            }
            other => self.held = other,
        }
    }

    fn escape(&mut self) -> Outcome {
        match self.workspace.takeover() {
            _ if self.cancel() => {}
            Some(takeover) => takeover.escape(&mut self.workspace),
            None => self.workspace.escape(),
        }
        Outcome::Taken
    }

    fn right_click(&mut self) -> Outcome {
        self.is_stale = true;
        self.aim();
        match self.pointer() {
            _ if self.cancel() => Outcome::Taken,
            _ if self.workspace.takeover().is_some() => Outcome::ContextMenu,
            Some(pointer) if self.workspace.right_click(&pointer) => Outcome::ContextMenu,
            _ => Outcome::Taken,
        }
    }

    /// The menu opens in the middle of the canvas, so that is where it looks.
    fn menu_by_key(&mut self) -> Outcome {
        let screen = self.screen.replace(self.workspace.editor().camera.viewport().center());
        let outcome = self.right_click();
        self.screen = screen;
        outcome
    }

    fn wheel(&mut self, notches: Vec2, now: Duration) {
        if notches.y == 0.0 || (self.wheel_pans && !self.modifiers.ctrl) {
            return self.workspace.editor_mut().camera.pan(notches * PAN_PER_NOTCH);
        }
        let goes_on = |&(time, turned): &(Duration, f64)| {
            now.saturating_sub(time) < SPIN && turned.signum() == notches.y.signum()
        };
        // A touchpad sends a notch as many small parts, so events are no measure.
        let turned = self.spin.filter(goes_on).map_or(0.0, |(_, turned)| turned);
        self.spin = Some((now, turned + notches.y));
        let haste = (turned.abs() / 4.0).clamp(1.0, 4.0);
        self.zoom(ZOOM_PER_NOTCH.powf(notches.y * haste));
    }

    fn zoom(&mut self, factor: f64) {
        let camera = &mut self.workspace.editor_mut().camera;
        camera.zoom_by(factor, self.screen.unwrap_or(camera.viewport().center()));
    }

    fn auto_pan(&mut self, now: Duration) -> bool {
        let camera = &mut self.workspace.editor_mut().camera;
        // Inset, so that it also works where the canvas reaches the edge of the screen.
        let inside = camera.viewport().inflate(-2.0, -2.0);
        let beyond = |at: f64, low: f64, high: f64| {
            (at - at.max(low).min(high)).clamp(-AUTO_PAN_MOST, AUTO_PAN_MOST)
        };
        let overshoot = match (&self.held, self.screen) {
            (Held::Gesture { gesture, dragging: true, .. }, Some(at)) if gesture.pans_at_edge() => {
                Vec2::new(beyond(at.x, inside.x0, inside.x1), beyond(at.y, inside.y0, inside.y1))
            }
            _ => Vec2::ZERO,
        };
        let since =
            std::mem::replace(&mut self.auto_panned, (overshoot != Vec2::ZERO).then_some(now));
        if let Some((since, now)) = since.zip(self.auto_panned).filter(|(since, now)| now > since) {
            camera
                .pan(-overshoot * AUTO_PAN_RATE * now.saturating_sub(since).as_secs_f64().min(0.1));
            self.is_stale = true;
        }
        self.auto_panned.is_some()
    }
}
