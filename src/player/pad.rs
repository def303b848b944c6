//! What a gamepad asks of the player's stickman. All pads count as one.

use crate::ui::{PadButton, PadInput};

/// A stick at rest may be tilted this far.
const DEAD_ZONE: f64 = 0.25;
/// From this tilt on he walks at full speed, since few sticks reach their corners.
const FULL_TILT: f64 = 0.85;
/// It takes this much downward tilt to drop, so that walking does not.
const DROP_TILT: f64 = 0.75;

#[derive(Clone, Default)]
pub struct Pad {
    stick: (f64, f64),
    hat: (f64, f64),
    held: Vec<PadButton>,
}

impl Pad {
    pub fn follow(&mut self, input: PadInput) {
        match input {
            PadInput::StickX(tilt) => self.stick.0 = tilt,
            PadInput::StickY(tilt) => self.stick.1 = tilt,
            PadInput::HatX(tilt) => self.hat.0 = tilt,
            PadInput::HatY(tilt) => self.hat.1 = tilt,
            PadInput::Button(button, is_down) => {
                self.held.retain(|held| *held != button);
                self.held.extend(is_down.then_some(button));
            }
            PadInput::Unplugged => *self = Self::default(),
        }
    }

    pub fn holds(&self, button: PadButton) -> bool {
        self.held.contains(&button)
    }

    /// From -1, left, to 1.
    pub fn direction(&self) -> f64 {
        let pace = |tilt: f64| {
            ((tilt.abs() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)).clamp(0.0, 1.0).copysign(tilt)
        };
        let [left, right] = [PadButton::Left, PadButton::Right].map(|it| f64::from(self.holds(it)));
        (pace(self.stick.0) + pace(self.hat.0) + right - left).clamp(-1.0, 1.0)
    }

    pub fn jumps(&self) -> bool {
        self.holds(PadButton::South)
    }

    pub fn drops(&self) -> bool {
        self.holds(PadButton::Down) || self.stick.1.max(self.hat.1) > DROP_TILT
    }

    pub fn is_in_use(&self) -> bool {
        self.direction() != 0.0 || self.jumps() || self.drops()
    }
}
