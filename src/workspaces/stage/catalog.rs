//! The props of a project that can be placed, found in the background.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::document::named;
use crate::editor::{Job, Jobs, Progress};
use crate::file::Format;
use crate::graph::{Asset, Library};
use crate::prop::load_prop;

named! {
    /// What a card becomes on the stage.
    Shelf {
        Scenery = "scenery" "Scenery",
        Props = "props" "Props",
    }
}

pub struct Listing {
    pub file: PathBuf,
    /// The reference to the file, as the stage should spell it.
    pub reference: Arc<str>,
    pub name: String,
    /// The prop's tags, in lower case.
    pub tags: Vec<String>,
    pub collides: bool,
}

pub struct Catalog {
    folder: PathBuf,
    stage_file: PathBuf,
    jobs: Jobs,
    scan: Option<Job<Vec<Listing>>>,
    is_outdated: bool,
    /// Sorted by name. `None` until the first scan is done.
    listings: Option<Vec<Listing>>,
    /// Every tag of the listings, the most used first.
    tags: Vec<String>,
}

impl Catalog {
    pub fn new(library: &Library, jobs: &Jobs) -> Self {
        Self {
            folder: props_folder(library),
            stage_file: library.stage_file().to_owned(),
            jobs: jobs.clone(),
            scan: None,
            is_outdated: true,
            listings: None,
            tags: Vec::new(),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn listings(&self) -> Option<&[Listing]> {
        self.listings.as_deref()
    }

    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    pub fn file_changed(&mut self, file: &Path) {
        self.is_outdated |=
            file == self.folder || (file.parent() == Some(&self.folder) && is_prop(file));
    }

    pub fn poll(&mut self) {
        if std::mem::take(&mut self.is_outdated) {
            let (folder, stage_file) = (self.folder.clone(), self.stage_file.clone());
            self.scan = Some(self.jobs.spawn(move |progress| scan(&folder, &stage_file, progress)));
        } else if let Some(found) = self.scan.as_ref().and_then(Job::poll) {
            let found = found.unwrap_or_default();
            self.tags = tags_by_use(&found);
            (self.listings, self.scan) = (Some(found), None);
        }
    }
}

/// Where a project keeps the props that the catalog lists.
pub fn props_folder(library: &Library) -> PathBuf {
    library.project().root().join("content").join("props")
}

fn tags_by_use(listings: &[Listing]) -> Vec<String> {
    let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
    for tag in listings.iter().flat_map(|listing| &listing.tags).filter(|tag| !tag.is_empty()) {
        *uses.entry(tag).or_default() += 1;
    }
    let mut tags = Vec::from_iter(uses.keys().map(|tag| (*tag).to_owned()));
    tags.sort_by_key(|tag| Reverse(uses[tag.as_str()]));
    tags
}

fn is_prop(file: &Path) -> bool {
    matches!(Format::of(file), Ok(Format::Prop | Format::Lfa))
}

/// Lists only the folder's own files, so that drafts can be kept in folders within it.
fn scan(folder: &Path, stage_file: &Path, progress: &Progress) -> Vec<Listing> {
    let project = crate::project::Project::of(stage_file);
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut listings: Vec<Listing> = (files.filter(|file| is_prop(file) && file.is_file()))
        .take_while(|_| !progress.is_cancelled())
        .filter_map(|file| {
            let prop = Some(load_prop(&file).ok()?.value).filter(Asset::can_show)?;
            let name = match prop.info.name.trim() {
                "" => file.file_stem()?.to_string_lossy().into_owned(),
                name => name.to_owned(),
            };
            Some(Listing {
                reference: project.reference_to(&file, stage_file).into(),
                tags: prop.info.tags.iter().map(|tag| tag.trim().to_lowercase()).collect(),
                collides: !prop.play_colliders().is_empty(),
                name,
                file,
            })
        })
        .collect();
    listings.sort_by_cached_key(|listing| (listing.name.to_lowercase(), listing.file.clone()));
    listings
}
