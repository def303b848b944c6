//! Finding the records of a world by id, by tile and by what they belong to.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use super::groups::{Groups, set_in_sorted};
use super::{EndpointKind, Tile, World, WorldLayer, WorldRecord};
use crate::document::Id;
use crate::file::Error;
use crate::project::Project;
use crate::types::{Description, Types};

/// A snapshot of a world, with its ids resolved. An id that several records have means the first;
/// one that none has resolves to nothing.
#[derive(Clone, Debug)]
pub struct WorldIndex {
    world: World,
    layers: HashMap<Arc<str>, usize>,
    stages: Groups<Arc<str>>,
    endpoints: Groups<Arc<str>>,
    connections: Groups<Arc<str>>,
    /// The stages on each tile, by layer id, whether or not there is such a layer.
    tiles: HashMap<Arc<str>, Groups<Tile>>,
    /// Anchors and lifts, by stage.
    spots: Groups<(Id, Tile, EndpointKind)>,
    /// Connections, by their two endpoints in rising order.
    pairs: Groups<[Id; 2]>,
    /// Each record's links, by [`Id::index`].
    links: Vec<Links>,
    /// The records that refer to an id that no record has.
    dangling: BTreeSet<Id>,
    /// What gives the records' values their meaning, when they are hashed or published.
    types: Arc<Types>,
}

#[derive(Clone, Debug, Default)]
struct Links {
    /// An endpoint's stage, or a connection's two endpoints.
    owners: [Option<Id>; 2],
    /// A stage's endpoints, or an endpoint's connections.
    dependents: Vec<Id>,
}

impl WorldIndex {
    pub fn new(world: &World) -> Self {
        let mut counts = [0; 3];
        for (_, record) in world.records.iter() {
            counts[depth(record)] += 1;
        }
        let mut index = Self {
            world: world.clone(),
            layers: layer_places(world),
            stages: Groups::with_capacity(counts[0]),
            endpoints: Groups::with_capacity(counts[1]),
            connections: Groups::with_capacity(counts[2]),
            tiles: HashMap::new(),
            spots: Groups::default(),
            pairs: Groups::with_capacity(counts[2]),
            links: vec![Links::default(); world.records.next_id().index()],
            dangling: BTreeSet::new(),
            types: Arc::default(),
        };
        index.add_all(world.records.iter());
        index
    }

    /// Adds each record after those that it may refer to.
    fn add_all<'a>(&mut self, records: impl Iterator<Item = (Id, &'a WorldRecord)> + Clone) {
        for now in 0..3 {
            for (id, record) in records.clone().filter(|(_, record)| depth(record) == now) {
                self.links[id.index()].owners = match record {
                    WorldRecord::Stage(_) => [None; 2],
                    WorldRecord::Endpoint(it) => [self.find_stage(&it.stage), None],
                    WorldRecord::Connection(it) => {
                        [&it.from, &it.to].map(|it| self.find_endpoint(it))
                    }
                };
                self.set(id, record, true);
            }
        }
    }

    /// Enters a record whose owners are known in every table, or takes it out of them.
    fn set(&mut self, id: Id, record: &WorldRecord, is_in: bool) {
        let owners = self.links[id.index()].owners;
        match record {
            WorldRecord::Stage(stage) => {
                self.stages.set(stage.id.clone(), id, is_in);
                let tiles = self.tiles.entry(stage.layer.clone()).or_default();
                for &tile in &stage.tiles {
                    tiles.set(tile, id, is_in);
                }
            }
            WorldRecord::Endpoint(endpoint) => {
                self.endpoints.set(endpoint.id.clone(), id, is_in);
                if let Some(stage) = owners[0].filter(|_| endpoint.kind != EndpointKind::Socket) {
                    self.spots.set((stage, endpoint.tile, endpoint.kind), id, is_in);
                }
            }
            WorldRecord::Connection(connection) => {
                self.connections.set(connection.id.clone(), id, is_in);
                if let [Some(a), Some(b)] = owners {
                    self.pairs.set([a.min(b), a.max(b)], id, is_in);
                }
            }
        }
        for owner in owners.into_iter().flatten() {
            set_in_sorted(&mut self.links[owner.index()].dependents, id, is_in);
        }
        if !is_in {
            self.links[id.index()].owners = [None; 2];
            self.dangling.remove(&id);
        } else if owners[..depth(record)].contains(&None) {
            self.dangling.insert(id);
        }
    }

    pub fn with_types(self, types: Arc<Types>) -> Self {
        Self { types, ..self }
    }

    /// The index with the types of the project that holds `file`, if the world uses any.
    pub fn with_types_of(self, file: &Path) -> Result<Self, Error> {
        if !self.world.records.iter().any(|(_, record)| record.metadata().type_id().is_some()) {
            return Ok(self);
        }
        Ok(self.with_types(Arc::new(Types::of_project(Project::of(file).root())?)))
    }

    /// A record's type and values.
    pub fn values_of<'a>(&'a self, record: &'a WorldRecord) -> Description<'a> {
        self.types.describe(record.carrier(), None)
    }

    /// The world as it was when this was last brought up to it.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn find_layer(&self, file_id: &str) -> Option<&WorldLayer> {
        self.world.info.layers.get(*self.layers.get(file_id)?)
    }

    pub fn find_stage(&self, file_id: &str) -> Option<Id> {
        self.stages.get(file_id).next()
    }

    pub fn find_endpoint(&self, file_id: &str) -> Option<Id> {
        self.endpoints.get(file_id).next()
    }

    /// A record of any kind, as a `reference` field names one.
    pub fn find_record(&self, file_id: &str) -> Option<Id> {
        let mut kinds = [&self.stages, &self.endpoints, &self.connections].into_iter();
        kinds.find_map(|ids| ids.get(file_id).next())
    }

    /// The stage that the world names, else its first.
    pub fn start(&self) -> Option<Id> {
        match &self.world.info.start {
            Some(start) => self.find_stage(start),
            None => {
                let stages =
                    self.world.records.entries().filter(|it| it.1.value.as_stage().is_some());
                stages.min_by(|a, b| a.1.order.total_cmp(&b.1.order)).map(|(id, _)| id)
            }
        }
    }

    /// The stages that cover a tile: at most one, in a valid world.
    pub fn stages_at(&self, layer: &str, tile: Tile) -> impl Iterator<Item = Id> + use<'_> {
        self.tiles.get(layer).into_iter().flat_map(move |tiles| tiles.get(&tile))
    }

    /// Whether `tile` is one of the stage's own.
    pub fn covers(&self, stage: Id, tile: Tile) -> bool {
        let tiles = self.world.stage(stage).and_then(|it| self.tiles.get(&it.layer));
        tiles.is_some_and(|tiles| tiles.contains(&tile, stage))
    }

    /// A stage's endpoints, or an endpoint's connections.
    pub fn attached_to(&self, id: Id) -> &[Id] {
        self.links.get(id.index()).map_or(&[], |links| &links.dependents)
    }

    /// A connection's `from` and `to`.
    pub fn ends_of(&self, connection: Id) -> [Option<Id>; 2] {
        self.links.get(connection.index()).map_or([None; 2], |links| links.owners)
    }

    pub fn stage_of(&self, endpoint: Id) -> Option<Id> {
        self.links.get(endpoint.index())?.owners[0]
    }

    /// The endpoint at the other end of `connection`.
    pub fn across(&self, connection: Id, endpoint: Id) -> Option<Id> {
        let [from, to] = self.ends_of(connection);
        if from == Some(endpoint) { to } else { from }
    }

    /// Each connection that may be left by `exit`, with the endpoint that it leads to.
    pub fn ways_from(&self, exit: Id) -> impl Iterator<Item = (Id, Id)> {
        self.attached_to(exit).iter().filter_map(move |&id| {
            let is_backwards =
                self.world.connection(id)?.one_way && self.ends_of(id)[0] != Some(exit);
            Some((id, self.across(id, exit).filter(|_| !is_backwards)?))
        })
    }

    /// The layer and tile at which to show a record, as far as it has them.
    pub fn place_of(&self, id: Id) -> (Option<&Arc<str>>, Option<Tile>) {
        match self.world.records.get(id) {
            Some(WorldRecord::Stage(stage)) => (Some(&stage.layer), stage.tiles.first().copied()),
            Some(WorldRecord::Endpoint(endpoint)) => {
                (self.stage_of(id).and_then(|stage| self.place_of(stage).0), Some(endpoint.tile))
            }
            Some(WorldRecord::Connection(_)) => {
                let [from, to] = self.ends_of(id);
                from.or(to).map_or((None, None), |end| self.place_of(end))
            }
            None => (None, None),
        }
    }

    /// Every record of the same kind with the same file id, `record` among them.
    pub(super) fn with_same_id(&self, record: &WorldRecord) -> impl Iterator<Item = Id> + use<'_> {
        let groups = match record {
            WorldRecord::Stage(_) => &self.stages,
            WorldRecord::Endpoint(_) => &self.endpoints,
            WorldRecord::Connection(_) => &self.connections,
        };
        groups.get(record.file_id())
    }

    pub(super) fn spots_at(
        &self,
        stage: Id,
        tile: Tile,
        kind: EndpointKind,
    ) -> impl Iterator<Item = Id> {
        self.spots.get(&(stage, tile, kind))
    }

    pub(super) fn first_between(&self, a: Id, b: Id) -> Option<Id> {
        self.pairs.get(&[a.min(b), a.max(b)]).next()
    }
}

#[cfg(feature = "editor")]
impl WorldIndex {
    /// Follows the world to another state, in which the records `changed` differ. Returns, rising,
    /// the records whose own problems or descriptions may now differ.
    pub fn update(&mut self, world: &World, changed: &[Id]) -> Vec<Id> {
        let before = self.world.clone();
        if changed.len() > MANY_CHANGES.max(world.records.len() / 4) {
            *self = Self::new(world);
            let all = world.records.iter().map(|(id, _)| id);
            return sorted(all.chain(changed.iter().copied()).collect());
        }
        let relinked = self.relinked_by(world, changed);
        let mut affected = relinked.clone();
        self.add_related(&relinked, &mut affected);
        for &id in &relinked {
            if let Some(record) = before.records.get(id) {
                self.set(id, record, false);
            }
        }

        self.world = world.clone();
        let ids = world.records.next_id().index().max(self.links.len());
        self.links.resize_with(ids, Links::default);
        self.add_all(relinked.iter().filter_map(|&id| Some((id, world.records.get(id)?))));
        self.add_related(&relinked, &mut affected);

        if before.info.layers != world.info.layers {
            let old = std::mem::replace(&mut self.layers, layer_places(world));
            let came_or_went =
                |layer: &str| old.contains_key(layer) != self.layers.contains_key(layer);
            let stages = world.records.iter().filter_map(|(id, it)| Some((id, it.as_stage()?)));
            affected.extend(stages.filter(|(_, it)| came_or_went(&it.layer)).map(|(id, _)| id));
        }
        sorted(affected)
    }

    /// The changed records, and those whose references may lead elsewhere in `world`.
    fn relinked_by(&self, world: &World, changed: &[Id]) -> Vec<Id> {
        let (mut relinked, mut has_new_id) = (changed.to_vec(), false);
        for &id in changed {
            let versions = [&self.world, world].map(|it| it.records.get(id));
            for record in versions.into_iter().flatten() {
                if let Some(first) = self.with_same_id(record).next() {
                    relinked.extend(self.attached_to(first));
                }
            }
            has_new_id |= versions[1].is_some_and(|it| self.with_same_id(it).next().is_none());
        }
        if has_new_id {
            relinked.extend(&self.dangling);
        }
        sorted(relinked)
    }

    /// Adds the records that a rule judges by one of `ids`.
    fn add_related(&self, ids: &[Id], related: &mut Vec<Id>) {
        for &id in ids {
            let Some(record) = self.world.records.get(id) else { continue };
            related.extend(self.with_same_id(record));
            related.extend(self.attached_to(id));
            match (record, self.ends_of(id)) {
                (WorldRecord::Stage(it), _) => related
                    .extend(it.tiles.iter().flat_map(|tile| self.stages_at(&it.layer, *tile))),
                (WorldRecord::Endpoint(it), [Some(stage), _]) => {
                    for kind in [EndpointKind::Anchor, EndpointKind::Lift] {
                        related.extend(self.spots_at(stage, it.tile, kind));
                    }
                }
                (WorldRecord::Endpoint(_), _) => {}
                (WorldRecord::Connection(_), ends) => {
                    related.extend(ends.into_iter().flatten());
                    if let [Some(a), Some(b)] = ends {
                        related.extend(self.pairs.get(&[a.min(b), a.max(b)]));
                    }
                }
            }
        }
    }
}

/// With more changes than this, and than a quarter of the records, building afresh is quicker.
#[cfg(feature = "editor")]
const MANY_CHANGES: usize = 256;

#[cfg(feature = "editor")]
fn sorted(mut ids: Vec<Id>) -> Vec<Id> {
    ids.sort_unstable();
    ids.dedup();
    ids
}

/// How many references lie between a record and a stage, which is also how many it has.
fn depth(record: &WorldRecord) -> usize {
    match record {
        WorldRecord::Stage(_) => 0,
        WorldRecord::Endpoint(_) => 1,
        WorldRecord::Connection(_) => 2,
    }
}

fn layer_places(world: &World) -> HashMap<Arc<str>, usize> {
    let layers = world.info.layers.iter().enumerate().rev();
    layers.map(|(at, layer)| (layer.id.clone(), at)).collect()
}
