//! What selecting, moving and deleting mean with each tool.

use kurbo::{Affine, Point, Rect, Vec2};

use super::PropWorkspace;
use super::tools::Tool;
use super::tools::transform::Subject;
use crate::document::Id;
use crate::editor::{Arrange, Pointer, Snap};
use crate::prop::{Geometry, Shape};

impl PropWorkspace {
    /// Selects the shapes that were made since `first` was the next id.
    pub(super) fn select_from(&mut self, first: Id) {
        let ids = self.prop().shapes.iter().map(|(id, _)| id);
        self.editor.selection = ids.filter(|id| *id >= first).collect();
    }
}

impl Arrange for PropWorkspace {
    fn can_pick(&self, id: Id) -> bool {
        let layer = self.shape(id).and_then(|shape| self.info().layer(shape.layer));
        layer.is_some_and(|layer| !layer.locked && !layer.hidden)
    }

    fn with_companions(&self, mut ids: Vec<Id>) -> Vec<Id> {
        let group_of = |id: &Id| self.shape(*id)?.groups.first();
        let groups: std::collections::BTreeSet<&u32> = ids.iter().filter_map(group_of).collect();
        if self.tool == Tool::Select && !groups.is_empty() {
            ids.retain(|id| group_of(id).is_none());
            let all = self.prop().shapes.iter().map(|(id, _)| id);
            ids.extend(all.filter(|id| {
                group_of(id).is_some_and(|it| groups.contains(it)) && self.can_pick(*id)
            }));
        }
        ids
    }

    fn bounds_of(&self, id: Id) -> Option<Rect> {
        self.shape(id)?.geometry.bounds()
    }

    fn translate(shape: &mut Shape, by: Vec2) {
        shape.transform(Affine::translate(by));
    }

    fn translate_onto(shape: &mut Shape, from: Point, to: Point) {
        Self::translate(shape, to - from);
        let land = |point: &mut Point| {
            if *point == from + (to - from) {
                *point = to;
            }
        };
        match &mut shape.geometry {
            Geometry::Circle(circle) => land(&mut circle.center),
            Geometry::Path(path) => {
                let nodes = path.subpaths.iter_mut().flat_map(|subpath| &mut subpath.nodes);
                nodes.for_each(|node| land(&mut node.point));
            }
        }
    }

    fn snap_move(
        &self,
        bounds: Rect,
        grabbed: Point,
        by: Vec2,
        pointer: &Pointer,
    ) -> Option<(Point, Snap)> {
        self.snap_selection(bounds, grabbed, by, pointer)
    }

    fn has_selection(&self) -> bool {
        self.sizing.is_none() && (self.marker.is_some() || !self.editor.selection.is_empty())
    }

    fn select_all(&mut self) {
        if self.tool == Tool::Vertices && !self.editor.selection.is_empty() {
            self.vertices = self.all_vertices().into_iter().collect();
        } else {
            self.use_tool(if self.tool == Tool::Vertices { Tool::Vertices } else { Tool::Select });
            let ids = self.prop().shapes.iter().map(|(id, _)| id);
            self.editor.selection = ids.filter(|id| self.can_pick(*id)).collect();
        }
    }

    fn nudge(&mut self, by: Vec2) {
        if let Some(marker) = self.marker {
            self.nudge_marker(marker, by);
        } else if self.has_vertices() {
            self.change_vertices("Nudge", |path, nodes| path.move_nodes(nodes, |point| point + by));
        } else if self.pen.is_none() {
            let subject = Subject::of(self);
            self.change("Nudge", |edit| subject.transform(edit, Affine::translate(by)));
        }
    }

    fn delete(&mut self) {
        if self.pen.is_some() {
            self.editor.undo();
        } else if let Some(marker) = self.marker {
            self.remove_marker(marker);
        } else if self.has_vertices() {
            self.remove_points();
        } else {
            self.delete_shapes("Delete");
        }
    }
}
