//! Writing the Journey graph of a world.

use std::path::Path;
use std::time::SystemTime;

use serde_json::Value;

use super::values::ENDPOINT_TYPE;
use super::write;
use crate::document::Extra;
use crate::file::json::{Layout, ObjectWriter, write_document};
use crate::file::{Error, Format, Loaded, Warning, Written, write_atomically};
use crate::types::Description;
use crate::world::{Severity, WorldIndex, WorldRecord};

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
    let Written { text, remarks } = journey_graph(index, &hash);

    write_atomically(output, |file| file.write_all(text.as_bytes()))?;
    let warnings = remarks.into_iter().map(|remark| Warning::new(output, remark)).collect();
    Ok(Loaded { value: hash, warnings })
}

/// The text of the Journey graph, for a world that has no errors.
pub fn journey_graph(index: &WorldIndex, hash: &str) -> Written {
    let info = &index.world().info;
    // A clock that is set before 1970 cannot be spelled.
    let now = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH));
    // A game that reads only 1.0 would let its player through what is shut.
    let is_version_2 = index.world().connections().any(|(_, it)| it.is_restricted());
    write_document(Extra::NONE, |root| {
        root.text("schemaVersion", if is_version_2 { "2.0" } else { "1.0" });
        root.text("sourceWorldLayoutId", &info.id);
        root.text("publishedAt", &now.to_string());
        root.text("contentHash", hash);
        root.number("tileSize", info.tile_size);
        root.number("layerHeight", info.layer_height);
        write::optional(root, "start", info.start.as_deref());
        write::records(root, index.world(), is_version_2, |out, record| {
            if let Some(stage) = record.as_stage() {
                out.key("level").literal(index.find_layer(&stage.layer).map_or(0, |it| it.level));
            }
            resolved(out, record, &index.values_of(record));
        });
    })
}

fn resolved(out: &mut ObjectWriter, record: &WorldRecord, values: &Description) {
    write::optional(out, "name", Some(record.metadata().name()).filter(|name| !name.is_empty()));
    if let Some(type_def) = values.type_def() {
        let key = if record.as_endpoint().is_some() { ENDPOINT_TYPE } else { "type" };
        out.text(key, &type_def.name);
        out.key("fields").unknown(Layout::Inline, &Value::from_iter(values.resolved_fields()));
    }
}
