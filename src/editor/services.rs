//! What the app lends every workspace.

use std::path::PathBuf;

use super::Jobs;

#[derive(Clone)]
pub struct Services {
    pub jobs: Jobs,
    /// Holds what can be made again, such as thumbnails.
    pub cache_folder: PathBuf,
}
