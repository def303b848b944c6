//! Whether a copy of a prefab holds something that a search finds.

use std::collections::HashMap;
use std::sync::Arc;

use crate::graph::Library;
use crate::stage::{Object, Piece, Prefab, Template};
use crate::types::{Query, Types};
use crate::workspaces::stage::assets::piece_name;

/// Only so many objects of each prefab are searched.
const MOST_SEARCHED: usize = 2000;

/// The search for one query. Each prefab is searched once, and each copy only where it overrides.
#[derive(Default)]
pub struct InnerSearch(HashMap<Arc<str>, Found>);

struct Found {
    /// This and `types` are what `ids` holds for.
    template: Arc<Template>,
    types: Arc<Types>,
    /// The ids of the objects that match in a copy which overrides nothing.
    ids: Vec<Arc<str>>,
}

impl InnerSearch {
    /// Searches the prefab of `copy`, if that is a copy of one and this is not done yet.
    pub fn prepare(&mut self, copy: &Object, query: &Query, library: &Library) {
        let Some(Prefab { asset, placement, .. }) = copy.piece.prefab() else { return };
        let Some(template) = library.prefab(asset).filter(|_| !query.is_empty()) else { return };
        let types = library.types();
        let holds = |it: &Found| Arc::ptr_eq(&it.template, template) && it.types == *types;
        if self.0.get(asset).is_some_and(holds) {
            return;
        }
        let piece = Piece::Prefab(Box::new(Prefab::new(asset.clone(), *placement)));
        let plain = Object::new(copy.file_id.clone(), piece);
        let all = template.search(MOST_SEARCHED, |_| true).into_iter().map(|(id, _)| id);
        let ids = all.filter(|id| matches(template, &plain, id, query, library)).collect();
        self.0
            .insert(asset.clone(), Found { template: template.clone(), types: types.clone(), ids });
    }

    /// `copy` must have been [prepared](Self::prepare) for.
    pub fn finds_in(&self, copy: &Object, query: &Query, library: &Library) -> bool {
        let Some(prefab) = copy.piece.prefab() else { return false };
        let Some(Found { template, ids, .. }) = self.0.get(&prefab.asset) else { return false };
        ids.iter().any(|id| !prefab.overrides.contains_key(id))
            || prefab.overrides.keys().any(|id| matches(template, copy, id, query, library))
    }
}

fn matches(template: &Template, copy: &Object, id: &str, query: &Query, library: &Library) -> bool {
    let inner = template.unpack_one(copy, id, library.assets(), library.types());
    inner.is_some_and(|it| query.matches(&library.describe(&it), piece_name(&it.piece, library)))
}
