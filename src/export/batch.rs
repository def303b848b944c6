//! Exporting saved props and stages to a folder, with one or more files for each.

use std::collections::HashSet;
use std::path::Path;

use super::{Converted, Folder, Names, OnProgress, Report};
use crate::file::{Error, Format, Warning};
use crate::prop::{Prop, load_prop};
use crate::stage::{Stage, load_stage};

/// Exports one document, which was read from the path.
type Writer<D> = fn(&mut Batch, &D, &Path) -> Result<(), Error>;

pub(super) struct Batch {
    folder: Folder,
    names: Names,
    written: HashSet<String>,
    warnings: Vec<Warning>,
}

impl Batch {
    /// Exports what is saved at `source`: a prop, a stage, or all of a folder. Files that would
    /// not change are not touched, so it can run again on every save.
    pub fn run(
        source: &Path,
        folder: &Path,
        progress: OnProgress,
        write_prop: Writer<Prop>,
        write_stage: Writer<Stage>,
    ) -> Report {
        let mut batch = Self {
            folder: Folder::new(folder),
            names: Names::new(source),
            written: HashSet::new(),
            warnings: Vec::new(),
        };
        let wanted = [Format::Prop, Format::Lfa, Format::Scene];
        let report = Report::over(source, &wanted, progress, |file, warnings| {
            let result = if Format::of(file)? == Format::Scene {
                let loaded = load_stage(file)?;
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

    /// The name of the export of `file`, without an extension: `props/crate`.
    pub fn name_of(&mut self, file: &Path) -> String {
        self.names.of(file)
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

    pub fn write(&mut self, name: String, text: &str) -> Result<(), Error> {
        self.folder.write(&name, text.as_bytes())?;
        self.written.insert(name);
        Ok(())
    }
}
