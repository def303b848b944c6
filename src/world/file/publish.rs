//! Writing the Journey graph of a world.

use std::path::Path;
use std::time::SystemTime;

use super::write;
use crate::document::Extra;
use crate::file::json::write_document;
use crate::file::{Error, Format, Loaded, Warning, Written, write_atomically};
use crate::world::{Severity, WorldIndex};

/// Writes `output` and nothing else, and only if the world has no errors. Gives the content
/// hash, for [`crate::world::World::published`].
pub fn publish(index: &WorldIndex, output: &Path) -> Result<Loaded<String>, Error> {
    if let Ok(format) = Format::of(output) {
        let extension = format.extension();
        let cause = format!("a Journey graph is not a .{extension} file; publish to a .json file");
        return Err(Error::new(output, cause));
    }
    let problems = index.problems(|_| true);
    if let Some(error) = problems.iter().find(|it| it.severity == Severity::Error) {
        return Err(Error::new(output, format!("not published: {}", error.message)));
    }
    let hash = index.content_hash();
    let Written { text, remarks } = graph(index, &hash);

    write_atomically(output, |file| file.write_all(text.as_bytes()))?;
    let warnings = remarks.into_iter().map(|remark| Warning::new(output, remark)).collect();
    Ok(Loaded { value: hash, warnings })
}

fn graph(index: &WorldIndex, hash: &str) -> Written {
    let info = &index.world().info;
    // A clock that is set before 1970 cannot be spelled.
    let now = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH));
    write_document(Extra::NONE, |root| {
        root.text("schemaVersion", "1.0");
        root.text("sourceWorldLayoutId", &info.id);
        root.text("publishedAt", &now.to_string());
        root.text("contentHash", hash);
        root.number("tileSize", info.tile_size);
        root.number("layerHeight", info.layer_height);
        write::optional(root, "start", info.start.as_deref());
        write::records(root, index.world(), |out, record| {
            if let Some(stage) = record.as_stage() {
                out.key("level").literal(index.find_layer(&stage.layer).map_or(0, |it| it.level));
            }
        });
    })
}
