//! What stands in for missing artwork, and for objects that Backlot does not know.

use kurbo::{Affine, BezPath, Cap, Circle, Point, Rect, RoundedRect, Shape};

use super::panel::polygon_meets;
use super::{Probe, Visual};
use crate::geometry::{Pen, touches};
use crate::paint::{Color, Painter};

const LIGHT: Color = Color::rgb(0xF2F4F7);
const DARK: Color = Color::rgba(0x17181CD9);
const WASH: Color = Color::rgba(0x8A909C59);
/// Half the side of the badge, in logical pixels.
const BADGE: f64 = 16.0;

/// A badge of constant size on screen, on the footprint of what is missing if that is known.
pub(super) struct Marker {
    pub footprint: Option<Rect>,
    pub opacity: f64,
}

impl Marker {
    fn center(&self) -> Point {
        self.footprint.map_or(Point::ZERO, |footprint| footprint.center())
    }
}

impl Visual for Marker {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        let [light, dark, wash] = [LIGHT, DARK, WASH].map(|color| color.faded(self.opacity));
        if let Some(footprint) = self.footprint {
            let pixel = pixel_ratio / painter.scale();
            let dashes =
                Pen { cap: Cap::Butt, dashes: vec![6.0 * pixel], ..Pen::round(1.5 * pixel) };
            painter.rect(footprint, wash);
            painter.stroke_shape(&footprint, dashes.width, dark);
            painter.stroke_with(footprint.path_elements(0.0), &dashes, &light.into());
        }
        let mut badge = painter.pinned(self.center(), pixel_ratio);
        let plate = RoundedRect::new(-BADGE, -BADGE, BADGE, BADGE, 7.0);
        badge.fill_shape(&plate, dark);
        badge.stroke_shape(&plate, 1.0, light.faded(0.6));
        badge.stroke_shape(&question_mark(), 2.25, light);
        badge.fill_shape(&Circle::new((0.0, 7.5), 1.5), light);
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        let corners =
            |rect: Rect| rect.path_elements(0.0).filter_map(|element| element.end_point());
        touches(Probe::around(transform * self.center(), BADGE, probe.pixel).area, probe.area)
            || self
                .footprint
                .is_some_and(|footprint| polygon_meets(corners(footprint), transform, probe))
    }

    fn screen_margin(&self) -> f64 {
        BADGE + 1.0
    }
}

fn question_mark() -> BezPath {
    let mut hook = BezPath::new();
    hook.move_to((-4.5, -4.0));
    hook.curve_to((-4.0, -9.5), (4.5, -9.5), (4.5, -4.0));
    hook.curve_to((4.5, -0.5), (0.0, -1.0), (0.0, 2.75));
    hook
}
