//! Engine-ready files for a prop, a stage or a whole folder.

mod folder;
pub mod game;
mod godot;
mod layout;
mod names;
pub mod svg;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub use folder::Folder;
pub use names::Names;
pub(super) use names::{Unique, safe_name};

use crate::document::{Document, Id, named};
use crate::export::layout::Layout;
pub use layout::STAGE_PIXELS;

use crate::file::{Error, Format, Warning, documents_under};
use crate::prop::{Prop, load_prop};
use crate::stage::load_stage;

/// What a conversion made, and what it could not carry.
#[derive(Clone, Debug)]
pub struct Converted<T> {
    pub value: T,
    pub losses: Vec<String>,
}

impl<T> Converted<T> {
    /// The losses, as warnings about `file`.
    pub fn warnings(&self, file: &Path) -> Vec<Warning> {
        self.losses.iter().map(|loss| Warning::new(file, loss)).collect()
    }
}

/// The document with only these records, for converting a selection.
pub fn selection<D: Document>(document: &D, ids: impl IntoIterator<Item = Id>) -> D {
    let mut part = document.clone();
    *part.records_mut() = Default::default();
    for id in ids {
        part.records_mut().replace(id, document.records().entry(id).cloned());
    }
    part
}

named! {
    Engine {
        Godot = "godot" "Godot 4",
        Json = "json" "JSON",
    }
}

/// `file` is about to be exported.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub done: usize,
    pub total: usize,
    pub file: &'a Path,
}

/// Returns whether to go on. The files that were written before a stop are whole.
pub type OnProgress<'a> = &'a mut dyn FnMut(Progress) -> bool;

#[derive(Debug, Default)]
pub struct Report {
    /// Those that were up to date too.
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Warning>,
    /// A file that fails does not stop the others.
    pub errors: Vec<Error>,
    pub is_cancelled: bool,
}

impl Report {
    /// Runs `export` on `source`, or if that is a folder on each file below it that is `wanted`.
    pub fn over(
        source: &Path,
        wanted: &[Format],
        progress: OnProgress,
        mut export: impl FnMut(&Path, &mut Vec<Warning>) -> Result<(), Error>,
    ) -> Self {
        let is_wanted = |file: &PathBuf| Format::of(file).is_ok_and(|it| wanted.contains(&it));
        let mut found = vec![Ok(source.to_owned())];
        if source.is_dir() {
            found = documents_under(source);
            found.retain(|file| file.as_ref().map_or(true, is_wanted));
        } else if Format::of(source) == Ok(Format::World) {
            found = vec![Err(Error::new(
                source,
                "a world is not exported but published; use `backlot publish`",
            ))];
        }
        if found.is_empty() {
            found.push(Err(Error::new(source, "this folder holds nothing to export")));
        }
        let (mut report, total) = (Self::default(), found.len());
        for (done, file) in found.into_iter().enumerate() {
            if file.as_ref().is_ok_and(|file| !progress(Progress { done, total, file })) {
                report.is_cancelled = true;
                break;
            }
            report.errors.extend(file.and_then(|file| export(&file, &mut report.warnings)).err());
        }
        report
    }
}

/// Exports what is saved at `source`: a prop, a stage with its props, or all of a folder. Files
/// that would not change are not touched, so it can run again on every save.
pub fn export(source: &Path, engine: Engine, folder: &Path, progress: OnProgress) -> Report {
    let mut exporter = Exporter {
        engine,
        folder: Folder::new(folder),
        names: Names::new(source),
        done: HashSet::new(),
    };
    let wanted = [Format::Prop, Format::Lfa, Format::Scene];
    let report = Report::over(source, &wanted, progress, |file, warnings| {
        if Format::of(file)? == Format::Scene {
            return exporter.stage(file, warnings);
        }
        let loaded = load_prop(file)?;
        warnings.extend(loaded.warnings);
        exporter.prop(&loaded.value, file, warnings)
    });
    Report { files: exporter.folder.into_files(), ..report }
}

struct Exporter {
    engine: Engine,
    folder: Folder,
    names: Names,
    /// The props and textures that are written, since stages share them.
    done: HashSet<String>,
}

impl Exporter {
    fn prop(&mut self, prop: &Prop, file: &Path, warnings: &mut Vec<Warning>) -> Result<(), Error> {
        let name = self.names.of(file);
        if self.done.contains(&name) {
            return Ok(());
        }
        let (extension, text) = match self.engine {
            Engine::Godot => ("tscn", godot::prop_scene(prop, &name)),
            Engine::Json => {
                let Converted { value, losses } = game::prop(prop);
                ("json", Converted { value: game::to_json("backlot-prop", &value), losses })
            }
        };
        warnings.extend(text.warnings(file));
        self.folder.write(&format!("{name}.{extension}"), text.value.as_bytes())?;
        self.done.insert(name);
        Ok(())
    }

    fn stage(&mut self, file: &Path, warnings: &mut Vec<Warning>) -> Result<(), Error> {
        let loaded = load_stage(file)?;
        warnings.extend(loaded.warnings);
        let name = self.names.of(file);
        if self.engine == Engine::Json {
            let data = game::stage(&loaded.value, file);
            warnings.extend(data.warnings(file));
            let text = game::to_json("backlot-stage", &data.value);
            return self.folder.write(&format!("{name}.json"), text.as_bytes());
        }
        let layout = Layout::new(&loaded.value, file).with_patterns();
        let mut prop_names = Vec::new();
        for (path, prop) in &layout.props {
            self.prop(prop, path, warnings)?;
            prop_names.push(self.names.of(path));
        }
        let scene = godot::stage_scene(&layout, &name, &prop_names);
        warnings.extend(scene.warnings(file));
        for (texture, text) in scene.value.textures {
            if !self.done.contains(&texture) {
                self.folder.write(&texture, text.as_bytes())?;
                self.done.insert(texture);
            }
        }
        self.folder.write(&format!("{name}.tscn"), scene.value.text.as_bytes())
    }
}
