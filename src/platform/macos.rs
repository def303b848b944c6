//! What winit's application delegate leaves unanswered on macOS: quitting, and opening from Finder.

use std::cell::OnceCell;
use std::ffi::CStr;
use std::{mem, ptr};

use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{class, ffi, msg_send, sel};
use objc2_foundation::{NSArray, NSURL};
use winit::event_loop::EventLoopProxy;

use super::message::{Message, send};
use crate::app::Event;

type Object = *mut AnyObject;
type ShouldTerminate = extern "C-unwind" fn(Object, Sel, Object) -> usize;
type OpenUrls = extern "C-unwind" fn(Object, Sel, Object, &NSArray<NSURL>);

thread_local! {
    static PROXY: OnceCell<EventLoopProxy<Message>> = const { OnceCell::new() };
}

/// Call it on the main thread, once the event loop is built and before it runs.
pub fn extend_delegate(proxy: EventLoopProxy<Message>) {
    PROXY.with(|cell| cell.set(proxy).ok());
    // SAFETY: each function has the signature that AppKit and its encoding give the selector, and
    // winit keeps the delegate alive. winit finds its state there, so it cannot be replaced.
    unsafe {
        let application: Object = msg_send![class!(NSApplication), sharedApplication];
        let delegate: Object = msg_send![application, delegate];
        let Some(class) = delegate.as_ref().map(AnyObject::class) else { return };
        let add = |selector: Sel, function: Imp, encoding: &CStr| {
            let class = ptr::from_ref::<AnyClass>(class).cast_mut();
            ffi::class_addMethod(class, selector, function, encoding.as_ptr());
        };
        let should_terminate = mem::transmute::<ShouldTerminate, Imp>(should_terminate);
        add(sel!(applicationShouldTerminate:), should_terminate, c"Q@:@");
        add(sel!(application:openURLs:), mem::transmute::<OpenUrls, Imp>(open_urls), c"v@:@@");
        // AppKit may note what a delegate answers to when it is set.
        let () = msg_send![application, setDelegate: ptr::null_mut::<AnyObject>()];
        let () = msg_send![application, setDelegate: delegate];
    }
}

/// Quit in the menu or the Dock. The app asks about unsaved work, and then ends by itself.
extern "C-unwind" fn should_terminate(_: Object, _: Sel, _: Object) -> usize {
    const CANCEL: usize = 0;
    tell(Event::CloseRequested);
    CANCEL
}

extern "C-unwind" fn open_urls(_: Object, _: Sel, _: Object, urls: &NSArray<NSURL>) {
    for file in urls.iter().filter_map(|url| url.to_file_path()) {
        tell(Event::OpenRequested(file));
    }
}

fn tell(event: Event) {
    PROXY.with(|proxy| proxy.get().map(|proxy| send(proxy, Message::Event(event))));
}
