//! Typing into the one field that has the focus.

use std::time::Duration;

use kurbo::{Point, Rect};

use super::Edit;
use crate::system::System;
use crate::text::{Motion, TextEditor, TextStyle};
use crate::ui::id::Id;
use crate::ui::node::Node;
use crate::ui::signal::{KeyPress, Signal};
use crate::ui::state::Editing;
use crate::ui::{Input, Key, Layout, Shortcut, Ui};

const BLINK: Duration = Duration::from_millis(530);
/// After this many blinks the caret stays lit, so that an idle window draws nothing.
const BLINKS: u32 = 16;

/// The id of the node, within a field, that holds its text.
pub(super) fn text_id(field: Id) -> Id {
    field.with("text")
}

impl Ui {
    pub(super) fn is_typing_in(&self, id: Id) -> bool {
        self.editing.as_ref().is_some_and(|editing| editing.field() == id)
    }

    /// Runs the editor of field `id`, whose value reads as `text`. Enter is left for what is around
    /// the field, and so is Esc unless it undoes something.
    pub(super) fn edit_text(
        &mut self,
        id: Id,
        text: &str,
        style: TextStyle,
        signal: Option<Signal>,
    ) -> Option<Edit<String>> {
        if let Some(Signal::Set(text)) = signal {
            return Some(Edit::Commit(text));
        }
        if !self.has_focus(id) || self.disabled {
            let mut editing = self.editing.take_if(|editing| editing.field() == id)?;
            self.stale = true;
            return editing.commit().map(Edit::Commit);
        }
        let mut editing = match self.editing.take() {
            Some(other) if other.field() != id => {
                // The other field has yet to commit, later in this pass.
                (self.editing, self.stale) = (Some(other), true);
                return None;
            }
            Some(editing) if editing.continues_from(text) => editing,
            _ => self.begin_editing(id, text, style),
        };
        let edit = self.edit_line(&mut editing, signal);
        if edit != Some(Edit::Cancel) {
            self.editing = Some(editing);
        }
        edit
    }

    fn begin_editing(&mut self, id: Id, text: &str, style: TextStyle) -> Editing {
        let scale = self.stamps.scale();
        let line = TextEditor::new(&mut self.stamps.fonts, text, style, scale);
        Editing::new(id, line, text, !self.focus.by_keyboard(), self.now)
    }

    fn edit_line(&mut self, editing: &mut Editing, signal: Option<Signal>) -> Option<Edit<String>> {
        if signal.is_none() && self.key.is_none() {
            return None;
        }
        let before = editing.line().text();
        editing.note_input(self.now);
        match signal {
            Some(Signal::Flush) => return editing.commit().map(Edit::Commit),
            Some(signal) => self.edit_by_signal(editing, signal),
            None => {}
        }
        if let Some(key) = self.key.take().filter(|_| !editing.line().is_composing())
            && !self.edit_by_key(editing.line_mut(), &key)
        {
            let bare = key.shortcut.bare();
            let leaves = editing.by_pointer() && !self.layers.has_traps();
            if bare == Some(Key::Escape) && editing.is_changed() {
                self.set_focus(self.focus.holder().filter(|_| !leaves));
                return Some(Edit::Cancel);
            }
            self.key = Some(key);
            if bare == Some(Key::Enter) {
                self.set_focus(self.focus.holder().filter(|_| !leaves));
                return editing.commit().map(Edit::Commit);
            }
        }
        let after = editing.line().text();
        if after == before {
            return None;
        }
        editing.mark_changed();
        Some(Edit::Preview(after))
    }

    fn edit_by_signal(&mut self, editing: &mut Editing, signal: Signal) {
        let left = self.placed(text_id(editing.field())).rect.x0;
        let x = (self.pointer.position().unwrap_or_default().x - left) * self.stamps.scale()
            + editing.scrolled();
        let at = Point::new(x, 1.0);
        let (line, fonts) = (editing.line_mut(), &mut self.stamps.fonts);
        match signal {
            Signal::Press if self.pointer.clicks() == 2 => line.select_word_at(fonts, at),
            Signal::Press if self.pointer.clicks() > 2 => line.select_all(fonts),
            Signal::Press => line.go_to(fonts, at, self.modifiers.shift),
            Signal::Drag(_) => line.go_to(fonts, at, true),
            Signal::Input(Input::Commit(text)) if !text.is_empty() => line.insert(fonts, &text),
            Signal::Input(Input::Preedit { text, cursor }) => line.compose(fonts, &text, cursor),
            _ => {}
        }
    }

    /// Returns whether the key edits text.
    pub(super) fn edit_by_key(&mut self, line: &mut TextEditor, press: &KeyPress) -> bool {
        let Shortcut { key, modifiers } = press.shortcut;
        let fonts = &mut self.stamps.fonts;
        let is_multiline = line.is_multiline();
        let (start, end) = if is_multiline && !modifiers.ctrl {
            (Motion::LineStart, Motion::LineEnd)
        } else {
            (Motion::Start, Motion::End)
        };
        let (back, forth) = match (modifiers.ctrl, modifiers.alt) {
            (true, _) if System::CURRENT == System::Mac => (Motion::LineStart, Motion::LineEnd),
            (false, false) => (Motion::Left, Motion::Right),
            _ => (Motion::WordLeft, Motion::WordRight),
        };
        let is_command = modifiers.ctrl && !modifiers.alt;
        let typed = press.text.as_deref().filter(|text| !text.chars().any(char::is_control));
        match (key, typed) {
            (Key::Left, _) => line.go(fonts, back, modifiers.shift),
            (Key::Right, _) => line.go(fonts, forth, modifiers.shift),
            (Key::Home, _) => line.go(fonts, start, modifiers.shift),
            (Key::End, _) => line.go(fonts, end, modifiers.shift),
            (Key::Up, _) if is_multiline => line.go(fonts, Motion::Up, modifiers.shift),
            (Key::Down, _) if is_multiline => line.go(fonts, Motion::Down, modifiers.shift),
            (Key::Enter, _) if is_multiline && !is_command => line.insert(fonts, "\n"),
            (Key::Backspace, _) => line.delete(fonts, back),
            (Key::Delete, _) => line.delete(fonts, forth),
            (_, Some(text)) if !is_command => line.insert(fonts, text),
            _ if !is_command => return false,
            (Key::Char('a'), _) => line.select_all(fonts),
            (Key::Char('z'), _) if !modifiers.shift => line.undo(fonts),
            (Key::Char('z' | 'y'), _) => line.redo(fonts),
            (Key::Char('v'), _) => self.requests.paste = true,
            (Key::Char(letter @ ('c' | 'x')), _) => {
                if let Some(selected) = line.selected_text() {
                    self.requests.copy = Some(selected.into());
                    if letter == 'x' {
                        line.delete(fonts, Motion::Left);
                    }
                }
            }
            _ => return false,
        }
        true
    }

    /// The text being edited, with its selection and caret.
    pub(super) fn edited_line(&mut self, style: TextStyle) {
        let Some(mut editing) = self.editing.take() else { return };
        let (scale, theme, id) = (self.stamps.scale(), self.theme, text_id(editing.field()));
        let (view, stamp) = editing.view(&mut self.stamps.fonts, scale);
        let (rect, thin) = (self.placed(id).rect, self.stamps.hairline());
        let (room, caret) = ((rect.width() - thin) * scale, view.caret.unwrap_or(0.0));
        editing.scroll_to(caret, view.width, room);
        let scrolled = editing.scrolled();
        let x = move |rect: Rect, x: f64| rect.x0 + (x - scrolled).round() / scale;
        self.requests.ime =
            Some(Rect::new(x(rect, caret), rect.y0, x(rect, caret) + thin, rect.y1));
        let lit = view.selection.is_empty() && self.caret_is_lit(editing.last_input());
        self.editing = Some(editing);
        let layout = Layout::row().height(style.line_height()).wide();
        self.add(Node::new(layout).drawing(move |painter, rect| {
            let span = |part: &std::ops::Range<f64>| Rect {
                x0: x(rect, part.start),
                x1: x(rect, part.end),
                ..rect
            };
            for part in &view.selection {
                painter.rect(span(part), theme.accent.faded(0.38));
            }
            painter.stamp(&stamp, Point::new(x(rect, 0.0), rect.y0), theme.text);
            for part in &view.composing {
                painter.rect(Rect { y0: rect.y1 - thin, ..span(part) }, theme.text);
            }
            if let Some(caret) = view.caret.filter(|_| lit) {
                painter.rect(
                    Rect { x0: x(rect, caret), x1: x(rect, caret) + thin, ..rect },
                    theme.text,
                );
            }
        }));
    }

    pub(super) fn caret_is_lit(&mut self, since: Duration) -> bool {
        let elapsed = self.now.saturating_sub(since);
        let blinks = elapsed.div_duration_f64(BLINK) as u32;
        if blinks < BLINKS {
            self.wake_in((BLINK * (blinks + 1)).saturating_sub(elapsed));
        }
        blinks >= BLINKS || blinks.is_multiple_of(2)
    }
}
