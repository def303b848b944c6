//! A choice among many names, with a search field.

use accesskit::{HasPopup, Role};

use super::{ListEvent, Row};
use crate::text::{Icon, TextStyle};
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
        let picked = self.popover(id.popup(), name, self.below(id), 260.0, |ui| {
            let mut query = ui.recall::<String>(id).unwrap_or_default();
            ui.search("Search", &mut query);
            let (mut options, wanted) = (options(ui), query.trim().to_lowercase());
            ui.remember(id, query);
            options.retain(|option| option.to_lowercase().contains(&wanted));
            if options.is_empty() {
                ui.paragraph("Nothing has that in its name.");
                return None;
            }
            let current = options.iter().position(|it| wanted.is_empty() && Some(&**it) == chosen);
            let height = ui.density.hit() * ROWS.min(options.len() as f64) + 8.0;
            let event = ui.group(Layout::column().height(height), |ui| {
                let list = ui.list(name, options.len()).steered().current(current);
                list.show(|row| Row::new(&options[row]))
            });
            let ListEvent::Activate(row) = event? else { return None };
            Some(options.swap_remove(row))
        });
        let picked = picked??;
        self.close_popup(id.popup());
        // After a click the keys go back to the canvas, as they do from a dropdown.
        self.set_focus(self.focus.by_keyboard().then_some(id));
        (Some(&*picked) != chosen).then_some(picked)
    }
}
