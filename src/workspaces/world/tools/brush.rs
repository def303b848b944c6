//! Painting and erasing tiles. A stroke passes over the tiles that it may not change.

use kurbo::Point;

use super::Started;
use crate::document::Id;
use crate::editor::{Drag, Gesture, Pointer};
use crate::ui::Cursor;
use crate::workspaces::world::WorldWorkspace;
use crate::workspaces::world::editing::{Refused, Verdict};
use crate::workspaces::world::tiles::{tile_at, tiles_along};
use crate::world::{Refusal, Tile, WorldEdit, WorldIndex, WorldStage};

/// Each new tile checks the whole stroke again.
const LONGEST_STROKE: usize = 2048;

enum Work {
    Start(WorldStage),
    Extend(Id),
    /// From the first stage that the stroke meets.
    Erase(Option<Id>),
}

pub fn press(workspace: &mut WorldWorkspace, pointer: &Pointer, erases: bool) -> Started {
    let selected = workspace.only_stage().filter(|(_, stage)| stage.layer == workspace.layer());
    let work = match workspace.stage_at(pointer.at).or(selected).map(|(id, _)| id) {
        _ if erases => Work::Erase(None),
        Some(id) => {
            workspace.editor.selection = [id].into();
            Work::Extend(id)
        }
        None => Work::Start(workspace.new_stage(Vec::new())),
    };
    let mut stroke = Stroke { work, tiles: Vec::new(), last: tile_at(pointer.at), refusal: None };
    stroke.reach(workspace, pointer.at);
    Some(Box::new(stroke))
}

struct Stroke {
    work: Work,
    tiles: Vec<Tile>,
    last: Tile,
    /// Of the latest tile that was passed over.
    refusal: Option<Refusal>,
}

impl Stroke {
    fn verdict(&self, index: &WorldIndex) -> Verdict {
        match &self.work {
            Work::Start(stage) => {
                index.may_add_stage(WorldStage { tiles: self.tiles.clone(), ..stage.clone() })
            }
            Work::Extend(id) => index.may_paint(*id, &self.tiles),
            Work::Erase(Some(id)) => index.may_erase(*id, &self.tiles),
            Work::Erase(None) => Ok(WorldEdit::default()),
        }
    }

    fn add(&mut self, workspace: &WorldWorkspace, tile: Tile) -> Result<(), Refusal> {
        if let Work::Erase(stage @ None) = &mut self.work {
            *stage = workspace.index().stages_at(&workspace.layer(), tile).last();
        }
        if self.tiles.contains(&tile) {
            return Ok(());
        }
        if self.tiles.len() == LONGEST_STROKE {
            return Err(Refusal::new(format!("one stroke covers at most {LONGEST_STROKE} tiles")));
        }
        self.tiles.push(tile);
        self.verdict(workspace.index())
            .map(drop)
            .inspect_err(|_| self.tiles.truncate(self.tiles.len() - 1))
    }

    fn reach(&mut self, workspace: &mut WorldWorkspace, at: Point) {
        let (from, mut refusal) = (std::mem::replace(&mut self.last, tile_at(at)), None);
        for tile in tiles_along(from, self.last).take(LONGEST_STROKE) {
            refusal = self.add(workspace, tile).err();
            self.refusal = refusal.clone().or(self.refusal.take());
        }
        workspace.propose(self.verdict(workspace.index()), at, Vec::new);
        workspace.refused = refusal.map(|refusal| Refused::at(at, refusal));
    }
}

impl Gesture<WorldWorkspace> for Stroke {
    fn update(&mut self, workspace: &mut WorldWorkspace, drag: &Drag) {
        self.reach(workspace, drag.pointer.at);
    }

    fn finish(self: Box<Self>, workspace: &mut WorldWorkspace) {
        let label = if matches!(self.work, Work::Erase(_)) { "Erase Tiles" } else { "Paint Tiles" };
        if !self.tiles.is_empty() {
            workspace.make(label, self.verdict(workspace.index()));
        }
        self.refusal.iter().for_each(|refusal| workspace.refuse(refusal));
    }

    fn hint(&self) -> &'static str {
        "Release to keep the stroke. Esc or right click cancels."
    }

    fn cursor(&self) -> Cursor {
        Cursor::Crosshair
    }
}
