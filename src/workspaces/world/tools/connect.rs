//! Connecting two endpoints, by a drag or by two clicks, on one layer or across several.

use kurbo::{Circle, Rect};

use super::Started;
use crate::document::Id;
use crate::editor::{Drag, Gesture, Overlay, Pointer};
use crate::graph::Visual;
use crate::paint::Color;
use crate::ui::Cursor;
use crate::workspaces::world::WorldWorkspace;
use crate::workspaces::world::editing::Refused;
use crate::workspaces::world::looks::{ConnectionLook, color_of, curve_between, is_detailed};
use crate::workspaces::world::marks::paint_ring;
use crate::world::Refusal;

/// Logical pixels within which the pointer takes an endpoint.
const REACH: f64 = 22.0;
const LIT: Color = Color::rgb(0x7DF29A);

pub fn press(workspace: &mut WorldWorkspace, pointer: &Pointer) -> Started {
    let (waiting, near) = (workspace.connecting.take(), endpoint_near(workspace, pointer)?);
    Some(Box::new(Connect { from: waiting.unwrap_or(near), pointer: *pointer }))
}

/// On the shown layer, or among those that show faintly from others.
pub fn endpoint_near(workspace: &WorldWorkspace, pointer: &Pointer) -> Option<Id> {
    let (editor, reach) = (&workspace.editor, REACH * pointer.pixel);
    let area = is_detailed(pointer.pixel)
        .then(|| Rect::from_points(pointer.at, pointer.at).inset(reach))?;
    let near =
        editor.graph().touching(area).filter(|(id, _)| editor.document().endpoint(*id).is_some());
    let distances = near.map(|(id, bounds)| (id, bounds.center().distance(pointer.at)));
    distances.filter(|it| it.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
}

/// The valid targets, the line so far, and why it cannot end where it is.
pub fn paint(
    workspace: &WorldWorkspace,
    overlay: &mut Overlay,
    from: Id,
    pointer: Option<&Pointer>,
) {
    let look = |id| workspace.editor.art().endpoint(workspace.editor.document(), id);
    let Some(start) = look(from) else { return };
    let target = pointer.and_then(|it| endpoint_near(workspace, it)).filter(|to| *to != from);
    let verdict = target.map(|to| workspace.index().may_connect(from, to));
    let end = target.and_then(look).map(|it| (it.at, it.side)).or(pointer.map(|it| (it.at, None)));
    if let Some(end) = end {
        let color =
            if let Some(Err(_)) = verdict { Overlay::REFUSED } else { color_of(start.kind) };
        let (curve, ratio) = (curve_between((start.at, start.side), end), overlay.stamps.scale());
        let line = ConnectionLook { curve, color, leaves_layer: start.is_faint };
        line.paint(&mut overlay.document(), ratio);
    }
    light(workspace, overlay, workspace.targets_in_view(from));
    [from].into_iter().chain(target).for_each(|id| workspace.paint_endpoint(overlay, id));
    paint_ring(overlay, &start, Color::WHITE);
    match (pointer, target, verdict) {
        (Some(pointer), _, Some(Err(refusal))) => {
            Refused::at(pointer.at, Refusal { tile: None, ..refusal }).paint(overlay);
        }
        (Some(pointer), Some(to), _) => overlay.label(pointer.at, &workspace.whereabouts(to)),
        _ => {}
    }
}

pub fn light(
    workspace: &WorldWorkspace,
    overlay: &mut Overlay,
    targets: impl IntoIterator<Item = Id>,
) {
    let pixel = overlay.camera.pixel();
    for id in targets {
        if let Some(look) = workspace.editor.art().endpoint(workspace.editor.document(), id) {
            let glow = Circle::new(look.at, 1.3 * look.radius(pixel) + 9.0 * pixel);
            overlay.document().fill_shape(&glow, LIT.faded(0.3));
            workspace.paint_endpoint(overlay, id);
            paint_ring(overlay, &look, LIT);
        }
    }
}

impl WorldWorkspace {
    /// The endpoints that are lit while a connection is drawn from `from`.
    pub fn targets_in_view(&self, from: Id) -> Vec<Id> {
        self.in_view()
            .into_iter()
            .filter(|id| self.index().may_connect(from, *id).is_ok())
            .collect()
    }

    pub(in crate::workspaces::world) fn connect(&mut self, from: Id, to: Id) {
        self.make("Connect", self.index().may_connect(from, to));
    }

    /// An endpoint's stage, and its layer unless that is the shown one.
    fn whereabouts(&self, endpoint: Id) -> String {
        let index = self.index();
        let Some(stage) = index.stage_of(endpoint).and_then(|id| index.world().stage(id)) else {
            return index.describe(endpoint);
        };
        match index.find_layer(&stage.layer).filter(|layer| layer.id != self.layer()) {
            Some(layer) => format!("{}, on {}", stage.name, layer.name),
            None => stage.name.clone(),
        }
    }
}

struct Connect {
    from: Id,
    pointer: Pointer,
}

impl Gesture<WorldWorkspace> for Connect {
    fn update(&mut self, _workspace: &mut WorldWorkspace, drag: &Drag) {
        self.pointer = drag.pointer;
    }

    fn finish(self: Box<Self>, workspace: &mut WorldWorkspace) {
        match endpoint_near(workspace, &self.pointer) {
            Some(to) if to != self.from => workspace.connect(self.from, to),
            None => workspace.refuse(&Refusal::new("a connection must end on an endpoint")),
            // It waits for a second click.
            Some(_) => {
                workspace.editor.selection = [self.from].into();
                workspace.connecting = Some(self.from);
            }
        }
    }

    fn overlay(&self, workspace: &WorldWorkspace, overlay: &mut Overlay) {
        paint(workspace, overlay, self.from, Some(&self.pointer));
    }

    fn hint(&self) -> &'static str {
        "Release on a lit endpoint. Page Up and Page Down show other layers. Esc cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
