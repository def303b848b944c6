//! Exporting saved props, stages and worlds to a folder, with one or more files for each.

use std::collections::HashSet;
use std::path::Path;

use super::{Claims, Converted, CornerLimit, Folder, OnProgress, Report, worlds};
use crate::file::{Error, Format, Warning};
use crate::prop::{Prop, load_prop};
use crate::sound::Recipe;
use crate::stage::{Stage, load_flat_stage};

/// Those whose exports share one extension, and so may want the same name.
const FORMATS: &[Format] = &[Format::Prop, Format::Lfa, Format::Scene];

pub struct Batch {
    pub corners: CornerLimit,
    folder: Folder,
    claims: Claims,
    written: HashSet<String>,
    warnings: Vec<Warning>,
}

impl Batch {
    /// Exports what is saved at `source`: a prop, a stage, or all of a folder. Files that would
    /// not change are not touched, so it can run again on every save. `extension` is that of a
    /// stage's export.
    pub fn run(
        source: &Path,
        folder: &Path,
        corners: CornerLimit,
        progress: OnProgress,
        extension: &str,
        write_prop: impl Fn(&mut Self, &Prop, &Path) -> Result<(), Error>,
        write_stage: impl Fn(&mut Self, &Stage, &Path) -> Result<(), Error>,
    ) -> Report {
        let mut batch = Self {
            corners,
            folder: Folder::new(folder),
            claims: Claims::new(source, FORMATS),
            written: HashSet::new(),
            warnings: Vec::new(),
        };
        let wanted = [FORMATS, &[Format::World]].concat();
        let report = Report::over(source, &wanted, progress, |file, warnings| {
            let result = if Format::of(file)? == Format::World {
                batch.write_world(file, source, extension)
            } else if Format::of(file)? == Format::Scene {
                let loaded = load_flat_stage(file)?;
                warnings.extend(loaded.warnings);
                write_stage(&mut batch, &loaded.value, file)
            } else {
                let loaded = load_prop(file)?;
                warnings.extend(loaded.warnings);
                write_prop(&mut batch, &loaded.value, file)
            };
            warnings.append(&mut batch.warnings);
            result
        });
        Report { files: batch.folder.into_files(), ..report }
    }

    /// A world that is unfinished does not fail the export of the stages around it.
    fn write_world(&mut self, file: &Path, source: &Path, extension: &str) -> Result<(), Error> {
        // Its name keeps `.world`, as a stage beside it is often called the same.
        let name = self.name_of(&file.with_added_extension("json"))? + ".json";
        match worlds::graph(file, source, extension, self.folder.read(&name).as_deref()) {
            Ok(graph) => {
                self.warnings.extend(graph.warnings);
                self.write(name, &graph.value)
            }
            Err(error) => {
                self.warnings.push(error.and("the world is left out").message().clone());
                Ok(())
            }
        }
    }

    /// The name of the export of `file`, without an extension: `props/crate`.
    pub fn name_of(&mut self, file: &Path) -> Result<String, Error> {
        self.claims.claim(file)
    }

    /// Reports the losses of a conversion as warnings about `file`, and returns its value.
    pub fn note_losses<T>(&mut self, file: &Path, converted: Converted<T>) -> T {
        self.warnings.extend(converted.warnings(file));
        converted.value
    }

    /// Stages share props and textures, which need writing only once.
    pub fn has_written(&self, name: &str) -> bool {
        self.written.contains(name)
    }

    /// Writes the export of `file`. If a file beside that has the same export name, what the folder
    /// holds may be the other's export, and is not replaced.
    pub fn write_export(&mut self, file: &Path, name: String, text: &str) -> Result<(), Error> {
        if let Some(clash) = self.claims.clash_beside(file) {
            if self.folder.would_replace(&name, text.as_bytes()) {
                return Err(Error::new(file, format!("{name} was not replaced: {clash}")));
            }
            self.warnings.push(Warning::new(file, clash));
        }
        self.write(name, text)
    }

    pub fn write_sounds(&mut self, recipes: impl Iterator<Item = Recipe>) -> Result<(), Error> {
        for recipe in recipes {
            let name = recipe.wav_file();
            if !self.has_written(&name) {
                self.folder.write(&name, &recipe.wav())?;
                self.written.insert(name);
            }
        }
        Ok(())
    }

    pub fn write(&mut self, name: String, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        self.folder.write(&name, bytes.as_ref())?;
        self.written.insert(name);
        Ok(())
    }
}
