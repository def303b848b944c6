//! The parts of a prop: groups that nest, and may have a name, a pivot and an opacity.

use std::collections::{HashMap, HashSet};
use std::ops::Deref;
use std::sync::Arc;

use kurbo::Point;

use crate::document::{Extra, Packable, Packer, bytes_of};

/// A part's id, as files spell it.
pub type PartId = Arc<str>;

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub id: PartId,
    pub name: String,
    pub parent: Option<PartId>,
    /// In the prop's own coordinates. Without one, the part turns about its centre.
    pub pivot: Option<Point>,
    /// From 0 to 1, for the part as a whole.
    pub opacity: f64,
    pub hidden: bool,
    pub locked: bool,
    /// The part's number under `in_groups`, for as long as the prop has only plain groups.
    pub number: Option<u32>,
    pub extra: Extra,
}

impl Part {
    /// The name of a part that Shade Inside adds.
    pub const SHADING: &str = "Shading";

    /// Shading goes with the part around it, until it is given a name or a pivot of its own.
    pub fn is_shading(&self) -> bool {
        self.name == Self::SHADING && self.pivot.is_none() && self.parent.is_some()
    }

    pub fn new(id: PartId, parent: Option<PartId>) -> Self {
        Self {
            id,
            name: String::new(),
            parent,
            pivot: None,
            opacity: 1.0,
            hidden: false,
            locked: false,
            number: None,
            extra: Extra::default(),
        }
    }

    /// Whether a number says all there is to say about it.
    pub fn is_plain_group(&self) -> bool {
        let plain = Self::new(self.id.clone(), self.parent.clone());
        self.number.is_some() && *self == Self { number: self.number, ..plain }
    }
}

/// Parts in file order, found by id. A clone shares them until one is changed. No part may be its
/// own ancestor.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    list: Arc<Vec<Part>>,
    places: Arc<HashMap<PartId, usize>>,
}

impl Parts {
    pub fn get(&self, id: &str) -> Option<&Part> {
        Some(&self.list[self.place_of(id)?])
    }

    /// The part's `id` must not be changed.
    pub fn get_mut(&mut self, id: &str) -> Option<&mut Part> {
        let place = self.place_of(id)?;
        Some(&mut Arc::make_mut(&mut self.list)[place])
    }

    /// No part's `id` may be changed.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Part> {
        Arc::make_mut(&mut self.list).iter_mut()
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.places.get(id).copied()
    }

    pub fn push(&mut self, part: Part) {
        Arc::make_mut(&mut self.places).insert(part.id.clone(), self.list.len());
        Arc::make_mut(&mut self.list).push(part);
    }

    pub fn retain(&mut self, keeps: impl Fn(&Part) -> bool) {
        *self = self.iter().filter(|part| keeps(part)).cloned().collect();
    }

    /// The part `id`, then its parent, and so on outwards.
    pub fn lineage<'a>(&'a self, id: Option<&PartId>) -> impl Iterator<Item = &'a Part> + use<'a> {
        std::iter::successors(id.and_then(|id| self.get(id)), |part| {
            self.get(part.parent.as_ref()?)
        })
    }

    pub fn with_ancestors<'a>(&self, ids: impl Iterator<Item = &'a PartId>) -> HashSet<&PartId> {
        let mut all = HashSet::new();
        for id in ids {
            for part in self.lineage(Some(id)) {
                if !all.insert(&part.id) {
                    break;
                }
            }
        }
        all
    }

    /// The numbers of the groups that `id` is or lies in, outermost first.
    pub fn numbers(&self, id: Option<&PartId>) -> Vec<u32> {
        let mut numbers: Vec<u32> = self.lineage(id).filter_map(|part| part.number).collect();
        numbers.reverse();
        numbers
    }

    /// Whether `id` is the part `outer`, or lies somewhere in it.
    pub fn is_within(&self, id: Option<&PartId>, outer: &PartId) -> bool {
        self.lineage(id).any(|part| part.id == *outer)
    }
}

impl Deref for Parts {
    type Target = [Part];

    fn deref(&self) -> &[Part] {
        &self.list
    }
}

impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.list, &other.list) || self.list == other.list
    }
}

impl Packable for Part {
    fn heap_bytes(&self) -> usize {
        self.name.len()
    }

    fn is_same(&self, other: &Self) -> bool {
        self == other && self.pivot.zip(other.pivot).is_none_or(|(a, b)| a.is_same(&b))
    }
}

impl Packable for Parts {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        packer.list(Arc::make_mut(&mut self.list), &base.list);
    }

    fn heap_bytes(&self) -> usize {
        let places = self.places.capacity() * size_of::<(PartId, usize)>();
        bytes_of(&self.list) + places / Arc::strong_count(&self.places)
    }
}

impl FromIterator<Part> for Parts {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        let mut all = Self::default();
        for part in parts {
            all.push(part);
        }
        all
    }
}

/// Turns lists of group numbers into parts. The same lists always give the same parts.
#[derive(Default)]
pub struct NumberedGroups {
    ids: HashMap<(Option<PartId>, u32), PartId>,
}

impl NumberedGroups {
    /// The group with this number in `parent`. It is added to `parts` when it is first asked for.
    pub fn group(&mut self, parts: &mut Parts, parent: Option<PartId>, number: u32) -> PartId {
        let id = self.ids.entry((parent.clone(), number)).or_insert_with(|| {
            let mut ids = (parts.len()..).map(|place| PartId::from(format!("group_{place}")));
            let id = ids.find(|id| parts.get(id).is_none()).unwrap_or_default();
            parts.push(Part { number: Some(number), ..Part::new(id.clone(), parent) });
            id
        });
        id.clone()
    }
}
