//! New projects, made from the content that the program carries.

use std::fs;
use std::path::Path;

use crate::file::{Error, quirks};
use crate::project::CONTENT;
use crate::types::Types;

/// Each file of `content/`, by its path within a project.
const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/content.rs"));

/// Until a clone names the driver, git merges by lines as usual.
const GIT_ATTRIBUTES: &str = "\
# To merge stages and types item by item, run this once in each clone:
#   git config merge.backlot.driver \"backlot merge %O %A %B %P\"
*.scene merge=backlot
/types.json merge=backlot
";
const READY_MADE_TYPES: &[u8] = include_bytes!("../../types.json");

pub const SAMPLE_GAME: &str = "content/sample_game/fox_trail.world";

/// Never overwrites: a folder that is already a project is refused, and one that has types keeps them.
pub fn create(folder: &Path) -> Result<(), Error> {
    let content = folder.join(CONTENT);
    if content.exists() {
        return Err(Error::new(folder, "it is already a project: it has a content folder"));
    }
    let write = || {
        fs::create_dir_all(folder)?;
        // Built aside and renamed, so that a failure leaves no half of a project.
        let aside = tempfile::Builder::new().prefix(".backlot-").tempdir_in(folder)?;
        for (name, bytes) in BUILT_IN {
            let file = aside.path().join(name);
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(file, bytes)?;
        }
        let attributes = folder.join(".gitattributes");
        if attributes.symlink_metadata().is_err() {
            fs::write(attributes, GIT_ATTRIBUTES)?;
        }
        let types = folder.join(Types::FILE_NAME);
        if !types.exists() {
            fs::write(aside.path().join(Types::FILE_NAME), READY_MADE_TYPES)?;
            quirks::rename(&aside.path().join(Types::FILE_NAME), &types)?;
        }
        quirks::rename(&aside.path().join(CONTENT), &content)
    };
    write().map_err(|cause| Error::new(folder, format!("the project was not made: {cause}")))
}
