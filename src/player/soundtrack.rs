//! What a simulation sounds like from where the camera is.

use kurbo::Rect;

use crate::sim::{Noise, Simulation};
use crate::sound::{Cue, Voice};

/// A sound takes these speeds in turn, so that an event that repeats does not sound mechanical.
const VARIATIONS: [f64; 4] = [1.0, 1.04, 0.96, 1.02];
/// How far to its side a sound at the edge of the view is heard.
const WIDEST_PAN: f64 = 0.6;
/// A falling heap would drown everything, so only the loudest of a frame's sounds start.
const MOST_AT_ONCE: usize = 6;

#[derive(Default)]
pub struct Soundtrack {
    started: usize,
}

impl Soundtrack {
    /// What has sounded since the last call, and last all that loops now.
    pub fn cues(&mut self, simulation: &mut Simulation, view: Rect) -> Vec<Cue> {
        let noises = simulation.take_sounds().into_iter();
        let mut voices = Vec::from_iter(noises.filter_map(|noise| heard_from(view, noise)));
        voices.sort_by(|a, b| b.volume.total_cmp(&a.volume));
        let mut cues = Vec::new();
        for (place, voice) in voices.iter().enumerate() {
            let is_a_twin = voices[..place].iter().any(|louder| louder.recipe == voice.recipe);
            if !is_a_twin && cues.len() < MOST_AT_ONCE {
                let speed = VARIATIONS[self.started % VARIATIONS.len()];
                cues.push(Cue::Once(Voice { speed, ..*voice }));
                self.started += 1;
            }
        }
        cues.push(Cue::Loops(simulation.looping_sounds()));
        cues
    }
}

/// A sound fades beyond the view, and one that is a whole view away is not heard.
fn heard_from(view: Rect, Noise { voice, at }: Noise) -> Option<Voice> {
    let off_centre = at - view.center();
    let (x, y) = (2.0 * off_centre.x / view.width(), 2.0 * off_centre.y / view.height());
    let views_away = (x.abs().max(y.abs()) - 1.0) / 2.0;
    (views_away < 1.0).then(|| Voice {
        volume: voice.volume * (1.0 - views_away.max(0.0)),
        pan: WIDEST_PAN * x.clamp(-1.0, 1.0),
        ..voice
    })
}
