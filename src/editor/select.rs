//! The select tool: press to select and move in one drag, or drag a box on empty canvas.

use std::collections::BTreeSet;

use kurbo::Rect;

use super::{Arrange, Drag, Gesture, Overlay, Pointer, Snap};
use crate::document::{Id, limits};
use crate::graph::Probe;
use crate::ui::Cursor;

pub const HINT: &str =
    "Click to select, drag to move. Shift adds. Middle or Space drag pans; the wheel zooms.";

pub fn press<W: Arrange>(workspace: &mut W, pointer: &Pointer) -> Box<dyn Gesture<W>> {
    let adds = pointer.modifiers.shift;
    let before = workspace.editor().selection.clone();
    let Some(picked) = workspace.pick(pointer) else {
        return Box::new(BoxSelect {
            before,
            adds,
            area: Rect::from_points(pointer.at, pointer.at),
        });
    };
    let was_selected = before.contains(&picked);
    let picked = workspace.with_companions(vec![picked]);
    if !was_selected {
        let kept = before.into_iter().filter(|_| adds);
        workspace.editor_mut().selection = kept.chain(picked.iter().copied()).collect();
    }
    let bounds = workspace.selection_bounds().unwrap_or_default();
    Box::new(Move { picked, was_selected, adds, bounds, snap: None })
}

/// Before a context menu opens: selects what is under the pointer, unless it already is.
pub fn select_for_menu<W: Arrange>(workspace: &mut W, pointer: &Pointer) {
    let picked = workspace.pick(pointer);
    if picked.is_none_or(|id| !workspace.editor().selection.contains(&id)) {
        let ids = workspace.with_companions(picked.into_iter().collect());
        workspace.editor_mut().selection = ids.into_iter().collect();
    }
}

/// Frames the selection and what the pointer is on.
pub fn paint<W: Arrange>(workspace: &W, hovered: Option<Id>, overlay: &mut Overlay) {
    /// With more than this, frames would hide what they mark.
    const MOST_FRAMED: usize = 400;
    let selection = &workspace.editor().selection;
    if let Some(bounds) =
        hovered.filter(|id| !selection.contains(id)).and_then(|id| workspace.bounds_of(id))
    {
        overlay.frame(bounds, Overlay::HOVERED);
    }
    if (2..=MOST_FRAMED).contains(&selection.len()) {
        selection
            .iter()
            .filter_map(|id| workspace.bounds_of(*id))
            .for_each(|bounds| overlay.frame(bounds, Overlay::SELECTED.faded(0.7)));
    }
    workspace
        .selection_bounds()
        .into_iter()
        .for_each(|bounds| overlay.frame(bounds, Overlay::SELECTED));
}

struct Move {
    picked: Vec<Id>,
    was_selected: bool,
    adds: bool,
    /// Of the selection, before the drag.
    bounds: Rect,
    snap: Option<Snap>,
}

impl<W: Arrange> Gesture<W> for Move {
    fn update(&mut self, workspace: &mut W, drag: &Drag) {
        let free = drag.delta();
        let snapped = drag
            .pointer
            .may_snap
            .then(|| workspace.snap_move(self.bounds, drag.start, free, &drag.pointer))
            .flatten();
        let mut by = snapped.as_ref().map_or(free, |(from, snap)| snap.point - *from);
        if drag.is_constrained() {
            *(if free.y == 0.0 { &mut by.y } else { &mut by.x }) = 0.0;
        }
        if !limits::holds_rect(self.bounds + by) {
            return;
        }
        let snapped = snapped.filter(|(from, snap)| snap.point - *from == by);
        let exact = snapped.as_ref().map(|(from, snap)| (*from, snap.point));
        self.snap = snapped.map(|(_, snap)| snap);
        let ids: Vec<Id> = workspace.editor().selection.iter().copied().collect();
        workspace.editor_mut().preview(|edit| {
            for id in ids {
                edit.record(id).into_iter().for_each(|record| match exact {
                    Some((from, to)) => W::translate_onto(record, from, to),
                    None => W::translate(record, by),
                });
            }
        });
    }

    fn finish(self: Box<Self>, workspace: &mut W) {
        workspace.editor_mut().commit("Move");
    }

    /// A press on what is selected may be the start of moving it all, so only a click narrows.
    fn click(self: Box<Self>, workspace: &mut W) {
        let selection = &mut workspace.editor_mut().selection;
        match (self.was_selected, self.adds) {
            (true, true) => selection.retain(|id| !self.picked.contains(id)),
            (true, false) => *selection = self.picked.into_iter().collect(),
            (false, _) => {}
        }
    }

    fn overlay(&self, _workspace: &W, overlay: &mut Overlay) {
        self.snap.iter().for_each(|snap| snap.paint(overlay));
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to one axis. Hold Q to move without snapping. Esc or right click cancels."
    }
}

struct BoxSelect {
    before: BTreeSet<Id>,
    adds: bool,
    area: Rect,
}

impl BoxSelect {
    fn select<W: Arrange>(&self, workspace: &mut W, inside: Vec<Id>) {
        let kept = self.before.iter().copied().filter(|_| self.adds);
        workspace.editor_mut().selection = kept.chain(workspace.with_companions(inside)).collect();
    }
}

impl<W: Arrange> Gesture<W> for BoxSelect {
    fn update(&mut self, workspace: &mut W, &Drag { start, pointer }: &Drag) {
        self.area = Rect::from_points(start, pointer.at);
        let mut inside =
            workspace.editor().graph().pick(Probe { area: self.area, pixel: pointer.pixel });
        inside.retain(|id| workspace.can_pick(*id));
        self.select(workspace, inside);
    }

    fn finish(self: Box<Self>, _workspace: &mut W) {}

    fn click(self: Box<Self>, workspace: &mut W) {
        self.select(workspace, Vec::new());
    }

    fn cancel(self: Box<Self>, workspace: &mut W) {
        workspace.editor_mut().selection = self.before;
    }

    fn overlay(&self, _workspace: &W, overlay: &mut Overlay) {
        overlay.area(self.area, Overlay::SELECTED);
    }

    fn hint(&self) -> &'static str {
        "Selects all that the box touches. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
