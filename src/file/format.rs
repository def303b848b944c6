//! The kinds of file that hold a document.

use std::path::Path;

use super::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Prop,
    Lfa,
    Scene,
    World,
    Land,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Prop, Self::Lfa, Self::Scene, Self::World, Self::Land];

    /// The format that a path's extension names, in any letter case.
    pub fn of(path: &Path) -> Result<Self, Error> {
        Self::of_offering(path, &Self::ALL.map(Self::extension))
    }

    /// As [`Self::of`], for a caller that takes other files: an error lists `extensions`.
    pub(crate) fn of_offering(path: &Path, extensions: &[&str]) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default();
        let found = Self::ALL.into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()));
        found.ok_or_else(|| {
            let known = Vec::from_iter(extensions.iter().map(|it| format!(".{it}"))).join(", ");
            Error::new(path, format!("unknown kind of file: the name must end in one of {known}"))
        })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Prop => "prop",
            Self::Lfa => "lfa",
            Self::Scene => "scene",
            Self::World => "world",
            Self::Land => "land",
        }
    }
}
