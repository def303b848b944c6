//! The scene that a stage is linked to: choosing it and opening it.

use std::path::Path;
use std::sync::Arc;

use super::canvas::WorldCanvas;
use crate::document::Id;
use crate::editor::{Editing, FileQuestion, Request, Wanted};
use crate::file::Format;
use crate::project::Project;
use crate::ui::Tone;
use crate::world::WorldRecord;

pub const LINK_TITLE: &str = "Link Scene";

fn scene_file(canvas: &WorldCanvas, stage: Id) -> Option<&Path> {
    let scene = canvas.editor().document().stage(stage)?.scene.as_ref()?;
    Some(canvas.analysis().scenes.get(scene)?)
}

pub fn ask_for_scene(canvas: &mut WorldCanvas) {
    let linked = canvas.only_selected().and_then(|id| scene_file(canvas, id)?.parent());
    let stages = || Project::of(canvas.home()).root().join("content/stages");
    let folder = linked.map_or_else(stages, Path::to_owned);
    canvas.editor_mut().requests.push(Request::ChooseFile(FileQuestion {
        title: LINK_TITLE,
        wanted: Wanted::ExistingFile,
        folder,
        extensions: vec![Format::Scene.extension()],
    }));
}

/// Links `file` to the selected stages; `None` unlinks them.
pub fn link_scene(canvas: &mut WorldCanvas, file: Option<&Path>) {
    if file.is_some_and(|file| Format::of(file) != Ok(Format::Scene)) {
        canvas.editor_mut().tell(Tone::Warning, "A stage can be linked only to a .scene file");
        return;
    }
    let project = Project::of(canvas.origin());
    let scene: Option<Arc<str>> = file.map(|it| project.reference_to(it, canvas.origin()).into());
    let ids = canvas.selected_ids();
    canvas.editor_mut().edit(if scene.is_some() { LINK_TITLE } else { "Unlink Scene" }, |edit| {
        for id in ids {
            if let Some(WorldRecord::Stage(stage)) = edit.record(id) {
                stage.scene.clone_from(&scene);
            }
        }
    });
}

/// Opens a stage's scene, or asks for one if it has none.
pub fn open_scene(canvas: &mut WorldCanvas, stage: Id) {
    match scene_file(canvas, stage).map(Path::to_owned) {
        Some(file) => canvas.editor_mut().requests.push(Request::Open(file)),
        None => ask_for_scene(canvas),
    }
}
