//! What one prefab holds, ready to be placed any number of times.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::Weight;
use crate::project::Project;
use crate::stage::{Object, Piece, Placement, StageInfo};
use crate::types::splits_of;

pub struct Template {
    pub file: PathBuf,
    pub(super) project: Project,
    pub info: StageInfo,
    /// Back to front, layer by layer. Their pieces' references are spelled as the stage that places
    /// the prefab would spell them.
    pub objects: Vec<Object>,
    /// The places in `objects` by id, once one is looked for.
    pub(super) places: OnceLock<HashMap<Arc<str>, usize>>,
    /// The prefabs that it places and that could be read, by reference.
    pub(super) nested: HashMap<Arc<str>, Arc<Template>>,
    /// The references of the prefab's pieces, at any depth.
    pub(super) references: HashSet<Arc<str>>,
    /// The weight of the prefab's objects, with all that they hold.
    pub weight: Weight,
    /// 1 if it places no prefab.
    pub(super) depth: usize,
    /// Whether it holds an area, a marker or a path, at any depth.
    pub has_annotations: bool,
}

impl Template {
    /// Whether anything in it, at any depth, is drawn from this file.
    pub fn shows(&self, reference: &str) -> bool {
        self.references.contains(reference)
    }

    /// The template of one of its objects, if that is a copy of another prefab.
    pub fn nested_in(&self, object: &Object) -> Option<&Arc<Self>> {
        self.nested.get(&object.piece.prefab()?.asset)
    }

    /// Visits each object at any depth, back to front, with its piece as it lies in a copy at
    /// `placement`. The only copies among them are those of prefabs that are missing.
    pub fn each_piece(&self, placement: Placement, visit: &mut impl FnMut(&Object, &Piece)) {
        for object in &self.objects {
            let mut piece = object.piece.clone();
            piece.place_within(placement);
            match self.nested_in(object) {
                Some(nested) => nested.each_piece(piece.resolve().placement, visit),
                None => visit(object, &piece),
            }
        }
    }

    /// The object with an id such as `lamp`, or `post/lamp` in a nested prefab.
    pub fn find(&self, id: &str) -> Option<&Object> {
        match self.way_to(id)? {
            (object, None) => Some(object),
            (copy, Some(rest)) => self.nested_in(copy)?.find(rest),
        }
    }

    /// The prefab's own object that `id` names or leads into, and what is then left of `id`.
    pub(super) fn way_to<'a>(&self, id: &'a str) -> Option<(&Object, Option<&'a str>)> {
        let numbered = || self.objects.iter().map(|it| it.file_id.clone()).zip(0..).collect();
        let places = self.places.get_or_init(numbered);
        splits_of(id).find_map(|(own, rest)| Some((&self.objects[*places.get(own)?], rest)))
    }

    /// The objects that are `wanted` within the first `among`, at any depth, each with its id.
    pub fn search(
        &self,
        among: usize,
        wanted: impl Fn(&Object) -> bool,
    ) -> Vec<(Arc<str>, &Object)> {
        let (mut found, mut left) = (Vec::new(), among);
        let mut open = VecDeque::from([(String::new(), self)]);
        while let Some((prefix, template)) = open.pop_front() {
            for object in template.objects.iter().take(left) {
                left -= 1;
                if wanted(object) {
                    found.push(([&prefix, &*object.file_id].concat().into(), object));
                }
                if let Some(nested) = template.nested_in(object) {
                    open.push_back((format!("{prefix}{}/", object.file_id), nested));
                }
            }
        }
        found
    }
}
