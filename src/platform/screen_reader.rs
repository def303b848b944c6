//! Keeps a screen reader's tree up to date, at a pace that it can follow.

use std::time::{Duration, Instant};

use accesskit::TreeUpdate;
use winit::event::WindowEvent;
use winit::window::Window;

use crate::system::System;
use crate::ui::spell_out_for_atspi;

/// Orca falls silent if it is told of every frame of an animation.
const CALM: Duration = Duration::from_millis(400);

pub(super) struct ScreenReader {
    adapter: accesskit_winit::Adapter,
    pace: Pace,
}

impl ScreenReader {
    pub fn new(adapter: accesskit_winit::Adapter) -> Self {
        Self { adapter, pace: Pace::default() }
    }

    pub fn follow(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
        if !matches!(event, WindowEvent::RedrawRequested | WindowEvent::CursorMoved { .. }) {
            self.hurry();
        }
    }

    /// The next change answers the user, and is not held back.
    pub fn hurry(&mut self) {
        self.pace = Pace::default();
    }

    /// Returns how soon to call again, if the tree was held back.
    pub fn update(&mut self, now: Instant, tree: impl FnOnce() -> TreeUpdate) -> Option<Duration> {
        if let Some(wait) = self.pace.wait_at(now) {
            return Some(wait);
        }
        self.adapter.update_if_active(|| {
            self.pace.last = Some(now);
            let mut tree = tree();
            if System::CURRENT == System::Linux {
                spell_out_for_atspi(&mut tree);
            }
            tree
        });
        None
    }
}

#[derive(Default)]
struct Pace {
    /// When a tree was last sent. With no screen reader, none ever is.
    last: Option<Instant>,
}

impl Pace {
    fn wait_at(&self, now: Instant) -> Option<Duration> {
        (self.last? + CALM).checked_duration_since(now).filter(|wait| !wait.is_zero())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_tree_that_follows_another_closely_is_held_back() {
        let now = Instant::now();
        assert_eq!(Pace::default().wait_at(now), None);
        let waits = [CALM / 4, CALM, CALM * 2].map(|it| Pace { last: Some(now) }.wait_at(now + it));
        assert_eq!(waits, [Some(CALM * 3 / 4), None, None]);
    }
}
