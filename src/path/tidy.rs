//! Changes to a whole subpath: cleaning up and simplifying.

use kurbo::{ParamCurve, PathSeg, Vec2};

use super::{Node, NodeKind, Path, Segment, Subpath};
use crate::geometry::{fit_segments, signed_area, unit};

/// A sharper turn than this, in radians, is a corner that simplifying keeps.
const CORNER: f64 = 0.6;

impl Path {
    /// Drops repeated nodes and those in line with their neighbours, unless user-made, and turns
    /// the path clockwise. Holes keep running the other way.
    pub fn clean_up(&mut self) {
        for subpath in &mut self.subpaths {
            subpath.strip();
        }
        let closed = self.subpaths.iter().filter(|subpath| subpath.closed);
        let areas = closed.map(|subpath| signed_area(&subpath.flatten()));
        if areas.max_by(|a, b| a.abs().total_cmp(&b.abs())).is_some_and(|area| area < 0.0) {
            for subpath in &mut self.subpaths {
                subpath.reverse();
            }
        }
    }
}

/// Whether `node` adds nothing to the way from `before` to `after`.
fn is_needless(before: &Node, node: &Node, after: &Node) -> bool {
    let (arriving, leaving) = (node.point - before.point, after.point - node.point);
    let is_in_line = after.segment == Segment::Line
        && arriving.dot(leaving) >= 0.0
        && arriving.cross(leaving).abs() <= 1e-9 * arriving.hypot() * leaving.hypot();
    !node.user_made && node.segment == Segment::Line && (arriving == Vec2::ZERO || is_in_line)
}

impl Subpath {
    fn strip(&mut self) {
        let mut kept: Vec<Node> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            while matches!(&kept[..], [.., before, last] if is_needless(before, last, node)) {
                kept.pop();
            }
            kept.push(*node);
        }
        while self.closed
            && let [first, second, .., last] = &kept[..]
        {
            if is_needless(&kept[kept.len() - 2], last, first) {
                kept.pop();
            } else if is_needless(last, first, second) {
                kept.remove(0);
            } else {
                break;
            }
        }
        if kept.len() > 1 {
            self.nodes = kept;
        }
    }

    /// Refits the subpath with fewer nodes, within `tolerance`. Corners and user-made nodes stay.
    pub fn simplify(&mut self, tolerance: f64) {
        let count = self.nodes.len();
        let is_fixed = |index: usize| {
            let (back, ahead) = self.directions(index, tolerance);
            self.nodes[index].user_made || self.is_end(index) || (-back).dot(ahead) < CORNER.cos()
        };
        let mut fixed: Vec<usize> = (0..count).filter(|index| is_fixed(*index)).collect();
        if count < 3 {
            return;
        }
        let start = fixed.first().copied().unwrap_or(0);
        if fixed.is_empty() {
            fixed.push(start);
        }
        if self.closed {
            fixed.push(start + count);
        }
        let mut nodes = vec![self.nodes[start]];
        for run in fixed.windows(2) {
            nodes.extend(self.refit(run[0], run[1], tolerance));
        }
        if self.closed
            && let Some(last) = nodes.pop()
        {
            nodes[0].segment = last.segment;
        }
        if (2..count).contains(&nodes.len()) {
            self.nodes = nodes;
        }
    }

    /// The directions in which the path goes from a node, looking past detail under `tolerance`.
    fn directions(&self, index: usize, tolerance: f64) -> (Vec2, Vec2) {
        let point = self.nodes[index].point;
        let direction = |passed: &mut dyn Iterator<Item = PathSeg>| {
            let samples =
                passed.take(64).flat_map(|segment| [0.01, 0.1, 1.0].map(|t| segment.eval(t)));
            samples.map(|it| it - point).find(|it| it.hypot() > tolerance).map_or(Vec2::ZERO, unit)
        };
        let back = std::iter::successors(Some(index), |index| self.before(*index));
        let ahead = std::iter::successors(self.after(index), |index| self.after(*index));
        (
            direction(&mut back.map_while(|index| Some(self.segment(index)?.reverse()))),
            direction(&mut ahead.map_while(|index| self.segment(index))),
        )
    }

    /// The nodes after `from` up to `to`, which counts on past the end of a closed subpath.
    fn refit(&self, from: usize, to: usize, tolerance: f64) -> Vec<Node> {
        let count = self.nodes.len();
        let run = (from + 1..=to).map(|index| index % count);
        let mut points = vec![self.nodes[from].point];
        for segment in run.clone().filter_map(|index| self.segment(index)) {
            let length = segment.start().distance(segment.eval(0.5)) * 2.0;
            let steps = (length / tolerance / 2.0).clamp(1.0, 32.0) as u32;
            points.extend((1..steps).map(|step| segment.eval(f64::from(step) / f64::from(steps))));
            points.push(segment.end());
        }
        let directions =
            (self.directions(from, tolerance).1, self.directions(to % count, tolerance).0);
        let fitted = fit_segments(&points, directions.0, directions.1, tolerance);
        if fitted.len() >= to - from {
            return run.map(|index| self.nodes[index]).collect();
        }
        let nodes = fitted.iter().zip(1..).map(|(segment, place)| {
            let inner = Node { kind: NodeKind::Smooth, ..Node::at(segment.end()) };
            let node = if place == fitted.len() { self.nodes[to % count] } else { inner };
            Node { segment: Segment::of(*segment), ..node }
        });
        nodes.collect()
    }
}
