//! The top of a `.prop` file.

use std::collections::HashSet;
use std::path::Path;

use kurbo::Circle;

use super::read_shape::{read_shape, read_style};
use super::reader::Reader;
use super::schema::{KNOWN_TAGS, V2, V3, VERSIONS, known_tags};
use super::{aids, animations, parts};
use crate::document::Records;
use crate::file::fault::{Budget, Fault, Notes, Range, Read};
use crate::file::json::{Fields, Json};
use crate::file::{Error, Loaded, json, stem_of};
use crate::prop::{
    Anchor, Collider, EditorSettings, Hitbox, Layer, LayerId, Material, NumberedGroups, Parts,
    Prop, PropInfo, Sound,
};
use crate::types::Metadata;

pub fn read(bytes: &[u8], path: &Path) -> Result<Loaded<Prop>, Error> {
    json::read_document(bytes, path, |mut root, notes| {
        let version = json::version(&mut root, &VERSIONS)?;
        let material = root.or_default("material_preset", |id| Ok(material(id, notes)))?;

        let mut reader = Reader {
            notes,
            version,
            usual: material.style(),
            objects: Budget::objects(),
            vertices: Budget::vertices(),
            parts: Parts::default(),
            groups: NumberedGroups::default(),
            group_count: Budget::objects(),
        };
        if let Some(list) = reader.since_3(&mut root, "parts", Ok)? {
            reader.parts = parts::read(&mut reader, list)?;
        }
        let mut info = PropInfo { material, ..read_info(&mut reader, &mut root)? };
        if info.name.is_empty() {
            info.name = stem_of(path).into_owned();
        }
        let mut shapes = Records::default();
        match root.take("shapes")? {
            Some(list) => list.each(|item| {
                shapes.push(read_shape(&mut reader, item, &info.layers)?);
                Ok(())
            })?,
            None => reader.notes.warn(root.json.raw, "\"shapes\" is missing, so nothing is drawn"),
        }
        (info.parts, info.extra) = (reader.parts, root.finish()?);
        Ok(Prop { info, shapes })
    })
}

fn material(id: Json, notes: &mut Notes) -> Material {
    id.named().map_err(|fault| notes.add(fault.and("using none"))).unwrap_or_default()
}

fn read_info(reader: &mut Reader, root: &mut Fields) -> Read<PropInfo> {
    let size = reader.added(root, "size", |root, key| root.point(key, Range::Positive))?;
    let mut info = PropInfo {
        name: root.or_default("prop_name", Json::string)?,
        kind: reader.added_value(root, "kind", Json::string)?.unwrap_or_default(),
        tags: read_tags(reader, root)?,
        size: size.map(|size| size.to_vec2().to_size()),
        layers: read_layers(reader, root)?,
        anchors: read_anchors(reader, root)?,
        sounds: reader.added(root, "sounds", |root, key| root.parts(key, sound))?,
        editor: reader
            .added(root, "editor", |root, key| root.part(key, editor))?
            .unwrap_or_default(),
        aids: reader
            .added(root, aids::KEY, |root, key| root.part(key, aids::read))?
            .unwrap_or_default(),
        ..PropInfo::default()
    };
    if let Some(list) = reader.since_3(root, animations::KEY, Ok)? {
        info.animations = animations::read(reader, list)?;
    }
    if reader.version >= V2 {
        info.origin = root.point("origin", Range::Coordinate)?.unwrap_or_default();
        info.colliders = root.parts("colliders", |fields| {
            Ok(Hitbox {
                collider: read_collider(reader, fields)?,
                part: parts::read_owner(reader, fields)?,
            })
        })?;
    }
    if reader.version >= V3 {
        if root.peek("prop_name").is_none() {
            info.name = Metadata::read_name(root, reader.notes)?;
        }
        info.metadata = Metadata::read_type(root, reader.notes)?;
    }
    Ok(info)
}

fn read_tags(reader: &mut Reader, root: &mut Fields) -> Read<Vec<String>> {
    let mut tags = root.or_default("tags", |list| list.list(tag))?;
    let all = reader.added_value(root, "all_tags", |list| list.list(Json::string))?;
    match all {
        Some(all) if known_tags(&all) == tags => return Ok(all),
        // Another program has changed `tags` since, and its choice of the known tags wins.
        Some(all) => tags.extend(all.into_iter().filter(|it| !KNOWN_TAGS.contains(&&**it))),
        None => {}
    }
    let mut seen = HashSet::new();
    tags.retain(|tag| seen.insert(tag.clone()));
    Ok(tags)
}

fn read_layers(reader: &mut Reader, root: &mut Fields) -> Read<Vec<Layer>> {
    let mut ids = (0..).map(LayerId);
    let mut read =
        |list: Json| list.list(|item| read_layer(reader, item, ids.next().unwrap_or_default()));
    let layers = match root.optional("layers", &mut read) {
        Err(fault) if reader.version < V2 => {
            root.unless_foreign("layers", reader.notes, |_| Err(fault))?
        }
        layers => layers?,
    };
    Ok(layers.unwrap_or_else(|| vec![Layer::main(reader.usual.clone())]))
}

fn read_layer(reader: &mut Reader, json: Json, id: LayerId) -> Read<Layer> {
    reader.objects.spend(1, json.raw)?;
    let mut fields = json.fields()?;
    Ok(Layer {
        id,
        name: fields.required("name", Json::string)?,
        style: read_style(reader, &mut fields)?,
        glow: fields.number("glow", Range::Finite)?.unwrap_or(0.0),
        hidden: fields.or_default("hidden", Json::boolean)?,
        locked: fields.or_default("locked", Json::boolean)?,
        extra: fields.finish()?,
    })
}

fn read_collider(reader: &mut Reader, fields: &mut Fields) -> Read<Collider> {
    reader.objects.spend(1, fields.json.raw)?;
    let kind = fields.required("kind", Json::text)?.trim().to_ascii_lowercase();
    let points = fields.parts("points", |point| reader.vertex(point))?;
    match (kind.as_str(), &points[..]) {
        ("circle", &[center]) => {
            let radius = fields.required_number("radius", Range::Length)?;
            Ok(Collider::Circle(Circle::new(center, radius)))
        }
        ("rect", &[a, b]) => Ok(Collider::Rect(a, b)),
        ("triangle", &[a, b, c]) => Ok(Collider::Triangle([a, b, c])),
        ("polygon", _) => Ok(Collider::Polygon(points)),
        _ => Err(Fault::invalid(
            fields.json.raw,
            "expected a circle with 1 point, a rect with 2, a triangle with 3, or a polygon",
        )),
    }
}

fn tag(json: Json) -> Read<String> {
    let tag = json.string()?;
    let known = KNOWN_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(tag.trim()));
    Ok(known.map_or(tag, str::to_owned))
}

fn read_anchors(reader: &mut Reader, root: &mut Fields) -> Read<Vec<Anchor>> {
    let read = root.or_default("anchors", |table| anchors(reader, table));
    root.unless_foreign("anchors", reader.notes, |_| read)
}

fn anchors(reader: &Reader, table: Json) -> Read<Vec<Anchor>> {
    let anchors = table.fields()?.into_entries().map(|(key, json)| {
        let mut fields = json.fields()?;
        Ok(Anchor {
            name: fields.optional("shared_name", Json::string)?.unwrap_or(key.into_owned()),
            role: fields.or_default("role", Json::string)?,
            position: fields.required_point("position", Range::Coordinate)?,
            angle: fields.number("angle", Range::Finite)?.unwrap_or(0.0),
            part: parts::read_owner(reader, &mut fields)?,
            extra: fields.finish()?,
        })
    });
    anchors.collect()
}

fn sound(fields: &mut Fields) -> Read<Sound> {
    Ok(Sound {
        event: fields.required("event", Json::string)?,
        base: fields.required("base", Json::string)?,
        seed: fields.or_default("seed", Json::integer)?,
        volume: fields.number("volume", Range::Fraction)?.unwrap_or(0.0),
        continuous: fields.or_default("continuous", Json::boolean)?,
        muted: fields.or_default("muted", Json::boolean)?,
    })
}

fn editor(fields: &mut Fields) -> Read<EditorSettings> {
    let usual = EditorSettings::default();
    Ok(EditorSettings {
        snap: fields.optional("snap", Json::boolean)?.unwrap_or(usual.snap),
        snap_radius: fields.number("snap_radius", Range::Positive)?.unwrap_or(usual.snap_radius),
        grid: fields.optional("grid", Json::boolean)?.unwrap_or(usual.grid),
        grid_size: fields.number("grid_size", Range::Length)?.unwrap_or(usual.grid_size),
        snap_to_grid: fields.or_default("snap_to_grid", Json::boolean)?,
    })
}
