//! The list of shapes, front to back.

use crate::document::Id;
use crate::editor::{Arrange, Cached, Editing};
use crate::ui::{Icon, ListEvent, Row, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::layers::restack;
use crate::workspaces::prop::names::name_of;
use crate::workspaces::prop::tool_kind::ToolKind;

#[derive(Default)]
pub struct ShapeList {
    /// Every shape, front to back.
    stack: Cached<Vec<Id>>,
}

impl ShapeList {
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        let stack = self.stack.settled(canvas.editor(), || {
            canvas.prop().paint_order().iter().rev().map(|(id, ..)| *id).collect()
        });
        if stack.is_empty() {
            return ui.empty_state(
                Icon::PenTool,
                "Nothing is drawn",
                "Choose a tool, or right click the canvas.",
            );
        }
        let first = canvas.editor().selection.first();
        let current = first.and_then(|first| stack.iter().position(|id| id == first));
        let list = ui.list("Shapes", stack.len()).current(current).multiple().reorderable();
        let Some(event) = list.show(|row| shape_row(canvas, stack[row])) else { return };
        if !matches!(
            canvas.tool(),
            ToolKind::Select | ToolKind::Vertices | ToolKind::Gradient | ToolKind::Eyedropper
        ) {
            canvas.use_tool(ToolKind::Select);
        }
        let selection = &mut canvas.editor_mut().selection;
        match event {
            ListEvent::Select(row) => *selection = [stack[row]].into(),
            ListEvent::Toggle(row) if !selection.remove(&stack[row]) => {
                selection.insert(stack[row]);
            }
            ListEvent::SelectRange(rows) => *selection = stack[rows].iter().copied().collect(),
            ListEvent::Activate(_) => canvas.use_tool(ToolKind::Vertices),
            ListEvent::Move { from, to } => restack(canvas, &stack, from, to),
            _ => {}
        }
        canvas.drop_unpickable();
    }
}

fn shape_row(canvas: &PropCanvas, id: Id) -> Row<'_> {
    let row = Row::new(name_of(canvas.shape(id)))
        .selected(canvas.editor().selection.contains(&id))
        .dimmed(!canvas.can_pick(id));
    let Some(shape) = canvas.shape(id) else { return row };
    let layer = canvas.info().layer(shape.layer).filter(|_| canvas.info().layers.len() > 1);
    let group =
        canvas.info().parts.lineage(shape.part.as_ref()).last().map(|part| part.name.clone());
    let details: Vec<String> = group.into_iter().chain(layer.map(|it| it.name.clone())).collect();
    let paint = if shape.has_fill() { &shape.style.fill } else { &shape.style.outline };
    row.swatch(paint.flat_color()).detail(details.join(" · "))
}
