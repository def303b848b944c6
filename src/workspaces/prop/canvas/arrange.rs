//! Gives the shared picking, moving and ordering a prop's shapes and parts.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use super::PropCanvas;
use crate::document::Id;
use crate::editor::paths::{Snapping, Vertices, vertex_edits};
use crate::editor::{Arrange, Carrier, Editing, Pointer, Snap, Towards, reorder};
use crate::geometry::union_of;
use crate::prop::{Geometry, Prop, Shape};
use crate::workspaces::prop::stacking::reorder_branches;
use crate::workspaces::prop::subject::Subject;
use crate::workspaces::prop::tool_kind::ToolKind;
use crate::workspaces::prop::transform::Step;

impl Arrange for PropCanvas {
    fn can_pick(&self, id: Id) -> bool {
        self.shape(id).is_some_and(|shape| self.info().is_open(shape))
    }

    /// A mask is picked by its outline, and only while that shows.
    fn pick(&self, pointer: &Pointer) -> Option<Id> {
        let is_mask = |id: &Id| self.shape(*id).is_some_and(|shape| shape.mask);
        let mut under = self.editor.under(pointer);
        under.retain(|id| self.can_pick(*id) && (!is_mask(id) || self.shows_mask(*id)));
        under.iter().copied().find(is_mask).or(under.first().copied())
    }

    fn reorder(&mut self, label: &str, towards: Towards) {
        if self.info().parts.is_empty() {
            reorder(&mut self.editor, label, towards);
        } else {
            let branches = self.branches();
            reorder_branches(&mut self.editor, &branches, label, towards);
        }
    }

    fn with_companions(&self, ids: Vec<Id>) -> Vec<Id> {
        if self.tool == ToolKind::Select {
            self.scope.with_their_parts(self.prop(), ids)
        } else {
            ids
        }
    }

    fn carrier(&self, ids: &BTreeSet<Id>) -> Option<Carrier<Prop>> {
        let mut rest = self.prop().branches(ids, self.scope.entered());
        rest.shapes.retain(|id| !ids.contains(id));
        if rest.parts.is_empty() {
            return None;
        }
        let rest = Subject::new(Arc::new(rest), false);
        Some(Box::new(move |edit, by| rest.transform(edit, Affine::translate(by))))
    }

    fn note_move(&mut self, by: Vec2) {
        self.note_step(Step::moving(by));
    }

    fn always_shows_gaps(&self) -> bool {
        self.options.shows_distances
    }

    fn bounds_of(&self, id: Id) -> Option<Rect> {
        self.shape(id)?.geometry.bounds()
    }

    fn selection_bounds(&self) -> Option<Rect> {
        let shapes = self.prop().outermost_shapes(&self.editor.selection);
        union_of(shapes.filter_map(|shape| shape.geometry.bounds()))
    }

    fn translate(shape: &mut Shape, by: Vec2) {
        shape.transform(Affine::translate(by));
    }

    fn translate_onto(shape: &mut Shape, from: Point, to: Point) {
        Self::translate(shape, to - from);
        let text = shape.text().cloned();
        let land = |point: &mut Point| {
            if *point == from + (to - from) {
                *point = to;
            }
        };
        match &mut shape.geometry {
            Geometry::Circle(circle) => land(&mut circle.center),
            Geometry::Path(path) => {
                for node in path.subpaths.iter_mut().flat_map(|subpath| &mut subpath.nodes) {
                    land(&mut node.point);
                }
            }
        }
        shape.tie_text(text);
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
        if self.tool == ToolKind::Vertices && !self.editor.selection.is_empty() {
            let all = self.all_vertices();
            self.paths.pick(all);
        } else {
            self.use_tool(if self.tool == ToolKind::Vertices {
                ToolKind::Vertices
            } else {
                ToolKind::Select
            });
            let ids = self.prop().shapes.iter().map(|(id, _)| id);
            self.editor.selection = ids.filter(|id| self.can_pick(*id)).collect();
        }
    }

    fn picked_points(&self) -> impl Iterator<Item = Point> {
        self.picked_places().take_while(|_| self.tool == ToolKind::Vertices)
    }

    fn place_points(&mut self, label: &str, place: impl Fn(Point) -> Point) {
        vertex_edits::move_picked(self, label, place);
    }

    fn nudge(&mut self, by: Vec2) {
        if let Some(marker) = self.marker {
            self.edit_info("Nudge", |info| marker.translate(info, by));
        } else if self.edits_vertices() {
            vertex_edits::nudge(self, by);
        } else if !self.paths.is_drawing() {
            let subject = self.subject();
            self.note_step(Step::moving(by));
            self.try_edit("Nudge", |edit| subject.transform(edit, Affine::translate(by)));
        }
    }

    fn delete(&mut self) {
        if self.paths.is_drawing() {
            self.editor.undo();
        } else if let Some(marker) = self.marker {
            self.remove_marker(marker);
        } else if self.edits_vertices() {
            vertex_edits::remove_points(self);
        } else {
            self.delete_shapes("Delete");
        }
    }
}
