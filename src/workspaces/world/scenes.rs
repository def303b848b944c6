//! The scene that a stage is linked to: choosing it, its thumbnail, and opening it.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::WorldWorkspace;

use crate::document::Id;
use crate::editor::{FileQuestion, Request, Wanted};
use crate::file::Format;
use crate::paint::Image;
use crate::project::Project;
use crate::ui::Tone;
use crate::world::WorldRecord;

pub const LINK_TITLE: &str = "Link Scene";

impl WorldWorkspace {
    pub(super) fn scene_file(&self, stage: Id) -> Option<&Path> {
        self.survey.scenes.get(self.editor.document().stage(stage)?.scene.as_ref()?).map(|it| &**it)
    }

    pub(super) fn ask_for_scene(&mut self) {
        let linked = self.only_selected().and_then(|id| self.scene_file(id)?.parent());
        let stages = || Project::of(&self.home).root().join("content/stages");
        self.editor.requests.push(Request::ChooseFile(FileQuestion {
            title: LINK_TITLE,
            wanted: Wanted::ExistingFile,
            folder: linked.map_or_else(stages, Path::to_owned),
            extensions: vec![Format::Scene.extension()],
        }));
    }

    /// To the selected stages; `None` unlinks them.
    pub(super) fn link_scene(&mut self, file: Option<&Path>) {
        if file.is_some_and(|file| Format::of(file) != Ok(Format::Scene)) {
            return self.editor.tell(Tone::Warning, "A stage can be linked only to a .scene file");
        }
        let project = Project::of(&self.origin);
        let scene: Option<Arc<str>> = file.map(|it| project.reference_to(it, &self.origin).into());
        let ids = self.selected();
        self.editor.edit(if scene.is_some() { LINK_TITLE } else { "Unlink Scene" }, |edit| {
            for id in ids {
                if let Some(WorldRecord::Stage(stage)) = edit.record(id) {
                    stage.scene.clone_from(&scene);
                }
            }
        });
    }

    /// Asks for one, if the stage has none.
    pub(super) fn open_scene(&mut self, stage: Id) {
        match self.scene_file(stage).map(Path::to_owned) {
            Some(file) => self.editor.requests.push(Request::Open(file)),
            None => self.ask_for_scene(),
        }
    }

    /// Only stages that are in view, and large enough to show one, ask for a picture.
    pub(super) fn follow_thumbnails(&mut self) {
        self.thumbnails.poll();

        let stages =
            self.in_view().into_iter().filter(|id| self.editor.art().footprint(*id).is_some());
        let mut fresh: HashMap<Arc<str>, Option<Image>> = HashMap::new();
        for scene in stages.filter_map(|id| self.editor.document().stage(id)?.scene.as_ref()) {
            let picture = self.survey.scenes.get(scene).and_then(|file| self.thumbnails.get(file));
            if picture.as_ref() != self.editor.art().pictures.get(scene) {
                fresh.insert(scene.clone(), picture);
            }
        }
        self.thumbnails.poll();
        if fresh.is_empty() {
            return;
        }
        self.editor.change_art(|art, world| {
            art.pictures.retain(|scene, _| !fresh.contains_key(scene));
            art.pictures
                .extend(fresh.iter().filter_map(|(scene, it)| Some((scene.clone(), it.clone()?))));
            let is_fresh = |scene: &Arc<str>| fresh.contains_key(scene);
            world
                .stages()
                .filter(|(_, it)| it.scene.as_ref().is_some_and(is_fresh))
                .map(|it| it.0)
                .collect()
        });
    }
}
