//! Drawing a new stage as a box of tiles.

use kurbo::Point;

use super::Started;
use crate::editor::{Drag, Gesture, Overlay, Pointer};
use crate::ui::Cursor;
use crate::workspaces::world::WorldWorkspace;
use crate::workspaces::world::editing::Verdict;
use crate::workspaces::world::tiles::{MOST_DRAGGED, tile_at, tiles_between};
use crate::world::{Refusal, Tile, WorldStage};

pub fn press(workspace: &mut WorldWorkspace, pointer: &Pointer) -> Started {
    let stage = workspace.new_stage(Vec::new());
    Some(Box::new(DrawStage { stage, from: tile_at(pointer.at), to: pointer.at }))
}

struct DrawStage {
    stage: WorldStage,
    from: Tile,
    to: Point,
}

impl DrawStage {
    fn tiles(&self) -> Option<Vec<Tile>> {
        tiles_between(self.from, tile_at(self.to))
    }

    fn verdict(&self, workspace: &WorldWorkspace) -> Verdict {
        let too_large = || Refusal::new(format!("one drag draws at most {MOST_DRAGGED} tiles"));
        let (tiles, layer) = (self.tiles().ok_or_else(too_large)?, workspace.layer());
        workspace.index().may_add_stage(WorldStage { tiles, layer, ..self.stage.clone() })
    }
}

impl Gesture<WorldWorkspace> for DrawStage {
    fn update(&mut self, workspace: &mut WorldWorkspace, drag: &Drag) {
        self.to = drag.pointer.at;
        workspace.propose(self.verdict(workspace), self.to, || self.tiles().unwrap_or_default());
    }

    fn finish(self: Box<Self>, workspace: &mut WorldWorkspace) {
        workspace.make("Draw Stage", self.verdict(workspace));
    }

    fn overlay(&self, workspace: &WorldWorkspace, overlay: &mut Overlay) {
        if workspace.refused.is_none() {
            let [width, height] =
                [0, 1].map(|axis| self.from[axis].abs_diff(tile_at(self.to)[axis]) + 1);
            let [across, down] = [width, height]
                .map(|it| f64::from(it) * workspace.editor.document().info.tile_size);
            overlay.label(self.to, &format!("{width} × {height} tiles, {across:.0} × {down:.0} m"));
        }
    }

    fn hint(&self) -> &'static str {
        "Release to make the stage. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
