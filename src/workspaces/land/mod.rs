//! The workspace of a land style: a list of its parts, their inspector, and a hill that wears it.

mod art;
mod canvas;
mod inspector;
mod parts;
mod workspace;

#[cfg(feature = "internals")]
pub use art::StyleDocument;
pub use workspace::LandWorkspace;
