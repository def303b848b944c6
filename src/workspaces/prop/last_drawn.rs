//! The shape that was drawn last, whose look the next one takes.

use crate::document::Id;
use crate::paint::Style;
use crate::prop::{Layer, LayerId, Prop};

#[derive(Clone, Default)]
pub struct LastDrawn(Option<Drawn>);

#[derive(Clone)]
struct Drawn {
    shape: Id,
    /// Stands in for the shape's own style once the shape is gone.
    style: Style,
    layer: LayerId,
    /// What the layer gave new shapes at the time. A later choice there wins.
    layer_style: Style,
}

impl LastDrawn {
    pub fn of(prop: &Prop, id: Id) -> Self {
        Self(prop.shapes.get(id).and_then(|shape| {
            let layer_style = prop.info.layer(shape.layer)?.style.clone();
            Some(Drawn { shape: id, style: shape.style.clone(), layer: shape.layer, layer_style })
        }))
    }

    /// The style of the next shape on `layer`, in flat colours.
    pub fn next_style(&self, prop: &Prop, layer: &Layer) -> Style {
        let mut style = match &self.0 {
            Some(drawn) if drawn.layer == layer.id && drawn.layer_style == layer.style => {
                prop.shapes.get(drawn.shape).map_or(&drawn.style, |shape| &shape.style).clone()
            }
            _ => layer.style.clone(),
        };
        style.flatten();
        style
    }
}
