//! What checking and searching need of the files that documents refer to, each read once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::file::{DiskStamp, Error};
use crate::land::{LandStyle, load_style};
use crate::project::Project;
use crate::prop::load_prop;
use crate::stage::{Object, Piece, load_stage};
use crate::types::{Carrier, Metadata, Types};

/// The name, tags and values that a placement gets from what it places.
pub struct Base {
    name: String,
    tags: Vec<String>,
    metadata: Metadata,
}

impl Base {
    fn of(Carrier { name, tags, metadata }: Carrier) -> Self {
        Self { name: name.trim().to_owned(), tags: tags.to_vec(), metadata: metadata.clone() }
    }

    /// All that an object is, with what it gets from its own `base`.
    pub fn of_object(object: &Object, base: Option<&Self>) -> Self {
        let own = object.carrier();
        let name = if own.name.is_empty() { label_of(&object.piece, base) } else { own.name };
        let tags = [own.tags, base.map_or(&[][..], |base| &base.tags)].concat();
        let metadata = base.map_or(Metadata::NONE, |base| &base.metadata).overlaid(own.metadata);
        Self { name: name.to_owned(), tags, metadata }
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
}

impl LinkedFiles {
    pub fn prop(&mut self, file: &Path) -> Result<Arc<Base>, Error> {
        self.props.get(file, || Ok(Arc::new(Base::of(load_prop(file)?.value.info.carrier()))))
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
        let Self { props, prefabs, styles, types, others } = self;
        props.forget_changed()
            | prefabs.forget_changed()
            | styles.forget_changed()
            | types.forget_changed()
            | others.forget_changed()
    }
}
