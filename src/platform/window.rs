//! The window, its renderer and its accessibility adapter.

use std::sync::Arc;
use std::time::{Duration, Instant};

use kurbo::Rect;
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event::{DeviceEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{CursorIcon, Window};

use super::input::Translator;
use super::message::Message;
use super::placing::placed;
use super::trial::start_trial;
use crate::app::{Event, Folders, Update, WindowPlace, Windowed};
use crate::render::{Renderer, RendererChoice, Trials};
use crate::ui::Cursor;

/// The wait after a frame that the window could not take.
const RETRY: Duration = Duration::from_millis(50);

pub(super) struct EditorWindow {
    renderer: Option<Renderer>,
    accessibility: accesskit_winit::Adapter,
    window: Arc<Window>,
    translator: Translator,
    cursor: Cursor,
    ime: Option<Rect>,
    is_occluded: bool,
    /// Whether renderers are timed, with the results kept in the user's folders.
    has_trials: bool,
    notices: Vec<String>,
}

impl EditorWindow {
    pub fn open(
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<Message>,
        last: Option<WindowPlace>,
        has_trials: bool,
    ) -> Result<Self, String> {
        let attributes = placed(event_loop, last)
            .with_title("Backlot")
            .with_window_icon(super::icon::for_window())
            // The accessibility adapter must be there before the window is shown.
            .with_visible(false);
        // The name is also Wayland's app id, by which the desktop finds our entry.
        #[cfg(all(unix, not(target_vendor = "apple")))]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "backlot", "backlot",
        );
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .map_err(|cause| format!("no window could be opened: {cause}"))?,
        );
        let accessibility =
            accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window, proxy);
        window.set_visible(true);
        Ok(Self {
            renderer: None,
            accessibility,
            window,
            translator: Translator::default(),
            cursor: Cursor::Default,
            ime: None,
            is_occluded: false,
            has_trials,
            notices: Vec::new(),
        })
    }

    pub fn handle(&self) -> &Window {
        &self.window
    }

    pub fn require_renderer(&mut self, choice: RendererChoice) -> Result<(), String> {
        // A window takes one surface at a time.
        self.renderer = None;
        let trials = if self.has_trials {
            Trials::load(&Folders::of_user().cache)
        } else {
            Trials::default()
        };
        let renderer = Renderer::after_trials(&trials, choice, Some(self.window.clone()))
            .map_err(|cause| cause.to_string())?;
        if let Some(adapter) = renderer.untried_adapter().filter(|_| self.has_trials) {
            start_trial(adapter.to_owned());
        }
        self.renderer.insert(renderer).set_budget(Renderer::BUDGET);
        Ok(())
    }

    /// A preference that cannot be met must not lock the user out.
    pub fn prefer_renderer(&mut self, choice: RendererChoice) -> Result<(), String> {
        self.require_renderer(choice).or_else(|cause| {
            self.notices.push(format!("{cause}. Choosing a renderer automatically."));
            self.require_renderer(RendererChoice::Auto)
        })
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.extend(self.renderer.iter_mut().flat_map(Renderer::take_notices));
        std::mem::take(&mut self.notices)
    }

    pub fn resized(&self) -> Event {
        let size = self.window.inner_size();
        Event::Resized { width: size.width, height: size.height, scale: self.window.scale_factor() }
    }

    pub fn raw_input(&mut self, event: &DeviceEvent) {
        self.translator.raw_input(event);
    }

    pub fn translate(&mut self, event: &WindowEvent) -> Option<Event> {
        self.accessibility.process_event(&self.window, event);
        match event {
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                return Some(self.resized());
            }
            WindowEvent::CloseRequested => return Some(Event::CloseRequested),
            WindowEvent::DroppedFile(file) => return Some(Event::FileDropped(file.clone())),
            // Backlot never asks for a redraw, so the system has lost the window's pixels.
            WindowEvent::RedrawRequested => {
                if let Some(renderer) = &mut self.renderer {
                    renderer.expose();
                }
            }
            WindowEvent::Occluded(is_occluded) => self.is_occluded = *is_occluded,
            _ => {}
        }
        self.translator.input(event, self.window.scale_factor()).map(Event::Input)
    }

    pub fn set_title(&self, title: &str) {
        self.window.set_title(title);
    }

    pub fn follow(&mut self, update: &Update) {
        if std::mem::replace(&mut self.cursor, update.cursor) != update.cursor {
            self.window.set_cursor(cursor_icon(update.cursor));
        }
        let before = std::mem::replace(&mut self.ime, update.ime);
        if before.is_some() != update.ime.is_some() {
            self.window.set_ime_allowed(update.ime.is_some());
        }
        if let Some(caret) = update.ime.filter(|_| before != update.ime) {
            self.window.set_ime_cursor_area(
                LogicalPosition::new(caret.x0, caret.y0),
                LogicalSize::new(caret.width(), caret.height()),
            );
        }
    }

    /// Returns how soon another frame is needed, if one is. This one was begun at `start`.
    pub fn draw(
        &mut self,
        app: &mut dyn Windowed,
        start: Instant,
    ) -> Result<Option<Duration>, String> {
        self.accessibility.update_if_active(|| app.accessibility());
        let Some(renderer) = self.renderer.as_mut().filter(|_| !self.is_occluded) else {
            return Ok(None);
        };
        let stats = app.draw(renderer).map_err(|cause| cause.to_string())?;
        let at_once = app.note_frame(renderer, &stats, start.elapsed()) || renderer.is_refining();
        Ok(at_once.then_some(Duration::ZERO).or(renderer.is_behind().then_some(RETRY)))
    }

    pub fn has_work_ahead(&self) -> bool {
        !self.is_occluded && self.renderer.as_ref().is_some_and(Renderer::has_work_ahead)
    }

    pub fn work_ahead(&mut self, app: &mut dyn Windowed) -> Result<(), String> {
        let Some(renderer) = &mut self.renderer else { return Ok(()) };
        app.work_ahead(renderer).map_err(|cause| cause.to_string())
    }
}

fn cursor_icon(cursor: Cursor) -> CursorIcon {
    match cursor {
        Cursor::Default => CursorIcon::Default,
        Cursor::Text => CursorIcon::Text,
        Cursor::Pointer => CursorIcon::Pointer,
        Cursor::Crosshair => CursorIcon::Crosshair,
        Cursor::Move => CursorIcon::Move,
        Cursor::Grab => CursorIcon::Grab,
        Cursor::Grabbing => CursorIcon::Grabbing,
        Cursor::NotAllowed => CursorIcon::NotAllowed,
        Cursor::ResizeHorizontal => CursorIcon::EwResize,
        Cursor::ResizeVertical => CursorIcon::NsResize,
        Cursor::ResizeFalling => CursorIcon::NwseResize,
        Cursor::ResizeRising => CursorIcon::NeswResize,
    }
}
