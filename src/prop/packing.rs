//! How the history keeps the shapes and the info of a prop.

use super::{Anchor, Collider, Geometry, Hitbox, Layer, PropInfo, Shape};
use crate::document::{Packable, Packer, bytes_of};

impl Packable for Shape {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        if let (Geometry::Path(own), Geometry::Path(base)) = (&mut self.geometry, &base.geometry) {
            own.pack(base, packer);
        }
    }

    fn heap_bytes(&self) -> usize {
        let path = if let Geometry::Path(path) = &self.geometry { path.heap_bytes() } else { 0 };
        path + self.name.len()
    }
}

impl Packable for PropInfo {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        packer.list(&mut self.layers, &base.layers);
        self.parts.pack(&base.parts, packer);
        packer.list(&mut self.animations, &base.animations);
        packer.list(&mut self.anchors, &base.anchors);
        packer.list(&mut self.colliders, &base.colliders);
    }

    fn heap_bytes(&self) -> usize {
        bytes_of(&self.layers)
            + self.parts.heap_bytes()
            + bytes_of(&self.animations)
            + bytes_of(&self.anchors)
            + bytes_of(&self.colliders)
            + bytes_of(&self.tags)
            + size_of_val(&*self.sounds)
            + size_of_val(&*self.aids.guides)
    }
}

impl Packable for Layer {
    fn heap_bytes(&self) -> usize {
        self.name.len()
    }
}

impl Packable for Anchor {
    fn heap_bytes(&self) -> usize {
        self.name.len() + self.role.len()
    }

    fn is_same(&self, other: &Self) -> bool {
        self == other
            && self.position.is_same(&other.position)
            && self.angle.to_bits() == other.angle.to_bits()
    }
}

impl Packable for Hitbox {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        if let (Collider::Polygon(own), Collider::Polygon(base)) =
            (&mut self.collider, &base.collider)
        {
            packer.list(own, base);
        }
    }

    fn heap_bytes(&self) -> usize {
        if let Collider::Polygon(corners) = &self.collider { bytes_of(corners) } else { 0 }
    }

    fn is_same(&self, other: &Self) -> bool {
        self == other && self.points().iter().zip(other.points()).all(|(a, b)| a.is_same(&b))
    }
}
