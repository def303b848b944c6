//! A renderer's own copy of each image that is still in use.

use std::collections::HashMap;

use vello_common::peniko::ImageAlphaType;
use vello_common::pixmap::{PixelMetadata, Pixmap};

use crate::paint::{Image, Item, WeakImage};

pub(super) struct Uploads<T>(HashMap<WeakImage, T>);

impl<T> Default for Uploads<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T> Uploads<T> {
    /// Lets go of the copies of images that are gone, and returns them.
    pub fn forget_unused(&mut self) -> Vec<T> {
        self.0.extract_if(|image, _| image.is_gone()).map(|(_, copy)| copy).collect()
    }

    /// Makes the copies that `items` need.
    pub fn prepare<'a>(
        &mut self,
        items: impl Iterator<Item = &'a Item>,
        upload: &mut dyn FnMut(&Image) -> T,
    ) {
        for item in items {
            match item {
                Item::Image { image, .. } | Item::Impostor { image, .. } => {
                    self.0.entry(image.weak()).or_insert_with(|| upload(image));
                }
                Item::Group { items, .. } => self.prepare(items.iter(), upload),
                Item::Rects { .. } | Item::Fill { .. } => {}
            }
        }
    }

    pub fn get(&self, image: &Image) -> Option<&T> {
        self.0.get(&image.weak())
    }

    pub fn copies(&self) -> impl Iterator<Item = &T> {
        self.0.values()
    }
}

pub(super) fn pixmap_of(image: &Image) -> Pixmap {
    let metadata = PixelMetadata::new(ImageAlphaType::AlphaPremultiplied, true);
    Pixmap::from_parts(image.rgba().to_vec(), image.width() as u16, image.height() as u16, metadata)
}
