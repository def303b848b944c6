//! Sound on Linux, through the ALSA library that the system has, which is loaded when first needed.
//! PipeWire and PulseAudio stand behind its default device.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::io;
use std::sync::mpsc;
use std::sync::{Arc, LazyLock, Mutex, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use libloading::Library;

use crate::sound::{Mixer, SAMPLE_RATE};

const FRAMES_A_WRITE: usize = 256;
const LATENCY: Duration = Duration::from_millis(40);

const STREAM_PLAYBACK: c_int = 0;
const ACCESS_RW_INTERLEAVED: c_int = 3;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };

type Handle = *mut c_void;
type Logger = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// The functions of `<alsa/pcm.h>`, less their prefix `snd_pcm_`.
struct Alsa {
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    set_logger_of_thread: Option<unsafe extern "C" fn(Logger) -> *mut c_void>,
    _library: Library,
}

/// The library is never unloaded, as its plugins have threads of their own.
static ALSA: LazyLock<Result<Alsa, libloading::Error>> = LazyLock::new(|| {
    // SAFETY: each field has the signature that ALSA's headers give its symbol.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        Ok(Alsa {
            open: *library.get(b"snd_pcm_open")?,
            set_params: *library.get(b"snd_pcm_set_params")?,
            writei: *library.get(b"snd_pcm_writei")?,
            recover: *library.get(b"snd_pcm_recover")?,
            close: *library.get(b"snd_pcm_close")?,
            set_logger_of_thread: library.get(b"snd_lib_error_set_local").ok().map(|it| *it),
            _library: library,
        })
    }
});

/// Plays until it is dropped.
pub struct Stream {
    thread: JoinHandle<()>,
    _is_wanted: Arc<()>,
}

impl Stream {
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Result<Self, String> {
        let alsa = ALSA.as_ref().map_err(ToString::to_string)?;
        let ((report, outcome), is_wanted) = (mpsc::channel(), Arc::new(()));
        let wanted = Arc::downgrade(&is_wanted);
        let thread = thread::spawn(move || match Device::open(alsa) {
            Ok(device) => {
                report.send(Ok(())).ok();
                device.play(&mixer, &wanted);
            }
            Err(cause) => drop(report.send(Err(cause.to_string()))),
        });
        outcome.recv().map_err(|cause| cause.to_string())??;
        Ok(Self { thread, _is_wanted: is_wanted })
    }

    pub fn is_broken(&self) -> bool {
        self.thread.is_finished()
    }
}

struct Device {
    alsa: &'static Alsa,
    handle: Handle,
}

impl Device {
    fn open(alsa: &'static Alsa) -> io::Result<Self> {
        let (mut handle, latency) = (std::ptr::null_mut(), LATENCY.as_micros() as c_uint);
        // SAFETY: the handle is used only once it is open, and only on this thread.
        unsafe {
            if let Some(set_logger) = alsa.set_logger_of_thread {
                set_logger(say_nothing);
            }
            check((alsa.open)(&raw mut handle, c"default".as_ptr(), STREAM_PLAYBACK, 0))?;
            let (device, access) = (Self { alsa, handle }, ACCESS_RW_INTERLEAVED);
            check((alsa.set_params)(handle, FORMAT_S16, access, 2, SAMPLE_RATE, 1, latency))?;
            Ok(device)
        }
    }

    /// Returns when it is no longer wanted, or the device fails.
    fn play(&self, mixer: &Mutex<Mixer>, wanted: &Weak<()>) -> Option<()> {
        // A device such as `null` never makes us wait, so the clock does. It is a little fast, so
        // that it never holds back a real one.
        let pace = Duration::from_secs_f64(0.98 * FRAMES_A_WRITE as f64 / f64::from(SAMPLE_RATE));
        let (mut frames, mut due) = ([[0; 2]; FRAMES_A_WRITE], Instant::now());
        while wanted.strong_count() > 0 {
            let mut mixer = mixer.lock().ok()?;
            frames.fill_with(|| mixer.next_frame(SAMPLE_RATE).map(|it| (it * 32_767.0) as i16));
            drop(mixer);
            self.write(&frames).ok()?;
            due += pace;
            thread::sleep(due.saturating_duration_since(Instant::now() + 5 * LATENCY));
        }
        Some(())
    }

    fn write(&self, mut frames: &[[i16; 2]]) -> io::Result<()> {
        let Self { alsa, handle } = *self;
        while !frames.is_empty() {
            // SAFETY: the handle is open for frames of this layout, and as many are there.
            let written =
                unsafe { (alsa.writei)(handle, frames.as_ptr().cast(), frames.len() as _) };
            match usize::try_from(written) {
                Ok(written) => frames = &frames[written..],
                // SAFETY: the handle is open.
                Err(_) => check(unsafe { (alsa.recover)(handle, written as c_int, 1) })?,
            }
        }
        Ok(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.handle) };
    }
}

fn check(code: c_int) -> io::Result<()> {
    if code < 0 { Err(io::Error::from_raw_os_error(-code)) } else { Ok(()) }
}

/// ALSA would print a dozen lines for each device that is not there.
extern "C" fn say_nothing(
    _file: *const c_char,
    _line: c_int,
    _function: *const c_char,
    _error: c_int,
    _format: *const c_char,
    _arguments: *mut c_void,
) {
}
