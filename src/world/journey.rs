//! The published graph that a game travels on. It knows nothing of how worlds are edited.

use std::collections::{BTreeMap, HashMap, VecDeque};

use serde_json::{Map, Value};

use crate::document::named;

named! {
    /// What an endpoint is. Only endpoints of one kind are connected.
    #[non_exhaustive]
    EndpointKind {
        /// An opening in a stage's outer side, with at most one connection.
        Socket = "socket" "Socket",
        /// A point in a tile, with any number of connections.
        Anchor = "anchor" "Anchor",
        /// A point in a tile, with exactly one connection.
        Lift = "lift" "Lift",
    }
}

named! {
    /// A side of a tile.
    Side {
        /// Towards smaller y.
        North = "north" "North",
        /// Towards greater x.
        East = "east" "East",
        /// Towards greater y.
        South = "south" "South",
        /// Towards smaller x.
        West = "west" "West",
    }
}

/// A place in the world.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stage {
    /// Unique among stages, and the same every time the world is published.
    pub id: String,
    /// A name for people, which need not be unique.
    pub name: String,
    /// The id of its layer.
    pub layer: String,
    /// How many layer heights its layer is above the ground.
    pub level: i32,
    /// The `[x, y]` of each tile that it covers.
    pub tiles: Vec<[i32; 2]>,
    /// The stage's `.scene` file, as the world refers to it.
    pub scene: Option<String>,
    /// Labels to look it up by.
    pub tags: Vec<String>,
    /// The name of its type in the project's `types.json`.
    pub type_name: Option<String>,
    /// Every field of its type, by name, as in [`Object::fields`](crate::Object::fields).
    pub fields: BTreeMap<String, Value>,
    /// The game's own keys.
    pub extra: Map<String, Value>,
}

/// A way into and out of a stage.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Endpoint {
    /// Unique among endpoints.
    pub id: String,
    /// The id of its stage.
    pub stage: String,
    /// Socket, anchor or lift.
    pub kind: EndpointKind,
    /// One of its stage's tiles.
    pub tile: [i32; 2],
    /// The side of the tile that a socket is on. Other endpoints have none.
    pub side: Option<Side>,
    /// Whether the world could not be published without a connection here.
    pub required: bool,
    /// Labels for the game.
    pub tags: Vec<String>,
    /// What its author called it; may be empty.
    pub name: String,
    /// The name of its type in the project's `types.json`.
    pub type_name: Option<String>,
    /// Every field of its type, by name, as in [`Object::fields`](crate::Object::fields).
    pub fields: BTreeMap<String, Value>,
    /// The game's own keys.
    pub extra: Map<String, Value>,
}

/// Joins two endpoints, in both directions unless it is one-way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Connection {
    /// Unique among connections.
    pub id: String,
    /// The id of one endpoint.
    pub from: String,
    /// The id of the other endpoint.
    pub to: String,
    /// Whether it leads only from `from` to `to`. Steps and routes respect that.
    pub one_way: bool,
    /// The conditions for passing, such as `{"variable": "keys", "at_least": 1}`. They are the
    /// game's to judge: steps and routes ignore them.
    pub requires: Vec<Value>,
    /// Labels for the game.
    pub tags: Vec<String>,
    /// What its author called it; may be empty.
    pub name: String,
    /// The name of its type in the project's `types.json`.
    pub type_name: Option<String>,
    /// Every field of its type, by name, as in [`Object::fields`](crate::Object::fields).
    pub fields: BTreeMap<String, Value>,
    /// The game's own keys.
    pub extra: Map<String, Value>,
}

/// One crossing of a connection.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step<'a> {
    /// The endpoint to leave by.
    pub exit: &'a Endpoint,
    /// What is crossed.
    pub connection: &'a Connection,
    /// The endpoint to arrive at.
    pub entry: &'a Endpoint,
    /// The stage that `entry` is on.
    pub stage: &'a Stage,
}

#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub world_id: String,
    pub published_at: String,
    pub content_hash: String,
    pub tile_size: f64,
    pub layer_height: f64,
}

/// A published world: its stages, and the ways between them.
#[derive(Clone, Debug)]
pub struct Journey {
    header: Header,
    start: usize,
    stages: Table<Stage>,
    endpoints: Table<Endpoint>,
    connections: Table<Connection>,
    /// For each stage, its endpoints.
    endpoints_of: Vec<Vec<usize>>,
    /// For each endpoint, its stage.
    stage_of: Vec<usize>,
    /// For each endpoint, each connection that may be left by it, and the endpoint at its far end.
    links: Vec<Vec<(usize, usize)>>,
}

impl Journey {
    /// The id of the world that this was published from.
    pub fn world_id(&self) -> &str {
        &self.header.world_id
    }

    /// When it was published, in UTC, as RFC 3339.
    pub fn published_at(&self) -> &str {
        &self.header.published_at
    }

    /// Changes when the graph does, and not with time or the order of records.
    pub fn content_hash(&self) -> &str {
        &self.header.content_hash
    }

    /// The side of a tile, in metres.
    pub fn tile_size(&self) -> f64 {
        self.header.tile_size
    }

    /// From one level to the next, in metres.
    pub fn layer_height(&self) -> f64 {
        self.header.layer_height
    }

    /// The stage that the world names as its start, else its first.
    pub fn start(&self) -> Option<&Stage> {
        self.stages.items.get(self.start)
    }

    /// Every stage.
    pub fn stages(&self) -> &[Stage] {
        &self.stages.items
    }

    /// The stage with this id.
    pub fn stage(&self, id: &str) -> Option<&Stage> {
        self.stages.get(id)
    }

    /// The stages that have this tag.
    pub fn stages_tagged(&self, tag: &str) -> impl Iterator<Item = &Stage> {
        self.stages().iter().filter(move |stage| stage.tags.iter().any(|it| it == tag))
    }

    /// The endpoint with this id.
    pub fn endpoint(&self, id: &str) -> Option<&Endpoint> {
        self.endpoints.get(id)
    }

    /// The endpoints of the stage with this id.
    pub fn endpoints_of(&self, stage: &str) -> impl Iterator<Item = &Endpoint> + use<'_> {
        let places = self.stages.place(stage).into_iter().flat_map(|at| &self.endpoints_of[at]);
        places.map(|&at| &self.endpoints.items[at])
    }

    /// Where the endpoint with this id leads: one step for each connection that may be left by it.
    pub fn steps_from(&self, endpoint: &str) -> impl Iterator<Item = Step<'_>> + use<'_> {
        let exit = self.endpoints.place(endpoint).into_iter();
        exit.flat_map(move |exit| self.links[exit].iter().map(move |&link| self.step(exit, link)))
    }

    /// The fewest steps between the stages with these ids: empty from a stage to itself, and
    /// `None` if there is no way or no such stage.
    pub fn route(&self, from: &str, to: &str) -> Option<Vec<Step<'_>>> {
        let (from, to) = (self.stages.place(from)?, self.stages.place(to)?);
        let mut reached_by = vec![None; self.stages.items.len()];
        let mut queue = VecDeque::from([from]);
        while from != to && reached_by[to].is_none() {
            for &exit in &self.endpoints_of[queue.pop_front()?] {
                for &link in &self.links[exit] {
                    let next = self.stage_of[link.1];
                    if next != from && reached_by[next].is_none() {
                        reached_by[next] = Some((exit, link));
                        queue.push_back(next);
                    }
                }
            }
        }
        let back =
            std::iter::successors(reached_by[to], |&(exit, _)| reached_by[self.stage_of[exit]]);
        let mut steps: Vec<_> = back.map(|(exit, link)| self.step(exit, link)).collect();
        steps.reverse();
        Some(steps)
    }

    fn step(&self, exit: usize, (connection, entry): (usize, usize)) -> Step<'_> {
        Step {
            exit: &self.endpoints.items[exit],
            connection: &self.connections.items[connection],
            entry: &self.endpoints.items[entry],
            stage: &self.stages.items[self.stage_of[entry]],
        }
    }
}

/// Building refuses every id that is repeated or names nothing, so no query can miss.
impl Journey {
    pub(crate) fn new(header: Header) -> Self {
        Self {
            header,
            start: 0,
            stages: Table::new("stage"),
            endpoints: Table::new("endpoint"),
            connections: Table::new("connection"),
            endpoints_of: Vec::new(),
            stage_of: Vec::new(),
            links: Vec::new(),
        }
    }

    pub(crate) fn add_stage(&mut self, stage: Stage) -> Result<(), String> {
        self.stages.add(stage.id.clone(), stage)?;
        self.endpoints_of.push(Vec::new());
        Ok(())
    }

    pub(crate) fn add_endpoint(&mut self, endpoint: Endpoint) -> Result<(), String> {
        let stage = self.stages.require(&endpoint.stage)?;
        self.endpoints_of[stage].push(self.endpoints.add(endpoint.id.clone(), endpoint)?);
        self.stage_of.push(stage);
        self.links.push(Vec::new());
        Ok(())
    }

    pub(crate) fn add_connection(&mut self, connection: Connection) -> Result<(), String> {
        let from = self.endpoints.require(&connection.from)?;
        let to = self.endpoints.require(&connection.to)?;
        let one_way = connection.one_way;
        let place = self.connections.add(connection.id.clone(), connection)?;
        self.links[from].push((place, to));
        if !one_way {
            self.links[to].push((place, from));
        }
        Ok(())
    }

    pub(crate) fn start_at(&mut self, stage: &str) -> Result<(), String> {
        self.start = self.stages.require(stage)?;
        Ok(())
    }
}

#[derive(Clone, Debug)]
struct Table<T> {
    noun: &'static str,
    items: Vec<T>,
    places: HashMap<String, usize>,
}

impl<T> Table<T> {
    fn new(noun: &'static str) -> Self {
        Self { noun, items: Vec::new(), places: HashMap::new() }
    }

    fn place(&self, id: &str) -> Option<usize> {
        self.places.get(id).copied()
    }

    fn get(&self, id: &str) -> Option<&T> {
        self.items.get(self.place(id)?)
    }

    fn require(&self, id: &str) -> Result<usize, String> {
        self.place(id).ok_or_else(|| format!("no {} has the id {id:?}", self.noun))
    }

    fn add(&mut self, id: String, item: T) -> Result<usize, String> {
        let place = self.items.len();
        if self.places.insert(id, place).is_some() {
            return Err(format!("duplicate id: an earlier {} has the same", self.noun));
        }
        self.items.push(item);
        Ok(place)
    }
}
