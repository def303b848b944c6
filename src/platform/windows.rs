//! What winit leaves undone on Windows.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::Input::Pointer::{GetPointerPenInfo, POINTER_PEN_INFO};
use windows_sys::Win32::UI::WindowsAndMessaging::PEN_FLAG_BARREL;

/// Closes a console that was opened for this program alone, as by a double click. Backlot is a
/// console program so that a shell waits for its commands, and gets their output and exit code.
pub fn leave_own_console() {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    let mut processes = [0; 2];
    // SAFETY: the list has the room that is stated, and std asks for its handles at each use.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 {
            for (stream, _) in streams.into_iter().filter(|(_, was_console)| *was_console) {
                SetStdHandle(stream, ptr::null_mut());
            }
        }
    }
}

/// Shows why the program ends, if there is no console to print it in.
pub fn show_failure(cause: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Backlot").set_description(cause).show();
    }
}

/// Whether the touch that is being reported is a pen with the button on its side held.
pub fn holds_barrel_button(touch: u64) -> bool {
    let mut pen = POINTER_PEN_INFO::default();
    // SAFETY: `pen` is there to be written, and any other pointer's id only makes the call fail.
    let is_pen = unsafe { GetPointerPenInfo(touch as u32, &mut pen) } != 0;
    is_pen && pen.penFlags & PEN_FLAG_BARREL != 0
}
