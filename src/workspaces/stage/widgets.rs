//! Small parts that several panels use.

use crate::editor::{Action, Editing};
use crate::stage::Mark;
use crate::ui::{Icon, Layout, Row, Ui};
use crate::workspaces::words::counted;

/// Each mark with its button while it is off and while it is on, in the order of a row's buttons.
pub const MARKS: [(Mark, [(Icon, &str); 2]); 2] = [
    (Mark::Hidden, [(Icon::Eye, "Hide"), (Icon::EyeOff, "Show")]),
    (Mark::Locked, [(Icon::LockOpen, "Lock"), (Icon::Lock, "Unlock")]),
];

pub fn with_mark_buttons(row: Row, is: impl Fn(Mark) -> bool) -> Row {
    MARKS.iter().fold(row, |row, (mark, buttons)| {
        let (icon, verb) = buttons[usize::from(is(*mark))];
        row.action(icon, verb)
    })
}

/// A column with a panel's padding at each side, and none above or below.
pub fn inset(ui: &Ui) -> Layout {
    Layout::column().pad((ui.density().padding(), 0.0))
}

/// A button for a command, under a label that suits its place.
pub fn command_button(
    ui: &mut Ui,
    owner: &mut impl Editing,
    label: &str,
    icon: Icon,
    action: Action,
) {
    if ui.button(label).icon(icon).wide().clicked() {
        owner.editor_mut().run(action);
    }
}

pub fn pieces(count: usize) -> String {
    counted(count, "piece")
}
