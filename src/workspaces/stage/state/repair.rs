//! The steps of giving a placement other artwork.

use std::sync::Arc;

use super::ghost::Ghost;
use crate::document::Id;
use crate::workspaces::stage::browser::Browser;

/// Nothing changes until the user has seen the new artwork and agreed.
pub enum Repair {
    Choosing(Browser),
    Confirming(Box<Replacement>),
}

pub struct Replacement {
    pub target: Id,
    pub reference: Arc<str>,
    pub ghost: Ghost,
    /// The target, and every other placement of its file that could take this artwork.
    pub matches: Vec<Id>,
    pub is_asking_for_all: bool,
}

impl Repair {
    pub fn ghost(&self) -> Option<&Ghost> {
        match self {
            Self::Choosing(_) => None,
            Self::Confirming(replacement) => Some(&replacement.ghost),
        }
    }
}
