//! The props or the prefabs of a project that can be placed, found in the background.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::document::named;
use crate::editor::{Derived, Jobs, Progress};
use crate::file::{DiskStamp, disk, name_or_stem};
use crate::graph::{Asset, Library};
use crate::project::{PROPS, Project, searchable};
use crate::prop::{is_prop_file, load_prop};
use crate::stage::{PREFABS_FOLDER, is_stage_file, load_stage};

named! {
    /// What a card becomes on the stage.
    Shelf {
        Scenery = "scenery" "Scenery",
        Props = "props" "Props",
        Prefabs = "prefabs" "Prefabs",
    }
}

pub struct Listing {
    pub file: PathBuf,
    /// The reference to the file, as the stage should spell it.
    pub reference: Arc<str>,
    pub name: String,
    /// The file's tags, in lower case.
    pub tags: Vec<String>,
    pub shelves: &'static [Shelf],
}

pub struct Catalog {
    folder: PathBuf,
    stage_file: PathBuf,
    jobs: Jobs,
    /// The files that changed since the last scan began.
    changed: HashSet<PathBuf>,
    found: Derived<Scan>,
}

#[derive(Default)]
struct Scan {
    /// Every file that was read, those that cannot be listed included.
    files: HashMap<PathBuf, (Option<DiskStamp>, Option<Arc<Listing>>)>,
    subfolders: Vec<PathBuf>,
    /// Sorted by name.
    listings: Vec<Arc<Listing>>,
    /// Every tag of the listings, the most used first.
    tags: Vec<String>,
}

impl Catalog {
    pub fn new(folder: PathBuf, library: &Library, jobs: &Jobs) -> Self {
        Self {
            folder,
            stage_file: library.stage_file().to_owned(),
            jobs: jobs.clone(),
            changed: HashSet::new(),
            found: Derived::default(),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The catalog's folder, and those below it.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        let below = self.found.get().into_iter().flat_map(|found| &found.subfolders);
        below.chain([&self.folder]).map(PathBuf::as_path)
    }

    pub fn listings(&self) -> Option<&[Arc<Listing>]> {
        Some(&self.found.get()?.listings)
    }

    pub fn tags(&self) -> &[String] {
        self.found.get().map_or(&[], |found| &found.tags)
    }

    pub fn file_changed(&mut self, file: &Path) {
        // What is no prop may be a folder of them, which has come or gone.
        if file.starts_with(&self.folder) && !disk::is_hidden(file) {
            self.changed.insert(file.to_owned());
            self.found.outdate();
        }
    }

    pub fn poll(&mut self) {
        self.found.poll(&self.jobs, |last| {
            let (folder, stage_file) = (self.folder.clone(), self.stage_file.clone());
            let (last, changed) = (last.unwrap_or_default(), take(&mut self.changed));
            move |progress: &_| scan(&folder, &stage_file, &last, &changed, progress)
        });
    }
}

/// Where a project keeps the props that the catalog lists.
pub fn props_folder(library: &Library) -> PathBuf {
    library.project().root().join(PROPS)
}

pub fn prefabs_folder(library: &Library) -> PathBuf {
    library.project().root().join(PREFABS_FOLDER)
}

fn tags_by_use(listings: &[Arc<Listing>]) -> Vec<String> {
    let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
    for tag in listings.iter().flat_map(|listing| &listing.tags).filter(|tag| !tag.is_empty()) {
        *uses.entry(tag).or_default() += 1;
    }
    let mut tags = Vec::from_iter(uses.keys().map(|tag| (*tag).to_owned()));
    tags.sort_by_key(|tag| Reverse(uses[tag.as_str()]));
    tags
}

fn is_placeable(file: &Path) -> bool {
    is_prop_file(file) || is_stage_file(file)
}

/// Reads the files that are among `changed`, or whose stamps differ from the `last` scan.
fn scan(
    folder: &Path,
    stage_file: &Path,
    last: &Scan,
    changed: &HashSet<PathBuf>,
    progress: &Progress,
) -> Scan {
    let (project, mut files) = (Project::of(stage_file), HashMap::new());
    let entries = disk::entries_under(folder).flatten().map(|it| (it.path, it.is_folder));
    let (subfolders, others): (Vec<_>, Vec<_>) = entries.partition(|(_, is_folder)| *is_folder);
    let props = others.into_iter().map(|(file, _)| file).filter(|file| is_placeable(file));
    for file in props.take_while(|_| !progress.is_cancelled()) {
        let stamp = DiskStamp::of(&file);
        let listing = match last.files.get(&file) {
            Some((known, listing)) if *known == stamp && !changed.contains(&file) => {
                listing.clone()
            }
            _ => read(&file, &project, stage_file).map(Arc::new),
        };
        files.insert(file, (stamp, listing));
    }
    let mut listings: Vec<_> = files.values().filter_map(|(_, listing)| listing.clone()).collect();
    listings.sort_by_cached_key(|listing| (listing.name.to_lowercase(), listing.file.clone()));
    let subfolders = subfolders.into_iter().map(|(folder, _)| folder).collect();
    Scan { tags: tags_by_use(&listings), files, subfolders, listings }
}

fn read(file: &Path, project: &Project, stage_file: &Path) -> Option<Listing> {
    let (name, tags, shelves): (_, _, &[Shelf]) = if !file.is_file() {
        return None;
    } else if is_stage_file(file) {
        let info = load_stage(file).ok()?.value.info;
        (info.name, info.metadata.tags().to_vec(), &[Shelf::Prefabs])
    } else {
        let prop = Some(load_prop(file).ok()?.value).filter(Asset::can_show)?;
        let collides = !prop.play_colliders().is_empty();
        (
            prop.info.name,
            prop.info.tags,
            if collides { &[Shelf::Scenery, Shelf::Props] } else { &[Shelf::Scenery] },
        )
    };
    Some(Listing {
        file: file.to_owned(),
        reference: project.reference_to(file, stage_file).into(),
        name: name_or_stem(&name, file),
        tags: tags.iter().map(|tag| searchable(tag.trim())).collect(),
        shelves,
    })
}
