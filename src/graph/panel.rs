//! Upright walls and ground, drawn so that neighbours leave no seam.
//!
//! Two antialiased edges in one pixel let the sky through. An edge that another panel carries on
//! from is therefore put on a whole pixel, by both panels alike; every other edge is exact.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use super::{FinishArt, Probe};
use crate::geometry::{bounds_of, meets_rect, touches, winding};
use crate::motifs::{self, EDGE_DEPTH, GroundFinish, TERRAIN_SIZE, TerrainKind, Top, WallFinish};
use crate::paint::{Color, FillRule, Painter, nearest_pixel};
use crate::path::Path;
use crate::stage::edge_slack;

/// A finish that is ready to draw.
#[derive(Clone)]
pub enum SurfaceArt {
    Wall(WallFinish, Color),
    Ground(GroundFinish),
    Prop(Arc<FinishArt>),
}

impl SurfaceArt {
    /// Covers all that the painter shows. `top` is the y at which ground is exposed.
    pub(super) fn paint(&self, painter: &mut Painter, top: Option<f64>) {
        let zoom = painter.scale();
        let area = painter.window().inflate(1.0 / zoom, 1.0 / zoom);
        match self {
            Self::Wall(finish, tint) => motifs::wall(painter, *finish, *tint, area, zoom),
            Self::Ground(finish) => motifs::ground(painter, *finish, top, area, zoom),
            Self::Prop(art) => art.paint(painter),
        }
    }

    /// Covers the clockwise outline of a ramp or a step.
    pub(super) fn paint_slope(&self, painter: &mut Painter, outline: &[Point]) {
        let (zoom, mask) = (painter.scale(), Path::through(outline.to_vec(), true).to_bez_path());
        painter.group(1.0, Some((&mask, FillRule::NonZero)), |painter| {
            self.paint(painter, None);
            let Self::Ground(finish) = self else { return };
            for Top { space, strip } in motifs::tops(outline, EDGE_DEPTH) {
                let Some(strip) = bounds_of(strip) else { continue };
                // The strip's space keeps x, so its ends are upright on the screen too.
                let mut column =
                    painter.clipped(space.transform_rect_bbox(strip).inflate(0.0, EDGE_DEPTH));
                let mut sheared = column.transformed(space);
                let area = Rect { y0: 0.0, y1: EDGE_DEPTH, ..sheared.window() };
                motifs::ground_edge(&mut sheared, *finish, area, zoom);
            }
        });
    }
}

#[derive(Clone)]
pub enum Panel {
    Flat(SurfaceArt),
    /// A ramp or a step. Without a surface it has the plain look.
    Slope {
        kind: TerrainKind,
        flipped: bool,
        surface: Option<SurfaceArt>,
    },
}

/// Which edges of a panel another panel of its band carries on from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Joins {
    /// Left, top, right, bottom.
    edges: [bool; 4],
    /// Something lies on the middle of the top edge, so ground shows no surface there.
    buried: bool,
}

/// Where a panel's neighbours can be.
pub(super) fn surroundings(bounds: Rect) -> Rect {
    bounds.inflate(edge_slack(bounds), edge_slack(bounds))
}

impl Joins {
    /// `neighbours` are the panels that touch its [`surroundings`].
    pub fn of(bounds: Rect, neighbours: impl Iterator<Item = Rect>) -> Self {
        let (outer, slack) = (surroundings(bounds), edge_slack(bounds));
        let inner = bounds.inflate(-slack, -slack);
        let mut joins = Self::default();
        for other in neighbours {
            let beside = other.y0 < inner.y1 && other.y1 > inner.y0;
            let stacked = other.x0 < inner.x1 && other.x1 > inner.x0;
            let above = stacked && other.y0 < outer.y0;
            joins.edges[0] |= beside && other.x0 < outer.x0;
            joins.edges[1] |= above;
            joins.edges[2] |= beside && other.x1 > outer.x1;
            joins.edges[3] |= stacked && other.y1 > outer.y1;
            joins.buried |= above && (other.x0..=other.x1).contains(&bounds.center().x);
        }
        joins
    }

    /// The parts of a panel that look different under `other`.
    pub fn differences(
        self,
        other: Self,
        panel: &Panel,
        bounds: Rect,
    ) -> impl Iterator<Item = Rect> + use<> {
        let Rect { x0, y0, x1, y1 } = bounds;
        let whole = match panel {
            Panel::Flat(SurfaceArt::Ground(_)) => {
                (self.buried, self.edges[1]) != (other.buried, other.edges[1])
            }
            Panel::Flat(_) => false,
            Panel::Slope { .. } => self.edges != other.edges,
        };
        [(x0, y0, x0, y1), (x0, y0, x1, y0), (x1, y0, x1, y1), (x0, y1, x1, y1)]
            .into_iter()
            .enumerate()
            .filter(move |(side, _)| self.edges[*side] != other.edges[*side])
            .map(|(_, (x0, y0, x1, y1))| Rect { x0, y0, x1, y1 })
            .chain(whole.then_some(bounds))
    }

    pub fn to_bits(self) -> u8 {
        self.edges.iter().fold(u8::from(self.buried), |bits, &edge| bits << 1 | u8::from(edge))
    }

    pub fn from_bits(bits: u8) -> Self {
        Self { edges: [8, 4, 2, 1].map(|bit| bits & bit != 0), buried: bits & 16 != 0 }
    }

    fn snap(self, Rect { x0, y0, x1, y1 }: Rect) -> Rect {
        let edge = |side: usize, at: f64| if self.edges[side] { nearest_pixel(at) } else { at };
        Rect::new(edge(0, x0), edge(1, y0), edge(2, x1), edge(3, y1))
    }
}

impl Panel {
    pub(super) fn paint(&self, painter: &mut Painter, bounds: Rect, joins: Joins) {
        let (zoom, exact) = (painter.scale(), painter.to_device(bounds));
        let on_screen = joins.snap(exact);
        let mut painter = painter.clipped_to_device(on_screen);
        if painter.is_clipped_away() {
            return;
        }
        // The edges as drawn, so that snapping opens no gap beside the surface.
        let drawn =
            |side: fn(&Rect) -> f64| side(&bounds) + (side(&on_screen) - side(&exact)) / zoom;
        match self {
            Self::Flat(surface) => {
                surface.paint(&mut painter, (!joins.buried).then(|| drawn(Rect::min_y)));
            }
            Self::Slope { kind, flipped, surface: Some(surface) } => {
                let [x0, y0, x1, y1] =
                    [Rect::min_x, Rect::min_y, Rect::max_x, Rect::max_y].map(drawn);
                let outline = motifs::block_outline(*kind, Rect { x0, y0, x1, y1 }, *flipped);
                surface.paint_slope(&mut painter, &outline);
            }
            Self::Slope { kind, flipped, surface: None } => {
                motifs::slope(
                    &mut painter.with_transform(block_onto(on_screen, *flipped)),
                    *kind,
                    zoom,
                );
            }
        }
    }

    pub(super) fn meets(&self, bounds: Rect, probe: Probe) -> bool {
        match self {
            Self::Flat(_) => touches(bounds, probe.area),
            Self::Slope { kind, flipped, .. } => {
                polygon_meets(kind.outline().iter().copied(), block_onto(bounds, *flipped), probe)
            }
        }
    }
}

/// From the space of a terrain block to `rect`.
fn block_onto(rect: Rect, flipped: bool) -> Affine {
    let scale = Vec2::new(rect.width() / TERRAIN_SIZE.width, rect.height() / TERRAIN_SIZE.height);
    Affine::scale_non_uniform(if flipped { -scale.x } else { scale.x }, scale.y)
        .then_translate(rect.center().to_vec2())
}

pub(super) fn polygon_meets(
    corners: impl IntoIterator<Item = Point>,
    transform: Affine,
    probe: Probe,
) -> bool {
    let path =
        Path::through(corners.into_iter().map(|corner| transform * corner), true).to_bez_path();
    winding(&path, probe.area.center(), probe.tolerance()) != 0
        || meets_rect(&path, probe.area, probe.tolerance())
}
