//! A prop as a tree of layers, parts and shapes.

use std::collections::HashMap;

use super::{LayerId, PartId, Prop};
use crate::document::Id;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Layer(LayerId),
    Part(PartId),
    Shape(Id),
}

pub struct TreeNode {
    pub item: Item,
    pub parent: Option<usize>,
    /// 0 for a layer.
    pub depth: usize,
    /// The index after its last descendant.
    end: usize,
}

/// Front to back, each node before its children. It shows what is drawn over what, so a part whose
/// shapes do not follow each other has a node for each run of them.
pub struct Tree {
    nodes: Vec<TreeNode>,
}

impl Tree {
    pub fn of(prop: &Prop) -> Self {
        let (parts, mut tree) = (&prop.info.parts, Self { nodes: Vec::new() });
        let (drawn, kept) = (prop.parts_with_shapes(), prop.parts_worth_keeping());
        let mut empty: HashMap<Option<&PartId>, Vec<&PartId>> = HashMap::new();
        for part in parts.iter().filter(|it| kept.contains(&it.id) && !drawn.contains(&it.id)) {
            empty.entry(part.parent.as_ref()).or_default().push(&part.id);
        }
        let mut shapes = prop.paint_order().into_iter().rev().peekable();
        for layer in prop.info.layers.iter().rev() {
            let top = tree.push(Item::Layer(layer.id), None);
            tree.push_empty(&mut empty, None, top);
            // The parts around the last shape with their nodes, outermost first.
            let mut open: Vec<(&PartId, usize)> = Vec::new();
            let mut around = Vec::new();
            while let Some((id, _, shape)) = shapes.next_if(|it| it.1.id == layer.id) {
                around.clear();
                around.extend(parts.lineage(shape.part.as_ref()).map(|part| &part.id));
                let shared =
                    open.iter().zip(around.iter().rev()).take_while(|(a, b)| a.0 == **b).count();
                open.truncate(shared);
                for &part in around.iter().rev().skip(shared) {
                    let node = tree
                        .push(Item::Part(part.clone()), Some(open.last().map_or(top, |it| it.1)));
                    tree.push_empty(&mut empty, Some(part), node);
                    open.push((part, node));
                }
                tree.push(Item::Shape(id), Some(open.last().map_or(top, |it| it.1)));
            }
        }
        for at in (0..tree.nodes.len()).rev() {
            if let TreeNode { parent: Some(parent), end, .. } = tree.nodes[at] {
                tree.nodes[parent].end = tree.nodes[parent].end.max(end);
            }
        }
        tree
    }

    fn push(&mut self, item: Item, parent: Option<usize>) -> usize {
        let (at, depth) = (self.nodes.len(), parent.map_or(0, |it| self.nodes[it].depth + 1));
        self.nodes.push(TreeNode { item, parent, depth, end: at + 1 });
        at
    }

    /// Adds the parts in `outer` that have no shapes, if they have not been added.
    fn push_empty<'a>(
        &mut self,
        empty: &mut HashMap<Option<&'a PartId>, Vec<&'a PartId>>,
        outer: Option<&'a PartId>,
        parent: usize,
    ) {
        for part in empty.remove(&outer).unwrap_or_default() {
            let node = self.push(Item::Part(part.clone()), Some(parent));
            self.push_empty(empty, Some(part), node);
        }
    }

    pub fn nodes(&self) -> &[TreeNode] {
        &self.nodes
    }

    /// The node `at` and its descendants.
    pub fn span(&self, at: usize) -> std::ops::Range<usize> {
        at..self.nodes[at].end
    }

    /// The children of a node, or the layers, front to back.
    pub fn children(&self, of: Option<usize>) -> impl Iterator<Item = usize> {
        let (first, end) = of.map_or((0, self.nodes.len()), |at| (at + 1, self.nodes[at].end));
        let before_end = move |at: usize| (at < end).then_some(at);
        std::iter::successors(before_end(first), move |at| before_end(self.nodes[*at].end))
    }

    /// The node `at`, then its parent, and so on to its layer.
    pub fn lineage(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |at| self.nodes[*at].parent)
    }

    pub fn layer_of(&self, at: usize) -> LayerId {
        match self.nodes[self.lineage(at).last().unwrap_or(at)].item {
            Item::Layer(layer) => layer,
            _ => LayerId::default(),
        }
    }

    /// The shapes at or under a node, front to back.
    pub fn shapes(&self, at: usize) -> impl DoubleEndedIterator<Item = Id> {
        self.nodes[self.span(at)].iter().filter_map(|node| match node.item {
            Item::Shape(id) => Some(id),
            _ => None,
        })
    }
}
