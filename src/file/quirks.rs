//! Steps of a save that some systems and disks refuse, for a moment or altogether.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use crate::system::System;

/// The waits between tries, in milliseconds.
const WAITS: [u64; 7] = [10, 20, 40, 80, 160, 320, 640];

/// Replaces a file at `to`, and outwaits a virus scanner or an indexer that has either open.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

/// Opens a file only to learn that it may be written. A rename would replace a protected one.
pub fn open_to_replace(path: &Path) -> io::Result<File> {
    patiently(|| File::options().append(true).open(path))
}

fn patiently<T>(step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(System::CURRENT, std::thread::sleep, step)
}

fn retry<T>(
    system: System,
    mut wait: impl FnMut(Duration),
    mut step: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for milliseconds in WAITS {
        match step() {
            Err(error) if may_be_in_use(system, &error) => {
                wait(Duration::from_millis(milliseconds))
            }
            outcome => return outcome,
        }
    }
    step()
}

fn may_be_in_use(system: System, error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    system == System::Windows
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Waits until the file is on the disk, as far as that disk can say.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(System::CURRENT, &error) => weaker_sync(file),
        outcome => outcome,
    }
}

/// On macOS `sync_all` is `F_FULLFSYNC`, which network shares refuse.
#[cfg(target_os = "macos")]
fn weaker_sync(file: &File) -> io::Result<()> {
    unsafe extern "C" {
        safe fn fsync(descriptor: std::ffi::c_int) -> std::ffi::c_int;
    }
    let has_failed = fsync(std::os::fd::AsRawFd::as_raw_fd(file)) != 0;
    let failure = has_failed.then(io::Error::last_os_error);
    failure.filter(|error| !is_unsupported(System::Mac, error)).map_or(Ok(()), Err)
}

#[cfg(not(target_os = "macos"))]
fn weaker_sync(_: &File) -> io::Result<()> {
    Ok(())
}

/// Does nothing on a disk that gives all its files the same permissions, as shares and FAT do.
pub fn set_permissions(new_file: &File, permissions: Permissions) -> io::Result<()> {
    match new_file.set_permissions(permissions) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(()),
        Err(error) if is_unsupported(System::CURRENT, &error) => Ok(()),
        outcome => outcome,
    }
}

fn is_unsupported(system: System, error: &io::Error) -> bool {
    const MAC_ENOTTY: i32 = 25;
    const MAC_ENOTSUP: i32 = 45;
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || (system == System::Mac && matches!(error.raw_os_error(), Some(MAC_ENOTTY | MAC_ENOTSUP)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a step that first fails with each of `codes` succeeds, and the time waited for it.
    fn outcome(system: System, codes: &[i32]) -> (bool, u128) {
        let (mut codes, mut waited) = (codes.iter(), 0);
        let step = || codes.next().map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(*code)));
        (retry(system, |wait| waited += wait.as_millis(), step).is_ok(), waited)
    }

    #[test]
    fn only_a_file_in_use_on_windows_is_waited_for_and_not_for_ever() {
        assert_eq!(outcome(System::Windows, &[]), (true, 0));
        assert_eq!(outcome(System::Windows, &[5, 32, 33]), (true, 70));
        assert_eq!(outcome(System::Windows, &[32; 100]), (false, 1270));
        assert_eq!(outcome(System::Windows, &[2]), (false, 0));
        assert_eq!(outcome(System::Linux, &[5]), (false, 0));
    }

    #[test]
    fn a_disk_that_cannot_sync_is_told_from_one_that_failed_to() {
        assert!(is_unsupported(System::Mac, &io::Error::from_raw_os_error(45)));
        assert!(is_unsupported(System::Linux, &ErrorKind::Unsupported.into()));
        assert!(!is_unsupported(System::Mac, &ErrorKind::StorageFull.into()));
        assert!(!is_unsupported(System::Mac, &io::Error::from_raw_os_error(5)));
    }
}
