//! What the Animate mode draws around the pose: a floor, onion skins, a pivot's path, and a frame.

use kurbo::{Affine, BezPath, Circle, Line, PathSeg, Rect, Shape as _};

use super::canvas::PropCanvas;
use crate::editor::{Editing, Overlay, Pointer};
use crate::graph::Visual;
use crate::paint::{Color, Painter};
use crate::prop::PartId;

pub const PIVOT: Color = Color::rgb(0xF5B544);
/// The colour of recording, round the canvas.
const RECORDING: Color = Color::rgb(0xF0605D);
const GROUND: Color = Color::rgba(0x10142048);
const EARLIER: Color = Color::rgb(0xFF7A7A);
const LATER: Color = Color::rgb(0x7AE0FF);

pub fn part_under(canvas: &PropCanvas, pointer: &Pointer) -> Option<PartId> {
    canvas.pose()?.part_at(canvas.prop(), pointer)
}

/// Shows whether a foot floats or sinks. `painter` is in the prop's coordinates.
pub fn paint_floor(canvas: &PropCanvas, painter: &mut Painter) {
    let visible = canvas.editor().camera.visible();
    if let Some(floor) = canvas.pose().and_then(|it| it.model.floor).filter(|y| *y < visible.y1) {
        painter.rect(Rect { y0: floor.max(visible.y0), ..visible }, GROUND);
    }
}

/// `painter` is in the prop's coordinates. The furthest skins are the faintest.
pub fn paint_onion_skins(canvas: &PropCanvas, painter: &mut Painter) {
    let (animator, settings) = (canvas.animator(), &canvas.animator().settings);
    let is_wanted = settings.shows_onion_skins && !animator.transport.is_playing();
    let Some(shown) = canvas.pose().filter(|_| is_wanted) else { return };
    for step in (1..=settings.onion_skins).rev().map(f64::from) {
        for (way, tint) in [(-1.0, EARLIER), (1.0, LATER)] {
            let frames = way * step * settings.frames_between_skins;
            if let Some(skin) = shown.onion_skin(canvas.animation(), canvas.playhead(), frames) {
                painter.group(0.6 / step, None, |painter| {
                    painter.tinted(tint, |painter| skin.posed().paint(painter, 1.0));
                });
            }
        }
    }
}

pub fn paint(canvas: &PropCanvas, overlay: &mut Overlay) {
    let viewport = overlay.camera.viewport();
    for side in viewport.path_segments(0.0) {
        overlay.screen().rect(side.bounding_box().inflate(2.0, 2.0), RECORDING);
    }
    let (animator, prop) = (canvas.animator(), canvas.prop());
    let Some(shown) = canvas.pose() else { return };
    if animator.settings.shows_path {
        paint_path(canvas, overlay);
    }
    if animator.transport.is_playing() {
        return;
    }
    let hovered = canvas.editor().hover.pointer.and_then(|pointer| part_under(canvas, &pointer));
    if let Some(frame) = hovered.and_then(|part| shown.frame(prop, &part)) {
        let outline = Affine::rotate(frame.angle) * frame.rect.to_path(0.0);
        overlay.stroke(&outline, 1.0, Overlay::HOVERED.faded(0.6));
    }
    let pixel = overlay.camera.pixel();
    for part in animator.parts().iter().take(Overlay::MOST_TRACED) {
        if let Some(frame) = shown.frame(prop, part) {
            frame.paint(overlay);
        }
        if let Some(pivot) = shown.pivot(part) {
            overlay.path(&Circle::new(pivot, 5.0 * pixel).to_path(pixel / 10.0), PIVOT);
        }
    }
}

/// A dot for each frame, so that their spacing shows the speed.
fn paint_path(canvas: &PropCanvas, overlay: &mut Overlay) {
    let (path, pixel) = (canvas.animator().path(canvas.prop()), overlay.camera.pixel());
    if path.iter().all(|point| point.distance(path[0]) < pixel) {
        return;
    }
    let steps = path.windows(2).map(|step| PathSeg::Line(Line::new(step[0], step[1])));
    overlay.stroke(&BezPath::from_path_segments(steps), 1.0, PIVOT);
    for point in path {
        overlay.document().fill_shape(&Circle::new(*point, 2.0 * pixel), Color::WHITE);
    }
}
