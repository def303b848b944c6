//! The marks that tools draw over a world: tiles, rings and refusals.

use kurbo::{Circle, Point};

use super::footprint::Footprint;
use super::looks::EndpointLook;
use crate::editor::Overlay;
use crate::paint::Color;
use crate::workspaces::words::sentence;
use crate::world::{Refusal, Tile};

pub fn paint_tiles(overlay: &mut Overlay, tiles: &[Tile], color: Color) {
    if let Some(footprint) = Footprint::new(tiles) {
        overlay.document().fill(footprint.outline(), &color.faded(0.22).into());
        overlay.path(footprint.outline(), color);
    }
}

pub fn paint_ring(overlay: &mut Overlay, endpoint: &EndpointLook, color: Color) {
    let pixel = overlay.camera.pixel();
    let ring = Circle::new(endpoint.at, 1.3 * endpoint.radius(pixel) + 3.0 * pixel);
    overlay.document().stroke_shape(&ring, 4.5 * pixel, Overlay::HALO);
    overlay.document().stroke_shape(&ring, 2.5 * pixel, color);
}

/// A refusal, shown beside the pointer.
pub struct RefusalNote {
    pub refusal: Refusal,
    pub at: Point,
    /// The tiles that the refused edit would have covered.
    pub wanted: Vec<Tile>,
}

impl RefusalNote {
    pub fn at(at: Point, refusal: Refusal) -> Self {
        Self { refusal, at, wanted: Vec::new() }
    }

    pub fn paint(&self, overlay: &mut Overlay) {
        paint_tiles(overlay, &self.wanted, Overlay::REFUSED);
        paint_tiles(overlay, self.refusal.tile.as_slice(), Overlay::REFUSED);
        overlay.label(self.at, &sentence(&self.refusal.reason));
    }
}
