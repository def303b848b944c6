//! The keys and the gamepad that move the player's stickman.

use super::pad::Pad;
use crate::sim::Simulation;
use crate::ui::{Input, Key, PadButton, PadInput};

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Walk(f64),
    Jump,
    Drop,
    Use,
}

fn move_of(key: Key) -> Option<Move> {
    Some(match key {
        Key::Left | Key::Char('a') => Move::Walk(-1.0),
        Key::Right | Key::Char('d') => Move::Walk(1.0),
        Key::Up | Key::Char(' ' | 'w') => Move::Jump,
        Key::Down | Key::Char('s') => Move::Drop,
        Key::Char('e') => Move::Use,
        _ => return None,
    })
}

#[derive(Default)]
pub struct HeldKeys {
    /// In the order that they went down.
    held: Vec<Key>,
    pad: Pad,
    /// With Ctrl or Alt down, a key is a shortcut.
    has_shortcut_modifier: bool,
}

impl HeldKeys {
    pub fn any(&self) -> bool {
        !self.held.is_empty() || self.pad.is_in_use()
    }

    /// True if the input was meant for the stickman alone.
    pub fn steer(&mut self, input: &Input, simulation: &mut Simulation) -> bool {
        if let Input::Pad(input) = *input {
            self.follow_pad(input, simulation);
            return true;
        }
        if let Input::KeyDown { key, repeat, .. } = *input {
            let Some(wanted) = move_of(key).filter(|_| !self.has_shortcut_modifier) else {
                return false;
            };
            self.held.retain(|held| *held != key || repeat);
            if !self.held.contains(&key) {
                self.held.push(key);
            }
            match wanted {
                Move::Jump if !repeat => simulation.jump(),
                Move::Drop => simulation.drop_down(),
                Move::Use if !repeat => simulation.press_use(),
                _ => {}
            }
            self.apply(simulation);
            return true;
        }
        self.note_releases(input);
        self.apply(simulation);
        false
    }

    fn follow_pad(&mut self, input: PadInput, simulation: &mut Simulation) {
        let before = self.pad.clone();
        self.pad.follow(input);
        if self.pad.jumps() && !before.jumps() {
            simulation.jump();
        }
        if self.pad.holds(PadButton::East) && !before.holds(PadButton::East) {
            simulation.press_use();
        }
        if self.pad.drops() && !before.drops() {
            simulation.drop_down();
        }
        self.apply(simulation);
    }

    /// Forgets the pad, which reports nothing outside play.
    pub fn release_pad(&mut self) {
        self.pad = Pad::default();
    }

    /// Makes the stickman do what the held keys ask. Of two directions, the later counts.
    pub fn apply(&self, simulation: &mut Simulation) {
        let moves = || self.held.iter().rev().filter_map(|key| move_of(*key));
        let direction =
            moves().find_map(|it| if let Move::Walk(way) = it { Some(way) } else { None });
        simulation.walk(direction.unwrap_or(self.pad.direction()));
        if !moves().any(|it| it == Move::Jump) && !self.pad.jumps() {
            simulation.end_jump();
        }
    }

    /// Whether input after play has stopped repeats a key that was pressed during play and is still
    /// down, and so is not meant as a shortcut.
    pub fn repeats_held_key(&mut self, input: &Input) -> bool {
        self.note_releases(input);
        match *input {
            Input::KeyDown { key, repeat: true, .. } => self.held.contains(&key),
            _ => false,
        }
    }

    fn note_releases(&mut self, input: &Input) {
        match *input {
            Input::KeyUp(key) => self.held.retain(|held| *held != key),
            Input::Focused(false) => *self = Self::default(),
            Input::Modifiers(modifiers) => {
                self.has_shortcut_modifier = modifiers.ctrl || modifiers.alt;
                // A desktop may keep the release of a key to itself while a modifier is down.
                if self.has_shortcut_modifier {
                    self.held.clear();
                }
            }
            _ => {}
        }
    }
}
