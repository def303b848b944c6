//! Adding anchors and collision shapes.

use kurbo::{Point, Rect};

use crate::document::Named;
use crate::editor::Editing;
use crate::editor::paths::PathCanvas;
use crate::prop::{Anchor, Collider, Fit, Hitbox};
use crate::ui::Tone;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::marker::Marker;
use crate::workspaces::prop::tool_kind::ToolKind;

pub fn pick_marker(canvas: &mut PropCanvas, marker: Marker) {
    canvas.use_tool(ToolKind::Markers);
    canvas.set_marker(Some(marker));
}

pub fn add_anchor(canvas: &mut PropCanvas, position: Point) {
    let anchors = &canvas.info().anchors;
    let mut names = (anchors.len() + 1..).map(|number| format!("anchor_{number}"));
    let name = names.find(|name| anchors.iter().all(|it| it.name != *name)).unwrap_or_default();
    // A Linefire asset would lose any role but its own two.

    let role = if canvas.project().is_linefire_asset() { "weapon" } else { "grip" }.to_owned();
    let (index, part) = (anchors.len(), canvas.branches().part().cloned());
    pick_marker(canvas, Marker::Anchor(index));
    canvas.edit_info("Add Anchor", |info| {
        info.anchors.push(Anchor { name, role, position, part, ..Anchor::default() })
    });
}

/// `fit` gets the bounds of the selection, or else of the art.
pub fn add_collider(canvas: &mut PropCanvas, fit: fn(Rect) -> Collider) {
    let usual = Rect::from_center_size(canvas.info().origin, canvas.theme().box_size);
    let bounds = canvas.editor().selected_ink().or(canvas.art_bounds()).unwrap_or(usual);
    let part = canvas.branches().part().cloned();
    pick_marker(canvas, Marker::Collider(canvas.info().colliders.len()));
    canvas.edit_info("Add Collision Shape", |info| {
        info.colliders.push(Hitbox { collider: fit(bounds), part })
    });
}

/// Replaces the collision shapes, in the detail that the slider has.
pub fn fit_colliders(canvas: &mut PropCanvas, fit: Fit) {
    canvas.fitting_mut().set_fit(fit);
    let (fitting, editor) = (canvas.fitting(), canvas.editor());
    let (label, colliders) = (fit.label(), fitting.colliders(editor, fitting.shown_detail(editor)));
    if colliders.is_empty() {
        return canvas.editor_mut().tell(Tone::Plain, "Draw a closed shape first, for it to fit.");
    }
    pick_marker(canvas, Marker::Collider(0));
    canvas
        .edit_info(label, |info| info.colliders = colliders.into_iter().map(Into::into).collect());
}
