//! What the engine tells the simulation, a player and a designer.

use std::sync::Arc;

use kurbo::Point;

use super::state::{Engine, Speech, UseKey};
use super::things::{Presence, STAGE};
use crate::document::Id;
use crate::graph::{Asset, Library, Node};
use crate::rules::{Argument, Condition, ShownVariable};
use crate::sim::progress::Progress;
use crate::sim::units::DT;
use crate::stage::{Placement, Stage};

pub struct Bubble<'a> {
    pub text: &'a str,
    /// The top of who says it. `None` for the stage.
    pub above: Option<Point>,
}

/// Where Use would do something.
pub struct Hint {
    pub text: Arc<str>,
    pub above: Point,
}

/// A rule that has fired.
pub struct Fired<'a> {
    /// Such as "rule 2 of Coin".
    pub name: &'a str,
    pub sentence: String,
    pub times: u64,
    /// When it last did, in seconds of the whole game.
    pub seconds: f64,
}

impl Engine {
    /// The stage with what was spawned, and with the fields and animations that rules have set.
    pub fn stage(&self) -> (&Stage, &Library) {
        (&self.things.stage, &self.things.library)
    }

    /// Whether a rule could hide, remove or move it.
    pub fn has(&self, id: Id) -> bool {
        self.things.place_of(id).is_some()
    }

    /// Whether there are any rules at all.
    pub fn has_rules(&self) -> bool {
        !self.rulebook.entries.is_empty()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The seconds of play on this stage.
    pub(in crate::sim) fn seconds(&self) -> f64 {
        self.step as f64 * DT
    }

    /// False once a rule has hidden or removed it.
    pub fn is_shown(&self, id: Id) -> bool {
        self.things.place_of(id).is_none_or(|it| self.things.all[it].presence == Presence::Shown)
    }

    /// Where it is now, if a rule could move it.
    pub fn placement(&self, id: Id) -> Option<Placement> {
        Some(self.things.all[self.things.place_of(id)?].placement)
    }

    /// The new pictures of what has changed. `is_drawn` says which the simulation draws itself.
    pub(in crate::sim) fn take_nodes(
        &mut self,
        is_drawn: impl Fn(Id) -> bool,
    ) -> Vec<(Id, Option<Node>)> {
        let redrawn = std::mem::take(&mut self.redrawn).into_iter().filter_map(|thing| {
            let id = self.things.all[thing].id.filter(|id| !is_drawn(*id))?;
            Some((id, self.things.node(thing)))
        });
        redrawn.collect()
    }

    /// The player stands for both `self` and `other`.
    pub fn holds(&self, conditions: &[Condition]) -> bool {
        let scope = self.scope(self.player.unwrap_or(STAGE), self.player);
        conditions.iter().all(|condition| scope.holds(condition, false))
    }

    /// Use was pressed in the step just taken, and no rule in reach took it.
    pub fn is_use_unanswered(&self) -> bool {
        self.use_key == UseKey::Unanswered
    }

    /// What went wrong while playing, and then the rules that cannot work.
    pub fn troubles(&self) -> impl Iterator<Item = &str> {
        self.troubles.iter().chain(&self.rulebook.faults).map(String::as_str)
    }

    pub fn bubbles(&self) -> impl Iterator<Item = Bubble<'_>> {
        self.speeches.iter().map(|(&speaker, Speech { text, clearance, .. })| Bubble {
            text,
            above: (speaker != STAGE).then(|| self.above(speaker, *clearance)),
        })
    }

    /// There is none over a thing that is speaking.
    pub fn hint(&self) -> Option<Hint> {
        let (thing, index) =
            self.usable().filter(|(thing, _)| !self.speeches.contains_key(thing))?;
        let text =
            self.scope(thing, None).text(self.rule(thing, index).trigger.arguments().first()?);
        Some(Hint {
            text: text.unwrap_or("Use".into()),
            above: self.above(thing, self.clearance(thing)),
        })
    }

    /// Each with its icon and its value. One that no rule of this game has named is left out.
    pub fn shown_variables(
        &self,
    ) -> impl Iterator<Item = (&ShownVariable, Option<&Arc<Asset>>, f64)> {
        let (library, variables) = (&self.things.library, &self.progress.variables);
        library.types().shown_variables().iter().filter_map(move |shown| {
            let (value, icon) = (variables.get(&shown.name), shown.icon.as_ref());
            let is_shown = variables.has(&shown.name) && !(shown.hides_at_zero && value == 0.0);
            is_shown.then(|| (shown, icon.and_then(|it| library.get(it)), value))
        })
    }

    /// The rules that fired last, latest first.
    pub fn fired(&self) -> impl Iterator<Item = Fired<'_>> {
        self.recent.iter().map(|&(entry, thing, step)| {
            let name_of = |argument: &Argument| match argument {
                Argument::Field(id) => {
                    Some(self.scope(thing, None).field_def(thing, id)?.name.clone())
                }
                Argument::Object(id) => {
                    Some(self.things.name(self.things.with_file_id(id)?).into())
                }
                _ => None,
            };
            let entry = &self.rulebook.entries[entry];
            let (sentence, seconds) = (entry.rule.sentence(&name_of), step as f64 * DT);
            Fired { name: &entry.name, sentence, times: entry.times_fired, seconds }
        })
    }

    /// How far words must be above a thing to clear the head of the player, if he stands beside it.
    pub(super) fn clearance(&self, thing: usize) -> f64 {
        let Some(player) = self.player.map(|it| self.things.bounds(it)) else { return 0.0 };
        let own = self.things.bounds(thing);
        let is_beside = player.inflate(player.height(), 0.0).overlaps(own);
        if is_beside { (player.height() - own.height()).max(0.0) } else { 0.0 }
    }

    fn above(&self, thing: usize, clearance: f64) -> Point {
        let bounds = self.things.bounds(thing);
        Point::new(bounds.center().x, bounds.y0 - clearance)
    }
}
