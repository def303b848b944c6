//! The recoloured copies of one asset, each shared by all placements that ask for it.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Asset, Drawing};
use crate::prop::{Prop, Recolor};

/// No copy is dropped while there are fewer than this.
const FEW: usize = 16;

#[derive(Clone, Default)]
pub struct Recolored {
    copies: HashMap<Arc<Recolor>, Arc<Asset>>,
    /// How many were left when the unused were last dropped.
    kept: usize,
}

impl Recolored {
    /// Makes the copy on first use.
    pub fn make(&mut self, original: &Asset, recolor: &Arc<Recolor>) -> &Arc<Asset> {
        // A drag in the colour picker leaves a copy behind on every frame.
        if self.copies.len() >= FEW.max(2 * self.kept) {
            self.copies.retain(|_, copy| is_in_use(copy));
            self.kept = self.copies.len();
        }
        let make = || Arc::new(copy_of(original, recolor));
        self.copies.entry(recolor.clone()).or_insert_with(make)
    }

    pub fn get(&self, recolor: &Recolor) -> Option<&Arc<Asset>> {
        self.copies.get(recolor)
    }
}

fn is_in_use(asset: &Arc<Asset>) -> bool {
    Arc::strong_count(asset) > 1 || Arc::strong_count(&asset.visual) > 1
}

fn copy_of(original: &Asset, recolor: &Recolor) -> Asset {
    // Colours that hide everything leave the prop's place and its body as they are.
    Asset::new(recolor.applied_to(&original.prop)).unwrap_or_else(|| Asset {
        prop: original.prop.clone(),
        visual: Arc::new(Drawing::new(&Prop::default())),
        animated: Default::default(),
        ..*original
    })
}
