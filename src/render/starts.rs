//! Marks that outlive a graphics driver which crashes or hangs while a renderer starts.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::RendererChoice;
use crate::document::Named;

/// Another window that has been starting for this long has hung.
const PATIENCE: Duration = Duration::from_secs(15);

/// A file that is there, and locked, until a renderer has shown a frame or has given up in good order.
pub struct StartMark {
    path: PathBuf,
    _lock: File,
}

impl StartMark {
    /// `None` for the renderer that needs no driver, and where the folder cannot be written.
    pub fn set(folder: &Path, choice: RendererChoice) -> Option<Self> {
        safer_than(choice)?;
        let path = mark_of(folder, choice);
        fs::create_dir_all(folder).ok()?;
        let file = File::create_new(&path).or_else(|_| File::open(&path)).ok()?;
        file.try_lock().ok();
        Some(Self { path, _lock: file })
    }

    /// `wanted`, or the next safer renderer that did not fail at its last start.
    pub fn safe_choice(folder: &Path, wanted: RendererChoice) -> RendererChoice {
        match safer_than(wanted) {
            Some(safer) if has_failed(&mark_of(folder, wanted)) => Self::safe_choice(folder, safer),
            _ => wanted,
        }
    }
}

impl Drop for StartMark {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            fs::remove_file(&self.path).ok();
        }
    }
}

fn safer_than(choice: RendererChoice) -> Option<RendererChoice> {
    // Even the search for an adapter runs the driver's code.
    if choice == RendererChoice::Auto { Some(RendererChoice::VelloCpu) } else { choice.next() }
}

/// Another version of Backlot tries afresh.
fn mark_of(folder: &Path, choice: RendererChoice) -> PathBuf {
    folder.join(format!("backlot-{}-starting-{}", env!("CARGO_PKG_VERSION"), choice.id()))
}

fn has_failed(mark: &Path) -> bool {
    let Ok(file) = File::open(mark) else { return false };
    let is_running = matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    let age = file.metadata().and_then(|it| it.modified()).map(|made| made.elapsed());
    !is_running || matches!(age, Ok(Ok(age)) if age > PATIENCE)
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::RendererChoice::{Auto, Vello, VelloCpu, VelloGpu};
    use super::*;

    #[test]
    fn each_crash_leads_one_step_down_until_a_start_succeeds() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let crash = |choice| fs::write(mark_of(folder, choice), "").unwrap();
        let choices = || [Auto, Vello, VelloGpu].map(|it| StartMark::safe_choice(folder, it));
        assert_eq!(choices(), [Auto, Vello, VelloGpu]);
        crash(Vello);
        assert_eq!(choices(), [Auto, VelloGpu, VelloGpu]);
        crash(VelloGpu);
        crash(Auto);
        assert_eq!(choices(), [VelloCpu; 3]);
        drop(StartMark::set(folder, Vello));
        assert_eq!(choices(), [VelloCpu, Vello, VelloCpu]);
    }

    #[test]
    fn a_window_that_is_still_starting_counts_only_once_it_has_hung() {
        let folder = tempfile::tempdir().unwrap();
        let mark = StartMark::set(folder.path(), Auto).unwrap();
        assert_eq!(StartMark::safe_choice(folder.path(), Auto), Auto);
        mark._lock.set_modified(SystemTime::now() - 2 * PATIENCE).unwrap();
        assert_eq!(StartMark::safe_choice(folder.path(), Auto), VelloCpu);
    }
}
