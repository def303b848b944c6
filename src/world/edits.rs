//! Asking whether an edit may be made. The answer is the reason why not, or the whole edit with
//! all that it carries along. Only what an edit touches is judged, so that a broken world can
//! be repaired one step at a time.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::rules::{self, Refusal, Verdict};
use super::{
    Connection, Endpoint, Tile, World, WorldIndex, WorldInfo, WorldRecord, WorldStage, fresh_id,
    shifted,
};
use crate::document::Id;

/// One undo step, for the world that the index was built from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorldEdit {
    pub changed: Vec<(Id, WorldRecord)>,
    pub removed: Vec<Id>,
    pub added: Vec<WorldRecord>,
    pub info: Option<WorldInfo>,
}

impl WorldEdit {
    /// Makes the edit directly, for a world that has no history.
    pub fn apply(self, world: &mut World) {
        for (id, record) in self.changed {
            if let Some(old) = world.records.get_mut(id) {
                *old = record;
            }
        }
        for id in self.removed {
            world.records.replace(id, None);
        }
        for record in self.added {
            world.records.push(record);
        }
        if let Some(info) = self.info {
            world.info = info;
        }
    }

    fn adding(record: WorldRecord) -> Self {
        Self { added: vec![record], ..Self::default() }
    }

    fn changing(id: Id, record: WorldRecord) -> Self {
        Self { changed: vec![(id, record)], ..Self::default() }
    }
}

impl WorldIndex {
    pub fn may_add_stage(&self, stage: WorldStage) -> Verdict<WorldEdit> {
        rules::has_tiles(&stage)?;
        within_limits(&stage.tiles)?;
        self.all_land([&stage], |_| false)?;
        Ok(WorldEdit::adding(WorldRecord::Stage(stage)))
    }

    /// Tiles that the stage has already are passed over.
    pub fn may_paint(&self, id: Id, tiles: &[Tile]) -> Verdict<WorldEdit> {
        let mut stage = self.stage_to_edit(id)?;
        let (had, mut new) = (stage.tiles.len(), HashSet::new());
        stage.tiles.extend(tiles.iter().filter(|&&it| !self.covers(id, it) && new.insert(it)));
        within_limits(&stage.tiles[had..])?;
        self.are_free(&stage.layer, &stage.tiles[had..], |_| false)?;
        for (_, endpoint) in self.endpoints_on(id) {
            self.stays_on_stage(id, endpoint, endpoint, |it| {
                self.covers(id, it) || new.contains(&it)
            })?;
        }
        Ok(WorldEdit::changing(id, WorldRecord::Stage(stage)))
    }

    /// The endpoints on the tiles go with them, and so do their connections.
    pub fn may_erase(&self, id: Id, tiles: &[Tile]) -> Verdict<WorldEdit> {
        let mut stage = self.stage_to_edit(id)?;
        let erased = self.own_tiles(id, tiles);
        stage.tiles.retain(|tile| !erased.contains(tile));
        rules::has_tiles(&stage)?;
        let stranded = self.endpoints_on(id).filter(|(_, it)| erased.contains(&it.tile));
        let stranded: Vec<_> = stranded.map(|(id, _)| id).collect();
        Ok(WorldEdit { changed: vec![(id, WorldRecord::Stage(stage))], ..self.delete(&stranded) })
    }

    /// Moves some of a stage's tiles, with the endpoints on them.
    pub fn may_move_tiles(&self, id: Id, tiles: &[Tile], by: [i32; 2]) -> Verdict<WorldEdit> {
        let mut stage = self.stage_to_edit(id)?;
        let (moving, mut landed) = (self.own_tiles(id, tiles), Vec::new());
        for tile in stage.tiles.iter_mut().filter(|tile| moving.contains(*tile)) {
            *tile = moved(*tile, by)?;
            landed.push(*tile);
        }
        if let Some(&tile) = landed.iter().find(|it| self.covers(id, **it) && !moving.contains(*it))
        {
            return Err(Refusal::at(tile, "the stage has this tile already"));
        }
        self.are_free(&stage.layer, &landed, |other| other == id)?;

        let own: HashSet<_> = stage.tiles.iter().copied().collect();
        let mut edit = WorldEdit::changing(id, WorldRecord::Stage(stage));
        for (end, before) in self.endpoints_on(id) {
            let mut after = before.clone();
            if moving.contains(&before.tile) {
                after.tile = moved(before.tile, by)?;
            }
            self.stays_on_stage(id, before, &after, |tile| own.contains(&tile))?;
            if after.tile != before.tile {
                edit.changed.push((end, WorldRecord::Endpoint(after)));
            }
        }
        Ok(edit)
    }

    /// Moves the stages among `ids` whole, with their endpoints, and onto `layer` if it is given.
    pub fn may_move_stages(
        &self,
        ids: &[Id],
        by: [i32; 2],
        layer: Option<&Arc<str>>,
    ) -> Verdict<WorldEdit> {
        let stages = self.stages_among(ids);
        let mut edit = WorldEdit::default();
        for &id in stages.iter().flat_map(|id| std::iter::once(id).chain(self.attached_to(*id))) {
            if let Some(record) = self.world().records.get(id) {
                edit.changed.push((id, carried(record, by, layer)?));
            }
        }
        let landing = edit.changed.iter().filter_map(|(_, record)| record.as_stage());
        self.all_land(landing, |other| stages.contains(&other))?;
        Ok(edit)
    }

    pub fn may_change_layer(&self, ids: &[Id], layer: &Arc<str>) -> Verdict<WorldEdit> {
        self.may_move_stages(ids, [0, 0], Some(layer))
    }

    /// Places a new endpoint, or gives the one that it `replaces` another stage, tile, side or
    /// type. That one keeps its id and its connections.
    pub fn may_place(&self, mut endpoint: Endpoint, replaces: Option<Id>) -> Verdict<WorldEdit> {
        let stage = self.has_stage(&endpoint.stage)?;
        rules::lies_on_stage(&endpoint, |tile| self.covers(stage, tile))?;
        self.has_room(stage, &endpoint, |other| Some(other) == replaces)?;
        let Some(id) = replaces else {
            return Ok(WorldEdit::adding(WorldRecord::Endpoint(endpoint)));
        };
        let old = self.world().endpoint(id).ok_or_else(|| Refusal::new("this is no endpoint"))?;
        if old.kind != endpoint.kind {
            let connections = self.attached_to(id);
            let far =
                connections.iter().filter_map(|&it| self.world().endpoint(self.across(it, id)?));
            far.map(|it| it.kind).try_for_each(|kind| rules::are_alike(endpoint.kind, kind))?;
            rules::takes(endpoint.kind, connections.len())?;
        }
        endpoint.id = old.id.clone();
        Ok(WorldEdit::changing(id, WorldRecord::Endpoint(endpoint)))
    }

    /// Takes constant time, so it can be asked of every endpoint to light the valid targets.
    pub fn may_connect(&self, a: Id, b: Id) -> Verdict<WorldEdit> {
        let [from, to] = self.are_a_pair(a, b)?;
        self.is_first_between(a, b, None)?;
        for (id, endpoint) in [(a, from), (b, to)] {
            rules::takes(endpoint.kind, self.attached_to(id).len() + 1)?;
            if self.find_endpoint(&endpoint.id) != Some(id) {
                return Err(Refusal::at(endpoint.tile, "this endpoint has a duplicate id"));
            }
        }
        let connection = Connection::new(from.id.clone(), to.id.clone());
        Ok(WorldEdit::adding(WorldRecord::Connection(connection)))
    }

    /// Connects two endpoints, and places whichever of them is not in the world yet.
    pub fn may_join(&self, from: Endpoint, to: Endpoint) -> Verdict<WorldEdit> {
        let known = [&from, &to].map(|end| self.find_endpoint(&end.id));
        for (end, id) in [&from, &to].into_iter().zip(known) {
            if id.is_some_and(|id| self.world().endpoint(id) != Some(end)) {
                return Err(Refusal::at(end.tile, "this endpoint has a duplicate id"));
            }
        }
        if let [Some(a), Some(b)] = known {
            return self.may_connect(a, b);
        }
        rules::are_alike(from.kind, to.kind)?;
        if from.id == to.id {
            return Err(Refusal::new("a connection needs two different endpoints"));
        }
        let connection = Connection::new(from.id.clone(), to.id.clone());
        let mut added = Vec::new();
        for (end, id) in [from, to].into_iter().zip(known) {
            match id {
                Some(id) => rules::takes(end.kind, self.attached_to(id).len() + 1)?,
                None => added.extend(self.may_place(end, None)?.added),
            }
        }
        added.push(WorldRecord::Connection(connection));
        Ok(WorldEdit { added, ..WorldEdit::default() })
    }

    /// Gives a fresh id to a record that repeats an earlier one's, so that nothing refers to it.
    pub fn may_renew_id(&self, id: Id) -> Verdict<WorldEdit> {
        let record = self.world().records.get(id);
        let repeat = record.filter(|record| self.namesakes(record).next() != Some(id));
        let mut record = repeat.cloned().ok_or_else(|| Refusal::new("this id is no duplicate"))?;
        let (WorldRecord::Stage(WorldStage { id: file_id, .. })
        | WorldRecord::Endpoint(Endpoint { id: file_id, .. })
        | WorldRecord::Connection(Connection { id: file_id, .. })) = &mut record;
        *file_id = fresh_id();
        Ok(WorldEdit::changing(id, record))
    }

    /// The stages among `ids`, their endpoints, and the connections that stay among those.
    pub fn copy(&self, ids: &[Id]) -> Vec<WorldRecord> {
        let stages = self.stages_among(ids);
        let attached = |owners: &BTreeSet<Id>| -> BTreeSet<Id> {
            owners.iter().flat_map(|&id| self.attached_to(id)).copied().collect()
        };
        let endpoints = attached(&stages);
        let mut connections = attached(&endpoints);
        let is_copied = |end: &Option<Id>| end.is_some_and(|end| endpoints.contains(&end));
        connections.retain(|&id| self.ends_of(id).iter().all(is_copied));
        let all = stages.iter().chain(&endpoints).chain(&connections);
        all.filter_map(|&id| self.world().records.get(id).cloned()).collect()
    }

    /// Adds what [`Self::copy`] gave, under fresh ids, and on `layer` if it is given.
    pub fn may_paste(
        &self,
        records: &[WorldRecord],
        by: [i32; 2],
        layer: Option<&Arc<str>>,
    ) -> Verdict<WorldEdit> {
        let added = records.iter().map(|record| carried(record, by, layer));
        let mut added = added.collect::<Verdict<Vec<_>>>()?;
        self.all_land(added.iter().filter_map(WorldRecord::as_stage), |_| false)?;
        renew_ids(&mut added)?;
        Ok(WorldEdit { added, ..WorldEdit::default() })
    }

    /// The stages are on layers, and overlap neither each other nor any that is not `leaving`.
    fn all_land<'a>(
        &self,
        stages: impl IntoIterator<Item = &'a WorldStage>,
        leaving: impl Fn(Id) -> bool,
    ) -> Verdict {
        let mut landed = HashMap::new();
        for stage in stages {
            self.has_layer(&stage.layer)?;
            self.are_free(&stage.layer, &stage.tiles, &leaving)?;
            for &tile in &stage.tiles {
                let owner = *landed.entry((&stage.layer, tile)).or_insert(stage);
                if !std::ptr::eq(owner, stage) {
                    return Err(Refusal::taken(tile, owner));
                }
            }
        }
        Ok(())
    }

    /// An endpoint that lay well on its stage still does, once the stage has the tiles `is_own`.
    fn stays_on_stage(
        &self,
        stage: Id,
        before: &Endpoint,
        after: &Endpoint,
        is_own: impl Fn(Tile) -> bool,
    ) -> Verdict {
        let was_sound = rules::lies_on_stage(before, |tile| self.covers(stage, tile)).is_ok();
        if was_sound { rules::lies_on_stage(after, is_own) } else { Ok(()) }
    }

    fn stage_to_edit(&self, id: Id) -> Verdict<WorldStage> {
        self.world().stage(id).cloned().ok_or_else(|| Refusal::new("this is no stage"))
    }

    fn stages_among(&self, ids: &[Id]) -> BTreeSet<Id> {
        ids.iter().copied().filter(|&id| self.world().stage(id).is_some()).collect()
    }

    fn own_tiles(&self, stage: Id, tiles: &[Tile]) -> HashSet<Tile> {
        tiles.iter().copied().filter(|&tile| self.covers(stage, tile)).collect()
    }

    fn endpoints_on(&self, stage: Id) -> impl Iterator<Item = (Id, &Endpoint)> {
        self.attached_to(stage).iter().filter_map(|&id| Some((id, self.world().endpoint(id)?)))
    }
}

fn moved(tile: Tile, by: [i32; 2]) -> Verdict<Tile> {
    shifted(tile, by).ok_or_else(|| Refusal::new("tiles must stay within ±1e9 of the origin"))
}

fn within_limits(tiles: &[Tile]) -> Verdict {
    tiles.iter().try_for_each(|&tile| moved(tile, [0, 0]).map(drop))
}

fn carried(record: &WorldRecord, by: [i32; 2], layer: Option<&Arc<str>>) -> Verdict<WorldRecord> {
    let mut record = record.clone();
    match &mut record {
        WorldRecord::Stage(stage) => {
            stage.tiles = stage.tiles.iter().map(|&it| moved(it, by)).collect::<Verdict<_>>()?;
            stage.layer = layer.unwrap_or(&stage.layer).clone();
        }
        WorldRecord::Endpoint(endpoint) => endpoint.tile = moved(endpoint.tile, by)?,
        WorldRecord::Connection(_) => {}
    }
    Ok(record)
}

/// Each record comes after those that it refers to.
fn renew_ids(records: &mut [WorldRecord]) -> Verdict {
    type Renamed = HashMap<Arc<str>, Arc<str>>;
    let renew = |id: &mut Arc<str>, renamed: &mut Renamed| {
        renamed.entry(std::mem::replace(id, fresh_id())).or_insert_with(|| id.clone());
    };
    let follow = |id: &mut Arc<str>, renamed: &Renamed, noun: &str| -> Verdict {
        *id = renamed.get(id).ok_or_else(|| Refusal::dangling(noun, id))?.clone();
        Ok(())
    };
    let (mut stages, mut endpoints) = (Renamed::new(), Renamed::new());
    for record in records {
        match record {
            WorldRecord::Stage(stage) => renew(&mut stage.id, &mut stages),
            WorldRecord::Endpoint(endpoint) => {
                renew(&mut endpoint.id, &mut endpoints);
                follow(&mut endpoint.stage, &stages, "stage")?;
            }
            WorldRecord::Connection(connection) => {
                connection.id = fresh_id();
                follow(&mut connection.from, &endpoints, "endpoint")?;
                follow(&mut connection.to, &endpoints, "endpoint")?;
            }
        }
    }
    Ok(())
}
