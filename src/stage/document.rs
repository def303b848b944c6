//! The stage as a document: its own data, its objects and its camera.

use std::sync::Arc;

use super::{Band, GameView, Layer, Layers, Mark, Object, OwnSky, SkyProp};
use crate::document::{Document, Extra, Framing, Id, Named, Packable, Records};
use crate::motifs::{Sky, sky_colors};
use crate::paint::Color;
use crate::types::{Carrier, Metadata};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    pub info: StageInfo,
    pub objects: Records<Object>,
    /// Saved with the stage, but outside its history.
    pub camera: Framing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StageInfo {
    pub name: String,
    pub sky: Sky,
    /// A `sky_id` that names no built-in sky. It is saved back, and `sky` stands in for it.
    pub unknown_sky: Option<String>,
    /// Is shown in place of `sky`.
    pub own_sky: Option<OwnSky>,
    pub layers: Layers,
    pub game_view: Option<GameView>,
    /// The stage's tags, type and fields.
    pub metadata: Metadata,
    pub extra: Extra,
}

impl Packable for StageInfo {}

impl StageInfo {
    pub fn carrier(&self) -> Carrier<'_> {
        Carrier { name: &self.name, ..self.metadata.carrier() }
    }

    /// `None` if the stage has a sky of its own.
    pub fn built_in_sky(&self) -> Option<Sky> {
        self.own_sky.is_none().then_some(self.sky)
    }

    /// The name that exports and `backlot info` give the sky.
    pub fn sky_id(&self) -> &str {
        let other = self.own_sky.as_ref().map(|_| "sky_own").or(self.unknown_sky.as_deref());
        other.unwrap_or(self.sky.id())
    }

    /// Evenly spaced from the top of the screen to the bottom.
    pub fn sky_colors(&self) -> Vec<Color> {
        self.own_sky.as_ref().map_or_else(|| sky_colors(self.sky).into(), |own| own.colors.clone())
    }

    pub fn sky_props(&self) -> &[SkyProp] {
        self.own_sky.as_ref().map_or(&[], |own| &own.props)
    }

    /// Replaces each reference for which `change` gives another.
    pub fn relink(&mut self, mut change: impl FnMut(&Arc<str>) -> Option<Arc<str>>) {
        for prop in self.own_sky.iter_mut().flat_map(|own| &mut own.props) {
            if let Some(reference) = change(&prop.asset) {
                prop.asset = reference;
            }
        }
    }
}

impl Stage {
    /// The files that its sky and its pieces show, with repeats.
    pub fn references(&self) -> impl Iterator<Item = &Arc<str>> {
        let of_sky = self.info.sky_props().iter().map(|prop| &prop.asset);
        self.objects.iter().filter_map(|(_, object)| object.piece.reference()).chain(of_sky)
    }

    /// Whether it, or any of its objects, names a type.
    pub fn has_types(&self) -> bool {
        let of_objects = self.objects.iter().flat_map(|(_, object)| object.all_metadata());
        of_objects.chain([&self.info.metadata]).any(|it| it.type_id().is_some())
    }

    /// What a game shows first. The editor's camera serves if there is no game's view.
    pub fn game_framing(&self) -> Framing {
        self.info.game_view.map_or(self.camera, |view| view.start())
    }

    /// Which of these characters is played first: the user's own before a stickman, then the hindmost.
    /// One on a layer that takes no part in play is passed over.
    pub fn first_played(&self, characters: impl IntoIterator<Item = Id>) -> Option<Id> {
        let is_in_play = |id: &Id| {
            self.objects.get(*id).is_some_and(|it| self.layer_of(it).takes_part_in_play())
        };
        let is_stickman = |id| self.objects.get(id).is_some_and(|it| it.piece.player().is_none());
        characters.into_iter().filter(is_in_play).min_by(|a, b| {
            is_stickman(*a).cmp(&is_stickman(*b)).then_with(|| self.objects.compare(*a, *b))
        })
    }

    /// The id of the character that a game starts with.
    pub fn played_id(&self) -> Option<Id> {
        let walkers = self.objects.iter().filter(|(_, object)| object.piece.walker().is_some());
        self.first_played(walkers.map(|(id, _)| id))
    }

    /// The character that a game starts with.
    pub fn played(&self) -> Option<&Object> {
        self.objects.get(self.played_id()?)
    }

    pub fn layer_of(&self, object: &Object) -> &Layer {
        self.info.layers.get(&object.layer)
    }

    /// Orders objects by layer, and within one by band.
    #[inline]
    pub fn rank_of(&self, object: &Object) -> u32 {
        self.info.layers.place_of(&object.layer) as u32 * Band::RANKS + object.piece.band() as u32
    }

    /// Neither it nor its layer is hidden or locked.
    pub fn is_within_reach(&self, object: &Object) -> bool {
        let layer = self.layer_of(object);
        [Mark::Hidden, Mark::Locked].into_iter().all(|mark| !object.is(mark) && !layer.is(mark))
    }
}

impl Document for Stage {
    type Info = StageInfo;
    type Record = Object;

    fn info(&self) -> &StageInfo {
        &self.info
    }

    fn info_mut(&mut self) -> &mut StageInfo {
        &mut self.info
    }

    fn records(&self) -> &Records<Object> {
        &self.objects
    }

    fn records_mut(&mut self) -> &mut Records<Object> {
        &mut self.objects
    }
}
