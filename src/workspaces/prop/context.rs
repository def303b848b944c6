//! The context menu, which differs with what is under the pointer.

use super::PropWorkspace;
use super::snapping::Moving;
use super::tools::Tool;
use super::tools::markers::{self, Marker};
use super::tools::vertices::{edge_under, vertex_under};
use crate::editor::{Action, Arrange, Pointer, select};
use crate::prop::Collider;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Spot {
    #[default]
    Canvas,
    Vertex,
    /// How far along the segment that arrives at a vertex.
    Outline(super::Vertex, f64),
    Shape,
    /// With the place of one of its corners.
    Marker(Option<usize>),
}

impl PropWorkspace {
    pub(super) fn find_spot(&mut self, pointer: &Pointer) {
        let spot = if self.tool == Tool::Markers {
            let corner = markers::pick(self, pointer);
            self.marker.map_or(Spot::Canvas, |_| Spot::Marker(corner))
        } else {
            self.spot_on_selection(pointer).unwrap_or_else(|| {
                select::select_for_menu(self, pointer);
                self.vertices.clear();
                let plain = if self.pick(pointer).is_some() { Spot::Shape } else { Spot::Canvas };
                self.spot_on_selection(pointer).unwrap_or(plain)
            })
        };
        self.spot = (spot, self.place(pointer.at, pointer, Moving::Nothing).0);
    }

    fn spot_on_selection(&mut self, pointer: &Pointer) -> Option<Spot> {
        let Some(vertex) = vertex_under(self, pointer) else {
            let edge = edge_under(self, pointer)?;
            self.pick_segment(edge.vertex, false);
            return Some(Spot::Outline(edge.vertex, edge.t));
        };
        if self.tool != Tool::Vertices || !self.vertices.contains(&vertex) {
            self.vertices = [vertex].into();
        }
        Some(Spot::Vertex)
    }

    /// The picked collision polygon and its corner under the menu, if it can spare one.
    pub(super) fn spare_corner(&self) -> Option<(usize, usize)> {
        let (Some(Marker::Collider(index)), Spot::Marker(Some(corner))) =
            (self.marker, self.spot.0)
        else {
            return None;
        };
        let Collider::Polygon(corners) = self.info().colliders.get(index)? else { return None };
        (corners.len() > 3 && corner < corners.len()).then_some((index, corner))
    }

    pub(super) fn remove_corner(&mut self) {
        let Some((index, corner)) = self.spare_corner() else { return };
        self.change_info("Remove Corner", |info| {
            if let Collider::Polygon(corners) = &mut info.colliders[index] {
                corners.remove(corner);
            }
        });
    }

    pub(super) fn context_actions(&self) -> Vec<Vec<Action>> {
        match self.spot.0 {
            Spot::Vertex => vec![
                vec![Action::RemovePoint],
                vec![Action::CornerNode, Action::SmoothNode, Action::SymmetricNode],
                vec![Action::BreakPath, Action::JoinEnds],
            ],
            Spot::Outline(..) => vec![
                vec![Action::CreatePoint, Action::CreatePointHere],
                vec![Action::StraightSegment, Action::QuadraticSegment, Action::CubicSegment],
            ],
            Spot::Shape => vec![
                vec![Action::Copy, Action::Paste, Action::Duplicate, Action::Delete],
                vec![Action::MirrorX, Action::MirrorY],
                vec![Action::BringForward, Action::SendBack],
                vec![Action::Group, Action::Ungroup],
            ],
            Spot::Marker(_) => {
                vec![vec![Action::AddAnchorHere, Action::RemoveCorner, Action::Delete]]
            }
            Spot::Canvas if self.tool == Tool::Markers => {
                vec![
                    vec![Action::AddAnchorHere, Action::PutOriginHere],
                    vec![Action::FitHull, Action::FitConvexParts],
                ]
            }
            Spot::Canvas => vec![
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
}
