//! The problems of a world that is being edited. An edit checks only the records that it affects,
//! and a problem is put into words only when it is shown.

use std::collections::BTreeMap;

use super::{Problem, Severity, WorldIndex};
use crate::document::Id;

/// The same problems as [`WorldIndex::problems`], in the same order.
#[derive(Default)]
pub struct ProblemList {
    /// How many errors and warnings a record has, if any, apart from being out of reach.
    counts: BTreeMap<Id, [usize; 2]>,
    /// The problems of the layers and the start, errors first.
    general: Vec<Problem>,
    unreached: Vec<Id>,
    /// Every problem but those of `unreached`, which come last.
    rows: Vec<Row>,
    errors: usize,
    start: Option<Id>,
}

#[derive(Clone, Copy)]
enum Row {
    General(usize),
    /// A place among the record's own problems.
    Record(Id, usize),
}

impl ProblemList {
    /// `affected` must hold every record whose own problems may have changed.
    pub fn update(
        &mut self,
        index: &WorldIndex,
        affected: impl IntoIterator<Item = Id>,
        scene_exists: impl Fn(&str) -> bool,
    ) {
        for id in affected {
            let problems = index.own_problems(id, &scene_exists);
            if problems.is_empty() {
                self.counts.remove(&id);
            } else {
                let errors = count_errors(&problems);
                self.counts.insert(id, [errors, problems.len() - errors]);
            }
        }
        self.general = index.general_problems();
        self.start = index.start();
        self.unreached = self.start.map_or_else(Vec::new, |start| index.unreached_from(start));

        let mut faulty = Vec::from_iter(&self.counts);
        faulty.sort_by(|a, b| index.world().records.compare(*a.0, *b.0));
        let general_errors = count_errors(&self.general);
        self.rows = (0..general_errors).map(Row::General).collect();
        for &(&id, &[errors, _]) in &faulty {
            self.rows.extend((0..errors).map(|at| Row::Record(id, at)));
        }
        self.errors = self.rows.len();
        self.rows.extend((general_errors..self.general.len()).map(Row::General));
        for (&id, &[errors, warnings]) in faulty {
            self.rows.extend((errors..errors + warnings).map(|at| Row::Record(id, at)));
        }
    }

    /// The stage that the journey starts at.
    pub fn start(&self) -> Option<Id> {
        self.start
    }

    pub fn count(&self) -> usize {
        self.rows.len() + self.unreached.len()
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    /// `index` and `scene_exists` must be as at the last update.
    pub fn get(
        &self,
        at: usize,
        index: &WorldIndex,
        scene_exists: impl Fn(&str) -> bool,
    ) -> Option<Problem> {
        match self.rows.get(at) {
            Some(&Row::General(at)) => self.general.get(at).cloned(),
            Some(&Row::Record(id, at)) => index.own_problems(id, scene_exists).into_iter().nth(at),
            None => {
                Some(index.out_of_reach(*self.unreached.get(at - self.rows.len())?, self.start?))
            }
        }
    }

    /// The problems of one record, errors first.
    pub fn of(
        &self,
        id: Id,
        index: &WorldIndex,
        scene_exists: impl Fn(&str) -> bool,
    ) -> Vec<Problem> {
        let mut problems = index.own_problems(id, scene_exists);
        let start = self.start.filter(|_| self.unreached.contains(&id));
        problems.extend(start.map(|start| index.out_of_reach(id, start)));
        problems
    }
}

fn count_errors(problems: &[Problem]) -> usize {
    problems.partition_point(|problem| problem.severity == Severity::Error)
}
