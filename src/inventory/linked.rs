//! What checking and searching need of the files that documents refer to, each read once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::linked_world::LinkedWorld;
use super::{Contents, OpenDocument, Place};
use crate::file::{DiskStamp, Error, Format, documents_under};
use crate::land::{LandStyle, load_style};
use crate::project::{Assets, Listing, Project};
use crate::prop::{PropInfo, load_prop};
use crate::stage::{Object, Piece, flattened, load_flat_stage, load_stage};
use crate::types::{Carrier, Metadata, Types};
use crate::world::load_world;

/// The name, tags and values that a placement gets from what it places.
#[derive(Default)]
pub struct Base {
    name: String,
    tags: Vec<String>,
    metadata: Metadata,
    /// The names of a prop's animations. `sounds` has the events of its sounds.
    animations: Vec<String>,
    sounds: Vec<String>,
}

impl Base {
    fn of(Carrier { name, tags, metadata }: Carrier) -> Self {
        Self {
            name: name.trim().to_owned(),
            tags: tags.to_vec(),
            metadata: metadata.clone(),
            ..Self::default()
        }
    }

    fn of_prop(prop: &PropInfo) -> Self {
        Self {
            animations: prop.animations.iter().map(|it| it.name.to_string()).collect(),
            sounds: prop.sounds.iter().map(|it| it.event.to_string()).collect(),
            ..Self::of(prop.carrier())
        }
    }

    pub fn has_animation(&self, name: &str) -> bool {
        self.animations.iter().any(|it| it == name)
    }

    pub fn has_sound(&self, event: &str) -> bool {
        self.sounds.iter().any(|it| it == event)
    }

    /// All that an object is, with what it gets from its own `base`.
    pub fn of_object(object: &Object, base: Option<&Self>) -> Self {
        let own = object.carrier();
        let name = if own.name.is_empty() { label_of(&object.piece, base) } else { own.name };
        let tags = [own.tags, base.map_or(&[][..], |base| &base.tags)].concat();
        let metadata = base.map_or(Metadata::NONE, |base| &base.metadata).overlaid(own.metadata);
        Self { name: name.to_owned(), tags, metadata, ..Self::default() }
    }

    pub fn carrier(&self) -> Carrier<'_> {
        Carrier { name: &self.name, tags: &self.tags, metadata: &self.metadata }
    }
}

/// What a list calls a piece that has no name.
pub fn label_of<'a>(piece: &'a Piece, base: Option<&'a Base>) -> &'a str {
    let names = [base.map_or("", |base| &base.name), piece.name()];
    let of_file = || Path::new(&**piece.reference()?).file_stem()?.to_str();
    names.into_iter().find(|name| !name.is_empty()).or_else(of_file).unwrap_or_default()
}

/// Values that were read from files, each with the stamp that its file had.
pub struct Stamped<T>(HashMap<PathBuf, (Option<DiskStamp>, T)>);

impl<T> Default for Stamped<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Clone> Stamped<T> {
    pub fn get(&mut self, file: &Path, read: impl FnOnce() -> T) -> T {
        self.0.entry(file.to_owned()).or_insert_with(|| (DiskStamp::of(file), read())).1.clone()
    }

    /// False if no file has changed.
    pub fn forget_changed(&mut self) -> bool {
        self.0.extract_if(|file, (stamp, _)| *stamp != DiskStamp::of(file)).count() > 0
    }
}

#[derive(Default)]
pub struct LinkedFiles {
    props: Stamped<Result<Arc<Base>, Error>>,
    prefabs: Stamped<Option<Arc<Base>>>,
    styles: Stamped<Result<Arc<LandStyle>, Error>>,
    types: Stamped<Result<Arc<Types>, Error>>,
    others: Stamped<bool>,
    places: Stamped<Option<Arc<[Place]>>>,
    worlds: Stamped<Option<Arc<LinkedWorld>>>,
    /// The files of each project's worlds, by its root.
    world_files: HashMap<PathBuf, Vec<PathBuf>>,
    listings: HashMap<PathBuf, Listing>,
    open: Vec<OpenDocument>,
}

impl LinkedFiles {
    /// Sets the open documents, which [`Self::places`] and [`Self::worlds`] use in place of their files.
    pub fn set_open(&mut self, open: &[OpenDocument]) {
        self.open = open.to_vec();
    }

    pub fn add_open(&mut self, open: OpenDocument) {
        self.open.push(open);
    }

    /// `None` if the scene cannot be read.
    pub fn places(&mut self, scene: &Path) -> Option<Arc<[Place]>> {
        match self.open.iter().find(|open| open.home == scene).map(|it| (&it.contents, &it.origin))
        {
            Some((Contents::Stage(stage), origin)) => {
                Some(Place::all_in(&flattened(stage, &Assets::on_disk(origin)).ok()?.value))
            }
            _ => {
                self.places.get(scene, || Some(Place::all_in(&load_flat_stage(scene).ok()?.value)))
            }
        }
    }

    /// The worlds of a project that can be read.
    pub fn worlds(&mut self, project: &Project) -> Vec<Arc<LinkedWorld>> {
        let files = self.world_files.entry(project.root().to_owned());
        let mut worlds = Vec::new();
        for file in files.or_insert_with(|| world_files(project)).iter() {
            if !self.open.iter().any(|open| open.home == *file) {
                let read =
                    || Some(Arc::new(LinkedWorld::new(&load_world(file).ok()?.value, file, file)));
                worlds.extend(self.worlds.get(file, read));
            }
        }
        for OpenDocument { home, origin, contents } in &self.open {
            if let Contents::World(world) = contents {
                worlds.push(Arc::new(LinkedWorld::new(world, home, origin)));
            }
        }
        worlds
    }

    pub fn prop(&mut self, file: &Path) -> Result<Arc<Base>, Error> {
        self.props.get(file, || Ok(Arc::new(Base::of_prop(&load_prop(file)?.value.info))))
    }

    pub fn style(&mut self, file: &Path) -> Result<Arc<LandStyle>, Error> {
        self.styles.get(file, || Ok(Arc::new(load_style(file)?.value)))
    }

    pub fn types(&mut self, project: &Project) -> Result<Arc<Types>, Error> {
        let root = project.root();
        self.types.get(&root.join(Types::FILE_NAME), || Types::of_project(root).map(Arc::new))
    }

    pub fn exists(&mut self, file: &Path) -> bool {
        self.others.get(file, || file.exists())
    }

    /// The way from the project's root to `file` as the disk spells it, if that is in other letter case.
    pub fn in_other_case(&mut self, project: &Project, file: &Path) -> Option<PathBuf> {
        let (place, mut listed) = (project.place_of(file)?, PathBuf::new());
        for name in place {
            let folder = self.listings.entry(project.root().join(&listed));
            listed.push(folder.or_insert_with_key(|it| Listing::of(it)).find(name.to_str()?)?);
        }
        (listed != place).then_some(listed)
    }

    /// Has [`Self::forget_changed`] look at a file that was read elsewhere.
    pub fn watch(&mut self, file: &Path) {
        self.exists(file);
    }

    /// What a piece of the stage at `stage_file` takes its type and values from, if anything.
    pub fn base_of(
        &mut self,
        piece: &Piece,
        project: &Project,
        stage_file: &Path,
    ) -> Option<Arc<Base>> {
        let file = &project.resolve(piece.placed_file()?, stage_file);
        if piece.prefab().is_none() {
            return self.prop(file).ok();
        }
        self.prefabs
            .get(file, || Some(Arc::new(Base::of(load_stage(file).ok()?.value.info.carrier()))))
    }

    /// False if no file that it has read has changed, come or gone.
    pub fn forget_changed(&mut self) -> bool {
        let Self {
            props,
            prefabs,
            styles,
            types,
            others,
            places,
            worlds,
            world_files,
            listings,
            open: _,
        } = self;
        world_files.clear();
        listings.clear();
        props.forget_changed()
            | prefabs.forget_changed()
            | places.forget_changed()
            | worlds.forget_changed()
            | styles.forget_changed()
            | types.forget_changed()
            | others.forget_changed()
    }
}

/// The worlds of a project, but not those of another within it, such as an exported game.
pub fn world_files(project: &Project) -> Vec<PathBuf> {
    let mut files = Vec::new();
    if project.has_content() {
        files.extend(documents_under(project.root()).into_iter().flatten());
    } else {
        // The folder of a loose file may be a whole home, so only its top is searched.
        files.extend(project.root().read_dir().into_iter().flatten().flatten().map(|it| it.path()));
        files.sort();
    }
    files.retain(|file| Format::of(file) == Ok(Format::World) && Project::of(file) == *project);
    files
}
