//! Changes to whole shapes.

use crate::document::{Entry, Id};
use crate::editor::Editing;
use crate::editor::paths::{PathCanvas, Vertices};
use crate::paint::FillRule;
use crate::path::{Path, Subpath};
use crate::prop::{Geometry, Parts, Shape};
use crate::ui::Tone;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::subject::each_shape;

/// How far Simplify may stray, as a share of a shape's longer side.
const SIMPLIFY_TOLERANCE: f64 = 0.004;

/// Removes everything but the prop's name, its settings and its layers.
pub fn clear(canvas: &mut PropCanvas) {
    let ids: Vec<Id> = canvas.prop().shapes.iter().map(|(id, _)| id).collect();
    canvas.set_marker(None);
    canvas.editor_mut().edit("Clear", |edit| {
        edit.remove_all(ids);
        edit.info().parts = Parts::default();
        edit.info().animations.clear();
        edit.info().anchors.clear();
        edit.info().colliders.clear();
    });
}

/// The hindmost of `ids` gets the path, and the others go.
fn merge(canvas: &mut PropCanvas, label: &str, ids: &[Id], path: Path, rule: FillRule) {
    let Some((kept, others)) = ids.split_first() else { return };
    canvas.paths_mut().pick_none();
    canvas.try_edit(label, |edit| {
        edit.remove_all(others.iter().copied());
        each_shape(edit, [kept], |shape| {
            (shape.geometry, shape.style.fill_rule) = (Geometry::Path(path.clone()), rule);
        });
    });
}

/// Makes the selection one path, with holes where the shapes overlap.
pub fn combine(canvas: &mut PropCanvas) {
    let ids = canvas.editor().selected();
    let paths =
        ids.iter().filter_map(|id| Some(canvas.shape(*id)?.geometry.as_path().into_owned()));
    let subpaths = paths.flat_map(|path| path.subpaths).collect();
    merge(canvas, "Combine Paths", &ids, Path { subpaths }, FillRule::EvenOdd);
}

pub fn break_apart(canvas: &mut PropCanvas) {
    let ids = canvas.editor().selected();
    let pieces = canvas.editor_mut().edit("Break Apart", |edit| {
        let mut pieces = Vec::new();
        for id in ids {
            let Some(Entry { order, value: shape }) = edit.entry(id) else { continue };
            let Geometry::Path(path) = &mut shape.geometry else { continue };
            let rest = path.subpaths.split_off(path.subpaths.len().min(1));
            let (order, shape) = (*order, shape.clone());
            for subpath in rest {
                let geometry = Geometry::Path(Path { subpaths: vec![subpath] });
                pieces
                    .push(edit.insert(Entry { order, value: Shape { geometry, ..shape.clone() } }));
            }
        }
        pieces
    });
    canvas.paths_mut().pick_none();
    canvas.editor_mut().selection.extend(pieces);
}

/// Says how many vertices went, since the picture hardly changes.
fn tidy(canvas: &mut PropCanvas, label: &str, tidy: impl Fn(&mut Path, f64)) {
    let before = canvas.all_vertices().len();
    canvas.paths_mut().pick_none();
    canvas.edit_selected(label, |shape| {
        let side = shape.geometry.bounds().map_or(0.0, |bounds| bounds.size().max_side());
        if let Geometry::Path(path) = &mut shape.geometry {
            tidy(path, side);
        }
    });
    let after = canvas.all_vertices().len();
    canvas
        .editor_mut()
        .tell(Tone::Plain, format!("{label}: {after} of {before} vertices are left."));
}

pub fn clean_up(canvas: &mut PropCanvas) {
    tidy(canvas, "Clean Up", |path, _| path.clean_up());
}

pub fn simplify(canvas: &mut PropCanvas) {
    tidy(canvas, "Simplify", |path, side| {
        for subpath in &mut path.subpaths {
            subpath.simplify(side * SIMPLIFY_TOLERANCE);
        }
    });
}

pub fn change_subpaths(canvas: &mut PropCanvas, label: &str, change: fn(&mut Subpath)) {
    canvas.paths_mut().pick_none();
    canvas.edit_selected(label, |shape| {
        for subpath in &mut shape.geometry.make_path().subpaths {
            change(subpath);
        }
    });
}
