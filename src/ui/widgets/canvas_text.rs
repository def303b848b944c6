//! Typing into text that lies on the canvas, and that its owner draws.

use std::time::Duration;

use accesskit::{Action, Role};
use kurbo::Rect;

use crate::text::{Fonts, TextEditor};
use crate::ui::access::bounds;
use crate::ui::id::Id;
use crate::ui::node::{Focus, Look, Node, Sense};
use crate::ui::signal::Signal;
use crate::ui::{Input, Key, Layout, Ui};

pub struct CanvasText {
    /// Esc or Ctrl+Enter was pressed, or the key of a command, which must find the typing ended.
    pub is_done: bool,
    pub caret_is_lit: bool,
}

/// The selection and the length of the text, with when they last changed.
type LastChange = (((usize, usize), usize), Duration);

impl Ui {
    /// The interface's fonts, for whoever sets text on the canvas.
    pub fn fonts(&mut self) -> &mut Fonts {
        &mut self.stamps.fonts
    }

    /// Inside a canvas: gives `editor` the keys and the input method that the canvas would get.
    /// `area` and `caret` are in the window's logical pixels. Nothing is drawn.
    pub fn canvas_text(
        &mut self,
        name: &str,
        editor: &mut TextEditor,
        area: Rect,
        caret: Rect,
    ) -> CanvasText {
        let id = self.id(Role::MultilineTextInput, name);
        let is_covered = self.layers.has_traps() || self.layers.has_popups();
        if !is_covered && self.focus.holder().is_none_or(|it| Some(it) == self.tree.canvas()) {
            self.set_focus(Some(id));
        }
        match self.take_signal(id) {
            Some(Signal::Input(Input::Commit(text))) if !text.is_empty() => {
                editor.insert(self.fonts(), &text);
            }
            Some(Signal::Input(Input::Preedit { text, cursor })) => {
                editor.compose(self.fonts(), &text, cursor);
            }
            Some(Signal::Set(text)) => {
                editor.select_all(self.fonts());
                editor.insert(self.fonts(), &text);
            }
            _ => {}
        }
        let mut state = CanvasText { is_done: false, caret_is_lit: false };
        if self.has_focus(id) {
            state =
                CanvasText { is_done: self.type_key(editor), caret_is_lit: self.blink(id, editor) };
            self.requests.ime = Some(caret);
        } else if editor.is_composing() {
            editor.compose(self.fonts(), "", None);
        }
        let node = Node::widget(id, Role::MultilineTextInput, name, Layout::row())
            .look(Look { ringless: true, ..Look::default() })
            .sense(Sense::Nothing, Focus::Tab)
            .actions(&[Action::SetValue]);
        self.add(node.describe(|access| {
            access.set_bounds(bounds(area));
            access.set_value(editor.text());
        }));
        state
    }

    /// Returns whether the key ends the typing.
    fn type_key(&mut self, editor: &mut TextEditor) -> bool {
        let Some(press) = self.key.take().filter(|_| !editor.is_composing()) else { return false };
        let (key, modifiers) = (press.shortcut.key, press.shortcut.modifiers);
        if self.edit_by_key(editor, &press) {
            return false;
        }
        if matches!(key, Key::Escape | Key::Enter) {
            return true;
        }
        let is_command = match key {
            Key::Char(_) => modifiers.ctrl && !modifiers.alt,
            _ => matches!(key, Key::Function(_)),
        };
        // A dead key has no text yet, and must not be taken for a tool's key.
        if is_command || key == Key::Tab {
            self.key = Some(press);
        }
        is_command
    }

    fn blink(&mut self, id: Id, editor: &TextEditor) -> bool {
        let now = (editor.selection(), editor.shown_text().len());
        let last = self.recall::<LastChange>(id).filter(|(state, _)| *state == now);
        let since = last.map_or(self.now, |(_, since)| since);
        self.remember::<LastChange>(id, (now, since));
        self.caret_is_lit(since)
    }
}
