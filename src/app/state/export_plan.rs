//! An export that can be done again: its exporter, its source and its output.

use std::error::Error;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::by_id;
use crate::document::named;
use crate::editor::Progress;
use crate::export::{CornerLimit, Report};
use crate::exporters::{Art, Exporter, Options, Output, PngOptions, Takes};
use crate::project::normalize;

named! {
    /// How much is exported.
    Part {
        Document = "document" "Document",
        Selection = "selection" "Selection",
        Project = "project" "Whole project",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportPlan {
    #[serde(rename = "target", with = "by_id")]
    pub exporter: &'static Exporter,
    #[serde(with = "by_id")]
    pub part: Part,
    pub scale: f64,
    #[serde(default)]
    pub png: PngOptions,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub animation: Option<String>,
    #[serde(default)]
    pub corners: CornerLimit,
    #[serde(default)]
    pub godot_project: bool,
    /// The document's file, or the project's folder.
    pub source: PathBuf,
    pub output: PathBuf,
    /// The folder of the source's project.
    pub project: PathBuf,
}

impl ExportPlan {
    /// The same export in `project`, if its source and its output are both there.
    pub fn moved_to(&self, project: PathBuf) -> Option<Self> {
        let follow = |path: &Path| {
            Some(normalize(&project.join(path.strip_prefix(&self.project).ok()?)))
                .filter(|it| it.exists())
        };
        Some(Self {
            source: follow(&self.source)?,
            output: follow(&self.output)?,
            project,
            ..self.clone()
        })
    }

    /// Whether a change to `file` may change what is exported. A game has all that its world uses.
    pub fn reads(&self, file: &Path) -> bool {
        let is_game = self.exporter.takes == Takes::Worlds;
        file.starts_with(if is_game { &self.project } else { &self.source })
    }

    /// `art` is the open document, for an exporter that writes one file.
    pub fn run(&self, art: Option<Art>, progress: &Progress) -> Result<Report, Box<dyn Error>> {
        let Self { scale, png, corners, godot_project, .. } = *self;
        let animation = self.animation.clone();
        let options =
            Options { scale, png, animation, corners, godot_project, ..Options::default() };
        match self.exporter.output {
            Output::File { write, .. } => {
                let art = art.filter(|art| self.exporter.takes(art));
                let art = art.ok_or_else(|| format!("Open {} first.", self.source.display()))?;
                Ok(Report { warnings: write(&art, &self.output, &options)?, ..Report::default() })
            }
            Output::Folder { write, .. } => {
                write(&self.source, &self.output, &options, &mut |step| {
                    // The bar would stand still for a single file.
                    if step.total == 1 {
                        return !progress.is_cancelled();
                    }
                    progress.report(step.done as f64 / step.total as f64)
                })
            }
        }
    }
}
