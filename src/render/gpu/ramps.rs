//! The room that gradients take in vello_gpu's table of colours.
//!
//! It panics when the table is full, and keeps as many old gradients as can fill it.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::paint::{Gradient, Item, Paint};
use crate::render::encode::ramp;

/// The texels of the table on the weakest adapter.
pub(super) const SMALLEST_TABLE: u32 = 2048 * 2048;

/// The most texels that a gradient takes: more if two of its stops are close.
pub(super) fn texels(gradient: &Gradient) -> u32 {
    let is_sharp = ramp(gradient).0.windows(2).any(|pair| pair[1].0 - pair[0].0 < 1.0 / 1000.0);
    if is_sharp { 4096 } else { 1024 }
}

/// Every gradient that one renderer may still have in its table.
pub(super) struct Ramps {
    seen: HashSet<u64>,
    used: u64,
    room: u64,
}

impl Ramps {
    pub fn new(largest_texture: u32) -> Self {
        Self { seen: HashSet::new(), used: 0, room: u64::from(largest_texture.min(4096)).pow(2) }
    }

    pub fn overflows(&self) -> bool {
        self.used > self.room
    }

    pub fn add(&mut self, item: &Item) {
        match item {
            Item::Fill { paint: Paint::Gradient(gradient), .. } => {
                let mut hasher = DefaultHasher::new();
                for (offset, color) in ramp(gradient).0 {
                    (offset.to_bits(), color.components.map(f32::to_bits)).hash(&mut hasher);
                }
                if self.seen.insert(hasher.finish()) {
                    self.used += u64::from(texels(gradient));
                }
            }
            Item::Group { items, .. } => {
                for item in items {
                    self.add(item);
                }
            }
            _ => {}
        }
    }
}
