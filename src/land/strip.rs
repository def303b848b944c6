//! The art of an edge as polygons that are ready to bend, at several levels of detail.

use std::sync::OnceLock;

use kurbo::{Affine, Point, Rect};

use crate::geometry::{Clipper, Region, bounds_of};
use crate::motifs::tile_box;
use crate::paint::{FillRule, Paint};
use crate::prop::{Prop, Shape};

/// The tolerance of each level is twice that of the next. The first has this share of the art's depth.
const COARSEST: f64 = 1.0 / 8.0;
const LEVELS: usize = 12;
/// Art that is narrower than it is deep is repeated within the tile, up to this often.
const MOST_REPEATS: f64 = 16.0;

/// The area of one paint. Its rings fill by the non-zero rule, and all outer ones wind alike.
pub struct Coat {
    pub paint: Paint,
    pub rings: Vec<Vec<Point>>,
}

/// x runs from 0 to the width, and y from the outline into the land.
pub struct Strip {
    shapes: Vec<Shape>,
    /// From the prop to the strip.
    onto: Affine,
    repeats: u32,
    /// One tile, from its highest ink to its lowest.
    pub bounds: Rect,
    levels: [OnceLock<Vec<Coat>>; LEVELS],
}

impl Strip {
    /// `None` for a prop that draws nothing.
    pub fn new(prop: &Prop, scale: f64, sink: f64) -> Option<Self> {
        let (tile, ink) = (tile_box(prop)?, prop.visible_bounds()?);
        let onto = Affine::scale(scale)
            .pre_translate((-tile.x0, -prop.info.origin.y).into())
            .then_translate((0.0, sink).into());
        let one = onto.transform_rect_bbox(Rect { y0: ink.y0, y1: ink.y1, ..tile });
        let repeats = (one.height() / one.width()).ceil().clamp(1.0, MOST_REPEATS);
        (one.size().min_side() > 1e-3).then(|| Self {
            shapes: prop.baked().visible_shapes().map(|(_, shape)| shape.clone()).collect(),
            onto,
            repeats: repeats as u32,
            bounds: Rect { x0: 0.0, x1: one.width() * repeats, ..one },
            levels: Default::default(),
        })
    }

    /// How far the art lies from the outline at most.
    pub fn depth(&self) -> f64 {
        self.bounds.y0.abs().max(self.bounds.y1.abs())
    }

    /// Back to front, with curves flattened to within about `tolerance`.
    pub fn coats(&self, tolerance: f64) -> &[Coat] {
        let coarsest = self.bounds.height() * COARSEST;
        let level = ((coarsest / tolerance).log2().ceil() as usize).min(LEVELS - 1);
        self.levels[level].get_or_init(|| self.flattened(coarsest / f64::from(1 << level)))
    }

    fn flattened(&self, tolerance: f64) -> Vec<Coat> {
        let mut coats: Vec<Coat> = Vec::new();
        let mut add = |region: Region, paint: &Paint| {
            let (rings, mut paint) = (self.wrapped(&region, tolerance), paint.clone());
            paint.transform(self.onto);
            // Shapes of one opaque colour become one area, so that no hairline shows between them.
            let is_opaque = matches!(&paint, Paint::Solid(tint) if tint.color().a == 255);
            match coats.last_mut().filter(|last| is_opaque && last.paint == paint) {
                Some(last) => last.rings.extend(rings),
                None => coats.push(Coat { paint, rings }),
            }
        };
        let own = tolerance / self.onto.determinant().sqrt();
        for shape in &self.shapes {
            let (path, style) = (shape.geometry.to_bez_path(own / 4.0), &shape.style);
            if shape.has_fill() {
                let is_even_odd = style.fill_rule == FillRule::EvenOdd;
                add(Region::filled(&(self.onto * &path), is_even_odd, tolerance), &style.fill);
            }
            if style.has_outline() {
                add(Region::stroked(&path, &style.pen, self.onto, own), &style.outline);
            }
        }
        coats
    }

    /// The rings of a region in one tile. What sticks out at one side comes in at the other.
    fn wrapped(&self, region: &Region, tolerance: f64) -> Vec<Vec<Point>> {
        let is_seen = |ring: &[Point]| {
            bounds_of(ring.iter().copied())
                .is_some_and(|it| it.size().max_side() > 2.0 * tolerance && it.width() > 0.0)
        };
        let mut cut = Clipper::new(Affine::IDENTITY, self.bounds);
        for ring in region.rings() {
            for copy in -1..=self.repeats as i32 {
                let shift = f64::from(copy) * self.bounds.width() / f64::from(self.repeats);
                for point in &ring {
                    cut.point(*point + (shift, 0.0));
                }
                cut.close();
            }
        }
        cut.finish().rings().filter(|ring| is_seen(ring)).map(<[Point]>::to_vec).collect()
    }
}
