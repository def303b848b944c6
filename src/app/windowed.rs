//! What the platform asks of a program in its window: the editor, or a game for playtesters.

use std::time::Duration;

use accesskit::TreeUpdate;

use super::{Event, Update, WindowPlace};
use crate::render::{FrameStats, RenderError, Renderer, RendererChoice};

pub trait Windowed {
    /// Queues an event for the next update.
    fn push(&mut self, event: Event);

    /// Handles the queued events and finished jobs. `now` is the only clock that it has.
    fn update(&mut self, now: Duration) -> Update;

    /// Shows the outcome of the last update.
    fn draw(&mut self, renderer: &mut Renderer) -> Result<FrameStats, RenderError>;

    /// Lets the renderer use a moment in which nothing happens.
    fn work_ahead(&mut self, renderer: &mut Renderer) -> Result<(), RenderError>;

    fn accessibility(&self) -> TreeUpdate;

    /// Says how long the last update and its drawing took. True if that calls for another.
    fn note_frame(&mut self, _renderer: &Renderer, _stats: &FrameStats, _time: Duration) -> bool {
        false
    }

    /// The user's choice. A program without one keeps nothing in the user's folders, and so has no
    /// renderers timed either.
    fn preferred_renderer(&self) -> Option<RendererChoice> {
        None
    }

    /// Where the window was last, in this run or the one before.
    fn window_place(&self) -> Option<WindowPlace> {
        None
    }

    fn set_window_place(&mut self, _place: WindowPlace) {}

    /// Finishes what is being written.
    fn shut_down(&mut self) {}
}
