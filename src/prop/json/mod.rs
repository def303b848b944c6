//! `.prop`: reads 1.0, 1.1 and 2.0, and writes 1.1 unless its readers would get the prop wrong.
//!
//! The versions share one layout. 2.0 adds the keys that change drawing or collision; the keys
//! that change neither are written in either version, and 1.1 readers skip them.

mod aids;
mod read;
mod read_shape;
mod reader;
mod schema;
mod version;
mod write;

pub use read::read;
pub use schema::{cap_id, join_id};
pub use write::write;
