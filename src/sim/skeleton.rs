//! The collision shapes of an animated prop, sorted by the limb that carries them.

use std::collections::BTreeMap;

use kurbo::{Affine, Circle, Line, Point};
use rapier2d::prelude::SharedShape;

use super::prop_shape::solid;
use crate::geometry::rings::{merged, sides};
use crate::graph::Asset;
use crate::prop::{Collider, Limbs, rings_of, transformed_parts, without_inner_parts};

/// Shared by all placements of a prop.
pub(super) struct Skeleton {
    pub bones: Vec<Bone>,
}

/// The collision shapes of one limb, at rest and about its pivot.
pub(super) struct Bone {
    /// The limb's place among the parts. `None` for what no limb carries.
    pub limb: Option<usize>,
    /// In the prop's own coordinates.
    pub pivot: Point,
    /// How far the shapes get from the pivot.
    pub reach: f64,
    colliders: Vec<Collider>,
    sides: Vec<Line>,
}

impl Skeleton {
    /// `None` if no animation could move anything that collides.
    pub fn of(asset: &Asset) -> Option<Self> {
        let prop = &asset.prop;
        prop.info.animated_parts().next()?;
        let limbs = Limbs::of(prop);
        let mut by_limb: BTreeMap<Option<usize>, Vec<Collider>> = BTreeMap::new();
        for hitbox in limbs.unfolded(prop).play_hitboxes() {
            by_limb.entry(limbs.owner(hitbox.part.as_ref())).or_default().push(hitbox.collider);
        }
        by_limb.keys().find(|limb| limb.is_some())?;
        let joints = asset.puppet().rig().joints();
        let bones = by_limb.into_iter().map(|(limb, colliders)| {
            Bone::new(limb, limb.map_or(prop.info.origin, |it| joints[it].pivot), &colliders)
        });
        Some(Self { bones: bones.collect() })
    }
}

impl Bone {
    fn new(limb: Option<usize>, pivot: Point, colliders: &[Collider]) -> Self {
        let (circles, polygons) = transformed_parts(colliders, Affine::translate(-pivot.to_vec2()));
        let outlines = merged(&rings_of(&circles, &polygons));
        let (circles, polygons): (Vec<Circle>, _) = without_inner_parts(&circles, polygons);
        let circles = circles.into_iter().map(Collider::Circle);
        Self {
            limb,
            pivot,
            reach: outlines.iter().flatten().map(|it| it.to_vec2().hypot()).fold(0.0, f64::max),
            colliders: circles.chain(polygons.into_iter().map(Collider::Polygon)).collect(),
            sides: outlines.iter().flat_map(|ring| sides(ring)).collect(),
        }
    }

    /// `None` if `stretch` leaves nothing to collide with.
    pub fn shape(&self, stretch: Affine) -> Option<SharedShape> {
        let (circles, polygons) = transformed_parts(&self.colliders, stretch);
        solid(&circles, &polygons)
    }

    /// The sides around the whole, clockwise. Their number does not depend on `stretch`.
    pub fn sides(&self, stretch: Affine) -> impl Iterator<Item = Line> {
        let is_mirrored = stretch.determinant() < 0.0;
        let stretched = self.sides.iter().map(move |side| stretch * *side);
        stretched.map(move |side| if is_mirrored { side.reversed() } else { side })
    }
}
