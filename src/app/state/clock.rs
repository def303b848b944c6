//! The time of the present update, and when the next one is due.

use std::time::Duration;

#[derive(Default)]
pub struct Clock {
    now: Duration,
    wake: Option<Duration>,
}

impl Clock {
    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn set(&mut self, now: Duration) {
        self.now = now;
    }

    /// Asks for an update at `time` or sooner.
    pub fn wake_at(&mut self, time: Duration) {
        self.wake = Some(self.wake.map_or(time, |wake| wake.min(time)));
    }

    pub fn take_wake(&mut self) -> Option<Duration> {
        self.wake.take()
    }
}
