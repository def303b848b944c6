//! Which layer is shown, and adding, ordering and deleting layers.

use std::sync::Arc;

use super::editing::unused_name;
use super::{WorldWorkspace, counted};
use crate::ui::Tone;
use crate::world::WorldInfo;

/// The layers from the lowest to the highest, and the one that is being edited.
#[derive(Clone, PartialEq)]
pub struct Stack {
    /// Each one's place in the world's list, and its id.
    pub layers: Vec<(usize, Arc<str>)>,
    pub shown: usize,
}

impl Stack {
    /// Shows `wanted`; if there is no such layer, the one that is `fallback` up the stack.
    pub fn new(info: &WorldInfo, wanted: Option<&Arc<str>>, fallback: usize) -> Self {
        let mut layers: Vec<_> = info.layers.iter().map(|it| it.id.clone()).enumerate().collect();
        layers.sort_by_key(|(place, _)| info.layers[*place].level);
        let found = layers.iter().position(|(_, id)| Some(id) == wanted);
        Self { shown: found.unwrap_or(fallback.min(layers.len().saturating_sub(1))), layers }
    }

    /// How many layers above the shown one it is.
    pub fn height_of(&self, layer: &str) -> Option<isize> {
        let place = self.layers.iter().position(|(_, id)| **id == *layer)?;
        Some(place as isize - self.shown as isize)
    }

    pub fn at_height(&self, height: isize) -> Option<&(usize, Arc<str>)> {
        self.layers.get(self.shown.checked_add_signed(height)?)
    }
}

impl WorldWorkspace {
    pub(super) fn stack(&self) -> &Stack {
        &self.editor.art().stack
    }

    /// The id of the shown layer.
    pub fn layer(&self) -> Arc<str> {
        self.stack().at_height(0).map(|(_, id)| id.clone()).unwrap_or_default()
    }

    pub(super) fn show_layer(&mut self, layer: Arc<str>) {
        let stack = Stack::new(&self.editor.document().info, Some(&layer), self.stack().shown);
        if stack != *self.stack() {
            self.marked = None;
            self.editor.change_all_art(|art| art.stack = stack);
        }
    }

    /// Drops the selection, so that nothing out of sight is moved or deleted.
    pub(super) fn go_to_layer(&mut self, layer: Arc<str>) {
        if layer != self.layer() {
            self.editor.selection.clear();
            self.show_layer(layer);
        }
    }

    pub(super) fn add_layer(&mut self) {
        let layers = &self.editor.document().info.layers;
        let name = unused_name("Layer", layers.iter().map(|layer| &*layer.name));
        let layer = self.editor.edit("Add Layer", |edit| edit.info().add_layer(&name));
        self.go_to_layer(layer);
    }

    /// By places up the stack. Each place keeps its level.
    pub(super) fn move_layer(&mut self, from: usize, to: usize) {
        self.editor.edit("Move Layer", |edit| {
            edit.info().layers.sort_by_key(|layer| layer.level);
            edit.info().move_layer(from, to);
        });
    }

    /// By its place in the world's list.
    pub(super) fn delete_layer(&mut self, place: usize) {
        let layer = self.index().world().info.layers.get(place);
        let layer = layer.map(|it| (it.name.clone(), it.id.clone()));
        let before = self.survey.stages_on.clone();
        if self.make("Delete Layer", self.index().may_delete_layer(place))
            && let Some((name, id)) =
                layer.filter(|(_, id)| !self.survey.stages_on.contains_key(id))
            && let Some(stages) = before.get(&id)
        {
            let stages = counted(*stages, "stage");
            self.editor.tell(
                Tone::Plain,
                format!("Deleted {name} and its {stages}. Undo brings them back."),
            );
        }
    }
}
