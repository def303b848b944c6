//! What the graph keeps for each record of a document.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::Figure;
use super::panel::Panel;
use crate::document::{Document, Id};
use crate::paint::Painter;

/// Makes the nodes that show one kind of document.
pub trait NodeBuilder {
    type Document: Document;

    /// `None` for a record that is gone, or shows nothing.
    fn node(&mut self, document: &Self::Document, id: Id) -> Option<Node>;

    /// Whether every node must be made again, now that the document's info is no longer `before`.
    fn outdated_by(
        &self,
        before: &<Self::Document as Document>::Info,
        now: &Self::Document,
    ) -> bool;
}

#[derive(Clone)]
pub struct Node {
    /// The draw band or the layer. It counts before `order`.
    pub rank: u32,
    pub order: f64,
    /// Around all its ink but glow and [`Visual::screen_margin`].
    pub bounds: Rect,
    pub look: Look,
}

#[derive(Clone)]
pub enum Look {
    /// Fills the node's bounds. Held in place, as a stage may have millions.
    Panel(Panel),
    /// Apart from other visuals so that an edit can damage only the segments that it moved.
    Figure(Arc<Figure>),
    Visual(Arc<dyn Visual>),
}

impl Node {
    pub(super) fn visual(&self) -> Option<&dyn Visual> {
        match &self.look {
            Look::Panel(_) => None,
            Look::Figure(figure) => Some(&**figure),
            Look::Visual(visual) => Some(&**visual),
        }
    }

    pub(super) fn glows(&self) -> bool {
        self.visual().is_some_and(Visual::glows)
    }

    pub(super) fn screen_margin(&self) -> f64 {
        self.visual().map_or(0.0, Visual::screen_margin)
    }

    pub fn meets(&self, probe: Probe) -> bool {
        match &self.look {
            Look::Panel(panel) => panel.meets(self.bounds, probe),
            _ => self.visual().is_some_and(|visual| visual.meets(Affine::IDENTITY, probe)),
        }
    }

    /// Draws the node on its own, as for a ghost or a preview.
    pub fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        match &self.look {
            Look::Panel(panel) => panel.paint(painter, self.bounds, Default::default()),
            _ => self.visual().into_iter().for_each(|visual| visual.paint(painter, pixel_ratio)),
        }
    }
}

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
}
