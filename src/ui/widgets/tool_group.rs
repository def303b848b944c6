//! One button of the rail that stands for several tools.

use accesskit::{HasPopup, Role};

use crate::text::Icon;
use crate::ui::node::Placement;
use crate::ui::signal::Signal;
use crate::ui::{Align, Key, Shortcut, Side, Ui};

#[derive(Clone, Copy)]
pub struct GroupedTool<'a> {
    pub label: &'a str,
    pub icon: Icon,
    pub shortcut: Option<Shortcut>,
    pub is_in_use: bool,
}

impl Ui {
    /// Shows the tool of the group that was last in use. A click takes that up; a second click, a
    /// right click or the right arrow lists them all. Returns the place of the tool that is chosen.
    pub fn tool_group(&mut self, name: &str, tools: &[GroupedTool]) -> Option<usize> {
        let id = self.id(Role::Button, name);
        let in_use = tools.iter().position(|tool| tool.is_in_use);
        let shown = in_use.or(self.recall(id)).filter(|at| *at < tools.len()).unwrap_or(0);
        self.remember(id, shown);
        let tool = tools.get(shown)?;

        let asked = self.signal.take_if(|signal| *signal == (id, Signal::Menu)).is_some()
            | (self.has_focus(id) && self.take_keys(id, &[Key::Right]));
        let tooltip = format!("{}. Right click for more", tool.label);
        let mut button = self.icon_button(tool.icon, tool.label);
        button = button.selected(in_use.is_some()).shortcut(tool.shortcut).tooltip(&tooltip);
        button.has_corner_mark = true;
        let clicked = button.show(id, Some(HasPopup::Menu));
        if asked || (clicked && in_use.is_some()) {
            self.toggle_popup(id.popup(), id, true);
        }

        let beside =
            Placement::Beside { anchor: id, side: Side::Right, gap: 6.0, align: Align::Start };
        let listed = self.menu_popup(id.popup(), Role::Menu, name, beside, 0.0, |ui| {
            let mut chosen = None;
            for (place, tool) in tools.iter().enumerate() {
                let item = ui.item(tool.label).icon(tool.icon).checked(tool.is_in_use);
                if item.shortcut(tool.shortcut).clicked() {
                    chosen = Some(place);
                }
            }
            chosen
        });
        listed.flatten().or((clicked && in_use.is_none()).then_some(shown))
    }
}
