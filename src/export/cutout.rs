//! An animated prop as exports for games want it: every part rigid, shown and opaque.

use std::collections::HashMap;

use kurbo::Point;

use crate::prop::{Animation, Hitbox, PartId, Prop, Rig, Shape, Track};

pub struct Cutout<'a> {
    pub source: &'a Prop,
    pub rig: Rig,
    /// Masks that nothing moves behind are cut in.
    pub flat: Prop,
    /// The other masks, by the places of their parts.
    pub masks: HashMap<usize, Vec<&'a Shape>>,
    /// Convex, and of hidden parts too.
    pub hitboxes: Vec<Hitbox>,
}

impl<'a> Cutout<'a> {
    /// `None` for a prop without animations.
    pub fn of(source: &'a Prop) -> Option<Self> {
        source.info.animations.first().map(|_| Self::new(source))
    }

    pub fn new(source: &'a Prop) -> Self {
        let (info, rig) = (&source.info, Rig::of(source));
        let mut flat = source.clone();
        for part in flat.info.parts.iter_mut() {
            (part.hidden, part.opacity) = (false, 1.0);
        }
        let hitboxes = flat.play_hitboxes();

        let parents = info.animated_parts().filter_map(|id| info.parts.get(id)?.parent.as_ref());
        let around_moving = info.parts.with_ancestors(parents);
        let mut masks: HashMap<usize, Vec<&Shape>> = HashMap::new();
        for (id, shape) in source.shapes.iter().filter(|(_, shape)| shape.clips()) {
            let part = shape.part.as_ref().filter(|part| around_moving.contains(part));
            if let Some((place, mask)) =
                part.and_then(|it| rig.place_of(it)).zip(flat.shapes.get_mut(id))
            {
                mask.hidden = true;
                masks.entry(place).or_default().push(shape);
            }
        }
        Self { flat: flat.baked().into_owned(), source, rig, masks, hitboxes }
    }

    pub fn place_of(&self, part: Option<&PartId>) -> Option<usize> {
        self.rig.place_of(part?)
    }

    /// The pivot of the part at `place`, or without one the prop's origin.
    pub fn pivot(&self, place: Option<usize>) -> Point {
        place.map_or(self.source.info.origin, |place| self.rig.joints()[place].pivot)
    }

    /// `place`, then that of its parent, and so on outwards.
    pub fn lineage(&self, place: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(place, |place| self.rig.joints()[*place].parent)
    }

    /// Whether anything is behind two of [`Self::masks`].
    pub fn has_nested_masks(&self) -> bool {
        let count = |place| {
            self.lineage(Some(place)).filter_map(|it| self.masks.get(&it)).flatten().count()
        };
        self.masks.keys().any(|place| count(*place) > 1)
    }

    /// The tracks that have a part and keys, each with the place of that part.
    pub fn tracks<'t>(&self, animation: &'t Animation) -> impl Iterator<Item = (usize, &'t Track)> {
        let keyed = animation.tracks.iter().filter(|track| !track.keys.is_empty());
        keyed.filter_map(|track| Some((self.rig.place_of(&track.part)?, track)))
    }
}
