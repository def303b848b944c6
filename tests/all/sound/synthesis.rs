//! What the recipes sound like, by measurement.

use std::collections::HashSet;
use std::ops::Range;

use backlot::internals::document::Named;
use backlot::internals::prop::Sound;
use backlot::internals::sound::{Base, Recipe, SAMPLE_RATE};
use sha2::{Digest, Sha256};

use super::sound;

fn samples(base: Base, seed: i64, loops: bool) -> Vec<f64> {
    Recipe { base, seed, loops }.samples().into_iter().map(|it| f64::from(it) / 32_768.0).collect()
}

fn effects() -> impl Iterator<Item = Base> {
    Base::ALL.iter().copied().filter(|base| !base.is_music())
}

fn part(samples: &[f64], share: Range<f64>) -> &[f64] {
    let at = |share: f64| (share * samples.len() as f64) as usize;
    &samples[at(share.start)..at(share.end)]
}

fn seconds(samples: &[f64]) -> f64 {
    samples.len() as f64 / f64::from(SAMPLE_RATE)
}

fn loudness(samples: &[f64]) -> f64 {
    (samples.iter().map(|it| it * it).sum::<f64>() / samples.len() as f64).sqrt()
}

/// In hertz, by how often it crosses zero upwards.
fn pitch(samples: &[f64]) -> f64 {
    samples.windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0).count() as f64 / seconds(samples)
}

/// How like itself it is one cycle on, at the best of all pitches from 150 Hz up: 1 for a steady tone.
fn periodicity(samples: &[f64]) -> f64 {
    let likeness = |lag: usize| (0..600).map(|at| samples[at] * samples[at + lag]).sum::<f64>();
    let past_first_dip = (1..294).skip_while(|lag| likeness(*lag) > 0.0);
    past_first_dip.map(likeness).fold(0.0, f64::max) / likeness(0)
}

#[test]
fn every_base_that_linefire_names_is_known() {
    let names = "blip explosion hit jump laser pickup powerup shot_soft shot_zap shot_launch \
        shot_thunk laser_cutout collect_soft arrival_low clear_warm engine beam";
    assert_eq!(Vec::from_iter(effects().map(Base::id)).join(" "), names);
    assert_eq!(Recipe::of(&sound("hit", " Laser")).unwrap().base, Base::Laser);
    assert_eq!(Recipe::of(&sound("theme", "calm.mp3")), None);
}

#[test]
fn effects_are_heard_do_not_clip_and_start_and_end_in_silence() {
    for base in effects() {
        for seed in [0, 1, -7, i64::MAX].into_iter().take(if base.has_seeds() { 4 } else { 1 }) {
            let samples = samples(base, seed, false);
            let peak = samples.iter().fold(0.0, |peak: f64, it| peak.max(it.abs()));
            let offset = samples.iter().sum::<f64>() / samples.len() as f64;
            let ends = [&samples[..2], &samples[samples.len() - 2..]].concat();
            assert!(peak <= 0.9 && loudness(&samples) > 0.08, "{base:?} {seed}: {peak}");
            assert!(offset.abs() < 0.02, "{base:?} {seed}: {offset}");
            assert!(ends.iter().all(|it| it.abs() < 0.01), "{base:?} {seed}: {ends:?}");
        }
    }
}

#[test]
fn presets_do_as_their_names_say_at_every_seed() {
    for seed in 0..8 {
        let of = |base| samples(base, seed, false);
        let rise = |base| {
            let samples = of(base);
            pitch(part(&samples, 0.6..0.85)) / pitch(part(&samples, 0.0..0.12))
        };
        assert!(rise(Base::Jump) > 1.4 && rise(Base::Powerup) > 2.0, "{seed}");
        assert!(rise(Base::Pickup) > 1.2 && rise(Base::Laser) < 0.45, "{seed}");
        let [blip, hit, explosion] = [Base::Blip, Base::Hit, Base::Explosion].map(of);
        assert!(seconds(&blip) < 0.12 && seconds(&hit) < 0.2 && seconds(&explosion) > 0.59);
        assert!(periodicity(part(&blip, 0.1..1.0)) > 0.8, "{seed}");
        assert!(periodicity(part(&explosion, 0.02..1.0)) < 0.6, "{seed}");
        for dying in [hit, explosion] {
            assert!(loudness(part(&dying, 0.0..0.2)) > 4.0 * loudness(part(&dying, 0.7..1.0)));
        }
    }
}

#[test]
fn loops_join_without_a_click_or_a_dip() {
    for base in [Base::Engine, Base::Beam, Base::Battle] {
        let samples = samples(base, 3, true);
        let joined = [&samples[samples.len() - 2205..], &samples[..2205]].concat();
        let steps = Vec::from_iter(joined.windows(2).map(|it| (it[1] - it[0]).abs()));
        let usual = [&steps[..2200], &steps[2210..]].concat().into_iter().fold(0.0, f64::max);
        assert!(steps[2204] <= usual, "{base:?}: {} of {usual}", steps[2204]);
        if !base.is_music() {
            assert_eq!(seconds(&samples), 1.0);
            let level = loudness(&joined) / loudness(&samples);
            assert!((0.85..1.15).contains(&level), "{base:?}: {level}");
        }
    }
}

#[test]
fn a_seed_changes_a_preset_and_no_fixed_recipe() {
    for base in effects() {
        let of = |seed| Recipe::of(&Sound { seed, ..sound("hit", base.id()) }).unwrap().samples();
        let distinct = HashSet::from([of(0), of(1), of(2)]).len();
        assert_eq!(distinct, if base.has_seeds() { 3 } else { 1 }, "{base:?}");
    }
}

/// Exported files must not change from one system or release to the next.
#[test]
fn the_samples_are_the_same_everywhere() {
    let mut hash = Sha256::new();
    for &base in Base::ALL {
        hash.update(Recipe { base, seed: 1, loops: false }.wav());
    }
    let digits: String = hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(digits, "52aadc9558d1b7ca");
}
