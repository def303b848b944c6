//! How the history keeps a path: only the nodes that differ.

use super::{Node, Path, Segment, Subpath};
use crate::document::{Packable, Packer, bytes_of};

impl Packable for Node {
    fn is_same(&self, other: &Self) -> bool {
        let has_same_controls = match (self.segment, other.segment) {
            (Segment::Quad(a), Segment::Quad(b)) => a.is_same(&b),
            (Segment::Cubic(a, b), Segment::Cubic(c, d)) => a.is_same(&c) && b.is_same(&d),
            _ => true,
        };
        self.point.is_same(&other.point) && has_same_controls && self == other
    }
}

impl Packable for Subpath {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        packer.list(&mut self.nodes, &base.nodes);
    }

    fn heap_bytes(&self) -> usize {
        bytes_of(&self.nodes)
    }

    fn is_same(&self, other: &Self) -> bool {
        let Self { nodes, closed } = other;
        (self.closed, self.nodes.len()) == (*closed, nodes.len())
            && self.nodes.iter().zip(nodes).all(|(a, b)| a.is_same(b))
    }
}

impl Packable for Path {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        packer.list(&mut self.subpaths, &base.subpaths);
    }

    fn heap_bytes(&self) -> usize {
        bytes_of(&self.subpaths)
    }
}
