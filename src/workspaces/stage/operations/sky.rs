//! Changing the stage's sky.

use crate::editor::Editing;
use crate::motifs::Sky;
use crate::workspaces::stage::canvas::StageCanvas;

pub fn set_sky(canvas: &mut StageCanvas, sky: Sky) {
    canvas.editor_mut().edit("Set Sky", |edit| edit.info().sky = sky);
}
