//! Searches every stage, world and prop of a project by name, type, tag or value.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use kurbo::Point;

use super::linked::{Stamped, label_of};
use super::problems::Copies;
use super::{Contents, LinkedFiles, OpenDocument};
use crate::file::{Error, Format, documents_under};
use crate::paint::Color;
use crate::project::Project;
use crate::stage::{Stage, load_stage};
use crate::types::{Description, Query, Types};
use crate::world::{World, WorldRecord, load_world};

/// Further hits are only counted.
const MOST_HITS: usize = 10_000;

pub struct Hit {
    pub file: Arc<Path>,
    /// The id of the object or record; `None` for the document itself.
    pub holder: Option<Arc<str>>,
    /// Where an object lies on its stage, which tells like ones apart.
    pub position: Option<Point>,
    pub name: String,
    /// The name and the colour of its type.
    pub type_name: String,
    pub color: Option<Color>,
}

#[derive(Default)]
pub struct Hits {
    /// The first of them, by file and then from the back of each stage.
    pub listed: Vec<Hit>,
    pub count: usize,
    /// How many files could not be read.
    pub unread: usize,
}

/// Keeps what it has read, so that the next letter of a query costs no reading.
#[derive(Default)]
pub struct Searcher {
    linked: LinkedFiles,
    documents: Stamped<Result<Arc<Contents>, Error>>,
}

impl Searcher {
    pub fn search(
        &mut self,
        project: &Project,
        open: &[OpenDocument],
        query: &Query,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Hits {
        self.linked.forget_changed();
        self.documents.forget_changed();
        let saved = documents_under(project.root()).into_iter().flatten();
        let mut files = BTreeMap::from_iter(saved.map(|file| (file, None)));
        files.extend(open.iter().map(|open| (open.home.clone(), Some(open))));
        let types = self.linked.types(project);
        let mut hits = Hits { unread: types.is_err().into(), ..Hits::default() };
        let types = types.unwrap_or_default();
        for (file, open) in files.into_iter().take_while(|_| !is_cancelled()) {
            let mut pass = Pass { file: file.into(), query, types: &types, hits: &mut hits };
            match open {
                Some(open) => pass.document(&open.contents, &open.origin, &mut self.linked),
                None => hits.unread += usize::from(self.search_file(&mut pass).is_err()),
            }
        }
        hits
    }

    fn search_file(&mut self, pass: &mut Pass) -> Result<(), Error> {
        let file = &*pass.file.clone();
        let contents = match Format::of(file)? {
            Format::Land => return Ok(()),
            Format::Prop | Format::Lfa => {
                let prop = self.linked.prop(file)?;
                pass.consider(&pass.types.describe(prop.carrier(), None), "", None);
                return Ok(());
            }
            Format::Scene => {
                self.documents.get(file, || Ok(Arc::new(Contents::Stage(load_stage(file)?.value))))
            }
            Format::World => {
                self.documents.get(file, || Ok(Arc::new(Contents::World(load_world(file)?.value))))
            }
        };
        pass.document(&*contents?, file, &mut self.linked);
        Ok(())
    }
}

/// The search of one file.
struct Pass<'a> {
    file: Arc<Path>,
    query: &'a Query,
    types: &'a Types,
    hits: &'a mut Hits,
}

impl Pass<'_> {
    fn document(&mut self, contents: &Contents, origin: &Path, linked: &mut LinkedFiles) {
        match contents {
            Contents::Stage(stage) => self.stage(stage, origin, linked),
            Contents::World(world) => self.world(world),
        }
    }

    fn stage(&mut self, stage: &Stage, origin: &Path, linked: &mut LinkedFiles) {
        let (types, project, mut bases) = (self.types, Project::of(origin), HashMap::new());
        self.consider(&types.describe(stage.info.carrier(), None), "", None);
        let mut copies = Copies::new(origin, &self.file);
        for (_, object) in stage.objects.in_order() {
            let holder = Some((&object.file_id, object.piece.position()));
            let base = bases.entry(object.piece.reference());
            let base = base.or_insert_with(|| linked.base_of(&object.piece, &project, origin));
            let thing = types.describe(object.carrier(), base.as_deref().map(|it| it.carrier()));
            self.consider(&thing, label_of(&object.piece, base.as_deref()), holder);
            // The rest of what a copy holds is found in the prefab's own file.
            for (_, given, base) in copies.overrides(object, linked) {
                let thing = types.describe(given.carrier(), Some(base.carrier()));
                self.consider(&thing, base.carrier().name, holder);
            }
        }
    }

    fn world(&mut self, world: &World) {
        for (_, record) in world.records.in_order() {
            let label = match record {
                WorldRecord::Stage(_) => "Stage",
                WorldRecord::Endpoint(_) => "Endpoint",
                WorldRecord::Connection(_) => "Connection",
            };
            self.consider(
                &self.types.describe(record.carrier(), None),
                label,
                Some((record.file_id(), None)),
            );
        }
    }

    fn consider(
        &mut self,
        thing: &Description,
        label: &str,
        holder: Option<(&Arc<str>, Option<Point>)>,
    ) {
        if !self.query.matches(thing, label) {
            return;
        }
        self.hits.count += 1;
        if self.hits.listed.len() < MOST_HITS {
            self.hits.listed.push(Hit {
                file: self.file.clone(),
                holder: holder.map(|(id, _)| id.clone()),
                position: holder.and_then(|(_, position)| position),
                name: if thing.own.name.is_empty() { label } else { thing.own.name }.to_owned(),
                type_name: thing.type_def().map(|it| it.name.clone()).unwrap_or_default(),
                color: thing.color(),
            });
        }
    }
}
