//! Rounding the corners of a subpath.

use kurbo::{Line, ParamCurve, PathSeg, Point, Vec2};

use super::fillet::Fillet;
use super::{Node, NodeKind, Segment, Subpath};
use crate::geometry::{angle_between, unit};

impl Subpath {
    /// The radius of the first rounded corner, else 0. `None` if the subpath has no corner between
    /// straight sides.
    pub fn corner_radius(&self) -> Option<f64> {
        let mut indices = 0..self.nodes.len();
        let rounded = indices.clone().find_map(|index| self.rounding(index));
        let is_sharp = indices.any(|index| self.sides(index).is_some());
        rounded.map(|(_, radius)| radius).or(is_sharp.then_some(0.0))
    }

    /// Gives the `chosen` corners between straight sides this radius, or as much as fits. Those
    /// that are already rounded start again from their sharp corner.
    pub fn round_corners(&mut self, radius: f64, chosen: impl Fn(usize) -> bool) {
        self.round(radius, chosen, false);
    }

    /// As [`Self::round_corners`], but also rounds corners where a side is curved.
    pub fn round_any_corners(&mut self, radius: f64, chosen: impl Fn(usize) -> bool) {
        self.round(radius, chosen, true);
    }

    fn round(&mut self, radius: f64, chosen: impl Fn(usize) -> bool, curves_too: bool) {
        let rounding = |index: usize| {
            let is_chosen = chosen(index) || self.before(index).is_some_and(&chosen);
            self.rounding(index).filter(|_| is_chosen)
        };
        let (nodes, chosen): (Vec<Node>, Vec<bool>) = (0..self.nodes.len())
            .filter(|index| self.after(*index).and_then(rounding).is_none())
            .map(|index| match rounding(index) {
                Some((corner, _)) => (Node::at(corner), true),
                None => (self.nodes[index], chosen(index)),
            })
            .unzip();
        let sharp = Self { nodes, closed: self.closed };
        let is_chosen = |index: usize| chosen[index] && radius > 0.0;
        let fillet = |index: usize| {
            let sides = [index, sharp.after(index)?].map(|it| sharp.segment(it));
            let is_curved = sides.iter().any(|it| !matches!(it, Some(PathSeg::Line(_))));
            (curves_too && is_curved && is_chosen(index))
                .then(|| Fillet::between(sides[0]?, sides[1]?, radius))?
        };
        let fillets = Vec::from_iter((0..chosen.len()).map(fillet));
        self.nodes.clear();
        for (index, mut node) in sharp.nodes.iter().copied().enumerate() {
            if let Some(sides) = sharp.sides(index).filter(|_| is_chosen(index)) {
                self.nodes.extend(arc(node.point, sides, radius));
                continue;
            }
            let from = sharp.before(index).and_then(|it| fillets[it]).map_or(0.0, |it| it.to);
            let to = fillets[index].map_or(1.0, |it| it.from);
            if let Some(arriving) = sharp.segment(index).filter(|_| to - from < 1.0) {
                node.segment = Segment::of(arriving.subsegment(from..to));
            }
            // A handle that is shortened is no longer its neighbour's mirror image.
            let is_trimmed =
                from > 0.0 || sharp.after(index).is_some_and(|it| fillets[it].is_some());
            if is_trimmed && node.kind == NodeKind::Symmetric {
                node.kind = NodeKind::Smooth;
            }
            match fillets[index] {
                Some(Fillet { arc, .. }) => self.nodes.extend([
                    Node { segment: node.segment, ..Node::at(arc.p0) },
                    Node { segment: Segment::of(arc.into()), ..Node::at(arc.p3) },
                ]),
                None => self.nodes.push(node),
            }
        }
        if fillets.iter().any(Option::is_some) {
            self.mark_smooth_nodes();
        }
    }

    /// The vectors from a corner to its two neighbours, if straight sides meet there at an angle.
    fn sides(&self, index: usize) -> Option<[Vec2; 2]> {
        let (PathSeg::Line(arriving), PathSeg::Line(leaving)) =
            (self.segment(index)?, self.segment(self.after(index)?)?)
        else {
            return None;
        };
        let sides = [arriving.p0 - arriving.p1, leaving.p1 - leaving.p0];
        (unit(sides[0]).cross(unit(sides[1])).abs() > 1e-6).then_some(sides)
    }

    /// The corner and the radius, if the segment that arrives at `index` rounds a corner.
    fn rounding(&self, index: usize) -> Option<(Point, f64)> {
        let PathSeg::Cubic(curve) = self.segment(index)? else { return None };
        let (PathSeg::Line(arriving), PathSeg::Line(leaving)) =
            (self.segment(self.before(index)?)?, self.segment(self.after(index)?)?)
        else {
            return None;
        };
        let mut corner =
            Line::new(curve.p0, curve.p1).crossing_point(Line::new(curve.p3, curve.p2))?;
        for (end, handle) in [(curve.p0, curve.p1), (curve.p3, curve.p2)] {
            corner.x = if end.x == handle.x { end.x } else { corner.x };
            corner.y = if end.y == handle.y { end.y } else { corner.y };
        }
        let (back, ahead) = (curve.p0 - corner, curve.p3 - corner);
        let radius = back.hypot() * (angle_between(back, ahead).abs() / 2.0).tan();
        let [_, expected] = arc(corner, [back, ahead].map(|side| side * 4.0), radius);
        let [leaves, arrives] = expected.segment.handles(curve.p0, curve.p3);
        let errors = [
            leaves.distance(curve.p1),
            arrives.distance(curve.p2),
            unit(back).cross(arriving.p0 - corner).abs(),
            unit(ahead).cross(leaving.p1 - corner).abs(),
        ];
        errors.iter().all(|error| *error < 1e-6 * radius).then_some((corner, radius))
    }
}

/// The two ends of an arc that takes at most half of each side.
fn arc(corner: Point, [back, ahead]: [Vec2; 2], radius: f64) -> [Node; 2] {
    let angle = angle_between(back, ahead).abs();
    let slope = (angle / 2.0).tan();
    let inset = (radius / slope).min(back.hypot().min(ahead.hypot()) / 2.0);
    let handle = inset * slope * 4.0 / 3.0 * ((std::f64::consts::PI - angle) / 4.0).tan();
    let on = |side: Vec2, distance: f64| corner + unit(side) * distance;
    let segment = Segment::Cubic(on(back, inset - handle), on(ahead, inset - handle));
    [Node::at(on(back, inset)), Node { segment, ..Node::at(on(ahead, inset)) }]
}
