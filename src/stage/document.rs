//! The stage as a document: its own data, its objects and its camera.

use super::{Band, GameView, Layer, Layers, Mark, Object};
use crate::document::{Document, Extra, Framing, Packable, Records};
use crate::motifs::Sky;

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
    pub layers: Layers,
    pub game_view: Option<GameView>,
    pub extra: Extra,
}

impl Packable for StageInfo {}

impl Stage {
    /// What a game shows first. The editor's camera serves if there is no game's view.
    pub fn game_framing(&self) -> Framing {
        self.info.game_view.map_or(self.camera, |view| view.start())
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
