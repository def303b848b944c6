//! Finding the records of a world by id, by tile and by what they belong to.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use super::{Connection, Endpoint, EndpointKind, Tile, World, WorldLayer, WorldRecord, WorldStage};
use crate::document::Id;

/// A snapshot of a world, with its ids resolved. It is built afresh after each edit, in linear
/// time. An id that several records have means the first; one that none has resolves to nothing.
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
        let layers = world.info.layers.iter().enumerate().rev();
        let mut index = Self {
            world: world.clone(),
            layers: layers.map(|(at, layer)| (layer.id.clone(), at)).collect(),
            stages: Groups::default(),
            endpoints: Groups::default(),
            connections: Groups::default(),
            tiles: HashMap::new(),
            spots: Groups::default(),
            pairs: Groups::default(),
            links: vec![Links::default(); world.records.next_id().index()],
        };
        let stages = world.records.iter().filter_map(|(id, it)| Some((id, it.as_stage()?)));
        let ends = world.records.iter().filter_map(|(id, it)| Some((id, it.as_endpoint()?)));
        let joins = world.records.iter().filter_map(|(id, it)| Some((id, it.as_connection()?)));
        index.stages.0.reserve(stages.clone().count());
        index.endpoints.0.reserve(ends.clone().count());
        index.connections.0.reserve(joins.clone().count());
        index.pairs.0.reserve(index.connections.0.capacity());
        for (id, stage) in stages {
            index.add_stage(id, stage);
        }
        for (id, endpoint) in ends {
            index.add_endpoint(id, endpoint);
        }
        for (id, connection) in joins {
            index.add_connection(id, connection);
        }
        index
    }

    fn add_stage(&mut self, id: Id, stage: &WorldStage) {
        self.stages.add(stage.id.clone(), id);
        let tiles = self.tiles.entry(stage.layer.clone()).or_default();
        for &tile in &stage.tiles {
            tiles.add(tile, id);
        }
    }

    fn add_endpoint(&mut self, id: Id, endpoint: &Endpoint) {
        self.endpoints.add(endpoint.id.clone(), id);
        let stage = self.find_stage(&endpoint.stage);
        self.link(id, [stage, None]);
        if let Some(stage) = stage.filter(|_| endpoint.kind != EndpointKind::Socket) {
            self.spots.add((stage, endpoint.tile, endpoint.kind), id);
        }
    }

    fn add_connection(&mut self, id: Id, connection: &Connection) {
        self.connections.add(connection.id.clone(), id);
        let ends = [&connection.from, &connection.to].map(|end| self.find_endpoint(end));
        self.link(id, ends);
        if let [Some(a), Some(b)] = ends {
            self.pairs.add([a.min(b), a.max(b)], id);
        }
    }

    fn link(&mut self, id: Id, owners: [Option<Id>; 2]) {
        self.links[id.index()].owners = owners;
        for owner in owners.into_iter().flatten() {
            let dependents = &mut self.links[owner.index()].dependents;
            if dependents.last() != Some(&id) {
                dependents.push(id);
            }
        }
    }

    /// The world as it was when this was built.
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

    /// The stage that the world names, else its first.
    pub fn start(&self) -> Option<Id> {
        match &self.world.info.start {
            Some(start) => self.find_stage(start),
            None => self.world.stages().next().map(|(id, _)| id),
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

/// The ids under each key, rising. Nearly every key has one, which costs no allocation.
#[derive(Clone, Debug)]
struct Groups<K>(HashMap<K, (Id, Vec<Id>)>);

impl<K> Default for Groups<K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Hash + Eq> Groups<K> {
    fn add(&mut self, key: K, id: Id) {
        let (first, rest) = self.0.entry(key).or_insert((id, Vec::new()));
        if *rest.last().unwrap_or(first) != id {
            rest.push(id);
        }
    }

    fn get<'a, Q>(&'a self, key: &Q) -> impl Iterator<Item = Id> + use<'a, K, Q>
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        let group = self.0.get(key).into_iter();
        group.flat_map(|(first, rest)| std::iter::once(first).chain(rest)).copied()
    }

    fn contains(&self, key: &K, id: Id) -> bool {
        self.0.get(key).is_some_and(|(first, rest)| *first == id || rest.binary_search(&id).is_ok())
    }
}
