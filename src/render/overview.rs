//! A small picture of a whole document, which stands in where a frame has no time to paint.

use std::time::Instant;

use kurbo::{Affine, Rect, Size};

use super::PixelRect;
use super::backend::Result;
use super::cpu::Surface;
use super::impostors::Impostors;
use super::region::Region;
use super::tiles::{Plan, Subject};
use crate::document::Framing;
use crate::graph::{Dirty, Graph, View};
use crate::paint::Image;

const SIDE: f64 = 1024.0;
/// The share of a side that the document takes, which leaves it room to grow.
const FILLED: f64 = 0.94;
/// A document that takes fewer microseconds than this to draw needs no stand-in.
const LEAST_COST: f64 = 10_000.0;
/// Any more enlarged, it is no likeness of anything.
const MOST_ENLARGED: f64 = 128.0;

pub(super) struct Overview {
    view: View,
    surface: Surface,
    stale: Region,
    /// A copy of the surface, made when it is first needed after a change.
    image: Option<Image>,
}

impl Overview {
    /// A blank one, or `None` for a graph that is quick to draw.
    pub fn new(graph: &Graph, impostors: &Impostors) -> Option<Self> {
        let bounds = graph.bounds()?;
        let zoom = SIDE * FILLED / bounds.size().max_side();
        let room = SIDE * (1.0 - FILLED);
        let size = (bounds.size() * zoom + Size::new(room, room)).round();
        let framing = Framing { center: bounds.center(), zoom };
        let view = View { framing, viewport: size.to_rect(), pixel_ratio: 1.0 };
        let all = PixelRect::around(view.viewport);
        let subject = Subject { graph, view, impostors, is_exact: false, sheets: None };
        (zoom.is_normal() && subject.costs_more(all, LEAST_COST)).then(|| Self {
            view,
            surface: Surface::new(all.width(), all.height()),
            stale: Region::of(Self::inside(&view)),
            image: None,
        })
    }

    /// All but the clear border that an impostor has.
    fn inside(view: &View) -> PixelRect {
        PixelRect::around(view.viewport.inset(-super::impostors::BORDER))
    }

    /// Device pixels per unit.
    pub fn scale(&self) -> f64 {
        self.view.scale()
    }

    pub fn holds(&self, bounds: Rect) -> bool {
        self.view.viewport.contains_rect(self.view.transform().transform_rect_bbox(bounds))
    }

    pub fn is_stale(&self) -> bool {
        !self.stale.is_empty()
    }

    pub fn outdate(&mut self, damage: &[Dirty]) {
        const MOST_RECTS: usize = 64;
        let inside = Self::inside(&self.view);
        let on_screen = damage.iter().map(|dirty| super::damage::on_screen(dirty, &self.view));
        if let Some(all) = on_screen.reduce(PixelRect::union) {
            self.stale.add(all.intersect(inside));
        }
        if self.stale.rects().len() > MOST_RECTS {
            let all = self.stale.rects().iter().copied().reduce(PixelRect::union);
            self.stale = Region::of(all.unwrap_or(inside));
        }
    }

    pub fn repaint(
        &mut self,
        graph: &Graph,
        impostors: &Impostors,
        deadline: Option<Instant>,
    ) -> Result {
        let focus = self.view.viewport.center();
        let plan = Plan { tile: Surface::TILE, focus, deadline, must_progress: true };
        let subject = Subject { graph, view: self.view, impostors, is_exact: false, sheets: None };
        let painted = subject.repaint(self.stale.rects(), plan, |patches| {
            self.surface.draw(patches);
            Ok(())
        })?;
        for rect in painted {
            self.stale.remove(rect);
        }
        self.image = None;
        Ok(())
    }

    /// The picture, and the transform from it to the pixels of `view`.
    pub fn seen_from(&mut self, view: &View) -> Option<(Image, Affine)> {
        (view.scale() <= self.scale() * MOST_ENLARGED).then(|| {
            let image = self.image.get_or_insert_with(|| self.surface.to_image());
            (image.clone(), view.transform() * self.view.transform().inverse())
        })
    }
}
