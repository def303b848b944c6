//! The select tool: press to select and move in one drag, or drag a box on empty canvas.

use std::collections::BTreeSet;

use kurbo::Rect;

use super::distances::{Gap, gaps, paint_gaps};
use super::{Arrange, Carrier, DocumentOf, Drag, Gesture, Overlay, Pointer, Snap};
use crate::document::{Document, Id, limits};
use crate::graph::Probe;
use crate::ui::Cursor;

pub const HINT: &str =
    "Click to select, drag to move. Shift adds. Middle or Space drag pans; the wheel zooms.";

pub fn press<C: Arrange>(canvas: &mut C, pointer: &Pointer) -> Box<dyn Gesture<C>> {
    let adds = pointer.modifiers.shift;
    let before = canvas.editor().selection.clone();
    let Some(picked) = canvas.pick(pointer) else {
        return Box::new(BoxSelect {
            before,
            adds,
            area: Rect::from_points(pointer.at, pointer.at),
        });
    };
    let was_selected = before.contains(&picked);
    let picked = canvas.with_companions(vec![picked]);
    if !was_selected {
        let kept = before.into_iter().filter(|_| adds);
        canvas.editor_mut().selection = kept.chain(picked.iter().copied()).collect();
    }
    let bounds = canvas.selection_bounds().unwrap_or_default();
    let carrier = canvas.carrier(&canvas.editor().selection);
    Box::new(Move { carrier, picked, was_selected, adds, bounds, snap: None, shows_gaps: false })
}

/// Before a context menu opens: selects what is under the pointer, unless it already is.
pub fn select_for_menu<C: Arrange>(canvas: &mut C, pointer: &Pointer) {
    let picked = canvas.pick(pointer);
    if picked.is_none_or(|id| !canvas.editor().selection.contains(&id)) {
        let ids = canvas.with_companions(picked.into_iter().collect());
        canvas.editor_mut().selection = ids.into_iter().collect();
    }
}

/// Frames the selection and what the pointer is on.
pub fn paint<C: Arrange>(canvas: &C, hovered: Option<Id>, overlay: &mut Overlay) {
    let selection = &canvas.editor().selection;
    paint_hovered(canvas, hovered, overlay);
    if (2..=C::MOST_FRAMED).contains(&selection.len()) {
        for bounds in selection.iter().filter_map(|id| canvas.bounds_of(*id)) {
            overlay.frame(bounds, Overlay::SELECTED.faded(0.7));
        }
    }
    if let Some(bounds) = canvas.selection_bounds() {
        overlay.frame(bounds, Overlay::SELECTED);
    }
}

pub fn paint_hovered<C: Arrange>(canvas: &C, hovered: Option<Id>, overlay: &mut Overlay) {
    let hovered = hovered.filter(|id| !canvas.editor().selection.contains(id));
    if let Some(bounds) = hovered.and_then(|id| canvas.bounds_of(id)) {
        overlay.frame(bounds, Overlay::HOVERED);
    }
}

/// The gaps around the selection, while they are asked for and nothing is dragged.
pub fn shown_gaps<C: Arrange>(canvas: &C) -> Vec<Gap> {
    let hover = canvas.editor().hover;
    let is_wanted = hover.pointer.is_some_and(|it| it.modifiers.alt) || canvas.always_shows_gaps();
    if is_wanted && !canvas.editor().has_draft() { gaps(canvas, hover.record) } else { Vec::new() }
}

struct Move<D: Document> {
    carrier: Option<Carrier<D>>,
    picked: Vec<Id>,
    was_selected: bool,
    adds: bool,
    /// The selection's bounds before the drag.
    bounds: Rect,
    snap: Option<Snap>,
    shows_gaps: bool,
}

impl<C: Arrange> Gesture<C> for Move<DocumentOf<C>> {
    fn update(&mut self, canvas: &mut C, drag: &Drag) {
        let free = drag.delta();
        let snapped = drag
            .pointer
            .may_snap
            .then(|| canvas.snap_move(self.bounds, drag.start, free, &drag.pointer))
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
        self.shows_gaps = drag.pointer.modifiers.alt || canvas.always_shows_gaps();
        canvas.note_move(by);
        let ids: Vec<Id> = canvas.editor().selection.iter().copied().collect();

        canvas.editor_mut().preview(|edit| {
            if let Some(carry) = &self.carrier {
                carry(edit, by);
            }
            for id in ids {
                let Some(record) = edit.record(id) else { continue };
                match exact {
                    Some((from, to)) => C::translate_onto(record, from, to),
                    None => C::translate(record, by),
                }
            }
        });
    }

    fn finish(self: Box<Self>, canvas: &mut C) {
        canvas.editor_mut().commit("Move");
    }

    /// A press on what is selected may be the start of moving it all, so only a click narrows.
    fn click(self: Box<Self>, canvas: &mut C) {
        let selection = &mut canvas.editor_mut().selection;
        if self.was_selected && self.adds {
            selection.retain(|id| !self.picked.contains(id));
        } else if self.was_selected {
            *selection = self.picked.into_iter().collect();
        }
    }

    fn overlay(&self, canvas: &C, overlay: &mut Overlay) {
        if self.shows_gaps {
            paint_gaps(&gaps(canvas, None), overlay);
        }
        if let Some(snap) = &self.snap {
            snap.paint(overlay);
        }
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
    fn select<C: Arrange>(&self, canvas: &mut C, inside: Vec<Id>) {
        let kept = self.before.iter().copied().filter(|_| self.adds);
        canvas.editor_mut().selection = kept.chain(canvas.with_companions(inside)).collect();
    }
}

impl<C: Arrange> Gesture<C> for BoxSelect {
    fn update(&mut self, canvas: &mut C, &Drag { start, pointer }: &Drag) {
        self.area = Rect::from_points(start, pointer.at);
        let mut inside =
            canvas.editor().graph().pick(Probe { area: self.area, pixel: pointer.pixel });
        inside.retain(|id| canvas.can_pick(*id));
        self.select(canvas, inside);
    }

    fn finish(self: Box<Self>, _canvas: &mut C) {}

    fn click(self: Box<Self>, canvas: &mut C) {
        self.select(canvas, Vec::new());
    }

    fn cancel(self: Box<Self>, canvas: &mut C) {
        canvas.editor_mut().selection = self.before;
    }

    fn overlay(&self, _canvas: &C, overlay: &mut Overlay) {
        overlay.area(self.area, Overlay::SELECTED);
    }

    fn hint(&self) -> &'static str {
        "Selects all that the box touches. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
