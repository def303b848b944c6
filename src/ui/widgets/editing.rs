//! Typing into the one field that has the focus.

use std::rc::Rc;
use std::time::Duration;

use kurbo::{Point, Rect};

use super::Edit;
use super::field::text_id;
use crate::paint::Stamp;
use crate::text::{LineEditor, LineView, Motion, TextStyle};
use crate::ui::context::Signal;
use crate::ui::id::Id;
use crate::ui::keyboard::KeyPress;
use crate::ui::node::Node;
use crate::ui::{Input, Key, Layout, Shortcut, Ui};

const BLINK: Duration = Duration::from_millis(530);
/// After this many the caret stays lit, so that an idle window draws nothing.
const BLINKS: u32 = 16;

pub(in crate::ui) struct Editing {
    pub id: Id,
    pub line: LineEditor,
    /// The text as the caller last knew it for certain.
    settled: String,
    /// Previews have gone out since then.
    changed: bool,
    /// The field was clicked into, so Enter hands the keyboard back to the canvas.
    by_pointer: bool,
    touched: Duration,
    /// In device pixels.
    scrolled: f64,
    /// With the scale that it was made for.
    view: Option<(f64, Rc<LineView>, Stamp)>,
}

impl Editing {
    pub fn is_changed(&self) -> bool {
        self.changed
    }

    pub(super) fn commit(&mut self) -> Option<Edit<String>> {
        std::mem::take(&mut self.changed).then(|| {
            self.settled = self.line.text();
            Edit::Commit(self.settled.clone())
        })
    }
}

impl Ui {
    pub(super) fn is_typing_in(&self, id: Id) -> bool {
        self.editing.as_ref().is_some_and(|editing| editing.id == id)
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
            let mut editing = self.editing.take_if(|editing| editing.id == id)?;
            self.stale = true;
            return editing.commit();
        }
        let mut editing = match self.editing.take() {
            Some(other) if other.id != id => {
                // That field has yet to commit, later in this pass.
                (self.editing, self.stale) = (Some(other), true);
                return None;
            }
            Some(editing) if editing.changed || editing.settled == text => editing,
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
        Editing {
            id,
            line: LineEditor::new(&mut self.stamps.fonts, text, style, scale),
            settled: text.into(),
            changed: false,
            by_pointer: !self.by_keyboard,
            touched: self.now,
            scrolled: 0.0,
            view: None,
        }
    }

    fn edit_line(&mut self, editing: &mut Editing, signal: Option<Signal>) -> Option<Edit<String>> {
        if signal.is_none() && self.key.is_none() {
            return None;
        }
        let before = editing.line.text();
        (editing.view, editing.touched) = (None, self.now);
        match signal {
            Some(Signal::Flush) => return editing.commit(),
            Some(signal) => self.edit_by_signal(editing, signal),
            None => {}
        }
        if let Some(key) = self.key.take().filter(|_| !editing.line.is_composing())
            && !self.edit_by_key(&mut editing.line, &key)
        {
            let bare = key.shortcut.bare();
            let leaves = editing.by_pointer && self.traps.is_empty();
            if bare == Some(Key::Escape) && editing.changed {
                self.set_focus(self.focus.filter(|_| !leaves));
                return Some(Edit::Cancel);
            }
            self.key = Some(key);
            if bare == Some(Key::Enter) {
                self.set_focus(self.focus.filter(|_| !leaves));
                return editing.commit();
            }
        }
        let after = editing.line.text();
        editing.changed |= after != before;
        (after != before).then_some(Edit::Preview(after))
    }

    fn edit_by_signal(&mut self, editing: &mut Editing, signal: Signal) {
        let left = self.placed(text_id(editing.id)).rect.x0;
        let x =
            (self.pointer.unwrap_or_default().x - left) * self.stamps.scale() + editing.scrolled;
        let (line, fonts) = (&mut editing.line, &mut self.stamps.fonts);
        match signal {
            Signal::Press if self.clicks.count == 2 => line.select_word_at(fonts, x),
            Signal::Press if self.clicks.count > 2 => line.select_all(fonts),
            Signal::Press => line.go_to(fonts, x, self.modifiers.shift),
            Signal::Drag(_) => line.go_to(fonts, x, true),
            Signal::Input(Input::Commit(text)) if !text.is_empty() => line.insert(fonts, &text),
            Signal::Input(Input::Preedit { text, cursor }) => line.compose(fonts, &text, cursor),
            _ => {}
        }
    }

    /// Returns whether the key edits text.
    fn edit_by_key(&mut self, line: &mut LineEditor, press: &KeyPress) -> bool {
        let Shortcut { key, modifiers } = press.shortcut;
        let fonts = &mut self.stamps.fonts;
        let (back, forth) = match (modifiers.ctrl, modifiers.alt) {
            (true, _) if cfg!(target_os = "macos") => (Motion::Start, Motion::End),
            (false, false) => (Motion::Left, Motion::Right),
            _ => (Motion::WordLeft, Motion::WordRight),
        };
        // AltGr arrives as Ctrl and Alt together.
        let is_command = modifiers.ctrl && !modifiers.alt;
        let typed = press.text.as_deref().filter(|text| !text.chars().any(char::is_control));
        match (key, typed) {
            (Key::Left, _) => line.go(fonts, back, modifiers.shift),
            (Key::Right, _) => line.go(fonts, forth, modifiers.shift),
            (Key::Home, _) => line.go(fonts, Motion::Start, modifiers.shift),
            (Key::End, _) => line.go(fonts, Motion::End, modifiers.shift),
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
        let (scale, theme, id) = (self.stamps.scale(), self.theme, text_id(editing.id));
        let (_, view, stamp) =
            editing.view.take().filter(|view| view.0 == scale).unwrap_or_else(|| {
                let view = editing.line.view(&mut self.stamps.fonts, scale);
                let stamp = Stamp::new(&view.path);
                (scale, Rc::new(view), stamp)
            });
        editing.view = Some((scale, Rc::clone(&view), stamp.clone()));
        let (rect, thin) = (self.placed(id).rect, self.stamps.hairline());
        let (room, caret) = ((rect.width() - thin) * scale, view.caret.unwrap_or(0.0));
        let scrolled = editing.scrolled.max(caret - room).min(caret).min(view.width - room);
        let scrolled = scrolled.max(0.0).ceil();
        let x = move |rect: Rect, x: f64| rect.x0 + (x - scrolled).round() / scale;
        self.requests.ime =
            Some(Rect::new(x(rect, caret), rect.y0, x(rect, caret) + thin, rect.y1));
        let lit = view.selection.is_empty() && self.caret_is_lit(editing.touched);
        editing.scrolled = scrolled;
        self.editing = Some(editing);
        let layout = Layout::row().height(style.line_height()).wide();
        self.add(Node::new(layout).drawing(move |painter, rect| {
            let span = |part: &std::ops::Range<f64>| Rect {
                x0: x(rect, part.start),
                x1: x(rect, part.end),
                ..rect
            };
            view.selection
                .iter()
                .for_each(|part| painter.rect(span(part), theme.accent.faded(0.38)));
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

    fn caret_is_lit(&mut self, since: Duration) -> bool {
        let elapsed = self.now.saturating_sub(since);
        let blinks = elapsed.div_duration_f64(BLINK) as u32;
        if blinks < BLINKS {
            self.wake_in((BLINK * (blinks + 1)).saturating_sub(elapsed));
        }
        blinks >= BLINKS || blinks.is_multiple_of(2)
    }
}
