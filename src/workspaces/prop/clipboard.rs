//! Copying shapes within a prop, and bringing them in from another.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, Vec2};

use super::objects::unused_group;
use super::tools::Tool;
use super::{Change, PropWorkspace};
use crate::editor::Clip;
use crate::prop::{Layer, Prop, PropInfo, Shape};
use crate::ui::Tone;

const PASTE_OFFSET: Vec2 = Vec2::new(16.0, 16.0);

/// The last thing pasted and how often, so that each copy lands beside the one before.
pub type Pasted = Option<(Arc<dyn Any + Send + Sync>, u32)>;

/// In front of all others, and in groups of their own.
fn add_shapes(edit: &mut Change, shapes: Vec<Shape>) {
    let (first, mut numbers) = (unused_group(edit.document()), HashMap::new());
    for mut shape in shapes {
        for group in &mut shape.groups {
            let next = first.wrapping_add(numbers.len() as u32);
            *group = *numbers.entry(*group).or_insert(next);
        }
        edit.push(shape);
    }
}

impl PropWorkspace {
    /// Adds the layers and shapes of `other` in front of this prop's own, as one undo step named
    /// `label`, and selects them.
    pub fn add_prop(&mut self, label: &str, other: &Prop) {
        self.use_tool(Tool::Select);
        self.add_selected(label, |edit| {
            let mut ids = HashMap::new();
            for layer in &other.info.layers {
                let id = edit.info().unused_layer_id();
                ids.insert(layer.id, id);
                edit.info().layers.push(Layer { id, ..layer.clone() });
            }
            let shapes = other.paint_order().into_iter();
            add_shapes(
                edit,
                shapes
                    .map(|(_, layer, it)| Shape { layer: ids[&layer.id], ..it.clone() })
                    .collect(),
            );
        });
        self.drop_unpickable();
    }

    /// The selected shapes, on the layers that they use.
    pub fn selection_as_prop(&self) -> Prop {
        let shapes = self.editor.selected().into_iter().filter_map(|id| self.shape(id).cloned());
        let mut layers = self.info().layers.clone();
        layers.retain(|layer| self.selected_shapes().any(|(_, shape)| shape.layer == layer.id));
        Prop { info: PropInfo { layers, ..PropInfo::default() }, shapes: shapes.collect() }
    }

    fn add_selected(&mut self, label: &str, add: impl FnOnce(&mut Change)) {
        let first = self.prop().shapes.next_id();
        if self.show(add) {
            self.editor.commit(label);
            self.select_from(first);
        } else {
            self.editor.tell(Tone::Warning, "That would be outside the range of coordinates.");
        }
    }

    pub(super) fn copy_shapes(&mut self, cut: bool) -> Clip {
        if cut {
            self.drop_unpickable();
        }
        let prop = self.selection_as_prop();
        if cut {
            self.delete_shapes("Cut");
        }
        // Without text of its own, older text on the system's clipboard would be pasted instead.
        let text = format!("Backlot shapes: {}", prop.shapes.len());
        Clip { content: Some(Arc::new(prop)), text: Some(text) }
    }

    pub(super) fn paste_shapes(&mut self, clip: &Clip) -> Option<()> {
        let content = clip.content.clone()?;
        let (prop, layer) = (content.downcast_ref::<Prop>()?, self.new_shape()?.layer);
        let again = self.pasted.take().filter(|(last, _)| Arc::ptr_eq(last, &content));
        let count = again.map_or(1, |(_, count)| count + 1);
        let shapes = prop.shapes.in_order().map(|(_, shape)| {
            let mut shape = Shape { layer, ..shape.clone() };
            shape.transform(Affine::translate(PASTE_OFFSET * f64::from(count)));
            shape
        });
        self.use_tool(Tool::Select);
        self.add_selected("Paste", |edit| add_shapes(edit, shapes.collect()));
        self.pasted = Some((content, count));
        Some(())
    }

    /// In place, ready to be dragged or nudged.
    pub(super) fn duplicate(&mut self) {
        let shapes =
            self.editor.selected().into_iter().filter_map(|id| self.shape(id).cloned()).collect();
        self.use_tool(Tool::Select);
        self.add_selected("Duplicate", |edit| add_shapes(edit, shapes));
    }
}
