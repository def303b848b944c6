//! Gives the shared rows and arrows of types a world's stages, endpoints and connections.

use std::path::Path;

use super::canvas::WorldCanvas;
use crate::document::Id;
use crate::editor::{Editing, Transaction};
use crate::types::Metadata;
use crate::workspaces::types::{Carriers, Holder, Owner, Target, TypeState};
use crate::workspaces::words::sentence;
use crate::world::World;

impl Carriers for WorldCanvas {
    const PICKS_REFERENCES: bool = true;
    const NAMES_EVERY_RECORD: bool = true;

    fn type_state(&self) -> &TypeState {
        &self.type_state
    }

    fn type_state_mut(&mut self) -> &mut TypeState {
        &mut self.type_state
    }

    fn references_start(&self) -> &Path {
        self.origin()
    }

    fn holder(&self, owner: Owner) -> Option<Holder> {
        let Owner::Record(id) = owner else { return None };
        let own = self.editor().document().records.get(id)?.metadata().clone();
        Some(Holder { own, ..Holder::default() })
    }

    fn metadata_mut<'a>(
        edit: &'a mut Transaction<World>,
        owner: Owner,
    ) -> Option<&'a mut Metadata> {
        let Owner::Record(id) = owner else { return None };
        Some(edit.record(id)?.metadata_mut())
    }

    fn target(&self, id: Id) -> Option<Target> {
        let record = self.editor().document().records.get(id)?;
        let name = match record.carrier().name {
            "" => sentence(&self.index().describe(id)),
            name => name.to_owned(),
        };
        let bounds = self.editor().graph().node(id).map(|node| node.bounds);
        Some(Target { file_id: record.file_id().clone(), name, bounds })
    }

    fn record_with_id(&self, file_id: &str) -> Option<Id> {
        self.index().find_record(file_id)
    }
}
