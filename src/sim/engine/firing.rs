//! From events to the rules that they fire, under the cap on each step.

use std::collections::BTreeSet;

use super::state::{Engine, Event, Happening, Run};
use super::things::Presence;
use crate::rules::{If, Rule, When};
use crate::sim::units::steps_of;

/// The events and actions of one step, besides a few for each thing.
const MOST_WORK: usize = 20_000;
const WORK_PER_THING: usize = 16;
/// How far back a chain of rules is searched for a circle.
const LONGEST_CIRCLE: usize = 64;
/// How many of the rules that fired last are remembered.
const RECENT: usize = 12;

/// The firings of one step: the place of each in the rulebook, and the firing that caused it.
type Chain = Vec<(usize, Option<usize>)>;

impl Engine {
    /// Answers every event, and those that the answers cause. What the cap leaves waits a step.
    pub(super) fn settle(&mut self) {
        let cap = MOST_WORK + WORK_PER_THING * self.things.all.len();
        let (mut work, mut chain) = (0, Chain::new());
        while let Some(event) = self.events.pop_front() {
            let queued = self.events.len();
            if matches!(event.what, Happening::Arrival) {
                self.stop(event.thing);
            }
            for run in self.runs_for(&event) {
                chain.push((run.entry, event.cause));
                work += self.act(run, chain.len() - 1);
            }
            if matches!(event.what, Happening::Start | Happening::Timer) {
                self.wind_timers(event.thing);
            }
            work += self.events.len() - queued;
            if work > cap || self.waiting_count > cap {
                return self.meet_cap(&chain, cap);
            }
        }
    }

    /// All of a thing's rules are judged before any acts, so that two can make an if and an else.
    fn runs_for(&mut self, event: &Event) -> Vec<Run> {
        let &Event { thing, other, .. } = event;
        if let Happening::Resume(run) = event.what {
            return Vec::from_iter(
                Some(run).filter(|_| !self.rulebook.entries[run.entry].is_stopped),
            );
        }
        let mut runs = Vec::new();
        for index in self.ready_rules(event) {
            let own = &mut self.rules[thing][index];
            own.has_fired = true;
            let entry = own.entry;
            self.rulebook.entries[entry].times_fired += 1;
            self.recent.retain(|(earlier, ..)| *earlier != entry);
            self.recent.truncate(RECENT - 1);
            self.recent.push_front((entry, thing, self.progress.steps));
            runs.push(Run { entry, thing, other, next_action: 0 });
        }
        runs
    }

    /// The places, among its thing's rules, of those that an event fires.
    pub(super) fn ready_rules(&self, event: &Event) -> Vec<usize> {
        let scope = self.scope(event.thing, event.other);
        let name = |rule: &Rule| scope.text(rule.trigger.arguments().first()?);
        let ready = self.rules[event.thing].iter().enumerate().filter(|(_, own)| {
            let entry = &self.rulebook.entries[own.entry];
            let (rule, Some(when)) = (&*entry.rule, entry.rule.trigger.word()) else {
                return false;
            };
            let is_for_it = match &event.what {
                Happening::Start => when == When::Start,
                Happening::Use => when == When::Use,
                Happening::Timer => own.due.is_some_and(|due| due <= self.step),
                Happening::Named(word, given) => {
                    when == *word && name(rule).as_ref() == Some(given)
                }
                Happening::Meeting(of_player, _) if when == *of_player => {
                    event.other == self.player
                }
                Happening::Meeting(_, of_tagged) if when == *of_tagged => {
                    let both = event.other.zip(name(rule));
                    both.is_some_and(|(other, tag)| self.things.all[other].has_tag(&tag))
                }
                Happening::Meeting(..) | Happening::Resume(_) | Happening::Arrival => false,
            };
            is_for_it
                && !entry.is_stopped
                && self.things.all[event.thing].presence != Presence::Removed
                && rule.conditions.iter().all(|it| scope.holds(it, own.has_fired))
        });
        ready.map(|(index, _)| index).collect()
    }

    /// Sets those of a thing's timers that are not running. One that can fire no more is left off,
    /// so that play comes to rest.
    pub(super) fn wind_timers(&mut self, thing: usize) {
        for index in 0..self.rules[thing].len() {
            let (own, rule) = (&self.rules[thing][index], self.rule(thing, index));
            if rule.trigger.word() != Some(When::Timer) || own.due.is_some_and(|it| it > self.step)
            {
                continue;
            }
            let is_over = self.things.all[thing].presence == Presence::Removed
                || self.rulebook.entries[own.entry].is_stopped
                || (own.has_fired && rule.conditions.iter().any(|it| it.word() == Some(If::Once)));
            let scope = self.scope(thing, None);
            let seconds = rule.trigger.arguments().first().and_then(|it| scope.number(it));
            let due = (seconds.filter(|seconds| *seconds > 0.0 && !is_over))
                .map(|seconds| self.step.saturating_add(steps_of(seconds).max(1)));
            self.rules[thing][index].due = due;
            self.timers.extend(due.map(|due| (due, thing)));
        }
    }

    /// Stops the rules that feed themselves, or if none is found to, the one that was at work.
    fn meet_cap(&mut self, chain: &Chain, cap: usize) {
        let feeds_itself = |firing: &usize| {
            let earlier = std::iter::successors(chain[*firing].1, |it| chain[*it].1);
            earlier.take(LONGEST_CIRCLE).any(|it| chain[it].0 == chain[*firing].0)
        };
        let causes: BTreeSet<usize> = self.events.iter().filter_map(|it| it.cause).collect();
        let mut culprits: BTreeSet<usize> =
            causes.into_iter().filter(feeds_itself).map(|it| chain[it].0).collect();
        let why = if culprits.is_empty() { "does too much at once" } else { "feeds itself" };
        if culprits.is_empty() {
            culprits.extend(chain.last().map(|(entry, _)| *entry));
        }
        for &entry in &culprits {
            self.rulebook.entries[entry].is_stopped = true;
            self.complain(entry, &format!("{why}, and was stopped"));
        }
        self.events.retain(|it| it.cause.is_none_or(|cause| !culprits.contains(&chain[cause].0)));
        self.events.truncate(cap);
        for event in &mut self.events {
            event.cause = None;
        }
        self.waiting.retain(|_, runs| {
            runs.retain(|run| !culprits.contains(&run.entry));
            !runs.is_empty()
        });
        self.waiting_count = self.waiting.values().map(Vec::len).sum();
    }

    /// Names a rule with what went wrong, once.
    pub(super) fn complain(&mut self, entry: usize, what: &str) {
        const MOST_TROUBLES: usize = 100;
        let trouble = format!("{} {what}", self.rulebook.entries[entry].name);
        if self.troubles.len() < MOST_TROUBLES && !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
