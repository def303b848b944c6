//! The synthesiser, the mixer, and recipes in the inspector.

mod exports;
#[cfg(feature = "editor")]
mod inspector;
#[cfg(feature = "editor")]
mod mixing;
mod synthesis;

use backlot::internals::prop::Sound;

pub fn sound(event: &str, base: &str) -> Sound {
    Sound { event: event.into(), base: base.into(), volume: 0.5, ..Sound::default() }
}
