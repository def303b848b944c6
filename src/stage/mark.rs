//! The marks that editing puts on objects and layers.

use crate::document::Extra;

/// A mark matters only while editing, so it is kept among the keys that games pass over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Hidden,
    Locked,
}

impl Mark {
    pub fn key(self) -> &'static str {
        match self {
            Self::Hidden => "editor_hidden",
            Self::Locked => "editor_locked",
        }
    }

    pub fn is_on(self, extra: &Extra) -> bool {
        extra.get(self.key()).is_some_and(|value| *value == true)
    }

    pub fn set(self, extra: &mut Extra, on: bool) {
        if on { extra.insert(self.key(), true.into()) } else { extra.remove(self.key()) }
    }
}
