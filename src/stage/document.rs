//! The stage as a document: its own data, its objects and its camera.

use super::Object;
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
    pub extra: Extra,
}

impl Packable for StageInfo {}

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
