//! Edits to the nodes, handles and segments of a path.

use std::collections::BTreeSet;

use kurbo::{Circle, CubicBez, ParamCurve, PathSeg, Point, Rect, Vec2};

use super::{Node, NodeId, NodeKind, Path, Segment, Subpath};
use crate::document::named;
use crate::geometry::{arc_between, direction, end_directions, fit_cubic, unit};

/// One of the two segments at a node, or its handle there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arm {
    Arriving,
    Leaving,
}

impl Arm {
    pub const BOTH: [Self; 2] = [Self::Arriving, Self::Leaving];

    fn other(self) -> Self {
        if self == Self::Arriving { Self::Leaving } else { Self::Arriving }
    }
}

named! {
    Degree {
        Straight = "straight" "Straight",
        Quadratic = "quadratic" "Quadratic",
        Cubic = "cubic" "Cubic",
    }
}

impl Segment {
    pub fn of(segment: PathSeg) -> Self {
        match segment {
            PathSeg::Line(_) => Self::Line,
            PathSeg::Quad(quad) => Self::Quad(quad.p1),
            PathSeg::Cubic(cubic) => Self::Cubic(cubic.p1, cubic.p2),
        }
    }

    /// A cubic with these handles, or a line if both rest on their nodes.
    pub fn with_handles(from: Point, [leaving, arriving]: [Point; 2], to: Point) -> Self {
        if (leaving, arriving) == (from, to) { Self::Line } else { Self::Cubic(leaving, arriving) }
    }

    /// The two handles that the segment has as a cubic. Those of a line rest on its ends.
    pub fn handles(self, from: Point, to: Point) -> [Point; 2] {
        match self {
            Self::Line => [from, to],
            Self::Quad(control) => [from, to].map(|end| end.lerp(control, 2.0 / 3.0)),
            Self::Cubic(leaving, arriving) => [leaving, arriving],
        }
    }

    pub fn degree(self) -> Degree {
        match self {
            Self::Line => Degree::Straight,
            Self::Quad(_) => Degree::Quadratic,
            Self::Cubic(..) => Degree::Cubic,
        }
    }

    fn reversed(self) -> Self {
        if let Self::Cubic(a, b) = self { Self::Cubic(b, a) } else { self }
    }
}

impl Subpath {
    /// The ellipse in `rect`, as four cubics that run clockwise from the right.
    pub fn ellipse(rect: Rect) -> Self {
        const HANDLE: f64 = 0.552_284_749_830_793_6;
        let Point { x, y } = rect.center();
        let ends = [(rect.x1, y), (x, rect.y1), (rect.x0, y), (x, rect.y0)].map(Point::from);
        let reach = |end: usize| (ends[end % 4] - rect.center()) * HANDLE;
        let nodes = (0..4).map(|end| Node {
            segment: Segment::Cubic(ends[(end + 3) % 4] + reach(end), ends[end] + reach(end + 3)),
            kind: NodeKind::Symmetric,
            ..Node::at(ends[end])
        });
        Self { nodes: nodes.collect(), closed: true }
    }

    /// A circle as sixteen cubics, which stray by under 1e-7 of its radius. Four stray by 3e-4.
    pub fn fine_circle(Circle { center, radius }: Circle) -> Self {
        let nodes = (0..16).map(|end| {
            let ways = [end + 15, end].map(|it| direction(f64::from(it % 16) * 22.5));
            let [from, to] = ways.map(|way| center + way * radius);
            let arc = arc_between(from, ways.map(Vec2::turn_90), to);
            Node { segment: Segment::of(arc.into()), kind: NodeKind::Symmetric, ..Node::at(to) }
        });
        Self { nodes: nodes.collect(), closed: true }
    }

    /// Makes the corner nodes smooth at which two cubics meet without a turn.
    pub fn mark_smooth_nodes(&mut self) {
        for index in 0..self.nodes.len() {
            let leaving = self.after(index).and_then(|after| self.segment(after));
            if let (Some(a @ PathSeg::Cubic(_)), Some(b @ PathSeg::Cubic(_))) =
                (self.segment(index), leaving)
                && (end_directions(a)[1] - end_directions(b)[0]).hypot() < 1e-6
                && self.nodes[index].kind == NodeKind::Corner
            {
                self.nodes[index].kind = NodeKind::Smooth;
            }
        }
    }

    /// The node before `index`, if a segment leads from one.
    pub fn before(&self, index: usize) -> Option<usize> {
        let wrapped = self.nodes.len().checked_sub(1).filter(|_| self.closed);
        index.checked_sub(1).or(wrapped)
    }

    /// The segment that arrives at `index`.
    pub fn segment(&self, index: usize) -> Option<PathSeg> {
        let (to, from) = (self.nodes.get(index)?, self.nodes.get(self.before(index)?)?);
        Some(to.segment.between(from.point, to.point))
    }

    pub fn is_end(&self, index: usize) -> bool {
        !self.closed && (index == 0 || index + 1 == self.nodes.len())
    }

    /// The node that holds the segment of an arm.
    fn holder(&self, index: usize, arm: Arm) -> Option<usize> {
        self.nodes.get(index)?;
        if arm == Arm::Leaving { self.after(index) } else { self.before(index).map(|_| index) }
    }

    /// A node's handle. `None` where the segment is straight, or the handle rests on its node.
    pub fn handle(&self, index: usize, arm: Arm) -> Option<Point> {
        let handle = match (self.nodes[self.holder(index, arm)?].segment, arm) {
            (Segment::Line, _) => return None,
            (Segment::Quad(at), _) | (Segment::Cubic(at, _), Arm::Leaving) => at,
            (Segment::Cubic(_, at), Arm::Arriving) => at,
        };
        (handle != self.nodes[index].point).then_some(handle)
    }

    fn set_handle(&mut self, index: usize, arm: Arm, to: Point) {
        let Some(holder) = self.holder(index, arm) else { return };
        let Some(whole) = self.segment(holder) else { return };
        let segment = &mut self.nodes[holder].segment;
        let mut handles = segment.handles(whole.start(), whole.end());
        handles[usize::from(arm == Arm::Arriving)] = to;
        *segment = match segment {
            Segment::Quad(_) => Segment::Quad(to),
            _ => Segment::with_handles(whole.start(), handles, whole.end()),
        };
    }

    /// Moves a handle. The opposite one follows, as far as the node's kind ties it.
    pub fn move_handle(&mut self, index: usize, arm: Arm, to: Point) {
        self.set_handle(index, arm, to);
        let (Some(other), Some(node)) = (self.handle(index, arm.other()), self.nodes.get(index))
        else {
            return;
        };
        let away = node.point - to;
        let opposite = match node.kind {
            NodeKind::Smooth if away != Vec2::ZERO => unit(away) * other.distance(node.point),
            NodeKind::Symmetric => away,
            _ => return,
        };
        self.set_handle(index, arm.other(), node.point + opposite);
    }

    /// Smooth and symmetric nodes get handles in one line, drawn out if they had none.
    pub fn set_kind(&mut self, index: usize, kind: NodeKind) {
        let Some(node) = self.nodes.get_mut(index) else { return };
        node.kind = kind;
        let point = node.point;
        let (Some(before), Some(after)) = (self.before(index), self.after(index)) else { return };
        if kind == NodeKind::Corner {
            return;
        }
        for holder in [index, after] {
            if self.nodes[holder].segment.degree() == Degree::Quadratic {
                self.set_degree(holder, Degree::Cubic);
            }
        }
        let [back, ahead] = [(Arm::Arriving, before), (Arm::Leaving, after)].map(|(arm, next)| {
            self.handle(index, arm).unwrap_or(point.lerp(self.nodes[next].point, 1.0 / 3.0)) - point
        });
        let direction = unit(unit(ahead) - unit(back));
        let mut lengths = [back.hypot(), ahead.hypot()];
        if kind == NodeKind::Symmetric {
            lengths = [lengths[0].midpoint(lengths[1]); 2];
        }
        self.set_handle(index, Arm::Arriving, point - direction * lengths[0]);
        self.set_handle(index, Arm::Leaving, point + direction * lengths[1]);
    }

    /// Sets the degree of the segment that arrives at `index`.
    pub fn set_degree(&mut self, index: usize, degree: Degree) {
        let Some(old) = self.segment(index) else { return };
        let (from, to, middle) = (old.start(), old.end(), old.eval(0.5));
        self.nodes[index].segment = match (degree, old) {
            (Degree::Straight, _) => Segment::Line,
            (Degree::Quadratic, PathSeg::Quad(_)) => Segment::of(old),
            (Degree::Quadratic, _) => Segment::Quad(middle + (middle - from.midpoint(to))),
            (Degree::Cubic, PathSeg::Line(_)) => {
                Segment::Cubic(from.lerp(to, 1.0 / 3.0), to.lerp(from, 1.0 / 3.0))
            }
            (Degree::Cubic, _) => Segment::of(old.to_cubic().into()),
        };
    }

    /// Adds a user-made node at `t` along the segment that arrives at `index`, without changing
    /// the shape. Returns its index.
    pub fn split(&mut self, index: usize, t: f64) -> Option<usize> {
        let whole = self.segment(index)?;
        let (first, second) = (whole.subsegment(0.0..t), whole.subsegment(t..1.0));
        let is_cubic = matches!(whole, PathSeg::Cubic(_));
        for end in [index, self.before(index)?] {
            if is_cubic && self.nodes[end].kind == NodeKind::Symmetric {
                self.nodes[end].kind = NodeKind::Smooth;
            }
        }
        self.nodes[index].segment = Segment::of(second);
        let kind = if is_cubic { NodeKind::Smooth } else { NodeKind::Corner };
        let place = if index == 0 { self.nodes.len() } else { index };
        let node = Node { point: first.end(), segment: Segment::of(first), kind, user_made: true };
        self.nodes.insert(place, node);
        Some(place)
    }

    /// Moves the point at `t` along the segment that arrives at `index`; its ends stay.
    pub fn bend(&mut self, index: usize, t: f64, by: Vec2) {
        let (Some(before), Some(old)) = (self.before(index), self.segment(index)) else { return };
        let t = t.clamp(0.1, 0.9);
        let s = 1.0 - t;
        if let PathSeg::Quad(quad) = old {
            return self.set_handle(index, Arm::Arriving, quad.p1 + by / (2.0 * s * t));
        }
        self.set_degree(index, Degree::Cubic);
        let [leaving, arriving] = self.nodes[index].segment.handles(old.start(), old.end());
        // This is the least change to the two handles that moves the point so far.
        let weights = Vec2::new(3.0 * s * s * t, 3.0 * s * t * t);
        let shares = weights / weights.hypot2();
        self.move_handle(before, Arm::Leaving, leaving + by * shares.x);
        self.move_handle(index, Arm::Arriving, arriving + by * shares.y);
    }

    /// Removes a node. One segment replaces the two that met there, and a curve keeps as near to
    /// them as it can.
    fn remove(&mut self, index: usize) {
        if let Some(after) = self.after(index)
            && let (Some(first), Some(second)) = (self.segment(index), self.segment(after))
        {
            self.nodes[after].segment = match (first, second) {
                (PathSeg::Line(_), PathSeg::Line(_)) => Segment::Line,
                _ => Segment::of(merged(first, second).into()),
            };
        }
        self.nodes.remove(index);
    }

    pub fn reverse(&mut self) {
        let mut segments: Vec<Segment> =
            self.nodes.iter().map(|it| it.segment.reversed()).collect();
        segments.rotate_left(self.nodes.len().min(1));
        for (node, segment) in self.nodes.iter_mut().zip(segments) {
            node.segment = segment;
        }
        self.nodes.reverse();
    }

    /// Continues the subpath along `other`. Ends in the same place become one node; others get a
    /// line.
    pub fn append(&mut self, mut other: Self) {
        let ends = self.nodes.last().zip(other.nodes.first());
        let meets = ends.is_some_and(|(last, first)| last.point == first.point);
        other.straighten_gap();
        self.nodes.extend(other.nodes.into_iter().skip(usize::from(meets)));
    }

    /// Joins the subpath's two ends, as [`Self::append`] would.
    pub fn close(&mut self) {
        self.straighten_gap();
        if let [first, _, .., last] = &mut self.nodes[..]
            && first.point == last.point
        {
            first.segment = last.segment;
            self.nodes.pop();
        }
        self.closed = true;
    }

    /// Forgets the closing segment of an open subpath, which is not drawn.
    pub fn straighten_gap(&mut self) {
        if let Some(first) = self.nodes.first_mut().filter(|_| !self.closed) {
            first.segment = Segment::Line;
        }
    }

    /// Cuts the subpath into open pieces that each end on a copy of a cut node.
    fn cut(mut self, is_cut: impl Fn(usize) -> bool) -> Vec<Self> {
        let count = self.nodes.len();
        let Some(first_cut) = (0..count).find(|index| is_cut(*index)) else { return vec![self] };
        let start = if self.closed { first_cut } else { 0 };
        self.nodes.rotate_left(start);
        if self.closed {
            self.nodes.push(self.nodes[0]);
        }
        let mut pieces = vec![Self::default()];
        for (index, mut node) in self.nodes.into_iter().enumerate() {
            let cuts = is_cut((index + start) % count);
            if cuts {
                node.kind = NodeKind::Corner;
            }
            if let Some(piece) = pieces.last_mut() {
                piece.nodes.push(node);
            }
            if cuts {
                pieces.push(Self { nodes: vec![node], closed: false });
            }
        }
        pieces.retain(|piece| piece.nodes.len() > 1);
        for piece in &mut pieces {
            piece.straighten_gap();
        }
        pieces
    }
}

fn merged(first: PathSeg, second: PathSeg) -> CubicBez {
    let samples = |segment: PathSeg| (0..16).map(move |step| segment.eval(f64::from(step) / 16.0));
    let points: Vec<Point> = samples(first).chain(samples(second)).chain([second.end()]).collect();
    let leaving = unit(first.eval(1e-4) - first.start());
    fit_cubic(&points, leaving, unit(second.eval(1.0 - 1e-4) - second.end())).0
}

impl Path {
    pub fn segment(&self, id: NodeId) -> Option<PathSeg> {
        self.subpaths.get(id.subpath)?.segment(id.index)
    }

    pub fn node_count(&self) -> usize {
        self.subpaths.iter().map(|subpath| subpath.nodes.len()).sum()
    }

    /// Puts each node exactly where `place` says. A quadratic's control goes with its two ends.
    pub fn move_nodes(&mut self, ids: &BTreeSet<NodeId>, place: impl Fn(Point) -> Point) {
        for &id in ids {
            let Some(from) = self.node(id).map(|node| node.point) else { continue };
            self.move_node(id, place(from));
            let subpath = &mut self.subpaths[id.subpath];
            if subpath.before(id.index).is_some_and(|index| ids.contains(&NodeId { index, ..id }))
                && let Segment::Quad(control) = &mut subpath.nodes[id.index].segment
            {
                *control += place(from) - from;
            }
        }
    }

    /// Removes nodes, and any subpath that is left with fewer than two.
    pub fn remove_nodes(&mut self, ids: &BTreeSet<NodeId>) {
        for id in ids.iter().rev() {
            if self.node(*id).is_some() {
                self.subpaths[id.subpath].remove(id.index);
            }
        }
        self.subpaths.retain(|subpath| subpath.nodes.len() > 1);
        for subpath in &mut self.subpaths {
            subpath.straighten_gap();
        }
    }

    pub fn break_at(&mut self, ids: &BTreeSet<NodeId>) {
        let pieces = std::mem::take(&mut self.subpaths).into_iter().enumerate().flat_map(
            |(subpath, whole)| whole.cut(|index| ids.contains(&NodeId { subpath, index })),
        );
        self.subpaths = pieces.collect();
    }

    /// Joins two ends, of one subpath or of two. Any other nodes are left alone.
    pub fn join(&mut self, a: NodeId, b: NodeId) {
        let (a, b) = (a.min(b), a.max(b));
        let is_end =
            |id: NodeId| self.subpaths.get(id.subpath).is_some_and(|it| it.is_end(id.index));
        if !is_end(a) || !is_end(b) {
            return;
        }
        if a.subpath == b.subpath {
            return self.subpaths[a.subpath].close();
        }
        let mut second = self.subpaths.remove(b.subpath);
        if b.index > 0 {
            second.reverse();
        }
        if a.index == 0 {
            self.subpaths[a.subpath].reverse();
        }
        self.subpaths[a.subpath].append(second);
    }
}
