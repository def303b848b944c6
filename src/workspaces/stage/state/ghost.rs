//! A piece that is shown where it would go, and is no part of the document.

use kurbo::{Line, Rect};

use crate::editor::{Overlay, Snap};
use crate::graph::Node;
use crate::stage::Piece;
use crate::workspaces::stage::art::lookup::with_library;
use crate::workspaces::stage::art::stage_art::StageEditor;

pub struct Ghost {
    node: Node,
    bounds: Rect,
    guides: Vec<Line>,
    is_refused: bool,
}

impl Ghost {
    pub fn of(editor: &mut StageEditor, piece: &Piece) -> Option<Self> {
        let node = with_library(editor, |library| library.node_of(piece))?;
        Some(Self {
            node,
            bounds: editor.art().bounds(piece)?,
            guides: Vec::new(),
            is_refused: false,
        })
    }

    pub fn snapped(self, snap: Option<Snap>) -> Self {
        Self { guides: snap.map(|snap| snap.guides).unwrap_or_default(), ..self }
    }

    pub fn refused(self, is_refused: bool) -> Self {
        Self { is_refused, ..self }
    }

    /// Whether the piece has no room there.
    pub fn is_refused(&self) -> bool {
        self.is_refused
    }

    pub fn paint(&self, overlay: &mut Overlay) {
        if self.is_refused {
            return overlay.area(self.bounds, Overlay::REFUSED);
        }
        let pixel_ratio = overlay.camera.view().pixel_ratio;
        self.node.paint(&mut overlay.document(), pixel_ratio);
        overlay.area(self.bounds, Overlay::HOVERED);
        for guide in &self.guides {
            overlay.line(*guide, Overlay::SNAP);
        }
    }
}
