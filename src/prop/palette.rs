//! A project's `palette.json`: the colours that all its props share.

use std::path::Path;

use crate::document::Extra;
use crate::file::json::{Json, Layout, write_document};
use crate::file::{Error, disk, json, write_atomically};
use crate::paint::Color;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Palette {
    pub colors: Vec<Color>,
    extra: Extra,
}

impl Palette {
    pub const FILE_NAME: &str = "palette.json";

    /// Loads a project's palette, which is empty if the project has no such file.
    pub fn of_project(folder: &Path) -> Result<Self, Error> {
        let file = folder.join(Self::FILE_NAME);
        if !file.exists() {
            return Ok(Self::default());
        }
        let loaded = json::read_document(&disk::read(&file)?, &file, |mut root, _| {
            let colors = root.or_default("colors", |list| list.list(Json::color))?;
            Ok(Self { colors, extra: root.finish()? })
        });
        Ok(loaded?.value)
    }

    pub fn save(&self, folder: &Path) -> Result<(), Error> {
        let written = write_document(&self.extra, |root| {
            let colors = root.key("colors");
            colors.list(Layout::Block, &self.colors, |list, color| list.text(&color.to_string()));
        });
        write_atomically(&folder.join(Self::FILE_NAME), |file| {
            file.write_all(written.text.as_bytes())
        })
    }
}
