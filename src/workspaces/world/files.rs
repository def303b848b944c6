//! A world's dealings with the disk.

use std::path::{Path, PathBuf};

use super::WorldWorkspace;
use super::scenes::LINK_TITLE;
use crate::editor::{FileQuestion, Files, Kind, Saver};
use crate::file::Format;
use crate::ui::Icon;
use crate::world::{World, rebase_scenes, save_world};

impl Files for WorldWorkspace {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "World", icon: Icon::Map, extensions: &["world"] }
    }

    fn name(&self) -> &str {
        &self.editor.document().info.name
    }

    fn saver(&self) -> Saver {
        let mut world =
            World { published: self.publishing.hash.clone(), ..self.editor.committed() };
        let origin = self.origin.clone();
        Box::new(move |file, home| {
            rebase_scenes(&mut world, &origin, home);
            save_world(&world, file)
        })
    }

    /// No edit of a world outlives its gesture.
    fn resolve_pending(&mut self, _keep: bool) {}

    fn saved_as(&mut self, file: &Path) {
        if std::mem::replace(&mut self.home, file.to_owned()) != file {
            self.follow();
            self.survey_again();
        }
    }

    fn watched_folders(&self) -> Vec<PathBuf> {
        self.survey.scene_folders.iter().cloned().collect()
    }

    fn file_changed(&mut self, file: &Path) {
        if self.survey.scenes.values().any(|scene| scene == file) {
            self.thumbnails.forget(file);
            self.follow();
            self.survey_again();
        }
    }

    fn file_chosen(&mut self, question: &FileQuestion, file: &Path) {
        match question.title {
            LINK_TITLE => self.link_scene(Some(file)),
            _ => self.publish_to(file),
        }
    }

    /// A scene that is dropped while a stage is selected is linked to it.
    fn file_dropped(&mut self, file: &Path) -> bool {
        let links = self.only_stage().is_some() && Format::of(file) == Ok(Format::Scene);
        if links {
            self.link_scene(Some(file));
        }
        links
    }
}
