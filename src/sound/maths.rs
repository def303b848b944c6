//! Stand-ins for `sin` and `exp2`, whose last bits differ between the systems' own libraries.

use std::f64::consts::{LN_2, TAU};

/// The sine of an angle in whole turns, to within 4e-6.
pub fn sine(turns: f64) -> f64 {
    let turns = turns - turns.round();
    let x = TAU * if turns.abs() > 0.25 { 0.5f64.copysign(turns) - turns } else { turns };
    let square = x * x;
    x * [72.0, 42.0, 20.0, 6.0].iter().fold(1.0, |rest, divisor| 1.0 - square / divisor * rest)
}

/// The ratio of two pitches that are `octaves` apart, to within a part in 1e8.
pub fn ratio(octaves: f64) -> f64 {
    let whole = octaves.round().clamp(-62.0, 62.0);
    let x = (octaves - whole) * LN_2;
    let part = (1..=8).rev().fold(1.0, |rest, divisor| 1.0 + x / f64::from(divisor) * rest);
    let power = (1u64 << whole.abs() as u32) as f64;
    if whole < 0.0 { part / power } else { part * power }
}

pub fn transposed(hertz: f64, semitones: i32) -> f64 {
    hertz * ratio(f64::from(semitones) / 12.0)
}
