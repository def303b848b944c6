//! What lists and galleries share: they describe only the rows in view, and the keyboard moves a
//! cursor over their entries while the focus stays on the whole.

use std::ops::Range;

use accesskit::Role;
use kurbo::Rect;

use crate::ui::id::Id;
use crate::ui::node::{Focus, Node, Sense};
use crate::ui::{Key, Layout, Ui};

/// The space above the first row and below the last.
pub(super) const END_SPACE: f64 = 4.0;

/// Entries in rows of equal height.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub id: Id,
    pub role: Role,
    pub count: usize,
    pub columns: usize,
    pub pitch: f64,
}

impl Grid {
    pub fn entry(&self, index: usize) -> Id {
        self.id.with(index)
    }

    pub fn node(&self, name: &str, side_padding: f64, cursor: Option<usize>) -> Node {
        let layout = Layout::column().width(160.0).min_width(0.0).pad((side_padding, END_SPACE));
        Node::widget(self.id, self.role, name, layout.grow().scrolling())
            .sense(Sense::Block, Focus::Press)
            .autofocus(true)
            .describe(|access| {
                access.set_size_of_set(self.count);
                if let Some(at) = cursor {
                    access.set_active_descendant(self.entry(at).into());
                }
            })
    }

    fn rows(&self) -> usize {
        self.count.div_ceil(self.columns)
    }

    /// The visible rows and one more at each end, so that stepping to a neighbour always finds it.
    pub fn rows_in_view(&self, ui: &mut Ui) -> Range<usize> {
        let visible = ui.placed(self.id).visible();
        let [first, last] = [visible.y0, visible.y1].map(|y| self.row_at(ui, y) as usize);
        first.saturating_sub(1).min(self.rows())..last.saturating_add(2).min(self.rows())
    }

    /// The row, with a fraction, that is at height `y` in the window.
    pub fn row_at(&self, ui: &mut Ui, y: f64) -> f64 {
        let placed = ui.placed(self.id);
        (y - placed.rect.y0 - END_SPACE + placed.offset) / self.pitch
    }

    /// Describes `rows` with `row`, and leaves room for the others.
    pub fn show(&self, ui: &mut Ui, rows: Range<usize>, mut row: impl FnMut(&mut Ui, usize)) {
        ui.space(rows.start as f64 * self.pitch);
        for at in rows.clone() {
            row(ui, at);
        }
        ui.space((self.rows() - rows.end) as f64 * self.pitch);
    }

    pub fn reveal(&self, ui: &mut Ui, index: usize) {
        let top = END_SPACE + (index / self.columns) as f64 * self.pitch;
        ui.reveal(self.id, Some(Rect::new(0.0, top, 0.0, top + self.pitch)));
    }

    /// Where `key` takes the cursor, in a view `height` tall.
    pub fn step(&self, key: Key, from: usize, height: f64) -> Option<usize> {
        let page = ((height / self.pitch) as usize).max(1) * self.columns;
        let to = match key {
            Key::Up => from.checked_sub(self.columns).unwrap_or(from),
            Key::Down => from + self.columns,
            Key::Left if self.columns > 1 => from.saturating_sub(1),
            Key::Right if self.columns > 1 => from + 1,
            Key::PageUp => from.saturating_sub(page),
            Key::PageDown => from + page,
            Key::Home => 0,
            Key::End => self.count,
            _ => return None,
        };
        Some(to.min(self.count.checked_sub(1)?))
    }
}
