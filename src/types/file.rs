//! Reading and writing `types.json`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{EnumValue, FieldDef, TypeDef, Types};
use crate::document::{Extra, Named};
use crate::file::fault::{Fault, Range, Read, excerpt};
use crate::file::json::{Fields, Json, Layout, ObjectWriter, write_document};
use crate::file::{Codec, Error, Loaded, Warning, Written, json, text};
use crate::project::Assets;
use crate::rules::{self, Rule, ShownVariable};

const MOST_TYPES: usize = 1024;
/// The most fields in all types together.
const MOST_FIELDS: usize = 16_384;
const MOST_ENUM_VALUES: usize = 4096;

const CODEC: Codec<Types> = Codec { read, write: |types, _| write(types) };

impl Types {
    pub const FILE_NAME: &str = "types.json";

    /// The types of the project that `assets` are in. It has none if it has no such file.
    pub fn of(assets: &Assets) -> Result<Self, Error> {
        let file = Self::file_among(assets);
        if assets.has(&file) {
            Self::parse(&assets.read(&file)?, &file)
        } else {
            Ok(Self::default())
        }
    }

    pub fn file_among(assets: &Assets) -> PathBuf {
        assets.project().root().join(Self::FILE_NAME)
    }

    /// The file of the types, if the document at `path` may name one. The search for the key spares
    /// most documents being read twice.
    pub fn needed_by(assets: &Assets, path: &Path) -> Option<PathBuf> {
        let bytes = assets.read(path).ok()?;
        text::decode(&bytes, path).ok()?.contains("\"type_id\"").then(|| Self::file_among(assets))
    }

    /// The types of the project in `folder`. It has none if it has no such file.
    pub fn of_project(folder: &Path) -> Result<Self, Error> {
        let file = folder.join(Self::FILE_NAME);
        if file.exists() { Ok(CODEC.load(&file)?.value) } else { Ok(Self::default()) }
    }

    /// `file` only names it in messages.
    pub fn parse(bytes: &[u8], file: &Path) -> Result<Self, Error> {
        Ok(read(bytes, file)?.value)
    }

    /// What [`Self::save`] would write.
    pub fn text(&self) -> String {
        write(self).text
    }

    pub fn save(&self, folder: &Path) -> Result<Vec<Warning>, Error> {
        CODEC.save(self, &folder.join(Self::FILE_NAME))
    }

    /// Merges three files of any names, the base, ours and theirs, and writes the result over ours.
    /// Returns the conflicts. The base is empty if both sides made the file.
    #[cfg(feature = "editor")]
    pub fn merge_files([base, ours, theirs]: [&Path; 3]) -> Result<Vec<Warning>, Error> {
        let text_of = |file: &Path| match crate::file::read_file(file)? {
            bytes if bytes.is_empty() && file == base => Ok(Self::default().text()),
            bytes => Self::parse(&bytes, file).map(|types| types.text()),
        };
        let merged = json::merge_texts([text_of(base)?, text_of(ours)?, text_of(theirs)?], ours)?;
        CODEC.save(&Self::parse(merged.value.as_bytes(), ours)?, ours)?;
        Ok(merged.warnings)
    }
}

fn read(bytes: &[u8], file: &Path) -> Result<Loaded<Types>, Error> {
    json::read_document(bytes, file, |mut root, _| {
        json::version(&mut root, &[(1, 0)])?;
        let (mut ids, mut field_count) = (Ids::new("type", MOST_TYPES), 0);
        let read = |item: Json| read_type(item.fields()?, &mut ids, &mut field_count);
        let list = root.required("types", |list| list.list(read))?;
        let shown = root.or_default("variables", |list| list.list(read_shown))?;
        Ok(Types::new(list, root.finish()?).with_shown_variables(shown))
    })
}

/// The ids of one list.
struct Ids {
    seen: HashSet<Arc<str>>,
    what: &'static str,
    limit: usize,
}

impl Ids {
    fn new(what: &'static str, limit: usize) -> Self {
        Self { seen: HashSet::new(), what, limit }
    }

    fn add(&mut self, json: Json) -> Read<Arc<str>> {
        let (id, Self { what, limit, .. }) = (Arc::<str>::from(json.text()?), &*self);
        let cause = if id.is_empty() {
            "an id must not be empty".to_owned()
        } else if self.seen.contains(&id) {
            format!("another {what} also has the id \"{}\"", excerpt(&id))
        } else if self.seen.len() == *limit {
            format!("over the limit of {limit} {what}s")
        } else {
            self.seen.insert(id.clone());
            return Ok(id);
        };
        Err(Fault::invalid(json.raw, cause))
    }
}

fn read_type(mut keys: Fields, ids: &mut Ids, field_count: &mut usize) -> Read<TypeDef> {
    let mut field_ids = Ids::new("field", MOST_FIELDS);
    let field = |item: Json| {
        *field_count += 1;
        if *field_count > MOST_FIELDS {
            return Err(Fault::invalid(
                item.raw,
                format!("over the limit of {MOST_FIELDS} fields"),
            ));
        }
        read_field(item.fields()?, &mut field_ids)
    };
    let prop = keys.optional("prop", Json::text)?.filter(|path| !path.is_empty());
    Ok(TypeDef {
        id: keys.required("id", |id| ids.add(id))?,
        name: keys.required("name", Json::string)?,
        color: keys.optional("color", Json::color)?,
        icon: keys.optional("icon", Json::string)?,
        prop: prop.map(|path| path.replace('\\', "/").into()),
        role: keys.optional("role", Json::named)?,
        godot: keys.optional("godot", Json::string)?.filter(|path| !path.is_empty()),
        includes: keys.or_default("includes", |list| list.list(|id| Ok(id.text()?.into())))?,
        fields: keys.or_default("fields", |list| list.list(field))?,
        rules: rules::read_list(&mut keys, Rule::KEY, Rule::from_stored)?,
        extra: keys.finish()?,
    })
}

fn read_field(mut keys: Fields, ids: &mut Ids) -> Read<FieldDef> {
    let mut value_ids = Ids::new("value", MOST_ENUM_VALUES);
    Ok(FieldDef {
        id: keys.required("id", |id| ids.add(id))?,
        name: keys.required("name", Json::string)?,
        kind: keys.required("kind", Json::named)?,
        is_list: keys.or_default("list", Json::boolean)?,
        default: keys.optional("default", Json::value)?,
        min: keys.number("min", Range::Finite)?,
        max: keys.number("max", Range::Finite)?,
        help: keys.or_default("help", Json::string)?,
        values: keys.or_default("values", |list| list.list(|it| read_value(it, &mut value_ids)))?,
        extra: keys.finish()?,
    })
}

/// Plain text is both the id and the name.
fn read_value(json: Json, ids: &mut Ids) -> Read<EnumValue> {
    if json.raw.starts_with('"') {
        return Ok(EnumValue { id: ids.add(json)?, name: json.string()?, extra: Extra::default() });
    }
    let mut keys = json.fields()?;
    Ok(EnumValue {
        id: keys.required("id", |id| ids.add(id))?,
        name: keys.required("name", Json::string)?,
        extra: keys.finish()?,
    })
}

/// Plain text is the name alone.
fn read_shown(json: Json) -> Read<ShownVariable> {
    if json.raw.starts_with('"') {
        return Ok(ShownVariable { name: json.text()?.into(), ..ShownVariable::default() });
    }
    let mut keys = json.fields()?;
    let icon = keys.optional("icon", Json::text)?.filter(|path| !path.is_empty());
    Ok(ShownVariable {
        name: keys.required("name", Json::text)?.into(),
        label: keys.or_default("label", Json::string)?,
        icon: icon.map(|path| path.replace('\\', "/").into()),
        hides_at_zero: keys.or_default("hide_at_zero", Json::boolean)?,
        extra: keys.finish()?,
    })
}

fn write(types: &Types) -> Written {
    write_document(types.extra(), |root| {
        root.text("version", "1.0");
        root.key("types").list(Layout::Block, types.all(), |list, it| {
            list.object(Layout::Block, &it.extra, |out| write_type(out, it));
        });
        if !types.shown_variables().is_empty() {
            root.key("variables").list(Layout::Block, types.shown_variables(), |list, it| {
                list.object(Layout::Inline, &it.extra, |out| write_shown(out, it));
            });
        }
    })
}

fn write_shown(out: &mut ObjectWriter, shown: &ShownVariable) {
    out.text("name", &shown.name);
    if !shown.label.is_empty() {
        out.text("label", &shown.label);
    }
    if let Some(icon) = &shown.icon {
        out.text("icon", icon);
    }
    out.flag("hide_at_zero", shown.hides_at_zero);
}

fn write_type(out: &mut ObjectWriter, type_def: &TypeDef) {
    out.text("id", &type_def.id);
    out.text("name", &type_def.name);
    if let Some(color) = type_def.color {
        out.text("color", &color.to_string());
    }
    if let Some(icon) = &type_def.icon {
        out.text("icon", icon);
    }
    if let Some(prop) = &type_def.prop {
        out.text("prop", prop);
    }
    if let Some(role) = type_def.role {
        out.text("role", role.id());
    }
    if let Some(path) = &type_def.godot {
        out.text("godot", path);
    }
    if !type_def.includes.is_empty() {
        out.key("includes").list(Layout::Inline, &type_def.includes, |list, id| list.text(id));
    }
    out.key("fields").list(Layout::Block, &type_def.fields, |list, field| {
        list.object(Layout::Inline, &field.extra, |out| write_field(out, field));
    });
    rules::write_list(out, (Rule::KEY, Layout::Block), &type_def.rules, Rule::stored);
}

fn write_field(out: &mut ObjectWriter, field: &FieldDef) {
    out.text("id", &field.id);
    out.text("name", &field.name);
    out.text("kind", field.kind.id());
    out.flag("list", field.is_list);
    if let Some(default) = &field.default {
        out.key("default").unknown(Layout::Inline, default);
    }
    for (key, limit) in [("min", field.min), ("max", field.max)] {
        if let Some(limit) = limit {
            out.number(key, limit);
        }
    }
    if !field.help.is_empty() {
        out.text("help", &field.help);
    }
    if !field.values.is_empty() {
        out.key("values").list(Layout::Inline, &field.values, |list, value| {
            list.object(Layout::Inline, &value.extra, |out| {
                out.text("id", &value.id);
                out.text("name", &value.name);
            });
        });
    }
}
