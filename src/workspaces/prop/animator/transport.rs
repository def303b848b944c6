//! The playhead, and playing from it.

use std::time::Duration;

use super::frames::Frames;
use crate::prop::{Animation, Repeat};

#[derive(Default)]
pub struct Transport {
    /// Seconds from the animation's start.
    playhead: f64,
    run: Option<Run>,
    /// Playing stops at the end, however the animation repeats.
    pub plays_once: bool,
}

struct Run {
    from: f64,
    /// `None` until the first tick.
    since: Option<Duration>,
}

impl Transport {
    pub fn playhead(&self) -> f64 {
        self.playhead
    }

    pub fn is_playing(&self) -> bool {
        self.run.is_some()
    }

    pub fn play(&mut self, animation: &Animation) {
        let from = if self.playhead < animation.seconds { self.playhead } else { 0.0 };
        self.run = Some(Run { from, since: None });
    }

    /// Stops on the nearest frame.
    pub fn pause(&mut self, animation: &Animation) {
        if self.is_playing() {
            self.go_to(animation, Frames::of(animation).frame(self.playhead).round());
        }
    }

    pub fn go_to(&mut self, animation: &Animation, frame: f64) {
        self.playhead = Frames::of(animation).seconds(frame).clamp(0.0, animation.seconds);
        self.run = None;
    }

    /// Holds the playhead within an animation that may have become shorter.
    pub fn fit(&mut self, animation: &Animation) {
        self.playhead = self.playhead.min(animation.seconds);
    }

    pub fn tick(&mut self, animation: &Animation, now: Duration) {
        let Some(run) = &mut self.run else { return };
        let time = run.from + now.saturating_sub(*run.since.get_or_insert(now)).as_secs_f64();
        let repeat = match animation.repeat {
            _ if self.plays_once => Repeat::Once,
            Repeat::Once => Repeat::Loop,
            own => own,
        };
        self.playhead = repeat.playhead(animation.seconds, time);
        if self.plays_once && time >= animation.seconds {
            self.run = None;
        }
    }
}
