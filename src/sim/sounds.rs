//! The sounds that play makes. They are only noted, and change nothing in the game.

use std::collections::VecDeque;

use kurbo::{Point, Vec2};

use crate::document::Named;
use crate::graph::Library;
use crate::prop::{Prop, Sound};
use crate::sound::{Base, Voice, events};
use crate::stage::Stage;

/// With nobody listening, only this many of the latest sounds are kept.
const MOST_KEPT: usize = 256;
/// A change of speed in one step, in units a second, that is more than gravity or friction makes.
const LEAST_JOLT: f64 = 150.0;
/// A blow that changes a speed by this much is heard at full volume.
const HARDEST_BLOW: f64 = 3000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    pub voice: Voice,
    pub at: Point,
}

#[derive(Default)]
pub(super) struct Sounds {
    noises: VecDeque<Noise>,
    pub theme: Option<Voice>,
}

impl Sounds {
    /// Plays the prop's sound for the event `name`, or if it has none, the base of that name.
    pub fn play_named(&mut self, name: &str, prop: Option<&Prop>, at: Point) {
        let plain = Base::from_id(name).map(|_| Sound { base: name.into(), ..Sound::default() });
        let sound = prop.and_then(|prop| prop.info.sound(name)).or(plain.as_ref());
        match sound.and_then(Voice::of) {
            Some(voice) if voice.recipe.base.is_music() || name == events::THEME => {
                self.theme = Some(voice.looping(true));
            }
            Some(voice) => self.play(voice, at, 1.0),
            None => {}
        }
    }

    /// Plays the prop's sound for `event`, if it has one.
    pub fn play_event(&mut self, prop: &Prop, event: &str, at: Point) {
        if let Some(voice) = voice_of(prop, event) {
            self.play(voice, at, 1.0);
        }
    }

    fn play(&mut self, voice: Voice, at: Point, strength: f64) {
        if self.noises.len() == MOST_KEPT {
            self.noises.pop_front();
        }
        let voice = Voice { volume: voice.volume * strength, ..voice.looping(false) };
        self.noises.push_back(Noise { voice, at });
    }

    pub fn take(&mut self) -> Vec<Noise> {
        std::mem::take(&mut self.noises).into()
    }
}

pub(super) fn voice_of(prop: &Prop, event: &str) -> Option<Voice> {
    Voice::of(prop.info.sound(event)?)
}

/// The theme of the hindmost placement that has one.
pub(super) fn theme_of(stage: &Stage, library: &Library) -> Option<Voice> {
    // Most stages have none, and need not be searched.
    library.loaded().find_map(|asset| voice_of(&asset.prop, events::THEME))?;
    let themes = stage.objects.iter().filter_map(|(id, object)| {
        Some((id, voice_of(&library.shown_by(&object.piece)?.prop, events::THEME)?))
    });
    themes.min_by(|a, b| stage.objects.compare(a.0, b.0)).map(|(_, theme)| theme)
}

/// Tells from a loose prop's speed when it strikes something.
pub(super) struct Blows {
    voice: Voice,
    velocity: Vec2,
    /// The change of speed so far in a blow, which may take a few steps.
    jolt: f64,
}

impl Blows {
    /// `None` for a prop that would not be heard.
    pub fn of(prop: &Prop) -> Option<Self> {
        let sound = prop.info.sound(events::HIT).or(prop.info.sound(events::IMPACT))?;
        Some(Self { voice: Voice::of(sound)?, velocity: Vec2::ZERO, jolt: 0.0 })
    }

    /// The pointer's pull on a prop that it holds is no blow.
    pub fn follow(&mut self, at: Point, velocity: Vec2, is_held: bool, sounds: &mut Sounds) {
        let change = (velocity - std::mem::replace(&mut self.velocity, velocity)).hypot();
        if change > LEAST_JOLT && !is_held {
            self.jolt += change;
        } else if self.jolt > 0.0 {
            sounds.play(self.voice, at, (std::mem::take(&mut self.jolt) / HARDEST_BLOW).min(1.0));
        }
    }
}
