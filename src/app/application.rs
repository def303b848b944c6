//! The app as the platform sees it: events in, effects and frames out.

use std::path::{Path, PathBuf};
use std::time::Duration;

use accesskit::TreeUpdate;
use kurbo::{Affine, Rect, Size};

use super::flows::requests::serve_requests;
use super::flows::{
    choosing, closing, copying, importing, opening, organizing, recovering, reloading, startup,
};
use super::state::{Front, Shell};
use super::{
    Effect, Event, Folders, PasteTarget, Update, WindowPlace, Windowed, commands, dispatch, views,
};
use crate::editor::{Action, Clip, CommandInfo, Jobs, Pane};
use crate::import;
use crate::paint::Painter;
use crate::render::{Frame, FrameStats, RenderError, Renderer, RendererChoice};
use crate::text::Fonts;
use crate::ui::{Input, Requests, Tone, Ui};
use crate::workspaces::exportable::is_prop;

pub struct App {
    ui: Ui,
    shell: Shell,
    events: Vec<Event>,
    /// The window's size in device pixels.
    size: (u32, u32),
    is_shut_down: bool,
}

impl App {
    pub fn new(folders: Folders, fonts: Fonts, jobs: Jobs) -> Self {
        Self {
            ui: Ui::new(fonts),
            shell: Shell::new(folders, jobs, commands::all()),
            events: Vec::new(),
            size: (0, 0),
            is_shut_down: false,
        }
    }

    /// Opens a file or a project, or else what the last run had open. If a path cannot be opened,
    /// the app quits and says why.
    pub fn start(&mut self, path: Option<PathBuf>) {
        startup::start(&mut self.shell, path, None);
    }

    /// Like [`Self::start`], for a stage or a world that starts in Play.
    pub fn play(&mut self, file: PathBuf) {
        startup::start(&mut self.shell, Some(file), Some(Action::Play));
    }

    /// Opens a file or a project in a tab of its own.
    pub fn open(&mut self, path: &Path) {
        opening::open(&mut self.shell, path);
    }

    /// The pane of the tab in front.
    pub fn pane(&self) -> Option<&dyn Pane> {
        self.shell.tabs.pane()
    }

    pub fn pane_mut(&mut self) -> Option<&mut dyn Pane> {
        self.shell.tabs.pane_mut()
    }

    /// Every command of the app and of the tab in front.
    pub fn commands(&self) -> impl Iterator<Item = &CommandInfo> {
        dispatch::all(&self.shell)
    }

    pub fn has_queued_events(&self) -> bool {
        !self.events.is_empty()
    }

    fn begin_update(&mut self, now: Duration) {
        self.shell.clock.set(now);
        for then in self.shell.tasks.take_finished() {
            then(&mut self.shell);
        }
        reloading::follow_disk(&mut self.shell);
        self.tick_pane();
    }

    fn end_update(&mut self) {
        // The input may have set something moving.
        self.tick_pane();
        let shell = &mut self.shell;
        if shell.dialogs.is_empty()
            && let Some(then) = shell.tasks.take_idle_step()
        {
            then(shell);
        }
        recovering::autosave(shell);
        // While the last run's tabs are still opening, its record must stay whole.
        if !shell.tasks.is_busy() {
            shell.last_run.follow(&shell.tabs);
        }
        let mut folders = shell.tabs.watched_folders();
        folders.extend(shell.project.watched_folders());
        shell.watcher.watch(folders, &mut shell.outbox);
        let (tab, is_playing) = (shell.tabs.active_id(), shell.tabs.is_playing());
        let is_muted = shell.preferences.get().mutes_play;
        for effect in shell.devices.follow(Front { tab, is_playing, is_muted }) {
            shell.outbox.send(effect);
        }
        shell.outbox.set_title(shell.tabs.window_title());
        if shell.dialogs.take_has_new() || shell.outbox.has_ui_changes() {
            shell.clock.wake_at(shell.clock.now());
        }
    }

    fn tick_pane(&mut self) {
        self.shell.tabs.share_stage_view();
        self.shell.tabs.share_open_documents();
        let now = self.shell.clock.now();
        if let Some(delay) = self.pane_mut().and_then(|pane| pane.panels_mut().tick(now)) {
            self.shell.clock.wake_at(now + delay);
        }
        serve_requests(&mut self.shell);
    }

    fn handle(&mut self, event: Event) {
        let shell = &mut self.shell;
        match event {
            Event::Input(input) => {
                // Other programs may have copied or written something meanwhile.
                if input == Input::Focused(true) {
                    shell.outbox.send(Effect::ReadClipboard(PasteTarget::Nothing));
                    reloading::rescan_disk(shell);
                }
                self.ui.input(input);
            }
            Event::Action(request) => self.ui.action(request),
            Event::Resized { width, height, scale } => {
                self.size = (width, height);
                self.ui.resize(Size::new(width.into(), height.into()) / scale, scale);
            }
            Event::CloseRequested => closing::quit(shell),
            Event::FileDropped(file) => self.drop_file(file),
            #[cfg(any(target_os = "macos", feature = "internals"))]
            Event::OpenRequested(file) => self.open(&file),
            Event::FileChanged(file) => shell.watcher.file_changed(file, &mut shell.clock),
            Event::FileAnswer(answer) => choosing::file_answered(shell, answer),
            Event::Clipboard(PasteTarget::Text, text) => {
                self.ui.input(Input::Commit(text.unwrap_or_default()))
            }
            Event::Clipboard(PasteTarget::Document, text) => {
                shell.clipboard.follow_system(text);
                copying::paste(shell);
            }
            Event::Clipboard(PasteTarget::Nothing, text) => shell.clipboard.follow_system(text),
            Event::Trashed(paths, failure) => organizing::trashed(shell, &paths, failure),
            Event::Notice(text) => shell.outbox.toast(Tone::Warning, text),
        }
    }

    fn drop_file(&mut self, file: PathBuf) {
        if import::is_svg(&file) && self.pane().is_some_and(is_prop) {
            return importing::import_file(&mut self.shell, file);
        }
        let pane = self.pane_mut().filter(|pane| !pane.is_playing());
        if !pane.is_some_and(|pane| pane.files_mut().file_dropped(&file)) {
            self.open(&file);
        }
    }

    fn run_interface(&mut self, now: Duration) -> Requests {
        let shell = &mut self.shell;
        let mut requests = self.ui.run(now, |ui| views::window(shell, ui));
        if let Some(text) = requests.copy.take() {
            shell.clipboard.put(Clip { content: None, text: Some(text) }, &mut shell.outbox);
        }
        if requests.paste {
            shell.outbox.send(Effect::ReadClipboard(PasteTarget::Text));
        }
        requests
    }

    /// Draws what the window shows as an export would, with nothing cached.
    pub fn draw_exactly(&mut self, renderer: &mut Renderer) -> Result<FrameStats, RenderError> {
        renderer.draw(&Frame { is_for_export: true, ..self.frame() })
    }

    fn frame(&mut self) -> Frame<'_> {
        let mut frame = Frame { width: self.size.0, height: self.size.1, ..Frame::default() };
        let mut pane = self.shell.tabs.pane_mut();
        match &mut pane {
            Some(pane) => pane.paint(&mut frame, &mut self.ui),
            None => {
                let window = Rect::new(0.0, 0.0, frame.width.into(), frame.height.into());
                Painter::new(&mut frame.sky, Affine::IDENTITY, window)
                    .rect(window, self.ui.theme().canvas);
            }
        }
        self.shell.performance.paint(&mut frame);
        self.ui.paint(&mut frame.overlay);
        let pointer = pane.as_ref().and_then(|pane| Some((pane.pointer()?, pane.camera().view())));
        frame.focus =
            pointer.map(|(pointer, view)| (pointer.screen.to_vec2() * view.pixel_ratio).to_point());
        Frame { world: pane.map(|pane| pane.graph_view()), ..frame }
    }
}

impl Windowed for App {
    /// Queues an event. A pointer move replaces one that comes just before it.
    fn push(&mut self, event: Event) {
        if matches!(event, Event::Input(Input::PointerMoved(_)))
            && let Some(&Event::Input(Input::PointerMoved(passed))) = self.events.last()
        {
            self.events.pop();
            // A pencil needs every point, though not an update for each.
            if let Some(tab) = self.shell.tabs.active_mut().filter(|_| self.events.is_empty()) {
                tab.pane_mut().trace(passed);
            }
        }
        self.events.push(event);
    }

    fn update(&mut self, now: Duration) -> Update {
        self.begin_update(now);
        // The widgets must see earlier input before the app acts on any other kind of event.
        let mut input_waits = false;
        for event in std::mem::take(&mut self.events) {
            if matches!(event, Event::CloseRequested) {
                self.ui.finish_typing();
                input_waits = true;
            }
            let is_for_widgets = matches!(
                event,
                Event::Input(_)
                    | Event::Clipboard(PasteTarget::Text, _)
                    | Event::Action(_)
                    | Event::Resized { .. }
            );
            if input_waits && !is_for_widgets {
                self.run_interface(now);
            }
            input_waits = is_for_widgets;
            self.handle(event);
        }
        let Requests { cursor, ime, wake, .. } = self.run_interface(now);
        self.end_update();
        let wake = wake.into_iter().chain(self.shell.clock.take_wake()).min();
        Update { effects: self.shell.outbox.take_effects(), cursor, ime, wake }
    }

    fn draw(&mut self, renderer: &mut Renderer) -> Result<FrameStats, RenderError> {
        renderer.draw(&self.frame())
    }

    fn work_ahead(&mut self, renderer: &mut Renderer) -> Result<(), RenderError> {
        self.shell.tabs.pane_mut().map_or(Ok(()), |pane| renderer.work_ahead(&pane.graph_view()))
    }

    fn accessibility(&self) -> TreeUpdate {
        self.ui.accessibility()
    }

    fn note_frame(&mut self, renderer: &Renderer, stats: &FrameStats, time: Duration) -> bool {
        self.shell.performance.note(renderer, stats, time)
    }

    fn preferred_renderer(&self) -> Option<RendererChoice> {
        Some(self.shell.preferences.get().renderer)
    }

    fn window_place(&self) -> Option<WindowPlace> {
        self.shell.last_run.window()
    }

    fn set_window_place(&mut self, place: WindowPlace) {
        self.shell.last_run.set_window(place);
    }

    /// Unsaved work is kept for recovery. Dropping it does this too.
    fn shut_down(&mut self) {
        if !self.is_shut_down {
            self.is_shut_down = true;
            self.shell.last_run.write(&self.shell.tabs);
            recovering::shut_down(&mut self.shell);
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.shut_down();
    }
}
