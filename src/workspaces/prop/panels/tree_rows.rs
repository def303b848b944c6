//! Which nodes of a prop's tree have a row: those that are unfolded, or that match a search.

use std::collections::HashMap;
use std::sync::Arc;

use crate::editor::{Cached, Editing};
use crate::prop::{Branches, Item, Prop, Tree};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::names::{name_of, part_name};

pub fn name_of_item(prop: &Prop, item: &Item) -> String {
    match item {
        Item::Layer(id) => prop.info.layer(*id).map(|it| it.name.clone()).unwrap_or_default(),
        Item::Part(id) => prop.info.parts.get(id).map_or("", part_name).to_owned(),
        Item::Shape(id) => name_of(prop.shapes.get(*id)),
    }
}

/// The rows are listed again only when the prop, the search or a fold changes.
#[derive(Default)]
pub struct TreeRows {
    tree: Cached<Tree>,
    /// What was opened or closed. Layers start open, and parts closed.
    opened: HashMap<Item, bool>,
    /// The nodes that have a row, in rising order, and what they were listed for.
    listed: Option<(Arc<Tree>, String, Arc<[usize]>)>,
    followed: Option<Arc<Branches>>,
    /// The first selected node.
    current: Option<usize>,
}

impl TreeRows {
    pub fn update(&mut self, canvas: &PropCanvas, query: &str) -> (Arc<Tree>, Arc<[usize]>) {
        let tree = self.tree.settled(canvas.editor(), || Tree::of(canvas.prop()));
        self.listed.take_if(|(old, old_query, _)| !Arc::ptr_eq(old, &tree) || old_query != query);
        self.follow(&tree, canvas.branches());
        let rows = match &self.listed {
            Some((.., rows)) => rows.clone(),
            None => {
                let rows = if query.is_empty() {
                    self.unfolded(&tree)
                } else {
                    matching(canvas.prop(), &tree, query)
                };
                self.listed.insert((tree.clone(), query.to_owned(), rows.into())).2.clone()
            }
        };
        (tree, rows)
    }

    /// Unfolds the way to a new selection.
    fn follow(&mut self, tree: &Tree, branches: Arc<Branches>) {
        let old = self.followed.replace(branches.clone());
        if old.as_ref().is_some_and(|old| Arc::ptr_eq(old, &branches)) {
            return;
        }
        self.current = tree.nodes().iter().position(|node| branches.contains(&node.item));
        for at in self.current.into_iter().flat_map(|at| tree.lineage(at).skip(1)) {
            self.open(&tree.nodes()[at].item, true);
        }
    }

    pub fn current(&self) -> Option<usize> {
        self.current
    }

    pub fn is_open(&self, item: &Item) -> bool {
        self.opened.get(item).copied().unwrap_or(matches!(item, Item::Layer(_)))
    }

    pub fn open(&mut self, item: &Item, is_open: bool) {
        if self.is_open(item) != is_open {
            self.opened.insert(item.clone(), is_open);
            self.listed = None;
        }
    }

    fn unfolded(&self, tree: &Tree) -> Vec<usize> {
        let (mut rows, mut at) = (Vec::new(), 0);
        while let Some(node) = tree.nodes().get(at) {
            rows.push(at);
            let end = tree.span(at).end;
            at = if end > at + 1 && self.is_open(&node.item) { at + 1 } else { end };
        }
        rows
    }
}

/// The nodes whose names contain `query`, and those around them.
fn matching(prop: &Prop, tree: &Tree, query: &str) -> Vec<usize> {
    let (query, mut is_shown) = (query.trim().to_lowercase(), vec![false; tree.nodes().len()]);
    for (at, node) in tree.nodes().iter().enumerate().rev() {
        is_shown[at] =
            is_shown[at] || name_of_item(prop, &node.item).to_lowercase().contains(&query);
        if let Some(parent) = node.parent {
            is_shown[parent] |= is_shown[at];
        }
    }
    (0..is_shown.len()).filter(|at| is_shown[*at]).collect()
}
