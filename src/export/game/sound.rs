//! A recipe's game data.

use super::Sound;
use crate::prop as authored;
use crate::sound::Recipe;

pub(super) fn sound(sound: &authored::Sound) -> Sound {
    let file = Recipe::heard(sound).map(Recipe::wav_file);
    let authored::Sound { event, base, seed, volume, continuous, muted } = sound.clone();
    Sound { event, base, seed, volume, continuous, muted, file }
}

pub(super) fn sound_losses(prop: &authored::Prop) -> impl Iterator<Item = String> {
    let unknown = prop.info.sounds.iter().filter(|it| !it.muted && Recipe::of(it).is_none());
    unknown.map(|authored::Sound { event, base, .. }| {
        format!("the sound \"{event}\" has no .wav, as Backlot does not know the base \"{base}\"")
    })
}

impl Sound {
    /// Synthesises it as a WAV file: 44.1 kHz, 16 bits, one channel, with [`Self::volume`] still to
    /// be applied. `None` if it is muted, or Backlot does not know the base.
    pub fn wav(&self) -> Option<Vec<u8>> {
        Some(self.recipe()?.wav())
    }

    pub(crate) fn recipe(&self) -> Option<Recipe> {
        let Self { event, base, seed, volume, continuous, muted, .. } = self.clone();
        Recipe::heard(&authored::Sound { event, base, seed, volume, continuous, muted })
    }
}
