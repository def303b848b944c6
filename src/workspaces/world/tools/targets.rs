//! Finding and lighting the endpoints that a connection may end on.

use kurbo::{Circle, Rect};

use crate::document::Id;
use crate::editor::{Editing, Overlay, Pointer};
use crate::paint::Color;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::looks::is_detailed;
use crate::workspaces::world::marks::paint_ring;
use crate::workspaces::world::outlines::paint_endpoint;

/// How near an endpoint the pointer must be, in logical pixels.
const REACH: f64 = 22.0;
const LIT: Color = Color::rgb(0x7DF29A);

/// The endpoint nearest to the pointer, on the shown layer or showing faintly from another.
pub fn endpoint_near(canvas: &WorldCanvas, pointer: &Pointer) -> Option<Id> {
    let (editor, reach) = (canvas.editor(), REACH * pointer.pixel);
    let area = is_detailed(pointer.pixel)
        .then(|| Rect::from_points(pointer.at, pointer.at).inset(reach))?;
    let near =
        editor.graph().touching(area).filter(|(id, _)| editor.document().endpoint(*id).is_some());
    let distances = near.map(|(id, bounds)| (id, bounds.center().distance(pointer.at)));
    distances.filter(|it| it.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
}

pub fn light_targets(
    canvas: &WorldCanvas,
    overlay: &mut Overlay,
    targets: impl IntoIterator<Item = Id>,
) {
    let pixel = overlay.camera.pixel();
    for id in targets {
        if let Some(look) = canvas.editor().art().endpoint(canvas.editor().document(), id) {
            let glow = Circle::new(look.at, 1.3 * look.radius(pixel) + 9.0 * pixel);
            overlay.document().fill_shape(&glow, LIT.faded(0.3));
            paint_endpoint(canvas, overlay, id);
            paint_ring(overlay, &look, LIT);
        }
    }
}
