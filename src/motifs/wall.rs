//! Wall finishes.

use kurbo::Rect;

use super::WallFinish;
use super::bond::Bond;
use super::patch::Patch;
use crate::paint::{Canvas, Color};

/// Covers `area`, in world units, and may overshoot it. The work grows with its size in pixels.
pub fn wall(canvas: &mut dyn Canvas, finish: WallFinish, tint: Color, area: Rect, zoom: f64) {
    let Some(mut patch) = Patch::new(canvas, area, None, zoom).filter(|_| tint.is_visible()) else {
        return;
    };
    match finish {
        WallFinish::Paint => patch.cover(tint),
        WallFinish::Brick => Bond::brick(tint).draw(&mut patch),
        WallFinish::Wood => Bond::planks(tint).draw(&mut patch),
    }
}
