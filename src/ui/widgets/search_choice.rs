//! A choice among many names, with a search field.

use accesskit::{HasPopup, Role};

use super::{ListEvent, Row};
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::node::Node;
use crate::ui::{Key, Layout, Ui};

/// The list scrolls once it has more rows than this.
const ROWS: f64 = 7.5;

impl Ui {
    /// Like a dropdown. `options` is called only while it is open. Returns a new choice.
    pub fn search_choice(
        &mut self,
        name: &str,
        chosen: Option<&str>,
        options: impl FnOnce(&mut Ui) -> Vec<String>,
    ) -> Option<String> {
        self.search_choice_with_icons(name, chosen, options, |_| None)
    }

    pub fn search_choice_with_icons(
        &mut self,
        name: &str,
        chosen: Option<&str>,
        options: impl FnOnce(&mut Ui) -> Vec<String>,
        icon_of: fn(&str) -> Option<Icon>,
    ) -> Option<String> {
        let id = self.id(Role::ComboBox, name);
        if self.take_keys(id, &[Key::Down, Key::Up]) || self.activated(id) {
            self.toggle_popup(id.popup(), id, false);
            self.remember(id, String::new());
        }
        let node = self.opening_box(id, Role::ComboBox, name, chosen, HasPopup::Dialog);
        self.nest(node, |ui| {
            ui.value_or_mixed(chosen, TextStyle::BODY);
            ui.add(Node::icon(Icon::ChevronDown, 14.0, ui.theme.secondary));
        });
        let picked = self.searched_popover(id, name, ("Search", Icon::Search), |ui, query| {
            let (mut options, wanted) = (options(ui), query.trim().to_lowercase());
            options.retain(|option| option.to_lowercase().contains(&wanted));
            if options.is_empty() {
                ui.paragraph("Nothing has that in its name.");
            }
            let current = options.iter().position(|it| wanted.is_empty() && Some(&**it) == chosen);
            let row = |at: usize| match icon_of(&options[at]) {
                Some(icon) => Row::new(&options[at]).icon(icon),
                None => Row::new(&options[at]),
            };
            let at = ui.found_rows(name, options.len(), current, row)?;
            Some(options.swap_remove(at))
        })?;
        (Some(&*picked) != chosen).then_some(picked)
    }

    /// The popup of the control `id`: a field, whose text is remembered under that id, over what
    /// `results` shows for it. An answer closes it.
    pub(super) fn searched_popover<R>(
        &mut self,
        id: Id,
        name: &str,
        (field, icon): (&str, Icon),
        results: impl FnOnce(&mut Ui, &str) -> Option<R>,
    ) -> Option<R> {
        let picked = self.popover(id.popup(), name, self.below(id), 260.0, |ui| {
            let mut query = ui.recall::<String>(id).unwrap_or_default();
            ui.live_field(field, icon, &mut query);
            ui.remember(id, query.clone());
            results(ui, &query)
        })??;
        self.close_popup(id.popup());
        // After a click the keys go back to the canvas, as they do from a dropdown.
        self.set_focus(self.focus.by_keyboard().then_some(id));
        Some(picked)
    }

    /// The results under a field. Returns the place of the one that was chosen.
    pub(super) fn found_rows<'r>(
        &mut self,
        name: &str,
        count: usize,
        current: Option<usize>,
        row: impl FnMut(usize) -> Row<'r>,
    ) -> Option<usize> {
        if count == 0 {
            return None;
        }
        let height = self.density.hit() * ROWS.min(count as f64) + 8.0;
        let event = self.group(Layout::column().height(height), |ui| {
            ui.list(name, count).steered().current(current).show(row)
        });
        if let ListEvent::Activate(at) = event? { Some(at) } else { None }
    }
}
