//! Which objects of a flattened stage lie in which copy of a prefab.

use std::collections::HashMap;
use std::sync::Arc;

use crate::project::Assets;
use crate::stage::{Object, Prefabs, Stage, Template};
use crate::types::Types;

#[derive(Default)]
pub struct Copies {
    /// The copies, each before those in it.
    pub all: Vec<PrefabCopy>,
    /// The objects of the copies, and the copies themselves, by their ids on the stage.
    members: HashMap<Arc<str>, Member>,
}

pub struct PrefabCopy {
    /// The copy as it lies on the stage.
    pub object: Object,
    pub template: Arc<Template>,
}

pub struct Member {
    /// The place of the innermost copy around it.
    pub copy: usize,
    /// The object as the prefab's file has it.
    pub original: Object,
}

impl Copies {
    /// `stage` is not flattened, but could be.
    pub fn of(stage: &Stage, assets: &Assets, types: &Types) -> Self {
        let (mut copies, mut prefabs) = (Self::default(), Prefabs::new(assets));
        for (_, object) in stage.objects.iter() {
            if let Some(Ok(template)) =
                object.piece.prefab().map(|it| prefabs.load(assets, &it.asset))
            {
                copies.add(object.clone(), template, assets, types);
            }
        }
        copies
    }

    fn add(&mut self, object: Object, template: Arc<Template>, assets: &Assets, types: &Types) {
        let copy = self.all.len();
        self.all.push(PrefabCopy { object: object.clone(), template: template.clone() });
        for (inner, original) in template.unpack(&object, assets, types).zip(&template.objects) {
            self.members.insert(inner.file_id.clone(), Member { copy, original: original.clone() });
            if let Some(nested) = template.nested_in(original) {
                self.add(inner, nested.clone(), assets, types);
            }
        }
    }

    pub fn member(&self, id: &str) -> Option<&Member> {
        self.members.get(id)
    }

    /// The copy around the object `id` that lies right in the copy `outer`, or else on the stage.
    pub fn around(&self, id: &str, outer: Option<usize>) -> Option<usize> {
        let parent = |id: &str| self.member(id).map(|it| it.copy);
        let outwards =
            std::iter::successors(parent(id), |it| parent(&self.all[*it].object.file_id));
        outwards.take_while(|it| Some(*it) != outer).last()
    }
}
