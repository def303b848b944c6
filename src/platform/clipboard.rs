//! The system's clipboard. Reading it never blocks the event loop.

use std::sync::mpsc::Sender;
use std::thread;

use winit::event_loop::{EventLoop, EventLoopProxy};

use super::message::{Message, send};
use crate::app::{Event, PasteTarget};

/// Work for the thread that has Wayland's clipboard.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
enum Request {
    Copy(String),
    Read(PasteTarget),
}

pub(super) struct Clipboard {
    proxy: EventLoopProxy<Message>,
    wayland: Option<Sender<Request>>,
    /// On X11, what was copied lasts only as long as its owner does.
    owner: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn new(event_loop: &EventLoop<Message>) -> Self {
        Self { proxy: event_loop.create_proxy(), wayland: serve_wayland(event_loop), owner: None }
    }

    pub fn copy(&mut self, text: String) {
        if let Some(wayland) = &self.wayland {
            wayland.send(Request::Copy(text)).ok();
            return;
        }
        let clipboard = self.owner.take().map_or_else(arboard::Clipboard::new, Ok);
        if let Err(cause) = clipboard.and_then(|it| self.owner.insert(it).set_text(text)) {
            let notice = format!("Other programs cannot paste this: {cause}");
            send(&self.proxy, Message::Event(Event::Notice(notice)));
        }
    }

    pub fn read(&self, target: PasteTarget) {
        if let Some(wayland) = &self.wayland {
            wayland.send(Request::Read(target)).ok();
            return;
        }
        let proxy = self.proxy.clone();
        thread::spawn(move || {
            let text = arboard::Clipboard::new().and_then(|mut it| it.get_text()).ok();
            send(&proxy, Message::Event(Event::Clipboard(target, text)));
        });
    }
}

/// arboard reaches Wayland only by a protocol for clipboard managers, which not every desktop has.
#[cfg(target_os = "linux")]
fn serve_wayland(event_loop: &EventLoop<Message>) -> Option<Sender<Request>> {
    use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

    let display = event_loop.owned_display_handle();
    let RawDisplayHandle::Wayland(handle) = display.display_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: `display` keeps the connection open, and is dropped after the clipboard.
    let clipboard = unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) };
    let (proxy, (sender, requests)) = (event_loop.create_proxy(), std::sync::mpsc::channel());
    thread::spawn(move || {
        for request in requests {
            match request {
                Request::Copy(text) => clipboard.store(text),
                Request::Read(target) => {
                    send(&proxy, Message::Event(Event::Clipboard(target, clipboard.load().ok())))
                }
            }
        }
        drop(clipboard);
        drop(display);
    });
    Some(sender)
}

#[cfg(not(target_os = "linux"))]
fn serve_wayland(_: &EventLoop<Message>) -> Option<Sender<Request>> {
    None
}
