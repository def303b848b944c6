//! File dialogs, the trash and watching folders. None of them blocks the event loop.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use winit::event_loop::EventLoopProxy;
use winit::window::Window;

use super::message::{Message, send};
use crate::app::{Event, FileAnswer};
use crate::editor::{FileQuestion, Wanted};

/// Where the desktop has no dialog, rfd answers just as if it was cancelled, but no person cancels
/// this fast.
const TOO_QUICK: Duration = Duration::from_millis(400);

pub(super) struct Desktop {
    proxy: EventLoopProxy<Message>,
    watcher: Option<RecommendedWatcher>,
    watched: Arc<Mutex<Vec<Watched>>>,
}

struct Watched {
    folder: PathBuf,
    /// The path with its links followed, which is how macOS reports changes.
    real: PathBuf,
}

/// The file that the system reported, by way of each watched folder that holds it.
fn as_watched(file: PathBuf, watched: &[Watched]) -> Vec<PathBuf> {
    let holders =
        watched.iter().filter(|it| it.real != it.folder && file.parent() == Some(&it.real));
    let respelled = holders.filter_map(|it| Some(it.folder.join(file.file_name()?)));
    let mut files = Vec::from_iter(respelled);
    files.push(file);
    files
}

impl Desktop {
    pub fn new(proxy: EventLoopProxy<Message>) -> Self {
        let watched = Arc::<Mutex<Vec<Watched>>>::default();
        let (changes, folders) = (proxy.clone(), watched.clone());
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if let Ok(event) = event
                && !event.kind.is_access()
            {
                let folders = folders.lock().unwrap_or_else(PoisonError::into_inner);
                for file in event.paths.into_iter().flat_map(|file| as_watched(file, &folders)) {
                    send(&changes, Message::Event(Event::FileChanged(file)));
                }
            }
        });
        Self { proxy, watcher: watcher.ok(), watched }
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

    /// A folder that cannot be watched is still checked when the window gets the focus.
    pub fn watch(&mut self, folders: Vec<PathBuf>) {
        let Some(watcher) = &mut self.watcher else { return };
        let with_real = |folder: &PathBuf| Watched {
            real: folder.canonicalize().unwrap_or_else(|_| folder.clone()),
            folder: folder.clone(),
        };
        let new = folders.iter().map(with_real).collect();
        // The watcher's thread takes this lock, so it is not held while waiting for that thread.
        let old = std::mem::replace(
            &mut *self.watched.lock().unwrap_or_else(PoisonError::into_inner),
            new,
        );
        for old in old {
            watcher.unwatch(&old.folder).ok();
        }
        for new in &folders {
            watcher.watch(new, RecursiveMode::NonRecursive).ok();
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_also_reported_by_way_of_the_link_that_is_watched() {
        let watched = [("/tmp/game", "/private/tmp/game"), ("/art", "/art")]
            .map(|(folder, real)| Watched { folder: folder.into(), real: real.into() });
        let both = ["/tmp/game/a.prop", "/private/tmp/game/a.prop"].map(PathBuf::from);
        assert_eq!(as_watched(both[1].clone(), &watched), both);
        assert_eq!(as_watched("/art/b.prop".into(), &watched), [PathBuf::from("/art/b.prop")]);
    }
}
