//! The prop that the user's own player is seen and heard as.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::physique::Physique;
use super::sounds::{Sounds, voice_of};
use crate::document::Named;
use crate::graph::{Asset, Visual, visual_of};
use crate::sound::{Voice, events};
use crate::stage::{Move, PlacedAnimation, Placement, Player};

/// A shorter drop, as from a stair, is not heard to land.
const SHORTEST_HEARD_FALL: f64 = 0.12;

#[derive(Clone)]
pub(super) struct Costume {
    asset: Arc<Asset>,
    /// The body's box on the stage, where it was placed.
    body: Rect,
    placement: Placement,
    physique: Physique,
    /// The animation of each [`Move`].
    animations: Vec<Option<Arc<str>>>,
    /// It goes before the animations of moves, until it ends.
    interlude: Option<Arc<PlacedAnimation>>,
    /// The move, and the seconds of play at which it began.
    doing: (Move, f64),
    playing: Option<Arc<PlacedAnimation>>,
    visual: Arc<dyn Visual>,
    /// Whether the visual has changed since the graph was last told.
    is_redrawn: bool,
}

impl Costume {
    /// `None` for a prop that has no size.
    pub fn new(player: &Player, asset: Arc<Asset>) -> Option<Self> {
        let body = player.body(&asset.prop)?;
        let name_for =
            |during| Some(player.animation_for(during, &asset.prop)?.name.as_str().into());
        let mut costume = Self {
            body,
            placement: player.placement,
            physique: Physique { size: body.size(), gait: player.gait },
            animations: Move::ALL.iter().copied().map(name_for).collect(),
            interlude: player.animation.clone(),
            doing: (Move::Idle, 0.0),
            playing: None,
            visual: asset.visual.clone(),
            is_redrawn: false,
            asset,
        };
        costume.choose_animation(0.0);
        Some(costume)
    }

    pub fn asset(&self) -> &Arc<Asset> {
        &self.asset
    }

    pub fn body(&self) -> Rect {
        self.body
    }

    /// Where they were placed.
    pub fn feet(&self) -> Point {
        Point::new(self.body.center().x, self.body.y1)
    }

    pub fn physique(&self) -> Physique {
        self.physique
    }

    pub fn visual(&self) -> &Arc<dyn Visual> {
        &self.visual
    }

    pub fn take_is_redrawn(&mut self) -> bool {
        std::mem::take(&mut self.is_redrawn)
    }

    /// It turns about its feet, so that its body stays where it is.
    pub fn placement(&self, feet: Point, faces_left: bool) -> Placement {
        let Placement { position, rotation, scale, flip_x } = self.placement;
        let (offset, side) = (position - self.feet(), if faces_left { -1.0 } else { 1.0 });
        let position = feet + (side * offset.x, offset.y);
        Placement { position, rotation: side * rotation, scale, flip_x: flip_x != faces_left }
    }

    /// Plays this in place of the animations of moves, or with `None` goes back to them.
    pub fn play(&mut self, interlude: Option<Arc<PlacedAnimation>>, seconds: f64) {
        self.interlude = interlude;
        self.choose_animation(seconds);
    }

    /// Whether it will change its animation with no move to make it.
    pub fn waits_for_an_end(&self) -> bool {
        self.interlude.is_some() && self.has_played_interlude(f64::MAX)
    }

    /// Keeps up with the step that ended at `seconds`.
    pub fn follow(&mut self, now: Move, feet: Point, seconds: f64, sounds: &mut Sounds) {
        let (before, since) = self.doing;
        if now != before {
            self.doing = (now, seconds);
            let has_landed = before == Move::Fall && seconds - since > SHORTEST_HEARD_FALL;
            match now {
                Move::Jump => sounds.play_event(&self.asset.prop, events::JUMP, feet),
                Move::Idle | Move::Walk if has_landed => {
                    sounds.play_event(&self.asset.prop, events::LAND, feet);
                }
                _ => {}
            }
        }
        self.choose_animation(seconds);
    }

    /// What sounds for as long as it walks or rises.
    pub fn drone(&self) -> Option<Voice> {
        let is_driven = matches!(self.doing.0, Move::Walk | Move::Jump);
        Some(voice_of(&self.asset.prop, events::THRUSTER).filter(|_| is_driven)?.looping(true))
    }

    fn has_played_interlude(&self, seconds: f64) -> bool {
        self.interlude.as_ref().is_none_or(|timing| {
            let animation = self.asset.prop.info.animation(&timing.name);
            animation.is_none_or(|it| it.has_ended(timing.time_after(seconds), timing.speed))
        })
    }

    /// An animation that two moves share goes on from one to the other.
    fn choose_animation(&mut self, seconds: f64) {
        if self.has_played_interlude(seconds) {
            self.interlude = None;
        }
        let of_move = self.animations[self.doing.0 as usize].as_ref();
        let wanted = self.interlude.clone().or_else(|| {
            let name = of_move?;
            let started =
                || PlacedAnimation { offset: -seconds, ..PlacedAnimation::new(name.clone()) };
            let going_on = self.playing.clone().filter(|it| it.name == *name);
            Some(going_on.unwrap_or_else(|| Arc::new(started())))
        });
        if wanted != self.playing {
            self.visual = visual_of(&self.asset, wanted.as_ref());
            (self.playing, self.is_redrawn) = (wanted, true);
        }
    }
}
