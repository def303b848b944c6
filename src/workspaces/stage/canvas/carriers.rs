//! Gives the shared rows, arrows and handles of types a stage and its objects.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use kurbo::Point;

use super::StageCanvas;
use crate::document::{FileIds, Id};
use crate::editor::{Arrange, Overlay, Pointer, Transaction};
use crate::stage::{Marker, Object, Piece, Stage};
use crate::types::{Description, Metadata, Role, Types};
use crate::workspaces::stage::mode::Mode;
use crate::workspaces::stage::state::picks::likeliest_first;
use crate::workspaces::types::{Carriers, Holder, Owner, Target, TypeState, paint_links};

/// With more, only the selection's arrows are drawn.
const MOST_REFERRERS_DRAWN: usize = 1000;

impl StageCanvas {
    pub fn types(&self) -> &Arc<Types> {
        self.library().types()
    }

    pub fn describe<'a>(&'a self, object: &'a Object) -> Description<'a> {
        self.library().describe(object)
    }

    /// Has the objects follow any change of the project's types.
    pub fn follow_types(&mut self) {
        let types = self.type_state.types().clone();
        if Arc::ptr_eq(&types, self.types()) {
            return;
        }
        self.editor.change_art(|art, stage| {
            let differ = types != *art.library().types();
            art.library_mut().set_types(types);
            // A search also finds copies of prefabs by the types inside them.
            let query = art.object_index().map(|index| index.query().to_owned());
            if let Some(query) = query.filter(|query| differ && !query.is_empty()) {
                art.index_objects(stage, query);
            }
            let has_type = |object| art.library().describe(object).type_id().is_some();
            let typed = stage.objects.iter().take_while(|_| differ).filter(|(_, it)| has_type(it));
            let within_prefabs = art.annotations().iter().copied().filter(|_| differ);
            typed.map(|(id, _)| id).chain(within_prefabs).collect()
        });
    }

    pub fn paint_fields(&self, overlay: &mut Overlay) {
        let shows = self.tool.shows_fields() || self.type_state.is_picking();
        if self.mode() == Mode::Edit && shows {
            let referrers = self.editor.art().links().referrers();
            let count = if referrers.len() > MOST_REFERRERS_DRAWN { 0 } else { referrers.len() };
            let shown =
                referrers.iter().copied().take(count).filter(|id| self.is_within_reach(*id));
            paint_links(self, overlay, shown);
        }
    }
}

impl Carriers for StageCanvas {
    const PICKS_REFERENCES: bool = true;
    const PICKS_POINTS: bool = true;

    fn type_state(&self) -> &TypeState {
        &self.type_state
    }

    fn type_state_mut(&mut self) -> &mut TypeState {
        &mut self.type_state
    }

    fn references_start(&self) -> &Path {
        self.library().stage_file()
    }

    fn holder(&self, owner: Owner) -> Option<Holder> {
        let id = match owner {
            Owner::Record(id) => id,
            Owner::Inner(copy, inner) => return self.inner_holder(copy, &inner),
            Owner::Document => {
                let own = self.editor.document().info.metadata.clone();
                return Some(Holder { own, ..Holder::default() });
            }
        };
        let object = self.object(id).filter(|it| it.piece.abilities().is_editable)?;
        let base = self.describe(object).base.map(|base| base.metadata.clone());
        Some(Holder { own: object.metadata.clone(), base: base.unwrap_or_default() })
    }

    fn metadata_mut<'a>(
        edit: &'a mut Transaction<Stage>,
        owner: Owner,
    ) -> Option<&'a mut Metadata> {
        match owner {
            Owner::Document => Some(&mut edit.info().metadata),
            Owner::Inner(copy, inner) => match &mut edit.record(copy)?.piece {
                Piece::Prefab(prefab) => Some(prefab.override_mut(&inner)),
                _ => None,
            },
            Owner::Record(id) => {
                Some(&mut edit.record(id).filter(|it| it.piece.abilities().is_editable)?.metadata)
            }
        }
    }

    fn destinations(&self) -> Option<&HashMap<Arc<str>, String>> {
        Some(&self.endpoints().found()?.destinations)
    }

    fn prop_of(&self, owner: Owner) -> Option<Arc<str>> {
        let Owner::Record(id) = owner else { return None };
        Some(self.piece(id)?.asset()?.0.clone())
    }

    fn role_of(&self, owner: Owner) -> Option<Role> {
        let Owner::Record(id) = owner else { return None };
        if let Piece::Prop(placed) = self.piece(id)? { Some(placed.role) } else { None }
    }

    fn each_metadata(&self, visit: &mut dyn FnMut(&Metadata)) {
        let stage = self.editor.document();
        visit(&stage.info.metadata);
        for (_, object) in stage.objects.iter().filter(|(_, it)| !it.metadata.is_empty()) {
            visit(&object.metadata);
        }
    }

    fn target(&self, id: Id) -> Option<Target> {
        let object = self.object(id)?;
        let bounds = self.bounds_of(id).map(|bounds| bounds + self.offset_of(&object.layer));
        Some(Target { file_id: object.file_id.clone(), name: self.name_of(id), bounds })
    }

    fn record_with_id(&self, file_id: &str) -> Option<Id> {
        self.editor.art().links().find(file_id, self.editor.document())
    }

    fn target_at(&self, id: Id, pointer: &Pointer) -> Option<Target> {
        self.inner_target_at(id, pointer).or_else(|| self.target(id))
    }

    fn target_with_id(&self, file_id: &str) -> Option<Target> {
        let id = self.record_with_id(file_id)?;
        match file_id.strip_prefix(&*self.object(id)?.file_id)?.strip_prefix('/') {
            Some(inner) => self.inner_target(id, inner),
            None => self.target(id),
        }
    }

    fn inspected_inner(&self) -> Option<Owner> {
        let copy = self.only_selected()?;
        Some(Owner::Inner(copy, self.chosen_inner(copy)?))
    }

    fn wants_metadata(&self, owner: &Owner) -> bool {
        match owner {
            Owner::Record(id) => self.piece(*id).is_some_and(Piece::is_annotation),
            Owner::Inner(..) => true,
            Owner::Document => false,
        }
    }

    fn changed_inner(&self) -> Vec<Owner> {
        let objects = self.editor.document().objects.iter();
        let copies = objects.filter_map(|(id, object)| Some((id, object.piece.prefab()?)));
        let changed = copies.flat_map(|(id, copy)| {
            copy.used_overrides().map(move |(inner, _)| Owner::Inner(id, inner.clone()))
        });
        changed.collect()
    }

    /// Scenery too, and what is locked.
    fn records_under(&self, pointer: &Pointer) -> Vec<Id> {
        likeliest_first(&self.editor, self.editor.under_on_any_layer(pointer))
    }

    fn snapped(&self, pointer: &Pointer) -> Point {
        self.snap_point(pointer.at, pointer, |_| true).0
    }

    fn new_marker(&mut self, position: Point) -> Option<(Arc<str>, Object)> {
        let piece = Piece::Marker(Marker { position, ..Marker::default() });
        let id = FileIds::random().fresh(piece.type_name());
        let marker =
            Object { layer: self.active_layer().id.clone(), ..Object::new(id.clone(), piece) };
        self.refuse_unless_room_for(1).then_some((id, marker))
    }

    fn select_again(&mut self, ids: Vec<Id>) {
        self.editor.selection.clear();
        self.select(ids);
    }
}
