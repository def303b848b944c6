//! The file that makes a copy of the program a game.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::file::json::{self, Fields, Json};
use crate::file::{Error, disk};

/// The game's project, beside its program.
pub const DATA: &str = "data";
pub const MANIFEST: &str = "data/backlot-game.json";

/// `worlds` are places in [`DATA`].
pub fn text(worlds: &[String]) -> String {
    format!("{:#}\n", json!({"version": "1.0", "worlds": worlds}))
}

/// The files of the worlds that `program` plays. `None` if it is not a game, but the editor.
pub fn worlds_beside(program: &Path) -> Option<Result<Vec<PathBuf>, Error>> {
    let folder = program.parent()?;
    let manifest = Some(folder.join(MANIFEST)).filter(|it| it.exists())?;
    let places = |mut root: Fields, _: &mut _| {
        json::version_under("version", &mut root, &[(1, 0)])?;
        root.or_default("worlds", |list| list.list(Json::string))
    };
    let read =
        disk::read(&manifest).and_then(|bytes| json::read_document(&bytes, &manifest, places));
    Some(read.and_then(|places| match &places.value[..] {
        [] => Err(Error::new(&manifest, "it names no world")),
        places => Ok(places.iter().map(|place| folder.join(DATA).join(place)).collect()),
    }))
}
