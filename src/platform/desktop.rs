//! File dialogs, the clipboard, the trash and watching folders. None of them blocks the event loop.

use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use winit::event_loop::EventLoopProxy;
use winit::window::Window;

use super::message::{Message, send};
use crate::app::{Event, FileAnswer, PasteTarget};
use crate::editor::{FileQuestion, Wanted};

/// Where the desktop has no dialog, rfd answers just as if it was cancelled, but no person cancels
/// this fast.
const TOO_QUICK: Duration = Duration::from_millis(400);

pub(super) struct Desktop {
    proxy: EventLoopProxy<Message>,
    /// On X11, what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    watcher: Option<RecommendedWatcher>,
    watched: Vec<PathBuf>,
}

impl Desktop {
    pub fn new(proxy: EventLoopProxy<Message>) -> Self {
        let changes = proxy.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if let Ok(event) = event
                && !event.kind.is_access()
            {
                for file in event.paths {
                    send(&changes, Message::Event(Event::FileChanged(file)));
                }
            }
        });
        Self { proxy, clipboard: None, watcher: watcher.ok(), watched: Vec::new() }
    }

    pub fn choose_file(&self, question: FileQuestion, parent: &Window) {
        let mut dialog = rfd::AsyncFileDialog::new()
            .set_title(question.title)
            .set_directory(&question.folder)
            .set_parent(parent);
        if !question.extensions.is_empty() {
            dialog = dialog.add_filter(question.extensions.join(", "), &question.extensions);
        }
        // The dialog is begun on this thread, as macOS requires, and awaited on another.
        let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> =
            match question.wanted {
                Wanted::ExistingFile => Box::pin(dialog.pick_file()),
                Wanted::NewFile(name) => Box::pin(dialog.set_file_name(name).save_file()),
                Wanted::Folder => Box::pin(dialog.pick_folder()),
            };
        let asked = Instant::now();
        self.answer_later(move || {
            Event::FileAnswer(match pollster::block_on(answer) {
                Some(file) => FileAnswer::Chosen(file.path().to_owned()),
                None if asked.elapsed() < TOO_QUICK => FileAnswer::Unavailable,
                None => FileAnswer::Cancelled,
            })
        });
    }

    pub fn copy(&mut self, text: String) {
        let clipboard = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok);
        let copied =
            clipboard.and_then(|clipboard| self.clipboard.insert(clipboard).set_text(text));
        if let Err(cause) = copied {
            send(
                &self.proxy,
                Message::Event(Event::Notice(format!("Other programs cannot paste this: {cause}"))),
            );
        }
    }

    pub fn read_clipboard(&self, target: PasteTarget) {
        self.answer_later(move || {
            Event::Clipboard(
                target,
                arboard::Clipboard::new().and_then(|mut it| it.get_text()).ok(),
            )
        });
    }

    /// A folder that cannot be watched is still checked when the window gets the focus.
    pub fn watch(&mut self, folders: Vec<PathBuf>) {
        let Some(watcher) = &mut self.watcher else { return };
        for old in &self.watched {
            watcher.unwatch(old).ok();
        }
        for new in &folders {
            watcher.watch(new, RecursiveMode::NonRecursive).ok();
        }
        self.watched = folders;
    }

    pub fn trash(&self, paths: Vec<PathBuf>) {
        self.answer_later(move || {
            let failure = trash::delete_all(&paths).err().map(|cause| cause.to_string());
            Event::Trashed(paths, failure)
        });
    }

    fn answer_later(&self, answer: impl FnOnce() -> Event + Send + 'static) {
        let proxy = self.proxy.clone();
        std::thread::spawn(move || send(&proxy, Message::Event(answer())));
    }
}
