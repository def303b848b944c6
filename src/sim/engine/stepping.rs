//! The engine's part in each step, before the bodies move and after.

use super::effect::{Effect, Sighting, Trip};
use super::meetings::{Closeness, Crossing};
use super::state::{Engine, Event, Happening, UseKey};
use super::things::{Presence, STAGE};
use crate::rules::When;
use crate::sim::changes::Change;
use crate::sim::progress::Progress;
use crate::sim::recording::Recording;
use crate::sim::units::DT;

impl Engine {
    /// Runs the rules that wait for the start, the first time that it is called.
    pub(in crate::sim) fn start(&mut self) {
        if !std::mem::replace(&mut self.has_started, true) {
            self.declare_variables();
            self.settle();
        }
    }

    /// The game goes on in another stage. To that, variables that changed meanwhile change now.
    pub(in crate::sim) fn hand_over(&mut self, next: &mut Self) {
        let input = std::mem::take(&mut self.progress.input);
        next.set_progress(Progress { input, ..self.progress.clone() });
    }

    /// `note` gets the recording, and the step that the game is at.
    pub(in crate::sim) fn record(&mut self, note: impl FnOnce(&mut Recording, u64)) {
        note(&mut self.progress.input, self.progress.steps);
    }

    pub(in crate::sim) fn take_trip(&mut self) -> Option<Trip> {
        self.trip.take()
    }

    fn set_progress(&mut self, progress: Progress) {
        let before = std::mem::replace(&mut self.progress, progress).variables;
        let now = self.progress.variables.clone();
        self.undeclared.extend(before.iter().map(|(name, _)| name.into()));
        for (name, _) in now.iter().filter(|(name, value)| before.get(name) != *value) {
            self.announce((When::Changes, name.into()), None, None, None);
        }
    }

    /// Lets steps pass in which nothing can happen.
    pub(in crate::sim) fn skip(&mut self, steps: u64) {
        self.step += steps;
        self.progress.steps += steps;
    }

    /// Moves what follows a path.
    pub(in crate::sim) fn before_step(&mut self) {
        self.skip(1);
        for who in Vec::from_iter(self.following.iter().copied()) {
            let Some(track) = self.tracks.get_mut(&who) else { continue };
            let (placement, goes_on) = (&mut self.things.all[who].placement, track.advance(DT));
            let shift = track.position() - placement.position;
            if track.turns() && shift.x.abs() > 0.01 {
                placement.flip_x = shift.x < 0.0;
            }
            placement.position = track.position();
            let placement = *placement;
            self.change(who, Change::Glide(placement));
            self.touch_up(who);
            if !goes_on {
                self.events.push_back(Event {
                    thing: who,
                    what: Happening::Arrival,
                    other: None,
                    cause: None,
                });
            }
        }
    }

    pub(in crate::sim) fn see(&mut self, Sighting { id, placement, is_gone }: Sighting) {
        let Some(place) = self.things.place_of(id) else { return };
        let thing = &mut self.things.all[place];
        if is_gone && thing.presence == Presence::Shown {
            self.set_presence(place, Presence::Removed);
        } else if !is_gone && thing.presence != Presence::Shown {
            // A door has put the player back on the stage.
            (thing.presence, thing.placement) = (Presence::Shown, placement);
            self.meetings.stir(place);
        } else if !is_gone && thing.placement != placement && !self.following.contains(&place) {
            thing.placement = placement;
            self.meetings.stir(place);
        }
    }

    /// Fires the rules of this step: those of waits, timers, meetings and Use, in that order.
    pub(in crate::sim) fn after_step(&mut self) {
        let root = |thing, what, other| Event { thing, what, other, cause: None };
        while let Some(due) = self.waiting.first_entry().filter(|it| *it.key() <= self.step) {
            let runs = due.remove();
            self.waiting_count -= runs.len();
            self.events
                .extend(runs.into_iter().map(|it| root(it.thing, Happening::Resume(it), None)));
        }
        while let Some(&(_, thing)) = self.timers.first().filter(|it| it.0 <= self.step) {
            self.timers.pop_first();
            self.events.push_back(root(thing, Happening::Timer, None));
        }
        for Crossing { host, visitor, from, to } in self.crossings() {
            let words = [
                (
                    from < Closeness::Touching && to >= Closeness::Touching,
                    When::PlayerTouches,
                    When::Touches,
                ),
                (to == Closeness::Inside, When::PlayerEnters, When::Enters),
                (from == Closeness::Inside, When::PlayerLeaves, When::Leaves),
            ];
            for (_, of_player, of_tagged) in words.into_iter().filter(|it| it.0) {
                self.events.push_back(root(
                    host,
                    Happening::Meeting(of_player, of_tagged),
                    Some(visitor),
                ));
            }
        }
        self.use_key = match (self.use_key == UseKey::Pressed).then(|| self.usable()) {
            None => UseKey::Up,
            Some(Some((thing, _))) => {
                self.events.push_back(root(thing, Happening::Use, self.player));
                UseKey::Up
            }
            Some(None) => {
                self.events.push_back(root(STAGE, Happening::Use, self.player));
                UseKey::Unanswered
            }
        };
        self.settle();
        self.declare_variables();
        self.speeches.retain(|_, speech| speech.until > self.step);
    }

    fn crossings(&mut self) -> Vec<Crossing> {
        if self.meetings.is_at_rest() {
            return Vec::new();
        }
        let mut meetings = std::mem::take(&mut self.meetings);
        let matters = |host: usize, visitor: usize| {
            let scope = self.scope(host, None);
            let mut triggers =
                self.rules[host].iter().map(|it| &self.rulebook.entries[it.entry].rule.trigger);
            Some(visitor) == self.player
                || triggers.any(|trigger| match (trigger.word(), trigger.arguments()) {
                    (Some(when), [tag]) if when.is_meeting() => {
                        scope.text(tag).is_some_and(|tag| self.things.all[visitor].has_tag(&tag))
                    }
                    _ => false,
                })
        };
        let crossings = meetings.update(&self.things, self.step as f64 * DT, matters);
        self.meetings = meetings;
        crossings
    }

    /// The nearest thing in reach for which Use would fire a rule, with that rule's place.
    pub(super) fn usable(&self) -> Option<(usize, usize)> {
        let player = self.player?;
        let ready = self.meetings.in_reach(player).filter_map(|thing| {
            let event = Event { thing, what: Happening::Use, other: Some(player), cause: None };
            Some((thing, *self.ready_rules(&event).first()?))
        });
        let distance = |thing| {
            self.things.bounds(thing).center().distance(self.things.bounds(player).center())
        };
        ready.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)))
    }

    fn declare_variables(&mut self) {
        while let Some(name) = self.undeclared.pop_first() {
            self.progress.variables.declare(&name);
        }
    }

    /// The coming step answers it.
    pub(in crate::sim) fn press_use(&mut self) {
        self.use_key = UseKey::Pressed;
    }

    /// No rule can fire until a body moves or a button is pressed.
    pub(in crate::sim) fn is_at_rest(&self) -> bool {
        self.events.is_empty()
            && self.timers.is_empty()
            && self.waiting.is_empty()
            && self.following.is_empty()
            && self.speeches.is_empty()
            && self.use_key == UseKey::Up
            && self.meetings.is_at_rest()
    }

    pub(in crate::sim) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
