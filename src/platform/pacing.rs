//! The window as a renderer sees it, and when Wayland is ready for another frame.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use winit::raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, RawDisplayHandle, WindowHandle,
};
use winit::window::Window;

use crate::render;

/// Wayland tells a window that is hidden only by not asking for frames, and presenting one unasked
/// may block until it shows again.
#[derive(Debug)]
pub(super) struct PacedWindow {
    pub window: Window,
    is_waiting: AtomicBool,
}

impl PacedWindow {
    pub fn new(window: Window) -> Self {
        Self { window, is_waiting: AtomicBool::new(false) }
    }

    /// Whether the last frame has yet to be answered with a request to redraw.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting.load(Relaxed)
    }

    /// Returns whether it was waiting.
    pub fn stop_waiting(&self) -> bool {
        self.is_waiting.swap(false, Relaxed)
    }
}

impl render::Window for PacedWindow {
    fn before_present(&self) {
        if matches!(self.display_handle().map(|it| it.as_raw()), Ok(RawDisplayHandle::Wayland(_))) {
            self.is_waiting.store(true, Relaxed);
            self.window.pre_present_notify();
            self.window.request_redraw();
        }
    }
}

impl HasWindowHandle for PacedWindow {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        self.window.window_handle()
    }
}

impl HasDisplayHandle for PacedWindow {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        self.window.display_handle()
    }
}
