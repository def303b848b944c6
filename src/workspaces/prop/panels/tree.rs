//! The tree of layers, parts and shapes, front to back.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::buttons::{command_icon, command_item};
use super::tree_pictures::TreePictures;
use super::tree_rows::{TreeRows, name_of_item};
use crate::document::Id;
use crate::editor::{Action, Arrange, Editing, Jobs};
use crate::prop::{Branches, Item, Shape, Tree};
use crate::ui::{Icon, Key, Layout, ListEvent, Place, Row, Shortcut, Tone, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::tree::{change_item, delete_item, move_node, part_at};
use crate::workspaces::prop::tool_kind::ToolKind;

const MENU: &str = "Parts and shapes";
const MENU_ITEMS: [&[Action]; 3] = [
    &[Action::Duplicate, Action::Delete],
    &[Action::Group, Action::Ungroup],
    &[Action::ShadeInside, Action::UseAsMask, Action::ReleaseMask],
];
/// A tree with fewer nodes than this is seen at a glance, and has no search field.
const LEAST_SEARCHED: usize = 8;

pub struct TreePanel {
    rows: TreeRows,
    pictures: TreePictures,
    query: String,
    /// The nodes in view that want a picture.
    pictured: Vec<usize>,
    shown: Option<Arc<Tree>>,
    /// The selection that the tree itself last made. Until that changes, the keyboard carries on
    /// from the row that it is on, which may be one that cannot be selected.
    own_selection: Option<BTreeSet<Id>>,
}

impl TreePanel {
    pub fn new(jobs: Jobs) -> Self {
        Self {
            rows: TreeRows::default(),
            pictures: TreePictures::new(jobs),
            query: String::new(),
            pictured: Vec::new(),
            shown: None,
            own_selection: None,
        }
    }

    pub fn tick(&mut self, canvas: &PropCanvas) {
        if let Some(tree) = &self.shown {
            self.pictures.follow(canvas, tree, &self.pictured);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        ui.panel_header("Layers", |ui| {
            command_icon(ui, canvas, Action::AddLayer);
            command_icon(ui, canvas, Action::DeleteLayer);
        });
        let (mut tree, mut rows) = self.rows.update(canvas, &self.query);
        if tree.nodes().len() >= LEAST_SEARCHED || !self.query.is_empty() {
            let layout = Layout::row().pad((8.0, 0.0));
            if ui.group(layout, |ui| ui.search("Search parts and shapes", &mut self.query)) {
                (tree, rows) = self.rows.update(canvas, &self.query);
            }
        }
        self.own_selection.take_if(|selection| *selection != canvas.editor().selection);
        let current = self.current_node(&tree, canvas).and_then(|at| rows.binary_search(&at).ok());
        let (branches, mut pictured) = (canvas.branches(), Vec::new());
        let list =
            ui.tree("Layers", rows.len()).current(current).multiple().renamable().reorderable();
        let event = list.show(|row| {
            pictured.extend(tree.nodes()[rows[row]].parent.map(|_| rows[row]));
            self.row(canvas, &branches, &tree, rows[row])
        });
        pictured.sort_unstable();
        pictured.dedup();
        (self.pictured, self.shown) = (pictured, Some(tree.clone()));
        if canvas.prop().shapes.is_empty() {
            ui.empty_state(
                Icon::PenTool,
                "Nothing is drawn",
                "Choose a tool, or right click the canvas.",
            );
        } else if rows.is_empty() {
            ui.empty_state(Icon::Search, "Nothing has that name", "Try fewer letters.");
        }
        if let Some(event) = event {
            self.answer(ui, canvas, &tree, &rows, event);
        }
        ui.context_menu(MENU, |ui| {
            for (index, actions) in MENU_ITEMS.into_iter().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                for action in actions {
                    command_item(ui, canvas, *action);
                }
            }
        });
    }

    fn current_node(&self, tree: &Tree, canvas: &PropCanvas) -> Option<usize> {
        if self.own_selection.is_some() {
            return None;
        }
        let active = canvas.active_layer()?.id;
        self.rows.current().or_else(|| tree.children(None).find(|at| tree.layer_of(*at) == active))
    }

    fn row(
        &self,
        canvas: &PropCanvas,
        branches: &Branches,
        tree: &Tree,
        at: usize,
    ) -> Row<'static> {
        let node = &tree.nodes()[at];
        let item = &node.item;
        let mut row = Row::new(name_of_item(canvas.prop(), item))
            .indent(node.depth.try_into().unwrap_or(u8::MAX))
            .selected(branches.contains(item));
        if !matches!(item, Item::Shape(_)) {
            row = row.expanded(!self.query.is_empty() || self.rows.is_open(item));
        }
        if node.parent.is_some() {
            row = row.thumbnail(self.pictures.get(tree, at));
        }
        match item {
            Item::Layer(id) => {
                let is_active = canvas.active_layer().is_some_and(|layer| layer.id == *id);
                row = (row.toned_icon(
                    Icon::Layers,
                    if is_active { Tone::Accent } else { Tone::Secondary },
                ))
                .description(if is_active { "Layer that is drawn on" } else { "Layer" })
                .selected(is_active && branches.shapes.is_empty());
            }
            Item::Part(_) => {
                row = row.description("Part");
            }
            Item::Shape(id) => {
                if canvas.shape(*id).is_some_and(|shape| shape.mask) {
                    row = row.icon(Icon::SquareDashed).description("Mask");
                }
            }
        }
        let (hidden, locked) = switches(canvas, item);
        let is_dimmed = tree.lineage(at).any(|at| switches(canvas, &tree.nodes()[at].item).0);
        let (eye, hide) = if hidden { (Icon::EyeOff, "Show") } else { (Icon::Eye, "Hide") };
        let (padlock, lock) =
            if locked { (Icon::Lock, "Unlock") } else { (Icon::LockOpen, "Lock") };
        row = row.dimmed(is_dimmed).action(eye, hide).action(padlock, lock);
        row = row.quietly(node.parent.is_some() && !hidden && !locked);
        if node.parent.is_some() && tree.shapes(at).next().is_none() {
            row = row.action(Icon::Trash2, "Delete");
        }
        row
    }

    fn answer(
        &mut self,
        ui: &mut Ui,
        canvas: &mut PropCanvas,
        tree: &Tree,
        rows: &[usize],
        event: ListEvent,
    ) {
        let item = |row: usize| &tree.nodes()[rows[row]].item;
        let mut keeps_cursor = false;
        match event {
            ListEvent::Select(row) => {
                select(canvas, tree, &[rows[row]], false);
                keeps_cursor = true;
            }
            ListEvent::Toggle(row) => {
                select(canvas, tree, &[rows[row]], true);
                keeps_cursor = true;
            }
            ListEvent::SelectRange(range) => {
                keeps_cursor = true;
                select(canvas, tree, &rows[range], false);
            }
            ListEvent::Menu(row) if tree.nodes()[rows[row]].parent.is_some() => {
                if !canvas.branches().contains(item(row)) {
                    select(canvas, tree, &[rows[row]], false);
                }
                ui.open_context_menu(MENU);
            }
            ListEvent::Activate(row) if matches!(item(row), Item::Shape(_)) => {
                select(canvas, tree, &[rows[row]], false);
                canvas.use_tool(ToolKind::Vertices);
            }
            ListEvent::Activate(row) => self.rows.open(item(row), !self.rows.is_open(item(row))),
            ListEvent::Expand(row, is_open) => self.rows.open(item(row), is_open),
            ListEvent::Rename(row, name) => {
                change_item(canvas, "Rename", item(row), |it| *it.name = name)
            }
            ListEvent::Action { row, action: 0 } => {
                change_item(canvas, "Show or Hide", item(row), |it| *it.hidden ^= true);
                keeps_cursor = true;
            }
            ListEvent::Action { row, action: 1 } => {
                change_item(canvas, "Lock or Unlock", item(row), |it| *it.locked ^= true);
                keeps_cursor = true;
            }
            ListEvent::Action { row, .. } => delete_item(canvas, item(row)),
            ListEvent::Drop { from, onto, place } if from != onto => {
                self.carry(canvas, tree, rows[from], rows[onto], place);
            }
            ListEvent::Arrow(row, shortcut) => self.arrow(canvas, tree, rows[row], shortcut),
            _ => {}
        }
        if keeps_cursor {
            self.own_selection = Some(canvas.editor().selection.clone());
        }
    }

    fn carry(
        &mut self,
        canvas: &mut PropCanvas,
        tree: &Tree,
        from: usize,
        onto: usize,
        place: Place,
    ) {
        leave_drawing(canvas);
        if let Item::Layer(layer) = tree.nodes()[from].item {
            canvas.activate_layer(layer);
        }
        self.own_selection = None;
        move_node(canvas, tree, from, onto, place);
    }

    /// Left goes to the parent, and Right to the first child. With Alt they take the row out of
    /// its part and into the part above it, and Up and Down move it among its siblings.
    fn arrow(&mut self, canvas: &mut PropCanvas, tree: &Tree, at: usize, shortcut: Shortcut) {
        let parent = tree.nodes()[at].parent;
        if !shortcut.modifiers.alt {
            let to =
                if shortcut.key == Key::Left { parent } else { tree.children(Some(at)).next() };
            if let Some(to) = to {
                self.own_selection = None;
                select(canvas, tree, &[to], false);
            }
            return;
        }
        let above = tree.children(parent).take_while(|it| *it < at).last();
        let below = tree.children(parent).find(|it| *it > at);
        let outer = parent.filter(|_| part_at(tree, parent).is_some());
        let target = match shortcut.key {
            Key::Up => above.or(outer).map(|it| (it, Place::Before)),
            Key::Down => below.or(outer).map(|it| (it, Place::After)),
            Key::Left => outer.map(|it| (it, Place::After)),
            _ => {
                above.filter(|it| part_at(tree, Some(*it)).is_some()).map(|it| (it, Place::Inside))
            }
        };
        if let Some((onto, place)) = target {
            self.carry(canvas, tree, at, onto, place);
        }
    }
}

/// Whether an item itself is hidden, and whether it is locked.
fn switches(canvas: &PropCanvas, item: &Item) -> (bool, bool) {
    let switches = match item {
        Item::Layer(id) => canvas.info().layer(*id).map(|it| (it.hidden, it.locked)),
        Item::Part(id) => canvas.info().parts.get(id).map(|it| (it.hidden, it.locked)),
        Item::Shape(id) => canvas.shape(*id).map(|it| (it.hidden, it.locked)),
    };
    switches.unwrap_or_default()
}

/// Leaves a tool that draws, or the selection would be taken for what it has just drawn.
fn leave_drawing(canvas: &mut PropCanvas) {
    if !matches!(
        canvas.tool(),
        ToolKind::Select | ToolKind::Vertices | ToolKind::Gradient | ToolKind::Eyedropper
    ) {
        canvas.use_tool(ToolKind::Select);
    }
}

/// Selects `nodes`, or `toggles` them. A layer by itself becomes the one that is drawn on.
fn select(canvas: &mut PropCanvas, tree: &Tree, nodes: &[usize], toggles: bool) {
    if let &[only] = nodes
        && let Item::Layer(layer) = tree.nodes()[only].item
    {
        return canvas.activate_layer(layer);
    }
    leave_drawing(canvas);
    let nodes = nodes.iter().copied().filter(|at| tree.nodes()[*at].parent.is_some());
    let mut ids: BTreeSet<Id> = nodes.clone().flat_map(|at| tree.shapes(at)).collect();
    let parts: HashSet<_> = nodes.clone().filter_map(|at| part_at(tree, Some(at))).collect();
    if !parts.is_empty() {
        // A part may have more shapes than this run of it.
        let prop = canvas.prop();
        let is_in = |shape: &Shape| {
            prop.info.parts.lineage(shape.part.as_ref()).any(|it| parts.contains(&it.id))
        };
        ids.extend(prop.shapes.iter().filter(|(_, shape)| is_in(shape)).map(|(id, _)| id));
    }
    ids.retain(|id| canvas.can_pick(*id));
    let selection = &mut canvas.editor_mut().selection;
    if !toggles {
        *selection = ids;
    } else if ids.is_subset(selection) {
        selection.retain(|id| !ids.contains(id));
    } else {
        selection.extend(ids);
    }
    let outermost = nodes.min_by_key(|at| tree.nodes()[*at].depth);
    canvas.enter(outermost.and_then(|at| part_at(tree, tree.nodes()[at].parent)).cloned());
}
