//! Which files want each export name. Two that want the same one are never numbered, as adding a
//! file would then change what a game gets under an old name.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::names::export_name;
use crate::file::{Error, Format, documents_under};
use crate::project::Project;
use crate::stage::load_flat_stage;

pub struct Claims {
    project: Project,
    formats: &'static [Format],
    /// The files of this export.
    exported: ByName,
    /// The export's stages, until they have been searched for the props that they place.
    stages: Vec<PathBuf>,
    /// All files in each folder that was looked into.
    folders: HashMap<PathBuf, ByName>,
}

/// Files by their export name, in lower case since many file systems ignore case.
#[derive(Default)]
struct ByName(HashMap<String, BTreeSet<PathBuf>>);

impl ByName {
    fn add(&mut self, project: &Project, file: &Path) {
        let files = self.0.entry(export_name(project, file).to_lowercase()).or_default();
        files.insert(project.normalize(file));
    }

    fn namesake(&self, project: &Project, file: &Path) -> Option<&Path> {
        let files = self.0.get(&export_name(project, file).to_lowercase())?;
        let file = project.normalize(file);
        files.iter().find(|other| **other != file).map(PathBuf::as_path)
    }
}

impl Claims {
    /// The claims of an export of `source`: a file, or all that has one of `formats` in a folder.
    pub fn new(source: &Path, formats: &'static [Format]) -> Self {
        let is_folder = source.is_dir();
        let project = Project::of(&if is_folder { source.join("any") } else { source.to_owned() });
        let (mut exported, mut stages) = (ByName::default(), Vec::new());
        if is_folder {
            for file in documents_under(source).iter().flatten() {
                if has_format(file, formats) {
                    exported.add(&project, file);
                }
                if has_format(file, &[Format::Scene]) {
                    stages.push(file.clone());
                }
            }
        }
        Self { project, formats, exported, stages, folders: HashMap::new() }
    }

    /// The export name of `file`, unless another file of this export has the same.
    pub fn claim(&mut self, file: &Path) -> Result<String, Error> {
        self.exported.add(&self.project, file);
        // Only a prop from outside the project can have a namesake that is found in no folder here.
        if self.stages.len() > 1 && self.project.place_of(&self.project.normalize(file)).is_none() {
            self.add_placed_props();
        }
        match self.exported.namesake(&self.project, file) {
            Some(other) => {
                Err(Error::new(file, format!("not exported: {}", clash(&self.project, other))))
            }
            None => Ok(export_name(&self.project, file)),
        }
    }

    fn add_placed_props(&mut self) {
        for file in std::mem::take(&mut self.stages) {
            let Ok(stage) = load_flat_stage(&file) else { continue };
            let placed = stage.value.references();
            let project = Project::of(&file);
            for reference in HashSet::<&str>::from_iter(placed.map(|reference| &**reference)) {
                let prop = project.resolve(reference, &file);
                if prop.is_file() && !has_format(&prop, &[Format::Land, Format::Scene]) {
                    self.exported.add(&self.project, &prop);
                }
            }
        }
    }

    /// Describes the clash if a file beside `file`, in this export or not, has its export name.
    pub fn clash_beside(&mut self, file: &Path) -> Option<String> {
        let folder = self.project.normalize(file).parent()?.to_owned();
        let files = self.folders.entry(folder).or_insert_with_key(|folder| {
            let mut files = ByName::default();
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                if has_format(&entry.path(), self.formats) {
                    files.add(&self.project, &entry.path());
                }
            }
            files
        });
        Some(clash(&self.project, files.namesake(&self.project, file)?))
    }
}

fn has_format(file: &Path, formats: &[Format]) -> bool {
    Format::of(file).is_ok_and(|format| formats.contains(&format))
}

fn clash(project: &Project, other: &Path) -> String {
    let name = export_name(project, other);
    format!("{} is also exported as \"{name}\"; rename or move one of the two", other.display())
}
