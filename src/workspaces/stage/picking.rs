//! The two tools that pick: Select, which never picks scenery, and Edit Scenery, which picks
//! nothing else.

use std::cmp::Reverse;

use kurbo::{Point, Rect, Vec2};

use super::ground::NO_ROOM;
use super::transform::Together;
use super::{StageWorkspace, Tool, handles};
use crate::document::{Id, limits};
use crate::editor::{Arrange, Drag, Gesture, Overlay, Pointer, Snap, select};
use crate::stage::{Object, Piece};
use crate::ui::Cursor;

/// As many as "Pieces here" offers.
const MOST_HERE: usize = 12;

#[derive(Default)]
pub(super) struct Picks {
    pub hovered: Option<Id>,
    /// The pointer is on nothing that Select can pick, but on something that Edit Scenery can.
    pub is_over_scenery: bool,
    /// What could have been meant by the last click, likeliest first.
    pub here: Vec<Id>,
    pub wants_menu: bool,
    /// Chosen by name. While it is selected, a drag takes it from under what covers it.
    pub named: Option<Id>,
    /// Scenery that was clicked with Select, which offers to edit it.
    pub offered: Option<Id>,
}

impl StageWorkspace {
    /// What a tool that picks `scenery`, or the rest, finds under the pointer. The front band comes
    /// first, so artwork beats any wall; within a band, small artwork beats large.
    fn candidates(&self, pointer: &Pointer, scenery: bool) -> Vec<Id> {
        let mut ids = self.editor.under(pointer);
        ids.retain(|id| self.is_pickable(*id, scenery));
        ids.sort_by_cached_key(|id| {
            let piece = self.piece(*id);
            let artwork = piece.filter(|piece| piece.abilities().is_picked_by_size);
            let area = artwork.and_then(|it| self.piece_bounds(it)).map_or(0.0, |it| it.area());
            (Reverse(piece.map(Piece::band)), area.round() as u64)
        });
        ids
    }

    fn is_pickable(&self, id: Id, scenery: bool) -> bool {
        self.object(id).is_some_and(|it| it.piece.is_scenery() == scenery && it.is_within_reach())
    }

    pub(super) fn note_pieces_at(&mut self, pointer: &Pointer) {
        self.picks.here = self.candidates(pointer, self.tool == Tool::EditScenery);
        self.picks.here.truncate(MOST_HERE);
    }

    /// Those of the last click that can still be picked.
    pub(super) fn pieces_here(&self) -> Vec<Id> {
        self.picks.here.iter().copied().filter(|id| self.can_pick(*id)).collect()
    }

    pub(super) fn choose_by_name(&mut self, id: Id) {
        self.select([id]);
        self.picks.named = Some(id);
    }

    /// Selected terrain that overlaps other terrain. Blocks that `moved_as_one` cannot have run into
    /// each other, so a file in which they overlap can still be edited.
    fn misplaced_terrain(&self, moved_as_one: bool) -> impl Iterator<Item = Rect> {
        let selection = &self.editor.selection;
        selection.iter().filter_map(move |id| {
            let room = self.piece(*id)?.room()?;
            let counts = |other| other != *id && !(moved_as_one && selection.contains(&other));
            self.is_occupied(room, counts).then_some(room)
        })
    }
}

impl Arrange for StageWorkspace {
    fn can_pick(&self, id: Id) -> bool {
        self.tool.picks() && self.is_pickable(id, self.tool == Tool::EditScenery)
    }

    fn pick(&self, pointer: &Pointer) -> Option<Id> {
        let selection = &self.editor.selection;
        if self.editor.is_pending() {
            return selection.first().copied();
        }
        let found = self.candidates(pointer, self.tool == Tool::EditScenery);
        let named = self.picks.named.filter(|id| selection.contains(id) && found.contains(id));
        named.or(found.first().copied())
    }

    fn bounds_of(&self, id: Id) -> Option<Rect> {
        self.piece_bounds(self.piece(id)?)
    }

    fn selection_bounds(&self) -> Option<Rect> {
        self.traits().bounds
    }

    fn translate(object: &mut Object, by: Vec2) {
        object.piece.translate(by);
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

    fn select_all(&mut self) {
        let scenery = self.tool == Tool::EditScenery;
        let all = self.editor.document().objects.iter().map(|(id, _)| id);
        let ids: Vec<Id> = all.filter(|id| self.is_pickable(*id, scenery)).collect();
        if !self.editor.is_pending() {
            self.select(ids);
        }
    }

    fn delete(&mut self) {
        self.cancel_unconfirmed();
        let ids = std::mem::take(&mut self.editor.selection);
        self.editor.edit("Delete", |edit| ids.into_iter().for_each(|id| edit.remove(id)));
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
                edit.record(id).into_iter().for_each(|object| object.piece.translate(by));
            }
        });
        if self.misplaced_terrain(as_one).next().is_some() {
            self.refuse(NO_ROOM);
        }
        self.editor.commit(label);
    }
}

pub(super) fn hover(workspace: &mut StageWorkspace, pointer: Option<&Pointer>) {
    workspace.hovered_grip = pointer.and_then(|pointer| workspace.grip_at(pointer));
    let pointer = pointer.filter(|_| workspace.hovered_grip.is_none());
    workspace.picks.hovered = pointer.and_then(|pointer| workspace.pick(pointer));
    workspace.picks.is_over_scenery = workspace.tool == Tool::Select
        && workspace.picks.hovered.is_none()
        && pointer.is_some_and(|pointer| !workspace.candidates(pointer, true).is_empty());
}

pub(super) fn press(
    workspace: &mut StageWorkspace,
    pointer: &Pointer,
) -> Option<Box<dyn Gesture<StageWorkspace>>> {
    let picked = workspace.pick(pointer);
    (workspace.picks.offered, workspace.picks.hovered) = (None, None);
    if let Some(grip) = workspace.grip_at(pointer) {
        return handles::press(workspace, grip, pointer);
    }
    workspace.note_pieces_at(pointer);
    let had_selection = workspace.has_selection();
    let inner = select::press(workspace, pointer);
    let moves = picked.is_some();
    Some(Box::new(Picking { inner, pointer: *pointer, moves, had_selection, refused: Vec::new() }))
}

/// The shared select gesture, under the rules of a stage.
struct Picking {
    inner: Box<dyn Gesture<StageWorkspace>>,
    /// Of the press.
    pointer: Pointer,
    /// Rather than dragging a box.
    moves: bool,
    had_selection: bool,
    /// Terrain that has no room where it now is.
    refused: Vec<Rect>,
}

impl Gesture<StageWorkspace> for Picking {
    fn update(&mut self, workspace: &mut StageWorkspace, drag: &Drag) {
        const MOST_MARKED: usize = 64;
        workspace.picks.here.clear();
        if self.moves {
            workspace.begin_together(Together::Move);
        }
        self.inner.update(workspace, drag);
        workspace.remembered.take();
        if self.moves && workspace.tool == Tool::Select {
            self.refused = workspace.misplaced_terrain(true).take(MOST_MARKED).collect();
        }
    }

    fn finish(self: Box<Self>, workspace: &mut StageWorkspace) {
        match self.refused.is_empty() {
            true => self.inner.finish(workspace),
            false => workspace.refuse(NO_ROOM),
        }
    }

    fn click(self: Box<Self>, workspace: &mut StageWorkspace) {
        if workspace.editor.is_pending() {
            return;
        }
        let is_double = self.moves && self.pointer.clicks == 2 && !self.pointer.modifiers.shift;
        self.inner.click(workspace);
        if let Some(id) =
            workspace.only_selected().filter(|id| is_double && workspace.has_source(*id))
        {
            workspace.edit_source(id);
        } else if self.moves {
            // A click always means what is on top, even over a piece that was chosen by name.
            if workspace.picks.named.take().is_some() && !self.pointer.modifiers.shift {
                workspace.select(workspace.pick(&self.pointer));
            }
        } else if let Some(id) = workspace.badge_at(&self.pointer) {
            workspace.choose_by_name(id);
        } else if workspace.tool == Tool::Select && !self.had_selection {
            workspace.picks.offered = workspace.candidates(&self.pointer, true).first().copied();
        }
    }

    fn cancel(self: Box<Self>, workspace: &mut StageWorkspace) {
        self.inner.cancel(workspace);
    }

    fn overlay(&self, workspace: &StageWorkspace, overlay: &mut Overlay) {
        self.inner.overlay(workspace, overlay);
        self.refused.iter().for_each(|block| overlay.area(*block, Overlay::REFUSED));
    }

    fn hint(&self) -> &'static str {
        self.inner.hint()
    }

    fn cursor(&self) -> Cursor {
        if self.refused.is_empty() { self.inner.cursor() } else { Cursor::NotAllowed }
    }
}
