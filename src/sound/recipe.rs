//! All that decides a sound's samples, and the making of them.

use super::tone::{Tone, samples_in};
use super::{Base, effects, events, music};
use crate::document::Named;
use crate::motifs::Dice;
use crate::prop::Sound;

/// What a volume of 0 stands for.
pub const DEFAULT_VOLUME: f64 = 0.7;
/// Every sound is made as loud as these allow, as shares of full scale: its highest sample, and its
/// root mean square over any twentieth of a second.
const PEAK: f64 = 0.9;
const LOUDNESS: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub base: Base,
    pub seed: i64,
    pub loops: bool,
}

/// From 0 to 1.
pub fn volume_of(sound: &Sound) -> f64 {
    if sound.volume > 0.0 { sound.volume } else { DEFAULT_VOLUME }
}

impl Recipe {
    /// `None` if Backlot does not know the base, as when it names a file of music.
    pub fn of(sound: &Sound) -> Option<Self> {
        let base = Base::from_id(&sound.base)?;
        let seed = if base.has_seeds() { sound.seed } else { 0 };
        Some(Self { base, seed, loops: sound.continuous || sound.event == events::THEME })
    }

    /// As [`Self::of`], but also `None` for a sound that is muted.
    pub fn heard(sound: &Sound) -> Option<Self> {
        Self::of(sound).filter(|_| !sound.muted)
    }

    /// One channel, at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub fn samples(self) -> Vec<i16> {
        let mut dice = Dice::new(self.seed, self.base as i64);
        let (tones, period) = self.score(&mut dice);
        let end = tones.iter().map(Tone::end).fold(0.0, f64::max);
        // Rounding may put a tone's last sample one beyond its end.
        let length = period.filter(|_| self.loops).map_or(samples_in(end) + 1, samples_in);
        let mut mix = vec![0.0; length];
        for tone in tones {
            tone.add_to(&mut mix, &mut dice);
        }
        let window = samples_in(0.05);
        let power = |part: &[f64]| part.iter().map(|it| it * it).sum::<f64>() / window as f64;
        let loudest = mix.chunks(window).map(power).fold(0.0, f64::max).sqrt();
        let peak = mix.iter().fold(0.0, |peak: f64, it| peak.max(it.abs()));
        let scale = (PEAK / peak).min(LOUDNESS / loudest) * f64::from(i16::MAX);
        mix.into_iter().map(|it| (it * scale).round() as i16).collect()
    }

    /// The tones, and for what is made to loop, the seconds after which it starts again.
    fn score(self, dice: &mut Dice) -> (Vec<Tone>, Option<f64>) {
        let mut music = |mood: music::Mood| (mood.tones(dice), Some(mood.seconds()));
        let once = match self.base {
            Base::Upbeat => return music(music::UPBEAT),
            Base::Chill => return music(music::CHILL),
            Base::Heroic => return music(music::HEROIC),
            Base::Dark => return music(music::DARK),
            Base::Battle => return music(music::BATTLE),
            Base::Engine => return (effects::engine(), Some(effects::DRONE)),
            Base::Beam => return (effects::beam(), Some(effects::DRONE)),
            Base::Blip => effects::blip(dice),
            Base::Explosion => effects::explosion(dice),
            Base::Hit => effects::hit(dice),
            Base::Jump => effects::jump(dice),
            Base::Laser => effects::laser(dice),
            Base::Pickup => effects::pickup(dice),
            Base::Powerup => effects::powerup(dice),
            Base::ShotSoft => effects::shot_soft(),
            Base::ShotZap => effects::shot_zap(),
            Base::ShotLaunch => effects::shot_launch(),
            Base::ShotThunk => effects::shot_thunk(),
            Base::LaserCutout => effects::laser_cutout(),
            Base::CollectSoft => effects::collect_soft(),
            Base::ArrivalLow => effects::arrival_low(),
            Base::ClearWarm => effects::clear_warm(),
        };
        (once, None)
    }
}
