//! The select tool: press a stage or an endpoint to select it and move it in one drag.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Started, endpoint};
use crate::document::Id;
use crate::editor::{Arrange, Drag, Gesture, Pointer, select};
use crate::workspaces::world::WorldWorkspace;
use crate::workspaces::world::editing::Verdict;
use crate::workspaces::world::tiles::whole_tiles;
use crate::world::{WorldEdit, shifted};

pub fn press(workspace: &mut WorldWorkspace, pointer: &Pointer) -> Started {
    let Some(picked) = workspace.pick(pointer) else {
        return Some(select::press(workspace, pointer));
    };
    let (adds, selection) = (pointer.modifiers.shift, &mut workspace.editor.selection);
    let was_selected = selection.contains(&picked);
    if !was_selected && !adds {
        selection.clear();
    }
    selection.insert(picked);
    let is_stage = workspace.editor.document().stage(picked).is_some();
    Some(Box::new(Move {
        picked,
        was_selected,
        adds,
        opens: pointer.clicks == 2 && is_stage && !adds,
        selection: workspace.editor.selection.clone(),
        layer: workspace.layer(),
        asked: None,
        verdict: Ok(WorldEdit::default()),
    }))
}

struct Move {
    picked: Id,
    was_selected: bool,
    adds: bool,
    opens: bool,
    selection: BTreeSet<Id>,
    /// Shown at the press. If another is shown later, the stages go there.
    layer: Arc<str>,
    /// The offset and the layer that `verdict` is about.
    asked: Option<([i32; 2], Arc<str>)>,
    verdict: Verdict,
}

impl Gesture<WorldWorkspace> for Move {
    fn update(&mut self, workspace: &mut WorldWorkspace, drag: &Drag) {
        workspace.editor.selection.clone_from(&self.selection);
        let (index, at) = (workspace.survey.index.clone(), drag.pointer.at);
        if !workspace.has_stages_selected() && index.world().endpoint(self.picked).is_some() {
            self.verdict = endpoint::may_move(workspace, self.picked, at);
            return workspace.propose(self.verdict.clone(), at, Vec::new);
        }
        let (ids, by) = (workspace.selected(), whole_tiles(drag.delta()));
        if self.asked.replace((by, workspace.layer())) == self.asked {
            return workspace.refused.iter_mut().for_each(|refused| refused.at = at);
        }
        let layer = Some(workspace.layer()).filter(|layer| *layer != self.layer);
        self.verdict = index.may_move_stages(&ids, by, layer.as_ref());
        workspace.propose(self.verdict.clone(), at, || {
            let tiles =
                ids.iter().filter_map(|id| index.world().stage(*id)).flat_map(|it| &it.tiles);
            tiles.filter_map(|tile| shifted(*tile, by)).collect()
        });
    }

    fn finish(self: Box<Self>, workspace: &mut WorldWorkspace) {
        workspace.make("Move", self.verdict);
    }

    /// A press on what is selected may be the start of moving it all, so only a click narrows.
    fn click(self: Box<Self>, workspace: &mut WorldWorkspace) {
        if !self.adds {
            workspace.editor.selection = [self.picked].into();
        } else if self.was_selected {
            workspace.editor.selection.remove(&self.picked);
        }
        if self.opens {
            workspace.open_scene(self.picked);
        }
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to one axis. Page Up and Page Down carry it to another layer. Esc cancels."
    }
}
