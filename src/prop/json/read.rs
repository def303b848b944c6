//! The top of a `.prop` file.

use std::collections::HashSet;
use std::path::Path;

use kurbo::{Circle, Point};

use super::{FULL, KNOWN_TAGS, VERSIONS, aids, known_tags};
use crate::document::Records;
use crate::file::fault::{Budget, Fault, Notes, Range, Read};
use crate::file::json::{Fields, Json};
use crate::file::{Error, Loaded, json};
use crate::paint::Style;
use crate::prop::{
    Anchor, Collider, EditorSettings, Layer, LayerId, Material, Prop, PropInfo, Sound,
};

pub fn read(bytes: &[u8], path: &Path) -> Result<Loaded<Prop>, Error> {
    json::read_document(bytes, path, |mut root, notes| {
        let is_full = json::version(&mut root, &VERSIONS)? == FULL;
        let material = root.or_default("material_preset", |id| Ok(material(id, notes)))?;
        let (objects, vertices) = (Budget::objects(), Budget::vertices());
        let mut reader = Reader { notes, is_full, usual: material.style(), objects, vertices };
        let mut info = PropInfo { material, ..reader.info(&mut root)? };
        if info.name.is_empty() {
            info.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        let mut shapes = Records::default();
        match root.take("shapes")? {
            Some(list) => list.each(|item| {
                shapes.push(reader.shape(item, &info.layers)?);
                Ok(())
            })?,
            None => reader.notes.warn(root.json.raw, "\"shapes\" is missing, so nothing is drawn"),
        }
        info.extra = root.finish()?;
        Ok(Prop { info, shapes })
    })
}

fn material(id: Json, notes: &mut Notes) -> Material {
    id.named().map_err(|fault| notes.add(fault.and("using none"))).unwrap_or_default()
}

pub(super) struct Reader<'n> {
    pub notes: &'n mut Notes,
    /// Whether the file is version 2.0.
    pub is_full: bool,
    /// The material's style, for whatever a shape leaves out.
    pub usual: Style,
    pub objects: Budget,
    pub vertices: Budget,
}

impl Reader<'_> {
    /// Reads a key that Backlot added. In a 1.x file, another program may have put it there.
    pub fn added<'a, T: Default>(
        &mut self,
        fields: &mut Fields<'a>,
        key: &'static str,
        read: impl FnOnce(&mut Fields<'a>, &'static str) -> Read<T>,
    ) -> Read<T> {
        if self.is_full {
            read(fields, key)
        } else {
            fields.unless_foreign(key, self.notes, |fields| read(fields, key))
        }
    }

    /// As [`Self::added`], for a plain value.
    pub fn added_value<'a, T>(
        &mut self,
        fields: &mut Fields<'a>,
        key: &'static str,
        read: impl FnOnce(Json<'a>) -> Read<T>,
    ) -> Read<Option<T>> {
        self.added(fields, key, |fields, key| fields.optional(key, read))
    }

    fn info(&mut self, root: &mut Fields) -> Read<PropInfo> {
        let size = self.added(root, "size", |root, key| root.point(key, Range::Positive))?;
        let mut info = PropInfo {
            name: root.or_default("prop_name", Json::string)?,
            kind: self.added_value(root, "kind", Json::string)?.unwrap_or_default(),
            tags: self.tags(root)?,
            size: size.map(|size| size.to_vec2().to_size()),
            layers: self.layers(root)?,
            anchors: root.unless_foreign("anchors", self.notes, |root| {
                root.or_default("anchors", anchors)
            })?,
            sounds: self.added(root, "sounds", |root, key| root.parts(key, sound))?,
            editor: self
                .added(root, "editor", |root, key| root.part(key, editor))?
                .unwrap_or_default(),
            aids: self
                .added(root, aids::KEY, |root, key| root.part(key, aids::read))?
                .unwrap_or_default(),
            ..PropInfo::default()
        };
        if self.is_full {
            info.origin = root.point("origin", Range::Coordinate)?.unwrap_or_default();
            info.colliders = root.parts("colliders", |fields| self.collider(fields))?;
        }
        Ok(info)
    }

    fn tags(&mut self, root: &mut Fields) -> Read<Vec<String>> {
        let mut tags = root.or_default("tags", |list| list.list(tag))?;
        let all = self.added_value(root, "all_tags", |list| list.list(Json::string))?;
        match all {
            Some(all) if known_tags(&all) == tags => return Ok(all),
            // Another program has changed `tags` since, and has the last word on those it knows.
            Some(all) => tags.extend(all.into_iter().filter(|it| !KNOWN_TAGS.contains(&&**it))),
            None => {}
        }
        let mut seen = HashSet::new();
        tags.retain(|tag| seen.insert(tag.clone()));
        Ok(tags)
    }

    fn layers(&mut self, root: &mut Fields) -> Read<Vec<Layer>> {
        let mut ids = (0..).map(LayerId);
        let mut read =
            |list: Json| list.list(|item| self.layer(item, ids.next().unwrap_or_default()));
        let layers = match root.optional("layers", &mut read) {
            Err(fault) if !self.is_full => {
                root.unless_foreign("layers", self.notes, |_| Err(fault))?
            }
            layers => layers?,
        };
        Ok(layers.unwrap_or_else(|| vec![Layer::main(self.usual.clone())]))
    }

    fn layer(&mut self, json: Json, id: LayerId) -> Read<Layer> {
        self.objects.spend(1, json.raw)?;
        let mut fields = json.fields()?;
        Ok(Layer {
            id,
            name: fields.required("name", Json::string)?,
            style: self.style(&mut fields)?,
            glow: fields.number("glow", Range::Finite)?.unwrap_or(0.0),
            hidden: fields.or_default("hidden", Json::boolean)?,
            locked: fields.or_default("locked", Json::boolean)?,
            extra: fields.finish()?,
        })
    }

    fn collider(&mut self, fields: &mut Fields) -> Read<Collider> {
        self.objects.spend(1, fields.json.raw)?;
        let kind = fields.required("kind", Json::text)?.trim().to_ascii_lowercase();
        let points = fields.parts("points", |point| self.vertex(point))?;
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

    pub fn vertex(&mut self, fields: &mut Fields) -> Read<Point> {
        self.vertices.spend(1, fields.json.raw)?;
        fields.xy(Range::Coordinate)
    }
}

fn tag(json: Json) -> Read<String> {
    let tag = json.string()?;
    let known = KNOWN_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(tag.trim()));
    Ok(known.map_or(tag, str::to_owned))
}

fn anchors(table: Json) -> Read<Vec<Anchor>> {
    let anchors = table.fields()?.into_entries().map(|(key, json)| {
        let mut fields = json.fields()?;
        Ok(Anchor {
            name: fields.optional("shared_name", Json::string)?.unwrap_or(key.into_owned()),
            role: fields.or_default("role", Json::string)?,
            position: fields.required_point("position", Range::Coordinate)?,
            angle: fields.number("angle", Range::Finite)?.unwrap_or(0.0),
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
