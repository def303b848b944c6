//! A scene as a tree of nodes.

use std::borrow::Cow;
use std::collections::HashMap;

use super::value::{File, Property, Value};
use crate::export::{Unique, safe_name};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

pub const ROOT: NodeId = NodeId(0);

#[derive(Clone, PartialEq)]
pub enum Kind {
    Class(&'static str),
    Instance(File),
    /// It comes with an instance around it, and is here only to be changed.
    Inherited,
}

#[derive(Clone)]
pub struct Node {
    pub name: String,
    pub kind: Kind,
    pub groups: Vec<String>,
    /// Godot sets them in this order.
    pub properties: Vec<(Cow<'static, str>, Value)>,
    /// The properties that are given as paths, and set to the nodes that those lead to.
    pub node_properties: Vec<String>,
    /// Whether an instance changes any of the nodes that come with it.
    pub is_editable: bool,
    pub children: Vec<NodeId>,
    parent: NodeId,
}

impl Node {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.properties.iter().find(|it| it.0 == key).map(|it| &it.1)
    }

    pub fn set(&mut self, key: impl Into<Cow<'static, str>>, value: Value) {
        let key = key.into();
        self.properties.retain(|it| it.0 != key);
        self.properties.push((key, value));
    }

    pub fn extend(&mut self, properties: impl IntoIterator<Item = Property>) {
        for (key, value) in properties {
            self.set(key, value);
        }
    }

    pub fn join(&mut self, group: &str) {
        if !(group.is_empty() || self.groups.iter().any(|it| it == group)) {
            self.groups.push(group.to_owned());
        }
    }
}

#[derive(Clone)]
pub struct Scene {
    nodes: Vec<Node>,
    /// The names in use under each node.
    names: HashMap<NodeId, Unique>,
}

impl Scene {
    pub fn new(name: &str, class: &'static str) -> Self {
        let mut scene = Self { nodes: Vec::new(), names: HashMap::new() };
        scene.push(ROOT, safe_name(name), Kind::Class(class));
        scene
    }

    /// Adds a node, whose name is made valid and different from its siblings'.
    pub fn add(
        &mut self,
        parent: NodeId,
        name: &str,
        class: &'static str,
        properties: impl IntoIterator<Item = Property>,
    ) -> NodeId {
        self.add_any(parent, name, Kind::Class(class), properties)
    }

    pub fn add_any(
        &mut self,
        parent: NodeId,
        name: &str,
        kind: Kind,
        properties: impl IntoIterator<Item = Property>,
    ) -> NodeId {
        let name = self.names.entry(parent).or_default().take(&safe_name(name));
        let id = self.push(parent, name, kind);
        self[id].extend(properties);
        id
    }

    /// The node in `instance` that stands for `inner` of its scene, to be changed or added to.
    pub fn inherited(&mut self, instance: NodeId, scene: &Self, inner: NodeId) -> NodeId {
        let mut node = instance;
        self[instance].is_editable |= inner != ROOT;
        for step in scene.lineage(inner) {
            let name = &scene[step].name;
            let known = self[node].children.iter().copied().find(|it| self[*it].name == *name);
            node = known.unwrap_or_else(|| self.push(node, name.clone(), Kind::Inherited));
        }
        node
    }

    /// Keeps new children of `node` from the names of those that `inner` of `scene` has.
    pub fn reserve_names(&mut self, node: NodeId, scene: &Self, inner: NodeId) {
        let names = self.names.entry(node).or_default();
        for child in &scene[inner].children {
            names.take(&scene[*child].name);
        }
    }

    fn push(&mut self, parent: NodeId, name: String, kind: Kind) -> NodeId {
        let id = NodeId(self.nodes.len());
        let (groups, properties, node_properties, is_editable, children) = Default::default();
        self.nodes.push(Node {
            name,
            kind,
            groups,
            properties,
            node_properties,
            is_editable,
            children,
            parent,
        });
        if id != ROOT {
            self[parent].children.push(id);
        }
        id
    }

    /// The nodes from a child of the root down to `node`.
    fn lineage(&self, node: NodeId) -> Vec<NodeId> {
        let upwards = std::iter::successors(Some(node), |it| Some(self[*it].parent));
        let mut lineage = Vec::from_iter(upwards.take_while(|it| *it != ROOT));
        lineage.reverse();
        lineage
    }

    pub fn path(&self, from: NodeId, to: NodeId) -> String {
        let (from, to) = (self.lineage(from), self.lineage(to));
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let down = to[shared..].iter().map(|it| self[*it].name.as_str());
        let steps = Vec::from_iter(from[shared..].iter().map(|_| "..").chain(down));
        if steps.is_empty() { ".".to_owned() } else { steps.join("/") }
    }
}

impl std::ops::Index<NodeId> for Scene {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl std::ops::IndexMut<NodeId> for Scene {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
    }
}
