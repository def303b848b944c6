//! The vertex tool.

use kurbo::Point;

use super::PropWorkspace;
use crate::editor::{Drag, Gesture, Handle, HandleShape, Overlay, Pointer};
use crate::model::{Geometry, Id, NodeId, limits};

/// Logical pixels. Among the vertices within it, the nearest wins.
const REACH: f64 = 10.0;

fn handles(workspace: &PropWorkspace) -> impl Iterator<Item = Handle<(Id, NodeId)>> {
    let paths =
        workspace.editor.selection.iter().filter_map(|id| match &workspace.shape(*id)?.geometry {
            Geometry::Path(path) => Some((*id, path)),
            Geometry::Circle(_) => None,
        });
    paths.flat_map(|(shape, path)| {
        path.nodes().map(move |(id, node)| Handle {
            hollow: node.user_made,
            ..Handle::new(node.point, HandleShape::Square, (shape, id))
        })
    })
}

pub(super) fn press(
    workspace: &PropWorkspace,
    pointer: &Pointer,
) -> Option<Box<dyn Gesture<PropWorkspace>>> {
    let Handle { at, role: (shape, node), .. } =
        Handle::nearest(handles(workspace), pointer, REACH)?;
    Some(Box::new(DragVertex { shape, node, from: at }))
}

pub(super) fn paint(workspace: &PropWorkspace, overlay: &mut Overlay) {
    for shape in workspace.editor.selection.iter().filter_map(|id| workspace.shape(*id)) {
        overlay.path(&shape.geometry.to_bez_path(overlay.camera.pixel() / 20.0), Overlay::SELECTED);
    }
    handles(workspace).for_each(|handle| overlay.handle(&handle));
}

struct DragVertex {
    shape: Id,
    node: NodeId,
    from: Point,
}

impl Gesture<PropWorkspace> for DragVertex {
    fn update(&mut self, workspace: &mut PropWorkspace, drag: &Drag) {
        let to = self.from + drag.delta();
        if limits::holds_point(to) {
            workspace.editor.preview(|edit| {
                edit.record(self.shape)
                    .into_iter()
                    .for_each(|shape| shape.geometry.make_path().move_node(self.node, to));
            });
        }
    }

    fn finish(self: Box<Self>, workspace: &mut PropWorkspace) {
        workspace.editor.commit("Move Vertex");
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to one axis. Esc or right click cancels."
    }
}
