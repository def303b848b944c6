//! Cached pictures that stand in for small placements of art that is placed many times.
//!
//! Whether a placement uses one, and which, depends only on the graph and the zoom, never on what
//! the cache holds. So a repainted part matches the rest, and a full cache costs only time.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use kurbo::{Affine, Rect, Vec2};

use super::PixelRect;
use super::cpu::rasterize_on_this_thread;
use crate::graph::{Graph, Ink, Node, SPECK_PIXELS, SharedArt};
use crate::paint::{Color, DisplayList, Image, Painter, PictureKey, Pictures, Rasterize};

const MOST_BYTES: usize = 32 << 20;
/// A placement that is longer than this, in device pixels, is drawn exactly.
const LARGEST: f64 = 256.0;
/// A placement that is no longer than this is nearly all edges, and gets a [`Sampling::TINY`] picture.
const TINY: f64 = 20.0;
const LEVELS_PER_OCTAVE: i32 = 8;
/// Clear texels on every side, so that sampling beyond the picture finds nothing.
pub(super) const BORDER: f64 = 3.0;
/// Microseconds to draw one pixel of a picture.
const PIXEL_COST: f64 = 0.0015;
/// Microseconds to choose and place the picture of one piece of a posed prop.
const PIECE_COST: f64 = 0.6;

/// How the texels of a picture relate to the pixels that it stands in for.
struct Sampling {
    /// The art is drawn at this many times its size on screen, or up to `levels` levels more.
    least_scale: f64,
    levels: i32,
    /// It is drawn this many times along each axis, a fraction of a pixel apart, and the results
    /// are interleaved.
    phases: u32,
}

impl Sampling {
    /// At a scale of √3, drawing and sampling blur an edge by just as much as antialiasing does.
    const USUAL: Self = Self { least_scale: 1.45, levels: 4, phases: 1 };
    /// Many edges in one pixel blend to another colour at any other scale.
    const TINY: Self = Self { least_scale: 1.02, levels: 1, phases: 3 };

    fn level(&self, scale: f64) -> i32 {
        let level = (scale * self.least_scale).log2() * f64::from(LEVELS_PER_OCTAVE);
        (level / f64::from(self.levels)).ceil() as i32 * self.levels
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    art: u64,
    phases: u32,
    levels: [i32; 2],
    ink: Ink,
    tint: [u8; 4],
}

/// The cache also holds the tiles of finishes, which ask for their own pictures.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    Impostor(Key),
    Tile(PictureKey, [u8; 4]),
}

/// Made by the first thread that needs it.
type Picture = Arc<OnceLock<Image>>;

struct Entry {
    picture: Picture,
    bytes: usize,
    last_used: u64,
}

#[derive(Default)]
struct Cache {
    entries: BTreeMap<Name, Entry>,
    bytes: usize,
    clock: u64,
}

impl Cache {
    fn get(&mut self, key: Name, bytes: usize) -> Picture {
        if !self.entries.contains_key(&key) {
            if self.bytes + bytes > MOST_BYTES {
                self.drop_oldest();
            }
            self.bytes += bytes;
        }
        self.clock += 1;
        let new = || Entry { picture: Picture::default(), bytes, last_used: 0 };
        let entry = self.entries.entry(key).or_insert_with(new);
        entry.last_used = self.clock;
        entry.picture.clone()
    }

    /// Frees a quarter of the room, so that the sorting is seldom done.
    fn drop_oldest(&mut self) {
        let mut by_age: Vec<(u64, Name)> =
            self.entries.iter().map(|(key, entry)| (entry.last_used, *key)).collect();
        by_age.sort_unstable();
        for (_, key) in by_age {
            if self.bytes <= MOST_BYTES / 4 * 3 {
                return;
            }
            self.bytes -= self.entries.remove(&key).map_or(0, |entry| entry.bytes);
        }
    }
}

#[derive(Default)]
pub(super) struct Impostors(Mutex<Cache>);

impl Impostors {
    pub fn bytes(&self) -> usize {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).bytes
    }

    /// `scale` is the device pixels in a unit of `graph`.
    pub fn for_patch<'a>(
        &'a self,
        graph: &'a Graph,
        scale: f64,
        tint: Color,
    ) -> PatchImpostors<'a> {
        PatchImpostors { all: self, graph, scale, tint, known: BTreeMap::new() }
    }
}

/// The pictures of a layer that has this tint.
pub(super) struct TintedPictures<'a>(pub &'a Impostors, pub Color);

impl Pictures for TintedPictures<'_> {
    fn get(&self, key: PictureKey, make: &dyn Fn(Rasterize) -> Image) -> Image {
        let Self(Impostors(cache), tint @ Color { r, g, b, a }) = *self;
        let (name, bytes) =
            (Name::Tile(key, [r, g, b, a]), 4 * key.size[0] as usize * key.size[1] as usize);
        let picture = cache.lock().unwrap_or_else(PoisonError::into_inner).get(name, bytes);
        picture.get_or_init(|| make(rasterize_on_this_thread).multiplied(tint)).clone()
    }
}

/// Where a picture lies over its art.
struct Layout {
    /// From the art to texels.
    to_texels: Affine,
    texels: Rect,
    phases: u32,
}

impl Layout {
    fn new(bounds: Rect, Key { levels, phases, .. }: Key) -> Self {
        let of_level = |level| (f64::from(level) / f64::from(LEVELS_PER_OCTAVE)).exp2();
        let [x, y] = levels.map(|level| of_level(level) * f64::from(phases));
        let (scale, border) = (Affine::scale_non_uniform(x, y), BORDER + f64::from(phases / 2));
        let texels = scale.transform_rect_bbox(bounds).expand().inflate(border, border);
        Self {
            to_texels: scale.then_translate(-texels.origin().to_vec2()),
            texels: texels.size().to_rect(),
            phases,
        }
    }

    fn draw(&self, paint: impl Fn(&mut Painter)) -> Image {
        let (width, height, phases) = (self.texels.x1 as u32, self.texels.y1 as u32, self.phases);
        let phase = |index: u32| {
            let first_texel = Vec2::new((index % phases).into(), (index / phases).into());
            let to_pixels = (self.to_texels.then_translate(-first_texel - Vec2::splat(0.5)))
                .then_scale(f64::from(phases).recip())
                .then_translate(Vec2::splat(0.5));
            let [width, height] = [width, height].map(|side| side.div_ceil(phases));
            let (mut list, all) = (DisplayList::default(), PixelRect::of_size(width, height));
            paint(&mut Painter::new(&mut list, to_pixels, all.to_rect()).with_small_shapes_whole());
            rasterize_on_this_thread(&list, width, height)
        };
        if phases == 1 {
            return phase(0);
        }
        let drawn: Vec<Image> = (0..phases * phases).map(phase).collect();
        let texel = |x: u32, y: u32| {
            drawn[(y % phases * phases + x % phases) as usize].pixel(x / phases, y / phases)
        };
        let texels = (0..height).flat_map(|y| (0..width).flat_map(move |x| texel(x, y)));
        Image::new(width, height, texels.collect())
    }
}

/// The pictures that one patch has asked for, which spares the threads from taking turns.
pub(super) struct PatchImpostors<'a> {
    all: &'a Impostors,
    graph: &'a Graph,
    scale: f64,
    tint: Color,
    known: BTreeMap<Key, (Picture, Layout)>,
}

impl PatchImpostors<'_> {
    /// Microseconds to make the picture for `art` if that is still to do, and to draw it. `None` if
    /// no picture stands in for it.
    pub fn cost(&mut self, art: &SharedArt) -> Option<(f64, f64)> {
        let (key, drawing) = self.choose(art, Affine::scale(self.scale), Ink::Paint)?;
        let is_to_make = !self.known.contains_key(&key) && self.get(art, key).0.get().is_none();
        let making = art.visual.cost(f64::INFINITY) * f64::from(key.phases * key.phases);
        Some((if is_to_make { making } else { 0.0 }, drawing))
    }

    /// Microseconds to draw a posed node from the pictures of its pieces, which overlap. `None` if
    /// it is likely to be drawn from its shapes.
    pub fn cost_of_pieces(&self, node: &Node) -> Option<f64> {
        let (posed, size) = (node.animated()?, node.bounds.size() * self.scale);
        let stands_in =
            size.max_side() <= LARGEST && self.graph.is_placed_often(posed.whole_art()?);
        stands_in.then(|| posed.piece_count() as f64 * PIECE_COST + 2.0 * size.area() * PIXEL_COST)
    }

    /// Draws the picture for `art`, unless none stands in for it.
    pub fn paint(&mut self, painter: &mut Painter, art: &SharedArt, ink: Ink) -> bool {
        let Some((key, _)) = self.choose(art, painter.transform(), ink) else { return false };
        let tint = self.tint;
        let (picture, layout) = self.get(art, key);
        let paint = |it: &mut Painter| it.tinted(tint, |it| ink.paint(art.visual, it, 1.0));
        let image = picture.get_or_init(|| layout.draw(paint));
        painter.impostor(image, art.transform * layout.to_texels.inverse());
        true
    }

    fn get(&mut self, art: &SharedArt, key: Key) -> &(Picture, Layout) {
        self.known.entry(key).or_insert_with(|| {
            let layout = Layout::new(art.bounds, key);
            let mut cache = self.all.0.lock().unwrap_or_else(PoisonError::into_inner);
            (cache.get(Name::Impostor(key), 4 * layout.texels.area() as usize), layout)
        })
    }

    /// The picture for `art` and the cost of drawing it, if that is less than drawing its shapes.
    /// `to_device` leads from the space that `art` is placed in.
    fn choose(&self, art: &SharedArt, to_device: Affine, ink: Ink) -> Option<(Key, f64)> {
        let transform = to_device * art.transform;
        let [a, b, c, d, ..] = transform.as_coeffs();
        let scales = [Vec2::new(a, b), Vec2::new(c, d)].map(|it| it.hypot2().sqrt());
        let (width, height) = (art.bounds.width() * scales[0], art.bounds.height() * scales[1]);
        let (longest, cost) = (width.max(height), 0.3 + width * height * PIXEL_COST);
        // Far from its origin, art has too few digits left to be laid on texels.
        let is_near = art.bounds.center().to_vec2().hypot2() < 1e12 * art.bounds.area();
        // A pose can shear a piece, and its texels would then be skipped.
        let is_sampled_well = transform.determinant().abs() > 0.7 * scales[0] * scales[1];
        let stands_in = (longest > SPECK_PIXELS || art.id != art.whole)
            && is_sampled_well
            && longest <= LARGEST
            && is_near
            && cost < art.visual.cost(f64::INFINITY)
            && self.graph.is_placed_often(art.whole);
        stands_in.then(|| {
            let sampling = if longest <= TINY { Sampling::TINY } else { Sampling::USUAL };
            let levels = scales.map(|scale| sampling.level(scale));
            let (phases, Color { r, g, b, a }) = (sampling.phases, self.tint);
            (Key { art: art.id, phases, levels, ink, tint: [r, g, b, a] }, cost)
        })
    }
}
