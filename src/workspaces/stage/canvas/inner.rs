//! The objects inside a copy of a prefab, as things that have values and can be referred to.

use std::sync::Arc;

use super::StageCanvas;
use crate::document::Id;
use crate::editor::Pointer;
use crate::graph::Probe;
use crate::stage::{Object, Piece, Template};
use crate::workspaces::stage::assets::object_name;
use crate::workspaces::types::{Holder, Target};

/// Each pass of the inspector looks through a prefab, so only so many of its objects are offered.
const MOST_SEARCHED: usize = 2000;
/// How near to an object the pointer must be, in logical pixels.
const REACH: f64 = 10.0;

impl StageCanvas {
    fn template_of(&self, copy: &Object) -> Option<&Arc<Template>> {
        self.library().prefab(&copy.piece.prefab()?.asset)
    }

    /// An object inside `copy`, as it lies on the stage with the copy's overrides.
    fn inner_object(&self, copy: &Object, inner: &str) -> Option<Object> {
        self.template_of(copy)?.unpack_one(copy, inner, self.library().assets(), self.types())
    }

    /// The id and the name of each object in the copy that has a type or other metadata.
    pub fn notable_inner(&self, copy: Id) -> Vec<(Arc<str>, &str)> {
        let template = self.object(copy).and_then(|it| self.template_of(it));
        let is_notable =
            |it: &Object| !it.metadata.is_empty() || self.describe(it).type_id().is_some();
        let found = template.into_iter().flat_map(|it| it.search(MOST_SEARCHED, is_notable));
        found.map(|(id, object)| (id, object_name(object, self.library()))).collect()
    }

    /// The one that the user chose, if this copy has it, and otherwise the first.
    pub fn chosen_inner(&self, copy: Id) -> Option<Arc<str>> {
        let all = Vec::from_iter(self.notable_inner(copy).into_iter().map(|(id, _)| id));
        self.options.inner.clone().filter(|id| all.contains(id)).or(all.first().cloned())
    }

    /// The values of an object inside `copy`: its own are the copy's overrides, and its base is all
    /// that it has without them.
    pub(super) fn inner_holder(&self, copy: Id, inner: &str) -> Option<Holder> {
        let mut copy = self.object(copy)?.clone();
        let Piece::Prefab(prefab) = &mut copy.piece else { return None };
        let own = prefab.overrides.remove(inner).unwrap_or_default().metadata;
        let object = self.inner_object(&copy, inner)?;
        let of_prop = self.describe(&object).base.map(|it| it.metadata.clone()).unwrap_or_default();
        Some(Holder { own, base: of_prop.overlaid(&object.metadata) })
    }

    pub(super) fn inner_target(&self, id: Id, inner: &str) -> Option<Target> {
        let copy = self.object(id)?;
        let object = self.inner_object(copy, inner)?;
        let bounds =
            self.editor.art().bounds(&object.piece).map(|it| it + self.offset_of(&copy.layer));
        let name = format!("{} in {}", object_name(&object, self.library()), self.name_of(id));
        Some(Target { file_id: object.file_id, name, bounds })
    }

    /// The smallest of the copy's notable objects that the pointer is on.
    pub(super) fn inner_target_at(&self, copy: Id, pointer: &Pointer) -> Option<Target> {
        let near = Probe::around(pointer.at, REACH, pointer.pixel).area;
        let targets =
            self.notable_inner(copy).into_iter().filter_map(|(id, _)| self.inner_target(copy, &id));
        let met =
            targets.filter_map(|it| Some((it.bounds.filter(|it| it.overlaps(near))?.area(), it)));
        met.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
    }
}
