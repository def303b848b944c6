//! Stages as Tiled maps, in what the loaders of Unity, Bevy, LÖVE and Phaser all read.
//!
//! A map is built in Tiled's JSON, and its XML and Lua are made from that.

mod colliders;
mod contents;
mod files;
mod lua;
mod map;
mod pictures;
mod properties;
mod stage;
mod tiles;
mod tmx;

pub(super) use files::write;
