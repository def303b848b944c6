//! The way that the player took, to lay out a stage by.

use std::collections::VecDeque;
use std::time::Duration;

use kurbo::{BezPath, Line, Point, Rect, Shape};

use crate::geometry::touches;

/// About five minutes on the move.
const MOST_STRIDES: usize = 18_000;
/// In units a second. A leap that is faster still is a return to the start, or a door.
const FASTEST: f64 = 40_000.0;

#[derive(Default)]
pub struct Trail {
    strides: VecDeque<Line>,
    feet: Option<Point>,
}

impl Trail {
    pub fn is_empty(&self) -> bool {
        self.strides.is_empty()
    }

    /// Notes where the feet are after `time` more was played.
    pub fn follow(&mut self, feet: Option<Point>, time: Duration) {
        let before = std::mem::replace(&mut self.feet, feet);
        if let Some((from, to)) = before.zip(feet)
            && (0.01..FASTEST * time.as_secs_f64()).contains(&from.distance(to))
        {
            if self.strides.len() == MOST_STRIDES {
                self.strides.pop_front();
            }
            self.strides.push_back(Line::new(from, to));
        }
    }

    /// Ends this stretch, as the next feet are another's.
    pub fn lift(&mut self) {
        self.feet = None;
    }

    pub fn path_within(&self, view: Rect) -> BezPath {
        let seen = self.strides.iter().filter(|stride| touches(stride.bounding_box(), view));
        BezPath::from_path_segments(seen.map(|stride| (*stride).into()))
    }
}
