//! `.prop`: reads 1.0, 1.1, 2.0 and 3.0, and writes the oldest from 1.1 on that holds the prop.
//!
//! The versions share one layout. 2.0 adds the keys that change drawing or collision; the keys
//! that change neither are written in either version, and 1.1 readers skip them. The keys of 3.0
//! are unknown data in any older file. Such a key is read with `Reader::since_3`, has a line in
//! `version::beyond_2_0`, and is named in one of the writer's `SINCE_3` lists.

mod aids;
mod animations;
mod parts;
mod read;
mod read_shape;
mod reader;
mod schema;
mod text;
mod version;
mod write;

pub use read::read;
pub use schema::{cap_id, join_id};
pub use write::write;
