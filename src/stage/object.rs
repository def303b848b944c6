//! One record of a stage: a piece, with its id, its layer, its metadata and its marks.

use std::sync::Arc;

use kurbo::{Affine, Vec2};

use super::layers::LayerId;
use super::mark::Mark;
use super::pieces::Piece;
use super::properties::SCALE;
use crate::document::{Extra, Packable, Packer};
use crate::property::Property;
use crate::types::{Carrier, Metadata};

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Unique within the stage.
    pub file_id: Arc<str>,
    pub piece: Piece,
    pub layer: LayerId,
    pub metadata: Metadata,
    pub extra: Extra,
}

// A stage may hold two million objects, so a large kind of piece must be boxed.
const _: () = assert!(size_of::<Object>() <= 120);

impl Packable for Object {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        if let (Some(own), Some(base)) = (self.piece.path_mut(), base.piece.path()) {
            own.pack(base, packer);
        }
    }

    fn heap_bytes(&self) -> usize {
        let path = self.piece.path().map_or(0, Packable::heap_bytes);
        self.piece.boxed_bytes() + path + self.metadata.heap_bytes()
    }
}

impl Object {
    /// A new object on the main layer.
    pub fn new(file_id: impl Into<Arc<str>>, piece: Piece) -> Self {
        let (layer, metadata, extra) = Default::default();
        Self { file_id: file_id.into(), piece, layer, metadata, extra }
    }

    pub fn carrier(&self) -> Carrier<'_> {
        self.metadata.carrier()
    }

    /// The typed rows of all kinds of piece. What has no known size cannot be given another, so
    /// the scale is left out unless `sizes_are_known`.
    pub fn properties(sizes_are_known: bool) -> Vec<Property<Self>> {
        let rows = Piece::properties().into_iter();
        rows.filter(|row| sizes_are_known || row.label() != SCALE)
            .map(|row| row.within(|it: &Self| Some(&it.piece), |it| Some(&mut it.piece)))
            .map(|row| row.then(Self::carry_points))
            .collect()
    }

    /// Moves the piece, and the points among its values with it.
    pub fn translate(&mut self, by: Vec2) {
        self.piece.translate(by);
        self.transform_points(Affine::translate(by));
    }

    /// Moves the points among its values, and not its piece.
    pub fn transform_points(&mut self, transform: Affine) {
        for metadata in self.all_metadata_mut() {
            metadata.transform_points(transform);
        }
    }

    /// Moves the points among the values of `now` as far as its piece has come from `before`.
    fn carry_points(before: &Self, now: &mut Self) {
        if let Some((from, to)) = before.piece.position().zip(now.piece.position()) {
            now.transform_points(Affine::translate(to - from));
        }
    }

    /// The object's own metadata, and any that it overrides in a copy of a prefab. References,
    /// files and points are spelled alike in all of them.
    pub fn all_metadata(&self) -> impl Iterator<Item = &Metadata> {
        let overrides = self.piece.prefab().into_iter().flat_map(|it| it.overrides.values());
        overrides.map(|it| &it.metadata).chain([&self.metadata])
    }

    pub fn all_metadata_mut(&mut self) -> impl Iterator<Item = &mut Metadata> {
        let prefab = if let Piece::Prefab(prefab) = &mut self.piece { Some(prefab) } else { None };
        let overrides = prefab.into_iter().flat_map(|it| it.overrides.values_mut());
        overrides.map(|it| &mut it.metadata).chain([&mut self.metadata])
    }

    pub fn is(&self, mark: Mark) -> bool {
        mark.is_on(&self.extra)
    }

    pub fn set(&mut self, mark: Mark, on: bool) {
        mark.set(&mut self.extra, on);
    }
}
