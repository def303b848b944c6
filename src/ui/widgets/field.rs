//! Text and search fields.

use std::borrow::Cow;

use accesskit::{Action, Invalid, Role};

use super::Edit;
use super::editing::text_id;
use crate::paint::Color;
use crate::text::{Icon, TextStyle};
use crate::ui::id::Id;
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::signal::Signal;
use crate::ui::theme::{CONTROL_RADIUS, SMALL_ICON};
use crate::ui::{Cursor, Input, Key, Layout, Shortcut, Ui};

/// Stands for the value of a selection whose members differ.
pub(super) const MIXED: &str = "Mixed";

#[must_use = "nothing appears until `show`"]
pub struct TextField<'a> {
    ui: &'a mut Ui,
    name: &'a str,
    text: Option<&'a str>,
    placeholder: &'a str,
    has_breaks: bool,
    pub(super) style: TextStyle,
}

impl<'a> TextField<'a> {
    /// Text to show while the field is empty.
    pub fn placeholder(self, placeholder: &'a str) -> Self {
        Self { placeholder, ..self }
    }

    /// Lets the text hold line breaks and tabs, which show as signs. Shift+Enter types a break.
    pub fn with_breaks(self, has_breaks: bool) -> Self {
        Self { has_breaks, ..self }
    }

    /// Each keystroke is a preview. Enter or leaving the field commits, and Esc cancels.
    pub fn show(self) -> Option<Edit<String>> {
        let Self { ui, name, text, placeholder, has_breaks, style } = self;
        let (id, placeholder) = (ui.id(Role::TextInput, name), text.map_or(MIXED, |_| placeholder));
        let (mut text, mut signal) = (Cow::from(text.unwrap_or_default()), ui.take_signal(id));
        if has_breaks {
            let is_break =
                |it: Shortcut| (it.key == Key::Enter && it.modifiers.shift).then_some(());
            if ui.take_key(id, is_break).is_some() {
                signal = Some(Signal::Input(Input::Commit("\n".into())));
            }
            if let Some(Signal::Input(Input::Commit(typed))) = &mut signal {
                *typed = with_signs(typed);
            }
            text = with_signs(&text).into();
        }
        let text = &*text;
        let edit = ui.edit_text(id, text, style, signal);
        let edit =
            if has_breaks { edit.map(|it| it.map(|text| without_signs(&text))) } else { edit };
        ui.note_edit(id, edit.as_ref());
        let node = ui.field_box(id, Role::TextInput, name, text).autofocus(true);
        ui.nest(node, |ui| ui.field_text(id, text, placeholder, style));
        edit
    }
}

fn with_signs(text: &str) -> String {
    text.replace("\r\n", "↵").replace('\n', "↵").replace('\t', "⇥")
}

fn without_signs(text: &str) -> String {
    text.replace('↵', "\n").replace('⇥', "\t")
}

impl Ui {
    /// One line of text.
    pub fn text_field<'a>(
        &'a mut self,
        name: &'a str,
        text: impl Into<Option<&'a str>>,
    ) -> TextField<'a> {
        let (text, style) = (text.into(), TextStyle::BODY);
        TextField { ui: self, name, text, placeholder: "", has_breaks: false, style }
    }

    /// Gives the keyboard to the text field that is described next under `name`, and selects its text.
    /// False if it must be asked again on the next pass: a field that is new waits for one, since a
    /// dialog that opens with it takes the focus.
    pub fn focus_text_field(&mut self, name: &str) -> bool {
        let id = self.id(Role::TextInput, name);
        let is_shown = self.tree.find(id).is_some();
        if is_shown {
            self.focus.set_by_keyboard(true);
            self.go_to(id);
        }
        self.stale |= !is_shown;
        is_shown
    }

    /// Like [`Self::focus_text_field`], for a search field.
    pub fn focus_search(&mut self, name: &str) {
        self.focus.set_by_keyboard(true);
        self.go_to(self.id(Role::SearchInput, name));
    }

    /// A field that changes `query` as it is typed in. Returns whether it did.
    pub fn search(&mut self, name: &str, query: &mut String) -> bool {
        self.live_field(name, Icon::Search, query)
    }

    pub(super) fn live_field(&mut self, name: &str, icon: Icon, query: &mut String) -> bool {
        let (id, style) = (self.id(Role::SearchInput, name), TextStyle::BODY);
        let signal = self.take_signal(id);
        let mut typed = self.edit_text(id, query, style, signal).and_then(Edit::value);
        // There is nothing for Esc to take back, so it goes on to close the dialog.
        if let Some(editing) = self.editing.as_mut().filter(|editing| editing.field() == id) {
            editing.commit();
        }
        let mut node = self.field_box(id, Role::SearchInput, name, query).autofocus(true);
        node.layout = node.layout.pad((8.0, 0.0, if query.is_empty() { 8.0 } else { 0.0 }, 0.0));
        self.nest(node, |ui| {
            ui.add(Node::icon(icon, SMALL_ICON, ui.theme.secondary));
            ui.field_text(id, query, name, style);
            if !query.is_empty() {
                let mut clear = ui.icon_button(Icon::X, "Clear");
                (clear.small, clear.focus) = (true, Focus::Never);
                typed = clear.clicked().then(String::new).or(typed.take());
            }
        });
        let Some(typed) = typed else { return false };
        *query = typed;
        true
    }

    /// The size of every control that holds a value. It does not depend on the value.
    pub(super) fn field_layout(&self) -> Layout {
        Layout::row().gap(6.0).width(96.0).min_width(44.0).height(self.density.hit()).wide()
    }

    pub(super) fn field_box(&self, id: Id, role: Role, name: &str, value: &str) -> Node {
        let theme = &self.theme;
        let error = self.notices.error().filter(|error| error.field == id);
        let editing = self.editing.as_ref().filter(|editing| editing.field() == id);
        let border = match (error, editing) {
            (Some(_), _) => theme.error,
            (None, Some(_)) => theme.accent,
            _ if self.is_hovered(id) || self.is_held(id) => theme.track,
            _ => Color::TRANSPARENT,
        };
        let look = Look::filled(theme.control, CONTROL_RADIUS).bordered(border);
        Node::widget(id, role, name, self.field_layout().pad((8.0, 0.0)))
            .look(Look { ringless: true, ..look.inset(0.0, self.density.margin()) })
            .sense(Sense::Drag, Focus::Press)
            .cursor(Cursor::Text)
            .actions(&[Action::SetValue])
            .describe(|access| {
                access.set_value(
                    editing.map_or_else(|| value.into(), |editing| editing.line().text()),
                );
                if let Some(error) = error {
                    access.set_invalid(Invalid::True);
                    access.set_description(error.reason.as_str());
                }
            })
    }

    pub(super) fn field_text(&mut self, id: Id, text: &str, placeholder: &str, style: TextStyle) {
        let editing = self.editing.as_ref().filter(|editing| editing.field() == id);
        let is_empty = editing.map_or(text.is_empty(), |editing| {
            editing.line().text().is_empty() && !editing.line().is_composing()
        });
        self.nest(Node { id: Some(text_id(id)), ..Node::new(Layout::stack().wide()) }, |ui| {
            if is_empty {
                ui.inner_text(placeholder, style, ui.theme.secondary, Layout::row().wide());
            }
            if ui.is_typing_in(id) {
                ui.edited_line(style);
            } else if !is_empty {
                ui.inner_text(text, style, ui.theme.text, Layout::row().wide());
            }
        });
    }
}
