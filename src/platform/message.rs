//! What other threads send to the event loop.

use winit::event_loop::EventLoopProxy;

use crate::app::Event;
use crate::ui::PadInput;

pub enum Message {
    Event(Event),
    Pad(PadInput),
    /// A job has news.
    Wake,
    Accessibility(accesskit_winit::WindowEvent),
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Accessibility(event.window_event)
    }
}

/// Does nothing once the loop has ended, as nobody is left to tell.
pub fn send(proxy: &EventLoopProxy<Message>, message: Message) {
    proxy.send_event(message).ok();
}
