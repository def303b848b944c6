//! A project's `palette.json`: the colours that all its props share.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use crate::document::Extra;
use crate::file::fault::{Fault, Read, excerpt};
use crate::file::json::{Json, Layout, write_document};
use crate::file::{Error, Loaded, disk, json, write_atomically};
use crate::paint::{Color, Tint};

const MOST_SWATCHES: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Palette {
    /// Colours without a name. Nothing stays linked to them.
    pub colors: Vec<Color>,
    pub swatches: Vec<Swatch>,
    extra: Extra,
}

/// A named colour. What is painted with it follows it when it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Swatch {
    pub id: Arc<str>,
    pub name: String,
    pub color: Color,
    pub extra: Extra,
}

impl Swatch {
    pub fn tint(&self) -> Tint {
        Tint::linked(self.color, Some(self.id.clone()))
    }
}

impl Palette {
    pub const FILE_NAME: &str = "palette.json";

    /// Loads a project's palette, which is empty if the project has no such file.
    pub fn of_project(folder: &Path) -> Result<Self, Error> {
        let file = folder.join(Self::FILE_NAME);
        if file.exists() { Self::parse(&disk::read(&file)?, &file) } else { Ok(Self::default()) }
    }

    /// `file` only names it in messages.
    pub fn parse(bytes: &[u8], file: &Path) -> Result<Self, Error> {
        let Loaded { value, .. } = json::read_document(bytes, file, |mut root, notes| {
            let colors = root.or_default("colors", |list| list.list(Json::color))?;
            let swatches = root
                .unless_foreign("swatches", notes, |it| it.or_default("swatches", read_swatches))?;
            Ok(Self { colors, swatches, extra: root.finish()? })
        })?;
        Ok(value)
    }

    pub fn save(&self, folder: &Path) -> Result<(), Error> {
        let file = folder.join(Self::FILE_NAME);
        let written = write_document(&self.extra, |root| {
            let colors = root.key("colors");
            colors.list(Layout::Block, &self.colors, |list, color| list.text(&color.to_string()));
            if !self.swatches.is_empty() {
                root.key("swatches").list(Layout::Block, &self.swatches, |list, swatch| {
                    list.object(Layout::Inline, &swatch.extra, |out| {
                        out.text("id", &swatch.id);
                        out.text("name", &swatch.name);
                        out.text("color", &swatch.color.to_string());
                    });
                });
            }
        });
        // A file that would not open again must not replace one that does.
        Self::parse(written.text.as_bytes(), &file)?;
        write_atomically(&file, |file| file.write_all(written.text.as_bytes()))
    }

    /// The swatch that `tint` follows, if this palette has it.
    pub fn swatch_of(&self, tint: &Tint) -> Option<&Swatch> {
        let id = tint.swatch()?;
        self.swatches.iter().find(|swatch| swatch.id == *id)
    }

    /// What `tint` has become, if it follows a swatch.
    pub fn current(&self, tint: &Tint) -> Option<Tint> {
        self.swatch_of(tint).map(Swatch::tint)
    }

    /// Makes the changes that lead from `before` to `after`, and keeps whatever else differs.
    pub fn change_like(&mut self, before: &Self, after: &Self) {
        change_like(&mut self.colors, &before.colors, &after.colors, |color| *color);
        change_like(&mut self.swatches, &before.swatches, &after.swatches, |it| it.id.clone());
    }
}

fn change_like<T: Clone + PartialEq, K: PartialEq>(
    list: &mut Vec<T>,
    before: &[T],
    after: &[T],
    key: impl Fn(&T) -> K,
) {
    let place_in = |list: &[T], item: &T| list.iter().position(|it| key(it) == key(item));
    list.retain(|item| place_in(before, item).is_none() || place_in(after, item).is_some());
    for (place, item) in after.iter().enumerate().filter(|(_, item)| !before.contains(item)) {
        match place_in(list, item) {
            Some(place) => list[place] = item.clone(),
            None => list.insert(place.min(list.len()), item.clone()),
        }
    }
}

fn read_swatches(list: Json) -> Read<Vec<Swatch>> {
    let mut ids = HashSet::new();
    list.list(|item| {
        let mut fields = item.fields()?;
        let id: Arc<str> = fields.required("id", Json::text)?.into();
        if !ids.insert(id.clone()) {
            let cause = format!("another swatch also has the id \"{}\"", excerpt(&id));
            return Err(Fault::invalid(item.raw, cause));
        }
        if ids.len() > MOST_SWATCHES {
            let cause = format!("over the limit of {MOST_SWATCHES} swatches");
            return Err(Fault::invalid(item.raw, cause));
        }
        let name = fields.or_default("name", Json::string)?;
        // A swatch with an id is Backlot's own, so a bad colour is damage and not foreign data.
        let color = (fields.required("color", Json::color)).map_err(|_| {
            Fault::invalid(item.raw, "a swatch needs a \"color\" such as \"#8C6133\"")
        })?;
        Ok(Swatch { id, name, color, extra: fields.finish()? })
    })
}
