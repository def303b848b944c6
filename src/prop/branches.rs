//! What a selection of shapes amounts to in the tree of parts.

use std::collections::{BTreeSet, HashSet};

use kurbo::{Point, Rect};

use super::{Item, PartId, Prop, Shape};
use crate::document::Id;
use crate::geometry::union_of;

/// Some shapes, and the parts that they make up.
#[derive(Clone, Debug, Default)]
pub struct Branches {
    /// The shapes, with the hidden and locked ones of `parts`.
    pub shapes: BTreeSet<Id>,
    /// The parts that are taken whole, at every depth.
    pub parts: HashSet<PartId>,
    /// The outermost of `parts`, in file order.
    pub outermost: Vec<PartId>,
    has_loose_shapes: bool,
}

impl Branches {
    /// The one part that the selection is.
    pub fn part(&self) -> Option<&PartId> {
        self.outermost.first().filter(|_| self.outermost.len() == 1 && !self.has_loose_shapes)
    }

    pub fn contains(&self, item: &Item) -> bool {
        match item {
            Item::Layer(_) => false,
            Item::Part(id) => self.parts.contains(id),
            Item::Shape(id) => self.shapes.contains(id),
        }
    }

    /// Whether `part` is one of those that are taken whole.
    pub fn holds(&self, part: Option<&PartId>) -> bool {
        part.is_some_and(|part| self.parts.contains(part))
    }
}

impl Prop {
    /// The shapes among `ids` that give them their extent: all but what a mask among them clips.
    pub fn outermost_shapes(&self, ids: &BTreeSet<Id>) -> impl Iterator<Item = &Shape> {
        let shapes: Vec<&Shape> = ids.iter().filter_map(|id| self.shapes.get(*id)).collect();
        let masks = shapes.iter().filter(|shape| shape.clips());
        let masked: HashSet<&PartId> = masks.filter_map(|mask| mask.part.as_ref()).collect();
        shapes.into_iter().filter(move |shape| {
            let around = || self.info.parts.lineage(shape.part.as_ref());
            let own_part = usize::from(shape.clips());
            masked.is_empty() || !around().skip(own_part).any(|part| masked.contains(&part.id))
        })
    }

    /// A part is taken whole if all of it that can be picked is in `selection`. `entered` and the
    /// parts around it never are, so that the only shape of a part can be selected by itself.
    pub fn branches(&self, selection: &BTreeSet<Id>, entered: Option<&PartId>) -> Branches {
        let parts = &self.info.parts;
        let selected = || selection.iter().filter_map(|id| self.shapes.get(*id));
        let mut whole = parts.with_ancestors(selected().filter_map(|shape| shape.part.as_ref()));
        for part in parts.lineage(entered) {
            whole.remove(&part.id);
        }
        let mut shapes = selection.clone();
        if whole.is_empty() {
            return Branches {
                has_loose_shapes: !shapes.is_empty(),
                shapes,
                ..Branches::default()
            };
        }
        let is_free = |shape: &Shape| self.info.layer(shape.layer).is_some_and(|it| it.is_open());
        let others = self.shapes.iter().filter(|(id, it)| !selection.contains(id) && is_free(it));
        for (_, shape) in others.clone().filter(|(_, it)| !it.hidden && !it.locked) {
            for part in parts.lineage(shape.part.as_ref()) {
                whole.remove(&part.id);
                if part.hidden || part.locked {
                    break;
                }
            }
        }
        let is_taken = |id: Option<&PartId>| parts.lineage(id).any(|it| whole.contains(&it.id));
        let taken = parts.iter().filter(|part| is_taken(Some(&part.id)));
        let outermost = taken.clone().filter(|part| !is_taken(part.parent.as_ref()));
        shapes.extend(others.filter(|(_, it)| is_taken(it.part.as_ref())).map(|(id, _)| id));
        Branches {
            shapes,
            parts: taken.map(|part| part.id.clone()).collect(),
            outermost: outermost.map(|part| part.id.clone()).collect(),
            has_loose_shapes: selected().any(|shape| !is_taken(shape.part.as_ref())),
        }
    }

    /// One shape, or one part with all that is in it, be it hidden, locked or empty.
    pub fn branch(&self, item: &Item) -> Branches {
        match item {
            Item::Layer(_) => Branches::default(),
            Item::Shape(id) => {
                Branches { shapes: [*id].into(), has_loose_shapes: true, ..Branches::default() }
            }
            Item::Part(id) => {
                let parts = &self.info.parts;
                let inner =
                    parts.iter().map(|part| &part.id).filter(|it| parts.is_within(Some(it), id));
                Branches {
                    shapes: self.shapes_in(id).map(|(id, _)| id).collect(),
                    parts: inner.cloned().collect(),
                    outermost: vec![id.clone()],
                    has_loose_shapes: false,
                }
            }
        }
    }

    /// The shapes of a part and of the parts in it, by id.
    pub fn shapes_in<'a>(&'a self, part: &'a PartId) -> impl Iterator<Item = (Id, &'a Shape)> {
        self.shapes.iter().filter(|(_, shape)| self.info.parts.is_within(shape.part.as_ref(), part))
    }

    /// Around the shapes of a part, without their outlines.
    fn part_bounds(&self, part: &PartId) -> Option<Rect> {
        union_of(self.shapes_in(part).filter_map(|(_, shape)| shape.geometry.bounds()))
    }

    /// What a part turns about: its pivot, or without one its centre.
    pub fn pivot_of(&self, part: &PartId) -> Option<Point> {
        self.info.parts.get(part)?.pivot.or_else(|| Some(self.part_bounds(part)?.center()))
    }

    /// A prop of nothing but `branches`, on the layers that they use.
    pub fn excerpt(&self, branches: &Branches) -> Self {
        let mut prop = Self::default();
        let kept = |part: &Option<PartId>| part.clone().filter(|it| branches.parts.contains(it));
        let mut layers = HashSet::new();
        for (id, layer, shape) in self.paint_order() {
            if branches.shapes.contains(&id) {
                layers.insert(layer.id);
                prop.shapes.push(Shape { part: kept(&shape.part), ..shape.clone() });
            }
        }
        let (from, info) = (&self.info, &mut prop.info);
        info.layers = from.layers.iter().filter(|it| layers.contains(&it.id)).cloned().collect();
        info.parts = from.parts.clone();
        info.parts.retain(|part| branches.parts.contains(&part.id));
        for part in info.parts.iter_mut() {
            part.parent = kept(&part.parent);
        }
        info.anchors.extend(from.anchors.iter().filter(|it| kept(&it.part).is_some()).cloned());
        info.colliders.extend(from.colliders.iter().filter(|it| kept(&it.part).is_some()).cloned());
        let heir = |id: &PartId| branches.parts.get(id).cloned();
        info.animations.extend(from.animations.iter().filter_map(|it| it.excerpt(heir)));
        prop
    }
}
