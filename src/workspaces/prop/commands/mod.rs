//! Every command that works on the prop's canvas.

mod animation;
mod game_data;
mod parts;
mod shapes;
mod table;
mod text;
mod tools;
mod view;

pub use table::{all, find, is_free};
