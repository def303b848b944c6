//! Placing artwork, props and stickmen: a press spawns, holding moves, and the release ends.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::adding::Adder;
use super::art::asset_name;
use super::library::Shelf;
use super::{StageWorkspace, Tool};
use crate::document::limits;
use crate::editor::{Drag, Gesture, Overlay, Pointer, Snap};
use crate::graph::Node;
use crate::stage::{Artwork, Piece, PlacedProp, Placement, Stickman};
use crate::ui::Tone;

/// A card of the library, as the brush holds it.
#[derive(Clone, PartialEq)]
pub(super) struct Paint {
    pub reference: Arc<str>,
    pub shelf: Shelf,
}

/// A piece that is shown where it would go, and is no part of the document.
pub(super) struct Ghost {
    node: Node,
    bounds: Rect,
    snap: Option<Snap>,
    pub is_refused: bool,
}

impl Ghost {
    pub fn of(workspace: &mut StageWorkspace, piece: &Piece) -> Option<Self> {
        let node = workspace.with_library(|library| library.node_of(piece))?;
        Some(Self { node, bounds: workspace.piece_bounds(piece)?, snap: None, is_refused: false })
    }

    pub fn paint(&self, overlay: &mut Overlay) {
        if self.is_refused {
            return overlay.area(self.bounds, Overlay::REFUSED);
        }
        let pixel_ratio = overlay.camera.view().pixel_ratio;
        self.node.paint(&mut overlay.document(), pixel_ratio);
        overlay.area(self.bounds, Overlay::HOVERED);
        self.snap.iter().flat_map(|snap| &snap.guides).for_each(|guide| {
            overlay.line(*guide, Overlay::SNAP);
        });
    }
}

impl StageWorkspace {
    /// What `paint` makes, at the origin. `None` if its file cannot be shown.
    fn piece_of(&mut self, Paint { reference, shelf }: &Paint) -> Option<Piece> {
        let bounds = self.with_library(|library| Some(library.load(reference)?.visible_bounds))?;
        let (asset, placement, looks) =
            (reference.clone(), Placement::at(Point::ZERO), &self.new_looks);
        Some(match shelf {
            Shelf::Scenery => Piece::Artwork(Box::new(Artwork {
                display_name: asset_name(reference, "", self.library()).into(),
                depth: looks.depth,
                last_known_bounds: Some(bounds),
                asset,
                placement,
            })),
            Shelf::Props => Piece::Prop(Box::new(PlacedProp {
                role: looks.role,
                draw_order: looks.draw_order,
                asset,
                placement,
            })),
        })
    }

    fn piece_in_hand(&mut self) -> Option<Piece> {
        match self.tool {
            Tool::Stickman => Some(Piece::Stickman(Stickman::default())),
            _ => self.piece_of(&self.paint.clone()?),
        }
    }

    /// `piece` with its middle at the pointer, or as near as snapping allows.
    fn held_at(
        &self,
        piece: &Piece,
        pointer: &Pointer,
        adder: &Adder,
    ) -> Option<(Piece, Option<Snap>)> {
        let bounds = self.piece_bounds(piece)?;
        let free = pointer.at - bounds.center();
        let counts = |id| id < adder.first_id;
        let mut snap = self.snap_box(bounds + free, pointer, counts);
        // He is so tall that a click just above the ground would bury him to the waist.
        if let (Some(_), Some(snap)) = (piece.walker(), &mut snap)
            && let Some((top, guide)) =
                self.footing(bounds + free, [bounds.height() * 0.6, 0.0], &counts)
        {
            (snap.point.y, snap.guides) = (top, vec![guide]);
        }
        let by = snap.as_ref().map_or(free, |snap| snap.point - bounds.origin());
        let mut piece = piece.clone();
        piece.translate(by);
        (limits::holds_rect(bounds + by) && limits::holds_point(by.to_point()))
            .then_some((piece, snap))
    }

    fn ghost_at(&mut self, piece: &Piece, pointer: &Pointer) -> Option<Ghost> {
        let (piece, snap) = self.held_at(piece, pointer, &Adder::new(self))?;
        Some(Ghost { snap, ..Ghost::of(self, &piece)? })
    }
}

pub(super) fn ghost(workspace: &mut StageWorkspace, pointer: &Pointer) -> Option<Ghost> {
    let piece = workspace.piece_in_hand()?;
    workspace.ghost_at(&piece, pointer)
}

pub(super) fn press(
    workspace: &mut StageWorkspace,
    pointer: &Pointer,
) -> Option<Box<dyn Gesture<StageWorkspace>>> {
    let Some(piece) = workspace.piece_in_hand() else {
        let trouble =
            workspace.paint.as_ref().and_then(|it| workspace.library().trouble(&it.reference));
        let reason = trouble.unwrap_or("Pick a card in the library first.").to_owned();
        workspace.editor.tell(Tone::Plain, reason);
        return None;
    };
    Some(Box::new(Place::begin(workspace, piece, pointer)))
}

/// A card that is let go is placed and selected, ready to be moved or resized.
pub(super) fn carry(workspace: &mut StageWorkspace, card: Option<(&str, &Pointer)>, dropped: bool) {
    workspace.carried = None;
    let Some((reference, pointer)) = card else { return };
    let paint = Paint { reference: reference.into(), shelf: workspace.browser.shelf };
    let Some(piece) = workspace.piece_of(&paint) else { return };
    if !dropped {
        workspace.carried = workspace.ghost_at(&piece, pointer);
        return;
    }
    workspace.cancel_unconfirmed();
    let place = Place::begin(workspace, piece, pointer);
    let id = place.adder.first_id;
    Box::new(place).finish(workspace);
    workspace.select([id]);
}

struct Place {
    piece: Piece,
    adder: Adder,
    snap: Option<Snap>,
}

impl Place {
    fn begin(workspace: &mut StageWorkspace, piece: Piece, pointer: &Pointer) -> Self {
        let mut place = Self { piece, adder: Adder::new(workspace), snap: None };
        place.follow(workspace, pointer);
        place
    }

    fn follow(&mut self, workspace: &mut StageWorkspace, pointer: &Pointer) {
        if let Some((piece, snap)) = workspace.held_at(&self.piece, pointer, &self.adder) {
            self.adder.preview(workspace, [piece]);
            self.snap = snap;
        }
    }
}

impl Gesture<StageWorkspace> for Place {
    fn update(&mut self, workspace: &mut StageWorkspace, drag: &Drag) {
        self.follow(workspace, &drag.pointer);
    }

    fn finish(self: Box<Self>, workspace: &mut StageWorkspace) {
        let label = format!("Place {}", super::art::name_of(&self.piece, workspace.library()));
        workspace.commit_added(&label);
    }

    fn overlay(&self, _workspace: &StageWorkspace, overlay: &mut Overlay) {
        self.snap.iter().for_each(|snap| snap.paint(overlay));
    }

    fn hint(&self) -> &'static str {
        "Let go to place it. Hold Q to move without snapping. Esc or right click cancels."
    }
}
