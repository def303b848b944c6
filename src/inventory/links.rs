//! Finds the references in the text of a file, without reading the document.
//!
//! A move must change nothing else in a file, and an index of a large project must be quick, so
//! this knows only the keys under which each format names another file.

use std::ops::Range;
use std::path::Path;

use crate::document::Named;
use crate::file::fault::Read;
use crate::file::json::{self, Fields, Json};
use crate::file::{Error, Format};
use crate::motifs::names_a_file;
use crate::rules::{Do, Kind, Rule, Word};
use crate::types::{FieldKind, Types};

/// One reference in a text.
pub struct Link<'a> {
    pub reference: &'a str,
    /// Where it is in the text, with its quotes.
    pub span: Range<usize>,
    /// The id of the object or the world's record that holds it.
    pub holder: Option<&'a str>,
}

/// Whether a file of this name can refer to others.
pub fn may_link(file: &Path) -> bool {
    Format::of(file).is_ok_and(|format| format != Format::Lfa) || file.ends_with(Types::FILE_NAME)
}

/// Visits each reference in `text`, which is that of `file`.
pub fn visit_links(
    text: &str,
    file: &Path,
    types: &Types,
    visit: &mut dyn FnMut(Link),
) -> Result<(), Error> {
    let mut finder = Finder { text, types, visit };
    let find = |root: Fields, _: &mut _| match Format::of(file) {
        Ok(Format::Scene) => finder.stage(&root),
        Ok(Format::Land) => finder.land_style(&root),
        Ok(Format::World) => finder.world(&root),
        Ok(Format::Prop) => finder.prop(&root),
        Ok(Format::Lfa) => Ok(()),
        Err(_) => finder.types(&root),
    };
    json::read_text(text, file, find).map(drop)
}

struct Finder<'a> {
    text: &'a str,
    types: &'a Types,
    visit: &'a mut dyn FnMut(Link),
}

impl Finder<'_> {
    fn stage(&mut self, root: &Fields) -> Read<()> {
        // In older files, the keys and types of version 2.0 are other programs'.
        let is_version_2 = major_version(root) >= 2;
        if is_version_2 {
            self.metadata(root, None)?;
            self.rules(root, None)?;
        }
        if let Some(sky) = object_at(root, "sky").filter(|_| is_version_2) {
            each_object(&sky, "props", |prop| self.note(prop.peek("asset_id"), None))?;
        }
        each_object(root, "objects", |object| {
            let id = object.peek("file_id");
            let is_any = |kinds: &[&str]| kinds.iter().any(|kind| has_word(object, "type", kind));
            if is_any(&["scenery_artwork", "prop"]) || (is_version_2 && is_any(&["player"])) {
                self.note(object.peek("asset_id"), id)?;
            } else if is_any(&["wall_panel", "background_ground", "terrain"]) {
                let is_file = |id: &Json| id.text().is_ok_and(|id| names_a_file(&id));
                self.note(object.peek("finish_id").filter(is_file), id)?;
            } else if is_version_2 && is_any(&["land"]) {
                self.note(object.peek("style"), id)?;
            } else if is_version_2 && is_any(&["prefab"]) {
                self.note(object.peek("asset_id"), id)?;
                let overrides =
                    object_at(object, "overrides").into_iter().flat_map(Fields::into_entries);
                for inner in overrides.filter_map(|(_, inner)| inner.fields().ok()) {
                    self.metadata(&inner, id)?;
                    self.rules(&inner, id)?;
                }
            }
            if is_version_2 {
                self.metadata(object, id)?;
                self.rules(object, id)?;
            }
            Ok(())
        })
    }

    fn land_style(&mut self, root: &Fields) -> Read<()> {
        self.note(object_at(root, "fill").and_then(|fill| fill.peek("finish")), None)?;
        each_object(root, "edges", |edge| {
            self.note(edge.peek("art"), None)?;
            self.note(edge.peek("cap"), None)
        })?;
        each_object(root, "scatter", |scatter| self.note(scatter.peek("prop"), None))
    }

    fn world(&mut self, root: &Fields) -> Read<()> {
        each_object(root, "stages", |stage| self.note(stage.peek("scene"), stage.peek("id")))?;
        if major_version(root) >= 2 {
            for list in ["stages", "endpoints", "connections"] {
                each_object(root, list, |record| self.metadata(record, record.peek("id")))?;
            }
        }
        Ok(())
    }

    fn prop(&mut self, root: &Fields) -> Read<()> {
        let image = object_at(root, "drawing_aids").and_then(|aids| object_at(&aids, "reference"));
        self.note(image.and_then(|image| image.peek("file")), None)?;
        if major_version(root) >= 3 { self.metadata(root, None) } else { Ok(()) }
    }

    fn types(&mut self, root: &Fields) -> Read<()> {
        each_object(root, "variables", |variable| self.note(variable.peek("icon"), None))?;
        each_object(root, "types", |type_def| {
            self.rules(type_def, type_def.peek("id"))?;
            self.note(type_def.peek("prop"), type_def.peek("id"))?;
            each_object(type_def, "fields", |field| {
                let is_file = has_word(field, "kind", FieldKind::File.id());
                self.note(field.peek("default").filter(|_| is_file), type_def.peek("id"))
            })
        })
    }

    /// The values of the `file` fields that `thing` sets.
    fn metadata(&mut self, thing: &Fields, holder: Option<Json>) -> Read<()> {
        let type_id = thing.peek("type_id").and_then(|id| id.text().ok());
        for (field, value) in object_at(thing, "fields").into_iter().flat_map(Fields::into_entries)
        {
            if self.types.is_of_kind(type_id.as_deref(), &field, FieldKind::File) {
                self.note(Some(value), holder)?;
            }
        }
        Ok(())
    }

    fn rules(&mut self, thing: &Fields, holder: Option<Json>) -> Read<()> {
        each_object(thing, Rule::KEY, |rule| {
            each_object(rule, Do::KEY, |action| {
                let word = Do::ALL.iter().find(|word| action.peek(word.id()).is_some());
                let parameters = word.into_iter().flat_map(|word| word.parameters());
                let mut files = parameters.filter(|it| it.kind == Kind::File);
                files.try_for_each(|it| self.note(action.peek(it.key), holder))
            })
        })
    }

    /// Takes a reference, or a list of them. It passes over any other value, which the readers
    /// keep or refuse.
    fn note(&mut self, value: Option<Json>, holder: Option<Json>) -> Read<()> {
        let mut note = |value: Json| {
            if let Some(reference) = value.text().ok().filter(|text| !text.is_empty()) {
                let holder = holder.and_then(|id| id.text().ok());
                let start = value.raw.as_ptr().addr() - self.text.as_ptr().addr();
                let span = start..start + value.raw.len();
                (self.visit)(Link { reference: &reference, span, holder: holder.as_deref() });
            }
            Ok(())
        };
        match value {
            Some(list) if list.raw.starts_with('[') => list.each(note),
            Some(value) => note(value),
            None => Ok(()),
        }
    }
}

/// Whether `key` has this word, in any letter case.
fn has_word(object: &Fields, key: &str, word: &str) -> bool {
    object
        .peek(key)
        .is_some_and(|it| it.text().is_ok_and(|it| it.trim().eq_ignore_ascii_case(word)))
}

fn major_version(root: &Fields) -> u32 {
    let version = root.peek("version").map_or("", |version| version.raw.trim_matches(['"', ' ']));
    version.split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0)
}

fn object_at<'a>(parent: &Fields<'a>, key: &str) -> Option<Fields<'a>> {
    parent.peek(key)?.fields().ok()
}

/// Visits the objects in the list under `key`. One without brackets counts as a list of one.
fn each_object(parent: &Fields, key: &str, mut visit: impl FnMut(&Fields) -> Read<()>) -> Read<()> {
    let mut visit =
        |item: Json| if item.raw.starts_with('{') { visit(&item.fields()?) } else { Ok(()) };
    match parent.peek(key) {
        Some(list) if list.raw.starts_with('[') => list.each(visit),
        Some(single) => visit(single),
        None => Ok(()),
    }
}
