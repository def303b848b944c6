//! Cached pictures that stand in for small placements of art that is placed many times.
//!
//! Whether a placement uses one, and which, depends only on the graph and the zoom, never on what
//! the cache holds. So a repainted part matches the rest, and a full cache costs only time.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use kurbo::{Affine, Rect, Vec2};

use super::cpu::rasterize_on_this_thread;
use crate::graph::{Graph, Ink, SPECK_PIXELS, SharedArt};
use crate::paint::{DisplayList, Image, Painter, PictureKey, Pictures, Rasterize};

const MOST_BYTES: usize = 32 << 20;
/// A placement that is longer than this, in device pixels, is drawn exactly.
const LARGEST: f64 = 256.0;
/// A picture has from this many texels to a pixel, up to one level more. At √3, drawing it and
/// sampling it blur an edge by just as much as antialiasing does.
const LEAST_TEXELS: f64 = 1.45;
const LEVELS_PER_OCTAVE: f64 = 2.0;
/// Clear texels on every side, so that sampling beyond the picture finds nothing.
pub(super) const BORDER: f64 = 3.0;
/// Microseconds to draw one pixel of a picture.
const PIXEL_COST: f64 = 0.0015;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    art: u64,
    levels: [i32; 2],
    ink: Ink,
}

/// The cache also holds the tiles of finishes, which ask for their own pictures.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    Impostor(Key),
    Tile(PictureKey),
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
    pub fn for_patch<'a>(&'a self, graph: &'a Graph, scale: f64) -> PatchImpostors<'a> {
        PatchImpostors { all: self, graph, scale, known: BTreeMap::new() }
    }
}

impl Pictures for Impostors {
    fn get(&self, key: PictureKey, make: &dyn Fn(Rasterize) -> Image) -> Image {
        let bytes = 4 * key.size[0] as usize * key.size[1] as usize;
        let picture =
            self.0.lock().unwrap_or_else(PoisonError::into_inner).get(Name::Tile(key), bytes);
        picture.get_or_init(|| make(rasterize_on_this_thread)).clone()
    }
}

/// Where a picture lies over its art.
struct Layout {
    /// From the art to texels.
    to_texels: Affine,
    texels: Rect,
}

impl Layout {
    fn new(bounds: Rect, levels: [i32; 2]) -> Self {
        let [x, y] = levels.map(|level| (f64::from(level) / LEVELS_PER_OCTAVE).exp2());
        let scale = Affine::scale_non_uniform(x, y);
        let texels = scale.transform_rect_bbox(bounds).expand().inflate(BORDER, BORDER);
        Self {
            to_texels: scale.then_translate(-texels.origin().to_vec2()),
            texels: texels.size().to_rect(),
        }
    }
}

/// The pictures that one patch has asked for, which spares the threads from taking turns.
pub(super) struct PatchImpostors<'a> {
    all: &'a Impostors,
    graph: &'a Graph,
    scale: f64,
    known: BTreeMap<Key, (Picture, Layout)>,
}

impl PatchImpostors<'_> {
    /// Microseconds to make the picture for `art` if that is still to do, and to draw it. `None` if
    /// no picture stands in for it.
    pub fn cost(&mut self, art: &SharedArt) -> Option<(f64, f64)> {
        let (key, drawing) = self.choose(art, Ink::Paint)?;
        let is_to_make = !self.known.contains_key(&key) && self.get(art, key).0.get().is_none();
        Some((if is_to_make { art.visual.cost(f64::INFINITY) } else { 0.0 }, drawing))
    }

    /// Draws the picture for `art`, unless none stands in for it.
    pub fn paint(&mut self, painter: &mut Painter, art: &SharedArt, ink: Ink) -> bool {
        let Some((key, _)) = self.choose(art, ink) else { return false };
        let (picture, layout) = self.get(art, key);
        let image = picture.get_or_init(|| {
            let mut list = DisplayList::default();
            let mut painter =
                Painter::new(&mut list, layout.to_texels, layout.texels).with_small_shapes_whole();
            ink.paint(art.visual, &mut painter, 1.0);
            let size = layout.texels.size();
            rasterize_on_this_thread(&list, size.width as u32, size.height as u32)
        });
        painter.impostor(image, art.transform * layout.to_texels.inverse());
        true
    }

    fn get(&mut self, art: &SharedArt, key: Key) -> &(Picture, Layout) {
        self.known.entry(key).or_insert_with(|| {
            let layout = Layout::new(art.bounds, key.levels);
            let mut cache = self.all.0.lock().unwrap_or_else(PoisonError::into_inner);
            (cache.get(Name::Impostor(key), 4 * layout.texels.area() as usize), layout)
        })
    }

    /// The picture for `art` and the cost of drawing it, if that is less than drawing its shapes.
    fn choose(&self, art: &SharedArt, ink: Ink) -> Option<(Key, f64)> {
        let [a, b, c, d, ..] = art.transform.as_coeffs();
        let scales = [Vec2::new(a, b), Vec2::new(c, d)].map(|it| it.hypot2().sqrt() * self.scale);
        let (width, height) = (art.bounds.width() * scales[0], art.bounds.height() * scales[1]);
        let (longest, cost) = (width.max(height), 0.3 + width * height * PIXEL_COST);
        // Far from its origin, art has too few digits left to be laid on texels.
        let is_near = art.bounds.center().to_vec2().hypot2() < 1e12 * art.bounds.area();
        let stands_in = longest > SPECK_PIXELS
            && longest <= LARGEST
            && is_near
            && cost < art.visual.cost(f64::INFINITY)
            && self.graph.is_placed_often(art.id);
        let level = |scale: f64| ((scale * LEAST_TEXELS).log2() * LEVELS_PER_OCTAVE).ceil() as i32;
        stands_in.then(|| (Key { art: art.id, levels: scales.map(level), ink }, cost))
    }
}
