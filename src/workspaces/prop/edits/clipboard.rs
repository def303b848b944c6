//! Copying shapes within a prop, and bringing them in from another.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, Vec2};

use super::shapes::unused_group;
use crate::editor::paths::PathCanvas;
use crate::editor::{Arrange, Clip, Editing, Transaction};
use crate::prop::{Layer, Prop, PropInfo, Shape};
use crate::ui::Tone;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::tool_kind::ToolKind;

const PASTE_OFFSET: Vec2 = Vec2::new(16.0, 16.0);

/// Remembers what was pasted last and how often, so that each copy lands beside the one before.
#[derive(Default)]
pub struct Paster {
    last: Option<(Arc<dyn Any + Send + Sync>, u32)>,
}

impl Paster {
    pub fn paste(&mut self, canvas: &mut PropCanvas, clip: &Clip) {
        let Some(content) = clip.content.clone() else { return };
        let Some(prop) = content.downcast_ref::<Prop>() else { return };
        let Some(Shape { layer, .. }) = canvas.new_record() else { return };
        let again = self.last.take().filter(|(last, _)| Arc::ptr_eq(last, &content));
        let count = again.map_or(1, |(_, count)| count + 1);
        let shapes = prop.shapes.in_order().map(|(_, shape)| {
            let mut shape = Shape { layer, ..shape.clone() };
            shape.transform(Affine::translate(PASTE_OFFSET * f64::from(count)));
            shape
        });
        canvas.use_tool(ToolKind::Select);
        add_selected(canvas, "Paste", |edit| add_shapes(edit, shapes.collect()));
        let view = canvas.editor().camera.visible();
        if let Some(pasted) = canvas.editor().selected_ink().filter(|ink| !ink.overlaps(view)) {
            canvas.editor_mut().camera.bring_into_view(pasted);
        }
        self.last = Some((content, count));
    }
}

/// Adds shapes in front of all others, and in groups of their own.
fn add_shapes(edit: &mut Transaction<Prop>, shapes: Vec<Shape>) {
    let (first, mut numbers) = (unused_group(edit.document()), HashMap::new());
    for mut shape in shapes {
        for group in &mut shape.groups {
            let next = first.wrapping_add(numbers.len() as u32);
            *group = *numbers.entry(*group).or_insert(next);
        }
        edit.push(shape);
    }
}

/// Adds the layers and shapes of `other` in front of this prop's own, as one undo step named
/// `label`, and selects them.
pub fn add_prop(canvas: &mut PropCanvas, label: &str, other: &Prop) {
    canvas.use_tool(ToolKind::Select);
    add_selected(canvas, label, |edit| {
        let mut ids = HashMap::new();
        for layer in &other.info.layers {
            let id = edit.info().unused_layer_id();
            ids.insert(layer.id, id);
            edit.info().layers.push(Layer { id, ..layer.clone() });
        }
        let shapes = other.paint_order().into_iter();
        add_shapes(
            edit,
            shapes.map(|(_, layer, it)| Shape { layer: ids[&layer.id], ..it.clone() }).collect(),
        );
    });
    if let Some(added) = canvas.editor().selected_ink() {
        canvas.editor_mut().camera.bring_into_view(added);
    }
    canvas.drop_unpickable();
}

/// The selected shapes, on the layers that they use.
fn selection_as_prop(canvas: &PropCanvas) -> Prop {
    let shapes = canvas.editor().selected().into_iter().filter_map(|id| canvas.shape(id).cloned());
    let mut layers = canvas.info().layers.clone();
    layers.retain(|layer| canvas.selected_shapes().any(|(_, shape)| shape.layer == layer.id));
    Prop { info: PropInfo { layers, ..PropInfo::default() }, shapes: shapes.collect() }
}

fn add_selected(canvas: &mut PropCanvas, label: &str, add: impl FnOnce(&mut Transaction<Prop>)) {
    let first = canvas.prop().shapes.next_id();
    if canvas.try_preview(add) {
        canvas.editor_mut().commit(label);
        canvas.editor_mut().select_from(first);
    } else {
        canvas.editor_mut().tell(Tone::Warning, "That would be outside the range of coordinates.");
    }
}

pub fn copy(canvas: &mut PropCanvas, cut: bool) -> Clip {
    if cut {
        canvas.drop_unpickable();
    }
    let prop = selection_as_prop(canvas);
    if cut {
        canvas.delete_shapes("Cut");
    }
    // Without text of its own, older text on the system's clipboard would be pasted instead.
    let text = format!("Backlot shapes: {}", prop.shapes.len());
    Clip { content: Some(Arc::new(prop)), text: Some(text) }
}

/// Copies the selection in place, ready to be dragged or nudged.
pub fn duplicate(canvas: &mut PropCanvas) {
    let shapes =
        canvas.editor().selected().into_iter().filter_map(|id| canvas.shape(id).cloned()).collect();
    canvas.use_tool(ToolKind::Select);
    add_selected(canvas, "Duplicate", |edit| add_shapes(edit, shapes));
}
