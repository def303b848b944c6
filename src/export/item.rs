//! One thing in a stage's layout: an object, or something that a style adds to land.

use std::borrow::Cow;

use kurbo::Rect;

use super::panel::Panel;
use crate::motifs::Builtin;
use crate::stage::{Band, Landform, Layer, Object, Placement, Solid, Stage};
use crate::types::{Carrier, Metadata};

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub object: &'a Object,
    pub layer: &'a Layer,
    /// Orders items by layer, and within one by band.
    pub rank: u32,
    /// The item's number among what a style adds to the object, unless it is the object itself.
    trimming: Option<u32>,
    pub placement: Placement,
    pub look: Look<'a>,
}

#[derive(Clone, Copy)]
pub enum Look<'a> {
    Panel(Panel),
    Builtin(Builtin),
    /// An index into the layout's props.
    Prop(usize),
    /// Land, with an index into the layout's fills if it has a style.
    Land(Landform<'a>, Option<usize>),
    /// An index into the layout's edge art.
    EdgeArt(usize),
    /// Missing artwork, an unknown object, or what a game does not draw.
    Nothing,
}

impl<'a> Item<'a> {
    pub(super) fn new(
        stage: &'a Stage,
        object: &'a Object,
        placement: Placement,
        look: Look<'a>,
    ) -> Self {
        let (layer, rank) = (stage.layer_of(object), stage.rank_of(object));
        Self { object, layer, rank, trimming: None, placement, look }
    }

    /// One of the things that a style adds to this land. Their numbers count from 1.
    pub(super) fn trimming(self, number: u32, placement: Placement, look: Look<'a>) -> Self {
        Self { trimming: Some(number), placement, look, ..self }
    }

    /// Unique within the stage.
    pub fn id(&self) -> Cow<'a, str> {
        let own = &*self.object.file_id;
        self.trimming.map_or(own.into(), |number| format!("{own}/{number}").into())
    }

    /// Whether a style added it to land.
    pub fn is_trimming(&self) -> bool {
        self.trimming.is_some()
    }

    pub fn kind(&self) -> &'a str {
        if self.trimming.is_some() { "land_art" } else { self.object.piece.type_name() }
    }

    /// What a style adds to land has no metadata.
    pub fn carrier(&self) -> Carrier<'a> {
        if self.trimming.is_some() { Metadata::NONE.carrier() } else { self.object.carrier() }
    }

    pub fn panel(&self) -> Option<Panel> {
        if let Look::Panel(panel) = self.look { Some(panel) } else { None }
    }

    pub fn solid(&self) -> Solid<'a> {
        if self.layer.takes_part_in_play() && self.trimming.is_none() {
            self.object.piece.resolve().solid
        } else {
            Solid::None
        }
    }

    /// The rectangle of ground or of a slope that is upright, and so can bury other ground.
    pub(super) fn upright_block(&self) -> Option<Rect> {
        match self.look {
            _ if !self.placement.is_upright() => None,
            Look::Panel(panel) if self.object.piece.band() != Band::Walls => Some(panel.rect),
            Look::Builtin(slope @ Builtin::Slope(_)) => {
                Some(self.placement.bounds_of(slope.ink_bounds().size()))
            }
            _ => None,
        }
    }
}
