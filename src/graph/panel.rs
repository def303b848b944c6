//! Upright walls and ground, drawn so that neighbours leave no seam.
//!
//! Two antialiased edges in one pixel let the sky through. An edge that another panel carries on
//! from is therefore put on a whole pixel, by both panels alike; every other edge is exact.

use kurbo::{Affine, Point, Rect, Vec2};

use super::Probe;
use crate::geometry::{meets_rect, touches, winding};
use crate::motifs::{self, GroundFinish, TERRAIN_SIZE, TerrainKind, WallFinish};
use crate::paint::nearest_pixel;
use crate::paint::{Color, Painter};
use crate::path::Path;
use crate::stage::{Surface, edge_slack};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Wall(WallFinish, Color),
    Ground(GroundFinish),
    /// A ramp or a step.
    Slope {
        kind: TerrainKind,
        flipped: bool,
    },
}

impl From<Surface> for Panel {
    fn from(surface: Surface) -> Self {
        match surface {
            Surface::Wall(finish, tint) => Self::Wall(finish, tint),
            Surface::Ground(finish) => Self::Ground(finish),
        }
    }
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
        panel: Panel,
        bounds: Rect,
    ) -> impl Iterator<Item = Rect> {
        let Rect { x0, y0, x1, y1 } = bounds;
        let whole = match panel {
            Panel::Wall(..) => false,
            Panel::Ground(_) => (self.buried, self.edges[1]) != (other.buried, other.edges[1]),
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
    pub(super) fn paint(self, painter: &mut Painter, bounds: Rect, joins: Joins) {
        let zoom = painter.scale();
        let on_screen = joins.snap(painter.to_device(bounds));
        let mut painter = painter.clipped_to_device(on_screen);
        if painter.is_clipped_away() {
            return;
        }
        let area = painter.window().inflate(1.0 / zoom, 1.0 / zoom);
        match self {
            Self::Wall(finish, tint) => motifs::wall(&mut painter, finish, tint, area, zoom),
            Self::Ground(finish) => {
                // The top edge as drawn, so that snapping opens no gap above the surface.
                let top = bounds.y0 + (on_screen.y0 - painter.to_device(bounds).y0) / zoom;
                motifs::ground(&mut painter, finish, (!joins.buried).then_some(top), area, zoom);
            }
            Self::Slope { kind, flipped } => {
                motifs::slope(
                    &mut painter.with_transform(block_onto(on_screen, flipped)),
                    kind,
                    zoom,
                );
            }
        }
    }

    pub(super) fn meets(self, bounds: Rect, probe: Probe) -> bool {
        match self {
            Self::Wall(..) | Self::Ground(_) => touches(bounds, probe.area),
            Self::Slope { kind, flipped } => {
                polygon_meets(kind.outline().iter().copied(), block_onto(bounds, flipped), probe)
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
