//! Cards for the looks in one folder of a project and below it, made in the background once they are wanted.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::editor::{Derived, Jobs, Progress};
use crate::file::documents_under;
use crate::graph::Library;
use crate::paint::Image;
use crate::project::{CONTENT, Project};
use crate::prop::Palette;
use crate::workspaces::words::sentence;

/// The name and the picture of the look in a file; `None` if it holds none.
pub type Describe = fn(&Path) -> Option<(String, Image)>;

#[derive(Clone)]
pub struct LookCard {
    pub file: PathBuf,
    /// The reference to the file, as the stage should spell it.
    pub reference: Arc<str>,
    pub name: String,
    pub picture: Image,
}

pub struct LookFolder {
    folder: PathBuf,
    stage_file: PathBuf,
    describe: Describe,
    jobs: Jobs,
    /// What has changed since the last scan began: files, or the folder for all of them.
    changed: Vec<PathBuf>,
    cards: Derived<Vec<LookCard>>,
}

impl LookFolder {
    /// `name` is that of the folder within `content/`.
    pub fn new(name: &str, describe: Describe, library: &Library, jobs: &Jobs) -> Self {
        let folder = library.project().root().join(CONTENT).join(name);
        Self {
            folder,
            changed: Vec::new(),
            stage_file: library.stage_file().to_owned(),
            describe,
            jobs: jobs.clone(),
            cards: Derived::default(),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn file_changed(&mut self, file: &Path) {
        // A land style may use any prop of the folder, and any look a swatch.
        let is_own_card = self.known_cards().iter().any(|card| card.file == file);
        let changed = if is_own_card {
            file
        } else if file.starts_with(&self.folder) || file.ends_with(Palette::FILE_NAME) {
            &self.folder
        } else {
            return;
        };
        if !self.changed.iter().any(|known| known == changed) {
            self.changed.push(changed.to_owned());
        }
        self.cards.outdate();
    }

    /// The cards so far, by name.
    pub fn cards(&mut self) -> &[LookCard] {
        self.cards.poll(&self.jobs, |last| {
            let (last, changed) = (last.unwrap_or_default(), std::mem::take(&mut self.changed));
            let is_current = |card: &&LookCard| !changed.iter().any(|it| card.file.starts_with(it));
            let kept = last.iter().filter(is_current).map(|it| (it.file.clone(), it.clone()));
            let scan = Scan {
                kept: kept.collect(),
                folder: self.folder.clone(),
                stage_file: self.stage_file.clone(),
                describe: self.describe,
            };
            move |progress: &_| scan.run(progress)
        });
        self.known_cards()
    }

    fn known_cards(&self) -> &[LookCard] {
        self.cards.get().map_or(&[], |cards| cards)
    }
}

struct Scan {
    kept: HashMap<PathBuf, LookCard>,
    folder: PathBuf,
    stage_file: PathBuf,
    describe: Describe,
}

impl Scan {
    fn run(mut self, progress: &Progress) -> Vec<LookCard> {
        let project = Project::of(&self.stage_file);
        let card = |file: PathBuf| {
            self.kept.remove(&file).or_else(|| {
                let (name, picture) = (self.describe)(&file)?;
                let name = match name.trim() {
                    "" => sentence(&file.file_stem()?.to_string_lossy().replace('_', " ")),
                    name => name.to_owned(),
                };
                let reference = project.reference_to(&file, &self.stage_file).into();
                Some(LookCard { file, reference, name, picture })
            })
        };
        let files = documents_under(&self.folder).into_iter().flatten();
        let mut cards =
            Vec::from_iter(files.take_while(|_| !progress.is_cancelled()).filter_map(card));
        cards.sort_by_cached_key(|card| (card.name.to_lowercase(), card.file.clone()));
        cards
    }
}
