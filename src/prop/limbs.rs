//! The pieces of a prop that stay rigid in all of its animations.

use super::{PartId, Parts, Prop};

/// A limb is a part that has a track, or that holds one which has. All else moves as the innermost
/// limb around it does.
#[derive(Clone, Debug)]
pub struct Limbs {
    parts: Parts,
    /// For each part, the place of the limb that it is or lies in.
    owners: Vec<Option<usize>>,
}

impl Limbs {
    pub fn of(prop: &Prop) -> Self {
        Self::carrying(&prop.info.parts, prop.info.animated_parts())
    }

    /// The limbs that there would be if the parts in `animated` had tracks.
    pub fn carrying<'a>(parts: &Parts, animated: impl Iterator<Item = &'a PartId>) -> Self {
        let limbs = parts.with_ancestors(animated);
        let owners = parts.iter().map(|part| {
            let limb = parts.lineage(Some(&part.id)).find(|it| limbs.contains(&it.id))?;
            parts.place_of(&limb.id)
        });
        Self { owners: owners.collect(), parts: parts.clone() }
    }

    /// The place, among the parts, of the limb that carries what is in `part`.
    pub fn owner(&self, part: Option<&PartId>) -> Option<usize> {
        self.owners[self.parts.place_of(part?)?]
    }

    /// The place of each limb, after that of its parent.
    pub fn places(&self) -> Vec<usize> {
        let is_limb = |place: &usize| self.owners[*place] == Some(*place);
        let mut places = Vec::from_iter((0..self.owners.len()).filter(is_limb));
        places.sort_by_cached_key(|it| self.parts.lineage(Some(&self.parts[*it].id)).count());
        places
    }

    /// The prop with every limb shown and opaque, since a pose decides both.
    pub fn unfolded(&self, prop: &Prop) -> Prop {
        let mut unfolded = prop.clone();
        for (place, part) in unfolded.info.parts.iter_mut().enumerate() {
            if self.owners[place] == Some(place) {
                (part.hidden, part.opacity) = (false, 1.0);
            }
        }
        unfolded
    }
}
