//! A document with its undo history. A step costs what it changed, never the document's size.

use std::collections::VecDeque;

use super::transaction::{Changes, Delta, PackedDelta, Transaction};
use crate::document::{Document, Id};

/// Names one state of a document. Undo and redo lead back to the same name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

/// The memory that a document's steps may take. Past it the oldest go, but never the newest.
pub const HISTORY_BYTES: usize = 256 << 20;

struct Step<D: Document> {
    label: String,
    delta: PackedDelta<D>,
    /// The state that the step leads to.
    revision: Revision,
    /// The memory that the step takes.
    bytes: usize,
}

impl<D: Document> Step<D> {
    fn measure(&mut self) {
        self.bytes = size_of::<Self>() + self.label.len() + self.delta.heap_bytes();
    }
}

struct Timeline<D: Document> {
    steps: VecDeque<Step<D>>,
    /// How many of the steps are applied; the rest can be redone.
    done: usize,
    /// The state before the first step, once earlier steps have been dropped.
    start: Option<Revision>,
    /// The sum over the steps.
    bytes: usize,
}

impl<D: Document> Timeline<D> {
    const EMPTY: Self = Self { steps: VecDeque::new(), done: 0, start: None, bytes: 0 };

    fn revision(&self) -> Option<Revision> {
        self.steps.range(..self.done).next_back().map(|step| step.revision).or(self.start)
    }

    /// Adds a step in place of those that could be redone.
    fn push(&mut self, step: Step<D>) {
        self.bytes -= self.steps.drain(self.done..).map(|step| step.bytes).sum::<usize>();
        self.bytes += step.bytes;
        self.steps.push_back(step);
        self.done += 1;
    }

    fn drop_oldest(&mut self) {
        while self.bytes > HISTORY_BYTES
            && self.done > 1
            && let Some(step) = self.steps.pop_front()
        {
            self.bytes -= step.bytes;
            self.done -= 1;
            self.start = Some(step.revision);
        }
    }
}

/// An edit that is shown, but not yet committed.
struct Draft<D: Document> {
    undo: Delta<D>,
    first_new_id: Id,
}

pub(super) struct History<D: Document> {
    document: D,
    main: Timeline<D>,
    /// While an edit is pending, steps go here, to be kept or dropped as one.
    pending: Option<Timeline<D>>,
    draft: Option<Draft<D>>,
    revisions: u64,
    changes: Changes<D>,
}

impl<D: Document> History<D> {
    pub fn new(document: D) -> Self {
        Self {
            document,
            main: Timeline::EMPTY,
            pending: None,
            draft: None,
            revisions: 0,
            changes: Changes::default(),
        }
    }

    pub fn document(&self) -> &D {
        &self.document
    }

    pub fn take_changes(&mut self) -> Changes<D> {
        std::mem::take(&mut self.changes)
    }

    /// The committed document's revision.
    pub fn revision(&self) -> Revision {
        self.main.revision().unwrap_or_default()
    }

    /// The revision of [`Self::with_pending`].
    pub fn pending_revision(&self) -> Revision {
        self.timeline().revision().unwrap_or(self.revision())
    }

    /// The document with any pending edit, but without any draft.
    pub fn with_pending(&self) -> D {
        let mut document = self.document.clone();
        if let Some(draft) = &self.draft {
            draft.undo.clone().swap(&mut document);
        }
        document
    }

    /// The document without any draft or pending edit.
    pub fn committed(&self) -> D {
        let mut document = self.with_pending();
        if let Some(pending) = &self.pending {
            for step in pending.steps.range(..pending.done).rev() {
                step.delta.clone().swap(&mut document, &mut Changes::default());
            }
        }
        document
    }

    pub fn rewrite_document(&mut self, mut rewritten: impl FnMut(&D::Record) -> Option<D::Record>) {
        let records = self.document.records().iter();
        let changed = records.filter_map(|(id, record)| Some((id, rewritten(record)?)));
        for (id, new) in Vec::from_iter(changed) {
            if let Some(record) = self.document.records_mut().get_mut(id) {
                *record = new;
                self.changes.records.insert(id);
            }
        }
    }

    pub fn rewrite(&mut self, mut rewritten: impl FnMut(&D::Record) -> Option<D::Record>) {
        self.rewrite_document(&mut rewritten);
        let timelines = self.pending.iter_mut().chain([&mut self.main]);
        let in_steps = timelines.flat_map(|it| &mut it.steps).flat_map(|it| it.delta.records_mut());
        let in_draft = self.draft.iter_mut().flat_map(|draft| draft.undo.records_mut());
        for record in in_steps.chain(in_draft) {
            if let Some(new) = rewritten(record) {
                *record = new;
            }
        }
    }

    pub fn rewrite_info(&mut self, mut rewrite: impl FnMut(&mut D::Info)) {
        self.changes.info_before.get_or_insert_with(|| self.document.info().clone());
        rewrite(self.document.info_mut());
        let steps = self.pending.iter_mut().chain([&mut self.main]).flat_map(|it| &mut it.steps);
        let in_draft = self.draft.as_mut().and_then(|draft| draft.undo.info_mut());
        for info in steps.filter_map(|step| step.delta.info_mut()).chain(in_draft) {
            rewrite(info);
        }
    }

    pub fn has_draft(&self) -> bool {
        self.draft.is_some()
    }

    pub fn preview<R>(&mut self, edit: impl FnOnce(&mut Transaction<D>) -> R) -> R {
        self.cancel();
        let mut draft =
            Draft { undo: Delta::default(), first_new_id: self.document.records().next_id() };
        let result = edit(&mut Transaction::new(&mut self.document, &mut draft.undo));
        self.changes.note(&draft.undo);
        self.draft = Some(draft);
        result
    }

    pub fn cancel(&mut self) {
        if let Some(mut draft) = self.draft.take() {
            draft.undo.swap(&mut self.document);
            self.changes.note(&draft.undo);
            self.document.records_mut().reuse_ids_from(draft.first_new_id);
        }
    }

    pub fn commit(&mut self, label: &str) -> bool {
        self.draft.take().is_some_and(|draft| self.add_step(label, draft.undo))
    }

    fn add_step(&mut self, label: &str, mut delta: Delta<D>) -> bool {
        delta.drop_unchanged(&mut self.document);
        if delta.is_empty() {
            return false;
        }
        self.push_step(label, delta);
        true
    }

    /// Makes a step of the draft, if any, even if that changed nothing.
    pub fn commit_anyway(&mut self, label: &str) -> Revision {
        if !self.commit(label) {
            self.push_step(label, Delta::default());
        }
        Revision(self.revisions)
    }

    /// Whether the step that leads to `revision` is applied; `None` once there is no such step.
    pub fn is_applied(&self, revision: Revision) -> Option<bool> {
        let place = self.main.steps.binary_search_by_key(&revision.0, |step| step.revision.0);
        Some(place.ok()? < self.main.done)
    }

    fn push_step(&mut self, label: &str, delta: Delta<D>) {
        self.revisions += 1;
        let mut step = Step {
            label: label.to_owned(),
            delta: PackedDelta::new(delta, &self.document),
            revision: Revision(self.revisions),
            bytes: 0,
        };
        step.measure();
        match &mut self.pending {
            // Cancelling needs every pending step.
            Some(pending) => pending.push(step),
            None => {
                self.main.push(step);
                self.main.drop_oldest();
            }
        }
    }

    /// The labels of the steps that undo and redo move through, and how many are applied.
    pub fn steps(&self) -> (Vec<&str>, usize) {
        let timeline = self.timeline();
        (timeline.steps.iter().map(|step| step.label.as_str()).collect(), timeline.done)
    }

    pub fn position(&self) -> (usize, usize) {
        (self.timeline().done, self.timeline().steps.len())
    }

    fn timeline(&self) -> &Timeline<D> {
        self.pending.as_ref().unwrap_or(&self.main)
    }

    /// Undoes or redoes until `done` steps are applied.
    pub fn go_to(&mut self, done: usize) {
        self.cancel();
        let timeline = self.pending.as_mut().unwrap_or(&mut self.main);
        let done = done.min(timeline.steps.len());
        while timeline.done != done {
            let undoing = done < timeline.done;
            let index = timeline.done - usize::from(undoing);
            let step = &mut timeline.steps[index];
            step.delta.swap(&mut self.document, &mut self.changes);
            timeline.bytes -= step.bytes;
            step.measure();
            timeline.bytes += step.bytes;
            timeline.done = index + usize::from(!undoing);
        }
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn begin_pending(&mut self) {
        self.cancel();
        self.pending.get_or_insert(Timeline::EMPTY);
    }

    pub fn keep_pending(&mut self, label: &str) -> bool {
        self.cancel();
        let Some(pending) = self.pending.take() else { return false };
        let mut whole = Delta::default();
        for step in pending.steps.into_iter().take(pending.done).rev() {
            whole.prepend(step.delta, &self.document);
        }
        self.add_step(label, whole)
    }

    pub fn restart_pending(&mut self, first_new_id: Id) {
        self.cancel_pending();
        self.document.records_mut().reuse_ids_from(first_new_id);
        self.begin_pending();
    }

    pub fn cancel_pending(&mut self) {
        if self.is_pending() {
            self.go_to(0);
            self.pending = None;
        }
    }
}
