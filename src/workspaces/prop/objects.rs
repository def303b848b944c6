//! Commands on whole shapes.

use kurbo::{Affine, Point, Vec2};

use super::tools::transform::{Subject, stretch_about, turn_about};
use super::{PropWorkspace, each_shape};
use crate::document::{Entry, Id, Named};
use crate::editor::Arrange;
use crate::paint::FillRule;
use crate::path::{Path, Subpath};
use crate::prop::{Boolean, Geometry, Prop, Shape};
use crate::ui::Tone;

/// How far Simplify may stray, as a share of a shape's longer side.
const SIMPLIFY_TOLERANCE: f64 = 0.004;

pub fn unused_group(prop: &Prop) -> u32 {
    let groups = prop.shapes.iter().flat_map(|(_, shape)| &shape.groups);
    groups.max().map_or(0, |last| last.wrapping_add(1))
}

impl PropWorkspace {
    pub(super) fn delete_shapes(&mut self, label: &str) {
        // Transform Whole Prop selects locked and hidden shapes too.
        let mut ids = self.editor.selected();
        ids.retain(|id| self.can_pick(*id));
        self.editor.edit(label, |edit| ids.into_iter().for_each(|id| edit.remove(id)));
    }

    /// Everything but the prop's name, its settings and its layers.
    pub(super) fn clear(&mut self) {
        let ids: Vec<Id> = self.prop().shapes.iter().map(|(id, _)| id).collect();
        self.marker = None;
        self.editor.edit("Clear", |edit| {
            ids.into_iter().for_each(|id| edit.remove(id));
            edit.info().anchors.clear();
            edit.info().colliders.clear();
        });
    }

    fn transform_about_center(&mut self, label: &str, transform: impl FnOnce(Point) -> Affine) {
        let (Some(bounds), subject) = (self.selection_bounds(), Subject::of(self)) else { return };
        self.change(label, |edit| subject.transform(edit, transform(bounds.center())));
    }

    pub(super) fn mirror(&mut self, label: &str, factors: Vec2) {
        self.transform_about_center(label, |center| stretch_about(center, factors));
    }

    pub(super) fn turn(&mut self, degrees: f64) {
        self.transform_about_center("Rotate", |center| turn_about(center, degrees));
    }

    pub(super) fn group(&mut self) {
        let group = unused_group(self.prop());
        self.change_selected("Group", |shape| shape.groups.insert(0, group));
    }

    pub(super) fn ungroup(&mut self) {
        self.change_selected("Ungroup", |shape| {
            drop(shape.groups.drain(..shape.groups.len().min(1)))
        });
    }

    /// The hindmost of `ids` gets the path, and the others go.
    fn merge(&mut self, label: &str, ids: &[Id], path: Path, rule: FillRule) {
        let Some((kept, others)) = ids.split_first() else { return };
        self.vertices.clear();
        self.change(label, |edit| {
            others.iter().for_each(|id| edit.remove(*id));
            each_shape(edit, [kept], |shape| {
                (shape.geometry, shape.style.fill_rule) = (Geometry::Path(path.clone()), rule);
            });
        });
    }

    pub(super) fn apply_boolean(&mut self, boolean: Boolean) {
        let mut ids = self.editor.selected();
        ids.retain(|id| self.shape(*id).is_some_and(|shape| shape.geometry.is_closed()));
        let shapes: Vec<&Shape> = ids.iter().filter_map(|id| self.shape(*id)).collect();
        match (shapes.len() > 1).then(|| boolean.of(&shapes)) {
            None => self.editor.tell(Tone::Plain, "Select two or more closed shapes."),
            Some(path) if path.subpaths.is_empty() => {
                self.editor
                    .tell(Tone::Plain, "Nothing would be left, so the shapes are unchanged.");
            }
            Some(path) => self.merge(boolean.label(), &ids, path, FillRule::NonZero),
        }
    }

    /// One path, with holes where the shapes overlap.
    pub(super) fn combine(&mut self) {
        let ids = self.editor.selected();
        let paths =
            ids.iter().filter_map(|id| Some(self.shape(*id)?.geometry.as_path().into_owned()));
        let subpaths = paths.flat_map(|path| path.subpaths).collect();
        self.merge("Combine Paths", &ids, Path { subpaths }, FillRule::EvenOdd);
    }

    pub(super) fn break_apart(&mut self) {
        let ids = self.editor.selected();
        let pieces = self.editor.edit("Break Apart", |edit| {
            let mut pieces = Vec::new();
            for id in ids {
                let Some(Entry { order, value: shape }) = edit.entry(id) else { continue };
                let Geometry::Path(path) = &mut shape.geometry else { continue };
                let rest = path.subpaths.split_off(path.subpaths.len().min(1));
                let (order, shape) = (*order, shape.clone());
                for subpath in rest {
                    let geometry = Geometry::Path(Path { subpaths: vec![subpath] });
                    pieces.push(
                        edit.insert(Entry { order, value: Shape { geometry, ..shape.clone() } }),
                    );
                }
            }
            pieces
        });
        self.vertices.clear();
        self.editor.selection.extend(pieces);
    }

    /// Says how many vertices went, since the picture hardly changes.
    fn tidy(&mut self, label: &str, tidy: impl Fn(&mut Path, f64)) {
        let before = self.all_vertices().len();
        self.vertices.clear();
        self.change_selected(label, |shape| {
            let side = shape.geometry.bounds().map_or(0.0, |bounds| bounds.size().max_side());
            if let Geometry::Path(path) = &mut shape.geometry {
                tidy(path, side);
            }
        });
        let after = self.all_vertices().len();
        self.editor.tell(Tone::Plain, format!("{label}: {after} of {before} vertices are left."));
    }

    pub(super) fn clean_up(&mut self) {
        self.tidy("Clean Up", |path, _| path.clean_up());
    }

    pub(super) fn simplify(&mut self) {
        self.tidy("Simplify", |path, side| {
            path.subpaths.iter_mut().for_each(|it| it.simplify(side * SIMPLIFY_TOLERANCE));
        });
    }

    pub(super) fn change_subpaths(&mut self, label: &str, change: fn(&mut Subpath)) {
        self.vertices.clear();
        self.change_selected(label, |shape| {
            shape.geometry.make_path().subpaths.iter_mut().for_each(change)
        });
    }
}
