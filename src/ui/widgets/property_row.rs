//! A row of an inspector, and the small parts that only such rows have.

use accesskit::Role;

use crate::text::{Icon, TextStyle};
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::theme::{CONTROL_RADIUS, SMALL_ICON};
use crate::ui::widgets::button::NARROW;
use crate::ui::widgets::field::MIXED;
use crate::ui::{Align, Layout, Tone, Ui};

const LABEL_WIDTH: f64 = 76.0;

impl Ui {
    /// A label with its controls beside it. The labels of a panel line up.
    pub fn property<R>(&mut self, label: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
        self.toned_property(label, Tone::Secondary, controls)
    }

    pub fn toned_property<R>(
        &mut self,
        label: &str,
        tone: Tone,
        controls: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let hit = self.density.hit();
        self.group(Layout::row().align(Align::Start), |ui| {
            let layout = Layout::row().width(LABEL_WIDTH).min_height(hit);
            ui.text(label).tone(tone).wrap().layout(layout).show();
            ui.group(Layout::row().wide().place(Align::Stretch, Align::Stretch), controls)
        })
    }

    /// Gives `help` as their tooltip to the labels and controls in `content` that have none.
    pub fn explained<R>(&mut self, help: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
        let first = self.next.nodes.len();
        let result = content(self);
        if help.is_empty() {
            return result;
        }
        let mut at = first;
        while let Some(node) = self.next.nodes.get_mut(at) {
            // A popup that a control has opened is no part of the row.
            if node.float.is_some() {
                at = node.end.max(at + 1);
                continue;
            }
            if node.role() == Role::Label {
                node.sense = Sense::Block;
            }
            let access = node.access.as_mut().filter(|it| it.tooltip().is_none());
            if let Some(access) = access.filter(|_| node.sense != Sense::Nothing) {
                access.set_tooltip(help);
                if access.description().is_none() {
                    access.set_description(help);
                }
            }
            at += 1;
        }
        result
    }

    /// A narrow button at the end of a row. With the `verb` "Reset", that of the row "Speed" is
    /// named "Reset Speed".
    pub fn row_button(&mut self, icon: Icon, verb: &str, row: &str, is_accented: bool) -> bool {
        let name = format!("{verb} {row}");
        let button = self.icon_button(icon, &name).tooltip(verb);
        let mut button = if is_accented { button.accented() } else { button };
        (button.small, button.narrow) = (true, true);
        button.clicked()
    }

    /// The room of a [`row_button`](Self::row_button), so that a row stays still when it gains one.
    pub fn row_button_room(&mut self) {
        self.space(NARROW);
    }

    /// Shows a value that is chosen elsewhere, such as on the canvas. Returns whether it was pressed.
    pub fn link(&mut self, name: &str, icon: Icon, value: Option<&str>) -> bool {
        let id = self.id(Role::Button, name);
        let look = Look::filled(self.control_fill(id), CONTROL_RADIUS);
        let node = Node::widget(id, Role::Button, name, self.field_layout().pad((8.0, 0.0)))
            .look(look.inset(0.0, self.density.margin()))
            .sense(Sense::Click, Focus::Tab)
            .describe(|access| access.set_value(value.unwrap_or(MIXED)));
        self.nest(node, |ui| {
            ui.value_or_mixed(value, TextStyle::BODY);
            ui.add(Node::icon(icon, SMALL_ICON, ui.theme.secondary));
        });
        self.activated(id)
    }
}
