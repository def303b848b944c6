//! Gives the shared picking, moving and ordering a stage's objects.

use kurbo::{Point, Rect, Vec2};

use super::StageCanvas;
use crate::document::{Id, limits};
use crate::editor::paths::{Vertices, vertex_edits};
use crate::editor::{Arrange, Pointer, Snap};
use crate::stage::{Object, Piece};
use crate::workspaces::stage::art::lookup;
use crate::workspaces::stage::state::picks::is_pickable;
use crate::workspaces::stage::tool_kind::ToolKind;

impl Arrange for StageCanvas {
    // Pieces lie side by side, where the shapes of a drawing are piled up.
    const MOST_FRAMED: usize = 400;

    fn can_pick(&self, id: Id) -> bool {
        let suits = match self.piece(id) {
            _ if self.tool.picks() => true,
            // A pen carries on only with what it would draw itself.
            Some(Piece::Land(_)) if self.tool.makes_land() => self.tool.is_path_tool(),
            Some(Piece::Path(_)) if self.tool == ToolKind::PathPen => true,
            _ => self.tool.reshapes() && self.has_path(id),
        };
        suits && is_pickable(&self.editor, id, self.tool == ToolKind::EditScenery)
    }

    fn pick(&self, pointer: &Pointer) -> Option<Id> {
        if self.editor.is_pending() {
            return self.editor.selection.first().copied();
        }
        self.pick_on_any_layer(pointer)
            .filter(|id| lookup::moves_with_active_layer(&self.editor, *id))
    }

    fn with_companions(&self, ids: Vec<Id>) -> Vec<Id> {
        if self.tool.picks() { lookup::with_their_groups(&self.editor, ids) } else { ids }
    }

    fn bounds_of(&self, id: Id) -> Option<Rect> {
        self.editor.art().bounds(self.piece(id)?)
    }

    fn selection_bounds(&self) -> Option<Rect> {
        self.summary().bounds
    }

    fn translate(object: &mut Object, by: Vec2) {
        object.translate(by);
    }

    fn snap_move(
        &self,
        bounds: Rect,
        _grabbed: Point,
        by: Vec2,
        pointer: &Pointer,
    ) -> Option<(Point, Snap)> {
        let stays = |id| !self.editor.selection.contains(&id);
        Some((bounds.origin(), self.snap_box(bounds + by, pointer, stays)?))
    }

    fn picked_points(&self) -> impl Iterator<Item = Point> {
        self.picked_places().take_while(|_| self.tool == ToolKind::Vertices)
    }

    fn place_points(&mut self, label: &str, place: impl Fn(Point) -> Point) {
        vertex_edits::move_picked(self, label, place);
    }

    fn nudge(&mut self, by: Vec2) {
        if self.edits_vertices() {
            vertex_edits::nudge(self, by);
        } else if !self.paths.is_drawing() {
            self.move_records("Nudge", self.editor.selection.iter().map(|id| (*id, by)).collect());
        }
    }

    fn select_all(&mut self) {
        if self.tool == ToolKind::Vertices && self.has_selection() {
            let all = self.all_vertices();
            return self.paths.pick(all);
        }
        let scenery = self.tool == ToolKind::EditScenery;
        let all = self.editor.document().objects.iter().map(|(id, _)| id);
        let pickable = all.filter(|id| is_pickable(&self.editor, *id, scenery));
        let ids: Vec<Id> = pickable.filter(|id| self.is_free_on_active_layer(*id)).collect();
        if !self.editor.is_pending() {
            self.select(lookup::with_their_groups(&self.editor, ids));
        }
    }

    fn delete(&mut self) {
        if self.paths.is_drawing() {
            return self.editor.undo();
        } else if self.edits_vertices() {
            return vertex_edits::remove_points(self);
        }
        self.keep_unconfirmed();
        let ids = std::mem::take(&mut self.editor.selection);
        self.editor.edit("Delete", |edit| {
            for id in ids {
                edit.remove(id);
            }
        });
    }

    fn move_records(&mut self, label: &str, moves: Vec<(Id, Vec2)>) {
        let fits = |(id, by): &(Id, Vec2)| {
            self.bounds_of(*id).is_none_or(|bounds| limits::holds_rect(bounds + *by))
        };
        if !moves.iter().all(fits) {
            return;
        }
        let as_one = moves.windows(2).all(|pair| pair[0].1 == pair[1].1);
        self.editor.preview(|edit| {
            for (id, by) in moves {
                if let Some(object) = edit.record(id) {
                    object.translate(by);
                }
            }
        });
        if lookup::misplaced_terrain(&self.editor, as_one).next().is_some() {
            self.refuse(lookup::NO_ROOM);
        }
        self.editor.commit(label);
    }
}
