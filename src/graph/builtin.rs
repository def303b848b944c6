//! The visuals of built-in things that are no upright panel: turned terrain, and the stickman.

use kurbo::{Affine, Point, Rect};

use super::panel::{SurfaceArt, polygon_meets};
use super::{Probe, Visual};
use crate::geometry::rings::corners_of;
use crate::geometry::touches;
use crate::motifs::{self, Pose, TerrainKind};
use crate::paint::Painter;

/// A panel that is not upright. Its motif turns with it.
pub(super) struct TurnedPanel {
    pub surface: SurfaceArt,
    pub rect: Rect,
}

impl Visual for TurnedPanel {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        self.surface.paint(&mut painter.clipped(self.rect), Some(self.rect.y0));
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        polygon_meets(corners_of(self.rect), transform, probe)
    }
}

/// A ramp or a step that is not upright. Without a surface it has the plain look.
pub(super) struct TurnedSlope(pub TerrainKind, pub Option<SurfaceArt>);

impl Visual for TurnedSlope {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        let zoom = painter.scale();
        let Some(surface) = &self.1 else { return motifs::slope(painter, self.0, zoom) };
        // A clip of its own keeps a finish to the block, however much the painter shows.
        let block = Rect::from_center_size(Point::ZERO, motifs::TERRAIN_SIZE);
        let mut painter = painter.clipped_to_device(painter.to_device(block).expand());
        surface.paint_slope(&mut painter, self.0.outline());
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        polygon_meets(self.0.outline().iter().copied(), transform, probe)
    }
}

impl Visual for Pose {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        motifs::stickman(painter, *self);
    }

    /// He is picked by his bounds, as his limbs are too thin to aim at.
    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        touches(transform.transform_rect_bbox(motifs::STICKMAN_BOUNDS), probe.area)
    }
}
