//! The nodes of a prop that is open for editing.

use std::sync::Arc;

use super::{Figure, Look, Node, NodeBuilder};
use crate::document::Id;
use crate::prop::{Layer, Prop, PropInfo};

/// Shows each shape of a visible layer as one node.
pub struct PropArt;

impl NodeBuilder for PropArt {
    type Document = Prop;

    fn node(&mut self, prop: &Prop, id: Id) -> Option<Node> {
        let entry = prop.shapes.entry(id)?;
        let place = prop.info.place_of(entry.value.layer)?;
        let layer = &prop.info.layers[place];
        let figure = Figure::new(&entry.value, layer.glow)
            .filter(|_| !layer.hidden && !entry.value.mask && !prop.info.hides(&entry.value))?;
        Some(Node {
            rank: place as u32,
            order: entry.order,
            bounds: figure.bounds(),
            look: Look::Figure(Arc::new(figure)),
        })
    }

    fn outdated_by(&self, before: &PropInfo, now: &Prop) -> bool {
        let look = |layer: &Layer| (layer.id, layer.hidden, layer.glow);
        !before.layers.iter().map(look).eq(now.info.layers.iter().map(look))
    }
}
