//! A list of any length, whose rows can be selected, renamed and dragged into order.

use std::ops::RangeInclusive;
use std::time::Duration;

use accesskit::{Action, Role};
use kurbo::Rect;

use super::virtual_rows::Grid;
use super::{Edit, Place, Row};
use crate::text::TextStyle;
use crate::ui::id::Id;
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::signal::Signal;
use crate::ui::state::Hold;
use crate::ui::theme::CONTROL_RADIUS;
use crate::ui::{Key, Layout, Modifiers, Shortcut, Ui};

/// How fast a list scrolls, in pixels a second for each pixel that a dragged row is into its end.
const SCROLL_SPEED: f64 = 16.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEvent {
    /// Select this row alone.
    Select(usize),
    /// Add this row to the selection, or take it out.
    Toggle(usize),
    /// Select these rows alone. Headings may be among them.
    SelectRange(RangeInclusive<usize>),
    /// Enter, or a double click where that does not rename.
    Activate(usize),
    Rename(usize, String),
    /// Take the row at `from` out, and put it back so that it is at `to`.
    Move {
        from: usize,
        to: usize,
    },
    /// In a tree: open or close the row.
    Expand(usize, bool),
    /// In a tree: put the row `from` beside or into the row `onto`.
    Drop {
        from: usize,
        onto: usize,
        place: Place,
    },
    /// In a tree: Left or Right had nothing to open or close, or Alt was held with an arrow.
    Arrow(usize, Shortcut),
    /// The row's button at place `action` was pressed.
    Action {
        row: usize,
        action: usize,
    },
    /// Select the row if it is not, and call [`Ui::open_context_menu`].
    Menu(usize),
}

#[derive(Clone, Copy, Default)]
struct State {
    cursor: usize,
    /// Where a range that is selected with Shift starts.
    anchor: usize,
    current: Option<usize>,
    count: usize,
    renaming: Option<usize>,
    /// The row that is being dragged, with the time at which the list last scrolled for it.
    dragged: Option<(usize, Duration)>,
}

#[must_use = "nothing appears until `show`"]
pub struct List<'a> {
    ui: &'a mut Ui,
    name: &'a str,
    grid: Grid,
    state: State,
    current: Option<usize>,
    multiple: bool,
    renamable: bool,
    reorderable: bool,
    steered: bool,
}

impl List<'_> {
    /// When the current row changes, the list scrolls to it and the keyboard carries on from it.
    pub fn current(self, current: impl Into<Option<usize>>) -> Self {
        Self { current: current.into(), ..self }
    }

    /// Ctrl and Shift select several rows.
    pub fn multiple(self) -> Self {
        Self { multiple: true, ..self }
    }

    /// Lets a row be renamed, by a double click or F2.
    pub fn renamable(self) -> Self {
        Self { renamable: true, ..self }
    }

    /// Lets a row be moved, by a drag or by Alt with Up and Down.
    pub fn reorderable(self) -> Self {
        Self { reorderable: true, ..self }
    }

    /// Suits the list to results under a search field, as in a command palette: Up and Down move a
    /// highlight while the field keeps the focus, and the only event is `Activate`.
    pub fn steered(self) -> Self {
        Self { steered: true, ..self }
    }

    /// `row` is asked only for the rows in view.
    pub fn show<'r>(mut self, mut row: impl FnMut(usize) -> Row<'r>) -> Option<ListEvent> {
        self.follow_caller();
        let (grid, rows) = (self.grid, self.grid.rows_in_view(self.ui));
        let mut event = self.rename(&mut row).or_else(|| self.drag(&mut row));
        let is_tree = grid.role == Role::Tree;
        let gap = self.gap_under_pointer().filter(|_| !is_tree);
        let place = if is_tree { self.place_under_pointer(&mut row) } else { None };
        let node =
            grid.node(self.name, 6.0, Some(self.state.cursor).filter(|at| rows.contains(at)));
        let node =
            if self.multiple { node.describe(|access| access.set_multiselectable()) } else { node };
        let (state, steered, reorderable) = (self.state, self.steered, self.reorderable);
        let mut signalled = None;
        self.ui.nest(node, |ui| {
            grid.show(ui, rows.clone(), |ui, at| {
                let mut row = row(at);
                row.is_in_tree = is_tree;
                let row = if steered { row.selected(at == state.cursor) } else { row };
                let node = row_node(ui, &grid, at, &row, reorderable);
                let takes_card = ui.is_card_target(grid.entry(at), row.target.as_deref());
                let place = takes_card.then_some((at, Place::Inside)).or(place);
                let node = match place.filter(|place| place.0 == at) {
                    Some((_, place)) => {
                        let (indent, color) = (row.tree_indent(), ui.theme.accent);
                        node.drawing(move |painter, rect| place.paint(painter, rect, indent, color))
                    }
                    None => mark_gap(ui, node, gap, at, grid.count),
                };
                let is_hovered = is_tree && ui.is_hovered_within(grid.entry(at));
                let action = ui.nest(node, |ui| {
                    if is_tree && row.show_disclosure(ui) {
                        event = Some(ListEvent::Expand(at, row.expanded == Some(false)));
                    }
                    row.show_marks(ui);
                    if state.renaming == Some(at) {
                        let field =
                            ui.field_box(name_field(grid.id), Role::TextInput, "Name", &row.name);
                        ui.nest(field, |ui| {
                            ui.field_text(name_field(grid.id), &row.name, "", TextStyle::BODY)
                        });
                        return None;
                    }
                    row.show_rest(ui, at == state.cursor, is_hovered)
                });
                event = action.map(|action| ListEvent::Action { row: at, action }).or(event.take());
                signalled =
                    ui.take_signal(grid.entry(at)).map(|signal| (at, signal)).or(signalled.take());
            });
            // A name that is scrolled out of view keeps its focus and what was typed.
            if state.renaming.is_some_and(|at| !rows.contains(&at)) {
                let field =
                    Node::widget(name_field(grid.id), Role::TextInput, "Name", Layout::row());
                ui.add(field.sense(Sense::Nothing, Focus::Tab));
            }
        });
        let event = event.or_else(|| self.event_for(signalled?)).or_else(|| self.keys(&mut row));
        self.ui.remember(grid.id, self.state);
        event
    }

    fn follow_caller(&mut self) {
        let (state, count) = (&mut self.state, self.grid.count);
        let refiltered = std::mem::replace(&mut state.count, count) != count && self.steered;
        let moved = std::mem::replace(&mut state.current, self.current) != self.current;
        if let Some(to) = self.current.filter(|_| moved).or(refiltered.then_some(0)) {
            // A range that the keyboard is extending keeps its ends.
            if !self.ui.modifiers.shift {
                (state.cursor, state.anchor) = (to, to);
            }
            self.grid.reveal(self.ui, state.cursor);
        }
        let last = count.saturating_sub(1);
        (state.cursor, state.anchor) = (state.cursor.min(last), state.anchor.min(last));
        state.renaming = state.renaming.filter(|&at| at < count);
        state.dragged = state.dragged.filter(|&(at, _)| at < count);
    }

    fn begin_renaming(&mut self, at: usize) {
        self.state.renaming = Some(at);
        self.ui.set_focus(Some(name_field(self.grid.id)));
        self.grid.reveal(self.ui, at);
    }

    fn rename<'r>(&mut self, row: &mut impl FnMut(usize) -> Row<'r>) -> Option<ListEvent> {
        let (at, field) = (self.state.renaming?, name_field(self.grid.id));
        let ends = |key: Shortcut| matches!(key.bare(), Some(Key::Enter | Key::Escape));
        let ends = self.ui.key.as_ref().is_some_and(|key| ends(key.shortcut));
        let (name, signal) = (row(at).name, self.ui.take_signal(field));
        let edit = self.ui.edit_text(field, &name, TextStyle::BODY, signal);
        if ends {
            self.ui.key = None;
            self.ui.set_focus(Some(self.grid.id));
        }
        if !self.ui.has_focus(field) {
            self.state.renaming = None;
        }
        let typed = edit.and_then(Edit::committed)?.trim().to_owned();
        (!typed.is_empty() && typed != name).then_some(ListEvent::Rename(at, typed))
    }

    /// The place between rows at which a dragged row would land.
    fn gap_under_pointer(&mut self) -> Option<usize> {
        self.state.dragged?;
        let visible = self.ui.placed(self.grid.id).visible();
        let y = self.ui.pointer.position()?.y.min(visible.y1).max(visible.y0);
        Some((self.grid.row_at(self.ui, y).round() as usize).min(self.grid.count))
    }

    /// In a tree, the row that a dragged row is over, and where by it that would land.
    fn place_under_pointer<'r>(
        &mut self,
        row: &mut impl FnMut(usize) -> Row<'r>,
    ) -> Option<(usize, Place)> {
        self.state.dragged?;
        let visible = self.ui.placed(self.grid.id).visible();
        let y = self.ui.pointer.position()?.y.min(visible.y1).max(visible.y0);
        let rows = self.grid.row_at(self.ui, y);
        let at = (rows as usize).min(self.grid.count.checked_sub(1)?);
        Some((at, Place::at(rows - at as f64, row(at).expanded)))
    }

    fn drag<'r>(&mut self, row: &mut impl FnMut(usize) -> Row<'r>) -> Option<ListEvent> {
        let (id, (from, scrolled)) = (self.grid.id, self.state.dragged?);
        if !self.ui.pointer.holds(id, Hold::Drag) {
            let (gap, place) = (self.gap_under_pointer(), self.place_under_pointer(row));
            self.state.dragged = None;
            let gap = gap.filter(|_| self.ui.take_signal(id) == Some(Signal::Release))?;
            if self.grid.role == Role::Tree {
                return place.map(|(onto, place)| ListEvent::Drop { from, onto, place });
            }
            return self.moved(from, if gap > from { gap - 1 } else { gap });
        }
        let (placed, y) = (self.ui.placed(id), self.ui.pointer.position()?.y);
        let no_scroll_zone = placed.visible().inflate(0.0, -16.0);
        let depth = y - y.min(no_scroll_zone.y1).max(no_scroll_zone.y0);
        if (depth < 0.0 && placed.offset > 0.0) || (depth > 0.0 && placed.offset < placed.overflow)
        {
            let elapsed = self.ui.now.saturating_sub(scrolled).as_secs_f64().min(0.05);
            if elapsed > 0.0 {
                self.ui.scroll_by((id, depth * SCROLL_SPEED * elapsed));
            }
            self.ui.wake_in(Duration::from_millis(16));
        }
        self.state.dragged = Some((from, self.ui.now));
        None
    }

    fn moved(&mut self, from: usize, to: usize) -> Option<ListEvent> {
        (from != to && to < self.grid.count).then(|| {
            (self.state.cursor, self.state.anchor) = (to, to);
            self.grid.reveal(self.ui, to);
            ListEvent::Move { from, to }
        })
    }

    fn select(&mut self, at: usize, modifiers: Modifiers) -> ListEvent {
        self.state.cursor = at;
        if self.multiple && modifiers.shift {
            let anchor = self.state.anchor;
            return ListEvent::SelectRange(anchor.min(at)..=anchor.max(at));
        }
        self.state.anchor = at;
        if self.multiple && modifiers.ctrl { ListEvent::Toggle(at) } else { ListEvent::Select(at) }
    }

    fn event_for(&mut self, (at, signal): (usize, Signal)) -> Option<ListEvent> {
        let twice = self.ui.pointer.clicks() == 2 && self.ui.modifiers == Modifiers::NONE;
        match signal {
            Signal::Enter if self.steered => self.state.cursor = at,
            Signal::Click if self.steered => return Some(ListEvent::Activate(at)),
            Signal::Click if twice && self.renamable => self.begin_renaming(at),
            Signal::Click if twice => return Some(ListEvent::Activate(at)),
            Signal::Click => return Some(self.select(at, self.ui.modifiers)),
            Signal::Menu if !self.steered => {
                self.state.cursor = at;
                return Some(ListEvent::Menu(at));
            }
            Signal::Drag(_) => {
                // The list takes the drag over, as the row may scroll out of the tree.
                self.state.dragged = Some((at, self.ui.now));
                self.ui.pointer.pass_grab_to(self.grid.id);
            }
            _ => {}
        }
        None
    }

    fn keys<'r>(&mut self, row: &mut impl FnMut(usize) -> Row<'r>) -> Option<ListEvent> {
        let Shortcut { key, modifiers } = self.ui.key.as_ref()?.shortcut;
        let (grid, at) = (self.grid, self.state.cursor);
        let from_field = self.steered && self.ui.editing.is_some();
        if grid.count == 0 || !(from_field || self.ui.has_focus(grid.id)) {
            return None;
        }
        let (height, here) = (self.ui.placed(grid.id).visible().height(), row(at));
        let is_tree = grid.role == Role::Tree;
        let event = match key {
            // After a click on a row the arrows still nudge its shapes sideways.
            Key::Left | Key::Right if is_tree && !modifiers.alt && !self.ui.focus.by_keyboard() => {
                return None;
            }
            Key::Left | Key::Right
                if is_tree && !modifiers.alt && here.expanded == Some(key == Key::Left) =>
            {
                Some(ListEvent::Expand(at, key == Key::Right))
            }
            Key::Left | Key::Right if is_tree => {
                Some(ListEvent::Arrow(at, Shortcut { key, modifiers }))
            }
            Key::Up | Key::Down if is_tree && modifiers.alt => {
                Some(ListEvent::Arrow(at, Shortcut { key, modifiers }))
            }
            Key::Up | Key::Down if modifiers.alt && self.reorderable => {
                self.moved(at, grid.step(key, at, height)?)
            }
            // With Ctrl, these keys change the tab.
            Key::PageUp | Key::PageDown if modifiers.ctrl => return None,
            Key::Enter if !here.is_heading => Some(ListEvent::Activate(at)),
            Key::Char(' ') if self.ui.focus.by_keyboard() && !here.is_heading => {
                Some(self.select(at, modifiers))
            }
            Key::Function(2) if self.renamable && !here.is_heading => {
                self.begin_renaming(at);
                None
            }
            Key::ContextMenu if !here.is_heading => {
                let middle = self.ui.placed(grid.entry(at)).rect.center();
                self.ui.layers.set_menu_point(middle);
                Some(ListEvent::Menu(at))
            }
            _ => {
                let to = grid.step(key, at, height)?;
                let (before, after) = ((0..=to).rev(), to..grid.count);
                let mut selects = |at: &usize| !row(*at).is_heading;
                let found = if to < at {
                    before.chain(after).find(&mut selects)
                } else {
                    after.chain(before).find(&mut selects)
                };
                self.state.cursor = found?;
                grid.reveal(self.ui, found?);
                // With Ctrl only the cursor moves, for Ctrl+Space to toggle.
                (!self.steered && !modifiers.ctrl)
                    .then(|| self.select(self.state.cursor, modifiers))
            }
        };
        self.ui.key = None;
        if !from_field {
            self.ui.focus.set_by_keyboard(true);
        }
        event
    }
}

impl Ui {
    /// A list of `count` rows. It takes the spare room of its column and scrolls; inside an area
    /// that already scrolls, it is as tall as its rows.
    pub fn list<'a>(&'a mut self, name: &'a str, count: usize) -> List<'a> {
        self.rows(Role::ListBox, name, count)
    }

    /// A list whose rows hold others, as their depths say. The caller leaves out those of a closed
    /// row.
    pub fn tree<'a>(&'a mut self, name: &'a str, count: usize) -> List<'a> {
        self.rows(Role::Tree, name, count)
    }

    fn rows<'a>(&'a mut self, role: Role, name: &'a str, count: usize) -> List<'a> {
        let grid =
            Grid { id: self.id(role, name), role, count, columns: 1, pitch: self.density.hit() };
        List {
            state: self.recall(grid.id).unwrap_or_default(),
            ui: self,
            name,
            grid,
            current: None,
            multiple: false,
            renamable: false,
            reorderable: false,
            steered: false,
        }
    }
}

fn name_field(list: Id) -> Id {
    list.with("name")
}

fn row_node(ui: &Ui, grid: &Grid, at: usize, row: &Row, reorderable: bool) -> Node {
    let id = grid.entry(at);
    if row.is_heading {
        return Node::widget(id, Role::Heading, &row.name, row.layout(ui));
    }
    let fill = if row.selected { ui.selected_fill(id) } else { ui.quiet_fill(id) };
    Node::widget(
        id,
        if row.is_in_tree { Role::TreeItem } else { Role::ListBoxOption },
        &row.name,
        row.layout(ui),
    )
    .look(Look::filled(fill, CONTROL_RADIUS).inset(0.0, ui.density.pick(2.0, 1.0)))
    .sense(if reorderable { Sense::Drag } else { Sense::Click }, Focus::Never)
    .actions(&[Action::Click, Action::ShowContextMenu])
    .describe(|access| {
        access.set_selected(row.selected);
        access.set_position_in_set(at);
        if row.is_in_tree {
            access.set_level(row.depth.into());
        }
        if let Some(expanded) = row.expanded {
            access.set_expanded(expanded);
        }
        let about = Vec::from_iter(
            [&*row.detail, &*row.description].into_iter().filter(|it| !it.is_empty()),
        );
        if !about.is_empty() {
            access.set_description(about.join(", "));
        }
        if !row.tooltip.is_empty() {
            access.set_tooltip(&*row.tooltip);
        }
    })
}

/// Draws the line at which a dragged row would land, if it is next to this row.
fn mark_gap(ui: &Ui, node: Node, gap: Option<usize>, at: usize, count: usize) -> Node {
    let color = ui.theme.accent;
    match gap {
        Some(gap) if gap == at => {
            node.drawing(move |p, rect| p.rect(Rect { y1: rect.y0 + 2.0, ..rect }, color))
        }
        Some(gap) if gap == count && at + 1 == count => {
            node.drawing(move |p, rect| p.rect(Rect { y0: rect.y1 - 2.0, ..rect }, color))
        }
        _ => node,
    }
}
