//! Asking whether an edit may be made. The answer is the reason why not, or the whole edit with
//! all that it carries along. Only what an edit touches is judged, so that a broken world can
//! be repaired one step at a time.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::rules::{self, Checked, Refusal};
use super::{Connection, Endpoint, Tile, WorldIndex, WorldInfo, WorldRecord, WorldStage, shifted};
use crate::document::{Id, fresh_id};

/// One undo step, for the world that the index was built from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorldEdit {
    pub changed: Vec<(Id, WorldRecord)>,
    pub removed: Vec<Id>,
    pub added: Vec<WorldRecord>,
    pub info: Option<WorldInfo>,
}

impl WorldEdit {
    fn adding(record: WorldRecord) -> Self {
        Self { added: vec![record], ..Self::default() }
    }

    fn changing(id: Id, record: WorldRecord) -> Self {
        Self { changed: vec![(id, record)], ..Self::default() }
    }
}

impl WorldIndex {
    pub fn may_add_stage(&self, stage: WorldStage) -> Checked<WorldEdit> {
        rules::check_has_tiles(&stage)?;
        check_limits(&stage.tiles)?;
        self.check_placement([&stage], |_| false)?;
        Ok(WorldEdit::adding(WorldRecord::Stage(stage)))
    }

    /// Adds tiles to a stage, skipping those that it has already.
    pub fn may_paint(&self, id: Id, tiles: &[Tile]) -> Checked<WorldEdit> {
        let mut stage = self.stage_to_edit(id)?;
        let (had, mut new) = (stage.tiles.len(), HashSet::new());
        stage.tiles.extend(tiles.iter().filter(|&&it| !self.covers(id, it) && new.insert(it)));
        check_limits(&stage.tiles[had..])?;
        self.check_tiles_free(&stage.layer, &stage.tiles[had..], |_| false)?;
        for (_, endpoint) in self.endpoints_on(id) {
            self.check_stays_on_stage(id, endpoint, endpoint, |it| {
                self.covers(id, it) || new.contains(&it)
            })?;
        }
        Ok(WorldEdit::changing(id, WorldRecord::Stage(stage)))
    }

    /// Removes tiles from a stage, with the endpoints on them and their connections.
    pub fn may_erase(&self, id: Id, tiles: &[Tile]) -> Checked<WorldEdit> {
        let mut stage = self.stage_to_edit(id)?;
        let erased = self.own_tiles(id, tiles);
        stage.tiles.retain(|tile| !erased.contains(tile));
        rules::check_has_tiles(&stage)?;
        let stranded = self.endpoints_on(id).filter(|(_, it)| erased.contains(&it.tile));
        let stranded: Vec<_> = stranded.map(|(id, _)| id).collect();
        Ok(WorldEdit { changed: vec![(id, WorldRecord::Stage(stage))], ..self.delete(&stranded) })
    }

    /// Moves some of a stage's tiles, with the endpoints on them.
    pub fn may_move_tiles(&self, id: Id, tiles: &[Tile], by: [i32; 2]) -> Checked<WorldEdit> {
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
        self.check_tiles_free(&stage.layer, &landed, |other| other == id)?;

        let own: HashSet<_> = stage.tiles.iter().copied().collect();
        let mut edit = WorldEdit::changing(id, WorldRecord::Stage(stage));
        for (end, before) in self.endpoints_on(id) {
            let mut after = before.clone();
            if moving.contains(&before.tile) {
                after.tile = moved(before.tile, by)?;
            }
            self.check_stays_on_stage(id, before, &after, |tile| own.contains(&tile))?;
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
    ) -> Checked<WorldEdit> {
        let stages = self.stages_among(ids);
        let mut edit = WorldEdit::default();
        for &id in stages.iter().flat_map(|id| std::iter::once(id).chain(self.attached_to(*id))) {
            if let Some(record) = self.world().records.get(id) {
                edit.changed.push((id, moved_record(record, by, layer)?));
            }
        }
        let landing = edit.changed.iter().filter_map(|(_, record)| record.as_stage());
        self.check_placement(landing, |other| stages.contains(&other))?;
        Ok(edit)
    }

    pub fn may_change_layer(&self, ids: &[Id], layer: &Arc<str>) -> Checked<WorldEdit> {
        self.may_move_stages(ids, [0, 0], Some(layer))
    }

    /// Places a new endpoint, or gives the one that it `replaces` another stage, tile, side or
    /// type. That one keeps its id and its connections.
    pub fn may_place(&self, mut endpoint: Endpoint, replaces: Option<Id>) -> Checked<WorldEdit> {
        let stage = self.require_stage(&endpoint.stage)?;
        rules::check_on_stage(&endpoint, |tile| self.covers(stage, tile))?;
        self.check_room(stage, &endpoint, |other| Some(other) == replaces)?;
        let Some(id) = replaces else {
            return Ok(WorldEdit::adding(WorldRecord::Endpoint(endpoint)));
        };
        let old = self.world().endpoint(id).ok_or_else(|| Refusal::new("this is no endpoint"))?;
        if old.kind != endpoint.kind {
            let connections = self.attached_to(id);
            let far =
                connections.iter().filter_map(|&it| self.world().endpoint(self.across(it, id)?));
            for other in far {
                rules::check_same_kind(endpoint.kind, other.kind)?;
            }
            rules::check_connection_count(endpoint.kind, connections.len())?;
        }
        endpoint.id = old.id.clone();
        Ok(WorldEdit::changing(id, WorldRecord::Endpoint(endpoint)))
    }

    /// Connects two endpoints. It takes constant time, so it can be asked of every endpoint to show
    /// the valid targets.
    pub fn may_connect(&self, a: Id, b: Id) -> Checked<WorldEdit> {
        let [from, to] = self.require_pair(a, b)?;
        self.check_first_between(a, b, None)?;
        for (id, endpoint) in [(a, from), (b, to)] {
            rules::check_connection_count(endpoint.kind, self.attached_to(id).len() + 1)?;
            if self.find_endpoint(&endpoint.id) != Some(id) {
                return Err(Refusal::at(endpoint.tile, "this endpoint has a duplicate id"));
            }
        }
        let connection = Connection::new(from.id.clone(), to.id.clone());
        Ok(WorldEdit::adding(WorldRecord::Connection(connection)))
    }

    /// Connects two endpoints, and places whichever of them is not in the world yet.
    pub fn may_join(&self, from: Endpoint, to: Endpoint) -> Checked<WorldEdit> {
        let known = [&from, &to].map(|end| self.find_endpoint(&end.id));
        for (end, id) in [&from, &to].into_iter().zip(known) {
            if id.is_some_and(|id| self.world().endpoint(id) != Some(end)) {
                return Err(Refusal::at(end.tile, "this endpoint has a duplicate id"));
            }
        }
        if let [Some(a), Some(b)] = known {
            return self.may_connect(a, b);
        }
        rules::check_same_kind(from.kind, to.kind)?;
        if from.id == to.id {
            return Err(Refusal::new("a connection needs two different endpoints"));
        }
        let connection = Connection::new(from.id.clone(), to.id.clone());
        let mut added = Vec::new();
        for (end, id) in [from, to].into_iter().zip(known) {
            match id {
                Some(id) => {
                    rules::check_connection_count(end.kind, self.attached_to(id).len() + 1)?
                }
                None => added.extend(self.may_place(end, None)?.added),
            }
        }
        added.push(WorldRecord::Connection(connection));
        Ok(WorldEdit { added, ..WorldEdit::default() })
    }

    /// Gives a fresh id to a record that repeats an earlier one's, so that nothing refers to it.
    pub fn may_renew_id(&self, id: Id) -> Checked<WorldEdit> {
        let record = self.world().records.get(id);
        let repeat = record.filter(|record| self.with_same_id(record).next() != Some(id));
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
    ) -> Checked<WorldEdit> {
        let added = records.iter().map(|record| moved_record(record, by, layer));
        let mut added = added.collect::<Checked<Vec<_>>>()?;
        self.check_placement(added.iter().filter_map(WorldRecord::as_stage), |_| false)?;
        renew_ids(&mut added)?;
        Ok(WorldEdit { added, ..WorldEdit::default() })
    }

    /// Checks that the stages are on layers, and overlap neither each other nor any stage that is
    /// not `leaving`.
    fn check_placement<'a>(
        &self,
        stages: impl IntoIterator<Item = &'a WorldStage>,
        leaving: impl Fn(Id) -> bool,
    ) -> Checked {
        let mut landed = HashMap::new();
        for stage in stages {
            self.check_layer(&stage.layer)?;
            self.check_tiles_free(&stage.layer, &stage.tiles, &leaving)?;
            for &tile in &stage.tiles {
                let owner = *landed.entry((&stage.layer, tile)).or_insert(stage);
                if !std::ptr::eq(owner, stage) {
                    return Err(Refusal::taken(tile, owner));
                }
            }
        }
        Ok(())
    }

    /// Checks that an endpoint that was validly placed still is, once its stage has the tiles
    /// `is_own`.
    fn check_stays_on_stage(
        &self,
        stage: Id,
        before: &Endpoint,
        after: &Endpoint,
        is_own: impl Fn(Tile) -> bool,
    ) -> Checked {
        let was_valid = rules::check_on_stage(before, |tile| self.covers(stage, tile)).is_ok();
        if was_valid { rules::check_on_stage(after, is_own) } else { Ok(()) }
    }

    fn stage_to_edit(&self, id: Id) -> Checked<WorldStage> {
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

fn moved(tile: Tile, by: [i32; 2]) -> Checked<Tile> {
    shifted(tile, by).ok_or_else(|| Refusal::new("tiles must stay within ±1e9 of the origin"))
}

fn check_limits(tiles: &[Tile]) -> Checked {
    for &tile in tiles {
        moved(tile, [0, 0])?;
    }
    Ok(())
}

fn moved_record(
    record: &WorldRecord,
    by: [i32; 2],
    layer: Option<&Arc<str>>,
) -> Checked<WorldRecord> {
    let mut record = record.clone();
    match &mut record {
        WorldRecord::Stage(stage) => {
            stage.tiles = stage.tiles.iter().map(|&it| moved(it, by)).collect::<Checked<_>>()?;
            stage.layer = layer.unwrap_or(&stage.layer).clone();
        }
        WorldRecord::Endpoint(endpoint) => endpoint.tile = moved(endpoint.tile, by)?,
        WorldRecord::Connection(_) => {}
    }
    Ok(record)
}

/// Gives fresh ids to `records`, in which each comes after those that it refers to.
fn renew_ids(records: &mut [WorldRecord]) -> Checked {
    type Renamed = HashMap<Arc<str>, Arc<str>>;
    let renew = |id: &mut Arc<str>, renamed: &mut Renamed| {
        renamed.entry(std::mem::replace(id, fresh_id())).or_insert_with(|| id.clone());
    };
    let follow = |id: &mut Arc<str>, renamed: &Renamed, noun: &str| -> Checked {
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
