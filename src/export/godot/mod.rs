//! Text scenes for Godot 4.3 and later, made of its built-in classes and a few small scripts.

mod animation;
mod characters;
mod colliders;
mod contents;
mod copies;
mod drawing;
mod instancing;
mod metadata;
mod objects;
mod parts;
mod project;
mod prop;
mod scene;
mod scripts;
mod setting;
mod sky;
mod sounds;
mod stage;
mod surfaces;
mod tscn;
mod tumbling;
mod value;

pub use copies::Copies;
pub use instancing::instance_copy;
pub use project::{MAIN_SCENE, SETTINGS, main_scene, project_settings, world_scene};
pub use prop::{PropScene, prop_losses, prop_place};
pub use scene::Scene;
pub use scripts::script_text;
pub use setting::{Needs, PropScenes, Setting, stem};
pub use stage::{StageScene, prefab_scene, stage_scene};
pub use surfaces::TEXTURE_IMPORT;
pub use tscn::to_tscn;
