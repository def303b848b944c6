//! Many pictures on few pages.

use super::picture::paste;
use crate::paint::Image;

/// The side of a page, which every GPU takes. Only a picture that is larger gets a larger page, to
/// itself.
pub const PAGE_SIDE: u32 = 4096;
/// Clear pixels between pictures, so that filtering does not mix them.
const GAP: u32 = 2;

/// A page, and the corner on it.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub page: usize,
    pub x: u32,
    pub y: u32,
}

pub struct Packing<'a> {
    images: Vec<&'a Image>,
    /// One for each image.
    pub places: Vec<Place>,
}

impl<'a> Packing<'a> {
    /// Packs `images` on shelves, the tallest first.
    pub fn new(images: impl IntoIterator<Item = &'a Image>) -> Self {
        let images = Vec::from_iter(images);
        Self { places: pack(&images), images }
    }

    /// The pages, each put together when it is asked for.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = Image> {
        let count = self.places.iter().map(|place| place.page + 1).max().unwrap_or(0);
        (0..count).map(|page| {
            let all = self.images.iter().copied().zip(self.places.iter().copied());
            compose(&Vec::from_iter(all.filter(|(_, place)| place.page == page)))
        })
    }
}

fn pack(images: &[&Image]) -> Vec<Place> {
    let is_oversized = |image: &Image| image.width().max(image.height()) > PAGE_SIDE;
    let mut order = Vec::from_iter(0..images.len());
    order.sort_by_key(|&index| (is_oversized(images[index]), u32::MAX - images[index].height()));
    // A small set makes a square rather than a strip.
    let area: f64 =
        images.iter().map(|it| f64::from(it.width() + GAP) * f64::from(it.height() + GAP)).sum();
    let width = (area.sqrt() as u32).min(PAGE_SIDE).next_power_of_two();

    let mut places = vec![Place::default(); images.len()];
    let (mut next, mut shelf_bottom) = (Place::default(), 0);
    for index in order {
        let image = images[index];
        if next.x > 0 && next.x + image.width() > width {
            (next.x, next.y) = (0, shelf_bottom);
        }
        if shelf_bottom > 0 && (is_oversized(image) || next.y + image.height() > PAGE_SIDE) {
            (next, shelf_bottom) = (Place { page: next.page + 1, x: 0, y: 0 }, 0);
        }
        places[index] = next;
        next.x += image.width() + GAP;
        shelf_bottom = shelf_bottom.max(next.y + image.height() + GAP);
    }
    places
}

fn compose(sprites: &[(&Image, Place)]) -> Image {
    let width = sprites.iter().map(|(image, at)| at.x + image.width()).max().unwrap_or(1);
    let height = sprites.iter().map(|(image, at)| at.y + image.height()).max().unwrap_or(1);
    let row_bytes = width as usize * 4;
    let mut rgba = vec![0; row_bytes * height as usize];
    for (image, at) in sprites {
        paste(image, &mut rgba, row_bytes, at.x as usize, at.y as usize);
    }
    Image::new(width, height, rgba)
}
