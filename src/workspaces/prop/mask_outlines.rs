//! The thin outlines by which masks show while their parts are being worked on.

use super::canvas::PropCanvas;
use crate::editor::{Editing, Overlay};
use crate::geometry::touches;
use crate::graph::Look;
use crate::paint::Color;

const MASK: Color = Color::rgb(0xC792FF);
/// With more masks than this, their outlines would hide the art.
const MOST_OUTLINED: usize = 200;

pub fn paint(canvas: &PropCanvas, overlay: &mut Overlay) {
    let (view, pixel) = (overlay.camera.visible(), overlay.camera.pixel());
    let masks = canvas.masks();
    let nodes = masks
        .iter()
        .filter(|id| canvas.shows_mask(**id))
        .filter_map(|id| canvas.editor().graph().node(*id));
    for node in nodes.filter(|node| touches(node.bounds, view)).take(MOST_OUTLINED) {
        if let Look::Figure(figure) = &node.look {
            overlay.stroke(&figure.path(view, pixel / 10.0), 1.0, MASK);
        }
    }
}
