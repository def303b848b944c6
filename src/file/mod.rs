//! What reading and writing any document needs: the disk, JSON, and messages that name a place.

mod codec;
pub mod disk;
pub mod fault;
mod format;
mod free_names;
pub mod json;
mod message;
pub mod quirks;
#[cfg(feature = "editor")]
mod stamp;
pub mod text;

pub use codec::{Codec, Written};
pub use disk::{documents_under, read as read_file, write_atomically};
pub use format::Format;
pub use free_names::{first_free_name, unused_name};
pub use message::{Error, Loaded, Message, Warning};
#[cfg(feature = "editor")]
pub use stamp::DiskStamp;
