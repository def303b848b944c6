//! The kinds of file that hold a document.

use std::path::Path;

use super::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Prop,
    Lfa,
    Scene,
    World,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Prop, Self::Lfa, Self::Scene, Self::World];

    /// The format that a path's extension names, in any letter case.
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
