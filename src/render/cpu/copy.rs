//! Draws an image whose pixels lie on those of the target, as the tiles of a finish do.

use kurbo::Rect;

use super::pixels::{Band, blended, scaled};
use crate::paint::Image;
use crate::render::PixelRect;

pub(super) fn is_on_pixels(image: &Image, place: Rect) -> bool {
    (place.width(), place.height()) == (image.width().into(), image.height().into())
        && place.origin().round() == place.origin()
}

/// `shown` may end within a pixel. Inlined into its caller, where it is compiled once for each level
/// of SIMD.
#[inline(always)]
pub(super) fn copy(band: &mut Band, image: &Image, place: Rect, shown: Rect) {
    let rect = PixelRect::around(shown).intersect(band.rect);
    if rect.is_empty() {
        return;
    }
    let cover = |at: i32, from: f64, to: f64| to.min(f64::from(at + 1)) - from.max(f64::from(at));
    let [left, right] = [rect.x0, rect.x1 - 1].map(|x| cover(x, shown.x0, shown.x1));
    let (texels, width) = (image.rgba().as_chunks::<4>().0, rect.width() as usize);
    for y in rect.y0..rect.y1 {
        let start = (y - place.y0 as i32) * image.width() as i32 + rect.x0 - place.x0 as i32;
        let from = &texels[start as usize..][..width];
        let to = &mut band.row(y)[rect.x0 as usize..][..width];
        let down = cover(y, shown.y0, shown.y1);
        blend(&mut to[..1], &from[..1], left * down);
        if width > 1 {
            blend(&mut to[1..width - 1], &from[1..width - 1], down);
            blend(&mut to[width - 1..], &from[width - 1..], right * down);
        }
    }
}

#[inline(always)]
fn blend(to: &mut [u32], from: &[[u8; 4]], cover: f64) {
    let cover = (cover * 255.0 + 0.5) as u32;
    let texels = || from.iter().map(|texel| u32::from_le_bytes(*texel));
    if cover == 255 && texels().fold(u32::MAX, |all, texel| all & texel) >> 24 == 255 {
        bytemuck::cast_slice_mut(to).copy_from_slice(from);
    } else if cover == 255 {
        for (pixel, texel) in to.iter_mut().zip(texels()) {
            *pixel = blended(texel, *pixel);
        }
    } else {
        for (pixel, texel) in to.iter_mut().zip(texels()) {
            *pixel = blended(scaled(texel, cover), *pixel);
        }
    }
}
