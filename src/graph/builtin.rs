//! The visuals of built-in things that are no upright panel: turned terrain, and the stickman.

use kurbo::{Affine, Point, Rect};

use super::panel::polygon_meets;
use super::{Probe, Visual};
use crate::geometry::touches;
use crate::motifs::{self, Pose, TerrainKind};
use crate::paint::Painter;
use crate::stage::Surface;

/// A panel that is not upright. Its motif turns with it.
pub(super) struct TurnedPanel {
    pub surface: Surface,
    pub rect: Rect,
}

impl Visual for TurnedPanel {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        let (zoom, area) = (painter.scale(), painter.window().intersect(self.rect));
        let painter = &mut painter.clipped(self.rect);
        match self.surface {
            Surface::Wall(finish, tint) => motifs::wall(painter, finish, tint, area, zoom),
            Surface::Ground(finish) => {
                motifs::ground(painter, finish, Some(self.rect.y0), area, zoom)
            }
        }
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        let Rect { x0, y0, x1, y1 } = self.rect;
        polygon_meets([(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from), transform, probe)
    }
}

/// A ramp or a step that is not upright.
pub(super) struct TurnedSlope(pub TerrainKind);

impl Visual for TurnedSlope {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        let zoom = painter.scale();
        motifs::slope(painter, self.0, zoom);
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
