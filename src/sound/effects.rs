//! The tones of each sound effect. The dice choose within ranges that keep a preset's character.

use super::maths::transposed;
use super::tone::Tone;
use super::tone::Wave::{self, Noise, Pulse, Saw, Sine, Triangle};
use crate::motifs::Dice;

/// The length of `engine` and `beam`, in seconds.
pub const DRONE: f64 = 1.0;

fn bright_wave(dice: &mut Dice) -> Wave {
    dice.pick(&[Pulse(0.5), Pulse(0.25), Pulse(0.125), Saw])
}

pub fn blip(dice: &mut Dice) -> Vec<Tone> {
    let wave = dice.pick(&[Pulse(0.5), Pulse(0.25), Triangle, Sine]);
    vec![Tone::new(wave, dice.between(440.0, 1320.0), dice.between(0.05, 0.11)).fading(1.0)]
}

pub fn explosion(dice: &mut Dice) -> Vec<Tone> {
    let length = dice.between(0.6, 1.2);
    let blast = Tone::new(Noise, dice.between(1500.0, 6000.0), length)
        .sliding(-dice.between(2.0, 3.5))
        .filtered(dice.between(1800.0, 5000.0), -dice.between(2.5, 4.0));
    let thump = Tone::new(Sine, dice.between(70.0, 120.0), length * 0.6).sliding(-1.2);
    vec![blast.fading(dice.between(3.0, 4.5)), thump.fading(4.0).gain(0.45)]
}

pub fn hit(dice: &mut Dice) -> Vec<Tone> {
    let length = dice.between(0.09, 0.19);
    let body = Tone::new(bright_wave(dice), dice.between(200.0, 520.0), length)
        .sliding(-dice.between(1.2, 2.4))
        .filtered(dice.between(2000.0, 6000.0), -2.0);
    let crack = Tone::new(Noise, dice.between(3000.0, 9000.0), length * 0.5).sliding(-1.5);
    vec![body.fading(3.0), crack.fading(4.0).gain(dice.between(0.5, 1.1))]
}

pub fn jump(dice: &mut Dice) -> Vec<Tone> {
    let wave = dice.pick(&[Pulse(0.5), Pulse(0.35), Pulse(0.2), Triangle]);
    let rise = Tone::new(wave, dice.between(170.0, 360.0), dice.between(0.17, 0.3))
        .sliding(dice.between(1.0, 1.8))
        .filtered(dice.between(2500.0, 7000.0), 0.0);
    vec![rise.fading(1.2)]
}

pub fn laser(dice: &mut Dice) -> Vec<Tone> {
    let zap = Tone::new(bright_wave(dice), dice.between(1100.0, 2600.0), dice.between(0.16, 0.34))
        .sliding(-dice.between(2.2, 3.6))
        .vibrato(dice.between(-0.04, 0.06), dice.between(35.0, 70.0));
    vec![zap.fading(dice.between(1.0, 2.5))]
}

pub fn pickup(dice: &mut Dice) -> Vec<Tone> {
    let wave = dice.pick(&[Pulse(0.5), Pulse(0.25), Triangle]);
    let (low, turn) = (dice.between(700.0, 1250.0), dice.between(0.05, 0.09));
    let high = transposed(low, dice.pick(&[4, 5, 7, 12]));
    vec![
        Tone::new(wave, low, turn + 0.003).ramps(0.003, 0.003),
        Tone::new(wave, high, dice.between(0.18, 0.34)).at(turn).fading(3.0),
    ]
}

pub fn powerup(dice: &mut Dice) -> Vec<Tone> {
    let (wave, root) = (bright_wave(dice), dice.between(220.0, 400.0));
    let chord = dice.pick(&[[0, 4, 7], [0, 5, 7], [0, 4, 9], [0, 2, 7]]);
    let (pace, last) = (dice.between(0.05, 0.08), dice.pick(&[5, 6, 7]));
    let notes = (0..=last).map(|index| {
        let pitch = transposed(root, chord[index % 3] + 12 * (index / 3) as i32);
        let note = Tone::new(wave, pitch, if index == last { 0.28 } else { pace * 1.1 });
        note.at(pace * index as f64).vibrato(0.012, 14.0).filtered(6000.0, 0.0).fading(1.0)
    });
    notes.collect()
}

pub fn shot_soft() -> Vec<Tone> {
    vec![Tone::new(Triangle, 720.0, 0.12).sliding(-1.4).filtered(2400.0, -1.0).fading(2.5)]
}

pub fn shot_zap() -> Vec<Tone> {
    let spark = Tone::new(Noise, 12_000.0, 0.05).fading(3.0).gain(0.5);
    vec![Tone::new(Saw, 2400.0, 0.13).sliding(-2.6).vibrato(0.14, 130.0).fading(2.0), spark]
}

pub fn shot_launch() -> Vec<Tone> {
    let rush = Tone::new(Noise, 3000.0, 0.5).sliding(1.5).filtered(500.0, 3.0).ramps(0.06, 0.3);
    let motor = Tone::new(Saw, 90.0, 0.42).sliding(1.5).filtered(900.0, 1.0).gain(0.3);
    vec![rush, motor.fading(1.5), Tone::new(Sine, 130.0, 0.1).sliding(-1.0).fading(2.0).gain(0.6)]
}

pub fn shot_thunk() -> Vec<Tone> {
    let knock = Tone::new(Noise, 2500.0, 0.04).filtered(1200.0, -1.0).fading(3.0).gain(0.7);
    vec![Tone::new(Triangle, 190.0, 0.15).sliding(-1.7).fading(3.5), knock]
}

pub fn laser_cutout() -> Vec<Tone> {
    let whine = Tone::new(Saw, 660.0, 0.42).sliding(-3.2).vibrato(0.08, 24.0);
    vec![whine.filtered(5000.0, -3.5).fading(1.5)]
}

pub fn collect_soft() -> Vec<Tone> {
    let note = |pitch, length| Tone::new(Sine, pitch, length).ramps(0.012, 0.1).fading(3.0);
    vec![note(659.3, 0.2), note(987.8, 0.32).at(0.07)]
}

pub fn arrival_low() -> Vec<Tone> {
    let swell = |wave, pitch| Tone::new(wave, pitch, 0.9).sliding(0.42).ramps(0.3, 0.5);
    vec![swell(Sine, 73.4), swell(Saw, 110.0).filtered(260.0, 1.3).gain(0.6)]
}

pub fn clear_warm() -> Vec<Tone> {
    let notes = [0, 4, 7, 12].into_iter().zip(0..).map(|(semitones, index)| {
        let start = 0.1 * f64::from(index);
        let note = Tone::new(Triangle, transposed(261.6, semitones), 1.2 - start).at(start);
        note.ramps(0.02, 0.5).filtered(2000.0, -1.0).fading(1.5)
    });
    notes.collect()
}

/// A whole number of cycles fits in the loop, so the end of the tone fades into its own start.
fn drone(wave: Wave, whole_hertz: f64) -> Tone {
    const OVERLAP: f64 = 0.05;
    Tone::new(wave, whole_hertz, DRONE + OVERLAP).ramps(OVERLAP, OVERLAP)
}

pub fn engine() -> Vec<Tone> {
    const STROKES: u8 = 28;
    let strokes = (0..STROKES).map(|index| {
        let puff = Tone::new(Noise, 1400.0, 0.07).filtered(520.0, -1.0).fading(2.5);
        puff.at(DRONE * f64::from(index) / f64::from(STROKES)).gain(0.8)
    });
    strokes.chain([drone(Saw, 56.0).filtered(380.0, 0.0), drone(Sine, 84.0).gain(0.3)]).collect()
}

pub fn beam() -> Vec<Tone> {
    vec![
        drone(Saw, 330.0).vibrato(0.015, 12.0).filtered(3200.0, 0.0),
        drone(Pulse(0.3), 498.0).vibrato(0.01, 7.0).filtered(2600.0, 0.0).gain(0.5),
        drone(Sine, 1320.0).vibrato(0.04, 30.0).gain(0.25),
    ]
}
