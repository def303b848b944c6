//! Where the prop lives, and the theme and palette of its project.

use std::path::{Path, PathBuf};

use super::shared_palette::SharedPalette;
use crate::editor::{Editor, Saver};
use crate::file::{Format, Loaded, Warning};
use crate::graph::PropArt;
use crate::project::{Move, Project, rebaser};
use crate::prop::{Aids, Palette, Prop, PropTheme, save_prop};
use crate::types::Types;
use crate::ui::Tone;

pub struct ProjectFiles {
    /// The file that the prop's references start from.
    home: PathBuf,
    project: Project,
    /// The folder of the theme and the palette. Save As can change it.
    folder: PathBuf,
    theme: PropTheme,
    palette: SharedPalette,
    /// What has been said about those two files, so that it is said once.
    told: Vec<Warning>,
    has_told_of_aids: bool,
}

impl ProjectFiles {
    /// What is wrong with the files is told through `editor`.
    pub fn new(home: &Path, editor: &mut Editor<PropArt>) -> Self {
        let project = Project::of(home);
        let mut files = Self {
            home: home.to_owned(),
            folder: project.root().to_owned(),
            project,
            theme: PropTheme::default(),
            palette: SharedPalette::default(),
            told: Vec::new(),
            has_told_of_aids: false,
        };
        files.read(editor);
        files
    }

    pub fn root(&self) -> &Path {
        self.project.root()
    }

    pub fn watched_folder(&self) -> &Path {
        &self.folder
    }

    pub fn theme(&self) -> &PropTheme {
        &self.theme
    }

    pub fn palette(&self) -> &SharedPalette {
        &self.palette
    }

    pub fn palette_mut(&mut self) -> &mut SharedPalette {
        &mut self.palette
    }

    pub fn is_linefire_asset(&self) -> bool {
        self.home.extension().is_some_and(|it| it.eq_ignore_ascii_case("lfa"))
    }

    /// The file that a reference in the prop names.
    pub fn resolve(&self, reference: &str) -> PathBuf {
        self.project.resolve(reference, &self.home)
    }

    pub fn reference_to(&self, file: &Path) -> String {
        self.project.reference_to(file, &self.home)
    }

    /// The file that the prop's references start from.
    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn saver(&self, mut prop: Prop) -> Saver {
        let from = self.home.clone();
        Box::new(move |file, home| {
            // Aids are no part of the art, so a file that lacks them still holds all of the work.
            if Format::of(file) == Ok(Format::Lfa) {
                prop.info.aids = Aids::default();
            }
            rebase_prop(&mut prop, &from, home);
            save_prop(&prop, file)
        })
    }

    pub fn saved_as(&mut self, file: &Path, editor: &mut Editor<PropArt>) {
        let drops_aids =
            Format::of(file) == Ok(Format::Lfa) && editor.document().info.aids != Aids::default();
        if drops_aids && !std::mem::replace(&mut self.has_told_of_aids, true) {
            let text = "Saved. An .lfa holds no guides, symmetry, reference image or snap switches: they last until the tab is closed.";
            editor.tell(Tone::Plain, text);
        }
        self.folder = Project::of(file).root().to_owned();
        self.read(editor);
    }

    pub fn follow_move(&mut self, moved: &Move, types: &Types, editor: &mut Editor<PropArt>) {
        let mut mender = moved.mender(&self.home);
        editor.rewrite_info(|info| {
            info.metadata.relink(types, &mut mender);
            if let Some(image) = &mut info.aids.reference
                && let Some(mended) = mender(&image.file)
            {
                image.file = mended.to_string();
            }
        });
        self.home = moved.apply(&self.home);
        self.project = Project::of(&self.home);
    }

    pub fn file_changed(&mut self, file: &Path, editor: &mut Editor<PropArt>) {
        if [PropTheme::FILE_NAME, Palette::FILE_NAME].iter().any(|name| file.ends_with(name)) {
            self.read(editor);
        }
    }

    fn read(&mut self, editor: &mut Editor<PropArt>) {
        let Loaded { value, mut warnings } = PropTheme::of_project(&self.folder);
        self.theme = value;
        if let Err(error) = self.palette.read(&self.folder, editor) {
            warnings.push(error.message().clone());
        }
        for warning in &warnings {
            // The line is left out, since an edit above the fault changes it.
            let is_same =
                |told: &Warning| (&told.place, &told.cause) == (&warning.place, &warning.cause);
            if !self.told.iter().any(is_same) {
                editor.tell(Tone::Warning, warning.to_string());
            }
        }
        self.told = warnings;
    }
}

/// Rewrites the image and the `file` fields of a prop that moves between files, if they would break.
pub fn rebase_prop(prop: &mut Prop, from_file: &Path, to_file: &Path) {
    if let Some(reference) = &mut prop.info.aids.reference
        && let Some(rebased) = rebaser(from_file, to_file)(&reference.file)
    {
        reference.file = rebased.to_string();
    }
    if !prop.info.metadata.fields().is_empty() {
        let types = Types::of_project(Project::of(from_file).root()).unwrap_or_default();
        prop.info.metadata.relink(&types, rebaser(from_file, to_file));
    }
}
