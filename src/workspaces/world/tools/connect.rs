//! Connecting two endpoints, by a drag or by two clicks, on one layer or across several.

use super::targets::{endpoint_near, light_targets};
use crate::document::Id;
use crate::editor::{BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool};
use crate::graph::Visual;
use crate::paint::Color;
use crate::ui::Cursor;
use crate::workspaces::world::adding::add_connection;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::looks::{ConnectionLook, color_of, curve_between};
use crate::workspaces::world::marks::{RefusalNote, paint_ring};
use crate::workspaces::world::outlines::{paint_endpoint, paint_hovered};
use crate::workspaces::world::view::in_view;
use crate::world::Refusal;

pub struct ConnectTool;

impl Tool<WorldCanvas> for ConnectTool {
    fn press(
        &self,
        canvas: &mut WorldCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<WorldCanvas>> {
        let waiting = canvas.tool_state_mut().connecting.take();
        let near = endpoint_near(canvas, pointer)?;
        Some(Box::new(Connect { from: waiting.unwrap_or(near), pointer: *pointer }))
    }

    fn paint(&self, canvas: &WorldCanvas, overlay: &mut Overlay) {
        if let Some(from) = canvas.tool_state().connecting {
            paint_connection(canvas, overlay, from, canvas.pointer());
        } else if let Some(pointer) = canvas.pointer() {
            paint_hovered(canvas, overlay, endpoint_near(canvas, pointer));
        }
    }

    fn hint(&self, _canvas: &WorldCanvas) -> &'static str {
        "Drag between two endpoints of one type, or click one and then the other."
    }
}

struct Connect {
    from: Id,
    pointer: Pointer,
}

impl Gesture<WorldCanvas> for Connect {
    fn update(&mut self, _canvas: &mut WorldCanvas, drag: &Drag) {
        self.pointer = drag.pointer;
    }

    fn finish(self: Box<Self>, canvas: &mut WorldCanvas) {
        match endpoint_near(canvas, &self.pointer) {
            Some(to) if to != self.from => add_connection(canvas, self.from, to),
            None => canvas.refuse(&Refusal::new("a connection must end on an endpoint")),
            // A release on the first endpoint waits for a click on the second.
            Some(_) => {
                canvas.editor_mut().selection = [self.from].into();
                canvas.tool_state_mut().connecting = Some(self.from);
            }
        }
    }

    fn overlay(&self, canvas: &WorldCanvas, overlay: &mut Overlay) {
        paint_connection(canvas, overlay, self.from, Some(&self.pointer));
    }

    fn hint(&self) -> &'static str {
        "Release on a lit endpoint. Page Up and Page Down show other layers. Esc cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}

/// Draws the valid targets, the line so far, and why it cannot end where it is.
fn paint_connection(
    canvas: &WorldCanvas,
    overlay: &mut Overlay,
    from: Id,
    pointer: Option<&Pointer>,
) {
    let look = |id| canvas.editor().art().endpoint(canvas.editor().document(), id);
    let Some(start) = look(from) else { return };
    let target = pointer.and_then(|it| endpoint_near(canvas, it)).filter(|to| *to != from);
    let checked = target.map(|to| canvas.index().may_connect(from, to));
    let end = target.and_then(look).map(|it| (it.at, it.side)).or(pointer.map(|it| (it.at, None)));
    if let Some(end) = end {
        let color =
            if let Some(Err(_)) = checked { Overlay::REFUSED } else { color_of(start.kind) };
        let (curve, ratio) = (curve_between((start.at, start.side), end), overlay.stamps.scale());
        let line = ConnectionLook::plain(curve, color, start.is_faint);
        line.paint(&mut overlay.document(), ratio);
    }
    let may_end_on = |id: &Id| canvas.index().may_connect(from, *id).is_ok();
    light_targets(canvas, overlay, in_view(canvas).into_iter().filter(may_end_on));
    paint_endpoint(canvas, overlay, from);
    if let Some(to) = target {
        paint_endpoint(canvas, overlay, to);
    }
    paint_ring(overlay, &start, Color::WHITE);
    match (pointer, target, checked) {
        (Some(pointer), _, Some(Err(refusal))) => {
            RefusalNote::at(pointer.at, Refusal { tile: None, ..refusal }).paint(overlay);
        }
        (Some(pointer), Some(to), _) => overlay.label(pointer.at, &describe_place(canvas, to)),
        _ => {}
    }
}

/// Names an endpoint's stage, and its layer unless that is the shown one.
fn describe_place(canvas: &WorldCanvas, endpoint: Id) -> String {
    let index = canvas.index();
    let Some(stage) = index.stage_of(endpoint).and_then(|id| index.world().stage(id)) else {
        return index.describe(endpoint);
    };
    match index.find_layer(&stage.layer).filter(|layer| layer.id != canvas.layer()) {
        Some(layer) => format!("{}, on {}", stage.name, layer.name),
        None => stage.name.clone(),
    }
}
