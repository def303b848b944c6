//! The art of an open document, taken out so that another thread can export it.

use super::prop::PropWorkspace;
use super::stage::StageWorkspace;
use super::world::WorldWorkspace;
use crate::editor::{DocumentOf, Editing, Pane, Workspace};
use crate::export::selection;
use crate::exporters::Art;
use crate::stage::Stage;

/// `None` for a world or a land style, which has no art of its own.
pub fn art_of(pane: &dyn Pane, only_selection: bool) -> Option<Art> {
    if let Some(prop) = pane.workspace().downcast_ref::<PropWorkspace>() {
        return Some(Art::Prop(Box::new(snapshot(prop, only_selection))));
    }
    let stage = pane.workspace().downcast_ref::<StageWorkspace>()?;
    let file = stage.editor().art().library().stage_file().to_owned();
    let mut stage = Stage { camera: pane.camera().framing(), ..snapshot(stage, only_selection) };
    if only_selection {
        // All of a selection has one parallax, and its picture has no camera.
        stage.info.layers.remove_parallax();
    }
    Some(if only_selection { Art::Objects(stage, file) } else { Art::Stage(stage, file) })
}

/// The names of the animations of the prop in `pane`, if it has one.
pub fn animation_names(pane: &dyn Pane) -> Vec<String> {
    let prop = pane.workspace().downcast_ref::<PropWorkspace>();
    let animations = prop.into_iter().flat_map(|it| &it.editor().document().info.animations);
    animations.map(|animation| animation.name.clone()).collect()
}

pub fn is_prop(pane: &dyn Pane) -> bool {
    pane.workspace().is::<PropWorkspace>()
}

pub fn is_stage(pane: &dyn Pane) -> bool {
    pane.workspace().is::<StageWorkspace>()
}

pub fn is_world(pane: &dyn Pane) -> bool {
    pane.workspace().is::<WorldWorkspace>()
}

fn snapshot<W: Workspace>(workspace: &W, only_selection: bool) -> DocumentOf<W> {
    let editor = workspace.editor();
    if only_selection {
        selection(editor.document(), editor.selection.iter().copied())
    } else {
        editor.committed()
    }
}
