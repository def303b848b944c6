//! Has the renderers timed in the background, on an adapter that they were never timed on.

use std::process::{Command, Stdio};
use std::sync::Once;
use std::time::Duration;
use std::{env, io, thread};

/// The first frames and thumbnails would slow the trial, and it them.
const DELAY: Duration = Duration::from_secs(5);

/// The trial is a process of its own, so that a driver which crashes in it takes no work along.
/// If it fails, `auto` stays as it is.
pub(super) fn start_trial(adapter: String) {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        thread::spawn(move || -> io::Result<_> {
            thread::sleep(DELAY);
            let mut command = Command::new(env::current_exe()?);
            #[cfg(windows)]
            std::os::windows::process::CommandExt::creation_flags(
                &mut command,
                windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
            );
            command
                .args(["trial", "--adapter", &adapter])
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
        });
    });
}
