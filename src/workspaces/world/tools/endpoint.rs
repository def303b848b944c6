//! Placing sockets, anchors and lifts. A drag places both ends of a connection at once.

use kurbo::Point;

use super::targets::{endpoint_near, light_targets};
use crate::document::{Id, Named};
use crate::editor::{BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool};
use crate::graph::Visual;
use crate::ui::Cursor;
use crate::workspaces::world::adding::new_endpoint;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::checks::{CheckedEdit, duplicate_of, share_a_place};
use crate::workspaces::world::looks::{ConnectionLook, EndpointLook, color_of, curve_between};
use crate::workspaces::world::marks::{RefusalNote, paint_ring};
use crate::workspaces::world::tiles::spot;
use crate::workspaces::world::view::in_view;
use crate::world::{Endpoint, EndpointKind, Refusal};

pub struct EndpointTool(pub EndpointKind);

impl Tool<WorldCanvas> for EndpointTool {
    fn press(
        &self,
        canvas: &mut WorldCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<WorldCanvas>> {
        let from = end_at(canvas, pointer, self.0).inspect_err(|it| canvas.refuse(it)).ok()?;
        Some(Box::new(Place { to: Ok(from.clone()), from, at: pointer.at }))
    }

    fn paint(&self, canvas: &WorldCanvas, overlay: &mut Overlay) {
        let Some(pointer) = canvas.pointer() else { return };
        match end_at(canvas, pointer, self.0) {
            Ok(end) => paint_end(canvas, overlay, &end),
            Err(_) if canvas.stage_at(pointer.at).is_none() => {}
            Err(refusal) => RefusalNote::at(pointer.at, refusal).paint(overlay),
        }
    }

    fn hint(&self, _canvas: &WorldCanvas) -> &'static str {
        match self.0 {
            EndpointKind::Socket => {
                "Click an outer side of a stage, or drag between two sides to join them."
            }
            _ => "Click a tile of a stage, or drag between two tiles to join them.",
        }
    }
}

/// The endpoint of this kind that is at the pointer, or else one that may be placed there.
fn end_at(
    canvas: &WorldCanvas,
    pointer: &Pointer,
    kind: EndpointKind,
) -> Result<Endpoint, Refusal> {
    let index = canvas.index();
    let near = endpoint_near(canvas, pointer).and_then(|id| index.world().endpoint(id));
    if let Some(near) = near.filter(|it| it.kind == kind) {
        return Ok(near.clone());
    }
    let new = new_endpoint(canvas, pointer.at, kind)?;
    match duplicate_of(index, &new, None) {
        Some(existing) => Ok(existing.clone()),
        None => index.may_place(new.clone(), None).map(|_| new),
    }
}

fn look_of(canvas: &WorldCanvas, end: &Endpoint) -> EndpointLook {
    let known = canvas.index().find_endpoint(&end.id);
    let look = known.and_then(|id| canvas.editor().art().endpoint(canvas.editor().document(), id));
    look.unwrap_or(EndpointLook {
        at: spot(end.tile, end.side),
        kind: end.kind,
        side: end.side,
        is_connected: false,
        lacks_connection: false,
        is_faint: false,
    })
}

fn paint_end(canvas: &WorldCanvas, overlay: &mut Overlay, end: &Endpoint) {
    let (look, ratio) = (look_of(canvas, end), overlay.stamps.scale());
    look.paint(&mut overlay.document(), ratio);
    paint_ring(overlay, &look, Overlay::HOVERED.faded(0.7));
}

struct Place {
    from: Endpoint,
    to: Result<Endpoint, Refusal>,
    at: Point,
}

impl Place {
    fn has_left_its_start(&self) -> bool {
        !self.to.as_ref().is_ok_and(|to| share_a_place(&self.from, to))
    }

    fn edit(&self, canvas: &WorldCanvas) -> CheckedEdit {
        canvas.index().may_join(self.from.clone(), self.to.clone()?)
    }
}

impl Gesture<WorldCanvas> for Place {
    fn update(&mut self, canvas: &mut WorldCanvas, drag: &Drag) {
        (self.to, self.at) = (end_at(canvas, &drag.pointer, self.from.kind), drag.pointer.at);
    }

    fn finish(self: Box<Self>, canvas: &mut WorldCanvas) {
        if self.has_left_its_start() {
            canvas.commit("Connect", self.edit(canvas));
        } else if let Some(id) = canvas.index().find_endpoint(&self.from.id) {
            canvas.editor_mut().selection = [id].into();
        } else {
            let label = format!("Add {}", self.from.kind.label());
            canvas.commit(&label, canvas.index().may_place(self.from, None));
        }
    }

    fn overlay(&self, canvas: &WorldCanvas, overlay: &mut Overlay) {
        let refusal = self.edit(canvas).err().filter(|_| self.has_left_its_start());
        let (start, ratio) = (look_of(canvas, &self.from), overlay.stamps.scale());
        let end = self.to.as_ref().map(|to| look_of(canvas, to));
        let curve = curve_between(
            (start.at, start.side),
            end.map_or((self.at, None), |it| (it.at, it.side)),
        );
        let color = if refusal.is_some() { Overlay::REFUSED } else { color_of(start.kind) };
        ConnectionLook::plain(curve, color, false).paint(&mut overlay.document(), ratio);
        let may_end_on = |id: &Id| {
            let to = canvas.index().world().endpoint(*id).filter(|to| to.kind == start.kind);
            to.is_some_and(|to| canvas.index().may_join(self.from.clone(), to.clone()).is_ok())
        };
        light_targets(canvas, overlay, in_view(canvas).into_iter().filter(may_end_on));
        if let Ok(to) = &self.to {
            paint_end(canvas, overlay, to);
        }
        paint_end(canvas, overlay, &self.from);
        if let Some(refusal) = refusal {
            RefusalNote::at(self.at, Refusal { tile: None, ..refusal }).paint(overlay);
        }
    }

    fn hint(&self) -> &'static str {
        "Release where the other end should be. Page Up and Page Down show other layers."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
