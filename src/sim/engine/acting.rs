//! What each Do does.

use std::sync::Arc;

use kurbo::{Affine, Vec2};

use super::effect::{Effect, Trip};
use super::state::{Engine, Event, Happening, Run, Speech};
use super::things::{Presence, STAGE};
use super::track::Track;
use crate::rules::{Action, Argument, Direction, Do, Kind, Lap, When};
use crate::sim::changes::Change;
use crate::sim::physics::TOP_SPEED;
use crate::sim::units::{DT, steps_of};
use crate::stage::{Look, PlacedAnimation, Placement};

/// How long a speech stays unless its rule says: this, and a little for each letter.
const SHORTEST_SPEECH: f64 = 1.5;
const SECONDS_PER_LETTER: f64 = 0.06;
const MOST_LETTERS: usize = 1000;

impl Engine {
    /// Does a rule's actions, up to a wait. `firing` is its place among those of this step. Returns
    /// how much work that was.
    pub(super) fn act(&mut self, mut run: Run, firing: usize) -> usize {
        let (rule, mut work) = (self.rulebook.entries[run.entry].rule.clone(), 1);
        while let Some(action) = rule.actions.get(run.next_action) {
            run.next_action += 1;
            let scope = self.scope(run.thing, run.other);
            if let (Some(Do::Wait), [seconds]) = (action.word(), action.arguments()) {
                let steps = steps_of(scope.number(seconds).unwrap_or(0.0)).max(1);
                self.waiting.entry(self.step.saturating_add(steps)).or_default().push(run);
                self.waiting_count += 1;
                break;
            }
            // Of two targets, the first says where and the last says who.
            let who = action.blanks().filter(|(it, _)| it.kind == Kind::Target).last();
            let targets = who.map_or_else(Vec::new, |(_, target)| scope.targets(target));
            work += 1 + targets.len();
            self.perform(action, &targets, run, firing);
        }
        work
    }

    /// `None` if a blank that it needs has no value, which makes it do nothing.
    fn perform(
        &mut self,
        action: &Action,
        targets: &[usize],
        run: Run,
        firing: usize,
    ) -> Option<()> {
        let scope = self.scope(run.thing, run.other);
        match (action.word()?, action.arguments()) {
            (word @ (Do::Set | Do::Add), [name, value]) => {
                let (name, value) = (scope.text(name)?, scope.number(value)?);
                let before = if word == Do::Add { scope.variables.get(&name) } else { 0.0 };
                if self.progress.variables.set(&name, before + value) {
                    self.announce((When::Changes, name), None, None, Some(firing));
                }
            }
            (Do::Signal, [name, to]) => {
                let to = to.is_set().then_some(targets);
                self.announce((When::Signal, scope.text(name)?), to, Some(run.thing), Some(firing));
            }
            (Do::Checkpoint, _) => {
                let at = *targets.first().filter(|it| **it != STAGE).or(self.player.as_ref())?;
                self.effects.push(Effect::Checkpoint(self.things.bounds(at).center()));
            }
            (Do::Sound, [name, _]) => {
                let (name, of) = (scope.text(name)?, *targets.first()?);
                let source = Some(of).filter(|it| *it != STAGE).or(self.player).unwrap_or(STAGE);
                let (asset, at) = (self.things.asset(of).cloned(), self.things.position(source));
                self.effects.push(Effect::Sound { name, asset, at });
            }
            (Do::Travel, [to]) => {
                let from =
                    self.things.object(run.thing).and_then(|it| it.piece.endpoint().cloned());
                match (from, scope.text(to)) {
                    (None, None) => self.complain(run.entry, "names no place to travel to"),
                    (from, to) => self.trip = Some(Trip { from, to }),
                }
            }
            (Do::Win, _) => {
                self.progress.won_at.get_or_insert(self.progress.steps);
            }
            (word, arguments) => {
                for &target in targets {
                    self.perform_on(target, (word, arguments), run, firing);
                }
            }
        }
        Some(())
    }

    fn perform_on(
        &mut self,
        target: usize,
        (word, arguments): (Do, &[Argument]),
        run: Run,
        firing: usize,
    ) -> Option<()> {
        let (scope, presence) =
            (self.scope(run.thing, run.other), self.things.all[target].presence);
        let is_removed = presence == Presence::Removed;
        match (word, arguments) {
            (Do::Spawn, [file, _, loose]) => {
                self.spawn(scope.text(file)?, scope.is_on(loose), target, (run, firing));
            }
            (Do::Say, [text, _, seconds]) => {
                let text: String =
                    scope.filled_in(&scope.text(text)?).chars().take(MOST_LETTERS).collect();
                let enough = SHORTEST_SPEECH + SECONDS_PER_LETTER * text.chars().count() as f64;
                let steps = steps_of(scope.number(seconds).unwrap_or(enough));
                let (until, clearance) = (self.step.saturating_add(steps), self.clearance(target));
                self.speeches.insert(target, Speech { text, until, clearance });
            }
            (Do::SetField, [Argument::Field(id), _, value]) => {
                let value = scope.datum(value)?.stored_in(scope.field_def(target, id)?)?;
                match self.things.object_mut(target) {
                    Some(object) => object.metadata.set(id, value),
                    None => self.things.stage.info.metadata.set(id, value),
                }
                self.listen(target);
            }
            (Do::Respawn, _) => self.respawn(target)?,
            _ if is_removed => {}
            (Do::Show, _) => self.set_presence(target, Presence::Shown),
            (Do::Toggle, _) if presence == Presence::Hidden => {
                self.set_presence(target, Presence::Shown);
            }
            (Do::Hide | Do::Toggle, _) => self.set_presence(target, Presence::Hidden),
            (Do::Remove, _) => self.set_presence(target, Presence::Removed),
            (Do::Push, [_, direction, speed]) => {
                let speed = scope.number(speed)?.clamp(-TOP_SPEED, TOP_SPEED);
                let heading = self.heading(run.thing, target, scope.choice(direction)?);
                self.change(target, Change::Push(heading * speed));
            }
            (Do::Follow, [path, _, speed, lap, turns]) => {
                // Ground would not collide as it is drawn, if that were flipped.
                let turns = scope.is_on(turns) && self.things.asset(target).is_some();
                let path = *scope.targets(path).first()?;
                let speed = scope.number(speed)?.clamp(-TOP_SPEED, TOP_SPEED);
                self.follow(target, path, (speed, scope.choice(lap)?, turns))?;
            }
            (Do::Stop, _) => self.stop(target),
            (Do::Animate, [name, _]) => {
                let offset = -(self.step as f64) * DT;
                let animation =
                    scope.text(name).map(|name| PlacedAnimation { name, speed: 1.0, offset });
                self.animate(target, animation);
            }
            _ => {}
        }
        Some(())
    }

    /// Tells those who listen for a signal or a variable; with `among`, only those of them.
    pub(super) fn announce(
        &mut self,
        key: (When, Arc<str>),
        among: Option<&[usize]>,
        other: Option<usize>,
        cause: Option<usize>,
    ) {
        let Some(listeners) = self.listeners.get(&key) else { return };
        let what = || Happening::Named(key.0, key.1.clone());
        let event = |thing: &usize| Event { thing: *thing, what: what(), other, cause };
        match among {
            Some(among) => {
                self.events.extend(among.iter().filter(|it| listeners.contains(it)).map(event))
            }
            None => self.events.extend(listeners.iter().map(event)),
        }
    }

    pub(super) fn change(&mut self, thing: usize, change: Change) {
        let id = self.things.all[thing].id.filter(|_| self.things.all[thing].has_body);
        self.effects.extend(id.map(|id| Effect::Change(id, change)));
    }

    /// Notes that a thing has changed its place or its look.
    pub(super) fn touch_up(&mut self, thing: usize) {
        self.redrawn.insert(thing);
        self.meetings.stir(thing);
    }

    pub(super) fn set_presence(&mut self, place: usize, presence: Presence) {
        let thing = &mut self.things.all[place];
        let Some(id) = thing.id.filter(|_| thing.presence != presence) else { return };
        thing.presence = presence;
        let is_discarded = presence == Presence::Removed && thing.is_spawned;
        self.change(place, Change::Enable(presence == Presence::Shown, self.things.bounds(place)));
        self.touch_up(place);
        if presence == Presence::Removed {
            self.stop(place);
        }
        if is_discarded {
            self.effects.push(Effect::Discard(id));
            self.spawned.alive -= 1;
            self.tracks.remove(&place);
            self.things.forget(place);
            for listeners in self.listeners.values_mut() {
                listeners.remove(&place);
            }
        }
    }

    fn animate(&mut self, place: usize, animation: Option<PlacedAnimation>) {
        self.effects.extend(self.things.all[place].id.map(Effect::Animate));
        self.things.set_animation(place, animation);
        self.touch_up(place);
    }

    /// What was removed comes back as new, so that a coin can be taken again.
    fn respawn(&mut self, place: usize) -> Option<()> {
        let thing = &self.things.all[place];
        let (start, was_removed) = (thing.start, thing.presence == Presence::Removed);
        thing.id.filter(|_| !(was_removed && thing.is_spawned))?;
        if was_removed {
            self.animate(place, thing.start_animation.clone());
            for rule in &mut self.rules[place] {
                rule.has_fired = false;
            }
        }
        self.stop(place);
        self.tracks.remove(&place);
        self.things.all[place].placement = start;
        self.set_presence(place, Presence::Shown);
        self.change(place, Change::Restart(start));
        self.touch_up(place);
        self.wind_timers(place);
        Some(())
    }

    /// A unit vector.
    fn heading(&self, pusher: usize, target: usize, direction: Direction) -> Vec2 {
        let Placement { rotation, flip_x, .. } = self.things.all[pusher].placement;
        let forward = if flip_x { -1.0 } else { 1.0 };
        let turned =
            |x: f64, y: f64| (Affine::rotate(rotation) * Vec2::new(x, y).to_point()).to_vec2();
        let away = self.things.bounds(target).center() - self.things.bounds(pusher).center();
        match direction {
            Direction::Away if away != Vec2::ZERO => away.normalize(),
            Direction::Up | Direction::Away => turned(0.0, -1.0),
            Direction::Down => turned(0.0, 1.0),
            Direction::Left => turned(-forward, 0.0),
            Direction::Right => turned(forward, 0.0),
        }
    }

    /// Along the first line of a path or an outline; to any other thing, straight there.
    fn follow(&mut self, who: usize, path: usize, way: (f64, Lap, bool)) -> Option<()> {
        let from = self.things.all[who].id.map(|_| self.things.all[who].placement.position)?;
        let is_on_it = |track: &Track| track.of == path && track.position().distance(from) < 1.0;
        if !self.tracks.get(&who).is_some_and(is_on_it) {
            let track = match self.things.object(path)?.piece.resolve().look {
                Look::Path(line) => {
                    let (line, shift) = (line.on_stage(), self.things.all[path].displacement());
                    let first = line.subpaths.first()?;
                    let corners = first.flatten().into_iter().map(|it| shift * it).collect();
                    Track::new(path, corners, first.closed, from)
                }
                _ => Track::new(path, vec![from, self.things.position(path)], false, from),
            };
            self.tracks.insert(who, track?);
        }
        self.tracks.get_mut(&who)?.set_off(way.0, way.1, way.2);
        self.following.insert(who);
        Some(())
    }

    pub(super) fn stop(&mut self, who: usize) {
        if self.following.remove(&who) {
            self.change(who, Change::LetGo);
        }
    }
}
