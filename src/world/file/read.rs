//! Reading a `.world` file.

use std::path::Path;

use super::values::{id, lists, metres, optional_text, restrictions, tags, tile, tiles, whole};
use crate::document::Records;
use crate::file::fault::{Budget, Notes, Read};
use crate::file::json::{Fields, Json};
use crate::file::{Error, Loaded, json};
use crate::types::Metadata;
use crate::world::{Connection, Endpoint, World, WorldInfo, WorldLayer, WorldRecord, WorldStage};

pub fn read(bytes: &[u8], path: &Path) -> Result<Loaded<World>, Error> {
    json::read_document(bytes, path, |mut root, notes| {
        let is_version_2 = json::version(&mut root, &[(1, 0), (2, 0)])? >= (2, 0);
        let mut reader = Reader { notes, is_version_2 };
        // Without these, a misspelt key or another kind of file would open as an empty world.
        if let Some(key) = ["layers", "stages"].into_iter().find(|key| root.peek(key).is_none()) {
            return Err(root.missing(key));
        }
        let [layers, stages, endpoints, connections] =
            lists(&mut root, ["layers", "stages", "endpoints", "connections"])?;
        let (mut records, mut budget) = (Records::default(), Budget::vertices());
        for item in stages {
            records.push(WorldRecord::Stage(stage(item.fields()?, &mut reader, &mut budget)?));
        }
        for item in endpoints {
            records.push(WorldRecord::Endpoint(endpoint(item.fields()?, &mut reader)?));
        }
        for item in connections {
            records.push(WorldRecord::Connection(connection(item.fields()?, &mut reader)?));
        }
        let published = optional_text(&mut root, "published")?;
        Ok(World { info: info(root, &layers)?, records, published })
    })
}

struct Reader<'n> {
    notes: &'n mut Notes,
    is_version_2: bool,
}

impl Reader<'_> {
    /// Reads metadata, unless the file is older than version 2, in which its keys are other programs'.
    fn metadata(
        &mut self,
        fields: &mut Fields,
        read: fn(&mut Fields, &mut Notes) -> Read<Metadata>,
    ) -> Read<Metadata> {
        if self.is_version_2 { read(fields, self.notes) } else { Ok(Metadata::default()) }
    }
}

fn name_and_type(fields: &mut Fields, notes: &mut Notes) -> Read<Metadata> {
    Metadata::read_type(fields, notes)?.and_name(fields, notes)
}

fn info(mut root: Fields, layers: &[Json]) -> Read<WorldInfo> {
    let layers = layers.iter().zip(0..).map(|(item, place)| layer(item.fields()?, place));
    Ok(WorldInfo {
        id: id(&mut root, "id")?,
        name: root.or_default("name", Json::string)?,
        tile_size: metres(&mut root, "tile_size")?,
        layer_height: metres(&mut root, "layer_height")?,
        layers: layers.collect::<Read<_>>()?,
        start: optional_text(&mut root, "start")?.map(Into::into),
        extra: root.finish()?,
    })
}

fn layer(mut fields: Fields, place: i32) -> Read<WorldLayer> {
    Ok(WorldLayer {
        id: id(&mut fields, "id")?,
        name: fields.or_default("name", Json::string)?,
        level: fields.optional("level", whole)?.unwrap_or(place),
        extra: fields.finish()?,
    })
}

fn stage(mut fields: Fields, reader: &mut Reader, budget: &mut Budget) -> Read<WorldStage> {
    Ok(WorldStage {
        id: id(&mut fields, "id")?,
        name: fields.or_default("name", Json::string)?,
        layer: id(&mut fields, "layer")?,
        tiles: tiles(&mut fields, budget)?,
        scene: optional_text(&mut fields, "scene")?.map(|path| path.replace('\\', "/").into()),
        color: fields.optional("color", Json::tint)?,
        metadata: reader.metadata(&mut fields, Metadata::read_type)?,
        tags: tags(&mut fields)?,
        extra: fields.finish()?,
    })
}

fn endpoint(mut fields: Fields, reader: &mut Reader) -> Read<Endpoint> {
    Ok(Endpoint {
        id: id(&mut fields, "id")?,
        stage: id(&mut fields, "stage")?,
        kind: fields.required("type", Json::named)?,
        tile: fields.required("tile", tile)?,
        side: fields.optional("side", Json::named)?,
        required: fields.or_default("required", Json::boolean)?,
        metadata: reader.metadata(&mut fields, name_and_type)?,
        tags: tags(&mut fields)?,
        extra: fields.finish()?,
    })
}

fn connection(mut fields: Fields, reader: &mut Reader) -> Read<Connection> {
    let (one_way, requires) = restrictions(&mut fields, reader.is_version_2)?;
    Ok(Connection {
        id: id(&mut fields, "id")?,
        from: id(&mut fields, "from")?,
        to: id(&mut fields, "to")?,
        one_way,
        requires,
        metadata: reader.metadata(&mut fields, name_and_type)?,
        tags: tags(&mut fields)?,
        extra: fields.finish()?,
    })
}
