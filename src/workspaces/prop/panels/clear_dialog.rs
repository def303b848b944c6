//! The question before a prop is cleared.

use crate::editor::{Action, Command, Menu};
use crate::ui::{Icon, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::shapes::clear;

#[derive(Default)]
pub struct ClearDialog {
    is_open: bool,
}

impl ClearDialog {
    pub fn command() -> Command<Self> {
        Command::new(Menu::Edit, 40, Action::ClearProp, |it: &mut Self| it.is_open = true)
            .icon(Icon::Eraser)
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        if !self.is_open {
            return;
        }
        let dialog =
            ui.dialog("Clear this prop?", false).button("Cancel", false).danger("Clear", true);
        let answer = dialog.show(|ui| {
            ui.paragraph(
                "Every shape, anchor and collision shape is removed. Undo brings them back.",
            )
        });
        self.is_open = answer.is_none();
        if answer == Some(true) {
            clear(canvas);
        }
    }
}
