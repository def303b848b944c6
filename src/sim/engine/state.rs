//! All that the engine keeps, and how things come to take part.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::sync::Arc;

use super::effect::{Effect, Trip};
use super::meetings::Meetings;
use super::rulebook::Rulebook;
use super::taking_part::taking_part;
use super::things::{STAGE, Things};
use super::track::Track;
use super::values::Scope;
use crate::document::Id;
use crate::graph::Library;
use crate::rules::{Argument, Kind, Rule, When};
use crate::sim::progress::Progress;
use crate::stage::Stage;

pub struct Engine {
    pub(super) progress: Progress,
    pub(super) things: Things,
    pub(super) rulebook: Rulebook,
    /// The rules of each thing.
    pub(super) rules: Vec<Vec<OwnRule>>,
    pub(super) player: Option<usize>,
    pub(super) meetings: Meetings,
    /// The tags that some rule waits to enter, leave or touch.
    visiting_tags: HashSet<Arc<str>>,
    /// Who has a rule for each signal, and for each variable.
    pub(super) listeners: HashMap<(When, Arc<str>), BTreeSet<usize>>,
    /// The variables that rules name, and that `progress` may not list yet.
    pub(super) undeclared: BTreeSet<Arc<str>>,
    /// The steps taken on this stage.
    pub(super) step: u64,
    pub(super) has_started: bool,
    pub(super) events: VecDeque<Event>,
    /// The things that have a timer due, by step.
    pub(super) timers: BTreeSet<(u64, usize)>,
    /// The rules that are waiting, by step.
    pub(super) waiting: BTreeMap<u64, Vec<Run>>,
    pub(super) waiting_count: usize,
    /// The track of each follower. One that has stopped keeps its place on the path.
    pub(super) tracks: HashMap<usize, Track>,
    pub(super) following: BTreeSet<usize>,
    /// What each speaker is saying.
    pub(super) speeches: BTreeMap<usize, Speech>,
    pub(super) spawned: Spawned,
    /// The rules that fired last, latest first, each with its thing and the step.
    pub(super) recent: VecDeque<(usize, usize, u64)>,
    pub(super) effects: Vec<Effect>,
    /// The things whose pictures have changed.
    pub(super) redrawn: BTreeSet<usize>,
    pub(super) use_key: UseKey,
    pub(super) trip: Option<Trip>,
    /// What went wrong while playing.
    pub(super) troubles: Vec<String>,
}

/// One thing's share of a rule.
pub(super) struct OwnRule {
    /// The rule's place in the rulebook.
    pub entry: usize,
    pub has_fired: bool,
    /// The step of its timer.
    pub due: Option<u64>,
}

pub(super) struct Speech {
    pub text: String,
    /// The step at which it ends.
    pub until: u64,
    /// How far above the speaker it is.
    pub clearance: f64,
}

/// Something that happened to a thing.
pub(super) struct Event {
    pub thing: usize,
    pub what: Happening,
    pub other: Option<usize>,
    /// The firing in this step that it came from.
    pub cause: Option<usize>,
}

pub(super) enum Happening {
    Start,
    /// A meeting, with the triggers that it fires for the player and for a tagged thing.
    Meeting(When, When),
    Use,
    Timer,
    /// A signal, or the change of a variable.
    Named(When, Arc<str>),
    /// A wait is over.
    Resume(Run),
    /// It has come to the end of its path.
    Arrival,
}

/// A rule that is doing its actions.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub entry: usize,
    pub thing: usize,
    pub other: Option<usize>,
    pub next_action: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Spawned {
    pub alive: usize,
    pub ever: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum UseKey {
    #[default]
    Up,
    /// The coming step answers it.
    Pressed,
    /// Use was pressed in the step just taken, with nothing in reach.
    Unanswered,
}

impl Engine {
    pub(in crate::sim) fn new(stage: &Stage, library: &Library) -> Self {
        let mut library = library.clone();
        library.show_annotations(false);
        let has_rules = library.types().all().iter().any(|it| !it.rules.is_empty())
            || !stage.info.metadata.rules().is_empty()
            || stage.objects.iter().any(|(_, it)| !it.metadata.rules().is_empty());
        if has_rules {
            // A prop that takes no part in physics may still give its type and its tags.
            let icons = library.types().shown_variables().iter().filter_map(|it| it.icon.clone());
            let icons = Vec::from_iter(icons);
            let placed = stage.objects.iter().filter_map(|(_, it)| Some(it.piece.asset()?.0));
            for reference in placed.chain(&icons) {
                library.load(reference);
            }
        }
        let mut engine = Self {
            progress: Progress::default(),
            things: Things::new(stage.clone(), library),
            rulebook: Rulebook::default(),
            rules: Vec::new(),
            player: None,
            meetings: Meetings::default(),
            visiting_tags: HashSet::new(),
            listeners: HashMap::new(),
            undeclared: BTreeSet::new(),
            step: 0,
            has_started: false,
            events: VecDeque::new(),
            timers: BTreeSet::new(),
            waiting: BTreeMap::new(),
            waiting_count: 0,
            tracks: HashMap::new(),
            following: BTreeSet::new(),
            speeches: BTreeMap::new(),
            spawned: Spawned::default(),
            recent: VecDeque::new(),
            effects: Vec::new(),
            redrawn: BTreeSet::new(),
            use_key: UseKey::Up,
            trip: None,
            troubles: Vec::new(),
        };
        engine.take_rules(STAGE);
        let on_the_stage = engine.rulebook.entries.iter().filter_map(|entry| {
            Some(format!("{}: {}", entry.name, entry.rule.fault_on_a_stage()?))
        });
        engine.rulebook.faults.extend(on_the_stage);
        if has_rules {
            let ids = taking_part(stage, &mut engine.things.library);
            engine.add(&ids);
        }
        engine
    }

    /// Makes things of objects of the engine's stage, unless they are already.
    pub(super) fn add(&mut self, ids: &[Id]) {
        for &id in ids {
            if self.things.place_of(id).is_none()
                && let Some(thing) = self.things.add(id)
            {
                self.take_rules(thing);
            }
        }
    }

    pub(in crate::sim) fn set_player(&mut self, id: Option<Id>) {
        self.add(id.as_slice());
        self.player = id.and_then(|id| self.things.place_of(id));
        if let Some(player) = self.player {
            self.meetings.add_visitor(player);
        }
    }

    fn take_rules(&mut self, thing: usize) {
        let entries = self.rulebook.rules_of(self.things.describe(thing), self.things.name(thing));
        if !entries.is_empty() {
            let what = Happening::Start;
            self.events.push_back(Event { thing, what, other: None, cause: None });
        }
        let rules = entries.into_iter().map(|entry| OwnRule { entry, has_fired: false, due: None });
        self.rules.push(rules.collect());
        if self.things.all[thing].tags.iter().any(|tag| self.visiting_tags.contains(&**tag)) {
            self.meetings.add_visitor(thing);
        }
        self.listen(thing);
    }

    /// Notes what a thing's rules wait for, which may depend on its fields.
    pub(super) fn listen(&mut self, thing: usize) {
        for index in 0..self.rules[thing].len() {
            let (rule, scope) = (self.rule(thing, index), self.scope(thing, None));
            let variables = rule.blanks().filter_map(|(parameter, argument)| match argument {
                Argument::Variable(name) => Some(name.clone()),
                _ => scope.text(argument).filter(|_| parameter.kind == Kind::Variable),
            });
            let variables = Vec::from_iter(variables);
            let name = rule.trigger.arguments().first().and_then(|it| scope.text(it));
            self.undeclared.extend(variables);
            let Some(when) = rule.trigger.word() else { continue };
            if when.is_meeting() || when == When::Use {
                self.meetings.add_host(thing);
            }
            match (when, name) {
                (When::Signal | When::Changes, Some(name)) => {
                    self.listeners.entry((when, name)).or_default().insert(thing);
                }
                (_, Some(tag)) if when.is_meeting() && !self.visiting_tags.contains(&tag) => {
                    for visitor in self.things.tagged(&tag) {
                        self.meetings.add_visitor(visitor);
                    }
                    self.visiting_tags.insert(tag);
                }
                _ => {}
            }
        }
    }

    pub(super) fn rule(&self, thing: usize, index: usize) -> Arc<Rule> {
        self.rulebook.entries[self.rules[thing][index].entry].rule.clone()
    }

    pub(super) fn scope(&self, own: usize, other: Option<usize>) -> Scope<'_> {
        let (things, variables) = (&self.things, &self.progress.variables);
        Scope { things, variables, own, other, player: self.player }
    }
}
