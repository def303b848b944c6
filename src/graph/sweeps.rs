//! Finds the animated nodes that are worth posing for a view.

use kurbo::Rect;

use super::View;
use super::index::{Index, Leaf, Move};
use crate::document::Id;

/// What keeps within this many device pixels is left at rest, as nobody could see it move.
const LEAST_PIXELS: f64 = 6.0;
/// With more animated objects in view, only the largest move, so that a frame stays within reach.
const MOST_POSED: usize = 4096;
/// Device pixels around the view, from which glow can reach into it.
const MARGIN: f64 = 72.0;

/// The animated nodes of one layer, by all that they sweep over.
#[derive(Default)]
pub(super) struct Sweeps {
    index: Index,
    /// The longest side that any sweep has had. It spares a view from far off the search.
    longest: f64,
}

impl Sweeps {
    pub fn new(sweeps: Vec<(Id, Rect)>) -> Self {
        Self {
            longest: sweeps.iter().map(|(_, it)| it.size().max_side()).fold(0.0, f64::max),
            index: Index::new(sweeps.into_iter().map(|(id, it)| Leaf::new(id, it)).collect()),
        }
    }

    pub fn update(&mut self, moves: &[Move]) {
        let sides = moves.iter().filter_map(|moved| Some(moved.to?.size().max_side()));
        self.longest = sides.fold(self.longest, f64::max);
        self.index.update(moves);
    }

    /// The animated nodes that `view` shows, each with the longest side of its sweep.
    pub fn seen(&self, view: View) -> impl Iterator<Item = (Id, f64)> {
        let least = LEAST_PIXELS / view.scale();
        let window = view.viewport.inflate(MARGIN, MARGIN);
        let area = view.transform().inverse().transform_rect_bbox(window);
        let near = (self.longest >= least).then(|| self.index.touching(area)).into_iter().flatten();
        near.map(|(id, sweep)| (id, sweep.size().max_side())).filter(move |it| it.1 >= least)
    }
}

/// The ids of as many as can be posed, sorted.
pub(super) fn largest(seen: impl Iterator<Item = (Id, f64)>) -> Vec<Id> {
    let mut seen = Vec::from_iter(seen);
    if seen.len() > MOST_POSED {
        seen.select_nth_unstable_by(MOST_POSED, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    }
    let mut ids = Vec::from_iter(seen.into_iter().take(MOST_POSED).map(|(id, _)| id));
    ids.sort_unstable();
    ids
}
