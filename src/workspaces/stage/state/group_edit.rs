//! A change to several pieces of scenery, which is pending until the user keeps or cancels it.

use crate::editor::Action;

#[derive(Clone, Copy, PartialEq)]
pub enum GroupEdit {
    Move,
    Resize,
}

impl GroupEdit {
    pub fn label(self) -> &'static str {
        self.action().label()
    }

    pub fn action(self) -> Action {
        match self {
            Self::Move => Action::MoveTogether,
            Self::Resize => Action::ResizeTogether,
        }
    }
}
