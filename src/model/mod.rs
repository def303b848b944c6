//! Documents as plain data, and the rules that hold for them.

mod aids;
mod boolean;
mod collision;
mod color;
mod extra;
mod file_ids;
mod framing;
pub mod journey;
pub mod limits;
mod named;
mod path;
mod path_edit;
mod path_tidy;
mod piece;
mod prop;
mod prop_edit;
mod records;
mod shape;
mod stage;
mod style;
mod terrain;
mod wall;
mod world;

pub use aids::{Aids, Guide, Orientation, Reference};
pub use boolean::Boolean;
pub use collision::{Body, Payload};
pub use color::{Color, Tint};
pub use extra::Extra;
pub use file_ids::FileIds;
pub use framing::Framing;
pub use journey::{EndpointKind, Side};
pub use named::Named;
pub(crate) use named::named;
pub use path::{Node, NodeId, NodeKind, Path, Segment, Subpath};
pub use path_edit::{Arm, Degree};
pub use piece::Mark;
pub use prop::{Anchor, Collider, EditorSettings, Layer, LayerId, Material, Prop, PropInfo, Sound};
pub use records::{Document, Entry, Id, Records};
pub use shape::{Geometry, Shape};
pub use stage::{
    Artwork, BackgroundGround, Band, Depth, GroundFinish, Object, Piece, PlacedProp, Placement,
    Role, STICKMAN_HEIGHT, Sky, Stage, StageInfo, Stickman, TERRAIN_SIZE, Terrain, TerrainKind,
    Wall, WallFinish,
};
pub use style::{FillRule, Gradient, GradientShape, Paint, Stop, Style};
pub use world::{
    Connection, DEFAULT_TILE_SIZE, Endpoint, Problem, Refusal, Severity, Subject, Tile, World,
    WorldEdit, WorldIndex, WorldInfo, WorldLayer, WorldRecord, WorldStage, fresh_id, neighbour,
    shifted,
};
