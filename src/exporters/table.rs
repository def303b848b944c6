//! One row for each exporter.

use std::fmt;
use std::path::Path;

use super::game::export_game;
use super::options::Exported;
use super::{Art, Movie, Options, linefire, png, spritesheet, svg, tiled};
use crate::document::Named;
use crate::export::{OnProgress, Report, export_godot, export_godot_project, export_json};
use crate::file::Warning;
use crate::render::export_atlas;

/// A row of the table, which [`Named::ALL`] lists in the order of the Export menu.
pub struct Exporter {
    /// The name after `--to` and in the preferences. For one still file, also the extension.
    pub id: &'static str,
    /// The text of the item in the Export menu.
    pub label: &'static str,
    /// What its dialog says.
    pub explanation: &'static str,
    pub takes: Takes,
    /// Whether its dialog asks for a scale.
    pub has_scale: bool,
    /// What it makes of an animation, if it needs one.
    pub movie: Option<Movie>,
    pub output: Output,
}

/// The documents that an exporter can be given one by one.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Props,
    PropsAndStages,
    Worlds,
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
        /// The exporter's line in `backlot export --help`.
        help: &'static str,
        /// Whether it reads [`Options::corners`].
        has_colliders: bool,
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
        explanation: "Curves stay curves. A stage's page shows the game's view, or else the editor's.",
        takes: Takes::PropsAndStages,
        has_scale: false,
        movie: None,
        output: Output::File { in_convert: true, write: svg::write },
    },
    &Exporter {
        id: "png",
        label: "Export PNG…",
        explanation: "A prop or a selection is cropped, on transparency, with a pixel for each unit \
            at scale 1. A stage shows 1920 × 1080 pixels of the game's view, or else \
            the editor's, at scale 1.",
        takes: Takes::PropsAndStages,
        has_scale: true,
        movie: None,
        output: Output::File { in_convert: false, write: png::write },
    },
    &Exporter {
        id: "apng",
        label: "Export Animated PNG…",
        explanation: "One animation at its own frame rate, on transparency. Browsers play it, and other \
            programs show its first frame.",
        takes: Takes::Props,
        has_scale: true,
        movie: Some(Movie::AnimatedPng),
        output: Output::File {
            in_convert: false,
            write: |art, file, options| Movie::AnimatedPng.export(art, file, options),
        },
    },
    &Exporter {
        id: "gif",
        label: "Export Animated GIF…",
        explanation: "One animation on white, in 256 colours and at up to 50 frames a second. Almost \
            anything plays it.",
        takes: Takes::Props,
        has_scale: true,
        movie: Some(Movie::Gif),
        output: Output::File {
            in_convert: false,
            write: |art, file, options| Movie::Gif.export(art, file, options),
        },
    },
    &Exporter {
        id: "strip",
        label: "Export Film Strip…",
        explanation: "The frames of one animation side by side in a PNG, on transparency. Each has the \
            size that is chosen here.",
        takes: Takes::Props,
        has_scale: true,
        movie: Some(Movie::Strip),
        output: Output::File {
            in_convert: false,
            write: |art, file, options| Movie::Strip.export(art, file, options),
        },
    },
    &Exporter {
        id: "lfa",
        label: "Export Linefire Asset…",
        explanation: "A copy in the Linefire game's own format. The prop keeps its file.",
        takes: Takes::Props,
        has_scale: false,
        movie: None,
        // `convert` already saves it, as one of the formats of a prop.
        output: Output::File { in_convert: false, write: linefire::write },
    },
    &Exporter {
        id: "godot",
        label: "Export to Godot 4…",
        explanation: "Props and stages as text scenes that need no plug-in. Choose a folder in your \
            Godot project. A whole project's worlds go along. Files that you have changed there are kept.",
        takes: Takes::PropsAndStages,
        has_scale: false,
        movie: None,
        output: Output::Folder {
            help: "Text scenes for Godot 4",
            has_colliders: true,
            write: |source, folder, options, progress| {
                let export =
                    if options.godot_project { export_godot_project } else { export_godot };
                Ok(export(source, folder, options.corners, progress))
            },
        },
    },
    &Exporter {
        id: "json",
        label: "Export JSON…",
        explanation: "Triangles, outlines, colliders and placements, for any engine. A whole \
            project's worlds go along.",
        takes: Takes::PropsAndStages,
        has_scale: false,
        movie: None,
        output: Output::Folder {
            help: "Triangles, outlines, colliders and placements for any engine",
            has_colliders: true,
            write: |source, folder, options, progress| {
                Ok(export_json(source, folder, options.corners, progress))
            },
        },
    },
    &Exporter {
        id: "tiled",
        label: "Export to Tiled…",
        explanation: "Each stage as a map with its pictures, in .tmx, .tmj and .lua, for the Tiled \
            loaders of Unity, Bevy, Phaser and LÖVE. Each prop as a tileset.",
        takes: Takes::PropsAndStages,
        has_scale: true,
        movie: None,
        output: Output::Folder {
            help: "Tiled maps with their pictures, as .tmx, .tmj and .lua",
            has_colliders: true,
            write: tiled::write,
        },
    },
    &Exporter {
        id: "spritesheet",
        label: "Export Sprite Sheet…",
        explanation: "Props and the frames of their animations in TexturePacker's format, which \
            Phaser and PixiJS load.",
        takes: Takes::Props,
        has_scale: true,
        movie: None,
        output: Output::Folder {
            help: "The props and their animations in TexturePacker's JSON hash, for Phaser and PixiJS",
            has_colliders: true,
            write: spritesheet::write,
        },
    },
    &Exporter {
        id: "atlas",
        label: "Export Sprite Atlas…",
        explanation: "Still pictures of props, packed into pages, with their origins and anchors in \
            Backlot's own JSON.",
        takes: Takes::Props,
        has_scale: true,
        movie: None,
        output: Output::Folder {
            help: "The props as sprite sheets, with their origins and anchors in JSON",
            has_colliders: false,
            write: |source, folder, options, progress| {
                let mut renderer = options.start_renderer()?;
                Ok(export_atlas(&mut renderer, source, options.scale, folder, progress))
            },
        },
    },
    &Exporter {
        id: "game",
        label: "Export a Game for Playtesters…",
        explanation: "A folder that plays a world on this kind of computer, with no editor and \
            nothing to install. A whole project's game offers each of its worlds.",
        takes: Takes::Worlds,
        has_scale: false,
        movie: None,
        output: Output::Folder {
            help: "A folder that plays a world, with no editor and nothing to install",
            has_colliders: false,
            write: |source, folder, _, progress| Ok(export_game(source, folder, progress)?),
        },
    },
];

impl Exporter {
    pub fn writes_one_file(&self) -> bool {
        matches!(self.output, Output::File { .. })
    }

    pub fn has_colliders(&self) -> bool {
        matches!(self.output, Output::Folder { has_colliders: true, .. })
    }

    /// Whether it reads [`Options::godot_project`].
    pub fn is_for_godot(&self) -> bool {
        self.id == "godot"
    }

    /// The extension of the one file that the exporter writes.
    pub fn extension(&self) -> &'static str {
        self.movie.map_or(self.id, Movie::extension)
    }

    /// Whether it reads [`Options::png`].
    pub fn writes_one_picture(&self) -> bool {
        self.has_scale && self.writes_one_file()
    }

    pub fn takes(&self, art: &Art) -> bool {
        match self.takes {
            Takes::Props => matches!(art, Art::Prop(_)),
            Takes::PropsAndStages => true,
            Takes::Worlds => false,
        }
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
