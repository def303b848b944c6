//! New stages and endpoints, and adding them without a pointer.

use super::WorldWorkspace;
use super::art::PALETTE;
use super::editing::{may_put, unused_name};
use super::tiles::tile_at;
use crate::document::Named;
use crate::world::{Endpoint, EndpointKind, Refusal, Side, Tile, WorldRecord, WorldStage};

/// The sides that an endpoint of this kind can have.
pub fn sides_for(kind: EndpointKind) -> Vec<Option<Side>> {
    match kind {
        EndpointKind::Socket => Side::ALL.iter().copied().map(Some).collect(),
        _ => vec![None],
    }
}

impl WorldWorkspace {
    /// On the shown layer, with the next name and colour.
    pub(super) fn new_stage(&self, tiles: Vec<Tile>) -> WorldStage {
        let names = self.index().world().stages().map(|(_, stage)| &*stage.name);
        let stage = WorldStage::new(&unused_name("Stage", names), self.layer(), tiles);
        let color = PALETTE[self.survey.stages_on.values().sum::<usize>() % PALETTE.len()];
        WorldStage { color: Some(color.into()), ..stage }
    }

    /// As near to the pointer, or else to the middle of the view, as there is room.
    pub(super) fn add_stage(&mut self) {
        let at = self.aim().unwrap_or(self.editor.camera.framing().center);
        let stage = WorldRecord::Stage(self.new_stage(vec![tile_at(at)]));
        self.add_near("Add Stage", &[stage], [0, 0]);
    }

    /// At the first place on the selected stage that has room.
    pub(super) fn add_endpoint(&mut self, kind: EndpointKind) {
        let Some((_, stage)) = self.only_stage() else { return };
        let places = stage.tiles.iter().flat_map(|&it| sides_for(kind).into_iter().zip([it; 4]));
        let mut endpoints =
            places.map(|(side, at)| Endpoint::new(stage.id.clone(), kind, at, side));
        let found = endpoints.find_map(|endpoint| may_put(self.index(), endpoint, None).ok());
        let no_room = || Refusal::new(format!("this stage has no room for another {}", kind.id()));
        self.make(&format!("Add {}", kind.label()), found.ok_or_else(no_room));
    }
}
