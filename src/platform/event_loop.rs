//! The event loop, which passes events to the app and does what the app asks.

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::clipboard::Clipboard;
use super::desktop::Desktop;
use super::gamepads::Gamepads;
use super::message::{Message, send};
use super::placing::place_of;
use super::speaker::Speaker;
use super::window::EditorWindow;
use crate::app::{Effect, Event, Windowed};
use crate::editor::Jobs;
use crate::render::RendererChoice;
use crate::system::System;
use crate::ui::Input;

/// Events that come faster than this share a frame.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);
/// With no frame for this long, the renderer may work ahead.
const IDLE: Duration = Duration::from_millis(60);

/// Runs the app that `start` makes until it quits. Without a `renderer`, the app's preference decides.
pub fn run<A: Windowed + 'static>(
    renderer: Option<RendererChoice>,
    start: impl FnOnce(Jobs) -> A,
) -> Result<(), String> {
    #[cfg(windows)]
    super::windows::leave_own_console();
    let outcome = run_loop(renderer, start);
    #[cfg(windows)]
    if let Err(cause) = &outcome {
        super::windows::show_failure(cause);
    }
    outcome
}

fn run_loop<A: Windowed + 'static>(
    renderer: Option<RendererChoice>,
    start: impl FnOnce(Jobs) -> A,
) -> Result<(), String> {
    let event_loop = EventLoop::<Message>::with_user_event().build().map_err(|_| {
        "there is no display to open a window on. To draw a file without one, use `backlot render FILE -o OUT.png`"
    })?;
    let (proxy, waker) = (event_loop.create_proxy(), event_loop.create_proxy());
    #[cfg(target_os = "macos")]
    super::macos::extend_delegate(proxy.clone());
    let jobs = Jobs::new(move || send(&waker, Message::Wake));
    let app = Box::new(start(jobs));
    let now = Instant::now();
    let mut program = Program {
        app,
        renderer,
        desktop: Desktop::new(proxy.clone()),
        clipboard: Clipboard::new(&event_loop),
        speaker: speaker(proxy.clone()),
        gamepads: gamepads(proxy.clone()),
        proxy,
        window: None,
        epoch: now,
        due: Some(now),
        drawn: now,
        failure: None,
    };
    event_loop.run_app(&mut program).map_err(|cause| format!("the display was lost: {cause}"))?;
    program.failure.take().map_or(Ok(()), Err)
}

fn speaker(proxy: EventLoopProxy<Message>) -> Speaker {
    Speaker::new(move |cause| {
        let notice = format!("Nothing can be heard, as no sound device would open: {cause}");
        send(&proxy, Message::Event(Event::Notice(notice)));
    })
}

fn gamepads(proxy: EventLoopProxy<Message>) -> Gamepads {
    Gamepads::new(move |input| send(&proxy, Message::Pad(input)))
}

struct Program {
    window: Option<EditorWindow>,
    app: Box<dyn Windowed>,
    renderer: Option<RendererChoice>,
    desktop: Desktop,
    clipboard: Clipboard,
    speaker: Speaker,
    gamepads: Gamepads,
    proxy: EventLoopProxy<Message>,
    /// The zero of the app's clock.
    epoch: Instant,
    /// When the next frame is wanted; `None` while idle.
    due: Option<Instant>,
    /// When the last frame began.
    drawn: Instant,
    failure: Option<String>,
}

impl Program {
    fn want_frame(&mut self, at: Instant) {
        let at = at.max(self.drawn + SHORTEST_FRAME);
        self.due = Some(self.due.map_or(at, |due| due.min(at)));
    }

    fn push(&mut self, event: Event) {
        self.app.push(event);
        self.want_frame(self.epoch);
    }

    fn note_window_place(&mut self) {
        if let Some(place) = self.window.as_ref().and_then(|window| place_of(window.handle())) {
            self.app.set_window_place(place);
        }
    }

    fn quit(&mut self, event_loop: &ActiveEventLoop, failure: Option<String>) {
        self.failure = failure;
        event_loop.exit();
    }

    fn work_ahead_from(&self) -> Option<Instant> {
        self.window.as_ref()?.has_work_ahead().then(|| self.drawn + IDLE)
    }

    fn work_ahead(&mut self) -> Result<(), String> {
        let Some(window) = &mut self.window else { return Ok(()) };
        window.work_ahead(&mut *self.app)?;
        // A renderer that failed has handed over to one that has drawn nothing.
        for notice in window.take_notices() {
            self.push(Event::Notice(notice));
        }
        Ok(())
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        (self.due, self.drawn) = (None, Instant::now());
        let update = self.app.update(self.drawn - self.epoch);
        let Some(window) = &mut self.window else { return Ok(()) };
        window.follow(&update);
        for effect in update.effects {
            match effect {
                Effect::SetTitle(title) => window.set_title(&title),
                Effect::ChooseFile(question) => self.desktop.choose_file(question, window.handle()),
                Effect::Copy(text) => self.clipboard.copy(text),
                Effect::ReadClipboard(target) => self.clipboard.read(target),
                Effect::Watch(folders) => self.desktop.watch(folders),
                Effect::Trash(paths) => self.desktop.trash(paths),
                Effect::SwitchRenderer(choice) => window.prefer_renderer(choice)?,
                Effect::Sound(cue) => self.speaker.send(cue),
                Effect::UseGamepads(is_playing) => {
                    self.gamepads.set_wanted(is_playing);
                    window.set_playing(is_playing);
                }
                Effect::Quit(failure) => {
                    // On X11, winit reports only those moves that a window manager announces.
                    self.note_window_place();
                    self.quit(event_loop, failure);
                    return Ok(());
                }
            }
        }
        let again = window.draw(&mut *self.app, self.drawn)?.map(|delay| Instant::now() + delay);
        for notice in window.take_notices() {
            self.push(Event::Notice(notice));
        }
        let wake = update.wake.map(|wake| self.epoch + wake);
        for at in [wake, again].into_iter().flatten() {
            self.want_frame(at);
        }
        Ok(())
    }
}

impl ApplicationHandler<Message> for Program {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            return;
        }
        let (proxy, place) = (self.proxy.clone(), self.app.window_place());
        let preferred = self.app.preferred_renderer();
        let opened = EditorWindow::open(event_loop, proxy, place, preferred.is_some()).and_then(
            |mut window| {
                match self.renderer {
                    Some(choice) => window.require_renderer(choice)?,
                    None => window.start_renderer(preferred.unwrap_or(RendererChoice::Auto))?,
                }
                Ok(window)
            },
        );
        match opened {
            Ok(mut window) => {
                if let Some(resized) = window.resized() {
                    self.push(resized);
                }
                self.window = Some(window);
            }
            Err(cause) => self.quit(event_loop, Some(cause)),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if matches!(event, WindowEvent::Moved(_) | WindowEvent::Resized(_)) {
            self.note_window_place();
        }
        let Some(window) = &mut self.window else { return };
        for event in window.translate(&event) {
            self.push(event);
        }
        match event {
            WindowEvent::RedrawRequested | WindowEvent::Occluded(false) => {
                self.want_frame(self.epoch)
            }
            // While an edge is dragged, Windows runs a loop of its own and `about_to_wait` never comes.
            WindowEvent::Resized(_)
                if System::CURRENT == System::Windows && !event_loop.exiting() =>
            {
                if let Err(cause) = self.frame(event_loop) {
                    self.quit(event_loop, Some(cause));
                }
            }
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let Some(window) = &mut self.window {
            window.raw_input(&event);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        if let (Message::Accessibility(_), Some(window)) = (&message, &mut self.window) {
            window.note_screen_reader();
        }
        match message {
            Message::Event(event) => self.push(event),
            // Unlike keys, a pad reports to every program.
            Message::Pad(input) => {
                if self.window.as_ref().is_some_and(|window| window.handle().has_focus()) {
                    self.push(Event::Input(Input::Pad(input)));
                }
            }
            Message::Accessibility(accesskit_winit::WindowEvent::ActionRequested(request)) => {
                self.push(Event::Action(request))
            }
            Message::Wake | Message::Accessibility(_) => self.want_frame(self.epoch),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let has_come = |time: Option<Instant>| time.is_some_and(|time| time <= Instant::now());
        let outcome = if event_loop.exiting() {
            Ok(())
        } else if has_come(self.due) {
            self.frame(event_loop)
        } else if has_come(self.work_ahead_from()) {
            self.work_ahead()
        } else {
            Ok(())
        };
        if let Err(cause) = outcome {
            self.quit(event_loop, Some(cause));
        }
        let next = [self.due, self.work_ahead_from()].into_iter().flatten().min();
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// A surface must go before the connection to the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.window = None;
        // On macOS the process may end here, with nothing dropped.
        self.app.shut_down();
    }
}
