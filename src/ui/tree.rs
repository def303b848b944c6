//! The nodes of one pass, parents before their children.

use std::iter::successors;

use kurbo::Point;

use super::id::{Id, IdMap};
use super::node::{Focus, Level, Node, Sense};

#[derive(Default)]
pub(super) struct Tree {
    pub nodes: Vec<Node>,
    pub index: IdMap<usize>,
    /// The roots of the layers, from the bottom up.
    pub layers: Vec<usize>,
}

impl Tree {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.index.clear();
        self.layers.clear();
    }

    pub fn push(&mut self, mut node: Node, parent: usize) -> usize {
        let at = self.nodes.len();
        node.parent = parent;
        node.end = at + 1;
        node.layer = match self.nodes.get(parent) {
            Some(parent) if node.float.is_none() => parent.layer,
            _ => at,
        };
        if node.layer == at {
            self.layers.push(at);
        }
        self.index.extend(node.id.map(|id| (id, at)));
        self.nodes.push(node);
        at
    }

    /// A layer is never below the one that it was opened from.
    pub fn sort_layers(&mut self) {
        let mut layers = std::mem::take(&mut self.layers);
        layers.sort_by_key(|&root| {
            let ancestors = successors(Some(root), |&at| (at > 0).then(|| self.nodes[at].parent));
            ancestors.map(|at| self.nodes[at].level()).max()
        });
        self.layers = layers;
    }

    pub fn find(&self, id: Id) -> Option<usize> {
        self.index.get(&id).copied()
    }

    pub fn get(&self, id: Id) -> Option<&Node> {
        self.nodes.get(self.find(id)?)
    }

    /// The children that take part in a node's layout, which leaves out floating ones.
    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let end = self.nodes[parent].end;
        let within = move |at: usize| (at < end).then_some(at);
        successors(within(parent + 1), move |&at| within(self.nodes[at].end))
            .filter(|&at| self.nodes[at].float.is_none())
    }

    /// The node, then its ancestors as far as the root of its layer.
    pub fn ancestors(&self, from: usize) -> impl Iterator<Item = usize> + '_ {
        successors(Some(from), |&at| (self.nodes[at].layer != at).then(|| self.nodes[at].parent))
    }

    /// The node and its descendants, less those in other layers.
    pub fn descendants(&self, from: usize) -> impl DoubleEndedIterator<Item = usize> + '_ {
        let Node { layer, end, .. } = self.nodes[from];
        (from..end).filter(move |&at| self.nodes[at].layer == layer)
    }

    pub fn encloses(&self, outer: usize, inner: usize) -> bool {
        (outer..self.nodes[outer].end).contains(&inner)
    }

    pub fn hit(&self, point: Point) -> Option<usize> {
        self.layers.iter().rev().flat_map(|&root| self.descendants(root).rev()).find(|&at| {
            let node = &self.nodes[at];
            node.sense != Sense::Nothing && node.placed.visible().contains(point)
        })
    }

    /// What the arrow keys reach within a group.
    pub fn members(&self, group: Id) -> Vec<Id> {
        let inside = self.find(group).into_iter().flat_map(|at| self.descendants(at).skip(1));
        let nodes = inside.map(|at| &self.nodes[at]);
        nodes.filter(|node| node.focus > Focus::Never).filter_map(|node| node.id).collect()
    }

    /// The dialogs and popups, which hold the focus, from the bottom up.
    pub fn traps(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        let holds = |&root: &usize| matches!(self.nodes[root].level(), Level::Modal | Level::Popup);
        self.layers.iter().copied().filter(holds)
    }

    pub fn modal(&self) -> Option<usize> {
        self.traps().rfind(|&root| self.nodes[root].level() == Level::Modal)
    }

    /// The button that Enter presses: that of the top dialog or popup, or else of the window.
    pub fn primary_button(&self) -> Option<Id> {
        let root = self.traps().next_back().unwrap_or(0);
        let end = self.nodes.get(root)?.end;
        self.nodes[root..end].iter().rfind(|node| node.is_primary)?.id
    }

    pub fn canvas(&self) -> Option<Id> {
        self.nodes.iter().find(|node| node.sense == Sense::Canvas)?.id
    }
}
