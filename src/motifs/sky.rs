//! Skies: a gradient fixed to the screen, and details that answer the camera gently.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::sketch::sketch;
use super::{Sky, sky_details};
use crate::document::Framing;
use crate::paint::{Canvas, Color};
use crate::prop::Shape;

/// The furthest that details move, as parts of the viewport's width and height.
const SHIFT_LIMIT: Vec2 = Vec2::new(0.05, 0.03);
/// How many screens of panning, at the reference zoom, use up most of that.
const PAN_SPAN: f64 = 1.5;
/// Details grow or shrink by at most e to this power.
const ZOOM_GAIN: f64 = 0.13;
const ZOOM_SPAN: f64 = 1.6;
/// Details are drawn for a viewport of this size.
const DESIGN_SIZE: Size = Size::new(1300.0, 950.0);

/// Fills `viewport`, in pixels from (0, 0).
pub fn sky(canvas: &mut dyn Canvas, sky: Sky, viewport: Size, camera: Framing) {
    if !viewport.is_finite() || viewport.min_side() <= 0.0 {
        return;
    }
    sky_gradient(canvas, &sky_colors(sky), viewport);
    sky_features(canvas, sky, viewport, camera);
}

/// The sun, clouds and stars, without the gradient behind them.
pub fn sky_features(canvas: &mut dyn Canvas, sky: Sky, viewport: Size, camera: Framing) {
    let place = sky_fitting(viewport, camera);
    for detail in sky_details::of(sky) {
        let transform = place(detail.anchor);
        for (path, paint) in &detail.shapes {
            let mut paint = paint.clone();
            paint.transform(transform);
            canvas.fill(&(transform * path), &paint);
        }
    }
}

/// Each feature's anchor, as parts of the viewport's width and height, with its shapes about that.
pub fn sky_sketches(sky: Sky) -> impl Iterator<Item = (Point, Vec<Shape>)> {
    sky_details::of(sky).iter().map(|detail| {
        let shapes = sketch(|canvas| {
            for (path, paint) in &detail.shapes {
                canvas.fill(path, paint);
            }
        });
        (detail.anchor, shapes)
    })
}

/// Takes the feature with an anchor to the viewport. `assets/godot/sky.gd` does the same.
pub fn sky_fitting(viewport: Size, camera: Framing) -> impl Fn(Point) -> Affine {
    let (shift, growth) = response(viewport, camera);
    // The geometric mean keeps the share of the screen that details cover, up to a point.
    let fit = (viewport.area() / DESIGN_SIZE.area()).sqrt().min(viewport.min_side() / 700.0);
    move |anchor| {
        let anchor = Vec2::new(anchor.x * viewport.width, anchor.y * viewport.height);
        Affine::scale(fit * growth).then_translate(anchor + shift)
    }
}

/// The gradient's colours, evenly spaced from the top of the screen to the bottom.
pub fn sky_colors(sky: Sky) -> [Color; 5] {
    let hex = match sky {
        Sky::Neutral => [0x56627A, 0x5A667D, 0x5E6A80, 0x626E83, 0x667286],
        Sky::ClearDay => [0x5BAEDF, 0x80C5E8, 0xABDBEC, 0xD8EDE6, 0xF8F1D8],
        Sky::CloudyDay => [0x8A9DB4, 0xA1B2C4, 0xBAC7D1, 0xD2D9DA, 0xE4E3DB],
        Sky::Sunset => [0x554C8C, 0xAD6A98, 0xF0937C, 0xFBC683, 0xFDE5AE],
        Sky::StarryNight => [0x121634, 0x1A2248, 0x27325F, 0x3A4474, 0x555688],
    };
    hex.map(Color::rgb)
}

/// Whole-pixel bands, which cost less than a gradient paint and are alike on every renderer.
pub fn sky_gradient(canvas: &mut dyn Canvas, colors: &[Color], viewport: Size) {
    let size = viewport.ceil();
    let color_of = |row: u32| {
        let place = (f64::from(row) + 0.5) / size.height * (colors.len() - 1) as f64;
        colors[place as usize].mixed(colors[place as usize + 1], place.fract())
    };
    let rows = size.height as u32;
    let mut top = 0;
    while top < rows {
        let color = color_of(top);
        let bottom = (top + 1..rows).find(|&row| color_of(row) != color).unwrap_or(rows);
        canvas.rect(Rect::new(0.0, top.into(), size.width, bottom.into()), color);
        top = bottom;
    }
}

/// The shift in pixels and the size factor: zero and one at the default framing.
fn response(viewport: Size, camera: Framing) -> (Vec2, f64) {
    let reference = Framing::default();
    let is_valid = camera.center.is_finite() && camera.zoom.is_finite() && camera.zoom > 0.0;
    let camera = if is_valid { camera } else { reference };
    let pan = (camera.center - reference.center) * reference.zoom;
    // In quarter pixels, so that a camera far from the reference stops causing repaints.
    let shift = |pan: f64, side: f64, limit: f64| {
        (-side * limit * (pan / side / PAN_SPAN).tanh() * 4.0).round() / 4.0
    };
    let x = shift(pan.x, viewport.width, SHIFT_LIMIT.x);
    let y = shift(pan.y, viewport.height, SHIFT_LIMIT.y);
    let growth = (ZOOM_GAIN * ((camera.zoom / reference.zoom).ln() / ZOOM_SPAN).tanh()).exp();
    (Vec2::new(x, y), growth)
}
