//! Documents that are open with unsaved work, which count in place of their files.

use std::path::PathBuf;

use crate::stage::Stage;
use crate::world::World;

#[derive(Clone)]
pub struct OpenDocument {
    /// The document's file, or where that will be.
    pub home: PathBuf,
    /// The file that its references are spelled for.
    pub origin: PathBuf,
    pub contents: Contents,
}

#[derive(Clone)]
pub enum Contents {
    Stage(Stage),
    World(World),
}
