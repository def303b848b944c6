//! What the graph keeps for each record of a document.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::{Affine, Rect, Vec2};

use super::panel::Panel;
use super::{Animated, DressedLand, Figure, Group, LayerLook, Probe, SharedArt, Visual};
use crate::document::{Document, Id};
use crate::paint::Painter;

/// Makes the nodes that show one kind of document.
pub trait NodeBuilder {
    type Document: Document;

    /// `None` for a record that is gone, or shows nothing.
    fn node(&mut self, document: &Self::Document, id: Id) -> Option<Node>;

    /// Whether every node must be made again, now that the document's info is no longer `before`.
    fn outdated_by(
        &self,
        before: &<Self::Document as Document>::Info,
        now: &Self::Document,
    ) -> bool;

    /// The records whose nodes must be made again along with those that `changed`. `before` is the
    /// info as it was, if that may have changed.
    fn outdated_with(
        &mut self,
        _before: Option<&<Self::Document as Document>::Info>,
        _now: &Self::Document,
        _changed: &BTreeSet<Id>,
    ) -> Vec<Id> {
        Vec::new()
    }

    /// Back to front. Each layer has the next `Band::RANKS` ranks, and the last all that are left.
    /// Their number may change only when [`Self::outdated_by`] says so.
    fn layers(&self, _document: &Self::Document) -> Vec<LayerLook> {
        vec![LayerLook::PLAIN]
    }

    /// The parallax of the layers that tools work on, and in whose space they do.
    fn working_parallax(&self, _document: &Self::Document) -> Vec2 {
        LayerLook::PLAIN.parallax
    }
}

#[derive(Clone)]
pub struct Node {
    /// The draw band or the layer. It counts before `order`.
    pub rank: u32,
    pub order: f64,
    /// Around all its ink but glow and [`Visual::screen_margin`].
    pub bounds: Rect,
    pub look: Look,
}

#[derive(Clone)]
pub enum Look {
    /// Fills the node's bounds. Held in place, as a stage may have millions.
    Panel(Panel),
    /// A figure is kept apart from other visuals, so that an edit can damage only the segments that it moved.
    Figure(Arc<Figure>),
    /// Land is kept apart too, so that an edit can damage only what it dresses anew.
    Land(Arc<DressedLand>),
    Visual(Arc<dyn Visual>),
    /// Nodes with ranks of their own, back to front within each. A graph takes them out, and keeps
    /// this node only for its bounds.
    Contents(Box<[Node]>),
}

impl Node {
    pub(super) fn visual(&self) -> Option<&dyn Visual> {
        match &self.look {
            Look::Panel(_) | Look::Contents(_) => None,
            Look::Figure(figure) => Some(&**figure),
            Look::Land(land) => Some(&**land),
            Look::Visual(visual) => Some(&**visual),
        }
    }

    pub(super) fn group(&self) -> Option<&Group> {
        match &self.look {
            Look::Figure(figure) => figure.group(),
            _ => None,
        }
    }

    pub(super) fn glows(&self) -> bool {
        self.visual().is_some_and(Visual::glows)
    }

    pub(super) fn screen_margin(&self) -> f64 {
        self.visual().map_or(0.0, Visual::screen_margin)
    }

    /// About how many microseconds it takes to draw, at `scale` device pixels to a unit.
    pub fn cost(&self, scale: f64) -> f64 {
        match self.look {
            Look::Panel(_) => 0.15 + (self.bounds.height() * scale).min(200.0) / 10.0,
            _ => self.visual().map_or(0.0, |visual| visual.cost(scale)),
        }
    }

    pub fn shared_art(&self) -> Option<SharedArt<'_>> {
        self.visual()?.shared_art()
    }

    pub fn animated(&self) -> Option<&dyn Animated> {
        self.visual()?.animated()
    }

    /// The id of the shared art that it is, or that it is at rest.
    pub(super) fn whole_art(&self) -> Option<u64> {
        self.shared_art().map(|art| art.id).or_else(|| self.animated()?.whole_art())
    }

    pub fn meets(&self, probe: Probe) -> bool {
        match &self.look {
            Look::Panel(panel) => panel.meets(self.bounds, probe),
            _ => self.visual().is_some_and(|visual| visual.meets(Affine::IDENTITY, probe)),
        }
    }

    /// Draws the node on its own, as for a ghost or a preview.
    pub fn paint(&self, painter: &mut Painter, pixel_ratio: f64) {
        if let Look::Panel(panel) = &self.look {
            panel.paint(painter, self.bounds, Default::default());
        } else if let Look::Contents(nodes) = &self.look {
            let mut nodes = Vec::from_iter(nodes);
            nodes.sort_by_key(|node| node.rank);
            for node in nodes {
                node.paint(painter, pixel_ratio);
            }
        } else if let Some(visual) = self.visual() {
            visual.paint(painter, pixel_ratio);
        }
    }
}
