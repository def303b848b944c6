//! An animation's time, counted in frames.

use crate::document::limits;
use crate::prop::Animation;

/// A time that was typed into a file, such as 0.333, is on the frame that it is this near to.
const SLACK: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Frames {
    rate: f64,
    seconds: f64,
}

impl Frames {
    pub fn of(animation: &Animation) -> Self {
        Self { rate: animation.frame_rate, seconds: animation.seconds }
    }

    pub fn length(self) -> f64 {
        self.frame(self.seconds)
    }

    pub fn frame(self, seconds: f64) -> f64 {
        let frame = seconds * self.rate;
        if (frame - frame.round()).abs() <= SLACK { frame.round() + 0.0 } else { frame }
    }

    /// The last frame is the animation's end, to the last bit.
    pub fn seconds(self, frame: f64) -> f64 {
        if frame == self.length() { self.seconds } else { limits::clamp(frame / self.rate) }
    }
}
