//! How much some objects would come to with their prefabs expanded, found without expanding them.

use std::ops::{AddAssign, SubAssign};

use super::PrefabError;
use crate::document::limits;
use crate::stage::Object;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weight {
    /// A copy counts besides what it holds, so that a nest of empty prefabs has a limit too.
    pub objects: u64,
    vertices: u64,
    /// Ids grow longer with each level.
    id_bytes: u64,
}

impl Weight {
    /// The weight of so many objects that hold nothing.
    pub fn of_count(objects: usize) -> Self {
        Self { objects: objects as u64, ..Self::default() }
    }

    /// The weight of the object alone, even if it is a copy of a prefab.
    pub fn of(object: &Object) -> Self {
        let of_path = object.piece.path().map_or(0, |path| path.on_stage().node_count());
        let of_route = object.piece.walker().map_or(0, |walker| walker.route.len());
        Self {
            objects: 1,
            vertices: (of_path + of_route) as u64,
            id_bytes: object.file_id.len() as u64,
        }
    }

    /// The weight of these objects inside the copy with this id, which lengthens their ids.
    pub fn within(self, copy_id: &str) -> Self {
        Self { id_bytes: self.id_bytes + self.objects * (copy_id.len() as u64 + 1), ..self }
    }

    pub fn check(self) -> Result<(), PrefabError> {
        let limits = [
            (self.objects, limits::OBJECTS, "objects"),
            (self.vertices, limits::VERTICES, "vertices"),
            (self.id_bytes, limits::FILE_BYTES as usize, "bytes of ids"),
        ];
        match limits.into_iter().find(|(count, most, _)| *count > *most as u64) {
            Some((_, most, what)) => Err(PrefabError::TooLarge(most, what)),
            None => Ok(()),
        }
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        self.objects += other.objects;
        self.vertices += other.vertices;
        self.id_bytes += other.id_bytes;
    }
}

impl SubAssign for Weight {
    fn sub_assign(&mut self, other: Self) {
        self.objects -= other.objects;
        self.vertices -= other.vertices;
        self.id_bytes -= other.id_bytes;
    }
}
