//! What every kind of document is made of.

mod extra;
#[cfg(feature = "authoring")]
mod file_ids;
mod framing;
pub mod limits;
mod named;
mod records;

pub use extra::Extra;
#[cfg(feature = "authoring")]
pub use file_ids::{FileIds, fresh_id};
pub use framing::Framing;
pub use named::Named;
pub(crate) use named::named;
pub use records::{Document, Entry, Id, Records};
