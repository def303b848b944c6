//! One row for each exporter.

use std::fmt;
use std::path::Path;

use super::options::Exported;
use super::{Art, Options, linefire, png, svg};
use crate::document::Named;
use crate::export::{OnProgress, Report, export_godot, export_json};
use crate::file::Warning;
use crate::render::export_atlas;

/// A row of the table, which [`Named::ALL`] lists in the order of the Export menu.
pub struct Exporter {
    /// Its name after `--to` and in the preferences. For one file, also the extension.
    pub id: &'static str,
    /// Its item in the Export menu.
    pub label: &'static str,
    /// What its dialog says.
    pub explanation: &'static str,
    /// Every exporter takes props.
    pub takes_stages: bool,
    /// Whether its dialog asks for a scale.
    pub has_scale: bool,
    pub output: Output,
}

pub enum Output {
    /// One file, made from a document as it is shown, or from its selection.
    File {
        /// Whether `backlot convert` writes it, for an output with its extension.
        in_convert: bool,
        write: WriteFile,
    },
    /// A folder, made from a saved file or from a whole folder of them.
    Folder {
        /// Its line in `backlot export --help`.
        help: &'static str,
        write: WriteFolder,
    },
}

/// Returns what the file could not hold.
pub type WriteFile = fn(art: &Art, file: &Path, &Options) -> Exported<Vec<Warning>>;

pub type WriteFolder = fn(source: &Path, folder: &Path, &Options, OnProgress) -> Exported<Report>;

const EXPORTERS: &[&Exporter] = &[
    &Exporter {
        id: "svg",
        label: "Export SVG…",
        explanation: "Curves stay curves. A stage's page shows what the camera sees now.",
        takes_stages: true,
        has_scale: false,
        output: Output::File { in_convert: true, write: svg::write },
    },
    &Exporter {
        id: "png",
        label: "Export PNG…",
        explanation: "A prop or a selection is cropped, on transparency, with a pixel for each unit \
            at scale 1. A stage shows 1920 × 1080 pixels about the camera at scale 1.",
        takes_stages: true,
        has_scale: true,
        output: Output::File { in_convert: false, write: png::write },
    },
    &Exporter {
        id: "lfa",
        label: "Export Linefire Asset…",
        explanation: "A copy in the Linefire game's own format. The prop keeps its file.",
        takes_stages: false,
        has_scale: false,
        // `convert` already saves it, as one of the formats of a prop.
        output: Output::File { in_convert: false, write: linefire::write },
    },
    &Exporter {
        id: "godot",
        label: "Export to Godot 4…",
        explanation: "Props and stages as text scenes that need no plug-in. Choose a folder in your \
            Godot project. A world is not among them: its Publish button writes it.",
        takes_stages: true,
        has_scale: false,
        output: Output::Folder {
            help: "Text scenes for Godot 4",
            write: |source, folder, _, progress| Ok(export_godot(source, folder, progress)),
        },
    },
    &Exporter {
        id: "json",
        label: "Export JSON…",
        explanation: "Triangles, outlines, colliders and placements, for any engine. A world is not \
            among them: its Publish button writes it.",
        takes_stages: true,
        has_scale: false,
        output: Output::Folder {
            help: "Triangles, outlines, colliders and placements for any engine",
            write: |source, folder, _, progress| Ok(export_json(source, folder, progress)),
        },
    },
    &Exporter {
        id: "atlas",
        label: "Export Sprite Atlas…",
        explanation: "Props as sprite sheets, with their origins and anchors in JSON.",
        takes_stages: false,
        has_scale: true,
        output: Output::Folder {
            help: "The props as sprite sheets, with their origins and anchors in JSON",
            write: |source, folder, options, progress| {
                let mut renderer = options.start_renderer()?;
                Ok(export_atlas(&mut renderer, source, options.scale, folder, progress))
            },
        },
    },
];

impl Exporter {
    pub fn writes_one_file(&self) -> bool {
        matches!(self.output, Output::File { .. })
    }

    /// Whether it reads [`Options::png`].
    pub fn writes_one_picture(&self) -> bool {
        self.has_scale && self.writes_one_file()
    }

    pub fn takes(&self, art: &Art) -> bool {
        self.takes_stages || matches!(art, Art::Prop(_))
    }
}

impl Named for &'static Exporter {
    const ALL: &'static [Self] = EXPORTERS;

    fn id(self) -> &'static str {
        self.id
    }

    fn label(self) -> &'static str {
        self.label
    }
}

impl Default for &'static Exporter {
    fn default() -> Self {
        EXPORTERS[0]
    }
}

impl PartialEq for Exporter {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Exporter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}
