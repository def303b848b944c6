//! A whole prop, ready to draw and to pick.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kurbo::{Affine, Rect};

use super::group::paint_in_groups;
use super::parts::PartGroups;
use super::{Figure, Probe, SharedArt, Visual};
use crate::geometry::{touches, union_of};
use crate::paint::{Color, Painter};
use crate::prop::{Prop, Shape};

/// A prop that is no larger than this on screen is drawn as one rectangle of its mean colour.
pub const SPECK_PIXELS: f64 = 3.0;

/// A whole prop, in its own coordinates.
pub struct Drawing {
    id: u64,
    cost: f64,
    figures: Vec<Figure>,
    bounds: Option<Rect>,
    glows: bool,
    /// The drawing's mean colour over its bounds, found when it is first drawn as a speck.
    speck: OnceLock<Color>,
    /// A piece of a prop is never a speck, or an eye would be a square.
    is_piece: bool,
}

/// Back to front, each shape that shows, with its figure and the box that its masks leave of that.
pub(super) fn figures_of(prop: &Prop) -> Vec<(&Shape, Figure, Rect)> {
    let (mut groups, within_masks) = (PartGroups::new(prop), prop.within_masks());
    let figures = prop.visible_shapes().filter_map(|(layer, shape)| {
        let figure = Figure::new(shape, layer.glow)?;
        let shown = within_masks(shape, figure.bounds())?;
        Some((shape, figure.within(groups.group(prop, shape.part.as_ref())), shown))
    });
    figures.collect()
}

impl Drawing {
    pub fn new(prop: &Prop) -> Self {
        Self { is_piece: false, ..Self::of_piece(figures_of(prop).into_iter()) }
    }

    /// Some of [`figures_of`] a prop.
    pub(super) fn of_piece<'a>(figures: impl Iterator<Item = (&'a Shape, Figure, Rect)>) -> Self {
        let (figures, boxes): (Vec<_>, Vec<_>) = figures.map(|it| (it.1, it.2)).unzip();
        let bounds = union_of(boxes);
        static DRAWINGS_MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            id: DRAWINGS_MADE.fetch_add(1, Relaxed),
            cost: figures.iter().map(|figure| figure.cost(1.0)).sum(),
            glows: figures.iter().any(Figure::glows),
            bounds,
            figures,
            speck: OnceLock::new(),
            is_piece: true,
        }
    }

    /// Differs between any two drawings.
    pub(super) fn id(&self) -> u64 {
        self.id
    }

    /// Around all its ink.
    pub fn bounds(&self) -> Option<Rect> {
        self.bounds
    }

    /// Around all its ink under `transform`, whatever masks cut away.
    pub(super) fn bounds_under(&self, transform: Affine) -> Option<Rect> {
        union_of(self.figures.iter().map(|figure| figure.bounds_under(transform)))
    }

    fn speck_at(&self, scale: f64) -> Option<Rect> {
        self.bounds.filter(|it| !self.is_piece && it.size().max_side() * scale <= SPECK_PIXELS)
    }

    /// Samples the topmost figure at each of a grid of points.
    fn mean_color(&self, bounds: Rect) -> Color {
        const SIDE: u32 = 16;
        let mut sum = [0.0; 4];
        for index in 0..SIDE * SIDE {
            let [x, y] =
                [index % SIDE, index / SIDE].map(|cell| (f64::from(cell) + 0.5) / f64::from(SIDE));
            let point = bounds.origin() + (x * bounds.width(), y * bounds.height());
            let tolerance = bounds.size().max_side() / 1000.0;
            let color =
                self.figures.iter().rev().find_map(|figure| figure.color_at(point, tolerance));
            if let Some(Color { r, g, b, a }) = color {
                for (sum, channel) in sum.iter_mut().zip([r, g, b, 1]) {
                    *sum += f64::from(channel) * f64::from(a);
                }
            }
        }
        let [r, g, b] = [sum[0], sum[1], sum[2]].map(|channel| (channel / sum[3]).round() as u8);
        // Art too thin for any point to land on must still show.
        let faint = self.figures.last().map_or(Color::BLACK, Figure::outline_color);
        if sum[3] > 0.0 {
            Color { r, g, b, a: (sum[3] / f64::from(SIDE * SIDE)).ceil() as u8 }
        } else {
            Color { a: 8, ..faint }
        }
    }

    fn paint_each(&self, painter: &mut Painter, paint: impl FnMut(&mut Painter, &Figure)) {
        let window = painter.window();
        let shown: Vec<&Figure> =
            self.figures.iter().filter(|figure| touches(figure.bounds(), window)).collect();
        paint_in_groups(painter, &shown, Figure::group, paint);
    }
}

impl Visual for Drawing {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        if let Some(bounds) = self.speck_at(painter.scale()) {
            painter.rect(bounds, *self.speck.get_or_init(|| self.mean_color(bounds)));
        } else {
            self.paint_each(painter, |painter, figure| figure.paint(painter, pixel_ratio));
        }
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        self.figures.iter().any(|figure| figure.meets(transform, probe))
    }

    fn cost(&self, scale: f64) -> f64 {
        if self.speck_at(scale).is_some() && self.speck.get().is_some() { 0.15 } else { self.cost }
    }

    fn shared_art(&self) -> Option<SharedArt<'_>> {
        let bounds = self.bounds?;
        let (id, transform) = (self.id, Affine::IDENTITY);
        Some(SharedArt { id, whole: id, visual: self, bounds, transform })
    }

    fn glows(&self) -> bool {
        self.glows
    }

    fn paint_glow(&self, painter: &mut Painter) {
        self.paint_each(painter, |painter, figure| figure.paint_glow(painter));
    }
}
