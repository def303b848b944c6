//! Text scenes for Godot 4.2 and later, made only of its built-in classes.

mod animation;
mod drawing;
mod metadata;
mod parts;
mod prop;
mod sounds;
mod stage;
mod tscn;

pub use prop::prop_scene;
pub use stage::stage_scene;
