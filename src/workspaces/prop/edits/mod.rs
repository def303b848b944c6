//! Changes to a prop that commands and panels make.

pub mod animations;
pub mod clipboard;
pub mod colors;
pub mod game_data;
pub mod gradients;
pub mod keys;
pub mod layers;
pub mod masks;
pub mod parts;
pub mod shapes;
pub mod text;
pub mod transforms;
pub mod tree;
