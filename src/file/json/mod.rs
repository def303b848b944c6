//! What the JSON formats share.
//!
//! serde_json checks the syntax, once. A reader then cuts the text into slices and asks each for
//! the type it expects. No tree is built, keys may come in any order, and every value knows where
//! in the file it is.

mod fields;
mod split;
mod syntax;
mod value;
mod version;
mod writer;

use std::path::Path;
use std::sync::atomic::AtomicUsize;

pub use fields::Fields;
pub use value::Json;
pub use version::{Version, version, version_under};
pub use writer::{Layout, ObjectWriter, Writer, write_document};

use super::fault::{Notes, Read, report};
use super::{Error, Loaded, text};

/// Hands the keys at the top of a file to `read`.
pub fn read_document<T>(
    bytes: &[u8],
    path: &Path,
    read: impl FnOnce(Fields, &mut Notes) -> Read<T>,
) -> Result<Loaded<T>, Error> {
    let text = text::decode(bytes, path)?;
    let kept = AtomicUsize::new(0);
    report(&text, path, syntax::places, |notes| read(Json::root(&text, &kept)?.fields()?, notes))
}
