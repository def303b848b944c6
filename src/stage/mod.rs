//! A stage: walls, ground, artwork and actors under a sky, with its rules and its file.
//!
//! Each kind of piece is one file in `pieces/`. Code outside this module does not ask for a piece's
//! kind, but for its [`Abilities`], its [`Settings`], its properties or its [`Resolved`] form.

mod animation;
mod area_shape;
mod document;
mod door;
mod file;
mod gait;
mod game_view;
mod group;
mod kind;
mod landform;
mod layers;
mod mark;
mod object;
mod own_sky;
mod pieces;
mod placed_path;
mod placement;
mod prefabs;
mod properties;
mod reader;
mod recolor;
mod references;
mod resolved;
mod route;
mod settings;
mod storage;
mod transform;

pub use animation::PlacedAnimation;
pub use area_shape::AreaShape;
pub use document::{Stage, StageInfo};
pub use door::MARKER_DOOR_SIDE;
pub use gait::{Gait, Move};
pub use game_view::{GameView, STAGE_PIXELS, are_limits};
pub use group::Group;
pub use kind::{Abilities, LastSeen, Symbol};
pub use landform::{LEDGE_LEEWAY, LEDGE_THICKNESS, Landform, PLAIN_LAND, is_top};
pub use layers::{Layer, LayerId, Layers, parallax_shift};
pub use mark::Mark;
pub use object::Object;
pub use own_sky::{OwnSky, SkyProp};
pub use pieces::*;
pub use placed_path::PlacedPath;
pub use placement::Placement;
pub use prefabs::{
    PREFABS_FOLDER, PrefabError, PrefabProblem, Prefabs, Template, Weight, flattened, inner_id,
    is_among, load_flat_stage, pack,
};
pub use references::{rebase_references, remember_bounds};
pub use resolved::{Band, Look, Resolved, Solid, Surface, Walker, edge_slack};
pub use settings::{Collision, Depth, Role, Settings};
pub use storage::{
    is_stage_file, load_stage, load_stage_strictly, load_stage_with, parse_stage, save_stage,
};
#[cfg(feature = "editor")]
pub use storage::{merge_stage_files, stage_text};
