//! Words that a screen reader says, and that nobody sees.

use std::any::Any;

use accesskit::{Live, NodeId, Role};

use crate::ui::Ui;
use crate::ui::id::Id;

#[derive(Clone, Default)]
struct Announcement {
    /// Each is a node of its own, so that the same words can be said twice.
    count: u64,
    words: String,
}

fn latest() -> Id {
    Id::ROOT.with("announcement")
}

impl Ui {
    /// When `state` is not what it last was here, says what `words` makes of the old one.
    pub fn announce_change<T: Any + Clone + PartialEq>(
        &mut self,
        name: &str,
        state: T,
        words: impl FnOnce(T) -> Option<String>,
    ) {
        let id = self.id(Role::Log, name);
        let old = self.recall::<T>(id);
        if old.as_ref() == Some(&state) {
            return;
        }
        self.remember(id, state);
        if let Some(words) = old.and_then(words) {
            let Announcement { count, .. } = self.recall(latest()).unwrap_or_default();
            self.remember(latest(), Announcement { count: count + 1, words });
        }
    }

    pub(in crate::ui) fn announcement(&self) -> Option<(NodeId, accesskit::Node)> {
        let Announcement { count, words } = self.recall(latest())?;
        let mut node = accesskit::Node::new(Role::Log);
        node.set_label(words);
        node.set_live(Live::Polite);
        Some((latest().with(count).into(), node))
    }
}
