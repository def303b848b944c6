//! The nodes of a stage.

use std::cell::RefCell;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::marker::Marker;
use super::panel::{Panel, polygon_meets};
use super::{Library, Look, Node, NodeBuilder, Placed, Probe, View, Visual};
use crate::document::Id;
use crate::geometry::touches;
use crate::motifs::{self, GroundFinish, Pose, Sky, TERRAIN_SIZE, TerrainKind};
use crate::paint::{DisplayList, Painter};
use crate::stage::{Piece, Stage, StageInfo, Terrain};

impl NodeBuilder for Library {
    type Document = Stage;

    fn node(&mut self, stage: &Stage, id: Id) -> Option<Node> {
        let entry = stage.objects.entry(id)?;
        let (bounds, look) = self.depict(&entry.value.piece)?;
        Some(Node { rank: entry.value.piece.band() as u32, order: entry.order, bounds, look })
    }

    fn outdated_by(&self, _before: &StageInfo, _now: &Stage) -> bool {
        false
    }
}

impl Library {
    /// The bounds and look of a piece, whether or not it is on a stage.
    pub fn depict(&mut self, piece: &Piece) -> Option<(Rect, Look)> {
        let at = Affine::translate(piece.position()?.to_vec2());
        Some(match piece {
            Piece::Wall(wall) => (
                Rect::from_center_size(wall.position, wall.size),
                Look::Panel(Panel::Wall(wall.finish, wall.tint.color())),
            ),
            Piece::BackgroundGround(ground) => (
                Rect::from_center_size(ground.position, ground.size),
                Look::Panel(Panel::Ground(ground.finish)),
            ),
            Piece::Terrain(terrain) => depict_terrain(terrain),
            Piece::Stickman(_) => placed(Arc::new(Pose::Idle), motifs::STICKMAN_BOUNDS, at),
            Piece::Unknown { .. } => self.marker(None, at),
            Piece::Artwork(_) | Piece::Prop(_) => {
                let (reference, placement) = piece.asset()?;
                match self.load(reference) {
                    Some(asset) => {
                        placed(asset.visual.clone(), asset.ink_bounds, placement.transform())
                    }
                    None => self.marker(local_bounds(piece, self), placement.transform()),
                }
            }
        })
    }

    /// Of markers, and of anything that goes with them.
    pub fn marker_opacity(&self) -> f64 {
        if self.subdues_markers { 0.4 } else { 1.0 }
    }

    fn marker(&self, footprint: Option<Rect>, transform: Affine) -> (Rect, Look) {
        let marker = Marker { footprint, opacity: self.marker_opacity() };
        placed(Arc::new(marker), footprint.unwrap_or_default(), transform)
    }
}

/// The visible bounds of a placed prop about its origin: the live ones, else the last known.
pub fn local_bounds(piece: &Piece, library: &Library) -> Option<Rect> {
    match (library.bounds(piece.asset()?.0), piece) {
        (Some(bounds), _) => Some(bounds),
        (None, Piece::Artwork(artwork)) => artwork.last_known_bounds,
        (None, _) => None,
    }
}

/// The sky behind a view. The painter is in device pixels, so that its bands fall on whole ones.
pub fn paint_sky(painter: &mut Painter, sky: Sky, view: &View) {
    let corner = Affine::translate(view.viewport.origin().to_vec2());
    motifs::sky(
        &mut painter.clipped(view.viewport).transformed(corner),
        sky,
        view.viewport.size(),
        view.framing,
    );
}

/// Keeps the last sky that it drew, since that changes only with the framing.
#[derive(Default)]
pub struct KeptSky(RefCell<Option<((Sky, View), DisplayList)>>);

impl KeptSky {
    /// As [`paint_sky`], for a painter that is clipped to no less than the view.
    pub fn paint(&self, painter: &mut Painter, sky: Sky, view: &View) {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(drawn, _)| *drawn != (sky, *view));
        let (_, list) = kept.get_or_insert_with(|| {
            let mut list = DisplayList::default();
            paint_sky(&mut Painter::new(&mut list, Affine::IDENTITY, view.viewport), sky, view);
            ((sky, *view), list)
        });
        painter.append(list);
    }
}

fn placed(visual: Arc<dyn Visual>, bounds: Rect, transform: Affine) -> (Rect, Look) {
    (transform.transform_rect_bbox(bounds), Look::Visual(Arc::new(Placed { visual, transform })))
}

fn block() -> Rect {
    Rect::from_center_size(Point::ZERO, TERRAIN_SIZE)
}

fn depict_terrain(&Terrain { kind, finish, placement, .. }: &Terrain) -> (Rect, Look) {
    let transform = placement.transform();
    let [x_scale, _, _, y_scale, ..] = transform.as_coeffs();
    if placement.rotation != 0.0 || y_scale < 0.0 {
        return placed(Arc::new(TurnedBlock { kind, finish }), block(), transform);
    }
    let panel = match kind {
        TerrainKind::Ground => Panel::Ground(finish),
        TerrainKind::Ramp | TerrainKind::Step => Panel::Slope { kind, flipped: x_scale < 0.0 },
    };
    (transform.transform_rect_bbox(block()), Look::Panel(panel))
}

/// Terrain that is not upright. Its motif turns with it.
struct TurnedBlock {
    kind: TerrainKind,
    finish: GroundFinish,
}

impl Visual for TurnedBlock {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        let (zoom, area) = (painter.scale(), painter.window().intersect(block()));
        match self.kind {
            TerrainKind::Ground => motifs::ground(
                &mut painter.clipped(block()),
                self.finish,
                Some(block().y0),
                area,
                zoom,
            ),
            kind => motifs::slope(painter, kind, zoom),
        }
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        polygon_meets(self.kind.outline(), transform, probe)
    }
}

impl Visual for Pose {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        motifs::stickman(painter, *self);
    }

    /// By his bounds: his limbs are too thin to aim at.
    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        touches(transform.transform_rect_bbox(motifs::STICKMAN_BOUNDS), probe.area)
    }
}
