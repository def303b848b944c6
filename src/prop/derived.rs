//! A scaled copy of a whole prop.

use kurbo::{Affine, Point};

use super::{Guide, Prop};
use crate::document::limits;

impl Prop {
    /// The prop scaled about its origin, outlines and all. `None` if any of it would leave the
    /// range of coordinates.
    pub fn scaled(&self, factor: f64) -> Option<Self> {
        let mut prop = self.clone();
        if factor == 1.0 {
            return Some(prop);
        }
        let transform = Affine::scale_about(factor, self.info.origin);
        for (id, _) in self.shapes.iter() {
            let shape = prop.shapes.get_mut(id)?;
            shape.transform(transform);
            shape.style.pen.scale(factor);
            let controls = shape.geometry.as_path().to_bez_path().control_box();
            if !limits::holds_rect(controls) || !limits::COORDINATE.contains(&shape.style.pen.width)
            {
                return None;
            }
        }
        let info = &mut prop.info;
        info.transform(transform);
        info.size = info.size.map(|size| size * factor);
        for layer in &mut info.layers {
            layer.style.pen.scale(factor);
        }
        for guide in info.aids.guides.iter_mut().chain(&mut info.aids.symmetry) {
            *guide = Guide::through(transform * guide.nearest(Point::ZERO), guide.orientation);
        }
        if let Some(reference) = &mut info.aids.reference {
            reference.place = transform.transform_rect_bbox(reference.place);
        }
        (factor.is_normal() && factor > 0.0 && info.is_within_limits()).then_some(prop)
    }
}
