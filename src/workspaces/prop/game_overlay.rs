//! Draws the prop's game data over it: the origin, the size box, anchors and collision shapes.

use kurbo::{Circle, Line, Shape as _, Vec2};

use super::canvas::PropCanvas;
use super::marker::Marker;
use super::tool_kind::ToolKind;
use crate::editor::Overlay;
use crate::paint::Color;
use crate::prop::Anchor;

const ANCHOR: Color = Color::rgb(0xF5B544);
const COLLISION: Color = Color::rgb(0x5BE38B);
pub const QUIET: Color = Color::rgba(0xE8EAEDA0);
/// Logical pixels from an anchor to the handle that turns it.
pub const ARROW: f64 = 36.0;

/// The marker tool also gets the anchors' names and the collision shapes.
pub fn paint(canvas: &PropCanvas, overlay: &mut Overlay) {
    let (info, pixel, is_active) =
        (canvas.info(), overlay.camera.pixel(), canvas.tool() == ToolKind::Markers);
    if (is_active || canvas.options().shows_collision) && !canvas.is_scenery() {
        paint_collision(canvas, overlay);
    }
    if let Some(size) = info.size {
        overlay.frame(size.to_rect(), QUIET.faded(if is_active { 1.0 } else { 0.5 }));
    }
    for arm in [Vec2::new(7.0, 0.0), Vec2::new(0.0, 7.0)] {
        overlay.line(Line::new(info.origin - arm * pixel, info.origin + arm * pixel), QUIET);
    }
    for anchor in shown_anchors(canvas) {
        let length = if is_active { ARROW } else { ARROW / 2.0 };
        overlay.line(
            Line::new(anchor.position, anchor.position + anchor.direction() * length * pixel),
            ANCHOR,
        );
        overlay.path(&Circle::new(anchor.position, 4.0 * pixel).to_path(pixel / 10.0), ANCHOR);
        if is_active && overlay.camera.visible().contains(anchor.position) {
            overlay.label(anchor.position, &anchor.name);
        }
    }
}

fn paint_collision(canvas: &PropCanvas, overlay: &mut Overlay) {
    /// With more parts than this, their outlines would hide the art.
    const MOST_OUTLINED: usize = 300;
    let (prop, pixel) = (canvas.prop(), overlay.camera.pixel());
    let collision = canvas.collision();
    let mut parts = Vec::from_iter(prop.info.colliders.iter().map(|hitbox| &hitbox.collider));
    if parts.is_empty() {
        parts.extend(&collision.colliders);
    }
    for (index, part) in parts.iter().enumerate() {
        let outline = part.outline(pixel / 10.0);
        overlay.document().fill(&outline, &COLLISION.faded(0.16).into());
        if canvas.marker() == Some(Marker::Collider(index)) {
            overlay.path(&outline, Overlay::SELECTED);
        } else if parts.len() <= MOST_OUTLINED {
            overlay.path(&outline, COLLISION.faded(0.8));
        }
    }
    for (name, radius, way) in
        [("Radius", prop.radius(), 0.8), ("DrawRadius", collision.draw_radius, -0.8)]
    {
        let at = prop.info.origin + Vec2::from_angle(way) * radius;
        overlay
            .path(&Circle::new(prop.info.origin, radius).to_path(pixel / 10.0), QUIET.faded(0.7));
        if overlay.camera.visible().contains(at) {
            overlay.label(at, &format!("{name} {}", overlay.camera.format(radius)));
        }
    }
}

pub fn shown_anchors(canvas: &PropCanvas) -> &[Anchor] {
    if canvas.is_scenery() { &[] } else { &canvas.info().anchors }
}
