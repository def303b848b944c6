//! How the editor draws areas, markers and paths: in lines that are as thin at every zoom.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Circle, ParamCurve, PathSeg, Point, Rect, Vec2};

use super::{Look, Probe, Visual};
use crate::geometry::{Pen, Runs, meets_rect, touches, unit};
use crate::paint::{Color, FillRule, Painter};
use crate::path::{Path, Subpath};
use crate::stage::{self, Resolved};

const HALO: Color = Color::rgba(0x0B0D12A8);
// These are logical pixels.
const LINE: f64 = 1.5;
const PIN: f64 = 7.0;
const ARROW: f64 = 9.0;
/// From a marker's middle to the tip of its arrow.
const POINTER: f64 = 20.0;

/// The colour of an area, a marker or a path that has no type.
pub fn usual_color(look: stage::Look) -> Color {
    Color::rgb(match look {
        stage::Look::Area(_) => 0x4FD6C0,
        stage::Look::Path(_) => 0xC792FF,
        _ => 0xFFC94D,
    })
}

/// The bounds and look of an annotation. One with no points is drawn as a marker, so it can be found.
pub(super) fn annotation(resolved: Resolved, color: Color) -> (Rect, Look) {
    let Resolved { placement, look, .. } = resolved;
    let lines = |path: &Path, is_area: bool| {
        let line = Runs::new(path.to_bez_path());
        let ends = path.subpaths.iter().filter(|_| !is_area).filter_map(Ends::of).collect();
        Some((path.bounds()?, Look::Visual(Arc::new(Lines { line, is_area, ends, color }))))
    };
    let drawn = match look {
        stage::Look::Area(area) => lines(&area.outline(), true),
        stage::Look::Path(path) => lines(&path.on_stage(), false),
        _ => None,
    };
    drawn.unwrap_or_else(|| {
        let pin = Pin { at: placement.position, rotation: placement.rotation, color };
        (Rect::from_points(pin.at, pin.at), Look::Visual(Arc::new(pin)))
    })
}

struct Lines {
    line: Runs,
    is_area: bool,
    ends: Vec<Ends>,
    color: Color,
}

/// Where a line of a path starts, and where its arrow is and points.
struct Ends {
    start: Point,
    tip: Point,
    angle: f64,
}

impl Ends {
    fn of(line: &Subpath) -> Option<Self> {
        let last: PathSeg = line.to_bez_path().segments().last()?;
        // A closed line ends where it starts, so its arrow is set back.
        let along = if line.closed { 0.5 } else { 1.0 };
        let (tip, start) = (last.eval(along), line.nodes.first()?.point);
        Some(Self { start, tip, angle: unit(tip - last.eval(along - 0.01)).atan2() })
    }
}

impl Visual for Lines {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        let pixel = pixel_ratio / painter.scale();
        let line = self.line.near(painter.window().inflate(3.0 * pixel, 3.0 * pixel));
        if self.is_area {
            painter.fill_by(&*line, FillRule::EvenOdd, &self.color.faded(0.18).into());
        }
        for (width, color) in [(LINE + 1.5, HALO), (LINE, self.color)] {
            painter.stroke_with(&*line, &Pen::round(width * pixel), &color.into());
        }
        for &Ends { start, tip, angle } in &self.ends {
            dot(&mut painter.pinned(start, pixel_ratio), 3.5, self.color);
            arrow(&mut painter.pinned(tip, pixel_ratio), Affine::rotate(angle), self.color);
        }
    }

    /// The inside of an area does not count, or nothing in it could be boxed.
    fn meets(&self, _transform: Affine, probe: Probe) -> bool {
        let area = probe.area.inflate(LINE * probe.pixel, LINE * probe.pixel);
        meets_rect(&self.line.near(area), area, probe.tolerance())
    }

    fn screen_margin(&self) -> f64 {
        ARROW + 3.0
    }

    fn cost(&self, _scale: f64) -> f64 {
        5.0 + self.line.whole().elements().len() as f64
    }
}

struct Pin {
    at: Point,
    rotation: f64,
    color: Color,
}

impl Visual for Pin {
    fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        let mut painter = painter.pinned(self.at, pixel_ratio);
        let at_tip = Affine::rotate(self.rotation).pre_translate(Vec2::new(POINTER, 0.0));
        arrow(&mut painter, at_tip, self.color);
        dot(&mut painter, PIN, self.color);
        painter.fill_shape(&Circle::new(Point::ZERO, 2.5), HALO);
    }

    fn meets(&self, _transform: Affine, probe: Probe) -> bool {
        touches(Probe::around(self.at, PIN + 2.0, probe.pixel).area, probe.area)
    }

    fn screen_margin(&self) -> f64 {
        POINTER + 2.0
    }
}

fn dot(painter: &mut Painter, radius: f64, color: Color) {
    painter.fill_shape(&Circle::new(Point::ZERO, radius + 1.0), HALO);
    painter.fill_shape(&Circle::new(Point::ZERO, radius), color);
}

/// Paints an arrowhead. Before `place`, its tip is at the origin and points right.
fn arrow(painter: &mut Painter, place: Affine, color: Color) {
    let corners = [(0.0, 0.0), (-ARROW, ARROW * 0.55), (-ARROW, -ARROW * 0.55)];
    let head: BezPath =
        Path::through(corners.map(|it| place * Point::from(it)), true).to_bez_path();
    painter.stroke_shape(&head, 2.0, HALO);
    painter.fill_shape(&head, color);
}
