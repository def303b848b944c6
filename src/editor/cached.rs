//! Values that cost the size of the document to work out, and are asked for on every frame.

use std::cell::RefCell;
use std::sync::Arc;

use super::Editor;
use crate::graph::NodeBuilder;

pub struct Cached<T>(RefCell<Option<(u64, Arc<T>)>>);

impl<T> Default for Cached<T> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<T> Cached<T> {
    /// The value is made again when the document changes, but not for the previews of a drag.
    pub fn settled<A: NodeBuilder>(&self, editor: &Editor<A>, make: impl FnOnce() -> T) -> Arc<T> {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(generation, _)| *generation != editor.generation() && !editor.has_draft());
        kept.get_or_insert_with(|| (editor.generation(), Arc::new(make()))).1.clone()
    }
}
