//! What every kind of document is made of.

mod extra;
mod framing;
pub mod limits;
mod named;
mod records;

pub use extra::Extra;
pub use framing::Framing;
pub use named::Named;
pub(crate) use named::named;
pub use records::{Document, Entry, Id, Records};
