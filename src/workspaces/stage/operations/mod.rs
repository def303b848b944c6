//! What commands, tools and panels do to the canvas, by subject.

pub mod adding;
pub mod annotations;
pub mod artwork;
pub mod clipboard;
pub mod colors;
pub mod doors;
pub mod finishes;
pub mod game_view;
pub mod groups;
pub mod land;
pub mod layers;
pub mod marks;
pub mod missing;
pub mod moving;
pub mod player;
pub mod prefabs;
pub mod routes;
pub mod selection;
pub mod sky;
pub mod transform;
pub mod typed;
