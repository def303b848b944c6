//! The app without a window, on a fake desktop, with the gestures that tests often need.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::driver::Driver;
use accesskit::{ActionRequest, TreeUpdate};
use backlot::internals::app::{Desktop, Effect, Event, FileAnswer, Headless, Update};
use backlot::internals::editor::{FileQuestion, Workspace};
use backlot::internals::paint::Image;
use backlot::internals::render::{Renderer, RendererChoice};
use backlot::internals::sound::Cue;
use backlot::internals::ui::{Button, Input};
use kurbo::{Point, Vec2};

#[derive(Default)]
pub struct FakeDesktop {
    /// The system's clipboard.
    pub clipboard: Option<String>,
    /// What the desktop's file dialog is asking, while it is open.
    pub file_question: Option<FileQuestion>,
    pub title: String,
    /// Set once the app has asked to quit, with the reason if it failed.
    pub quit: Option<Option<String>>,
    /// Where the input method is told that the caret is.
    pub ime: Option<kurbo::Rect>,
    /// All that the speaker was told.
    pub cues: Vec<Cue>,
    pub uses_gamepads: bool,
    /// The folder that stands for the system's trash. Without one, nothing can be deleted.
    pub trash: Option<PathBuf>,
    is_idle: bool,
}

impl FakeDesktop {
    fn put_in_trash(&self, path: &Path) -> Result<(), String> {
        let trash = self.trash.as_ref().ok_or("this desktop has no trash")?;
        std::fs::rename(path, trash.join(path.file_name().unwrap())).map_err(|it| it.to_string())
    }
}

impl Desktop for FakeDesktop {
    fn follow(&mut self, update: Update) -> Vec<Event> {
        self.is_idle = update.wake.is_none();
        self.ime = update.ime;
        let mut answers = Vec::new();
        for effect in update.effects {
            match effect {
                Effect::SetTitle(title) => self.title = title,
                Effect::ChooseFile(question) => self.file_question = Some(question),
                Effect::Copy(text) => self.clipboard = Some(text),
                Effect::ReadClipboard(target) => {
                    answers.push(Event::Clipboard(target, self.clipboard.clone()))
                }
                Effect::Trash(paths) => {
                    let failure = paths.iter().try_for_each(|path| self.put_in_trash(path)).err();
                    answers.push(Event::Trashed(paths, failure));
                }
                Effect::Quit(failure) => self.quit = Some(failure),
                Effect::Sound(cue) => self.cues.push(cue),
                Effect::UseGamepads(are_wanted) => self.uses_gamepads = are_wanted,
                Effect::Watch(_) | Effect::SwitchRenderer(_) => {}
            }
        }
        answers
    }
}

pub struct Harness(Headless<FakeDesktop>);

impl Deref for Harness {
    type Target = Headless<FakeDesktop>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Harness {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl Harness {
    /// A window of 1400 × 900 with nothing open. `user` stands for the user's own folders.
    pub fn new(user: &Path) -> Self {
        Self::with_renderer(
            user,
            Renderer::new(RendererChoice::VelloCpu, None).expect("the CPU needs nothing to start"),
        )
    }

    pub fn with_renderer(user: &Path, renderer: Renderer) -> Self {
        Self(Headless::new(user, renderer, FakeDesktop::default()))
    }

    /// As if `backlot play` had been run with `file`.
    pub fn play(&mut self, file: &Path) {
        self.app_mut().play(file.to_owned());
        self.settle();
    }

    /// As if `path` had been chosen in File → Open.
    pub fn open(&mut self, path: &Path) {
        self.app_mut().open(path);
        self.settle();
    }

    /// Answers the desktop's file dialog, which must be open.
    #[track_caller]
    pub fn choose_file(&mut self, file: impl Into<PathBuf>) {
        self.answer_file(FileAnswer::Chosen(file.into()));
    }

    #[track_caller]
    pub fn answer_file(&mut self, answer: FileAnswer) {
        assert!(self.desktop.file_question.take().is_some(), "no file dialog is open");
        self.event(Event::FileAnswer(answer));
    }

    /// Whether the app would sleep until the next event.
    pub fn is_idle(&self) -> bool {
        self.desktop.is_idle
    }

    /// Draws until the picture is exact, and returns it.
    pub fn picture(&mut self) -> Image {
        self.draw();
        while self.renderer.is_refining() {
            self.draw();
        }
        self.renderer.read().expect("a frame in memory can be read")
    }

    /// The workspace in front, to look at. Panics if it is of another kind.
    #[track_caller]
    pub fn workspace<W: Workspace>(&self) -> &W {
        self.pane().workspace().downcast_ref().expect("the workspace in front is of that kind")
    }

    /// Where a point of the document is in the window.
    pub fn screen(&self, point: impl Into<Point>) -> Point {
        self.camera().to_screen(point.into())
    }

    /// Clicks a point of the document, too long after the last click to be a double one.
    pub fn click_on(&mut self, point: impl Into<Point>) {
        self.wait(Duration::from_secs(1));
        self.click_at(self.screen(point), Button::Left);
    }

    /// Drags between two points of the document.
    pub fn drag_on(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        self.wait(Duration::from_secs(1));
        self.drag(self.screen(from), self.screen(to));
    }

    /// Pans by the middle button, from the middle of the canvas.
    pub fn pan(&mut self, by: impl Into<Vec2>) {
        let from = self.camera().viewport().center();
        self.send(Input::PointerMoved(from));
        self.send(Input::Pressed(Button::Middle));
        self.send(Input::PointerMoved(from + by.into()));
        self.send(Input::Released(Button::Middle));
    }
}

impl Driver for Harness {
    fn send(&mut self, input: Input) {
        self.0.send(input);
    }

    fn request(&mut self, request: ActionRequest) {
        self.0.event(Event::Action(request));
    }

    fn tree(&mut self) -> TreeUpdate {
        self.0.accessibility()
    }
}
