//! Writing a `.world` file, and the lists that its Journey graph shares.

use crate::document::Named;
use crate::file::Written;
use crate::file::json::{Layout, ObjectWriter, Writer, write_document};
use crate::world::{Connection, Endpoint, Tile, World, WorldStage};

pub fn write(world: &World) -> Written {
    let info = &world.info;
    write_document(&info.extra, |root| {
        root.text("version", "1.0");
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
        records(root, world, |out, stage| {
            if let Some(color) = &stage.color {
                out.tint("color", color);
            }
        });
    })
}

/// Writes the three lists that a world and its Journey graph share. `more` writes the keys of a
/// stage in which the two differ.
pub fn records(
    root: &mut ObjectWriter,
    world: &World,
    more: impl Fn(&mut ObjectWriter, &WorldStage),
) {
    root.key("stages").list(Layout::Block, world.stages(), |list, (_, it)| {
        list.object(Layout::Inline, &it.extra, |out| {
            stage(out, it);
            more(out, it);
        });
    });
    root.key("endpoints").list(Layout::Block, world.endpoints(), |list, (_, it)| {
        list.object(Layout::Inline, &it.extra, |out| endpoint(out, it));
    });
    root.key("connections").list(Layout::Block, world.connections(), |list, (_, it)| {
        list.object(Layout::Inline, &it.extra, |out| connection(out, it));
    });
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

fn connection(out: &mut ObjectWriter, connection: &Connection) {
    out.text("id", &connection.id);
    out.text("from", &connection.from);
    out.text("to", &connection.to);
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
