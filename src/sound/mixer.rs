//! Mixes what is sounding into the frames that a device asks for. It knows no device.

use std::sync::Arc;

use super::{Recipe, SAMPLE_RATE, volume_of};
use crate::prop::Sound;

/// Beyond this many, the oldest sound that does not loop gives way.
const MOST_VOICES: usize = 32;
/// The seconds that a change of level takes, so that it does not click.
const GLIDE: f32 = 0.015;
/// The time constant, in seconds, with which the level comes back after a sum that would have clipped.
const RECOVERY: f32 = 0.3;

/// A recipe, and how it is to be heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub recipe: Recipe,
    /// From 0 to 1.
    pub volume: f64,
    /// From -1, left, to 1.
    pub pan: f64,
    /// A factor of its pitch and its pace.
    pub speed: f64,
}

impl Voice {
    /// `None` for a sound that is muted, or whose base is unknown.
    pub fn of(sound: &Sound) -> Option<Self> {
        let recipe = Recipe::heard(sound)?;
        Some(Self { recipe, volume: volume_of(sound), pan: 0.0, speed: 1.0 })
    }

    pub fn looping(self, loops: bool) -> Self {
        Self { recipe: Recipe { loops, ..self.recipe }, ..self }
    }

    fn levels(&self) -> [f32; 2] {
        [1.0 - self.pan, 1.0 + self.pan].map(|side| (self.volume * side.clamp(0.0, 1.0)) as f32)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// Plays it to its end.
    Once(Voice),
    /// All the voices that loop from now on. One whose recipe was looping already carries on.
    Loops(Vec<Voice>),
    Silence,
}

impl Cue {
    pub fn voices(&self) -> &[Voice] {
        match self {
            Self::Once(voice) => std::slice::from_ref(voice),
            Self::Loops(voices) => voices,
            Self::Silence => &[],
        }
    }
}

#[derive(Default)]
pub struct Mixer {
    /// Oldest first.
    sounding: Vec<Sounding>,
    /// The highest sum of late. Everything is turned down so that it would not clip.
    peak: f32,
}

struct Sounding {
    voice: Voice,
    samples: Arc<[i16]>,
    position: f64,
    loops: bool,
    is_ending: bool,
    levels: [f32; 2],
}

impl Mixer {
    pub fn follow(&mut self, cue: &Cue, mut samples_of: impl FnMut(Recipe) -> Arc<[i16]>) {
        let mut start = |voice: Voice, loops: bool| {
            let (samples, levels) = (samples_of(voice.recipe), [0.0; 2]);
            let levels = if loops { levels } else { voice.levels() };
            Sounding { voice, samples, position: 0.0, loops, is_ending: false, levels }
        };
        match cue {
            Cue::Once(voice) => {
                let single = self.sounding.iter_mut().rev().filter(|it| !it.loops);
                for old in single.skip(MOST_VOICES - 1) {
                    old.is_ending = true;
                }
                self.sounding.push(start(*voice, false));
            }
            Cue::Loops(voices) => {
                let mut wanted = voices.clone();
                for old in self.sounding.iter_mut().filter(|it| it.loops && !it.is_ending) {
                    match wanted.iter().position(|it| it.recipe == old.voice.recipe) {
                        Some(place) => old.voice = wanted.remove(place),
                        None => old.is_ending = true,
                    }
                }
                self.sounding.extend(wanted.into_iter().map(|voice| start(voice, true)));
            }
            Cue::Silence => {
                for old in &mut self.sounding {
                    old.is_ending = true;
                }
            }
        }
    }

    pub fn is_silent(&self) -> bool {
        self.sounding.is_empty()
    }

    /// The next left and right samples, from -1 to 1, for a device that takes `rate` a second.
    pub fn next_frame(&mut self, rate: u32) -> [f32; 2] {
        let (mut sum, seconds) = ([0.0f32; 2], 1.0 / rate as f32);
        self.sounding.retain_mut(|sounding| {
            let value = sounding.advance(f64::from(SAMPLE_RATE) / f64::from(rate));
            let wanted = if sounding.is_ending { [0.0; 2] } else { sounding.voice.levels() };
            for ((sum, level), wanted) in sum.iter_mut().zip(&mut sounding.levels).zip(wanted) {
                *level = wanted.clamp(*level - seconds / GLIDE, *level + seconds / GLIDE);
                *sum += value.unwrap_or(0.0) * *level;
            }
            value.is_some() && !(sounding.is_ending && sounding.levels == [0.0; 2])
        });
        self.peak = (self.peak * (1.0 - seconds / RECOVERY)).max(sum[0].abs()).max(sum[1].abs());
        sum.map(|it| it / self.peak.max(1.0))
    }
}

impl Sounding {
    /// The value at the playhead, which then moves on. `None` after the end.
    fn advance(&mut self, samples: f64) -> Option<f32> {
        let (index, length) = (self.position as usize, self.samples.len());
        let here = f32::from(*self.samples.get(index)?);
        let next = f32::from(self.samples[(index + 1) % length]);
        let value = here + (next - here) * self.position.fract() as f32;
        self.position += samples * self.voice.speed;
        if self.loops {
            self.position %= length as f64;
        }
        Some(value / 32_768.0)
    }
}
