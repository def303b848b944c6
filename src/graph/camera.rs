//! What part of a document a canvas shows. Screen positions are logical pixels of the window.
//!
//! Positions in the document are those of the layer that is being worked on. So a tool needs to know
//! nothing of parallax: only the framing and [`Camera::whole_view`] are about the stage as a whole.

use kurbo::{Point, Rect, Vec2};

use super::View;
use crate::document::{Framing, limits};
use crate::stage::{Layer, parallax_shift};

/// With less parallax than this, no sensible move of the camera brings a point into view.
const LEAST_PARALLAX: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct Camera {
    framing: Framing,
    /// The parallax of the layer that is being worked on.
    parallax: Vec2,
    viewport: Rect,
    pixel_ratio: f64,
    /// Panning that is still owed, being less than a device pixel.
    remainder: Vec2,
    /// What to frame once the size of the canvas is known.
    to_frame: Option<Rect>,
    /// What the next change of the canvas's size must not cut off.
    to_keep: Option<Rect>,
}

impl Camera {
    pub fn new(framing: Framing) -> Self {
        Self {
            framing: framing.within_limits(),
            parallax: Layer::NO_PARALLAX,
            viewport: Rect::ZERO,
            pixel_ratio: 1.0,
            remainder: Vec2::ZERO,
            to_frame: None,
            to_keep: None,
        }
    }

    pub fn framing(&self) -> Framing {
        self.framing
    }

    pub fn set_framing(&mut self, framing: Framing) {
        (self.framing, self.to_frame) = (framing.within_limits(), None);
    }

    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    pub fn set_viewport(&mut self, viewport: Rect, pixel_ratio: f64) {
        let viewport =
            viewport.scale_from_origin(pixel_ratio).round().scale_from_origin(1.0 / pixel_ratio);
        let kept = self.to_keep.take_if(|_| viewport != self.viewport);
        let kept = kept.filter(|bounds| self.visible().contains_rect(*bounds));
        (self.viewport, self.pixel_ratio) = (viewport, pixel_ratio);
        let cut_off = kept.filter(|bounds| !self.visible().contains_rect(*bounds));
        if let Some(bounds) = self.to_frame.or(cut_off) {
            self.frame(bounds);
        }
    }

    /// Keeps `bounds` in view while a panel opens, if all of it is in view now.
    pub fn keep_in_view(&mut self, bounds: Option<Rect>) {
        self.to_keep = bounds;
    }

    /// Returns what it was.
    pub fn set_parallax(&mut self, parallax: Vec2) -> Vec2 {
        std::mem::replace(&mut self.parallax, parallax)
    }

    /// From a place on a layer of this parallax to what it lies over on the one being worked on.
    pub fn offset_of(&self, parallax: Vec2) -> Vec2 {
        let shift = |parallax| self.whole_view().parallax_shift(parallax);
        shift(parallax) - shift(self.parallax)
    }

    /// What is in the middle of the canvas.
    pub fn center(&self) -> Point {
        if self.parallax == Layer::NO_PARALLAX {
            self.framing.center
        } else {
            self.view().framing.center
        }
    }

    /// Puts `center` in the middle of the canvas, along each axis on which its layer moves at all.
    pub fn look_at(&mut self, center: Point, zoom: f64) {
        let along = |wanted: f64, parallax: f64, now: f64| {
            if parallax < LEAST_PARALLAX { now } else { wanted / parallax }
        };
        let (parallax, now) = (self.parallax, self.framing.center);
        let center =
            Point::new(along(center.x, parallax.x, now.x), along(center.y, parallax.y, now.y));
        self.set_framing(Framing { center, zoom });
    }

    pub fn view(&self) -> View {
        self.whole_view().with_parallax(self.parallax)
    }

    /// The view from which each layer takes its own.
    pub fn whole_view(&self) -> View {
        let viewport = self.viewport.scale_from_origin(self.pixel_ratio).round();
        View { framing: self.framing, viewport, pixel_ratio: self.pixel_ratio }
    }

    /// The size of a logical pixel in the document.
    pub fn pixel(&self) -> f64 {
        1.0 / self.framing.zoom
    }

    pub fn to_document(&self, screen: Point) -> Point {
        self.center() + (screen - self.viewport.center()) / self.framing.zoom
    }

    pub fn to_screen(&self, point: Point) -> Point {
        self.viewport.center() + (point - self.center()) * self.framing.zoom
    }

    pub fn rect_to_screen(&self, rect: Rect) -> Rect {
        Rect::from_points(
            self.to_screen(rect.origin()),
            self.to_screen(Point::new(rect.x1, rect.y1)),
        )
    }

    /// The part of the document that is in view.
    pub fn visible(&self) -> Rect {
        Rect::from_center_size(self.center(), self.viewport.size() / self.framing.zoom)
    }

    /// Moves the picture by whole device pixels, so that the renderer can reuse them.
    pub fn pan(&mut self, by: Vec2) {
        let owed = by * self.pixel_ratio + self.remainder;
        self.remainder = owed - owed.round();
        let center = self.framing.center - owed.round() / (self.framing.zoom * self.pixel_ratio);
        self.set_framing(Framing { center, ..self.framing });
    }

    /// Zooms, and keeps what is at `screen` there.
    pub fn zoom_to(&mut self, zoom: f64, screen: Point) {
        let zoom = zoom.clamp(*limits::ZOOM.start(), *limits::ZOOM.end());
        if zoom.is_finite() && zoom != self.framing.zoom {
            // Not from the centre as it is drawn, or its rounding would add up.
            let Framing { center, zoom: before } = self.framing;
            let (center, off) =
                (center - parallax_shift(self.parallax, center), screen - self.viewport.center());
            let center = center + off / before - off / zoom;
            self.look_at(center, zoom);
        }
    }

    pub fn zoom_by(&mut self, factor: f64, screen: Point) {
        self.zoom_to(self.framing.zoom * factor, screen);
    }

    /// Shows all of `bounds`, with a margin. A single point is centred at the present zoom.
    pub fn frame(&mut self, bounds: Rect) {
        if self.viewport.is_zero_area() {
            self.to_frame = Some(bounds);
        } else if bounds.size().max_side() > 0.0 {
            let Framing { center, zoom } = Framing::fitting(bounds, self.viewport.size() * 0.75);
            self.look_at(center, zoom);
        } else {
            self.look_at(bounds.center(), self.framing.zoom);
        }
    }

    /// Frames `bounds`, unless all of it is in view and large enough to see.
    pub fn bring_into_view(&mut self, bounds: Rect) {
        const SPECK: f64 = 16.0;
        let is_speck = bounds.size().max_side() * self.framing.zoom < SPECK;
        if is_speck || !self.visible().contains_rect(bounds) {
            self.frame(bounds);
        }
    }

    /// A point in words, for the status bar.
    pub fn coordinates(&self, at: Point) -> String {
        format!("X {}   Y {}", self.format(at.x), self.format(at.y))
    }

    /// A coordinate with as many decimals as this zoom can tell apart.
    pub fn format(&self, coordinate: f64) -> String {
        let decimals = self.framing.zoom.log10().ceil().max(0.0) as usize;
        let text = format!("{coordinate:.decimals$}");
        match text.strip_prefix('-') {
            Some(zero) if zero.trim_matches(['0', '.']).is_empty() => zero.to_owned(),
            _ => text,
        }
    }
}
