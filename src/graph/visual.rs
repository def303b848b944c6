//! Something that can be drawn and picked, and the probe that picks it.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use crate::paint::Painter;

/// An area to pick with. A click, a hover and a box differ only in its size.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub area: Rect,
    /// Document units per logical pixel.
    pub pixel: f64,
}

impl Probe {
    /// What is within `reach` logical pixels of `point`.
    pub fn around(point: Point, reach: f64, pixel: f64) -> Self {
        Self { area: Rect::from_points(point, point).inflate(reach * pixel, reach * pixel), pixel }
    }

    pub fn tolerance(&self) -> f64 {
        self.pixel / 10.0
    }
}

pub trait Visual: Send + Sync {
    /// The picture may depend on the painter's scale, but its window may only cull.
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64);

    /// Whether its ink, under `transform`, is in the probe's area.
    fn meets(&self, transform: Affine, probe: Probe) -> bool;

    fn glows(&self) -> bool {
        false
    }

    /// Draws the light that is blurred and added.
    fn paint_glow(&self, _painter: &mut Painter) {}

    /// How many logical pixels its ink may lie outside the node's bounds.
    fn screen_margin(&self) -> f64 {
        0.0
    }

    /// About how many microseconds it takes to draw, at `scale` device pixels to a unit.
    fn cost(&self, _scale: f64) -> f64 {
        5.0
    }

    /// The art that it is a use of, if other nodes may use the same.
    fn shared_art(&self) -> Option<SharedArt<'_>> {
        None
    }

    fn animated(&self) -> Option<&dyn Animated> {
        None
    }
}

/// Is offered shared art, and says whether it drew it.
pub type StandIn<'a> = &'a mut dyn FnMut(&mut Painter, &SharedArt) -> bool;

/// A visual that has a picture for each moment, besides the one at rest.
pub trait Animated {
    /// Around its ink at rest and at every moment.
    fn sweep(&self) -> Rect;

    /// Itself `seconds` after the stage started, or without them at rest. `None` if it is that already.
    fn at(&self, seconds: Option<f64>) -> Option<Moment>;

    /// Whether it may still change.
    fn runs_after(&self, seconds: f64) -> bool;

    /// The id of the shared art that it is at rest.
    fn whole_art(&self) -> Option<u64>;

    fn piece_count(&self) -> usize;

    /// Draws it, and offers `stand_in` each of its rigid pieces.
    fn paint_pieces(&self, painter: &mut Painter, ink: Ink, stand_in: StandIn);
}

pub struct Moment {
    pub visual: Arc<dyn Visual>,
    /// Around all its ink.
    pub bounds: Rect,
    /// Around all that differs from the picture before.
    pub changed: Option<Rect>,
}

/// One use of art whose picture depends only on its transform.
pub struct SharedArt<'a> {
    /// An id that every use of the art has, and no other art.
    pub id: u64,
    /// The id of the art that it is a piece of, or else its own.
    pub whole: u64,
    pub visual: &'a dyn Visual,
    /// Around all its ink, before the transform.
    pub bounds: Rect,
    pub transform: Affine,
}

/// Which of the two pictures of a visual.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Paint,
    /// What is blurred and added, as glow.
    Light,
}

impl Ink {
    pub fn paint(self, visual: &dyn Visual, painter: &mut Painter, pixel_ratio: f64) {
        match self {
            Self::Paint => visual.paint(painter, pixel_ratio),
            Self::Light => visual.paint_glow(painter),
        }
    }
}

/// One use of a shared visual.
pub struct Placed {
    pub visual: Arc<dyn Visual>,
    pub transform: Affine,
}

impl Visual for Placed {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        self.visual.paint(&mut painter.transformed(self.transform), pixel_ratio);
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        self.visual.meets(transform * self.transform, probe)
    }

    fn glows(&self) -> bool {
        self.visual.glows()
    }

    fn paint_glow(&self, painter: &mut Painter) {
        self.visual.paint_glow(&mut painter.transformed(self.transform));
    }

    fn screen_margin(&self) -> f64 {
        self.visual.screen_margin()
    }

    fn cost(&self, scale: f64) -> f64 {
        let [a, b, c, d, ..] = self.transform.as_coeffs();
        self.visual.cost(scale * (a * a + b * b).max(c * c + d * d).sqrt())
    }

    fn shared_art(&self) -> Option<SharedArt<'_>> {
        let art = self.visual.shared_art()?;
        Some(SharedArt { transform: self.transform * art.transform, ..art })
    }

    fn animated(&self) -> Option<&dyn Animated> {
        self.visual.animated().map(|_| self as &dyn Animated)
    }
}

impl Animated for Placed {
    fn sweep(&self) -> Rect {
        let sweep = self.visual.animated().map(Animated::sweep).unwrap_or_default();
        self.transform.transform_rect_bbox(sweep)
    }

    fn at(&self, seconds: Option<f64>) -> Option<Moment> {
        let Moment { visual, bounds, changed } = self.visual.animated()?.at(seconds)?;
        Some(Moment {
            visual: Arc::new(Self { visual, transform: self.transform }),
            bounds: self.transform.transform_rect_bbox(bounds),
            changed: changed.map(|it| self.transform.transform_rect_bbox(it)),
        })
    }

    fn runs_after(&self, seconds: f64) -> bool {
        self.visual.animated().is_some_and(|it| it.runs_after(seconds))
    }

    fn whole_art(&self) -> Option<u64> {
        self.visual.animated()?.whole_art()
    }

    fn piece_count(&self) -> usize {
        self.visual.animated().map_or(1, Animated::piece_count)
    }

    fn paint_pieces(&self, painter: &mut Painter, ink: Ink, stand_in: StandIn) {
        if let Some(animated) = self.visual.animated() {
            animated.paint_pieces(&mut painter.transformed(self.transform), ink, stand_in);
        }
    }
}
