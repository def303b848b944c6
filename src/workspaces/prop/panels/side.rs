//! The lists of layers and of shapes, both front to back.

use super::LIST_ENDS;
use crate::document::Id;
use crate::editor::{Action, Arrange, Workspace};
use crate::prop::Layer;
use crate::ui::{Icon, Layout, ListEvent, Row, Ui};
use crate::workspaces::prop::PropWorkspace;
use crate::workspaces::prop::tools::Tool;

fn layer_row(layer: &Layer, is_active: bool) -> Row<'_> {
    let (eye, hide) = if layer.hidden { (Icon::EyeOff, "Show") } else { (Icon::Eye, "Hide") };
    let (padlock, lock) =
        if layer.locked { (Icon::Lock, "Unlock") } else { (Icon::LockOpen, "Lock") };
    Row::new(&layer.name)
        .icon(Icon::Layers)
        .selected(is_active)
        .dimmed(layer.hidden)
        .action(eye, hide)
        .action(padlock, lock)
}

impl PropWorkspace {
    pub(super) fn layer_list(&mut self, ui: &mut Ui) {
        ui.panel_header("Layers", |ui| {
            [Action::AddLayer, Action::DeleteLayer]
                .into_iter()
                .for_each(|it| self.command_icon(ui, it))
        });
        let (layers, active) = (&self.info().layers, self.active_layer().map(|layer| layer.id));
        let place = |row: usize| layers.len() - 1 - row;
        let most_rows = ((ui.size().height / 200.0) as usize).max(1);
        let height = layers.len().min(most_rows) as f64 * ui.density().hit() + LIST_ENDS;
        let event = ui.group(Layout::column().height(height), |ui| {
            let current = layers.iter().rev().position(|layer| Some(layer.id) == active);
            let list = ui.list("Layers", layers.len()).current(current).renamable().reorderable();
            list.show(|row| layer_row(&layers[place(row)], Some(row) == current))
        });
        let id = |row: usize| layers[place(row)].id;
        match event {
            Some(ListEvent::Select(row)) => {
                self.layer = id(row);
                self.editor.selection.clear();
            }
            Some(ListEvent::Rename(row, name)) => {
                self.change_layer("Rename Layer", id(row), |it| it.name = name)
            }
            Some(ListEvent::Action { row, action: 0 }) => {
                self.change_layer("Show or Hide Layer", id(row), |it| it.hidden ^= true)
            }
            Some(ListEvent::Action { row, .. }) => {
                self.change_layer("Lock or Unlock Layer", id(row), |it| it.locked ^= true)
            }
            Some(ListEvent::Move { from, to }) => {
                let (from, to) = (place(from), place(to));
                self.change_info("Reorder Layers", |info| {
                    let layer = info.layers.remove(from);
                    info.layers.insert(to, layer);
                });
            }
            _ => {}
        }
    }

    fn shape_row(&self, id: Id) -> Row<'_> {
        let row = Row::new(self.name_of(id))
            .selected(self.editor.selection.contains(&id))
            .dimmed(!self.can_pick(id));
        let Some(shape) = self.shape(id) else { return row };
        let layer = self.info().layer(shape.layer).filter(|_| self.info().layers.len() > 1);
        let group = shape.groups.first().map(|group| format!("Group {}", u64::from(*group) + 1));
        let details: Vec<String> =
            group.into_iter().chain(layer.map(|it| it.name.clone())).collect();
        let paint = if shape.has_fill() { &shape.style.fill } else { &shape.style.outline };
        row.swatch(paint.flat_color()).detail(details.join(" · "))
    }

    pub(super) fn shape_list(&mut self, ui: &mut Ui) {
        let stack = self.stack();
        if stack.is_empty() {
            return ui.empty_state(
                Icon::PenTool,
                "Nothing is drawn",
                "Choose a tool, or right click the canvas.",
            );
        }
        let first = self.editor.selection.first();
        let current = first.and_then(|first| stack.iter().position(|id| id == first));
        let list = ui.list("Shapes", stack.len()).current(current).multiple().reorderable();
        let Some(event) = list.show(|row| self.shape_row(stack[row])) else { return };
        if !matches!(self.tool, Tool::Select | Tool::Vertices | Tool::Gradient | Tool::Eyedropper) {
            self.use_tool(Tool::Select);
        }
        let selection = &mut self.editor.selection;
        match event {
            ListEvent::Select(row) => *selection = [stack[row]].into(),
            ListEvent::Toggle(row) if !selection.remove(&stack[row]) => {
                _ = selection.insert(stack[row])
            }
            ListEvent::SelectRange(rows) => *selection = stack[rows].iter().copied().collect(),
            ListEvent::Activate(_) => self.use_tool(Tool::Vertices),
            ListEvent::Move { from, to } => _ = self.restack(from, to),
            _ => {}
        }
        self.drop_unpickable();
    }
}
