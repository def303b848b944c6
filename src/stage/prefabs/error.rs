//! Why a prefab cannot be placed.

use std::fmt;

use crate::document::limits;
use crate::file::Error;

#[derive(Clone, Debug, PartialEq)]
pub enum PrefabError {
    Unreadable(Error),
    /// The names of the files that lead round, from one back to itself.
    Circle(Vec<String>),
    TooDeep,
    /// The limit that is passed, and what it counts.
    TooLarge(usize, &'static str),
}

impl PrefabError {
    /// Whether it is over a limit. A game is then refused the whole stage, and not given a part.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::TooDeep | Self::TooLarge(..))
    }

    /// A sentence about the prefab with this reference.
    pub fn about(&self, reference: &str) -> String {
        match self {
            Self::Unreadable(why) => format!("missing prefab {reference} ({why})"),
            _ => format!("prefab {reference} cannot be placed: {self}"),
        }
    }
}

impl fmt::Display for PrefabError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(why) => why.fmt(f),
            Self::Circle(files) => {
                let first = files.first().map_or("it", String::as_str);
                write!(f, "{first} contains itself ({})", files.join(" → "))
            }
            Self::TooDeep => write!(f, "prefabs are nested more than {} deep", limits::NESTING),
            Self::TooLarge(most, what) => {
                write!(
                    f,
                    "with what its prefabs hold, the stage is over the limit of {most} {what}"
                )
            }
        }
    }
}
