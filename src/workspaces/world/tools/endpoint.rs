//! Placing sockets, anchors and lifts. A drag places both ends of a connection at once.

use kurbo::Point;

use super::{Started, connect};
use crate::document::{Id, Named};
use crate::editor::{Drag, Gesture, Overlay, Pointer};
use crate::graph::Visual;
use crate::ui::Cursor;
use crate::workspaces::world::WorldWorkspace;
use crate::workspaces::world::editing::{Refused, Verdict, may_put, share_a_place, twin_of};
use crate::workspaces::world::looks::{ConnectionLook, EndpointLook, color_of, curve_between};
use crate::workspaces::world::marks::paint_ring;
use crate::workspaces::world::tiles::{side_at, spot, tile_at};
use crate::world::{Endpoint, EndpointKind, Refusal};

pub fn press(workspace: &mut WorldWorkspace, pointer: &Pointer, kind: EndpointKind) -> Started {
    let from = end_at(workspace, pointer, kind).inspect_err(|it| workspace.refuse(it)).ok()?;
    Some(Box::new(Place { to: Ok(from.clone()), from, at: pointer.at }))
}

/// What a click would do.
pub fn paint(
    workspace: &WorldWorkspace,
    overlay: &mut Overlay,
    pointer: &Pointer,
    kind: EndpointKind,
) {
    match end_at(workspace, pointer, kind) {
        Ok(end) => paint_end(workspace, overlay, &end),
        Err(_) if workspace.stage_at(pointer.at).is_none() => {}
        Err(refusal) => Refused::at(pointer.at, refusal).paint(overlay),
    }
}

pub fn may_move(workspace: &WorldWorkspace, id: Id, to: Point) -> Verdict {
    let old = workspace
        .index()
        .world()
        .endpoint(id)
        .ok_or_else(|| Refusal::new("this is no endpoint"))?;
    let Endpoint { stage, tile, side, .. } = new_at(workspace, to, old.kind)?;
    may_put(workspace.index(), Endpoint { stage, tile, side, ..old.clone() }, Some(id))
}

fn new_at(workspace: &WorldWorkspace, at: Point, kind: EndpointKind) -> Result<Endpoint, Refusal> {
    let off_stage = || Refusal::at(tile_at(at), "an endpoint must lie on a stage");
    let (_, stage) = workspace.stage_at(at).ok_or_else(off_stage)?;
    let side = (kind == EndpointKind::Socket).then(|| side_at(at));
    Ok(Endpoint::new(stage.id.clone(), kind, tile_at(at), side))
}

/// The endpoint of this kind that is at the pointer, or else one that may be placed there.
fn end_at(
    workspace: &WorldWorkspace,
    pointer: &Pointer,
    kind: EndpointKind,
) -> Result<Endpoint, Refusal> {
    let index = workspace.index();
    let near = connect::endpoint_near(workspace, pointer).and_then(|id| index.world().endpoint(id));
    if let Some(near) = near.filter(|it| it.kind == kind) {
        return Ok(near.clone());
    }
    let new = new_at(workspace, pointer.at, kind)?;
    match twin_of(index, &new, None) {
        Some(twin) => Ok(twin.clone()),
        None => index.may_place(new.clone(), None).map(|_| new),
    }
}

fn look_of(workspace: &WorldWorkspace, end: &Endpoint) -> EndpointLook {
    let known = workspace.index().find_endpoint(&end.id);
    let look =
        known.and_then(|id| workspace.editor.art().endpoint(workspace.editor.document(), id));
    look.unwrap_or(EndpointLook {
        at: spot(end.tile, end.side),
        kind: end.kind,
        side: end.side,
        is_connected: false,
        is_wanting: false,
        is_faint: false,
    })
}

fn paint_end(workspace: &WorldWorkspace, overlay: &mut Overlay, end: &Endpoint) {
    let (look, ratio) = (look_of(workspace, end), overlay.stamps.scale());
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

    fn verdict(&self, workspace: &WorldWorkspace) -> Verdict {
        workspace.index().may_join(self.from.clone(), self.to.clone()?)
    }
}

impl Gesture<WorldWorkspace> for Place {
    fn update(&mut self, workspace: &mut WorldWorkspace, drag: &Drag) {
        (self.to, self.at) = (end_at(workspace, &drag.pointer, self.from.kind), drag.pointer.at);
    }

    fn finish(self: Box<Self>, workspace: &mut WorldWorkspace) {
        if self.has_left_its_start() {
            workspace.make("Connect", self.verdict(workspace));
        } else if let Some(id) = workspace.index().find_endpoint(&self.from.id) {
            workspace.editor.selection = [id].into();
        } else {
            let label = format!("Add {}", self.from.kind.label());
            workspace.make(&label, workspace.index().may_place(self.from, None));
        }
    }

    fn overlay(&self, workspace: &WorldWorkspace, overlay: &mut Overlay) {
        let refusal = self.verdict(workspace).err().filter(|_| self.has_left_its_start());
        let (start, ratio) = (look_of(workspace, &self.from), overlay.stamps.scale());
        let end = self.to.as_ref().map(|to| look_of(workspace, to));
        let curve = curve_between(
            (start.at, start.side),
            end.map_or((self.at, None), |it| (it.at, it.side)),
        );
        let color = if refusal.is_some() { Overlay::REFUSED } else { color_of(start.kind) };
        ConnectionLook { curve, color, leaves_layer: false }.paint(&mut overlay.document(), ratio);
        let may_end_on = |id: &Id| {
            let to = workspace.index().world().endpoint(*id).filter(|to| to.kind == start.kind);
            to.is_some_and(|to| workspace.index().may_join(self.from.clone(), to.clone()).is_ok())
        };
        connect::light(workspace, overlay, workspace.in_view().into_iter().filter(may_end_on));
        self.to.iter().chain([&self.from]).for_each(|end| paint_end(workspace, overlay, end));
        if let Some(refusal) = refusal {
            Refused::at(self.at, Refusal { tile: None, ..refusal }).paint(overlay);
        }
    }

    fn hint(&self) -> &'static str {
        "Release where the other end should be. Page Up and Page Down show other layers."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
