//! Copying shapes within a prop, and bringing them in from another.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, Vec2};

use super::parts::{common_parent, edit_parts, graft};
use crate::document::Id;
use crate::editor::paths::{Copier, PathCanvas};
use crate::editor::{Arrange, Clip, Editing, Transaction};
use crate::prop::{Layer, Prop, Shape};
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
        let Some(Shape { layer, part, .. }) = canvas.new_record() else { return };
        let again = self.last.take().filter(|(last, _)| Arc::ptr_eq(last, &content));
        let count = again.map_or(1, |(_, count)| count + 1);
        let offset = Affine::translate(PASTE_OFFSET * f64::from(count));
        let mut moved = prop.clone();
        moved.info.transform(offset);
        canvas.use_tool(ToolKind::Select);
        add_selected(canvas, "Paste", |edit| {
            graft(edit, &moved, part.as_ref(), |shape| {
                shape.layer = layer;
                shape.transform(offset);
            });
        });
        canvas.drop_unpickable();
        let view = canvas.editor().camera.visible();
        if let Some(pasted) = canvas.editor().selected_ink().filter(|ink| !ink.overlaps(view)) {
            canvas.editor_mut().camera.bring_into_view(pasted);
        }
        self.last = Some((content, count));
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
        graft(edit, other, None, |shape| shape.layer = ids[&shape.layer]);
    });
    if let Some(added) = canvas.editor().selected_ink() {
        canvas.editor_mut().camera.bring_into_view(added);
    }
    canvas.drop_unpickable();
}

fn add_selected(canvas: &mut PropCanvas, label: &str, add: impl FnOnce(&mut Transaction<Prop>)) {
    let first = canvas.prop().shapes.next_id();
    if edit_parts(canvas, label, add) {
        canvas.editor_mut().select_from(first);
        canvas.follow_palette();
    }
}

pub fn copy(canvas: &mut PropCanvas, cut: bool) -> Clip {
    if cut {
        canvas.drop_unpickable();
    }
    let prop = canvas.prop().excerpt(&canvas.branches());
    if cut {
        canvas.delete_shapes("Cut");
    }
    // Without text of its own, older text on the system's clipboard would be pasted instead.
    let text = format!("Backlot shapes: {}", prop.shapes.len());
    Clip { content: Some(Arc::new(prop)), text: Some(text) }
}

/// Copies the selection in place, ready to be dragged or nudged.
pub fn duplicate(canvas: &mut PropCanvas) {
    let branches = canvas.branches();
    let (copy, parent) =
        (canvas.prop().excerpt(&branches), common_parent(canvas.prop(), &branches));
    canvas.use_tool(ToolKind::Select);
    add_selected(canvas, "Duplicate", |edit| graft(edit, &copy, parent.as_ref(), |_| {}));
    canvas.drop_unpickable();
}

/// Duplicates the shapes `ids`, with the parts that they amount to, once for each transform.
pub fn copier(canvas: &PropCanvas, ids: &[Id]) -> Copier<Prop> {
    let prop = canvas.prop();
    let branches = prop.branches(&ids.iter().copied().collect(), canvas.scope().entered());
    let (copy, parent) = (prop.excerpt(&branches), common_parent(prop, &branches));
    Box::new(move |edit, transforms| {
        for transform in transforms {
            let mut moved = copy.clone();
            moved.info.transform(*transform);
            graft(edit, &moved, parent.as_ref(), |shape| shape.transform(*transform));
        }
    })
}
