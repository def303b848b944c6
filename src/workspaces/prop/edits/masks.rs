//! Making masks, and shading inside a shape.

use kurbo::Circle;

use super::parts::{adopt, edit_parts, wrap};
use crate::document::{Id, fresh_id};
use crate::editor::Editing;
use crate::geometry::Pen;
use crate::paint::FillRule;
use crate::path::Path;
use crate::prop::{Boolean, Geometry, Item, Part, Shape};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::stacking::{Slot, restack};
use crate::workspaces::prop::subject::each_shape;
use crate::workspaces::prop::tool_kind::ToolKind;

/// Whether a selected shape is closed, is no mask, and lies in no smaller part of the selection.
fn is_candidate(canvas: &PropCanvas) -> impl Fn(&Id) -> bool {
    let branches = canvas.branches();
    move |id| {
        canvas.shape(*id).is_some_and(|shape| {
            let part = shape.part.as_ref();
            shape.geometry.is_closed()
                && !shape.mask
                && (!branches.holds(part) || branches.part() == part)
        })
    }
}

pub fn can_shade(canvas: &PropCanvas) -> bool {
    canvas.editor().selection.iter().any(is_candidate(canvas))
}

/// A mask needs something to clip: more of the selection, or the rest of its part.
pub fn can_mask(canvas: &PropCanvas) -> bool {
    let has_more = canvas.editor().selection.len() > 1;
    can_shade(canvas) && (has_more || canvas.selected_shapes().any(|(_, it)| it.part.is_some()))
}

/// The foremost closed shape clips the rest of the selection, or by itself the rest of its part.
pub fn make_mask(canvas: &mut PropCanvas) {
    let Some(mask) = canvas.editor().selected().into_iter().rfind(is_candidate(canvas)) else {
        return;
    };
    let branches = canvas.branches();
    edit_parts(canvas, "Use as Mask", |edit| {
        if branches.part().is_none() && branches.shapes.len() > 1 {
            wrap(edit, &branches);
        }
        each_shape(edit, [&mask], |shape| shape.mask = true);
    });
}

pub fn release_masks(canvas: &mut PropCanvas) {
    canvas.edit_selected("Release Mask", |shape| shape.mask = false);
}

/// What of a closed shape its own outline does not cover.
fn inside_outline(shape: &Shape) -> Geometry {
    let pen = Pen { dashes: Vec::new(), ..shape.style.pen.clone() };
    match &shape.geometry {
        whole if !shape.style.has_outline() => whole.clone(),
        Geometry::Circle(circle) if circle.radius > pen.width / 2.0 => {
            Geometry::Circle(Circle::new(circle.center, circle.radius - pen.width / 2.0))
        }
        whole => {
            let tolerance = pen.width / 1000.0;
            let edge =
                Path::from_elements(pen.edge_along(&whole.to_bez_path(tolerance), tolerance));
            let mut outline = Shape { geometry: Geometry::Path(edge), ..shape.clone() };
            outline.style.fill_rule = FillRule::NonZero;
            let left = Boolean::Subtract.of(&[shape, &outline]);
            if left.subpaths.is_empty() { whole.clone() } else { Geometry::Path(left) }
        }
    }
}

/// Puts a part in front of the hindmost closed shape, masked to the inside of that shape's outline.
/// The rest of the selection goes into it, and so does whatever is drawn next.
pub fn shade_inside(canvas: &mut PropCanvas) {
    let Some(id) = canvas.editor().selected().into_iter().find(is_candidate(canvas)) else {
        return;
    };
    let Some(body) = canvas.shape(id).cloned() else { return };
    let mut rest = canvas.editor().selection.clone();
    rest.remove(&id);
    let is_part = canvas.branches().part().is_some();
    rest.retain(|id| {
        !is_part || canvas.shape(*id).is_some_and(|it| !it.mask || it.part != body.part)
    });
    let mut rest = canvas.prop().branches(&rest, body.part.as_ref());
    let (shading, mask) = (fresh_id(), canvas.prop().shapes.next_id());
    let is_made = edit_parts(canvas, "Shade Inside", |edit| {
        let mut parent = body.part.clone();
        if parent.is_none() {
            let group = wrap(edit, &edit.document().branch(&Item::Shape(id)));
            if let Some(part) = edit.info().parts.get_mut(&group) {
                part.name.clone_from(&body.name);
            }
            parent = Some(group);
        }
        edit.info()
            .parts
            .push(Part { name: Part::SHADING.to_owned(), ..Part::new(shading.clone(), parent) });
        adopt(edit, &rest, Some(&shading));
        let plain = Shape::new(inside_outline(&body), body.style.clone(), body.layer);
        rest.shapes.insert(edit.push(Shape { part: Some(shading.clone()), mask: true, ..plain }));
        restack(edit, &rest.shapes, body.layer, Slot::InFrontOf(id));
    });
    if is_made {
        canvas.use_tool(ToolKind::Select);
        if rest.shapes.len() > 1 {
            rest.shapes.remove(&mask);
        }
        canvas.editor_mut().selection = rest.shapes;
        canvas.enter(Some(shading));
    }
}
