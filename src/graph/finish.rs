//! A prop as a finish: its tile, repeated from the origin.
//!
//! The tiles are laid in cells whose sides are on whole pixels, so they leave no seam, and each is
//! stretched by less than a pixel to fit. Cells then come in at most four sizes, and all but large
//! ones are copies of a cached picture. As with the built-in motifs, the look depends on the place
//! and the zoom alone.

use std::sync::{Arc, LazyLock};

use kurbo::{Affine, Rect, Size, Vec2};

use super::{Drawing, Visual};
use crate::motifs::{mean_color, placeholder_finish, tile_box};
use crate::paint::{Color, DisplayList, Image, Painter, PictureKey, Rasterize, nearest_pixel};
use crate::prop::Prop;

/// A cell holds as many tiles as make it this many pixels each way, which bounds their number.
const LEAST_CELL: f64 = 24.0;
/// A cell of more pixels than this, or with a longer side, is drawn from its shapes.
const LARGEST_PICTURE: f64 = 520.0 * 520.0;
const LONGEST_PICTURE: f64 = 2048.0;
/// Where there are no pictures, a tile of fewer pixels is only its mean colour.
const LEAST_DRAWN: f64 = 40.0 * 40.0;
/// A picture up to this long is drawn four times as large and filtered, against moiré.
const LONGEST_FILTERED: u32 = 96;
const OVERSAMPLING: u32 = 4;
const TENT: [u32; 8] = [1, 3, 5, 7, 7, 5, 3, 1];

pub struct FinishArt {
    drawing: Drawing,
    tile: Rect,
    mean: Color,
}

/// What the pictures of one zoom have in common.
#[derive(Clone, Copy)]
struct Cell {
    /// The tiles across and down.
    repeats: [u32; 2],
    /// From 0, the mean colour, to 255, the art as it is.
    strength: u8,
}

impl FinishArt {
    /// `None` for a prop whose tile has no area.
    pub fn new(prop: &Prop) -> Option<Self> {
        Some(Self::of_tile(prop, tile_box(prop)?))
    }

    /// The art that stands in for a finish or a land style that is missing or unknown.
    pub fn placeholder() -> Arc<Self> {
        static SHARED: LazyLock<Arc<FinishArt>> = LazyLock::new(|| {
            let prop = placeholder_finish();
            Arc::new(FinishArt::of_tile(&prop, tile_box(&prop).unwrap_or_default()))
        });
        SHARED.clone()
    }

    fn of_tile(prop: &Prop, tile: Rect) -> Self {
        Self { drawing: Drawing::new(prop), tile, mean: mean_color(prop, tile) }
    }

    pub fn tile_size(&self) -> Size {
        self.tile.size()
    }

    /// Covers all that the painter shows.
    pub fn paint(&self, painter: &mut Painter) {
        if painter.is_clipped_away() {
            return;
        }
        let pixels = self.tile.size() * painter.scale();
        let ramp = |side: f64, gone: f64| (side / gone - 1.0).clamp(0.0, 1.0);
        let strength = ramp(pixels.min_side(), 2.0).min(ramp(pixels.max_side(), 7.0));
        let is_large = pixels.area() > LARGEST_PICTURE || pixels.max_side() > LONGEST_PICTURE;
        let has_pictures = painter.is_upright() && painter.pictures().is_some();
        if strength == 0.0 || (!has_pictures && pixels.area() < LEAST_DRAWN) {
            painter.cover(self.mean);
        } else if !painter.is_upright() {
            self.paint_turned(painter);
        } else if is_large || !has_pictures {
            each_cell(painter, self.tile.size(), |device, cell| self.paint_tile(device, cell));
        } else {
            let repeats = [pixels.width, pixels.height].map(|it| (LEAST_CELL / it).ceil() as u32);
            self.paint_pictures(painter, Cell { repeats, strength: (255.0 * strength) as u8 });
        }
    }

    fn paint_tile(&self, painter: &mut Painter, place: Rect) {
        self.drawing.paint(&mut painter.clipped(place).transformed(onto(self.tile, place)), 1.0);
    }

    /// Turned tiles cannot meet on whole pixels, so their seams show the mean colour.
    fn paint_turned(&self, painter: &mut Painter) {
        if self.mean.a == 255 {
            painter.cover(self.mean);
        }
        for cell in cells(painter.window(), self.tile.size()) {
            self.paint_tile(painter, cell);
        }
    }

    fn paint_pictures(&self, painter: &mut Painter, cell: Cell) {
        let Some(pictures) = painter.pictures() else { return };
        let [across, down] = cell.repeats;
        let variant = u32::from(cell.strength) << 16 | across << 8 | down;
        let pitch =
            Size::new(self.tile.width() * f64::from(across), self.tile.height() * f64::from(down));
        let mut known: Vec<([u32; 2], Image)> = Vec::new();
        each_cell(painter, pitch, |device, place| {
            let size = [place.width() as u32, place.height() as u32];
            let at = known.iter().position(|(its, _)| *its == size).unwrap_or_else(|| {
                let key = PictureKey { art: self.drawing.id(), size, variant };
                known.push((size, pictures.get(key, &|draw| self.picture(draw, size, cell))));
                known.len() - 1
            });
            device.image(&known[at].1, place);
        });
    }

    fn picture(&self, rasterize: Rasterize, size: [u32; 2], cell: Cell) -> Image {
        let is_filtered = size[0].max(size[1]) <= LONGEST_FILTERED;
        let [width, height] = size.map(|side| side * if is_filtered { OVERSAMPLING } else { 1 });
        let (whole, mut list) = (Size::new(width.into(), height.into()), DisplayList::default());
        let [across, down] = cell.repeats.map(f64::from);
        each_cell(
            &mut Painter::new(&mut list, Affine::IDENTITY, whole.to_rect()),
            Size::new(whole.width / across, whole.height / down),
            |device, place| self.paint_tile(device, place),
        );
        let mut image = rasterize(&list, width, height);
        if is_filtered {
            image = shrunk_and_transposed(&shrunk_and_transposed(&image));
        }
        if cell.strength < 255 { faded_to(self.mean, &image, cell.strength) } else { image }
    }
}

/// Has `paint` draw each of the eight tiles around `tile`, cut off and laid as those of a finish are.
pub fn paint_neighbours(painter: &mut Painter, tile: Rect, paint: impl Fn(&mut Painter)) {
    let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |across| (across, down)));
    for (across, down) in steps.filter(|step| *step != (0, 0)) {
        let shift = Vec2::new(f64::from(across) * tile.width(), f64::from(down) * tile.height());
        let place = on_pixels(painter, tile + shift);
        let mut device = painter.with_transform(Affine::IDENTITY);
        let mut clipped = device.clipped(place);
        if !clipped.is_clipped_away() {
            paint(&mut clipped.transformed(onto(tile, place)));
        }
    }
}

fn onto(tile: Rect, place: Rect) -> Affine {
    Affine::scale_non_uniform(place.width() / tile.width(), place.height() / tile.height())
        .pre_translate(-tile.origin().to_vec2())
        .then_translate(place.origin().to_vec2())
}

/// The whole device pixels that are nearest to a cell.
fn on_pixels(painter: &Painter, cell: Rect) -> Rect {
    let Rect { x0, y0, x1, y1 } = painter.to_device(cell);
    let [x0, y0, x1, y1] = [x0, y0, x1, y1].map(nearest_pixel);
    Rect { x0, y0, x1, y1 }
}

/// The cells of a lattice from the origin that touch `area`.
fn cells(area: Rect, pitch: Size) -> impl Iterator<Item = Rect> {
    let along = |from: f64, to: f64, pitch: f64| {
        ((from / pitch).floor() as i64..=(to / pitch).floor() as i64)
            .map(move |index| (index as f64 * pitch, (index as f64 + 1.0) * pitch))
    };
    along(area.y0, area.y1, pitch.height).flat_map(move |(y0, y1)| {
        along(area.x0, area.x1, pitch.width).map(move |(x0, x1)| Rect { x0, y0, x1, y1 })
    })
}

/// Gives each cell that shows, on whole pixels, with a painter for device pixels.
fn each_cell(painter: &mut Painter, pitch: Size, mut paint: impl FnMut(&mut Painter, Rect)) {
    let pixel = Vec2::splat(painter.scale().recip());
    for cell in cells(painter.window().inflate(pixel.x, pixel.y), pitch) {
        let place = on_pixels(painter, cell);
        let mut device = painter.with_transform(Affine::IDENTITY);
        if !device.window().intersect(place).is_zero_area() {
            paint(&mut device, place);
        }
    }
}

/// Shrinks the rows of a picture that repeats, and makes them its columns.
fn shrunk_and_transposed(image: &Image) -> Image {
    let (long, rows, total) = (image.width(), image.height(), TENT.iter().sum::<u32>());
    let overhang = (TENT.len() as u32 - OVERSAMPLING) / 2;
    let mut rgba = Vec::with_capacity(image.rgba().len() / OVERSAMPLING as usize);
    for x in (0..long).step_by(OVERSAMPLING as usize) {
        let columns: [u32; TENT.len()] =
            std::array::from_fn(|tap| (x + long + tap as u32 - overhang) % long);
        for y in 0..rows {
            let mut sum = [total / 2; 4];
            for (weight, column) in TENT.into_iter().zip(columns) {
                for (sum, channel) in sum.iter_mut().zip(image.pixel(column, y)) {
                    *sum += weight * u32::from(channel);
                }
            }
            rgba.extend(sum.map(|sum| (sum / total) as u8));
        }
    }
    Image::new(rows, long / OVERSAMPLING, rgba)
}

fn faded_to(mean: Color, image: &Image, strength: u8) -> Image {
    let Color { r, g, b, a } = mean;
    let mean = [r, g, b, 255].map(|channel| f64::from(channel) * f64::from(a) / 255.0);
    let mixed = image.rgba().iter().zip(mean.iter().cycle()).map(|(channel, mean)| {
        (mean + (f64::from(*channel) - mean) * f64::from(strength) / 255.0).round() as u8
    });
    Image::new(image.width(), image.height(), mixed.collect())
}
