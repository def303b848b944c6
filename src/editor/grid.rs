//! The grid and the rulers. Both subdivide, so that they read the same at every zoom.

use kurbo::{Point, Rect, Vec2};

use super::{Camera, Overlay};
use crate::paint::{Color, Painter};
use crate::prop::Orientation;
use crate::ui::TextStyle;

// Sizes here are in logical pixels.

const SMALLEST_CELL: f64 = 8.0;
const LARGEST_CELL: f64 = 80.0;
pub const RULER: f64 = 20.0;
const RULER_TEXT: TextStyle = TextStyle { size: 10, tabular: true, ..TextStyle::SMALL };

/// The lines of a grid that show at one zoom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The distance between neighbouring lines, which is what to snap to.
    pub spacing: f64,
    /// Every so many lines, one is stronger.
    major: f64,
}

impl Grid {
    /// The spacing is `size` while its cells are easy to see, and else a part or a multiple of it.
    pub fn new(size: f64, camera: &Camera) -> Self {
        let mut spacing = size.clamp(1e-9, 1e9);
        let steps = if spacing.log2().fract() == 0.0 { [4.0, 4.0] } else { [5.0, 2.0] };
        for step in steps.into_iter().cycle() {
            match spacing / camera.pixel() {
                cell if cell < SMALLEST_CELL => spacing *= step,
                cell if cell > LARGEST_CELL => spacing /= step,
                _ => break,
            }
        }
        Self { spacing, major: steps[0] }
    }

    /// Draws the lines on a backdrop, whose painter takes device pixels.
    pub fn paint(self, painter: &mut Painter, camera: &Camera, color: Color) {
        let (view, visible) = (camera.view(), camera.visible());
        let (area, width) = (view.viewport, view.pixel_ratio.floor().max(1.0));
        let lines = |from: f64, to: f64, offset: f64| {
            multiples(from, to, self.spacing).map(move |index| {
                let strength = if index % self.major == 0.0 { 0.75 } else { 0.3 };
                let at = (index * self.spacing * view.scale() + offset).floor();
                (at, color.faded(strength))
            })
        };
        for (x, color) in lines(visible.x0, visible.x1, view.offset().x) {
            painter.rect(Rect { x0: x, x1: x + width, ..area }, color);
        }
        for (y, color) in lines(visible.y0, visible.y1, view.offset().y) {
            painter.rect(Rect { y0: y, y1: y + width, ..area }, color);
        }
    }
}

/// Each whole number of `step`s from just before `from` up to `to`.
fn multiples(from: f64, to: f64, step: f64) -> impl Iterator<Item = f64> {
    ((from / step).floor() as i64..=(to / step).floor() as i64).map(|index| index as f64)
}

/// Which way the ruler under `screen` runs, if one is.
pub fn ruler_at(camera: &Camera, screen: Point) -> Option<Orientation> {
    match screen - camera.viewport().origin() {
        Vec2 { y, .. } if y < RULER => Some(Orientation::Horizontal),
        Vec2 { x, .. } if x < RULER => Some(Orientation::Vertical),
        _ => None,
    }
}

/// Draws rulers along the top and left of the canvas. `marked` is the extent of the selection.
pub fn paint_rulers(overlay: &mut Overlay, marked: Option<Rect>) {
    let (canvas, theme) = (overlay.camera.viewport(), overlay.theme);
    let marked = marked.map(|rect| overlay.camera.rect_to_screen(rect).intersect(canvas));
    let (top, left) =
        (Rect { y1: canvas.y0 + RULER, ..canvas }, Rect { x1: canvas.x0 + RULER, ..canvas });
    let marks = [
        marked.map(|it| Rect { x0: it.x0, x1: it.x1, ..top }),
        marked.map(|it| Rect { y0: it.y0, y1: it.y1, ..left }),
    ];
    for ((band, across), mark) in [(top, true), (left, false)].into_iter().zip(marks) {
        overlay.screen().rect(band, theme.panel);
        if let Some(mark) = mark {
            overlay.screen().rect(mark, Overlay::SELECTED.faded(0.2));
        }
        paint_scale(overlay, band, across);
    }
    overlay.screen().rect(top.intersect(left), theme.panel);
}

fn paint_scale(overlay: &mut Overlay, band: Rect, across: bool) {
    let (camera, theme, hairline) = (overlay.camera, overlay.theme, overlay.stamps.hairline());
    let along = |point: Point| if across { point.x } else { point.y };
    let visible = camera.visible();
    let (from, to) = (along(visible.origin()), along(Point::new(visible.x1, visible.y1)));
    let digits = camera.format(-from.abs().max(to.abs())).len() as f64;
    let least = (digits * 7.0 + 16.0).max(60.0) * camera.pixel();
    let power = 10_f64.powf(least.log10().floor());
    let (step, parts) = [(1.0, 10.0), (2.0, 4.0), (5.0, 5.0)]
        .map(|(factor, parts)| (power * factor, parts))
        .into_iter()
        .find(|(step, _)| *step >= least)
        .unwrap_or((power * 10.0, 10.0));
    let decimals = (-step.log10()).ceil().max(0.0) as usize;
    for index in multiples(from - step, to + step, step / parts) {
        let (value, is_named) = (index / parts * step, index % parts == 0.0);
        let at = (along(camera.to_screen(Point::new(value, value))) / hairline).floor() * hairline;
        let length = if is_named { RULER } else { 4.0 };
        let tick = if across {
            Rect::new(at, band.y1 - length, at + hairline, band.y1)
        } else {
            Rect::new(band.x1 - length, at, band.x1, at + hairline)
        };
        overlay.screen().rect(tick, theme.track);
        if is_named {
            paint_number(overlay, &format!("{value:.decimals$}"), tick.origin(), across);
        }
    }
}

/// Draws a number beside the tick that starts at `corner`. Down the side, numbers read upwards.
fn paint_number(overlay: &mut Overlay, text: &str, corner: Point, across: bool) {
    let (lettering, ink) = (overlay.stamps.text(text, RULER_TEXT), overlay.theme.secondary);
    if across {
        lettering.draw(&mut overlay.screen(), corner + Vec2::new(4.0, 1.0), ink);
    } else {
        lettering.draw_upwards(&mut overlay.screen(), corner + Vec2::new(1.0, -3.0), ink);
    }
}
