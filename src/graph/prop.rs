//! The nodes of a prop that is open for editing.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::Rect;

use super::parts::PartGroups;
use super::{Figure, Graph, Look, Node, NodeBuilder, Visual};
use crate::document::Id;
use crate::paint::{Color, Style};
use crate::prop::{Layer, Prop, PropInfo, Shape};

/// Shows each visible shape as one node. That of a mask has no ink, and is picked by its edge.
#[derive(Default)]
pub struct PropArt {
    groups: Option<PartGroups>,
}

impl NodeBuilder for PropArt {
    type Document = Prop;

    fn node(&mut self, prop: &Prop, id: Id) -> Option<Node> {
        let entry = prop.shapes.entry(id)?;
        let (shape, place) = (&entry.value, prop.info.place_of(entry.value.layer)?);
        let layer = &prop.info.layers[place];
        if layer.hidden || prop.info.hides(shape) {
            return None;
        }
        let figure = if shape.mask {
            let inkless = Style::flat(Color::TRANSPARENT, Color::TRANSPARENT, 0.0);
            Figure::new(&Shape::new(shape.geometry.clone(), inkless, shape.layer), 0.0)?
        } else {
            Figure::new(shape, layer.glow)?
        };
        let groups = self.groups.get_or_insert_with(|| PartGroups::new(prop));
        Some(Node {
            rank: place as u32,
            order: entry.order,
            bounds: figure.bounds(),
            look: Look::Figure(Arc::new(figure.within(groups.group(prop, shape.part.as_ref())))),
        })
    }

    fn outdated_by(&self, before: &PropInfo, now: &Prop) -> bool {
        let look = |layer: &Layer| (layer.id, layer.hidden, layer.glow);
        !before.layers.iter().map(look).eq(now.info.layers.iter().map(look))
    }

    fn outdated_with(
        &mut self,
        before: Option<&PropInfo>,
        now: &Prop,
        changed: &BTreeSet<Id>,
    ) -> Vec<Id> {
        self.groups.get_or_insert_with(|| PartGroups::new(now)).follow(before, now, changed)
    }
}

impl Graph {
    /// A graph of one node, which has this picture of a prop within `bounds`.
    pub fn of_visual(bounds: Rect, visual: Arc<dyn Visual>) -> Self {
        let (empty, look) = (Prop::default(), Look::Visual(visual));
        let mut graph = Self::new(&mut PropArt::default(), &empty);
        graph.update([(empty.shapes.next_id(), Some(Node { rank: 0, order: 0.0, bounds, look }))]);
        graph
    }
}
