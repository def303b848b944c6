//! The select tool: press a stage or an endpoint to select it and move it in one drag.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::Point;

use crate::document::Id;
use crate::editor::{
    Arrange, BoxedGesture, Drag, Editing, Gesture, Overlay, Pointer, Tool, select,
};
use crate::ui::Cursor;
use crate::workspaces::world::adding::new_endpoint;
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::checks::{CheckedEdit, may_put};
use crate::workspaces::world::outlines::paint_hovered;
use crate::workspaces::world::scenes::open_scene;
use crate::workspaces::world::selection::has_stages_selected;
use crate::workspaces::world::tiles::whole_tiles;
use crate::world::{Endpoint, Refusal, WorldEdit, shifted};

pub struct SelectTool;

impl Tool<WorldCanvas> for SelectTool {
    fn press(
        &self,
        canvas: &mut WorldCanvas,
        pointer: &Pointer,
    ) -> Option<BoxedGesture<WorldCanvas>> {
        let Some(picked) = canvas.pick(pointer) else {
            return Some(select::press(canvas, pointer));
        };
        let (adds, selection) = (pointer.modifiers.shift, &mut canvas.editor_mut().selection);
        let was_selected = selection.contains(&picked);
        if !was_selected && !adds {
            selection.clear();
        }
        selection.insert(picked);
        let is_stage = canvas.editor().document().stage(picked).is_some();
        Some(Box::new(Move {
            picked,
            was_selected,
            adds,
            opens: pointer.clicks == 2 && is_stage && !adds,
            selection: canvas.editor().selection.clone(),
            layer: canvas.layer(),
            asked: None,
            checked: Ok(WorldEdit::default()),
        }))
    }

    fn paint(&self, canvas: &WorldCanvas, overlay: &mut Overlay) {
        paint_hovered(canvas, overlay, canvas.pointer().and_then(|pointer| canvas.pick(pointer)));
    }

    fn hint(&self, _canvas: &WorldCanvas) -> &'static str {
        "Click to select, drag to move. Shift adds. Double-click a stage to open its scene."
    }

    fn cursor(&self, _canvas: &WorldCanvas) -> Cursor {
        Cursor::Default
    }
}

struct Move {
    picked: Id,
    was_selected: bool,
    adds: bool,
    /// A click opens the scene, as this is the second press of a double click.
    opens: bool,
    selection: BTreeSet<Id>,
    /// The layer that was shown at the press. If another is shown later, the stages go there.
    layer: Arc<str>,
    /// The offset and the layer that `checked` is about.
    asked: Option<([i32; 2], Arc<str>)>,
    checked: CheckedEdit,
}

impl Gesture<WorldCanvas> for Move {
    fn update(&mut self, canvas: &mut WorldCanvas, drag: &Drag) {
        canvas.editor_mut().selection.clone_from(&self.selection);
        let (index, at) = (canvas.analysis().index().clone(), drag.pointer.at);
        if !has_stages_selected(canvas) && index.world().endpoint(self.picked).is_some() {
            self.checked = may_move_endpoint(canvas, self.picked, at);
            return canvas.preview(self.checked.clone(), at, Vec::new);
        }
        let (ids, by) = (canvas.selected_ids(), whole_tiles(drag.delta()));
        if self.asked.replace((by, canvas.layer())) == self.asked {
            if let Some(note) = canvas.refusal_note_mut() {
                note.at = at;
            }
            return;
        }
        let layer = Some(canvas.layer()).filter(|layer| *layer != self.layer);
        self.checked = index.may_move_stages(&ids, by, layer.as_ref());
        canvas.preview(self.checked.clone(), at, || {
            let tiles =
                ids.iter().filter_map(|id| index.world().stage(*id)).flat_map(|it| &it.tiles);
            tiles.filter_map(|tile| shifted(*tile, by)).collect()
        });
    }

    fn finish(self: Box<Self>, canvas: &mut WorldCanvas) {
        canvas.commit("Move", self.checked);
    }

    /// A press on what is selected may be the start of moving it all, so only a click narrows.
    fn click(self: Box<Self>, canvas: &mut WorldCanvas) {
        if !self.adds {
            canvas.editor_mut().selection = [self.picked].into();
        } else if self.was_selected {
            canvas.editor_mut().selection.remove(&self.picked);
        }
        if self.opens {
            open_scene(canvas, self.picked);
        }
    }

    fn hint(&self) -> &'static str {
        "Shift keeps to one axis. Page Up and Page Down carry it to another layer. Esc cancels."
    }
}

fn may_move_endpoint(canvas: &WorldCanvas, id: Id, to: Point) -> CheckedEdit {
    let old =
        canvas.index().world().endpoint(id).ok_or_else(|| Refusal::new("this is no endpoint"))?;
    let Endpoint { stage, tile, side, .. } = new_endpoint(canvas, to, old.kind)?;
    may_put(canvas.index(), Endpoint { stage, tile, side, ..old.clone() }, Some(id))
}
