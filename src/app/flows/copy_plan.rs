//! Which files to copy into a project, and under which names, so that none there is replaced.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::files::{file_name, first_free_name};
use crate::document::limits;
use crate::file::{Error, Format, disk, quirks};
use crate::land::{is_style_file, parse_style, style_text};
use crate::project::{Assets, CONTENT, Project};
use crate::prop::is_prop_file;
use crate::stage::{is_stage_file, parse_stage, stage_text};

struct FileCopy {
    from: PathBuf,
    to: PathBuf,
    bytes: Vec<u8>,
}

pub struct CopyPlan {
    project: Project,
    copies: Vec<FileCopy>,
    /// The stages whose prefabs are being added, outermost first.
    open: Vec<PathBuf>,
}

impl CopyPlan {
    pub fn into_project(project: Project) -> Self {
        Self { project, copies: Vec::new(), open: Vec::new() }
    }

    /// Returns where the copy of `from` will be. `None` if it is in the project, or cannot be read.
    pub fn add(&mut self, from: &Path) -> Option<PathBuf> {
        let is_endless = self.open.len() > limits::NESTING || self.open.iter().any(|it| it == from);
        if self.project.place_of(from).is_some() || is_endless {
            return None;
        }
        if let Some(copy) = self.copies.iter().find(|copy| copy.from == from) {
            return Some(copy.to.clone());
        }
        let format = Format::of(from);
        let wanted = self.project.root().join(match Project::of(from).place_of(from) {
            Some(place) if place.starts_with(CONTENT) => place.to_owned(),
            _ => {
                let folder = match format {
                    Ok(Format::Scene) => "stages",
                    Ok(Format::Land) => "land",
                    _ => "props",
                };
                Path::new(CONTENT).join(folder).join(from.file_name()?)
            }
        });
        let bytes = disk::read(from).ok()?;
        let rewritten = match format {
            Ok(Format::Scene) => {
                self.open.push(from.to_owned());
                let text = self.add_props_of(&bytes, from, &wanted);
                self.open.pop();
                text
            }
            Ok(Format::Land) => self.add_props_of_style(&bytes, from, &wanted),
            _ => None,
        };
        let bytes = rewritten.map_or(bytes, String::into_bytes);
        // A file with the same bytes serves as the copy.
        let is_taken = |file: &Path| {
            self.copies.iter().any(|copy| copy.to == file)
                || (file.symlink_metadata().is_ok() && !holds(file, &bytes))
        };
        let to = first_free_name(&wanted, is_taken);
        self.copies.push(FileCopy { from: from.to_owned(), to: to.clone(), bytes });
        Some(to)
    }

    /// Returns the text for the stage's copy, if that must name its props or prefabs differently.
    fn add_props_of(&mut self, bytes: &[u8], from: &Path, to: &Path) -> Option<String> {
        let (mut stage, assets) = (parse_stage(bytes, from).ok()?.value, Assets::on_disk(from));
        let mut changed = HashMap::<Arc<str>, Arc<str>>::new();
        for old in BTreeSet::from_iter(stage.references()) {
            let is_art =
                |file: &PathBuf| is_prop_file(file) || is_style_file(file) || is_stage_file(file);
            let new =
                Some(assets.resolve(old)).filter(is_art).and_then(|it| self.add_named(old, it, to));
            changed.extend(new.map(|new| (old.clone(), new)));
        }
        if changed.is_empty() {
            return None;
        }
        for id in Vec::from_iter(stage.objects.iter().map(|(id, _)| id)) {
            let piece = &mut stage.objects.get_mut(id)?.piece;
            if let Some(new) = piece.reference().and_then(|old| changed.get(old)) {
                piece.set_reference(new.clone());
            }
        }
        stage.info.relink(|old| changed.get(old).cloned());
        Some(stage_text(&stage))
    }

    /// Returns the text for the land style's copy, if that must name its props differently.
    fn add_props_of_style(&mut self, bytes: &[u8], from: &Path, to: &Path) -> Option<String> {
        let (old, assets) = (parse_style(bytes, from).ok()?.value, Assets::on_disk(from));
        let mut style = old.clone();
        style.relink(|old| {
            self.add_named(old, Some(assets.resolve(old)).filter(|it| is_prop_file(it))?, to)
        });
        (style != old).then(|| style_text(&style))
    }

    /// Adds the `file` that `reference` names. Returns the reference that the document at `to` needs
    /// instead, if any.
    fn add_named(&mut self, reference: &str, file: PathBuf, to: &Path) -> Option<Arc<str>> {
        let file = file.is_file().then(|| self.add(&file).unwrap_or(file))?;
        (self.project.resolve(reference, to) != file)
            .then(|| self.project.reference_to(&file, to).into())
    }

    /// The name of each file, with that of its copy if it differs.
    pub fn names(&self) -> Vec<String> {
        let name = |copy: &FileCopy| match (file_name(&copy.from), file_name(&copy.to)) {
            (from, to) if from == to => from,
            (from, to) => format!("{from} (as {to})"),
        };
        self.copies.iter().map(name).collect()
    }

    /// Returns the copies. It replaces no file, not even one that appeared after the planning.
    pub fn run(self) -> Result<Vec<PathBuf>, Error> {
        for FileCopy { to, bytes, .. } in &self.copies {
            let write = || {
                to.parent().map_or(Ok(()), fs::create_dir_all)?;
                let mut file = fs::File::create_new(to)?;
                file.write_all(bytes).and_then(|()| quirks::sync(&file)).inspect_err(|_| {
                    fs::remove_file(to).ok();
                })
            };
            if !holds(to, bytes) {
                write().map_err(|cause| Error::new(to, format!("cannot be written: {cause}")))?;
            }
        }
        Ok(self.copies.into_iter().map(|copy| copy.to).collect())
    }
}

fn holds(file: &Path, bytes: &[u8]) -> bool {
    disk::read(file).is_ok_and(|there| there == bytes)
}
