//! The interface as an AccessKit tree.

use accesskit::{
    Action, Affine, NodeId, Role, TextPosition, TextSelection, TreeId, TreeInfo, TreeUpdate,
};
use kurbo::Rect;

use super::Ui;
use super::id::Id;
use super::layout::Y;
use super::node::{Focus, Level, Node, Sense};

impl From<Id> for NodeId {
    fn from(id: Id) -> Self {
        Self(id.0)
    }
}

impl From<NodeId> for Id {
    fn from(id: NodeId) -> Self {
        Self(id.0)
    }
}

pub(super) fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.x0, rect.y0, rect.x1, rect.y1)
}

impl Ui {
    /// The whole tree as of the last [`run`](Self::run). Bounds are logical pixels, under a root
    /// that scales them.
    pub fn accessibility(&self) -> TreeUpdate {
        let mut nodes: Vec<(NodeId, accesskit::Node)> = Vec::new();
        // For each of our nodes, the place in `nodes` of itself or its nearest accessible ancestor.
        let mut places = vec![0; self.tree.nodes.len()];
        for at in self.tree.layers.iter().flat_map(|&root| self.tree.descendants(root)) {
            let node = &self.tree.nodes[at];
            let parent = if node.level() > Level::Handle { 0 } else { places[node.parent] };
            places[at] = parent;
            let Some((id, mut access)) = node.id.zip(accessible(node)) else { continue };
            if let Some((_, parent)) = nodes.get_mut(parent) {
                parent.push_child(id.into());
            }
            let run = self.text_run(id, &mut access);
            places[at] = nodes.len();
            nodes.push((id.into(), access));
            nodes.extend(run);
        }
        if nodes.is_empty() {
            nodes.push((Id::ROOT.into(), accesskit::Node::new(Role::Window)));
        }
        if let Some((id, announcement)) = self.announcement() {
            nodes[0].1.push_child(id);
            nodes.push((id, announcement));
        }
        nodes[0].1.set_transform(Affine::scale(self.stamps.scale()));
        let focused = self.focus.holder().or(self.tree.canvas()).and_then(|id| self.tree.find(id));
        TreeUpdate {
            focus: nodes[focused.map_or(0, |at| places[at])].0,
            tree: Some(TreeInfo::new(Id::ROOT.into())),
            tree_id: TreeId::ROOT,
            nodes,
        }
    }

    /// Screen readers get a field's text and caret from a child of it.
    fn text_run(&self, id: Id, field: &mut accesskit::Node) -> Option<(NodeId, accesskit::Node)> {
        if !matches!(field.role(), Role::TextInput | Role::SearchInput | Role::SpinButton) {
            return None;
        }
        let (node, text) = (id.with("run").into(), field.value().unwrap_or_default().to_owned());
        let mut run = accesskit::Node::new(Role::TextRun);
        run.set_character_lengths(text.chars().map(|c| c.len_utf8() as u8).collect::<Vec<_>>());
        if let Some(editing) = self.editing.as_ref().filter(|editing| editing.field() == id) {
            let position = |byte: usize| {
                let character_index = text.char_indices().take_while(|&(at, _)| at < byte).count();
                TextPosition { node, character_index }
            };
            let (anchor, focus) = editing.line().selection();
            field.set_text_selection(TextSelection {
                anchor: position(anchor),
                focus: position(focus),
            });
        }
        run.set_value(text);
        field.push_child(node);
        Some((node, run))
    }
}

/// A widget's own description, completed with what follows from its place and behaviour.
pub(super) fn accessible(node: &Node) -> Option<accesskit::Node> {
    let mut access = accesskit::Node::clone(node.access.as_ref()?);
    if access.bounds().is_none() {
        access.set_bounds(bounds(node.placed.rect));
    }
    access.add_action(Action::ScrollIntoView);
    if node.focus > Focus::Never {
        access.add_action(Action::Focus);
    }
    if node.sense == Sense::Click {
        access.add_action(Action::Click);
        if let Some(expanded) = access.is_expanded() {
            access.add_action(if expanded { Action::Collapse } else { Action::Expand });
        }
    }
    if node.placed.overflow > 0.0 {
        access.set_clips_children();
        if node.layout.main_axis() == Y {
            access.set_scroll_y(node.placed.offset);
            access.set_scroll_y_min(0.0);
            access.set_scroll_y_max(node.placed.overflow);
            access.add_action(Action::ScrollUp);
            access.add_action(Action::ScrollDown);
        } else {
            access.add_action(Action::ScrollLeft);
            access.add_action(Action::ScrollRight);
        }
    }
    Some(access)
}
