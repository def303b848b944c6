//! The order of a world's layers, and which of them is shown.

use std::sync::Arc;

use crate::world::WorldInfo;

#[derive(Clone, PartialEq)]
pub struct LayerStack {
    layers: Vec<(usize, Arc<str>)>,
    shown: usize,
}

impl LayerStack {
    /// Shows the layer `wanted`, or if there is none, the layer at position `fallback`.
    pub fn new(info: &WorldInfo, wanted: Option<&Arc<str>>, fallback: usize) -> Self {
        let mut layers: Vec<_> = info.layers.iter().map(|it| it.id.clone()).enumerate().collect();
        layers.sort_by_key(|(place, _)| info.layers[*place].level);
        let found = layers.iter().position(|(_, id)| Some(id) == wanted);
        Self { shown: found.unwrap_or(fallback.min(layers.len().saturating_sub(1))), layers }
    }

    /// Each layer's place in the world's list and its id, from the lowest to the highest.
    pub fn layers(&self) -> &[(usize, Arc<str>)] {
        &self.layers
    }

    /// The position of the shown layer in [`Self::layers`].
    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn shown_id(&self) -> Option<&Arc<str>> {
        self.at_height(0).map(|(_, id)| id)
    }

    /// How many layers above the shown one `layer` is.
    pub fn height_of(&self, layer: &str) -> Option<isize> {
        let place = self.layers.iter().position(|(_, id)| **id == *layer)?;
        Some(place as isize - self.shown as isize)
    }

    pub fn at_height(&self, height: isize) -> Option<&(usize, Arc<str>)> {
        self.layers.get(self.shown.checked_add_signed(height)?)
    }
}
