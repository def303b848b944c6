//! The land styles that a stage shows, each loaded once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::StyleArt;
use crate::land::Kit;
use crate::project::Assets;

#[derive(Clone)]
struct Entry {
    path: PathBuf,
    /// The placeholder, if there is trouble.
    art: Arc<StyleArt>,
    trouble: Option<String>,
}

impl Entry {
    fn load(assets: &Assets, reference: &str) -> Self {
        let path = assets.resolve(reference);
        let (art, trouble) = match Kit::load(assets, &path) {
            Ok(kit) => (StyleArt::new(kit), None),
            Err(error) => (StyleArt::placeholder(), Some(error.to_string())),
        };
        Self { path, art: Arc::new(art), trouble }
    }

    fn files(&self) -> impl Iterator<Item = &Path> {
        self.art.kit().files().chain([self.path.as_path()])
    }
}

/// Land styles by reference, as the stage spells it.
#[derive(Clone, Default)]
pub(super) struct Styles(HashMap<Arc<str>, Entry>);

impl Styles {
    /// Reads the style on first use.
    pub fn load(&mut self, assets: &Assets, reference: &Arc<str>) -> Arc<StyleArt> {
        self.0
            .entry(reference.clone())
            .or_insert_with(|| Entry::load(assets, reference))
            .art
            .clone()
    }

    pub fn trouble(&self, reference: &str) -> Option<&str> {
        self.0.get(reference)?.trouble.as_deref()
    }

    /// The reference to each style or prop of a style that cannot be shown, with the reason.
    pub fn missing(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().flat_map(|(reference, entry)| {
            let props = entry.art.kit().missing.iter().map(|(its, _, why)| (&**its, why.as_str()));
            props.chain(entry.trouble.as_deref().map(|why| (&**reference, why)))
        })
    }

    /// The files of the styles and of their props, missing ones included.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.values().flat_map(Entry::files)
    }

    /// The files of the styles whose props have colours from a palette.
    pub fn files_with_swatches(&self) -> impl Iterator<Item = &Path> {
        let has_some = |it: &&Entry| it.art.kit().props.iter().any(|(_, prop)| prop.has_swatches());
        self.0.values().filter(has_some).map(|entry| entry.path.as_path())
    }

    /// Reads the styles again that are in `file` or use it, and returns their references.
    pub fn reload(&mut self, assets: &Assets, file: &Path) -> Vec<Arc<str>> {
        let stale = self.0.iter_mut().filter(|(_, entry)| entry.files().any(|it| it == file));
        let reload = |(reference, entry): (&Arc<str>, &mut Entry)| {
            *entry = Entry::load(assets, reference);
            reference.clone()
        };
        stale.map(reload).collect()
    }
}
