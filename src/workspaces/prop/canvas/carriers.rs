//! Gives the shared rows of types the prop itself.

use std::path::Path;
use std::sync::Arc;

use super::PropCanvas;
use crate::editor::Transaction;
use crate::prop::Prop;
use crate::types::Metadata;
use crate::workspaces::types::{Carriers, Holder, Owner, TypeState};

impl Carriers for PropCanvas {
    fn type_state(&self) -> &TypeState {
        &self.type_state
    }

    fn type_state_mut(&mut self) -> &mut TypeState {
        &mut self.type_state
    }

    fn references_start(&self) -> &Path {
        self.project.home()
    }

    fn holder(&self, owner: Owner) -> Option<Holder> {
        let own = (owner == Owner::Document).then(|| self.info().metadata.clone())?;
        Some(Holder { own, ..Holder::default() })
    }

    fn metadata_mut<'a>(edit: &'a mut Transaction<Prop>, owner: Owner) -> Option<&'a mut Metadata> {
        if owner == Owner::Document { Some(&mut edit.info().metadata) } else { None }
    }

    fn prop_of(&self, _owner: Owner) -> Option<Arc<str>> {
        let home = self.project.home();
        home.exists().then(|| self.project.reference_to(home).into())
    }
}
