//! The window, its renderer and its accessibility adapter.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use kurbo::Rect;
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event::{DeviceEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{CursorIcon, Window};

use super::input::Translator;
use super::message::Message;
use super::pacing::PacedWindow;
use super::placing::placed;
use super::screen_reader::ScreenReader;
use super::trial::start_trial;
use crate::app::{Event, Folders, Update, WindowPlace, Windowed};
use crate::document::Named;
use crate::render::{Renderer, RendererChoice, StartMark, Trials};
use crate::ui::Cursor;

/// The wait after a frame that the window could not take.
const RETRY: Duration = Duration::from_millis(50);

pub(super) struct EditorWindow {
    renderer: Option<Renderer>,
    screen_reader: ScreenReader,
    /// Kept until the renderer has shown a frame.
    start_mark: Option<StartMark>,
    paced: Arc<PacedWindow>,
    translator: Translator,
    cursor: Cursor,
    ime: Option<Rect>,
    is_occluded: bool,
    /// Windows gives a minimised window no size, and does not call it occluded.
    is_minimised: bool,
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
        let window = (event_loop.create_window(attributes))
            .map_err(|cause| format!("no window could be opened: {cause}"))?;
        let adapter = accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window, proxy);
        window.set_visible(true);
        Ok(Self {
            renderer: None,
            screen_reader: ScreenReader::new(adapter),
            start_mark: None,
            paced: Arc::new(PacedWindow::new(window)),
            translator: Translator::default(),
            cursor: Cursor::Default,
            ime: None,
            is_occluded: false,
            is_minimised: false,
            has_trials,
            notices: Vec::new(),
        })
    }

    pub fn handle(&self) -> &Window {
        &self.paced.window
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        self.translator.keyboard.is_playing = is_playing;
    }

    fn marks_folder(&self) -> PathBuf {
        if self.has_trials { Folders::of_user().cache } else { std::env::temp_dir() }
    }

    /// Starts the preferred renderer, or a safer one if its last start crashed or hung.
    pub fn start_renderer(&mut self, preferred: RendererChoice) -> Result<(), String> {
        let choice = StartMark::safe_choice(&self.marks_folder(), preferred);
        if choice != preferred {
            let remedy = if self.has_trials {
                "choose a renderer in the View menu"
            } else {
                "start with --renderer auto"
            };
            self.notices.push(format!(
                "The graphics driver crashed or hung at an earlier start, so {} is drawing. To try again, {remedy}.",
                choice.id()
            ));
        }
        self.prefer_renderer(choice)
    }

    pub fn require_renderer(&mut self, choice: RendererChoice) -> Result<(), String> {
        // A window takes one surface at a time.
        (self.renderer, self.start_mark) = (None, None);
        self.paced.stop_waiting();
        let mark = StartMark::set(&self.marks_folder(), choice);
        let trials = if self.has_trials {
            Trials::load(&Folders::of_user().cache)
        } else {
            Trials::default()
        };
        let renderer = Renderer::after_trials(&trials, choice, Some(self.paced.clone()))
            .map_err(|cause| cause.to_string())?;
        if let Some(adapter) = renderer.untried_adapter().filter(|_| self.has_trials) {
            start_trial(adapter.to_owned());
        }
        self.start_mark = mark.filter(|_| renderer.running() != RendererChoice::VelloCpu);
        self.renderer.insert(renderer).set_budget(Renderer::BUDGET);
        Ok(())
    }

    /// A preference that cannot be met must not lock the user out.
    pub fn prefer_renderer(&mut self, choice: RendererChoice) -> Result<(), String> {
        self.require_renderer(choice).or_else(|cause| {
            self.notices.push(format!("{cause}. Choosing a renderer automatically."));
            self.require_renderer(StartMark::safe_choice(
                &self.marks_folder(),
                RendererChoice::Auto,
            ))
        })
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.extend(self.renderer.iter_mut().flat_map(Renderer::take_notices));
        std::mem::take(&mut self.notices)
    }

    /// `None` while it is minimised, so that the app keeps its layout.
    pub fn resized(&mut self) -> Option<Event> {
        let (size, scale) = (self.handle().inner_size(), self.handle().scale_factor());
        self.is_minimised = size.width == 0 || size.height == 0;
        self.paced.stop_waiting();
        (!self.is_minimised).then_some(Event::Resized {
            width: size.width,
            height: size.height,
            scale,
        })
    }

    fn is_hidden(&self) -> bool {
        self.is_occluded || self.is_minimised
    }

    pub fn raw_input(&mut self, event: &DeviceEvent) {
        self.translator.raw_input(event);
    }

    pub fn translate(&mut self, event: &WindowEvent) -> Vec<Event> {
        self.screen_reader.follow(&self.paced.window, event);
        match event {
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                return Vec::from_iter(self.resized());
            }
            WindowEvent::CloseRequested => return vec![Event::CloseRequested],
            WindowEvent::DroppedFile(file) => return vec![Event::FileDropped(file.clone())],
            WindowEvent::RedrawRequested if self.paced.stop_waiting() => {}
            // Backlot did not ask for this one, so the system has lost the window's pixels.
            WindowEvent::RedrawRequested => {
                if let Some(renderer) = &mut self.renderer {
                    renderer.expose();
                }
            }
            WindowEvent::Occluded(is_occluded) => self.is_occluded = *is_occluded,
            _ => {}
        }
        let inputs = self.translator.inputs(event, self.paced.window.scale_factor());
        inputs.into_iter().map(Event::Input).collect()
    }

    pub fn note_screen_reader(&mut self) {
        self.screen_reader.hurry();
    }

    pub fn set_title(&self, title: &str) {
        self.handle().set_title(title);
    }

    pub fn follow(&mut self, update: &Update) {
        if std::mem::replace(&mut self.cursor, update.cursor) != update.cursor {
            self.handle().set_cursor(cursor_icon(update.cursor));
        }
        let before = std::mem::replace(&mut self.ime, update.ime);
        if before.is_some() != update.ime.is_some() {
            self.handle().set_ime_allowed(update.ime.is_some());
        }
        if let Some(caret) = update.ime.filter(|_| before != update.ime) {
            self.handle().set_ime_cursor_area(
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
        let held_back = self.screen_reader.update(start, || app.accessibility());
        let can_show = !self.is_hidden() && !self.paced.is_waiting();
        let Some(renderer) = self.renderer.as_mut().filter(|_| can_show) else {
            return Ok(held_back);
        };
        let stats = app.draw(renderer).map_err(|cause| cause.to_string())?;
        if self.start_mark.is_some() && !renderer.is_behind() {
            renderer.finish();
            self.start_mark = None;
        }
        let at_once = app.note_frame(renderer, &stats, start.elapsed()) || renderer.is_refining();
        Ok(at_once
            .then_some(Duration::ZERO)
            .or(renderer.is_behind().then_some(RETRY))
            .or(held_back))
    }

    pub fn has_work_ahead(&self) -> bool {
        !self.is_hidden()
            && !self.paced.is_waiting()
            && self.renderer.as_ref().is_some_and(Renderer::has_work_ahead)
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
