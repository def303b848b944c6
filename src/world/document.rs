//! A world as plain data.

use std::sync::Arc;

use super::journey::{EndpointKind, Side};
#[cfg(feature = "authoring")]
use crate::document::fresh_id;
use crate::document::{Document, Extra, Id, Records, limits};
use crate::paint::Tint;
use crate::rules::{Condition, If};
use crate::types::{Carrier, Metadata};

/// `[x, y]` on a layer's grid; y points south.
pub type Tile = [i32; 2];

/// The default side of a tile and height of a layer, in metres.
pub const DEFAULT_TILE_SIZE: f64 = 24.0;

#[derive(Clone, Debug)]
pub struct World {
    pub info: WorldInfo,
    pub records: Records<WorldRecord>,
    /// The content hash when last published. Saved with the world, but outside its history,
    /// since undo takes back no publishing.
    pub published: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorldInfo {
    pub id: Arc<str>,
    pub name: String,
    /// Metres.
    pub tile_size: f64,
    /// Metres.
    pub layer_height: f64,
    pub layers: Vec<WorldLayer>,
    /// The id of the start stage. `None` means the first stage.
    pub start: Option<Arc<str>>,
    pub extra: Extra,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorldLayer {
    pub id: Arc<str>,
    pub name: String,
    /// How many layer heights the layer is above the ground.
    pub level: i32,
    pub extra: Extra,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WorldRecord {
    Stage(WorldStage),
    Endpoint(Endpoint),
    Connection(Connection),
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorldStage {
    pub id: Arc<str>,
    pub name: String,
    pub layer: Arc<str>,
    /// The tiles that the stage covers, each once, in the order of the file.
    pub tiles: Vec<Tile>,
    /// The path of a `.scene`, as the file gives it.
    pub scene: Option<Arc<str>>,
    pub color: Option<Tint>,
    pub tags: Vec<String>,
    /// The stage's type and fields.
    pub metadata: Metadata,
    pub extra: Extra,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Endpoint {
    pub id: Arc<str>,
    pub stage: Arc<str>,
    pub kind: EndpointKind,
    pub tile: Tile,
    pub side: Option<Side>,
    pub required: bool,
    pub tags: Vec<String>,
    /// The endpoint's name, type and fields.
    pub metadata: Metadata,
    pub extra: Extra,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Connection {
    pub id: Arc<str>,
    pub from: Arc<str>,
    pub to: Arc<str>,
    /// It leads from `from` to `to`, and not back.
    pub one_way: bool,
    /// All must hold for the player to pass.
    pub requires: Vec<Condition>,
    pub tags: Vec<String>,
    /// The connection's name, type and fields.
    pub metadata: Metadata,
    pub extra: Extra,
}

/// The tile that is `by` from `tile`. `None` past the coordinate limit.
pub fn shifted(tile: Tile, by: [i32; 2]) -> Option<Tile> {
    let axis = |i: usize| {
        tile[i].checked_add(by[i]).filter(|&at| limits::COORDINATE.contains(&f64::from(at)))
    };
    Some([axis(0)?, axis(1)?])
}

/// The tile across `side`.
pub fn neighbour(tile: Tile, side: Side) -> Option<Tile> {
    let by = match side {
        Side::North => [0, -1],
        Side::East => [1, 0],
        Side::South => [0, 1],
        Side::West => [-1, 0],
    };
    shifted(tile, by)
}

impl World {
    /// A world with one empty layer.
    #[cfg(feature = "authoring")]
    pub fn new(name: &str) -> Self {
        let mut info = WorldInfo {
            id: fresh_id(),
            name: name.into(),
            tile_size: DEFAULT_TILE_SIZE,
            layer_height: DEFAULT_TILE_SIZE,
            layers: Vec::new(),
            start: None,
            extra: Extra::default(),
        };
        info.add_layer("Surface");
        Self { info, records: Records::default(), published: None }
    }

    /// The stages, in the order of the file.
    pub fn stages(&self) -> impl Iterator<Item = (Id, &WorldStage)> {
        self.records.in_order().filter_map(|(id, record)| Some((id, record.as_stage()?)))
    }

    /// The endpoints, in the order of the file.
    pub fn endpoints(&self) -> impl Iterator<Item = (Id, &Endpoint)> {
        self.records.in_order().filter_map(|(id, record)| Some((id, record.as_endpoint()?)))
    }

    /// The connections, in the order of the file.
    pub fn connections(&self) -> impl Iterator<Item = (Id, &Connection)> {
        self.records.in_order().filter_map(|(id, record)| Some((id, record.as_connection()?)))
    }

    pub fn has_metadata(&self) -> bool {
        self.records.iter().any(|(_, record)| !record.metadata().is_empty())
    }

    /// Whether any record has what only version 2.0 holds.
    pub fn needs_version_2(&self) -> bool {
        self.has_metadata() || self.connections().any(|(_, it)| it.is_restricted())
    }

    pub fn stage(&self, id: Id) -> Option<&WorldStage> {
        self.records.get(id)?.as_stage()
    }

    pub fn endpoint(&self, id: Id) -> Option<&Endpoint> {
        self.records.get(id)?.as_endpoint()
    }

    pub fn connection(&self, id: Id) -> Option<&Connection> {
        self.records.get(id)?.as_connection()
    }
}

/// A file lists each kind of record apart, so the order between kinds does not count.
impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        (&self.info, &self.published) == (&other.info, &other.published)
            && self.stages().map(|it| it.1).eq(other.stages().map(|it| it.1))
            && self.endpoints().map(|it| it.1).eq(other.endpoints().map(|it| it.1))
            && self.connections().map(|it| it.1).eq(other.connections().map(|it| it.1))
    }
}

impl Document for World {
    type Info = WorldInfo;
    type Record = WorldRecord;

    fn info(&self) -> &WorldInfo {
        &self.info
    }

    fn info_mut(&mut self) -> &mut WorldInfo {
        &mut self.info
    }

    fn records(&self) -> &Records<WorldRecord> {
        &self.records
    }

    fn records_mut(&mut self) -> &mut Records<WorldRecord> {
        &mut self.records
    }
}

impl WorldInfo {
    /// Adds a layer above all others, and returns its id.
    #[cfg(feature = "authoring")]
    pub fn add_layer(&mut self, name: &str) -> Arc<str> {
        let top = self.layers.iter().map(|layer| layer.level).max();
        let highest = *limits::COORDINATE.end() as i32;
        let (id, level) = (fresh_id(), top.map_or(0, |top| top.saturating_add(1).min(highest)));
        let extra = Extra::default();
        self.layers.push(WorldLayer { id: id.clone(), name: name.into(), level, extra });
        id
    }

    /// Moves a layer in the list. Each place in the list keeps its level.
    pub fn move_layer(&mut self, from: usize, to: usize) {
        if from.max(to) < self.layers.len() {
            let levels: Vec<_> = self.layers.iter().map(|layer| layer.level).collect();
            let layer = self.layers.remove(from);
            self.layers.insert(to, layer);
            for (layer, level) in self.layers.iter_mut().zip(levels) {
                layer.level = level;
            }
        }
    }
}

impl WorldRecord {
    /// The id that the file gives. In a valid world it is unique among the records of its kind.
    pub fn file_id(&self) -> &Arc<str> {
        match self {
            Self::Stage(WorldStage { id, .. })
            | Self::Endpoint(Endpoint { id, .. })
            | Self::Connection(Connection { id, .. }) => id,
        }
    }

    pub fn tags(&self) -> &[String] {
        let (Self::Stage(WorldStage { tags, .. })
        | Self::Endpoint(Endpoint { tags, .. })
        | Self::Connection(Connection { tags, .. })) = self;
        tags
    }

    pub fn set_tags(&mut self, new: Vec<String>) {
        let (Self::Stage(WorldStage { tags, .. })
        | Self::Endpoint(Endpoint { tags, .. })
        | Self::Connection(Connection { tags, .. })) = self;
        *tags = new;
    }

    pub fn metadata(&self) -> &Metadata {
        let (Self::Stage(WorldStage { metadata, .. })
        | Self::Endpoint(Endpoint { metadata, .. })
        | Self::Connection(Connection { metadata, .. })) = self;
        metadata
    }

    pub fn metadata_mut(&mut self) -> &mut Metadata {
        let (Self::Stage(WorldStage { metadata, .. })
        | Self::Endpoint(Endpoint { metadata, .. })
        | Self::Connection(Connection { metadata, .. })) = self;
        metadata
    }

    pub fn carrier(&self) -> Carrier<'_> {
        let metadata = self.metadata();
        let name = self.as_stage().map_or(metadata.name(), |stage| &stage.name);
        Carrier { name, tags: self.tags(), metadata }
    }

    pub fn as_stage(&self) -> Option<&WorldStage> {
        if let Self::Stage(stage) = self { Some(stage) } else { None }
    }

    pub fn as_endpoint(&self) -> Option<&Endpoint> {
        if let Self::Endpoint(endpoint) = self { Some(endpoint) } else { None }
    }

    pub fn as_connection(&self) -> Option<&Connection> {
        if let Self::Connection(connection) = self { Some(connection) } else { None }
    }
}

impl WorldStage {
    #[cfg(feature = "authoring")]
    pub fn new(name: &str, layer: Arc<str>, tiles: Vec<Tile>) -> Self {
        let (scene, color, tags, metadata, extra) = Default::default();
        Self {
            id: fresh_id(),
            name: name.into(),
            layer,
            tiles,
            scene,
            color,
            tags,
            metadata,
            extra,
        }
    }
}

impl Endpoint {
    /// The endpoint's name, or else a description such as "East socket".
    #[cfg(feature = "editor")]
    pub fn title(&self) -> String {
        use crate::document::Named;
        match self.side {
            _ if !self.metadata.name().is_empty() => self.metadata.name().to_owned(),
            Some(side) => format!("{} {}", side.label(), self.kind.id()),
            None => self.kind.label().to_owned(),
        }
    }

    /// A new endpoint, which is required until the user says otherwise.
    #[cfg(feature = "authoring")]
    pub fn new(stage: Arc<str>, kind: EndpointKind, tile: Tile, side: Option<Side>) -> Self {
        let (tags, metadata, extra) = Default::default();
        Self { id: fresh_id(), stage, kind, tile, side, required: true, tags, metadata, extra }
    }
}

impl Connection {
    #[cfg(feature = "authoring")]
    pub fn new(from: Arc<str>, to: Arc<str>) -> Self {
        let (one_way, requires, tags, metadata, extra) = Default::default();
        Self { id: fresh_id(), from, to, one_way, requires, tags, metadata, extra }
    }

    /// Whether it says who may pass, which only version 2.0 holds.
    pub fn is_restricted(&self) -> bool {
        self.one_way || !self.requires.is_empty()
    }

    /// What it takes to pass, in words.
    pub fn requirement(&self) -> String {
        Vec::from_iter(self.requires.iter().map(|it| it.sentence(&|_| None)))
            .join(" and ")
            .replace("the variable ", "")
    }

    /// Why what it requires cannot work, each with the place of its condition.
    pub fn requirement_faults(&self) -> impl Iterator<Item = (usize, String)> {
        self.requires.iter().enumerate().flat_map(|(index, condition)| {
            let once = (condition.word() == Some(If::Once))
                .then(|| "\"once\" is only for rules".to_owned());
            let faults = condition.faults().into_iter().chain(once);
            faults.map(move |fault| (index, format!("requirement {}: {fault}", index + 1)))
        })
    }
}
