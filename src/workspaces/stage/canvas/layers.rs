//! The layer that tools add to, and how it follows the selection.

use kurbo::Vec2;

use super::StageCanvas;
use crate::document::Id;
use crate::stage::{Layer, LayerId, Layers, Object};
use crate::workspaces::stage::art::lookup;
use crate::workspaces::stage::mode::Mode;

impl StageCanvas {
    /// Whether a tool that adds to the active layer, or takes from it, may change `id`.
    pub fn is_free_on_active_layer(&self, id: Id) -> bool {
        let stage = self.editor.document();
        let is_active = |it: &Object| stage.layer_of(it).id == self.active_layer().id;
        self.object(id).is_some_and(|it| is_active(it) && stage.is_within_reach(it))
    }

    pub fn layers(&self) -> &Layers {
        &self.editor.document().info.layers
    }

    /// The layer that tools add to, and in whose space they work.
    pub fn active_layer(&self) -> &Layer {
        lookup::active_layer(&self.editor)
    }

    pub fn activate_layer(&mut self, layer: LayerId) {
        if self.active_layer().id != layer {
            self.editor.change_art(|art, _| {
                art.activate_layer(layer);
                Vec::new()
            });
        }
    }

    pub fn activate_layer_of(&mut self, id: Id) {
        if let Some(object) = self.object(id) {
            self.activate_layer(self.editor.document().layer_of(object).id.clone());
        }
    }

    /// From a place on `layer` to what it lies over on the active one.
    pub fn offset_of(&self, layer: &LayerId) -> Vec2 {
        self.editor.camera.offset_of(self.editor.art().parallax_of(self.layers().get(layer)))
    }

    /// Makes the selection's layer the active one, and drops what cannot be edited along with it.
    pub fn follow_selection(&mut self) {
        if self.layers().are_plain() || self.editor.has_draft() || self.mode() != Mode::Edit {
            return;
        }
        let mut selection = std::mem::take(&mut self.editor.selection);
        selection.retain(|id| self.is_within_reach(*id));
        let is_active =
            |id: &Id| self.object(*id).is_some_and(|it| it.layer == self.active_layer().id);
        if let Some(first) = selection.first().filter(|_| !selection.iter().any(is_active)) {
            self.activate_layer_of(*first);
        }
        selection.retain(|id| lookup::moves_with_active_layer(&self.editor, *id));
        self.editor.selection = selection;
    }
}
