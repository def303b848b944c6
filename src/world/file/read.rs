//! Reading a `.world` file.

use std::path::Path;

use super::values::{id, lists, metres, optional_text, tags, tile, tiles, whole};
use crate::document::Records;
use crate::file::fault::{Budget, Read};
use crate::file::json::{Fields, Json};
use crate::file::{Error, Loaded, json};
use crate::world::{Connection, Endpoint, World, WorldInfo, WorldLayer, WorldRecord, WorldStage};

pub fn read(bytes: &[u8], path: &Path) -> Result<Loaded<World>, Error> {
    json::read_document(bytes, path, |mut root, _| {
        json::version(&mut root, &[(1, 0)])?;
        // Without these, a misspelt key or another kind of file would open as an empty world.
        if let Some(key) = ["layers", "stages"].into_iter().find(|key| root.peek(key).is_none()) {
            return Err(root.missing(key));
        }
        let [layers, stages, endpoints, connections] =
            lists(&mut root, ["layers", "stages", "endpoints", "connections"])?;
        let (mut records, mut budget) = (Records::default(), Budget::vertices());
        for item in stages {
            records.push(WorldRecord::Stage(stage(item.fields()?, &mut budget)?));
        }
        for item in endpoints {
            records.push(WorldRecord::Endpoint(endpoint(item.fields()?)?));
        }
        for item in connections {
            records.push(WorldRecord::Connection(connection(item.fields()?)?));
        }
        let published = optional_text(&mut root, "published")?;
        Ok(World { info: info(root, &layers)?, records, published })
    })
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

fn stage(mut fields: Fields, budget: &mut Budget) -> Read<WorldStage> {
    Ok(WorldStage {
        id: id(&mut fields, "id")?,
        name: fields.or_default("name", Json::string)?,
        layer: id(&mut fields, "layer")?,
        tiles: tiles(&mut fields, budget)?,
        scene: optional_text(&mut fields, "scene")?.map(|path| path.replace('\\', "/").into()),
        color: fields.optional("color", Json::tint)?,
        tags: tags(&mut fields)?,
        extra: fields.finish()?,
    })
}

fn endpoint(mut fields: Fields) -> Read<Endpoint> {
    Ok(Endpoint {
        id: id(&mut fields, "id")?,
        stage: id(&mut fields, "stage")?,
        kind: fields.required("type", Json::named)?,
        tile: fields.required("tile", tile)?,
        side: fields.optional("side", Json::named)?,
        required: fields.or_default("required", Json::boolean)?,
        tags: tags(&mut fields)?,
        extra: fields.finish()?,
    })
}

fn connection(mut fields: Fields) -> Read<Connection> {
    Ok(Connection {
        id: id(&mut fields, "id")?,
        from: id(&mut fields, "from")?,
        to: id(&mut fields, "to")?,
        tags: tags(&mut fields)?,
        extra: fields.finish()?,
    })
}
