//! A placed prop that plays one of its animations.

use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::{Animated, Asset, Ink, Moment, Posed, Probe, SharedArt, StandIn, Visual};
use crate::paint::Painter;
use crate::prop::Animation;
use crate::stage::PlacedAnimation;

/// About the prop's origin. Until it is posed, it is the prop at rest and costs no more.
struct Actor {
    asset: Arc<Asset>,
    /// A place among the prop's animations.
    animation: usize,
    timing: Arc<PlacedAnimation>,
    /// A playhead, and the prop as it is posed there.
    posed: Option<(f64, Posed)>,
}

impl Actor {
    /// `None` if the prop has no such animation.
    fn new(asset: &Arc<Asset>, timing: &Arc<PlacedAnimation>) -> Option<Self> {
        let animation =
            asset.prop.info.animations.iter().position(|it| *it.name == *timing.name)?;
        Some(Self { asset: asset.clone(), animation, timing: timing.clone(), posed: None })
    }

    fn animation(&self) -> &Animation {
        &self.asset.prop.info.animations[self.animation]
    }

    fn posed(&self) -> Option<&Posed> {
        self.posed.as_ref().map(|(_, posed)| posed)
    }

    /// From the prop's own coordinates to those about its origin.
    fn to_origin(&self) -> Affine {
        Affine::translate(-self.asset.prop.info.origin.to_vec2())
    }

    fn about_origin(&self, bounds: Rect) -> Rect {
        bounds - self.asset.prop.info.origin.to_vec2()
    }

    fn bounds(&self) -> Rect {
        match self.posed() {
            Some(posed) => posed.bounds().map_or(Rect::ZERO, |it| self.about_origin(it)),
            None => self.asset.ink_bounds,
        }
    }

    fn paint_ink(&self, ink: Ink, painter: &mut Painter, pixel_ratio: f64) {
        match self.posed() {
            Some(posed) => ink.paint(posed, &mut painter.transformed(self.to_origin()), 1.0),
            None => ink.paint(&*self.asset.visual, painter, pixel_ratio),
        }
    }
}

impl Visual for Actor {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        self.paint_ink(Ink::Paint, painter, pixel_ratio);
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        match self.posed() {
            Some(posed) => posed.meets(transform * self.to_origin(), probe),
            None => self.asset.visual.meets(transform, probe),
        }
    }

    fn glows(&self) -> bool {
        self.posed().map_or_else(|| self.asset.visual.glows(), Posed::glows)
    }

    fn paint_glow(&self, painter: &mut Painter) {
        self.paint_ink(Ink::Light, painter, 1.0);
    }

    fn cost(&self, scale: f64) -> f64 {
        self.posed().map_or_else(|| self.asset.visual.cost(scale), |posed| posed.cost(scale))
    }

    fn shared_art(&self) -> Option<SharedArt<'_>> {
        self.asset.visual.shared_art().filter(|_| self.posed.is_none())
    }

    fn animated(&self) -> Option<&dyn Animated> {
        Some(self)
    }
}

impl Animated for Actor {
    fn sweep(&self) -> Rect {
        self.asset.sweep(self.animation)
    }

    fn at(&self, seconds: Option<f64>) -> Option<Moment> {
        let playhead = seconds.map(|it| self.animation().playhead(self.timing.time_after(it)));
        if playhead == self.posed.as_ref().map(|(playhead, _)| *playhead) {
            return None;
        }
        let posed = playhead.map(|playhead| {
            let puppet = self.asset.puppet();
            (playhead, Posed::new(puppet.clone(), &puppet.rig().pose(self.animation(), playhead)))
        });
        let next = Self { asset: self.asset.clone(), timing: self.timing.clone(), posed, ..*self };
        let bounds = next.bounds();
        let changed = match next.posed().zip(self.posed()) {
            Some((new, old)) => new.difference(old).map(|it| self.about_origin(it)),
            None => Some(bounds.union(self.bounds())),
        };
        Some(Moment { visual: Arc::new(next), bounds, changed })
    }

    fn runs_after(&self, seconds: f64) -> bool {
        !self.animation().has_ended(self.timing.time_after(seconds), self.timing.speed)
    }

    fn whole_art(&self) -> Option<u64> {
        self.asset.visual.shared_art().map(|art| art.id)
    }

    fn piece_count(&self) -> usize {
        self.posed().map_or(1, Posed::piece_count)
    }

    fn paint_pieces(&self, painter: &mut Painter, ink: Ink, stand_in: StandIn) {
        match self.posed().zip(self.whole_art()) {
            Some((posed, whole)) => {
                posed.paint_pieces(&mut painter.transformed(self.to_origin()), whole, ink, stand_in)
            }
            None => self.paint_ink(ink, painter, 1.0),
        }
    }
}

/// The picture of a placement of `asset`, about its origin.
pub fn visual_of(asset: &Arc<Asset>, animation: Option<&Arc<PlacedAnimation>>) -> Arc<dyn Visual> {
    match animation.and_then(|it| Actor::new(asset, it)) {
        Some(actor) => Arc::new(actor),
        None => asset.visual.clone(),
    }
}
