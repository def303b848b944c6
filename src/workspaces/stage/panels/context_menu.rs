//! What a right click on the canvas offers.

use crate::document::Named;
use crate::editor::{Action, Arrange, Editing};
use crate::prop::Boolean;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::artwork::repairable;
use crate::workspaces::stage::operations::routes::stickmen;
use crate::workspaces::stage::operations::transform::can_flip;
use crate::workspaces::stage::tool_kind::ToolKind;
use crate::workspaces::stage::tools::row_of;

pub fn sections(canvas: &StageCanvas) -> Vec<Vec<Action>> {
    if canvas.tool() == ToolKind::Direct {
        return vec![vec![Action::RemovePlace, Action::ClearRoute], vec![Action::Play]];
    } else if canvas.edits_vertices() {
        return vec![
            vec![Action::CornerNode, Action::SmoothNode, Action::SymmetricNode],
            vec![Action::CreatePoint, Action::RemovePoint, Action::BreakPath, Action::JoinEnds],
        ];
    } else if !canvas.has_selection() {
        let other_tool = ToolKind::picking(canvas.tool() == ToolKind::Select);
        let mut sections =
            vec![vec![Action::Paste, Action::SelectAll], vec![row_of(other_tool).action]];
        sections.extend(from_pointer(canvas));
        return sections;
    }
    let mut arrange = vec![Action::BringForward, Action::SendBack];
    arrange.extend(can_flip(canvas).then_some(Action::Flip));
    arrange.extend([Action::Hide, Action::Lock]);
    let mut sections = vec![
        vec![Action::PiecesHere],
        vec![Action::Copy, Action::Paste, Action::Duplicate, Action::Delete],
        arrange,
    ];
    let summary = canvas.summary();
    let grouping = [
        (canvas.editor().selection.len() > 1 && summary.group.is_none(), Action::Group),
        (summary.has_grouped, Action::Ungroup),
        (true, Action::MakePrefab),
        (summary.has_prefabs && canvas.only_selected().is_some(), Action::EditPrefab),
        (summary.can_unpack, Action::UnpackPrefab),
    ];
    sections.push(grouping.into_iter().filter_map(|(suits, it)| suits.then_some(it)).collect());
    sections.extend(summary.has_blocks.then(|| vec![Action::ConvertToLand]));
    sections.extend((summary.paths > 0).then(|| vec![Action::VertexTool]));
    sections.extend(
        (summary.paths > 1).then(|| Boolean::ALL.iter().copied().map(Action::Boolean).collect()),
    );
    match repairable(canvas) {
        Some(id) if canvas.is_missing(id) => {
            sections.push(vec![Action::FindArtwork, Action::ChooseAnotherArtwork])
        }
        Some(_) => sections.push(vec![Action::EditDrawing, Action::MakePlayer]),
        None if summary.has_placements => sections.push(vec![Action::ChooseAnotherArtwork]),
        None => {}
    }
    sections.extend(from_pointer(canvas));
    sections
}

fn from_pointer(canvas: &StageCanvas) -> Option<Vec<Action>> {
    (!stickmen(canvas).is_empty()).then(|| vec![Action::PlayFromPointer])
}
