//! Writing a `.world` file, and the lists that its Journey graph shares.

use super::values::RESTRICTION_KEYS;
use crate::document::Named;
use crate::file::Written;
use crate::file::json::{Layout, ObjectWriter, Writer, write_document};
use crate::rules::{Condition, write_list};
use crate::types::Metadata;
use crate::world::{Connection, Endpoint, Tile, World, WorldRecord, WorldStage};

pub fn write(world: &World) -> Written {
    let (info, is_version_2) = (&world.info, world.needs_version_2());
    write_document(&info.extra, |root| {
        root.text("version", if is_version_2 { "2.0" } else { "1.0" });
        root.text("id", &info.id);
        root.text("name", &info.name);
        root.number("tile_size", info.tile_size);
        root.number("layer_height", info.layer_height);
        optional(root, "start", info.start.as_deref());
        optional(root, "published", world.published.as_deref());
        root.key("layers").list(Layout::Block, &info.layers, |list, layer| {
            list.object(Layout::Inline, &layer.extra, |out| {
                out.text("id", &layer.id);
                out.text("name", &layer.name);
                out.key("level").literal(layer.level);
            });
        });
        records(root, world, is_version_2, |out, record| {
            if let Some(color) = record.as_stage().and_then(|stage| stage.color.as_ref()) {
                out.tint("color", color);
            }
            if is_version_2 {
                out.reserve(&Metadata::KEYS);
                record.metadata().write(out);
            }
        });
    })
}

/// Writes the three lists that a world and its Journey graph share. `more` writes the keys of a
/// record in which the two differ.
pub fn records(
    root: &mut ObjectWriter,
    world: &World,
    is_version_2: bool,
    more: impl Fn(&mut ObjectWriter, &WorldRecord),
) {
    let mut lists = [("stages", vec![]), ("endpoints", vec![]), ("connections", vec![])];
    for (_, record) in world.records.in_order() {
        let (list, extra) = match record {
            WorldRecord::Stage(it) => (0, &it.extra),
            WorldRecord::Endpoint(it) => (1, &it.extra),
            WorldRecord::Connection(it) => (2, &it.extra),
        };
        lists[list].1.push((record, extra));
    }
    for (key, records) in lists {
        root.key(key).list(Layout::Block, records, |list, (record, extra)| {
            list.object(Layout::Inline, extra, |out| {
                match record {
                    WorldRecord::Stage(it) => stage(out, it),
                    WorldRecord::Endpoint(it) => endpoint(out, it),
                    WorldRecord::Connection(it) => connection(out, it, is_version_2),
                }
                more(out, record);
            });
        });
    }
}

fn stage(out: &mut ObjectWriter, stage: &WorldStage) {
    out.text("id", &stage.id);
    out.text("name", &stage.name);
    out.text("layer", &stage.layer);
    out.key("tiles").list(Layout::Inline, stage.tiles.iter().copied(), tile);
    optional(out, "scene", stage.scene.as_deref());
    tags(out, &stage.tags);
}

fn endpoint(out: &mut ObjectWriter, endpoint: &Endpoint) {
    out.text("id", &endpoint.id);
    out.text("stage", &endpoint.stage);
    out.text("type", endpoint.kind.id());
    tile(out.key("tile"), endpoint.tile);
    optional(out, "side", endpoint.side.map(Named::id));
    out.key("required").literal(endpoint.required);
    tags(out, &endpoint.tags);
}

fn connection(out: &mut ObjectWriter, connection: &Connection, is_version_2: bool) {
    out.text("id", &connection.id);
    out.text("from", &connection.from);
    out.text("to", &connection.to);
    if is_version_2 {
        out.reserve(&RESTRICTION_KEYS);
    }
    if connection.one_way {
        out.key("one_way").literal(true);
    }
    write_list(out, ("requires", Layout::Inline), &connection.requires, Condition::stored);
    if !connection.tags.is_empty() {
        tags(out, &connection.tags);
    }
}

pub fn optional(out: &mut ObjectWriter, key: &str, text: Option<&str>) {
    if let Some(text) = text {
        out.text(key, text);
    }
}

fn tile(out: &mut Writer, tile: Tile) {
    out.list(Layout::Inline, tile, Writer::literal);
}

fn tags(out: &mut ObjectWriter, tags: &[String]) {
    out.key("tags").list(Layout::Inline, tags, |list, tag| list.text(tag));
}
