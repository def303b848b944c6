//! Layers, and the style that new shapes on them start with.

use super::{Change, PropWorkspace, each_shape};
use crate::document::Id;
use crate::editor::{Arrange, place_between};
use crate::paint::{Paint, Style};
use crate::path::Path;
use crate::prop::{Geometry, Layer, LayerId, Material, PropTheme, Shape};
use crate::ui::Tone;

pub fn layer_mut<'a>(edit: &'a mut Change, id: LayerId) -> Option<&'a mut Layer> {
    edit.info().layers.iter_mut().find(|layer| layer.id == id)
}

/// Colours that still are the old material's become the new one's. Custom colours stay.
pub fn set_material(edit: &mut Change, theme: &PropTheme, material: Material) {
    let old = std::mem::replace(&mut edit.info().material, material);
    let (tints, new) = ([theme.style(old), old.style()], theme.style(material));
    let retint = |style: &mut Style| {
        let is = |paint: &Paint, tint: &Paint| matches!(paint, Paint::Solid(it) if it.color() == tint.flat_color());
        if tints.iter().any(|tint| is(&style.fill, &tint.fill)) {
            style.fill = new.fill.clone();
        }
        if tints.iter().any(|tint| is(&style.outline, &tint.outline)) {
            style.outline = new.outline.clone();
        }
    };
    edit.info().layers.iter_mut().for_each(|layer| retint(&mut layer.style));
    let ids: Vec<Id> = edit.document().shapes.iter().map(|(id, _)| id).collect();
    each_shape(edit, &ids, |shape| retint(&mut shape.style));
}

impl PropWorkspace {
    /// The one that is drawn on.
    pub(super) fn active_layer(&self) -> Option<&Layer> {
        self.info().layer(self.layer).or(self.info().layers.last())
    }

    /// An empty shape to draw with, in the flat colours of the one just drawn or else of its
    /// layer. Says why, if the layer takes none.
    pub(super) fn new_shape(&mut self) -> Option<Shape> {
        let Some(layer) = self.active_layer().filter(|layer| !layer.hidden && !layer.locked) else {
            self.editor
                .tell(Tone::Warning, "Choose a layer that is shown and unlocked, or add one.");
            return None;
        };
        let last = self
            .selected_shapes()
            .next()
            .filter(|(_, it)| self.tool.draws() && it.layer == layer.id);
        let mut style = last.map_or(&layer.style, |(_, shape)| &shape.style).clone();
        for paint in [&mut style.fill, &mut style.outline] {
            if let Paint::Gradient(_) = paint {
                *paint = paint.flat_color().into();
            }
        }
        Some(Shape::new(Geometry::Path(Path::default()), style, layer.id))
    }

    /// The selection; without one, the style of new shapes.
    pub(super) fn restyle(&mut self, label: &str, change: impl Fn(&mut Style)) {
        match self.active_layer().map(|layer| layer.id) {
            Some(id) if self.editor.selection.is_empty() => {
                self.change_layer(label, id, |it| change(&mut it.style))
            }
            _ => _ = self.change_selected(label, |shape| change(&mut shape.style)),
        }
    }

    pub(super) fn change_layer(
        &mut self,
        label: &str,
        id: LayerId,
        change: impl FnOnce(&mut Layer),
    ) {
        self.editor.edit(label, |edit| layer_mut(edit, id).map(change));
        self.drop_unpickable();
    }

    pub(super) fn drop_unpickable(&mut self) {
        self.editor.selection =
            self.editor.selection.iter().copied().filter(|id| self.can_pick(*id)).collect();
    }

    /// Just in front of the active one.
    pub(super) fn add_layer(&mut self) {
        let (info, active) = (self.info(), self.active_layer());
        let style = active.map_or_else(|| self.theme.style(info.material), |it| it.style.clone());
        let mut names = (info.layers.len() + 1..).map(|number| format!("Layer {number}"));
        let name =
            names.find(|name| info.layers.iter().all(|it| it.name != *name)).unwrap_or_default();
        let place =
            info.layers.iter().position(|it| Some(it) == active).map_or(0, |place| place + 1);
        let layer = Layer::new(info.unused_layer_id(), &name, style);
        self.layer = layer.id;
        self.editor.selection.clear();
        self.change_info("Add Layer", |info| info.layers.insert(place, layer));
    }

    /// With its shapes.
    pub(super) fn delete_layer(&mut self) {
        let Some(layer) = self.active_layer().map(|layer| layer.id) else { return };
        let shapes = self.prop().shapes.iter().filter(|(_, shape)| shape.layer == layer);
        let ids: Vec<Id> = shapes.map(|(id, _)| id).collect();
        self.editor.edit("Delete Layer", |edit| {
            ids.into_iter().for_each(|id| edit.remove(id));
            edit.info().layers.retain(|it| it.id != layer);
        });
    }

    /// Every shape, front to back.
    pub(super) fn stack(&self) -> std::sync::Arc<Vec<Id>> {
        self.stack.settled(&self.editor, || {
            self.prop().paint_order().iter().rev().map(|it| it.0).collect()
        })
    }

    /// Moves a shape within [`Self::stack`], onto the layer of the one whose place it takes.
    pub(super) fn restack(&mut self, from: usize, to: usize) -> Option<()> {
        let mut stack = (*self.stack()).clone();
        let (moved, layer) = (*stack.get(from)?, self.shape(*stack.get(to)?)?.layer);
        stack.remove(from);
        let on_layer = |ids: &[Id]| -> Vec<Id> {
            ids.iter()
                .rev()
                .copied()
                .filter(|id| self.shape(*id).is_some_and(|it| it.layer == layer))
                .collect()
        };
        let (ahead, behind) = (on_layer(&stack[..to]), on_layer(&stack[to..]));
        self.editor.edit("Reorder", |edit| {
            each_shape(edit, [&moved], |shape| shape.layer = layer);
            place_between(edit, &behind, &[moved], &ahead);
        });
        self.drop_unpickable();
        Some(())
    }
}
