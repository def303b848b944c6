//! Which kinds of target a prop snaps to.

use crate::document::Named;
use crate::editor::SnapKind;
use crate::prop::PropInfo;

pub fn snaps_to(info: &PropInfo, kind: SnapKind) -> bool {
    match kind {
        SnapKind::Grid => info.editor.snap_to_grid,
        _ => !info.aids.snaps_off.iter().any(|id| id == kind.id()),
    }
}

pub fn toggle_snap(info: &mut PropInfo, kind: SnapKind) {
    match (kind, snaps_to(info, kind)) {
        (SnapKind::Grid, on) => info.editor.snap_to_grid = !on,
        (_, true) => info.aids.snaps_off.push(kind.id().to_owned()),
        (_, false) => info.aids.snaps_off.retain(|id| id != kind.id()),
    }
}
