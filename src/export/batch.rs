//! Exporting saved props, stages and worlds to a folder, with one or more files for each.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::ledger::Ledger;
use super::{Claims, Converted, CornerLimit, Folder, OnProgress, Report, worlds};
use crate::file::{Error, Format, Warning};
use crate::project::Project;
use crate::prop::{Prop, load_prop};
use crate::sound::Recipe;
use crate::stage::{Stage, load_flat_stage};

/// The formats whose exports share one extension, and so may want the same name.
const FORMATS: &[Format] = &[Format::Prop, Format::Lfa, Format::Scene];

pub struct Batch {
    pub corners: CornerLimit,
    source: PathBuf,
    folder: Folder,
    ledger: Option<Ledger>,
    claims: Claims,
    written: HashSet<String>,
    warnings: Vec<Warning>,
}

/// What one kind of export writes for each kind of document.
pub trait Writer {
    /// The extension of a stage's export.
    fn extension(&self) -> &str;

    fn prop(&mut self, batch: &mut Batch, prop: &Prop, file: &Path) -> Result<(), Error>;

    /// `stage` is flattened.
    fn stage(&mut self, batch: &mut Batch, stage: &Stage, file: &Path) -> Result<(), Error>;

    /// The graph of the world in a file has been written, under a name.
    fn world(
        &mut self,
        _: &mut Batch,
        _file: &Path,
        _name: &str,
        _graph: &Value,
    ) -> Result<(), Error> {
        Ok(())
    }

    /// Comes after the last document.
    fn finish(&mut self, _: &mut Batch) -> Result<(), Error> {
        Ok(())
    }
}

impl Batch {
    /// A batch that exports what is saved at `source`: a prop, a stage, or all of a folder.
    pub fn new(source: &Path, folder: &Path, corners: CornerLimit) -> Self {
        Self {
            corners,
            source: source.to_owned(),
            folder: Folder::new(folder),
            ledger: None,
            claims: Claims::new(source, FORMATS),
            written: HashSet::new(),
            warnings: Vec::new(),
        }
    }

    /// Has it spare files that the user has changed, and tell of those whose source is gone.
    pub fn with_ledger(self) -> Self {
        Self { ledger: Some(Ledger::read(&self.folder, Project::at(&self.source))), ..self }
    }

    /// Files that would not change are not touched, so it can run again on every save.
    pub fn run(mut self, writer: &mut impl Writer, progress: OnProgress) -> Report {
        let (source, wanted) = (self.source.clone(), [FORMATS, &[Format::World]].concat());
        let mut report = Report::over(&source, &wanted, progress, |file, warnings| {
            let result = match Format::of(file)? {
                Format::World => self.write_world(file, writer),
                Format::Scene => {
                    let loaded = load_flat_stage(file)?;
                    warnings.extend(loaded.warnings);
                    writer.stage(&mut self, &loaded.value, file)
                }
                _ => {
                    let loaded = load_prop(file)?;
                    warnings.extend(loaded.warnings);
                    writer.prop(&mut self, &loaded.value, file)
                }
            };
            warnings.append(&mut self.warnings);
            result
        });
        if !report.is_cancelled {
            report.errors.extend(writer.finish(&mut self).err());
        }
        if let Some(ledger) = self.ledger.filter(|_| !self.written.is_empty()) {
            report.errors.extend(ledger.close(&self.folder, &mut self.warnings).err());
        }
        report.warnings.append(&mut self.warnings);
        Report { files: self.folder.into_files(), ..report }
    }

    /// A world that is unfinished does not fail the export of the stages around it.
    fn write_world(&mut self, file: &Path, writer: &mut impl Writer) -> Result<(), Error> {
        // Its name keeps `.world`, as a stage beside it is often called the same.
        let name = self.name_of(&file.with_added_extension("json"))? + ".json";
        let earlier = self.folder.read(&name);
        match worlds::graph(file, &self.source, writer.extension(), earlier.as_deref()) {
            Ok(graph) => {
                self.warnings.extend(graph.warnings);
                self.write_from(Some(file), name.clone(), format!("{}\n", graph.value).as_bytes())?;
                writer.world(self, file, &name, &graph.value)
            }
            Err(error) => {
                self.warnings.push(error.and("the world is left out").message().clone());
                Ok(())
            }
        }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning);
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
        self.write_from(Some(file), name, text.as_bytes())
    }

    pub fn write_sounds(&mut self, recipes: impl Iterator<Item = Recipe>) -> Result<(), Error> {
        for recipe in recipes {
            let name = recipe.wav_file();
            if !self.has_written(&name) {
                self.write(name, recipe.wav())?;
            }
        }
        Ok(())
    }

    pub fn write(&mut self, name: String, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        self.write_from(None, name, bytes.as_ref())
    }

    /// `source` is the document without which the file would not be written.
    pub fn write_from(
        &mut self,
        source: Option<&Path>,
        name: String,
        bytes: &[u8],
    ) -> Result<(), Error> {
        match &mut self.ledger {
            Some(ledger) => {
                self.warnings.extend(ledger.write(&mut self.folder, &name, bytes, source)?)
            }
            None => self.folder.write(&name, bytes)?,
        }
        self.written.insert(name);
        Ok(())
    }

    /// Writes a file that the engine or the user is expected to change, unless it is there and not as
    /// an export left it. Returns whether an export wrote it, now or before.
    pub fn offer(&mut self, name: &str, text: &str) -> Result<bool, Error> {
        let ledger = self.ledger.as_ref();
        let is_free = self.folder.read(name).is_none_or(|old| {
            old == text.as_bytes() || ledger.is_some_and(|it| it.is_as_written(name, &old))
        });
        let is_ours = is_free || ledger.is_some_and(|it| it.knows(name));
        if is_free {
            self.write(name.to_owned(), text)?;
        }
        Ok(is_ours)
    }
}
