//! The prop's own file, and the theme and palette of its project.

use std::path::{Path, PathBuf};

use super::PropWorkspace;
use crate::editor::{FileQuestion, Files, Kind, Saver};
use crate::file::Loaded;
use crate::paint::Color;
use crate::project::Project;
use crate::prop::{Palette, PropTheme, save_prop};
use crate::ui::{Icon, Tone};

impl PropWorkspace {
    pub(super) fn read_project_files(&mut self) {
        let Loaded { value, mut warnings } = PropTheme::of_project(&self.folder);
        self.theme = value;
        match Palette::of_project(&self.folder) {
            Ok(palette) => self.palette = palette,
            Err(error) => warnings.push(error.message().clone()),
        }
        for warning in &warnings {
            // By place and cause, since an edit above it changes its line.
            let is_same = |told: &crate::file::Warning| {
                (&told.place, &told.cause) == (&warning.place, &warning.cause)
            };
            if !self.warnings.iter().any(is_same) {
                self.editor.tell(Tone::Warning, warning.to_string());
            }
        }
        self.warnings = warnings;
    }

    /// Starts from the file, which another tab may have changed; a damaged one is left alone.
    pub(super) fn change_palette(&mut self, change: impl FnOnce(&mut Vec<Color>)) {
        let changed = Palette::of_project(&self.folder).and_then(|mut palette| {
            change(&mut palette.colors);
            palette.save(&self.folder).map(|()| palette)
        });
        match changed {
            Ok(palette) => self.palette = palette,
            Err(error) => self.editor.tell(Tone::Error, error.to_string()),
        }
    }
}

impl Files for PropWorkspace {
    fn kind(&self) -> &'static Kind {
        &Kind { noun: "Prop", icon: Icon::Shapes, extensions: &["prop", "lfa"] }
    }

    fn name(&self) -> &str {
        &self.editor.document().info.name
    }

    fn saver(&self) -> Saver {
        let (mut prop, project, from) =
            (self.editor.committed(), self.project.clone(), self.home.clone());
        Box::new(move |file, home| {
            if let Some(reference) = &mut prop.info.aids.reference {
                let (target, new_project) =
                    (project.resolve(&reference.file, &from), Project::of(home));
                if new_project.resolve(&reference.file, home) != target {
                    reference.file = new_project.reference_to(&target, home);
                }
            }
            save_prop(&prop, file)
        })
    }

    fn resolve_pending(&mut self, keep: bool) {
        if keep { self.finish_path() } else { self.cancel_path() }
    }

    fn ask_about_pending(&mut self) -> bool {
        self.sizing.as_mut().map(|sizing| sizing.holds_up_save = true).is_some()
    }

    fn saved_as(&mut self, file: &Path) {
        self.folder = Project::of(file).root().to_owned();
        self.read_project_files();
    }

    fn watched_folders(&self) -> Vec<PathBuf> {
        vec![self.folder.clone()]
    }

    fn file_changed(&mut self, file: &Path) {
        if [PropTheme::FILE_NAME, Palette::FILE_NAME].iter().any(|name| file.ends_with(name)) {
            self.read_project_files();
        }
        self.reference.forget(file);
    }

    fn file_chosen(&mut self, _question: &FileQuestion, file: &Path) {
        self.trace(file);
    }

    fn file_dropped(&mut self, file: &Path) -> bool {
        let extension = file.extension().unwrap_or_default();
        let is_picture =
            super::reference::EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it));
        if is_picture {
            self.trace(file);
        }
        is_picture
    }
}
