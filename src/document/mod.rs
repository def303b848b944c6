//! What every kind of document is made of.

mod extra;
#[cfg(feature = "authoring")]
mod file_ids;
mod framing;
pub mod limits;
mod named;
mod packing;
mod records;

pub use extra::Extra;
#[cfg(feature = "authoring")]
pub use file_ids::{FileIds, fresh_id};
pub use framing::Framing;
pub use named::Named;
pub(crate) use named::named;
#[cfg(feature = "editor")]
pub use packing::SharedRun;
pub use packing::{Packable, Packer, bytes_of};
pub use records::{Document, Entry, Id, Records};
