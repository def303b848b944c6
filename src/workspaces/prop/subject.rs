//! Changing several shapes at once.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use kurbo::Affine;

use crate::document::{Id, limits};
use crate::editor::Transaction;
use crate::prop::{Branches, PartId, Prop, Shape};

pub fn each_shape<'a>(
    edit: &mut Transaction<Prop>,
    ids: impl IntoIterator<Item = &'a Id>,
    mut change: impl FnMut(&mut Shape),
) {
    for id in ids {
        if let Some(shape) = edit.record(*id) {
            change(shape);
        }
    }
}

/// Removes shapes, and the parts that they make up with their anchors, collision shapes and tracks.
pub fn remove_branches(edit: &mut Transaction<Prop>, branches: &Branches) {
    edit.remove_all(branches.shapes.iter().copied());
    if branches.parts.is_empty() {
        return;
    }
    let (prop, mut emptied) = (edit.document(), branches.parts.clone());
    for part in prop.shapes.iter().flat_map(|(_, it)| prop.info.parts.lineage(it.part.as_ref())) {
        emptied.remove(&part.id);
    }
    // A part without shapes of its own goes with the part around it.
    let parts = &prop.info.parts;
    let is_gone = |id: &&PartId| parts.lineage(Some(id)).any(|it| emptied.contains(&it.id));
    let emptied: HashSet<PartId> = parts.iter().map(|it| &it.id).filter(is_gone).cloned().collect();
    let stays = |part: &Option<PartId>| part.as_ref().is_none_or(|it| !emptied.contains(it));
    let info = edit.info();
    info.remove_parts(|id| emptied.contains(id));
    info.anchors.retain(|anchor| stays(&anchor.part));
    info.colliders.retain(|hitbox| stays(&hitbox.part));
}

/// What a transform applies to.
pub struct Subject {
    /// The pivots, anchors and collision shapes of these go along.
    branches: Arc<Branches>,
    /// All other anchors and collision shapes go along too.
    is_whole: bool,
    scales_outlines: bool,
}

impl Subject {
    pub fn new(branches: Arc<Branches>, is_whole: bool) -> Self {
        Self { branches, is_whole, scales_outlines: false }
    }

    pub fn scaling_outlines(self, scales_outlines: bool) -> Self {
        Self { scales_outlines, ..self }
    }

    pub fn ids(&self) -> &BTreeSet<Id> {
        &self.branches.shapes
    }

    pub fn transform(&self, edit: &mut Transaction<Prop>, transform: Affine) {
        if transform != Affine::IDENTITY
            && transform.is_finite()
            && transform.determinant().is_normal()
        {
            // A turn or a skew keeps the area, but for rounding.
            let factor = transform.determinant().abs().sqrt();
            let scales_pens = self.scales_outlines && (factor - 1.0).abs() > 1e-12;
            each_shape(edit, self.ids(), |shape| {
                shape.transform(transform);
                let pen = &mut shape.style.pen;
                let longest =
                    pen.dashes.iter().fold(pen.width.max(pen.dash_offset.abs()), |a, b| a.max(*b));
                if scales_pens && limits::COORDINATE.contains(&(longest * factor)) {
                    pen.scale(factor);
                }
            });
            if self.is_whole {
                edit.info().transform(transform);
            } else if !self.branches.parts.is_empty() {
                edit.info().transform_where(transform, |part| self.branches.holds(part));
            }
        }
    }
}
