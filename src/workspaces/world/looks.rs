//! How stages, endpoints and connections are drawn, with less detail the smaller they are.

use std::cmp::Ordering;
use std::sync::{Arc, LazyLock};

use kurbo::{Affine, BezPath, Circle, ParamCurve, Point, Rect, Size, Vec2};

use super::footprint::{Footprint, GAP};
use super::tiles::{TILE, outwards};
use crate::document::Named;
use crate::geometry::{Pen, meets_rect, touches, unit};
use crate::graph::{Probe, Visual};
use crate::paint::{Color, Image, Painter};
use crate::text::{Icon, icon_outline};
use crate::world::{EndpointKind, Side};

/// Logical pixels to a tile, below which a stage is a plain block and endpoints are left out.
pub const DETAILED: f64 = 20.0;
pub const ENDPOINT_RADIUS: f64 = 14.0;
/// The background of the canvas.
pub const PAPER: Color = Color::rgb(0x262B3B);
const INK: Color = Color::rgb(0x14161E);
/// The width of the coloured border around a stage's picture.
const FRAME: f64 = GAP + 4.0;

pub fn color_of(kind: EndpointKind) -> Color {
    match kind {
        EndpointKind::Socket => Color::rgb(0xFFD866),
        EndpointKind::Anchor => Color::rgb(0x6FE3D2),
        EndpointKind::Lift => Color::rgb(0xD3A6FF),
    }
}

pub const fn icon_of(kind: EndpointKind) -> Icon {
    match kind {
        EndpointKind::Socket => Icon::DoorOpen,
        EndpointKind::Anchor => Icon::Anchor,
        EndpointKind::Lift => Icon::ArrowUpDown,
    }
}

pub fn is_detailed(pixel: f64) -> bool {
    TILE / pixel >= DETAILED
}

fn dashed(width: f64, pixel: f64) -> Pen {
    Pen { dashes: vec![5.0 * pixel, 6.0 * pixel], ..Pen::round(width * pixel) }
}

pub struct StageLook {
    pub footprint: Arc<Footprint>,
    pub color: Color,
    pub picture: Option<Image>,
    /// Whether the stage is below, on or above the shown layer.
    pub height: Ordering,
}

impl StageLook {
    fn paint_picture(&self, painter: &mut Painter, picture: &Image) {
        let (bounds, size) =
            (self.footprint.bounds, Size::new(picture.width().into(), picture.height().into()));
        let cover = (bounds.width() / size.width).max(bounds.height() / size.height);
        let place = Rect::from_center_size(bounds.center(), size * cover);
        for part in self.footprint.inside(FRAME) {
            painter.clipped(part).image(picture, place);
        }
    }

    /// Marks each tile, so that they can be counted.
    fn paint_tiles(&self, painter: &mut Painter) {
        let (window, shade) = (painter.window(), self.color.faded(0.14));
        for run in self.footprint.runs.iter().filter(|run| touches(**run, window)) {
            let (first, end) = (run.x0.max(window.x0) / TILE, run.x1.min(window.x1) / TILE);
            for x in (first.floor() as i64..end.ceil() as i64).map(|x| x as f64 * TILE) {
                let tile = Rect { x0: x, x1: x + TILE, ..*run };
                painter.fill_shape(&tile.inset(-FRAME - 2.0).to_rounded_rect(5.0), shade);
            }
        }
    }
}

impl Visual for StageLook {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        let pixel = pixel_ratio / painter.scale();
        if !is_detailed(pixel) {
            let color = if self.height.is_eq() { self.color } else { self.color.faded(0.15) };
            let margin = if TILE / pixel > 3.0 { pixel / 2.0 } else { 0.0 };
            for part in self.footprint.inside(margin) {
                painter.rect(part, color);
            }
            return;
        }
        let outline = self.footprint.outline();
        match (self.height, &self.picture) {
            (Ordering::Less, _) => {
                painter.fill(outline, &self.color.faded(0.13).into());
                painter.stroke_shape(outline, pixel, self.color.faded(0.3));
            }
            (Ordering::Greater, _) => {
                painter.fill(outline, &self.color.faded(0.06).into());
                painter.stroke_with(outline, &dashed(1.5, pixel), &self.color.faded(0.55).into());
            }
            (Ordering::Equal, Some(picture)) => {
                painter.fill(outline, &self.color.into());
                self.paint_picture(painter, picture);
            }
            (Ordering::Equal, None) => {
                painter.fill(outline, &PAPER.mixed(self.color, 0.45).into());
                self.paint_tiles(painter);
                painter.stroke_shape(outline, 2.0 * pixel, self.color);
            }
        }
    }

    fn meets(&self, _transform: Affine, probe: Probe) -> bool {
        self.footprint.runs.iter().any(|run| touches(run.inflate(-GAP, 0.0), probe.area))
    }

    fn screen_margin(&self) -> f64 {
        2.0
    }
}

#[derive(Clone, Copy)]
pub struct EndpointLook {
    pub at: Point,
    pub kind: EndpointKind,
    pub side: Option<Side>,
    pub is_connected: bool,
    /// The endpoint must be connected and is not, which blocks publishing.
    pub lacks_connection: bool,
    /// The endpoint is not on the shown layer.
    pub is_faint: bool,
}

impl EndpointLook {
    /// An endpoint shrinks with its tile, but has a largest size on the screen.
    pub fn radius(&self, pixel: f64) -> f64 {
        ENDPOINT_RADIUS.min(17.0 * pixel) * if self.is_faint { 0.75 } else { 1.0 }
    }

    /// A socket is square, an anchor round and a lift a diamond, for those who cannot tell colours.
    fn plate(&self, painter: &mut Painter, radius: f64, color: Color) {
        let square = |side: f64| Rect::from_center_size(self.at, (side, side));
        match self.kind {
            EndpointKind::Socket => {
                painter.fill_shape(&square(1.85 * radius).to_rounded_rect(radius / 2.5), color);
            }
            EndpointKind::Anchor => painter.fill_shape(&Circle::new(self.at, radius), color),
            EndpointKind::Lift => painter
                .transformed(Affine::rotate_about(45_f64.to_radians(), self.at))
                .fill_shape(&square(1.85 * radius).to_rounded_rect(radius / 3.0), color),
        }
    }
}

fn paint_icon(painter: &mut Painter, icon: Icon, center: Point, size: f64, color: Color) {
    const DRAWN_AT: f64 = 24.0;
    static OUTLINES: LazyLock<Vec<(char, BezPath)>> = LazyLock::new(|| {
        let icons = EndpointKind::ALL
            .iter()
            .map(|kind| icon_of(*kind))
            .chain([Icon::ArrowRight, Icon::Lock]);
        icons.map(|icon| (icon.unicode(), icon_outline(icon, DRAWN_AT))).collect()
    });
    let corner = center.to_vec2() - Vec2::new(size, size) / 2.0;
    let mut painter = painter.transformed(Affine::scale(size / DRAWN_AT).then_translate(corner));
    if let Some((_, outline)) = OUTLINES.iter().find(|(known, _)| *known == icon.unicode()) {
        painter.fill(outline, &color.into());
    }
}

impl Visual for EndpointLook {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        let pixel = pixel_ratio / painter.scale();
        if !is_detailed(pixel) {
            return;
        }
        let (radius, color) = (self.radius(pixel), color_of(self.kind));
        let color = if self.is_faint { PAPER.mixed(color, 0.6) } else { color };
        if radius < 5.0 * pixel {
            return painter
                .rect(Rect::from_center_size(self.at, (2.0 * radius, 2.0 * radius)), color);
        }
        self.plate(painter, radius + 1.5 * pixel, INK.faded(0.8));
        self.plate(painter, radius, color);
        if !self.is_connected {
            self.plate(painter, radius - 1.75 * pixel, INK);
        }
        let ink = if self.is_connected { INK } else { color };
        paint_icon(painter, icon_of(self.kind), self.at, 1.25 * radius, ink);
        if self.lacks_connection && !self.is_faint {
            let at = self.at + Vec2::new(0.85, -0.85) * radius;
            painter.fill_shape(&Circle::new(at, 0.33 * radius + pixel), INK);
            painter.fill_shape(&Circle::new(at, 0.33 * radius), Color::rgb(0xFF6B6B));
        }
    }

    fn meets(&self, _transform: Affine, probe: Probe) -> bool {
        let radius = self.radius(probe.pixel);
        is_detailed(probe.pixel) && probe.area.inflate(radius, radius).contains(self.at)
    }

    fn screen_margin(&self) -> f64 {
        3.0
    }
}

/// A connection's curve. It leaves a socket through its side, and between other ends it bows a
/// little, to clear what is in line.
pub fn curve_between(from: (Point, Option<Side>), to: (Point, Option<Side>)) -> BezPath {
    let along = to.0 - from.0;
    let reach = (along.hypot() * 0.4).min(1.5 * TILE);
    let bow = along.turn_90() * 0.15 * if along.x < 0.0 { -1.0 } else { 1.0 };
    let handle = |(at, side): (Point, Option<Side>), inwards: Vec2| {
        at + side.map_or(inwards / 3.0 + bow, |side| outwards(side) * reach)
    };
    let mut path = BezPath::new();
    path.move_to(from.0);
    path.curve_to(handle(from, along), handle(to, -along), to.0);
    path
}

pub struct ConnectionLook {
    pub curve: BezPath,
    /// The way out of its first end, of length 1.
    pub heading: Vec2,
    pub color: Color,
    pub leaves_layer: bool,
    pub is_one_way: bool,
    pub has_requirements: bool,
}

impl ConnectionLook {
    /// In logical pixels.
    const SIGN_RADIUS: f64 = 9.0;

    /// One with no signs.
    pub fn plain(curve: BezPath, color: Color, leaves_layer: bool) -> Self {
        let (heading, is_one_way, has_requirements) = Default::default();
        Self { curve, heading, color, leaves_layer, is_one_way, has_requirements }
    }

    /// An arrow and a lock, beside its middle. Between sockets that touch there is no room on it.
    fn paint_signs(&self, painter: &mut Painter, pixel: f64) {
        let Some(curve) = self.curve.segments().next() else { return };
        let radius = (Self::SIGN_RADIUS * pixel).min(ENDPOINT_RADIUS * 0.8);
        let along = curve.eval(0.55) - curve.eval(0.45);
        let is_short = curve.start().distance(curve.end()) < 6.0 * ENDPOINT_RADIUS;
        let along = if is_short { self.heading } else { unit(along) };
        let signs = [
            (self.is_one_way, Icon::ArrowRight, along.atan2()),
            (self.has_requirements, Icon::Lock, 0.0),
        ];
        let signs = Vec::from_iter(signs.into_iter().filter(|(is_shown, ..)| *is_shown));
        let aside =
            if is_short { along.turn_90() * -(ENDPOINT_RADIUS + 1.5 * radius) } else { Vec2::ZERO };
        for (place, &(_, icon, angle)) in signs.iter().enumerate() {
            let offset = (2 * place + 1) as f64 - signs.len() as f64;
            let at = curve.eval(0.5) + aside + along * offset * 1.15 * radius;
            painter.fill_shape(&Circle::new(at, radius + 1.5 * pixel), INK);
            painter.fill_shape(&Circle::new(at, radius), self.color);
            paint_icon(
                &mut painter.transformed(Affine::rotate_about(angle, at)),
                icon,
                at,
                1.4 * radius,
                INK,
            );
        }
    }
}

impl Visual for ConnectionLook {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        let pixel = pixel_ratio / painter.scale();
        if !is_detailed(pixel) {
            if self.curve.control_box().size().max_side() > (6.0 * pixel).max(TILE) {
                painter.stroke_with(&self.curve, &Pen::round(pixel), &self.color.faded(0.6).into());
            }
            return;
        }
        let width = (3.0 / pixel).clamp(1.25, 3.0);
        let pen = if self.leaves_layer { dashed(width, pixel) } else { Pen::round(width * pixel) };
        painter.stroke_with(&self.curve, &Pen::round(2.0 * width * pixel), &INK.faded(0.7).into());
        painter.stroke_with(&self.curve, &pen, &self.color.into());
        self.paint_signs(painter, pixel);
    }

    fn meets(&self, _transform: Affine, probe: Probe) -> bool {
        let area = probe.area.inflate(2.0 * probe.pixel, 2.0 * probe.pixel);
        is_detailed(probe.pixel) && meets_rect(&self.curve, area, probe.tolerance())
    }

    fn screen_margin(&self) -> f64 {
        4.0
    }
}
