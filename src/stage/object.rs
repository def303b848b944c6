//! One record of a stage: a piece, its id, and the marks that editing puts on it.

use std::sync::Arc;

use super::pieces::Piece;
use super::properties::SCALE;
use crate::document::{Extra, Packable, Packer};
use crate::property::Property;

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Unique within the stage.
    pub file_id: Arc<str>,
    pub piece: Piece,
    pub extra: Extra,
}

// A stage may hold two million objects, so a large kind of piece must be boxed.
const _: () = assert!(size_of::<Object>() <= 104);

impl Packable for Object {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        if let (Some(own), Some(base)) = (self.piece.path_mut(), base.piece.path()) {
            own.pack(base, packer);
        }
    }

    fn heap_bytes(&self) -> usize {
        self.piece.boxed_bytes() + self.piece.path().map_or(0, Packable::heap_bytes)
    }
}

/// A mark matters only while editing, so it is kept among the keys that games pass over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Hidden,
    Locked,
}

impl Mark {
    pub fn key(self) -> &'static str {
        match self {
            Self::Hidden => "editor_hidden",
            Self::Locked => "editor_locked",
        }
    }
}

impl Object {
    /// The typed rows of all kinds of piece. What has no known size cannot be given another, so
    /// the scale is left out unless `sizes_are_known`.
    pub fn properties(sizes_are_known: bool) -> Vec<Property<Self>> {
        let rows = Piece::properties().into_iter();
        rows.filter(|row| sizes_are_known || row.label() != SCALE)
            .map(|row| row.within(|it: &Self| Some(&it.piece), |it| Some(&mut it.piece)))
            .collect()
    }

    pub fn is(&self, mark: Mark) -> bool {
        self.extra.get(mark.key()).is_some_and(|value| *value == true)
    }

    pub fn set(&mut self, mark: Mark, on: bool) {
        if on { self.extra.insert(mark.key(), true.into()) } else { self.extra.remove(mark.key()) }
    }

    /// Neither hidden nor locked.
    pub fn is_within_reach(&self) -> bool {
        !self.is(Mark::Hidden) && !self.is(Mark::Locked)
    }
}
