//! What the speaker and the gamepads were last told, so that they are told only of changes.

use super::tab::TabId;
use crate::app::Effect;
use crate::sound::{Cue, Voice};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Front {
    pub tab: Option<TabId>,
    pub is_playing: bool,
    pub is_muted: bool,
}

#[derive(Default)]
pub struct Devices {
    front: Front,
    /// What was asked for during this update.
    cues: Vec<Cue>,
    loops: Vec<Voice>,
    may_be_sounding: bool,
}

impl Devices {
    pub fn ask(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    /// Ends an update. A loop lasts only while each update asks for it, and any sound only while
    /// the same tab is in front, in the same mode.
    pub fn follow(&mut self, front: Front) -> Vec<Effect> {
        let mut effects = Vec::new();
        let before = std::mem::replace(&mut self.front, front);
        if front.is_playing != before.is_playing {
            effects.push(Effect::UseGamepads(front.is_playing));
        }
        let mut cues = std::mem::take(&mut self.cues);
        if front.is_playing && front.is_muted || before.is_playing && !front.is_playing {
            cues.clear();
        }
        if front != before {
            cues.insert(0, Cue::Silence);
        }
        let mut loops = Vec::new();
        for cue in cues {
            match cue {
                Cue::Loops(voices) => loops = voices,
                Cue::Silence if !self.may_be_sounding => {}
                Cue::Silence => {
                    (self.may_be_sounding, self.loops) = (false, Vec::new());
                    effects.push(Effect::Sound(cue));
                }
                Cue::Once(_) => self.start(cue, &mut effects),
            }
        }
        if loops != self.loops {
            self.loops.clone_from(&loops);
            self.start(Cue::Loops(loops), &mut effects);
        }
        effects
    }

    fn start(&mut self, cue: Cue, effects: &mut Vec<Effect>) {
        self.may_be_sounding = true;
        effects.push(Effect::Sound(cue));
    }
}
