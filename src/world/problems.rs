//! All that is wrong with a world, for the Problems panel, `check` and publishing.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::rules::{self, Checked, Refusal, format_tile, quoted, title};
use super::{Connection, Endpoint, EndpointKind, Tile, WorldIndex, WorldRecord, WorldStage};
use crate::document::{Id, Named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Blocks publishing.
    Error,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The world's choice of a start stage.
    Start,
    /// A place in the list of layers.
    Layer(usize),
    Record(Id),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    /// The problem with the name of its subject, so that it can stand alone in a list.
    pub message: String,
    /// The message without its subject.
    pub reason: String,
    pub subject: Subject,
    /// The id of the layer on which to show the problem, if that layer exists.
    pub layer: Option<Arc<str>>,
    pub tile: Option<Tile>,
}

impl WorldIndex {
    /// Every problem, errors first. `scene_exists` is asked once about each scene of a stage.
    pub fn problems(&self, mut scene_exists: impl FnMut(&str) -> bool) -> Vec<Problem> {
        let (mut problems, mut scenes) = (self.general_problems(), HashMap::new());
        for (id, _) in self.world().records.in_order() {
            let exists = |scene| *scenes.entry(scene).or_insert_with(|| scene_exists(scene));
            problems.append(&mut self.own_problems(id, exists));
        }
        if let Some(start) = self.start() {
            let stages = self.unreached_from(start).into_iter();
            problems.extend(stages.map(|stage| self.out_of_reach(stage, start)));
        }
        problems.sort_by_key(|problem| problem.severity);
        problems
    }

    /// The problems of the layers and of the start, errors first.
    pub(super) fn general_problems(&self) -> Vec<Problem> {
        let mut checker = Checker { index: self, problems: Vec::new() };
        checker.layers();
        if let Some(start) = &self.world().info.start {
            checker.note(Severity::Error, Subject::Start, self.require_stage(start));
        }
        checker.finish()
    }

    /// The problems of a record, errors first, apart from being out of reach.
    pub(super) fn own_problems<'a>(
        &'a self,
        id: Id,
        scene_exists: impl FnOnce(&'a str) -> bool,
    ) -> Vec<Problem> {
        let Some(record) = self.world().records.get(id) else { return Vec::new() };
        let mut checker = Checker { index: self, problems: Vec::new() };
        checker.uniqueness(id, record);
        match record {
            WorldRecord::Stage(stage) => {
                checker.stage(id, stage);
                if let Some(scene) = stage.scene.as_deref().filter(|&it| !scene_exists(it)) {
                    checker.warning(id, refused(format!("missing scene file {scene}")));
                }
            }
            WorldRecord::Endpoint(endpoint) => checker.endpoint(id, endpoint),
            WorldRecord::Connection(connection) => checker.connection(id, connection),
        }
        checker.finish()
    }

    /// The stages that no way leads to from `start`, in the order of the file.
    pub(super) fn unreached_from(&self, start: Id) -> Vec<Id> {
        let records = &self.world().records;
        let (mut reached, mut pending) = (vec![false; records.next_id().index()], vec![start]);
        reached[start.index()] = true;
        while let Some(stage) = pending.pop() {
            for &exit in self.attached_to(stage) {
                for stage in self.ways_from(exit).filter_map(|(_, entry)| self.stage_of(entry)) {
                    if !std::mem::replace(&mut reached[stage.index()], true) {
                        pending.push(stage);
                    }
                }
            }
        }
        let stages =
            records.iter().filter(|(id, it)| !reached[id.index()] && it.as_stage().is_some());
        let mut unreached: Vec<Id> = stages.map(|(id, _)| id).collect();
        unreached.sort_by(|a, b| records.compare(*a, *b));
        unreached
    }

    pub(super) fn out_of_reach(&self, stage: Id, start: Id) -> Problem {
        let reason = format!("no way leads here from the start, {}", self.describe(start));
        self.problem(Severity::Warning, Subject::Record(stage), Refusal::new(reason))
    }

    fn problem(&self, severity: Severity, subject: Subject, refusal: Refusal) -> Problem {
        let (name, (layer, tile)) = match subject {
            Subject::Start => ("the start stage".into(), (None, None)),
            Subject::Layer(at) => {
                let layer = &self.world().info.layers[at];
                (format!("layer {}", quoted(&layer.name)), (Some(&layer.id), None))
            }
            Subject::Record(id) => (self.describe(id), self.place_of(id)),
        };
        let layer = layer.filter(|layer| self.find_layer(layer).is_some()).cloned();
        let (message, tile) = (format!("{name}: {refusal}"), refusal.tile.or(tile));
        Problem { severity, message, reason: refusal.reason, subject, layer, tile }
    }

    /// A record in a few words, such as `socket at (2, 0) of "Street"`.
    pub fn describe(&self, id: Id) -> String {
        let stage_of = |end| self.world().stage(self.stage_of(end)?).map(title);
        match self.world().records.get(id) {
            Some(WorldRecord::Stage(stage)) => format!("stage {}", title(stage)),
            Some(WorldRecord::Endpoint(it)) => match stage_of(id) {
                Some(stage) => format!("{} at {} of {stage}", it.kind.id(), format_tile(it.tile)),
                None => format!("{} {}", it.kind.id(), quoted(&it.id)),
            },
            Some(WorldRecord::Connection(it)) => {
                match self.ends_of(id).map(|end| end.and_then(stage_of)) {
                    [Some(from), Some(to)] => format!("connection from {from} to {to}"),
                    _ => format!("connection {}", quoted(&it.id)),
                }
            }
            None => String::new(),
        }
    }
}

fn refused(reason: impl Into<String>) -> Checked {
    Err(Refusal::new(reason))
}

fn duplicate(file_id: &str) -> Checked {
    refused(format!("duplicate id {}", quoted(file_id)))
}

/// Collects problems. Where two records clash, the later one is blamed, so that each clash is
/// listed once.
struct Checker<'a> {
    index: &'a WorldIndex,
    problems: Vec<Problem>,
}

impl Checker<'_> {
    fn layers(&mut self) {
        let (mut ids, mut levels) = (HashSet::new(), HashSet::new());
        for (at, layer) in self.index.world().info.layers.iter().enumerate() {
            if !ids.insert(&layer.id) {
                self.note(Severity::Error, Subject::Layer(at), duplicate(&layer.id));
            } else if !levels.insert(layer.level) {
                let reason = format!("another layer is also at level {}", layer.level);
                self.note(Severity::Warning, Subject::Layer(at), refused(reason));
            }
        }
    }

    fn uniqueness(&mut self, id: Id, record: &WorldRecord) {
        if self.index.with_same_id(record).next() != Some(id) {
            self.error(id, duplicate(record.file_id()));
        }
    }

    fn stage(&mut self, id: Id, stage: &WorldStage) {
        self.error(id, self.index.check_layer(&stage.layer));
        self.error(id, rules::check_has_tiles(stage));
        self.error(
            id,
            self.index.check_tiles_free(&stage.layer, &stage.tiles, |other| other >= id),
        );
    }

    fn endpoint(&mut self, id: Id, endpoint: &Endpoint) {
        let index = self.index;
        if let Some(stage) = index.stage_of(id) {
            self.error(id, rules::check_on_stage(endpoint, |tile| index.covers(stage, tile)));
            self.error(id, index.check_room(stage, endpoint, |other| other > id));
        } else {
            self.error(id, index.require_stage(&endpoint.stage));
        }
        match index.attached_to(id).len() {
            0 if endpoint.kind == EndpointKind::Lift => {
                self.error(id, refused("not connected, and a lift takes exactly one connection"));
            }
            0 if endpoint.required => self.error(id, refused("required, but not connected")),
            0 => self.warning(id, refused("not connected")),
            count => self.error(id, rules::check_connection_count(endpoint.kind, count)),
        }
    }

    fn connection(&mut self, id: Id, connection: &Connection) {
        let ends = self.index.ends_of(id);
        if let [Some(a), Some(b)] = ends {
            self.error(id, self.index.require_pair(a, b));
            self.warning(id, self.index.check_first_between(a, b, Some(id)));
        }
        for (end, file_id) in ends.into_iter().zip([&connection.from, &connection.to]) {
            self.error(id, end.ok_or_else(|| Refusal::dangling("endpoint", file_id)));
        }
    }

    fn error<T>(&mut self, id: Id, result: Checked<T>) {
        self.note(Severity::Error, Subject::Record(id), result);
    }

    fn warning(&mut self, id: Id, result: Checked) {
        self.note(Severity::Warning, Subject::Record(id), result);
    }

    fn note<T>(&mut self, severity: Severity, subject: Subject, result: Checked<T>) {
        if let Err(refusal) = result {
            self.problems.push(self.index.problem(severity, subject, refusal));
        }
    }

    fn finish(mut self) -> Vec<Problem> {
        self.problems.sort_by_key(|problem| problem.severity);
        self.problems
    }
}
