//! Files of presses and releases, and playing by one.

use std::path::Path;

use super::game::Game;
use crate::document::Named;
use crate::file::fault::{Fault, Range, Read, excerpt};
use crate::file::json::{Json, read_value};
use crate::file::{Error, read_file};
use crate::sim::{Button, ButtonEvent, Simulation, TIME_STEP};

/// The events of an input file, in the order of their times, and of the file where those are equal.
pub fn load_input(file: &Path) -> Result<Vec<ButtonEvent>, Error> {
    let mut events = read_value(&read_file(file)?, file, |list, _| list.list(read_event))?.value;
    events.sort_by_key(|event| event.step);
    Ok(events)
}

fn read_event(item: Json) -> Read<ButtonEvent> {
    let mut keys = item.fields()?;
    let seconds = keys.required_number("at", Range::Length)?;
    let tilt = keys.number("tilt", Range::Fraction)?.unwrap_or(1.0);
    let pressed = keys.optional("press", Json::named::<Button>)?;
    let (button, tilt) = match (pressed, keys.optional("release", Json::named::<Button>)?) {
        (Some(button), None) => (button, tilt),
        (None, Some(button)) => (button, 0.0),
        _ => return Err(Fault::invalid(item.raw, "needs either \"press\" or \"release\"")),
    };
    if let Some((key, _)) = keys.finish()?.iter().next() {
        return Err(Fault::invalid(item.raw, format!("has no use for \"{}\"", excerpt(key))));
    }
    Ok(ButtonEvent { step: (seconds / TIME_STEP.as_secs_f64()).round() as u64, button, tilt })
}

/// The time of a step, with the digits that it takes to find that step again.
pub fn seconds_of(step: u64) -> f64 {
    (step as f64 * TIME_STEP.as_secs_f64() * 1000.0).round() / 1000.0
}

pub fn input_text(events: &[ButtonEvent]) -> String {
    let lines = events.iter().map(|&ButtonEvent { step, button, tilt }| {
        let (at, verb) = (seconds_of(step), if tilt > 0.0 { "press" } else { "release" });
        let partly =
            if tilt.fract() == 0.0 { String::new() } else { format!(", \"tilt\": {tilt}") };
        format!("\n  {{\"at\": {at}, \"{verb}\": \"{}\"{partly}}}", button.id())
    });
    format!("[{}\n]\n", Vec::from_iter(lines).join(","))
}

/// Plays until `last` steps have been taken.
pub fn replay(game: &mut Game, events: &[ButtonEvent], last: u64) {
    let mut directions = Vec::new();
    for event in events.iter().take_while(|event| event.step < last) {
        game.run_until(event.step);
        follow(event, &mut directions, game.simulation_mut());
    }
    game.run_until(last);
}

/// `directions` are those held, in the order that they went down. The later counts.
fn follow(event: &ButtonEvent, directions: &mut Vec<f64>, simulation: &mut Simulation) {
    match (event.button, event.tilt > 0.0) {
        (button @ (Button::Left | Button::Right), is_press) => {
            let sign = if button == Button::Left { -1.0 } else { 1.0 };
            directions.retain(|held| held.signum() != sign);
            directions.extend(is_press.then_some(sign * event.tilt));
            simulation.walk(directions.last().copied().unwrap_or(0.0));
        }
        (Button::Jump, true) => simulation.jump(),
        (Button::Jump, false) => simulation.end_jump(),
        (Button::Down, true) => simulation.drop_down(),
        (Button::Use, true) => simulation.press_use(),
        (Button::Down | Button::Use, false) => {}
    }
}
