//! Reading and writing files.
//!
//! Each format is a folder with a reader and a writer. A writer's output goes through the
//! reader before it reaches the disk, so the reader's rules are the only validation there is,
//! and a file that Backlot could not open again is never written.

mod disk;
pub mod export;
mod fault;
pub mod game;
mod godot;
mod json;
mod layout;
mod lfa;
mod message;
mod palette;
mod project;
mod prop;
mod prop_theme;
mod scene;
pub mod svg;
mod text;
mod world;

use std::num::NonZero;
use std::path::Path;

pub use disk::{documents_under, read as read_file, write_atomically};
pub use message::{Error, Message, Warning};
pub use palette::Palette;
pub use project::{Project, normalize, rebase_references, rebase_scenes};
pub use prop_theme::PropTheme;
pub use scene::object_type;
pub use world::{
    Findings, check_world, load_world, parse_world, publish, save_world, world_problems,
};

use crate::model::{Prop, Stage};

#[derive(Clone, Debug)]
pub struct Loaded<T> {
    pub value: T,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Prop,
    Lfa,
    Scene,
    World,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Prop, Self::Lfa, Self::Scene, Self::World];

    /// By extension, in any letter case.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default();
        let found = Self::ALL.into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()));
        found.ok_or_else(|| {
            let known = Self::ALL.map(|format| format!(".{}", format.extension())).join(", ");
            Error::new(path, format!("unknown kind of file: the name must end in one of {known}"))
        })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Prop => "prop",
            Self::Lfa => "lfa",
            Self::Scene => "scene",
            Self::World => "world",
        }
    }
}

/// Loads a `.prop` or `.lfa` file.
pub fn load_prop(path: &Path) -> Result<Loaded<Prop>, Error> {
    prop_codec(path)?.load(path)
}

pub fn load_stage(path: &Path) -> Result<Loaded<Stage>, Error> {
    load_stage_with(path, &|_| true)
}

/// `progress` is told how much is read, from 0 to 1, and answers whether to go on.
pub fn load_stage_with(
    path: &Path,
    progress: &dyn Fn(f64) -> bool,
) -> Result<Loaded<Stage>, Error> {
    stage_codec(path)?;
    let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    scene::read(&disk::read(path)?, path, cores, progress)
}

/// As [`load_prop`], where `path` only picks the format and names the file in messages.
pub fn parse_prop(bytes: &[u8], path: &Path) -> Result<Loaded<Prop>, Error> {
    (prop_codec(path)?.read)(bytes, path)
}

/// As [`load_stage`], where `path` only names the file in messages.
pub fn parse_stage(bytes: &[u8], path: &Path) -> Result<Loaded<Stage>, Error> {
    (stage_codec(path)?.read)(bytes, path)
}

/// Saves as `.prop` or `.lfa`. The warnings name whatever that format cannot hold.
pub fn save_prop(prop: &Prop, path: &Path) -> Result<Vec<Warning>, Error> {
    let codec = prop_codec(path)?;
    let Some(prop) = prop.in_paint_order() else {
        return Err(Error::new(path, "not saved: a shape is on a layer that does not exist"));
    };
    codec.save(&prop, path)
}

pub fn save_stage(stage: &Stage, path: &Path) -> Result<Vec<Warning>, Error> {
    stage_codec(path)?.save(stage, path)
}

/// A file's text, and what was lost or changed on the way to it.
struct Written {
    text: String,
    remarks: Vec<String>,
}

struct Codec<T> {
    read: fn(&[u8], &Path) -> Result<Loaded<T>, Error>,
    write: fn(&T, &Path) -> Written,
}

fn prop_codec(path: &Path) -> Result<Codec<Prop>, Error> {
    match Format::of(path)? {
        Format::Prop => Ok(Codec { read: prop::read, write: prop::write }),
        Format::Lfa => Ok(Codec { read: lfa::read, write: |prop, _| lfa::write(prop) }),
        _ => Err(Error::new(path, "a prop belongs in a .prop or .lfa file")),
    }
}

fn stage_codec(path: &Path) -> Result<Codec<Stage>, Error> {
    match Format::of(path)? {
        // A save reads its text back, and must leave the other cores to the window.
        Format::Scene => Ok(Codec {
            read: |bytes, path| scene::read(bytes, path, NonZero::<usize>::MIN, &|_| true),
            write: |stage, _| scene::write(stage),
        }),
        _ => Err(Error::new(path, "a stage belongs in a .scene file")),
    }
}

impl<T> Codec<T> {
    fn load(&self, path: &Path) -> Result<Loaded<T>, Error> {
        (self.read)(&disk::read(path)?, path)
    }

    fn save(&self, document: &T, path: &Path) -> Result<Vec<Warning>, Error> {
        let Written { text, remarks } = (self.write)(document, path);
        (self.read)(text.as_bytes(), path).map_err(Error::while_saving)?;
        write_atomically(path, |file| file.write_all(text.as_bytes()))?;
        disk::sweep_beside(path);
        Ok(remarks.into_iter().map(|remark| Warning::new(path, remark)).collect())
    }
}
