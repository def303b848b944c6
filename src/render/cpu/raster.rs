//! Draws display lists into memory.
//!
//! vello_cpu takes long over anything small, and a stage is made of little else. So upright
//! rectangles, impostors and small shapes are drawn directly, and all else goes through it.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use kurbo::Rect;
use vello_common::fearless_simd::{Level, dispatch};
use vello_common::paint::ImageSource;
use vello_common::pixmap::{Pixmap, PixmapMut};
use vello_cpu::{RasterizerSettings, RenderContext, Resources, TargetInit};

use super::blit::blit;
use super::copy::{copy, is_on_pixels};
use super::coverage::Coverage;
use super::pixels::{Band, Pixels, blended, columns, in_bands, premultiplied, scaled};
use super::shade::Shade;
use crate::paint::{DisplayList, Item};
use crate::render::PixelRect;
use crate::render::encode::{encode, items_in};
use crate::render::uploads::{Uploads, pixmap_of};

thread_local! {
    /// vello_cpu's state, kept on each thread so that its buffers are reused.
    static VELLO: RefCell<(RenderContext, Resources)> = RefCell::new((RenderContext::new(1, 1), Resources::new()));
    static COVERAGE: RefCell<Coverage> = RefCell::default();
}

#[derive(Default)]
pub(super) struct Rasterizer {
    images: Uploads<Arc<Pixmap>>,
}

impl Rasterizer {
    /// Replaces parts of `pixels`, on all cores if they are large.
    pub fn repaint(&mut self, pixels: &mut Pixels, rects: &[PixelRect], list: &DisplayList) {
        self.prepare(list);
        in_bands(&mut pixels.data, pixels.width, rects, |mut band| {
            let rect = band.rect;
            for y in rect.y0..rect.y1 {
                band.row(y)[columns(rect)].fill(0);
            }
            self.draw_band(&mut band, list.items());
        });
    }

    /// Draws over all of `pixels`, on this thread.
    pub fn draw(&mut self, pixels: &mut Pixels, list: &DisplayList) {
        self.prepare(list);
        let (rect, width) = (pixels.bounds(), pixels.width);
        self.draw_band(&mut Band { rect, width, data: &mut pixels.data }, list.items());
    }

    fn prepare(&mut self, list: &DisplayList) {
        self.images.forget_unused();
        self.upload_for_vello(list.items());
    }

    fn upload_for_vello(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Impostor { .. } => {}
                Item::Image { image, place, .. } if is_on_pixels(image, *place) => {}
                Item::Group { items, mask: None, .. } => self.upload_for_vello(items),
                _ => self.images.prepare([item].into_iter(), &mut |it| Arc::new(pixmap_of(it))),
            }
        }
    }

    fn draw_band(&self, band: &mut Band, items: &[Item]) {
        let (mut waiting, level) = (Vec::new(), Level::new());
        for item in items_in(items, band.rect) {
            let mut flush = |band: &mut Band| {
                self.draw_with_vello(band, &waiting);
                waiting.clear();
            };
            match item {
                Item::Rects { first, pitch, count, color } => {
                    flush(band);
                    let color = premultiplied(*color);
                    dispatch!(level, _ => fill_row(band, *first, *pitch, *count, color));
                }
                Item::Impostor { image, transform, shown } => {
                    flush(band);
                    dispatch!(level, simd => blit(simd, band, image, *transform, PixelRect::around(*shown)));
                }
                Item::Image { image, place, shown } if is_on_pixels(image, *place) => {
                    flush(band);
                    dispatch!(level, _ => copy(band, image, *place, *shown));
                }
                Item::Fill { polygons, rule, paint, is_small: true, .. }
                    if let Some(shade) =
                        Shade::new(paint, PixelRect::around(polygons.bounds())) =>
                {
                    flush(band);
                    COVERAGE.with_borrow_mut(|coverage| {
                        dispatch!(level, simd => coverage.fill(simd, band, polygons, *rule, &shade))
                    });
                }
                Item::Group { items, opacity, mask: None, bounds } => {
                    flush(band);
                    self.draw_faded(band, items, *opacity, PixelRect::around(*bounds));
                }
                _ => waiting.push(item),
            }
        }
        self.draw_with_vello(band, &waiting);
    }

    fn draw_faded(&self, band: &mut Band, items: &[Item], opacity: f32, bounds: PixelRect) {
        let rect = bounds.intersect(band.rect);
        if rect.is_empty() {
            return;
        }
        let width = rect.x1 as usize;
        let mut whole = Band { rect, width, data: &mut vec![0; width * rect.height() as usize] };
        self.draw_band(&mut whole, items);
        let share = u32::from((opacity * 255.0 + 0.5) as u8);
        for y in rect.y0..rect.y1 {
            let (below, above) = (&mut band.row(y)[columns(rect)], &whole.row(y)[columns(rect)]);
            dispatch!(Level::new(), _ => blend_faded(below, above, share));
        }
    }

    fn draw_with_vello(&self, band: &mut Band, items: &[&Item]) {
        let bounds =
            items.iter().map(|item| PixelRect::around(item.bounds())).reduce(PixelRect::union);
        let Some(rect) = bounds.map(|bounds| bounds.intersect(band.rect)) else { return };
        let rows = &mut band.data[(rect.y0 - band.rect.y0) as usize * band.width
            ..(rect.y1 - band.rect.y0) as usize * band.width];
        let Some(target) =
            PixmapMut::new(band.width as u16, rect.height() as u16, bytemuck::cast_slice_mut(rows))
        else {
            return;
        };
        VELLO.with_borrow_mut(|(context, resources)| {
            context.reset_and_resize(rect.width() as u16, rect.height() as u16);
            encode(context, items, rect, &mut |image| {
                self.images.get(image).cloned().map(ImageSource::Pixmap)
            });
            context.flush();
            let settings = RasterizerSettings {
                target_init: TargetInit::SrcOver,
                offset: (rect.x0 as u16, 0),
                ..Default::default()
            };
            context.render_with(target, resources, settings);
        });
    }
}

/// The pixels that a span of one axis touches: a first, whole ones, and a last.
struct Span {
    first: usize,
    last: usize,
    first_cover: f32,
    last_cover: f32,
}

impl Span {
    fn within(from: f64, to: f64, low: i32, high: i32) -> Option<Self> {
        let (from, to) = (from.max(low.into()), to.min(high.into()));
        if from >= to {
            return None;
        }
        // The ends are not negative, so the casts round down.
        let (first, last) = (from as i32, to as i32 - i32::from(f64::from(to as i32) == to));
        let first_cover = (to.min(f64::from(first + 1)) - from) as f32;
        Some(Self {
            first: first as usize,
            last: last as usize,
            first_cover,
            last_cover: (to - f64::from(last)) as f32,
        })
    }
}

/// Inlined into its caller, where it is compiled once for each level of SIMD.
#[inline(always)]
fn fill_row(band: &mut Band, first: Rect, pitch: f64, count: u32, color: u32) {
    let rect = band.rect;
    let Some(down) = Span::within(first.y0, first.y1, rect.y0, rect.y1) else { return };
    for shift in (0..count).map(|index| pitch * f64::from(index)) {
        let Some(across) = Span::within(first.x0 + shift, first.x1 + shift, rect.x0, rect.x1)
        else {
            continue;
        };
        fill_lines(band, down.first..down.first + 1, &across, down.first_cover, color);
        if down.last > down.first {
            fill_lines(band, down.first + 1..down.last, &across, 1.0, color);
            fill_lines(band, down.last..down.last + 1, &across, down.last_cover, color);
        }
    }
}

#[inline(always)]
fn fill_lines(band: &mut Band, lines: Range<usize>, across: &Span, cover: f32, color: u32) {
    let part = |share: f32| scaled(color, u32::from((share * cover * 255.0 + 0.5) as u8));
    let (left, middle, right) = (part(across.first_cover), part(1.0), part(across.last_cover));
    for y in lines {
        match &mut band.row(y as i32)[across.first..=across.last] {
            [only] => blend(only, left),
            [first, between @ .., last] => {
                blend(first, left);
                blend_all(between, middle);
                blend(last, right);
            }
            [] => {}
        }
    }
}

#[inline(always)]
fn blend(pixel: &mut u32, color: u32) {
    *pixel = blended(color, *pixel);
}

#[inline(always)]
fn blend_faded(below: &mut [u32], above: &[u32], share: u32) {
    for (pixel, color) in below.iter_mut().zip(above) {
        blend(pixel, scaled(*color, share));
    }
}

#[inline(always)]
fn blend_all(pixels: &mut [u32], color: u32) {
    if color >> 24 == 255 {
        pixels.fill(color);
    } else {
        for pixel in pixels {
            blend(pixel, color);
        }
    }
}
