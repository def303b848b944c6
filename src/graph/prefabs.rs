//! The prefabs that a stage's library has read, and how much of the limits their copies take.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use kurbo::Rect;

use crate::document::Id;
use crate::project::Assets;
use crate::stage::{Prefabs, Template, Weight};

#[derive(Clone)]
pub(super) struct PrefabArt {
    pub store: Prefabs,
    /// What the user sees as the edges of each, about its origin. It outlasts a file that goes missing.
    pub bounds: HashMap<Arc<str>, Option<Rect>>,
    /// The references whose bounds are up to date.
    measured: HashSet<Arc<str>>,
    /// Why a reference cannot be placed, at any depth.
    troubles: HashMap<Arc<str>, String>,
    /// The weight of what each copy on the stage holds. `total` is their sum.
    weights: HashMap<Id, Weight>,
    total: Weight,
    /// The copies that there is no room for, which are placeholders.
    pub over_limit: HashSet<Id>,
}

impl PrefabArt {
    pub fn new(store: Prefabs) -> Self {
        let (bounds, measured, troubles, weights, total, over_limit) = Default::default();
        Self { store, bounds, measured, troubles, weights, total, over_limit }
    }

    /// Returns the template, and whether it has yet to be measured.
    pub fn load(&mut self, assets: &Assets, reference: &Arc<str>) -> Option<(Arc<Template>, bool)> {
        let outcome = self.store.load(assets, reference);
        let is_new = !self.measured.contains(reference) && self.measured.insert(reference.clone());
        if is_new {
            for (reference, error) in self.store.errors() {
                self.troubles.entry(reference.clone()).or_insert_with(|| error.to_string());
            }
        }
        Some((outcome.ok()?, is_new))
    }

    pub fn trouble(&self, reference: &str) -> Option<&str> {
        self.troubles.get(reference).map(String::as_str)
    }

    pub fn missing(&self) -> impl Iterator<Item = (&str, &str)> {
        self.troubles.iter().map(|(reference, cause)| (&**reference, cause.as_str()))
    }

    /// Reads all of them again on their next use, and returns their references.
    pub fn replace(&mut self, store: Prefabs) -> Vec<Arc<str>> {
        self.measured.clear();
        self.troubles.clear();
        std::mem::replace(&mut self.store, store).references().cloned().collect()
    }

    /// The references of those that look different now that `file` has changed, which the `changed`
    /// references of props and styles lead to.
    pub fn reload(&mut self, file: &Path, changed: &[Arc<str>]) -> Vec<Arc<str>> {
        if self.store.files().any(|it| it == file) {
            return self.replace(self.store.emptied());
        }
        let shows_any = |reference: &Arc<str>| {
            let template = self.store.get(reference).and_then(Result::ok);
            template.is_some_and(|it| changed.iter().any(|inner| it.shows(inner)))
        };
        self.measured.extract_if(shows_any).collect()
    }

    /// Gives back the room that the object `id` took, if it was a copy.
    #[inline]
    pub fn release(&mut self, id: Id) {
        if !(self.weights.is_empty() && self.over_limit.is_empty()) {
            self.total -= self.weights.remove(&id).unwrap_or_default();
            self.over_limit.remove(&id);
        }
    }

    /// Takes room for what the copy `id` holds, on a stage of so many `objects`. False if there is none.
    pub fn admit(&mut self, id: Id, weight: Weight, objects: usize) -> bool {
        let mut all = Weight::of_count(objects);
        all += self.total;
        all += weight;
        if all.check().is_ok() {
            self.total += weight;
            self.weights.insert(id, weight);
        } else {
            self.over_limit.insert(id);
        }
        all.check().is_ok()
    }

    /// How many objects the copies hold.
    pub fn objects(&self) -> usize {
        self.total.objects as usize
    }
}
