//! The spatial index.

use std::collections::HashSet;

use kurbo::Rect;
use rstar::{AABB, RTree, RTreeObject};

use crate::document::Id;
use crate::geometry::union_of;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Leaf {
    id: Id,
    /// Stored, since building a tree asks for the envelope a hundred times.
    envelope: AABB<[f64; 2]>,
}

impl Leaf {
    pub fn new(id: Id, bounds: Rect) -> Self {
        Self { id, envelope: envelope(bounds) }
    }
}

fn rect_of(envelope: AABB<[f64; 2]>) -> Rect {
    let ([x0, y0], [x1, y1]) = (envelope.lower(), envelope.upper());
    Rect::new(x0, y0, x1, y1)
}

fn envelope(rect: Rect) -> AABB<[f64; 2]> {
    AABB::from_corners([rect.x0, rect.y0], [rect.x1, rect.y1])
}

impl RTreeObject for Leaf {
    type Envelope = AABB<[f64; 2]>;

    #[inline]
    fn envelope(&self) -> Self::Envelope {
        self.envelope
    }
}

/// One record's bounds before and after a change.
pub(super) struct Move {
    pub id: Id,
    pub from: Option<Rect>,
    pub to: Option<Rect>,
}

/// Two R-trees. What changed last is in a small one that is simply built again, since a drag or a
/// simulation changes the same records step after step.
#[derive(Default)]
pub(super) struct Index {
    settled: RTree<Leaf>,
    recent: RTree<Leaf>,
}

impl Index {
    pub fn new(leaves: Vec<Leaf>) -> Self {
        Self { settled: RTree::bulk_load(leaves), recent: RTree::new() }
    }

    /// No id may come twice.
    pub fn update(&mut self, moves: &[Move]) {
        let mut in_settled: HashSet<Id> = moves.iter().map(|moved| moved.id).collect();
        for leaf in std::mem::take(&mut self.recent) {
            if !in_settled.remove(&leaf.id) {
                self.settled.insert(leaf);
            }
        }
        if in_settled.len() > self.settled.size() / 4 {
            let rest = self.settled.iter().filter(|leaf| !in_settled.contains(&leaf.id));
            self.settled = RTree::bulk_load(rest.copied().collect());
        } else {
            for Move { id, from, .. } in moves.iter().filter(|moved| in_settled.contains(&moved.id))
            {
                if let Some(bounds) = *from {
                    self.settled.remove(&Leaf::new(*id, bounds));
                }
            }
        }
        let leaves = moves.iter().filter_map(|moved| Some(Leaf::new(moved.id, moved.to?)));
        self.recent = RTree::bulk_load(leaves.collect());
    }

    pub fn touching(&self, area: Rect) -> impl Iterator<Item = (Id, Rect)> + '_ {
        [&self.settled, &self.recent]
            .into_iter()
            .flat_map(move |tree| tree.locate_in_envelope_intersecting(envelope(area)))
            .map(|leaf| (leaf.id, rect_of(leaf.envelope)))
    }

    pub fn is_empty(&self) -> bool {
        self.settled.size() + self.recent.size() == 0
    }

    pub fn bounds(&self) -> Option<Rect> {
        union_of(
            [&self.settled, &self.recent]
                .into_iter()
                .filter(|tree| tree.size() > 0)
                .map(|tree| rect_of(tree.root().envelope())),
        )
    }
}
