//! One oscillator with its envelope and filter. Every sound is a sum of these.

use std::f64::consts::TAU;

use super::maths::{ratio, sine};
use crate::motifs::Dice;

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f64 = SAMPLE_RATE as f64;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    /// High for this share of each cycle.
    Pulse(f64),
    /// A new random level in each cycle.
    Noise,
}

/// Times are seconds, and pitches hertz.
#[derive(Clone, Copy)]
pub struct Tone {
    wave: Wave,
    pitch: f64,
    start: f64,
    length: f64,
    gain: f64,
    /// The straight ramps at its ends, without which it would click.
    attack: f64,
    release: f64,
    /// How often its level halves in the course of its length.
    halvings: f64,
    /// Octaves over its length.
    slide: f64,
    /// The depth as a share of the pitch, and the rate.
    vibrato: (f64, f64),
    /// The cutoff of the low-pass filter, and the octaves that it moves over the length.
    filter: (f64, f64),
}

impl Tone {
    pub fn new(wave: Wave, pitch: f64, length: f64) -> Self {
        Self {
            wave,
            pitch,
            start: 0.0,
            length,
            gain: 1.0,
            attack: 0.003,
            release: length / 3.0,
            halvings: 0.0,
            slide: 0.0,
            vibrato: (0.0, 0.0),
            filter: (12_000.0, 0.0),
        }
    }

    pub fn at(self, start: f64) -> Self {
        Self { start, ..self }
    }

    pub fn gain(self, gain: f64) -> Self {
        Self { gain, ..self }
    }

    pub fn ramps(self, attack: f64, release: f64) -> Self {
        Self { attack, release, ..self }
    }

    pub fn fading(self, halvings: f64) -> Self {
        Self { halvings, ..self }
    }

    pub fn sliding(self, octaves: f64) -> Self {
        Self { slide: octaves, ..self }
    }

    pub fn vibrato(self, depth: f64, rate: f64) -> Self {
        Self { vibrato: (depth, rate), ..self }
    }

    pub fn filtered(self, cutoff: f64, octaves: f64) -> Self {
        Self { filter: (cutoff, octaves), ..self }
    }

    pub fn end(&self) -> f64 {
        self.start + self.length
    }

    /// Adds it to `mix`. What runs past the end comes round to the start, so a loop has no joint.
    pub fn add_to(&self, mix: &mut [f64], dice: &mut Dice) {
        let (first, count) = (samples_in(self.start), samples_in(self.length));
        let per_sample = |octaves: f64| ratio(octaves / count as f64);
        let [slide, fade, sweep] = [self.slide, -self.halvings, self.filter.1].map(per_sample);
        let (mut pitch, mut level, mut cutoff) = (self.pitch, self.gain, self.filter.0);
        let (mut phase, mut noise, mut poles) = (0.0, 0.0, [0.0; 2]);
        for index in 0..count {
            let time = index as f64 / RATE;
            let (depth, rate) = self.vibrato;
            let wobble = if depth > 0.0 { 1.0 + depth * sine(rate * time) } else { 1.0 };
            let step = (pitch * wobble / RATE).min(0.5);
            let mut value = match self.wave {
                Wave::Sine => sine(phase),
                Wave::Triangle => 1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs(),
                Wave::Saw => saw(phase, step),
                Wave::Pulse(duty) => saw((phase + 1.0 - duty).fract(), step) - saw(phase, step),
                Wave::Noise if phase < step => {
                    noise = dice.between(-1.0, 1.0);
                    noise
                }
                Wave::Noise => noise,
            };
            let follows = TAU * cutoff / (TAU * cutoff + RATE);
            for pole in &mut poles {
                *pole += follows * (value - *pole);
                value = *pole;
            }
            let ramp = (time / self.attack).min((self.length - time) / self.release).min(1.0);
            mix[(first + index) % mix.len()] += value * level * ramp;
            phase = (phase + step).fract();
            (pitch, level, cutoff) = (pitch * slide, level * fade, cutoff * sweep);
        }
    }
}

pub fn samples_in(seconds: f64) -> usize {
    (seconds * RATE).round() as usize
}

/// A sawtooth whose edge is rounded over a sample on each side (PolyBLEP), or high notes would alias.
fn saw(phase: f64, step: f64) -> f64 {
    let (after, before) = ((1.0 - phase / step).max(0.0), (1.0 - (1.0 - phase) / step).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}
