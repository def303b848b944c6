//! How often each piece of shared art is placed, which decides whether it is drawn from a picture.

use std::collections::{BTreeMap, BTreeSet};

use super::Node;

/// With fewer uses than this, making a picture of some art costs more than it saves.
const OFTEN: usize = 6;

#[derive(Default)]
pub(super) struct ArtUses {
    /// How many nodes use each piece of art.
    counts: BTreeMap<u64, usize>,
    /// The art that has become often placed, or has stopped being so, since that was last asked.
    crossed: BTreeSet<u64>,
}

impl ArtUses {
    pub fn is_often(&self, art: u64) -> bool {
        self.counts.get(&art).is_some_and(|count| *count >= OFTEN)
    }

    /// Counts a use of the art of `node` in or out.
    pub fn count(&mut self, node: &Node, by: isize) {
        let Some(art) = node.whole_art() else { return };
        let count = self.counts.entry(art).or_default();
        let was_often = *count >= OFTEN;
        *count = count.saturating_add_signed(by);
        if was_often != (*count >= OFTEN) && !self.crossed.remove(&art) {
            self.crossed.insert(art);
        }
        if *count == 0 {
            self.counts.remove(&art);
        }
    }

    /// Whether [`Self::is_often`] has changed for any art since the last call.
    pub fn take_change(&mut self) -> bool {
        !std::mem::take(&mut self.crossed).is_empty()
    }
}
