//! The context menu, which differs with what is under the pointer.

use super::canvas::PropCanvas;
use super::marker::Marker;
use super::spot::{Part, Spot};
use super::tool_kind::ToolKind;
use super::tools::markers;
use crate::editor::paths::{Moving, PathCanvas, Snapping, Vertices, edge_under, vertex_under};
use crate::editor::{Action, Arrange, Pointer, select};
use crate::prop::Collider;

pub fn find_spot(canvas: &mut PropCanvas, pointer: &Pointer) {
    let on = if canvas.tool() == ToolKind::Markers {
        let corner = markers::pick(canvas, pointer);
        canvas.marker().map_or(Part::Canvas, |_| Part::Marker(corner))
    } else {
        part_of_selection(canvas, pointer).unwrap_or_else(|| {
            select::select_for_menu(canvas, pointer);
            canvas.paths_mut().pick_none();
            let plain = if canvas.pick(pointer).is_some() { Part::Shape } else { Part::Canvas };
            part_of_selection(canvas, pointer).unwrap_or(plain)
        })
    };
    let (at, _) = canvas.place(pointer.at, pointer, Moving::Nothing);
    canvas.set_spot(Spot { on, at });
}

fn part_of_selection(canvas: &mut PropCanvas, pointer: &Pointer) -> Option<Part> {
    let Some(vertex) = vertex_under(canvas, pointer) else {
        let edge = edge_under(canvas, pointer)?;
        canvas.pick_segment(edge.vertex, false);
        return Some(Part::Outline(edge.vertex, edge.t));
    };
    if canvas.tool() != ToolKind::Vertices || !canvas.paths().picked().contains(&vertex) {
        canvas.paths_mut().pick([vertex]);
    }
    Some(Part::Vertex)
}

/// The picked collision polygon and its corner under the menu, if it can spare one.
pub fn spare_corner(canvas: &PropCanvas) -> Option<(usize, usize)> {
    let (Some(Marker::Collider(index)), Part::Marker(Some(corner))) =
        (canvas.marker(), canvas.spot().on)
    else {
        return None;
    };
    let Collider::Polygon(corners) = &canvas.info().colliders.get(index)?.collider else {
        return None;
    };
    (corners.len() > 3 && corner < corners.len()).then_some((index, corner))
}

pub fn remove_corner(canvas: &mut PropCanvas) {
    let Some((index, corner)) = spare_corner(canvas) else { return };
    canvas.edit_info("Remove Corner", |info| {
        if let Collider::Polygon(corners) = &mut info.colliders[index].collider {
            corners.remove(corner);
        }
    });
}

pub fn actions(canvas: &PropCanvas) -> Vec<Vec<Action>> {
    match canvas.spot().on {
        _ if canvas.is_animating() => vec![
            vec![Action::KeyPose, Action::KeyRestPose, Action::SwapDrawing],
            vec![Action::SelectParent, Action::SelectLimb, Action::SelectAllKeys, Action::Paste],
        ],
        Part::Vertex => vec![
            vec![Action::RemovePoint],
            vec![Action::CornerNode, Action::SmoothNode, Action::SymmetricNode],
            vec![Action::BreakPath, Action::JoinEnds],
        ],
        Part::Outline(..) => vec![
            vec![Action::CreatePoint, Action::CreatePointHere],
            vec![Action::StraightSegment, Action::QuadraticSegment, Action::CubicSegment],
        ],
        Part::Shape => vec![
            vec![Action::Copy, Action::Paste, Action::Duplicate, Action::Delete],
            vec![Action::CopyStyle, Action::PasteStyle, Action::SelectSameFill],
            vec![Action::MirrorX, Action::MirrorY],
            vec![Action::BringForward, Action::SendBack],
            vec![Action::Group, Action::Ungroup],
            vec![Action::ShadeInside, Action::UseAsMask],
        ],
        Part::Marker(_) => {
            vec![vec![Action::AddAnchorHere, Action::RemoveCorner, Action::Delete]]
        }
        Part::Canvas if canvas.tool() == ToolKind::Markers => {
            vec![
                vec![Action::AddAnchorHere, Action::PutOriginHere],
                vec![Action::FitHull, Action::FitConvexParts],
            ]
        }
        Part::Canvas => vec![
            vec![
                Action::AddBox,
                Action::AddBall,
                Action::AddPlank,
                Action::AddTriangle,
                Action::AddLine,
                Action::AddCircle,
            ],
            vec![Action::Paste, Action::SelectAll],
        ],
    }
}
