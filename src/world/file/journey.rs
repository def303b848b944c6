//! Reading a published Journey graph.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Map, Value};

use super::values::{
    ENDPOINT_TYPE, id, lists, metres, optional_text, restrictions, tags, tile, tiles, whole,
};
use crate::file::fault::{Budget, Fault, Read};
use crate::file::json::{Fields, Json};
use crate::file::{Error, disk, json};
use crate::rules::Condition;
use crate::world::journey::{Connection, Endpoint, Header, Journey, Stage};

impl Journey {
    /// Loads a file that `backlot publish` or the editor wrote.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        read(&disk::read(path.as_ref())?, path.as_ref())
    }

    /// Reads a published file that is already in memory.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        read(bytes, Path::new("Journey graph"))
    }
}

pub fn read(bytes: &[u8], path: &Path) -> Result<Journey, Error> {
    let loaded = json::read_document(bytes, path, |mut root, _| {
        if root.peek("schemaVersion").is_none() && root.peek("layers").is_some() {
            return Err(Fault::invalid(root.json.raw, "this is a world; publish it first"));
        }
        let version = json::version_under("schemaVersion", &mut root, &[(1, 0), (2, 0)])?;
        let mut journey = Journey::new(header(&mut root)?);
        let [stages, endpoints, connections] =
            lists(&mut root, ["stages", "endpoints", "connections"])?;
        let mut budget = Budget::vertices();
        for item in stages {
            journey.add_stage(stage(item.fields()?, &mut budget)?).map_err(at(item))?;
        }
        for item in endpoints {
            journey.add_endpoint(endpoint(item.fields()?)?).map_err(at(item))?;
        }
        for item in connections {
            journey
                .add_connection(connection(item.fields()?, version >= (2, 0))?)
                .map_err(at(item))?;
        }
        root.optional("start", |start| journey.start_at(&start.text()?).map_err(at(start)))?;
        Ok(journey)
    });
    Ok(loaded?.value)
}

fn at(json: Json<'_>) -> impl FnOnce(String) -> Fault {
    move |cause| Fault::invalid(json.raw, cause)
}

fn header(root: &mut Fields) -> Read<Header> {
    Ok(Header {
        world_id: id(root, "sourceWorldLayoutId")?,
        published_at: root.required("publishedAt", Json::string)?,
        content_hash: root.required("contentHash", Json::string)?,
        tile_size: metres(root, "tileSize")?,
        layer_height: metres(root, "layerHeight")?,
    })
}

fn stage(mut fields: Fields, budget: &mut Budget) -> Read<Stage> {
    Ok(Stage {
        id: id(&mut fields, "id")?,
        name: fields.or_default("name", Json::string)?,
        layer: fields.or_default("layer", Json::string)?,
        level: fields.or_default("level", whole)?,
        tiles: tiles(&mut fields, budget)?,
        scene: optional_text(&mut fields, "scene")?,
        tags: tags(&mut fields)?,
        type_name: text_under("type", &fields),
        fields: values(&fields),
        extra: extra(fields)?,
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
        name: text_under("name", &fields).unwrap_or_default(),
        type_name: text_under(ENDPOINT_TYPE, &fields),
        fields: values(&fields),
        extra: extra(fields)?,
    })
}

fn connection(mut fields: Fields, is_version_2: bool) -> Read<Connection> {
    let (one_way, requires) = restrictions(&mut fields, is_version_2)?;
    Ok(Connection {
        id: id(&mut fields, "id")?,
        from: id(&mut fields, "from")?,
        to: id(&mut fields, "to")?,
        one_way,
        requires: requires.iter().map(Condition::stored).collect(),
        tags: tags(&mut fields)?,
        name: text_under("name", &fields).unwrap_or_default(),
        type_name: text_under("type", &fields),
        fields: values(&fields),
        extra: extra(fields)?,
    })
}

fn extra(fields: Fields) -> Read<Map<String, Value>> {
    Ok(fields.finish()?.iter().map(|(key, value)| (key.clone(), value.clone())).collect())
}

/// This key may be the game's own, so it stays in `extra` too, and another layout is no error.
fn text_under(key: &str, fields: &Fields) -> Option<String> {
    fields.peek(key)?.string().ok()
}

/// The values under `fields`. That key may be the game's own, so it stays in `extra` too.
fn values(fields: &Fields) -> BTreeMap<String, Value> {
    match fields.peek("fields").map(Json::value) {
        Some(Ok(Value::Object(values))) => values.into_iter().collect(),
        _ => BTreeMap::new(),
    }
}
