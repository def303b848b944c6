//! What the JSON formats share.
//!
//! serde_json checks the syntax, once. A reader then cuts the text into slices and asks each for
//! the type it expects. No tree is built, keys may come in any order, and every value knows where
//! in the file it is.

mod merge;
mod reader;
mod split;
mod subpath;
mod syntax;
mod version;
mod writer;

pub use merge::{merge_texts, merged_order};
#[cfg(feature = "editor")]
pub use reader::read_value;
pub use reader::{Fields, Json, read_document, read_text};
pub use subpath::{PointKeys, read_subpath, write_subpath, write_vertex_flags};
pub use version::{Version, version, version_under};
pub use writer::{Layout, ObjectWriter, Writer, write_document};
