//! Eight bars of music in a mood: a tune, broken chords, a bass and drums. The dice choose the key,
//! the chords and the tune.

use super::maths::transposed;
use super::tone::{Tone, Wave};
use crate::motifs::Dice;

const BARS: usize = 8;
/// A bar has eight steps, and a pattern a character for each: `x` strikes, `-` holds, `.` rests.
const STEPS: usize = 8;
const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
/// The degree of the scale that each of four bars has its chord on.
const MAJOR_CHORDS: [[i32; 4]; 4] = [[0, 4, 5, 3], [0, 5, 3, 4], [0, 3, 0, 4], [0, 2, 3, 4]];
const MINOR_CHORDS: [[i32; 4]; 4] = [[0, 5, 2, 6], [0, 3, 5, 4], [0, 6, 5, 6], [0, 0, 5, 4]];

pub struct Mood {
    beats_a_minute: f64,
    is_minor: bool,
    /// The lowest key note of the bass, in hertz.
    root: f64,
    lead: Wave,
    /// The cutoff of the tune and the chords.
    brightness: f64,
    /// The patterns that a bar of the tune may have.
    rhythms: &'static [&'static str],
    bass: &'static str,
    /// The kick, the snare and the hi-hat.
    drums: [&'static str; 3],
}

pub const UPBEAT: Mood = Mood {
    beats_a_minute: 132.0,
    is_minor: false,
    root: 87.3,
    lead: Wave::Pulse(0.25),
    brightness: 4500.0,
    rhythms: &["x-xxx-x-", "xx.xx-x.", "x-x-xxx-", "x--xx-xx"],
    bass: "x.x.x.xx",
    drums: ["x...x...", "..x...x.", ".x.x.x.x"],
};

pub const CHILL: Mood = Mood {
    beats_a_minute: 84.0,
    is_minor: false,
    root: 73.4,
    lead: Wave::Triangle,
    brightness: 1800.0,
    rhythms: &["x--x--x-", "x---x-x-", "..x-x---", "x-x---.."],
    bass: "x--x----",
    drums: ["x.......", "........", "..x...x."],
};

pub const HEROIC: Mood = Mood {
    beats_a_minute: 112.0,
    is_minor: false,
    root: 65.4,
    lead: Wave::Saw,
    brightness: 3000.0,
    rhythms: &["x--xx-x-", "x---xxx-", "x-xxx---"],
    bass: "x-xxx-x-",
    drums: ["x...x...", "..xx..x.", "........"],
};

pub const DARK: Mood = Mood {
    beats_a_minute: 72.0,
    is_minor: true,
    root: 49.0,
    lead: Wave::Pulse(0.5),
    brightness: 700.0,
    rhythms: &["x-----x-", "x---x---", "..x--x--"],
    bass: "x-------",
    drums: ["xx......", "........", "........"],
};

pub const BATTLE: Mood = Mood {
    beats_a_minute: 164.0,
    is_minor: true,
    root: 69.3,
    lead: Wave::Saw,
    brightness: 5500.0,
    rhythms: &["xxx-xxx-", "x-xx-xxx", "xx.xx.xx", "x--x--xx"],
    bass: "xxxxxxxx",
    drums: ["x..xx...", "..x...x.", "xxxxxxxx"],
};

/// A note of the tune: its step, its length in steps, and its degree above the bar's chord.
type Note = (usize, usize, i32);

impl Mood {
    pub fn seconds(&self) -> f64 {
        (BARS * STEPS) as f64 * self.step()
    }

    fn step(&self) -> f64 {
        30.0 / self.beats_a_minute
    }

    pub fn tones(&self, dice: &mut Dice) -> Vec<Tone> {
        let (scale, chords) =
            if self.is_minor { (MINOR, MINOR_CHORDS) } else { (MAJOR, MAJOR_CHORDS) };
        let (key, chords) = (dice.pick(&[0, 1, 2, 3, 4, 5]), dice.pick(&chords));
        let pitch = |degree: i32| {
            let semitones = key + scale[degree.rem_euclid(7) as usize] + 12 * degree.div_euclid(7);
            transposed(self.root, semitones)
        };
        // The first figure keeps coming back, which is what makes a tune of it.
        let [first, second, third] = [(); 3].map(|()| self.figure(dice));
        let ending = vec![(0, 2, 2), (2, 6, 0)];
        let tune = [&first, &second, &first, &third, &first, &second, &third, &ending];

        let (step, mut tones) = (self.step(), Vec::new());
        for (bar, figure) in tune.into_iter().enumerate() {
            // Chords above the fourth are taken from below, so that no part leaps far.
            let chord = (chords[bar % 4] + 3) % 7 - 3;
            let note = |wave, degree, at: usize, steps: usize| {
                let tone = Tone::new(wave, pitch(chord + degree), steps as f64 * step);
                tone.at((bar * STEPS + at) as f64 * step).filtered(self.brightness, -0.5)
            };
            for &(at, steps, degree) in figure {
                let lead = note(self.lead, 14 + degree, at, steps).vibrato(0.004, 5.5);
                tones.push(lead.ramps(0.01, step / 2.0).fading(0.8).gain(0.55));
            }
            for (at, degree) in [0, 2, 4, 7, 4, 2, 4, 2].into_iter().enumerate() {
                tones.push(note(Wave::Triangle, 7 + degree, at, 2).fading(3.0).gain(0.3));
            }
            for (at, steps) in strikes(self.bass) {
                tones.push(note(Wave::Triangle, 0, at, steps).fading(1.0).gain(0.75));
            }
            for (pattern, drum) in self.drums.into_iter().zip(drum_kit()) {
                let times = strikes(pattern).map(|(at, _)| (bar * STEPS + at) as f64 * step);
                tones.extend(times.map(|time| drum.at(time)));
            }
        }
        tones
    }

    /// One bar of tune. It moves by small steps, and is on a note of the chord at each beat.
    fn figure(&self, dice: &mut Dice) -> Vec<Note> {
        let mut degree: i32 = dice.pick(&[0, 2, 4]);
        let notes = strikes(dice.pick(self.rhythms)).map(|(at, steps)| {
            degree = (degree + dice.pick(&[-2, -1, -1, 1, 1, 2])).clamp(0, 7);
            if at % 2 == 0 || steps > 1 {
                degree =
                    [0, dice.pick(&[0, 2]), 2, dice.pick(&[2, 4]), 4, 4, 7, 7][degree as usize];
            }
            (at, steps, degree)
        });
        notes.collect()
    }
}

/// The step of each strike in a pattern, and how many steps it lasts.
fn strikes(pattern: &str) -> impl Iterator<Item = (usize, usize)> {
    pattern
        .match_indices('x')
        .map(move |(at, _)| (at, 1 + pattern[at + 1..].chars().take_while(|it| *it == '-').count()))
}

fn drum_kit() -> [Tone; 3] {
    [
        Tone::new(Wave::Sine, 140.0, 0.14).sliding(-1.6).fading(2.5).gain(0.9),
        Tone::new(Wave::Noise, 7000.0, 0.13).filtered(5000.0, -1.0).fading(4.0).gain(0.6),
        Tone::new(Wave::Noise, 20_000.0, 0.04).fading(4.0).gain(0.2),
    ]
}
