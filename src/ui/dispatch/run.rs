//! The loop over queued events.

use std::time::Duration;

use super::passes::{View, cancel_grab, deliver, flush, settle};
use super::{actions, keyboard, pointer, touch};
use crate::ui::context::Event;
use crate::ui::signal::Signal;
use crate::ui::state::Editing;
use crate::ui::{Input, Modifiers, Requests, Role, Ui};

impl Ui {
    /// Handles what is queued, calling `view` until the interface shows the outcome.
    pub fn run(&mut self, now: Duration, mut view: impl FnMut(&mut Ui)) -> Requests {
        self.now = now;
        while let Some(event) = self.next_event() {
            settle(self, &mut view);
            match event {
                Event::Input(input) => route(self, input, &mut view),
                Event::Action(request) => actions::perform(self, request, &mut view),
                Event::Flush => flush(self, &mut view),
            }
        }
        self.stale = true;
        settle(self, &mut view);
        self.requests.cursor = self.pointer.cursor(&self.tree);
        std::mem::take(&mut self.requests)
    }
}

fn route(ui: &mut Ui, input: Input, view: View) {
    match input {
        Input::PointerMoved(point) => pointer::moved(ui, point, view),
        Input::PointerLeft => pointer::left(ui, view),
        Input::Pressed(button) => pointer::pressed(ui, button, view),
        Input::Released(button) => pointer::released(ui, button, view),
        Input::Wheel(_) | Input::Scroll(_) | Input::Pinch(_) => pointer::wheel(ui, input, view),
        Input::Touch { finger, phase, position, pressure } => {
            ui.touches.set_pressure(pressure);
            touch::route(ui, finger, phase, position, view);
        }
        Input::KeyDown { key, text, repeat } => keyboard::key_down(ui, key, text, repeat, view),
        Input::Preedit { .. } | Input::Commit(_) => {
            let is_text =
                |id: &_| ui.tree.get(*id).is_some_and(|it| it.role() == Role::MultilineTextInput);
            let field =
                ui.editing.as_ref().map(Editing::field).or(ui.focus.holder().filter(is_text));
            deliver(ui, field, Signal::Input(input), view);
        }
        Input::Modifiers(modifiers) => {
            ui.modifiers = modifiers;
            deliver(ui, ui.tree.canvas(), Signal::Input(input), view);
        }
        Input::Focused(false) => {
            ui.modifiers = Modifiers::NONE;
            // The canvas is told below, and need not be told twice.
            ui.pointer.set_grab(ui.pointer.grab().filter(|grab| !grab.is_on_canvas()));
            cancel_grab(ui, view);
            deliver(ui, ui.tree.canvas(), Signal::Input(input), view);
        }
        Input::KeyUp(_) | Input::Focused(true) | Input::Pad(_) => {
            deliver(ui, ui.tree.canvas(), Signal::Input(input), view);
        }
    }
}
