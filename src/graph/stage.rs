//! The nodes of a stage.

use std::cell::RefCell;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::marker::Marker;
use super::panel::{Panel, polygon_meets};
use super::{Library, Look, Node, NodeBuilder, Placed, Probe, View, Visual};
use crate::document::Id;
use crate::geometry::touches;
use crate::motifs::{self, Builtin, Pose, Sky, TerrainKind};
use crate::paint::{DisplayList, Painter};
use crate::stage::{self, Piece, Resolved, Stage, StageInfo, Surface};

impl NodeBuilder for Library {
    type Document = Stage;

    fn node(&mut self, stage: &Stage, id: Id) -> Option<Node> {
        let entry = stage.objects.entry(id)?;
        Some(Node { order: entry.order, ..self.node_of(&entry.value.piece)? })
    }

    fn outdated_by(&self, _before: &StageInfo, _now: &Stage) -> bool {
        false
    }
}

impl Library {
    /// The node of a piece, whether or not it is on a stage.
    #[inline]
    pub fn node_of(&mut self, piece: &Piece) -> Option<Node> {
        let resolved @ Resolved { band, placement, look, .. } = piece.resolve();
        let (bounds, look) = match look {
            stage::Look::Panel { surface, size } if placement.is_upright() => {
                (placement.bounds_of(size), Look::Panel(surface.into()))
            }
            stage::Look::Panel { surface, size } => {
                let panel = TurnedPanel::new(surface, size);
                placed(Arc::new(panel), panel.rect, placement.transform())
            }
            stage::Look::Builtin(Builtin::Slope(kind)) if placement.is_upright() => {
                let flipped = placement.signed_scale().x < 0.0;
                (resolved.bounds(|_| None)?, Look::Panel(Panel::Slope { kind, flipped }))
            }
            stage::Look::Builtin(builtin) => {
                let visual: Arc<dyn Visual> = match builtin {
                    Builtin::Slope(kind) => Arc::new(TurnedSlope(kind)),
                    Builtin::Stickman => Arc::new(Pose::Idle),
                };
                placed(visual, builtin.ink_bounds(), placement.transform())
            }
            stage::Look::Prop { reference, .. } => match self.load(reference) {
                Some(asset) => {
                    placed(asset.visual.clone(), asset.ink_bounds, placement.transform())
                }
                None => {
                    self.marker(resolved.prop_bounds(|it| self.bounds(it)), placement.transform())
                }
            },
            stage::Look::Placeholder => self.marker(None, placement.transform()),
            stage::Look::Nothing => return None,
        };
        Some(Node { rank: band as u32, order: 0.0, bounds, look })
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

/// A panel that is not upright. Its motif turns with it.
#[derive(Clone, Copy)]
struct TurnedPanel {
    surface: Surface,
    rect: Rect,
}

impl TurnedPanel {
    fn new(surface: Surface, size: Size) -> Self {
        Self { surface, rect: Rect::from_center_size(Point::ZERO, size) }
    }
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
struct TurnedSlope(TerrainKind);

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

    /// By his bounds: his limbs are too thin to aim at.
    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        touches(transform.transform_rect_bbox(motifs::STICKMAN_BOUNDS), probe.area)
    }
}
