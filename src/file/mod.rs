//! What reading and writing any document needs: the disk, JSON, and messages that name a place.

mod codec;
pub mod disk;
pub mod fault;
mod format;
pub mod json;
mod message;
mod names;
pub mod quirks;
#[cfg(feature = "editor")]
mod stamp;
pub mod text;

pub use codec::{Codec, Written};
pub use disk::{documents_under, read as read_file, write_atomically};
pub use format::Format;
pub use message::{Error, Loaded, Message, Warning};
pub use names::{first_free_name, name_or_stem, stem_of, unused_name};
#[cfg(feature = "editor")]
pub use stamp::DiskStamp;
