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
        bytes_of(self.tags()) + self.metadata().heap_bytes() + of_stage
    }
}

impl Packable for WorldInfo {
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.layers)
    }
}
