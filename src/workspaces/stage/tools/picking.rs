//! What the two tools that pick, Select and Edit Scenery, have in common.

use std::collections::BTreeSet;

use kurbo::Rect;

use super::handles;
use super::handles::grip_at;
use super::route_overlay::paint_selected_route;
use crate::document::Id;
use crate::editor::distances::paint_gaps;
use crate::editor::{Arrange, BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, select};
use crate::ui::Cursor;
use crate::workspaces::stage::art::lookup::{NO_ROOM, misplaced_terrain, moves_with_active_layer};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::artwork::{edit_source, has_source};
use crate::workspaces::stage::operations::groups::enter_group;
use crate::workspaces::stage::operations::missing::badge_at;
use crate::workspaces::stage::operations::selection::{choose_by_name, note_pieces_at};
use crate::workspaces::stage::state::group_edit::GroupEdit;
use crate::workspaces::stage::state::picks::{areas_around, candidates};
use crate::workspaces::stage::tool_kind::ToolKind;

pub fn hover(canvas: &mut StageCanvas, pointer: &Pointer) {
    canvas.pointer_mut().grip = grip_at(canvas, pointer);
    if canvas.pointer().grip.is_none() {
        canvas.editor_mut().hover.record = canvas.pick(pointer);
        canvas.picks_mut().on_another_layer = on_another_layer(canvas, pointer);
    }
}

fn on_another_layer(canvas: &StageCanvas, pointer: &Pointer) -> Option<Id> {
    let may_turn = !canvas.editor().is_pending() && canvas.editor().graph().has_parallax();
    let picked = may_turn.then(|| canvas.pick_on_any_layer(pointer))?;
    picked.filter(|id| !moves_with_active_layer(canvas.editor(), *id))
}

/// Turns to the layer of what a press will pick, so that the gesture works in that layer's space.
pub fn aim(canvas: &mut StageCanvas, pointer: &Pointer) {
    let on_grip = grip_at(canvas, pointer).is_some();
    if let Some(id) = on_another_layer(canvas, pointer).filter(|_| !on_grip) {
        canvas.editor_mut().selection.clear();
        canvas.activate_layer_of(id);
        canvas.picks_mut().on_another_layer = None;
    }
}

pub fn paint(canvas: &StageCanvas, overlay: &mut Overlay) {
    paint_selected_route(canvas, overlay);
    if canvas.ghost().is_none() {
        select::paint(canvas, canvas.editor().hover.record, overlay);
        if let Some(id) = canvas.picks().on_another_layer
            && let Some((object, bounds)) = canvas.object(id).zip(canvas.bounds_of(id))
        {
            overlay.frame(bounds + canvas.offset_of(&object.layer), Overlay::HOVERED);
        }
        handles::paint(canvas, overlay);
        paint_gaps(&select::shown_gaps(canvas), overlay);
    }
}

pub fn select_for_menu(canvas: &mut StageCanvas, pointer: &Pointer) {
    note_pieces_at(canvas, pointer);
    select::select_for_menu(canvas, pointer);
}

pub fn press(canvas: &mut StageCanvas, pointer: &Pointer) -> Option<BoxedGesture<StageCanvas>> {
    let picked = canvas.pick(pointer);
    canvas.picks_mut().offered = None;
    canvas.editor_mut().hover.record = None;
    if let Some(grip) = grip_at(canvas, pointer) {
        return handles::press(canvas, grip, pointer);
    }
    note_pieces_at(canvas, pointer);
    let had_selection = canvas.has_selection();
    let (moves, adds) = (picked.is_some(), pointer.modifiers.shift);
    let kept = if adds && !moves { canvas.editor().selection.clone() } else { BTreeSet::new() };
    let inner = select::press(canvas, pointer);
    Some(Box::new(Picking {
        inner,
        pointer: *pointer,
        moves,
        had_selection,
        kept,
        refused: Vec::new(),
    }))
}

/// What the other of the two tools would pick here, on a layer that moves with the active one.
fn of_other_kind(canvas: &StageCanvas, pointer: &Pointer) -> Option<Id> {
    let found = candidates(canvas.editor(), pointer, canvas.tool() == ToolKind::Select);
    found.into_iter().find(|id| moves_with_active_layer(canvas.editor(), *id))
}

/// Every piece that lies wholly within `area`, whichever tool would pick it. Touching is not
/// enough, or each box would take the wall behind and the ground below.
fn enclosed(canvas: &StageCanvas, area: Rect) -> Vec<Id> {
    let near = canvas.editor().graph().touching(area).map(|(id, _)| id);
    let is_enclosed = |id: &Id| {
        canvas.is_within_reach(*id)
            && canvas.bounds_of(*id).is_some_and(|it| area.contains_rect(it))
    };
    near.filter(is_enclosed).collect()
}

/// The shared select gesture, under the rules of a stage.
struct Picking {
    inner: BoxedGesture<StageCanvas>,
    /// The pointer at the press.
    pointer: Pointer,
    /// Whether the drag moves the selection, and does not draw a box.
    moves: bool,
    had_selection: bool,
    /// What stays selected besides all that a box encloses.
    kept: BTreeSet<Id>,
    /// Terrain that has no room where it now is.
    refused: Vec<Rect>,
}

impl Gesture<StageCanvas> for Picking {
    fn update(&mut self, canvas: &mut StageCanvas, drag: &Drag) {
        const MOST_MARKED: usize = 64;
        canvas.picks_mut().here.clear();
        if self.moves {
            canvas.begin_group_edit(GroupEdit::Move);
        }
        self.inner.update(canvas, drag);
        if !self.moves && drag.pointer.modifiers.ctrl {
            canvas.editor_mut().selection = self.kept.clone();
            let inside = enclosed(canvas, Rect::from_points(drag.start, drag.pointer.at));
            let added = canvas.with_companions(inside);
            canvas.editor_mut().selection.extend(added);
        }
        canvas.forget_summary();
        if self.moves {
            self.refused = misplaced_terrain(canvas.editor(), true).take(MOST_MARKED).collect();
        }
    }

    fn finish(self: Box<Self>, canvas: &mut StageCanvas) {
        if self.refused.is_empty() {
            self.inner.finish(canvas);
        } else {
            canvas.refuse(NO_ROOM);
        }
    }

    fn click(self: Box<Self>, canvas: &mut StageCanvas) {
        if canvas.editor().is_pending() {
            return;
        }
        let is_double = self.moves && self.pointer.clicks == 2 && !self.pointer.modifiers.shift;
        let picked = canvas.pick(&self.pointer);
        self.inner.click(canvas);
        if let Some(id) = picked.filter(|_| is_double && canvas.summary().group.is_some()) {
            enter_group(canvas, id);
        } else if let Some(id) =
            canvas.only_selected().filter(|id| is_double && has_source(canvas, *id))
        {
            edit_source(canvas, id);
        } else if is_double && canvas.only_selected().is_some_and(|id| canvas.has_path(id)) {
            canvas.set_tool(ToolKind::Vertices);
        } else if self.moves {
            // A click always means what is on top, even over a piece that was chosen by name.
            if canvas.picks_mut().named.take().is_some() && !self.pointer.modifiers.shift {
                canvas.select(canvas.with_companions(Vec::from_iter(canvas.pick(&self.pointer))));
            }
        } else if let Some(id) = badge_at(canvas, &self.pointer) {
            choose_by_name(canvas, id);
        } else if let Some(id) = of_other_kind(canvas, &self.pointer)
            && self.had_selection
            && self.pointer.modifiers.shift
        {
            let added = canvas.with_companions(vec![id]);
            canvas.editor_mut().selection.extend(added);
        } else if let Some(id) = areas_around(canvas.editor(), self.pointer.at).first()
            && canvas.can_pick(*id)
        {
            let added = canvas.with_companions(vec![*id]);
            canvas.editor_mut().selection.extend(added);
        } else if canvas.tool() == ToolKind::Select && !self.had_selection {
            canvas.picks_mut().offered =
                candidates(canvas.editor(), &self.pointer, true).first().copied();
        }
    }

    fn cancel(self: Box<Self>, canvas: &mut StageCanvas) {
        self.inner.cancel(canvas);
    }

    fn overlay(&self, canvas: &StageCanvas, overlay: &mut Overlay) {
        self.inner.overlay(canvas, overlay);
        for block in &self.refused {
            overlay.area(*block, Overlay::REFUSED);
        }
    }

    fn hint(&self) -> &'static str {
        if self.moves {
            self.inner.hint()
        } else {
            "Selects what the box touches. With Ctrl, only what it encloses, scenery and props alike."
        }
    }

    fn cursor(&self) -> Cursor {
        if self.refused.is_empty() { self.inner.cursor() } else { Cursor::NotAllowed }
    }
}
