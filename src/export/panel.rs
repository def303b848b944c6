//! Walls and ground as exporters see them: an outline, and the pattern that fills it.

use kurbo::{Affine, Point, Rect, Size};

use crate::geometry::rings::corners_of;
use crate::motifs::{self, Motif, TerrainKind};
use crate::paint::Color;
use crate::stage::Placement;

/// What repeats over an area, from the origin.
#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Motif(Motif),
    Prop(PropTile),
    /// A finish that is missing or unknown.
    Missing,
}

impl Pattern {
    pub fn tile(self) -> Option<PropTile> {
        if let Self::Prop(tile) = self { Some(tile) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct PropTile {
    /// An index into the layout's props.
    pub prop: usize,
    /// The part that repeats, in the prop's own coordinates.
    pub area: Rect,
    pub mean: Color,
}

/// A rectangle, a ramp or a step that is filled with a pattern.
#[derive(Clone, Copy)]
pub struct Panel {
    pub pattern: Pattern,
    /// The ramp or step that fills the rectangle, and whether that is mirrored.
    pub slope: Option<(TerrainKind, bool)>,
    /// What lies along its top.
    pub edge: Option<Motif>,
    /// In the pattern's space.
    pub rect: Rect,
    /// From that space to the stage: the identity, unless the panel is turned.
    pub space: Affine,
}

impl Panel {
    pub(super) fn new(
        pattern: Pattern,
        edge: Option<Motif>,
        slope: Option<TerrainKind>,
        size: Size,
        placement: &Placement,
    ) -> Self {
        let (rect, space, flipped) = if placement.is_upright() {
            (placement.bounds_of(size), Affine::IDENTITY, placement.signed_scale().x < 0.0)
        } else {
            (Rect::from_center_size(Point::ZERO, size), placement.transform(), false)
        };
        Self { pattern, slope: slope.map(|kind| (kind, flipped)), edge, rect, space }
    }

    pub(super) fn motifs(self) -> impl Iterator<Item = Motif> {
        let own = if let Pattern::Motif(motif) = self.pattern { Some(motif) } else { None };
        self.edge.into_iter().chain(own)
    }

    /// Clockwise, in the pattern's space.
    pub fn outline(self) -> Vec<Point> {
        match self.slope {
            Some((kind, flipped)) => motifs::block_outline(kind, self.rect, flipped),
            None => corners_of(self.rect).to_vec(),
        }
    }
}
