//! The saves that are under way, and the steps that wait for each.

use std::collections::HashMap;

use super::{TabId, Then};

pub struct Saves<S> {
    waiting: HashMap<TabId, Vec<Then<S>>>,
}

impl<S> Saves<S> {
    pub fn new() -> Self {
        Self { waiting: HashMap::new() }
    }

    pub fn begin(&mut self, tab: TabId) {
        self.waiting.entry(tab).or_default();
    }

    pub fn is_running(&self, tab: TabId) -> bool {
        self.waiting.contains_key(&tab)
    }

    /// Has `then` wait for the running save of `tab`.
    pub fn after(&mut self, tab: TabId, then: impl FnOnce(&mut S) + 'static) {
        self.waiting.entry(tab).or_default().push(Box::new(then));
    }

    /// Returns the steps that were waiting.
    pub fn finish(&mut self, tab: TabId) -> Vec<Then<S>> {
        self.waiting.remove(&tab).unwrap_or_default()
    }
}
