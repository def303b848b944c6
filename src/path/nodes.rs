//! Editable Bézier paths: polygons and lines are paths whose segments are all straight.

use kurbo::{
    Affine, BezPath, CubicBez, Line, ParamCurveExtrema, PathEl, PathSeg, Point, QuadBez, Rect, Vec2,
};

use super::flatten::flatten;
use crate::document::named;
use crate::geometry::{bounds_of, union_of};

/// How a path arrives at a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Segment {
    #[default]
    Line,
    Quad(Point),
    Cubic(Point, Point),
}

impl Segment {
    pub fn between(self, from: Point, to: Point) -> PathSeg {
        match self {
            Self::Line => PathSeg::Line(Line::new(from, to)),
            Self::Quad(c) => PathSeg::Quad(QuadBez::new(from, c, to)),
            Self::Cubic(a, b) => PathSeg::Cubic(CubicBez::new(from, a, b, to)),
        }
    }

    pub fn controls(self) -> impl Iterator<Item = Point> {
        match self {
            Self::Line => [None, None],
            Self::Quad(c) => [Some(c), None],
            Self::Cubic(a, b) => [Some(a), Some(b)],
        }
        .into_iter()
        .flatten()
    }

    fn map(self, f: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Line => Self::Line,
            Self::Quad(c) => Self::Quad(f(c)),
            Self::Cubic(a, b) => Self::Cubic(f(a), f(b)),
        }
    }
}

named! {
    /// How a node's two curve handles are tied together.
    NodeKind {
        Corner = "corner" "Corner",
        Smooth = "smooth" "Smooth",
        Symmetric = "symmetric" "Symmetric",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Node {
    pub point: Point,
    /// The segment from the node before. On a first node it is the closing segment, and unused
    /// while the subpath is open.
    pub segment: Segment,
    pub kind: NodeKind,
    /// Whether the node was added with Create Point, so that no clean-up strips it.
    pub user_made: bool,
}

impl Node {
    pub fn at(point: Point) -> Self {
        Self { point, ..Self::default() }
    }

    fn arrival(&self) -> PathEl {
        match self.segment {
            Segment::Line => PathEl::LineTo(self.point),
            Segment::Quad(c) => PathEl::QuadTo(c, self.point),
            Segment::Cubic(a, b) => PathEl::CurveTo(a, b, self.point),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Subpath {
    pub nodes: Vec<Node>,
    pub closed: bool,
}

impl Subpath {
    /// Each segment, with the index of the node that it arrives at.
    pub fn segments(&self) -> impl Iterator<Item = (usize, PathSeg)> + '_ {
        let count = self.nodes.len();
        let end = if self.closed && count > 0 { count + 1 } else { count };
        (1..end).map(move |i| {
            let index = if i == count { 0 } else { i };
            let (from, to) = (&self.nodes[i - 1], &self.nodes[index]);
            (index, to.segment.between(from.point, to.point))
        })
    }

    /// The tight bounds of the curves, not of their control points.
    pub fn bounds(&self) -> Option<Rect> {
        let (first, last) = (self.nodes.first()?, self.nodes.last()?);
        let mut bounds = bounds_of(self.nodes.iter().map(|node| node.point))?;
        let mut from = if self.closed { last.point } else { first.point };
        for node in &self.nodes[usize::from(!self.closed)..] {
            // Finding where a curve turns is slow, and most lie well within the nodes' bounds.
            if node.segment.controls().any(|control| !bounds.contains(control)) {
                bounds = bounds.union(node.segment.between(from, node.point).bounding_box());
            }
            from = node.point;
        }
        Some(bounds)
    }

    pub fn to_bez_path(&self) -> BezPath {
        let mut elements = Vec::with_capacity(self.nodes.len() + 2);
        self.add_elements(&mut elements);
        BezPath::from_vec(elements)
    }

    pub fn add_elements(&self, elements: &mut Vec<PathEl>) {
        let Some(first) = self.nodes.first() else { return };
        elements.push(PathEl::MoveTo(first.point));
        elements.extend(self.nodes[1..].iter().map(Node::arrival));
        if self.closed {
            if first.segment != Segment::Line {
                elements.push(first.arrival());
            }
            elements.push(PathEl::ClosePath);
        }
    }

    /// The points of straight segments that follow the subpath. A closed one does not repeat its
    /// start.
    pub fn flatten(&self) -> Vec<Point> {
        let mut points = Vec::from_iter(self.nodes.first().map(|node| node.point));
        for (_, segment) in self.segments() {
            flatten(segment, &mut points);
        }
        if self.closed {
            points.pop();
        }
        points
    }

    /// The node after `index`, if a segment leads to one.
    pub fn after(&self, index: usize) -> Option<usize> {
        (self.closed || index + 1 < self.nodes.len()).then(|| (index + 1) % self.nodes.len())
    }
}

/// A node's place in its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId {
    pub subpath: usize,
    pub index: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub subpaths: Vec<Subpath>,
}

impl Path {
    pub fn through(points: impl IntoIterator<Item = Point>, closed: bool) -> Self {
        let nodes = points.into_iter().map(Node::at).collect();
        Self { subpaths: vec![Subpath { nodes, closed }] }
    }

    /// A path is filled, all its subpaths together, only if one of them is closed.
    pub fn is_closed(&self) -> bool {
        self.subpaths.iter().any(|subpath| subpath.closed)
    }

    pub fn bounds(&self) -> Option<Rect> {
        union_of(self.subpaths.iter().filter_map(Subpath::bounds))
    }

    pub fn has_curves(&self) -> bool {
        self.nodes().any(|(_, node)| node.segment != Segment::Line)
    }

    pub fn nodes(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        self.subpaths.iter().enumerate().flat_map(|(subpath, nodes)| {
            let nodes = nodes.nodes.iter().enumerate();
            nodes.map(move |(index, node)| (NodeId { subpath, index }, node))
        })
    }

    pub fn node(&self, id: NodeId) -> Option<&Node> {
        self.subpaths.get(id.subpath)?.nodes.get(id.index)
    }

    /// Puts a node exactly at `to`. The cubic handles on both sides of it follow.
    pub fn move_node(&mut self, id: NodeId, to: Point) {
        let Some(node) = self.node(id) else { return };
        let delta: Vec2 = to - node.point;
        let subpath = &mut self.subpaths[id.subpath];
        subpath.nodes[id.index].point = to;
        if let Segment::Cubic(_, arriving) = &mut subpath.nodes[id.index].segment {
            *arriving += delta;
        }
        if let Some(next) = subpath.after(id.index)
            && let Segment::Cubic(leaving, _) = &mut subpath.nodes[next].segment
        {
            *leaving += delta;
        }
    }

    pub fn transform(&mut self, transform: Affine) {
        self.move_points(|point| transform * point);
    }

    /// Puts every node and control where `place` says.
    pub fn move_points(&mut self, place: impl Fn(Point) -> Point) {
        for node in self.subpaths.iter_mut().flat_map(|subpath| &mut subpath.nodes) {
            node.point = place(node.point);
            node.segment = node.segment.map(&place);
        }
    }

    pub fn to_bez_path(&self) -> BezPath {
        let mut elements =
            Vec::with_capacity(self.subpaths.iter().map(|it| it.nodes.len() + 2).sum());
        for subpath in &self.subpaths {
            subpath.add_elements(&mut elements);
        }
        BezPath::from_vec(elements)
    }

    /// A curve that ends on the start of a closed subpath becomes its closing segment.
    pub fn from_elements(elements: impl IntoIterator<Item = PathEl>) -> Self {
        let mut subpaths: Vec<Subpath> = Vec::new();
        for element in elements {
            let (point, segment) = match element {
                PathEl::MoveTo(point) => {
                    subpaths.push(Subpath { nodes: vec![Node::at(point)], closed: false });
                    continue;
                }
                PathEl::ClosePath => {
                    if let Some(subpath) = subpaths.last_mut() {
                        close(subpath);
                    }
                    continue;
                }
                PathEl::LineTo(point) => (point, Segment::Line),
                PathEl::QuadTo(c, point) => (point, Segment::Quad(c)),
                PathEl::CurveTo(a, b, point) => (point, Segment::Cubic(a, b)),
            };
            if let Some(Subpath { nodes, closed: true }) = subpaths.last() {
                subpaths.push(Subpath { nodes: vec![Node::at(nodes[0].point)], closed: false });
            }
            if let Some(subpath) = subpaths.last_mut() {
                subpath.nodes.push(Node { segment, ..Node::at(point) });
            }
        }
        Self { subpaths }
    }
}

fn close(subpath: &mut Subpath) {
    if let [first, .., last] = &mut subpath.nodes[..]
        && !subpath.closed
        && last.point == first.point
        && last.segment != Segment::Line
    {
        first.segment = last.segment;
        subpath.nodes.pop();
    }
    subpath.closed = true;
}
