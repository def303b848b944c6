//! Joins the rules to the bodies: the engine is told where they are, and its effects are carried out.

use kurbo::Point;

use super::{Shown, Simulation};
use crate::document::Id;
use crate::sim::anchors::Anchored;
use crate::sim::engine::{Effect, Engine, Sighting, Trip};
use crate::sim::participants;
use crate::sim::recording::Button;
use crate::sim::region::Region;

impl Simulation {
    /// The variables, what the rules have done, and what they show.
    pub fn rules(&self) -> &Engine {
        &self.engine
    }

    /// Runs the rules that wait for the start, unless they have run. The first step does so too.
    pub fn start(&mut self) {
        self.engine.start();
        self.carry_out_effects();
    }

    /// Notes that this run does not begin where a replay of its input would.
    pub fn note_other_start(&mut self) {
        self.engine.record(|input, _| input.starts_elsewhere = true);
    }

    /// The coming step answers it.
    pub fn press_use(&mut self) {
        self.engine.record(|input, step| input.tap(step, Button::Use));
        self.engine.press_use();
    }

    /// Where a rule has sent the player since the last call.
    pub fn take_trip(&mut self) -> Option<Trip> {
        self.engine.take_trip()
    }

    /// Where a rule has set the checkpoint since the last call.
    pub fn take_checkpoint(&mut self) -> Option<Point> {
        self.new_checkpoint.take()
    }

    /// Where a fall or a rule brings the player back to.
    pub fn set_start(&mut self, feet: Point) {
        let mut all = self.regions.iter_mut().flat_map(Region::characters_mut);
        if let Some(player) = all.find(|it| Some(it.id()) == self.player) {
            player.set_start(feet);
        }
    }

    pub(super) fn run_rules_before_step(&mut self) {
        self.start();
        self.engine.before_step();
        self.carry_out_effects();
    }

    pub(super) fn run_rules_after_step(&mut self) {
        let has_rules = self.engine.has_rules();
        for region in self.regions.iter().filter(|_| has_rules) {
            let physics = region.physics();
            for prop in region.props().iter().filter(|it| it.may_have_moved(physics)) {
                let (placement, is_gone) = (prop.placement(physics), prop.is_gone(physics));
                self.engine.see(Sighting { id: prop.id(), placement, is_gone });
            }
        }
        self.sight_characters();
        self.engine.after_step();
        self.carry_out_effects();
    }

    pub(super) fn sight_characters(&mut self) {
        let has_rules = self.engine.has_rules();
        for region in self.regions.iter().filter(|_| has_rules) {
            let physics = region.physics();
            for character in region.characters() {
                let (placement, is_gone) =
                    (character.placement(physics), character.is_gone(physics));
                self.engine.see(Sighting { id: character.id(), placement, is_gone });
            }
        }
    }

    fn carry_out_effects(&mut self) {
        let effects = self.engine.take_effects();
        // Together, so that the shape of a prop is worked out once.
        let added = Vec::from_iter(effects.iter().filter_map(|effect| match effect {
            Effect::Add(id) => Some(*id),
            _ => None,
        }));
        if !added.is_empty() {
            self.add_bodies(&added);
        }
        for effect in effects {
            match effect {
                Effect::Add(_) => {}
                Effect::Change(id, change) => {
                    self.regions.iter_mut().any(|region| region.change(id, change));
                }
                Effect::Discard(id) => {
                    for region in &mut self.regions {
                        region.discard(id);
                    }
                    self.shown.remove(&id);
                    self.anchored.remove(&id);
                }
                Effect::Animate(id) => drop(self.play_animation(id)),
                Effect::Checkpoint(place) => {
                    let feet = self.floor_of(place).unwrap_or(place);
                    self.set_start(feet);
                    self.new_checkpoint = Some(feet);
                }
                Effect::Sound { name, asset, at } => {
                    self.sounds.play_named(&name, asset.as_ref().map(|it| &it.prop), at);
                }
            }
        }
    }

    fn add_bodies(&mut self, ids: &[Id]) {
        let (stage, library) = self.engine.stage();
        let objects = ids.iter().filter_map(|id| Some((*id, stage.objects.get(*id)?)));
        let find = |piece: &_| library.shown_by(piece).cloned();
        let (participants, _) = participants::gather(stage, objects, &find, &|_| true);
        self.shown.extend(participants.iter().filter_map(|it| Shown::of(it, stage)));
        for participant in &participants {
            let distance = |region: &Region| region.distance_to(participant.bounds.center());
            match self.regions.iter_mut().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                Some(region) => region.add_later(participant),
                None => self.regions.push(Region::new(std::slice::from_ref(participant))),
            }
        }
    }

    /// Takes up the animation that a rule has given to a placement.
    fn play_animation(&mut self, id: Id) -> Option<()> {
        let (stage, library) = self.engine.stage();
        let piece = &stage.objects.get(id)?.piece;
        let (asset, animation) = (library.shown_by(piece)?, piece.animation());
        for region in &mut self.regions {
            region.play(id, animation, self.engine.seconds());
        }
        if let Some(shown) = self.shown.get_mut(&id) {
            shown.frame = None;
        }
        self.anchored.insert(id, Anchored::new(id, asset, animation.cloned(), piece.asset()?.1)?);
        Some(())
    }
}
