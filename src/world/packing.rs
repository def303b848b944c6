//! How the history keeps the records of a world.

use super::{WorldInfo, WorldRecord};
use crate::document::{Packable, Packer, bytes_of};

impl Packable for WorldRecord {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        if let (Self::Stage(own), Self::Stage(base)) = (self, base) {
            packer.list(&mut own.tiles, &base.tiles);
        }
    }

    fn heap_bytes(&self) -> usize {
        let of_stage = self.as_stage().map_or(0, |it| it.name.len() + bytes_of(&it.tiles));
        let of_connection = self.as_connection().map_or(0, |it| size_of_val(&*it.requires));
        bytes_of(self.tags()) + self.metadata().heap_bytes() + of_stage + of_connection
    }
}

impl Packable for WorldInfo {
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.layers)
    }
}
