//! Turning objects into a prefab and a copy of it, and a copy into objects again.
//!
//! An object in a copy has the id `outer/inner`. It keeps that id when it is unpacked, so that
//! neither references nor games can tell.

use std::collections::HashSet;
use std::ops::Bound;
use std::sync::Arc;

use kurbo::Point;

use super::Template;
use crate::project::Assets;
use crate::stage::{LayerId, Marker, Object, Piece, Placement, Prefab};
use crate::types::{Metadata, Types, splits_of};

pub fn inner_id(outer: &str, inner: &str) -> Arc<str> {
    [outer, "/", inner].concat().into()
}

impl Template {
    /// The objects that `copy` holds, as they would lie on its stage, whose files are `assets`.
    /// Prefabs within it stay prefabs.
    pub fn unpack<'a>(
        &'a self,
        copy: &'a Object,
        assets: &'a Assets,
        types: &'a Types,
    ) -> impl Iterator<Item = Object> + 'a {
        self.objects.iter().map(move |inner| self.unpacked(inner, copy, assets, types))
    }

    /// The object of `copy` with this id in the prefab, at any depth, as it would lie on the stage.
    pub fn unpack_one(
        &self,
        copy: &Object,
        id: &str,
        assets: &Assets,
        types: &Types,
    ) -> Option<Object> {
        let (inner, rest) = self.way_to(id)?;
        let object = self.unpacked(inner, copy, assets, types);
        match rest {
            Some(rest) => self.nested_in(inner)?.unpack_one(&object, rest, assets, types),
            None => Some(object),
        }
    }

    fn unpacked(&self, inner: &Object, copy: &Object, assets: &Assets, types: &Types) -> Object {
        let (file_id, layer) = (inner_id(&copy.file_id, &inner.file_id), copy.layer.clone());
        let mut object = Object { file_id, layer, ..inner.clone() };
        for metadata in object.all_metadata_mut() {
            self.carry_out(metadata, copy, assets, types);
        }
        object.piece.place_within(copy.piece.resolve().placement);
        if let Some(prefab) = copy.piece.prefab() {
            apply_overrides(prefab, &inner.file_id, &mut object);
        }
        object
    }

    /// What is left of `copy` itself once it is unpacked: a marker at its origin. It has the type
    /// and values of the prefab's stage, unless the copy has its own.
    pub fn remnant(&self, copy: &Object, assets: &Assets, types: &Types) -> Object {
        let placement = copy.piece.resolve().placement;
        let mut base = self.info.metadata.clone();
        base.set_tags(Vec::new());
        self.carry_out(&mut base, copy, assets, types);
        let mut piece = Piece::Marker(Marker::default());
        piece.place_within(placement);
        Object { piece, metadata: base.overlaid(&copy.metadata), ..copy.clone() }
    }

    /// Spells the references, files and points of something in the prefab as the stage of `copy` must.
    fn carry_out(&self, metadata: &mut Metadata, copy: &Object, assets: &Assets, types: &Types) {
        if !(metadata.fields().is_empty() && metadata.rules().is_empty()) {
            metadata.remap_references(types, |inner| Some(inner_id(&copy.file_id, inner)));
            metadata.relink(types, |file| assets.respell(file, &self.project, &self.file));
            metadata.transform_points(copy.piece.resolve().placement.transform());
        }
    }
}

/// Gives `object` what `prefab` overrides in it, and passes on what it overrides deeper down.
fn apply_overrides(prefab: &Prefab, inner: &str, object: &mut Object) {
    let from_it = prefab.overrides.range::<str, _>((Bound::Included(inner), Bound::Unbounded));
    for (rest, given) in from_it.map_while(|(id, it)| Some((id.strip_prefix(inner)?, it))) {
        if rest.is_empty() {
            object.metadata = object.metadata.overlaid(&given.metadata);
        } else if let (Some(deeper), Piece::Prefab(nested)) =
            (rest.strip_prefix('/'), &mut object.piece)
        {
            let own = nested.override_mut(deeper);
            *own = own.overlaid(&given.metadata);
        }
    }
}

/// Moves `objects` about `origin`, to be the contents of a prefab, and returns the copy that stands
/// for them under the id `copy_id`. A reference that leaves them becomes an override of that copy.
pub fn pack(
    objects: &mut [Object],
    (copy_id, asset): (&str, Arc<str>),
    origin: Point,
    types: &Types,
) -> Prefab {
    let ids: HashSet<Arc<str>> = objects.iter().map(|it| it.file_id.clone()).collect();
    let mut copy = Prefab::new(asset, Placement::at(origin));
    let mut lift = |inner: &str, metadata: &mut Metadata| {
        let mut lifted = take_leaving(metadata, &ids, types);
        if !lifted.is_empty() {
            // The type says which values are references, and is no override itself.
            lifted.set_type_id(metadata.type_id().cloned());
            lifted.remap_references(types, |id| is_among(&ids, id).then(|| inner_id(copy_id, id)));
            lifted.set_type_id(None);
            *copy.override_mut(inner) = lifted;
        }
    };
    for object in objects {
        lift(&object.file_id, &mut object.metadata);
        if let Piece::Prefab(nested) = &mut object.piece {
            for (deeper, given) in &mut nested.overrides {
                lift(&inner_id(&object.file_id, deeper), &mut given.metadata);
            }
        }
        object.translate(-origin.to_vec2());
        object.layer = LayerId::default();
    }
    copy
}

/// Takes out the values and rules that refer to something outside `ids`. An override replaces a whole
/// list of rules, so the result has all of them if it has any.
fn take_leaving(metadata: &mut Metadata, ids: &HashSet<Arc<str>>, types: &Types) -> Metadata {
    let mut taken = Metadata::default();
    for (field, value) in metadata.fields().to_vec() {
        let mut alone = Metadata::default();
        alone.set_type_id(metadata.type_id().cloned());
        alone.set(&field, value.clone());
        if alone.references(types).any(|id| !is_among(ids, id)) {
            taken.set(&field, value);
            metadata.reset(&field);
        }
    }
    let mut staying = metadata.rules().to_vec();
    staying.retain(|rule| rule.references().all(|id| is_among(ids, id)));
    if staying.len() < metadata.rules().len() {
        taken.set_rules(metadata.rules().to_vec());
        metadata.set_rules(staying);
    }
    taken
}

/// Whether `id` is one of `ids`, or that of something inside one of them.
pub fn is_among(ids: &HashSet<Arc<str>>, id: &str) -> bool {
    splits_of(id).any(|(outer, _)| ids.contains(outer))
}
