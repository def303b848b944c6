//! The nodes of a prop as thin lines, with no fills and no outlines.

use std::sync::Arc;

use kurbo::Affine;

use super::{Figure, Look, Node, NodeBuilder, Probe, Visual};
use crate::document::Id;
use crate::geometry::{Pen, meets_rect};
use crate::paint::{Color, Painter};
use crate::prop::{Layer, Part, Prop, PropInfo};

const MASK: Color = Color::rgb(0xC792FF);

/// Shows each shape that is not hidden, whole: masks too, and what they clip away.
pub struct Wireframe {
    pub color: Color,
}

impl NodeBuilder for Wireframe {
    type Document = Prop;

    fn node(&mut self, prop: &Prop, id: Id) -> Option<Node> {
        let entry = prop.shapes.entry(id)?;
        let (shape, place) = (&entry.value, prop.info.place_of(entry.value.layer)?);
        if prop.info.layers[place].hidden || prop.info.hides(shape) {
            return None;
        }
        let figure = Figure::new(shape, 0.0)?;
        let (bounds, color) = (figure.bounds(), if shape.mask { MASK } else { self.color });
        let look = Look::Visual(Arc::new(Wire { figure, color }));
        Some(Node { rank: place as u32, order: entry.order, bounds, look })
    }

    fn outdated_by(&self, before: &PropInfo, now: &Prop) -> bool {
        let layer = |it: &Layer| (it.id, it.hidden);
        let part = |it: &Part| (it.id.clone(), it.parent.clone(), it.hidden);
        !before.layers.iter().map(layer).eq(now.info.layers.iter().map(layer))
            || !before.parts.iter().map(part).eq(now.info.parts.iter().map(part))
    }
}

struct Wire {
    figure: Figure,
    color: Color,
}

impl Visual for Wire {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        let pixel = pixel_ratio / painter.scale();
        let path = self.figure.path(painter.window().inflate(pixel, pixel), painter.tolerance());
        painter.stroke_with(&*path, &Pen::round(pixel), &self.color.into());
    }

    fn meets(&self, _transform: Affine, probe: Probe) -> bool {
        meets_rect(&self.figure.path(probe.area, probe.tolerance()), probe.area, probe.tolerance())
    }

    fn screen_margin(&self) -> f64 {
        1.5
    }
}
