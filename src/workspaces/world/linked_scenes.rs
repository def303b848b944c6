//! The files that a world's stages are linked to, each looked for once.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::project::Project;

pub struct LinkedScenes {
    project: Project,
    origin: PathBuf,
    by_reference: HashMap<Arc<str>, Scene>,
    /// How many references lead into each folder.
    folders: BTreeMap<PathBuf, usize>,
}

struct Scene {
    file: PathBuf,
    exists: bool,
    /// How many stages are linked to it.
    stages: usize,
}

impl LinkedScenes {
    /// References are spelled for a file at `origin`.
    pub fn new(origin: &Path) -> Self {
        let (by_reference, folders) = Default::default();
        Self { project: Project::of(origin), origin: origin.to_owned(), by_reference, folders }
    }

    pub fn add(&mut self, reference: &Arc<str>) {
        if let Some(scene) = self.by_reference.get_mut(reference) {
            scene.stages += 1;
            return;
        }
        let file = self.project.resolve(reference, &self.origin);
        if let Some(folder) = file.parent() {
            *self.folders.entry(folder.to_owned()).or_default() += 1;
        }
        let scene = Scene { exists: file.is_file(), file, stages: 1 };
        self.by_reference.insert(reference.clone(), scene);
    }

    pub fn remove(&mut self, reference: &str) {
        let Some(scene) = self.by_reference.get_mut(reference) else { return };
        scene.stages -= 1;
        if scene.stages == 0
            && let Some(Scene { file, .. }) = self.by_reference.remove(reference)
            && let Some(count) = file.parent().and_then(|folder| self.folders.get_mut(folder))
        {
            *count -= 1;
            self.folders.retain(|_, count| *count > 0);
        }
    }

    /// Returns the references that lead to `file`, or into it if it is a folder.
    pub fn look_again(&mut self, file: &Path) -> Vec<Arc<str>> {
        let mut references = Vec::new();
        for (reference, scene) in &mut self.by_reference {
            // A file that was missing may arrive with its accents spelled in the other way.
            if !scene.exists && scene.file.parent() == file.parent() && !reference.is_ascii() {
                scene.file = self.project.resolve(reference, &self.origin);
            }
            if scene.file.starts_with(file) {
                scene.exists = scene.file.is_file();
                references.push(reference.clone());
            }
        }
        references
    }

    pub fn file(&self, reference: &str) -> Option<&Path> {
        Some(&self.by_reference.get(reference)?.file)
    }

    pub fn exists(&self, reference: &str) -> bool {
        self.by_reference.get(reference).is_some_and(|scene| scene.exists)
    }

    /// Each reference with its file.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.by_reference.iter().map(|(reference, scene)| (&**reference, &*scene.file))
    }

    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.folders.keys().map(PathBuf::as_path)
    }
}
