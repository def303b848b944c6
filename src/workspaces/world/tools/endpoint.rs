//! Placing sockets, anchors and lifts, and moving them.

use kurbo::Point;

use super::{Started, connect};
use crate::editor::{Arrange, Drag, Gesture, Overlay, Pointer};
use crate::model::{Endpoint, EndpointKind, Id, Named, Refusal};
use crate::scene::Visual;
use crate::ui::Cursor;
use crate::workspaces::world::WorldWorkspace;
use crate::workspaces::world::editing::{Refused, Verdict, may_put};
use crate::workspaces::world::looks::EndpointLook;
use crate::workspaces::world::tiles::{side_at, spot, tile_at};

pub fn press(workspace: &mut WorldWorkspace, pointer: &Pointer, kind: EndpointKind) -> Started {
    match like_under(workspace, pointer, kind) {
        Some(from) => connect::drag_from(from, false),
        None => Some(Box::new(Place { kind, at: pointer.at })),
    }
}

/// What a click would do.
pub fn paint(
    workspace: &WorldWorkspace,
    overlay: &mut Overlay,
    pointer: &Pointer,
    kind: EndpointKind,
) {
    match like_under(workspace, pointer, kind) {
        Some(id) => workspace.paint_outline(overlay, id, Overlay::HOVERED),
        None if workspace.stage_at(pointer.at).is_some() => {
            Place { kind, at: pointer.at }.overlay(workspace, overlay);
        }
        None => {}
    }
}

pub fn may_move(workspace: &WorldWorkspace, id: Id, to: Point) -> Verdict {
    let old = workspace
        .index()
        .world()
        .endpoint(id)
        .ok_or_else(|| Refusal::new("this is no endpoint"))?;
    let Endpoint { stage, tile, side, .. } = endpoint_at(workspace, to, old.kind)?;
    may_put(workspace.index(), Endpoint { stage, tile, side, ..old.clone() }, Some(id))
}

fn like_under(workspace: &WorldWorkspace, pointer: &Pointer, kind: EndpointKind) -> Option<Id> {
    let world = workspace.editor.document();
    workspace.pick(pointer).filter(|id| world.endpoint(*id).is_some_and(|it| it.kind == kind))
}

fn endpoint_at(
    workspace: &WorldWorkspace,
    at: Point,
    kind: EndpointKind,
) -> Result<Endpoint, Refusal> {
    let off_stage = || Refusal::at(tile_at(at), "an endpoint must lie on a stage");
    let (_, stage) = workspace.stage_at(at).ok_or_else(off_stage)?;
    let side = (kind == EndpointKind::Socket).then(|| side_at(at));
    Ok(Endpoint::new(stage.id.clone(), kind, tile_at(at), side))
}

struct Place {
    kind: EndpointKind,
    at: Point,
}

impl Place {
    fn verdict(&self, workspace: &WorldWorkspace) -> Verdict {
        may_put(workspace.index(), endpoint_at(workspace, self.at, self.kind)?, None)
    }
}

impl Gesture<WorldWorkspace> for Place {
    fn update(&mut self, _workspace: &mut WorldWorkspace, drag: &Drag) {
        self.at = drag.pointer.at;
    }

    fn finish(self: Box<Self>, workspace: &mut WorldWorkspace) {
        workspace.make(&format!("Add {}", self.kind.label()), self.verdict(workspace));
    }

    fn overlay(&self, workspace: &WorldWorkspace, overlay: &mut Overlay) {
        if let Err(refusal) = self.verdict(workspace) {
            return Refused::at(self.at, refusal).paint(overlay);
        }
        let side = (self.kind == EndpointKind::Socket).then(|| side_at(self.at));
        let (at, kind, ratio) = (spot(tile_at(self.at), side), self.kind, overlay.stamps.scale());
        let ghost = EndpointLook {
            at,
            kind,
            side,
            is_connected: false,
            is_wanting: false,
            is_faint: false,
        };
        ghost.paint(&mut overlay.document(), ratio);
    }

    fn hint(&self) -> &'static str {
        "Release to place it. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
