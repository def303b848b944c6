//! Placing one piece at the pointer: a press adds it, a drag moves it, and the release keeps it.

use std::sync::Arc;

use crate::document::{Id, limits};
use crate::editor::{Drag, Editing, Gesture, Overlay, Pointer, Snap};
use crate::stage::Piece;
use crate::workspaces::stage::assets::piece_name;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::adding::Adder;
use crate::workspaces::stage::snapping::footing;
use crate::workspaces::stage::state::ghost::Ghost;

/// `piece` with its middle at the pointer, or as near as snapping allows.
fn held_at(
    canvas: &StageCanvas,
    piece: &Piece,
    pointer: &Pointer,
    adder: &Adder,
) -> Option<(Piece, Option<Snap>)> {
    let bounds = canvas.editor().art().bounds(piece)?;
    let free = pointer.at - bounds.center();
    let counts = |id| id < adder.first_id();
    let mut snap = canvas.snap_box(bounds + free, pointer, counts);
    // A click on the ground would bury these to the waist. Artwork is often meant to be sunk.
    let stands = piece.walker().is_some() || matches!(piece, Piece::Prop(_));
    if stands
        && let Some(snap) = &mut snap
        && let Some((top, guide)) =
            footing(canvas.editor(), bounds + free, [bounds.height() * 0.6, 0.0], &counts)
    {
        (snap.point.y, snap.guides) = (top, vec![guide]);
    }
    let by = snap.as_ref().map_or(free, |snap| snap.point - bounds.origin());
    let mut piece = piece.clone();
    piece.translate(by);
    (limits::holds_rect(bounds + by) && limits::holds_point(by.to_point())).then_some((piece, snap))
}

pub fn ghost_at(canvas: &mut StageCanvas, piece: &Piece, pointer: &Pointer) -> Option<Ghost> {
    let (piece, snap) = held_at(canvas, piece, pointer, &Adder::new(canvas))?;
    Some(Ghost::of(canvas.editor_mut(), &piece)?.snapped(snap))
}

pub struct Place {
    piece: Piece,
    adder: Adder,
    snap: Option<Snap>,
    selects: bool,
}

impl Place {
    /// What it adds has the type that the tool was taken up with, if any.
    pub fn begin(canvas: &mut StageCanvas, piece: Piece, pointer: &Pointer) -> Self {
        Self::begin_as(canvas, piece, canvas.defaults().type_id.clone(), pointer)
    }

    pub fn begin_as(
        canvas: &mut StageCanvas,
        piece: Piece,
        type_id: Option<Arc<str>>,
        pointer: &Pointer,
    ) -> Self {
        let adder = Adder::new(canvas).typed(type_id);
        let mut place = Self { piece, adder, snap: None, selects: false };
        place.follow(canvas, pointer);
        place
    }

    /// Leaves the piece selected, so that the inspector can name it.
    pub fn selecting(self) -> Self {
        Self { selects: true, ..self }
    }

    /// The id of the piece that it adds.
    pub fn id(&self) -> Id {
        self.adder.first_id()
    }

    fn follow(&mut self, canvas: &mut StageCanvas, pointer: &Pointer) {
        if let Some((piece, snap)) = held_at(canvas, &self.piece, pointer, &self.adder) {
            self.adder.preview(canvas, [piece]);
            self.snap = snap;
        }
    }
}

impl Gesture<StageCanvas> for Place {
    fn update(&mut self, canvas: &mut StageCanvas, drag: &Drag) {
        self.follow(canvas, &drag.pointer);
    }

    fn finish(self: Box<Self>, canvas: &mut StageCanvas) {
        let label = format!("Place {}", piece_name(&self.piece, canvas.library()));
        if canvas.commit_added(&label) && self.selects {
            canvas.editor_mut().selection = [self.id()].into();
        }
    }

    fn overlay(&self, _canvas: &StageCanvas, overlay: &mut Overlay) {
        if let Some(snap) = &self.snap {
            snap.paint(overlay);
        }
    }

    fn hint(&self) -> &'static str {
        "Let go to place it. Hold Q to move without snapping. Esc or right click cancels."
    }
}
