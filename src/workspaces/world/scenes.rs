//! The scene that a stage is linked to: choosing it and opening it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::canvas::WorldCanvas;
use crate::document::Id;
use crate::editor::{Editing, FileQuestion, Request, USE_COPIES, Wanted};
use crate::file::{Format, name_or_stem};
use crate::project::{Project, STAGES};
use crate::stage::{is_stage_file, load_stage};
use crate::ui::Tone;
use crate::world::WorldRecord;

pub const LINK_TITLE: &str = "Link Scene";

pub fn scene_file(canvas: &WorldCanvas, stage: Id) -> Option<&Path> {
    let scene = canvas.editor().document().stage(stage)?.scene.as_ref()?;
    canvas.analysis().scenes().file(scene)
}

pub fn ask_for_scene(canvas: &mut WorldCanvas) {
    let linked = canvas.only_selected().and_then(|id| scene_file(canvas, id)?.parent());
    let stages = || Project::of(canvas.home()).root().join(STAGES);
    let folder = linked.map_or_else(stages, Path::to_owned);
    canvas.editor_mut().requests.push(Request::ChooseFile(FileQuestion {
        title: LINK_TITLE,
        wanted: Wanted::ExistingFile,
        folder,
        extensions: vec![Format::Scene.extension()],
    }));
}

/// Whether a stage is called what a new one is, such as "Stage 1".
fn is_default_name(name: &str) -> bool {
    name.is_empty() || name.strip_prefix("Stage ").is_some_and(|it| it.parse::<u64>().is_ok())
}

/// The scene's own name, or else that of its file.
fn name_of_scene(file: &Path) -> String {
    /// Reading a file of more bytes than this would hold up the window.
    const MOST_READ: u64 = 8 << 20;
    let is_small = file.metadata().is_ok_and(|it| it.len() <= MOST_READ);
    let stage = is_small.then(|| load_stage(file).ok()).flatten();
    name_or_stem(stage.as_ref().map_or("", |it| &it.value.info.name), file)
}

/// Links `file` to the selected stages; `None` unlinks them.
pub fn link_scene(canvas: &mut WorldCanvas, file: Option<&Path>) {
    if file.is_some_and(|file| !is_stage_file(file)) {
        canvas.editor_mut().tell(Tone::Warning, "A stage can be linked only to a .scene file");
        return;
    }
    let project = Project::of(canvas.origin());
    let scene: Option<Arc<str>> = file.map(|it| project.reference_to(it, canvas.origin()).into());
    let (ids, name) = (canvas.selected_ids(), file.map(name_of_scene));
    canvas.editor_mut().edit(if scene.is_some() { LINK_TITLE } else { "Unlink Scene" }, |edit| {
        for id in ids {
            if let Some(WorldRecord::Stage(stage)) = edit.record(id) {
                stage.scene.clone_from(&scene);
                if let Some(name) = name.as_ref().filter(|_| is_default_name(&stage.name)) {
                    stage.name.clone_from(name);
                }
            }
        }
    });
}

/// `copies` has the file to link in place of each reference.
pub fn link_copies(canvas: &mut WorldCanvas, copies: &HashMap<String, PathBuf>) {
    let (project, origin) = (Project::of(canvas.origin()), canvas.origin().to_owned());
    canvas.editor_mut().edit(USE_COPIES, |edit| {
        let stages = edit.document().stages();
        let changes = stages.filter_map(|(id, it)| Some((id, copies.get(it.scene.as_deref()?)?)));
        for (id, file) in Vec::from_iter(changes) {
            if let Some(WorldRecord::Stage(stage)) = edit.record(id) {
                stage.scene = Some(project.reference_to(file, &origin).into());
            }
        }
    });
    canvas.sync();
}

/// Opens a stage's scene, or asks for one if it has none.
pub fn open_scene(canvas: &mut WorldCanvas, stage: Id) {
    match scene_file(canvas, stage).map(Path::to_owned) {
        Some(file) => canvas.editor_mut().requests.push(Request::Open(file)),
        None => ask_for_scene(canvas),
    }
}
