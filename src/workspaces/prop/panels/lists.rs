//! Short lists in the panels.

use crate::ui::{Icon, ListEvent, Row, Ui};

/// The room that a list leaves above and below its rows.
pub const LIST_ENDS: f64 = 8.0;

pub enum RowEvent {
    Pick(usize),
    Remove(usize),
}

/// A list whose rows can be removed.
pub fn removable<'a>(
    ui: &mut Ui,
    name: &str,
    count: usize,
    picked: Option<usize>,
    row: impl Fn(usize) -> Row<'a>,
) -> Option<RowEvent> {
    let row = |index: usize| row(index).selected(picked == Some(index)).action(Icon::X, "Remove");
    match (count > 0).then(|| ui.list(name, count).show(row))?? {
        ListEvent::Select(index) | ListEvent::Activate(index) => Some(RowEvent::Pick(index)),
        ListEvent::Action { row, .. } => Some(RowEvent::Remove(row)),
        _ => None,
    }
}
