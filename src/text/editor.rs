//! Editing text, of one line or several: parley's editor, with undo.

use std::ops::Range;

use kurbo::{BezPath, Point, Rect};
use parley::{
    Affinity, Alignment, BoundingBox, Cursor, Layout, PlainEditor, PlainEditorDriver, Selection,
    StyleProperty,
};

use super::{Fonts, TextStyle};
use crate::prop::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    Up,
    Down,
    LineStart,
    LineEnd,
    Start,
    End,
}

/// What is drawn over text while it is edited.
#[derive(Default)]
pub struct Marks {
    /// The caret has no width.
    pub caret: Option<Rect>,
    pub selection: Vec<Rect>,
    /// What an input method is still composing.
    pub composing: Vec<Rect>,
}

/// What to draw. Distances are from the start of the line.
pub struct LineView {
    pub path: BezPath,
    pub width: f64,
    pub caret: Option<f64>,
    pub selection: Vec<Range<f64>>,
    /// What an input method is still composing.
    pub composing: Vec<Range<f64>>,
}

struct Snapshot {
    text: String,
    selection: (usize, usize),
}

pub struct TextEditor {
    editor: PlainEditor<()>,
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
    /// Whether the last edit typed part of a word, so that the next letter joins its undo step.
    in_word: bool,
    is_multiline: bool,
    has_refused: bool,
}

impl TextEditor {
    /// An editor of one line, which starts with all of `text` selected.
    pub fn new(fonts: &mut Fonts, text: &str, style: TextStyle, scale: f64) -> Self {
        let mut editor = PlainEditor::new(style.size.into());
        for property in style.properties() {
            editor.edit_styles().insert(property);
        }
        editor.set_scale(scale as f32);
        let mut line = Self::start(fonts, editor, text, false);
        line.select_all(fonts);
        line
    }

    /// An editor of several lines, not rounded to pixels. They have no style until [`Self::restyle`].
    pub(super) fn multiline(fonts: &mut Fonts, text: &str) -> Self {
        let mut editor = PlainEditor::new(1.0);
        editor.set_quantize(false);
        Self::start(fonts, editor, text, true)
    }

    fn start(fonts: &mut Fonts, editor: PlainEditor<()>, text: &str, is_multiline: bool) -> Self {
        let (undo, redo) = Default::default();
        let mut it = Self { editor, undo, redo, in_word: false, is_multiline, has_refused: false };
        it.editor.set_text(&it.cleaned(text));
        fonts.load_fonts_for(text);
        it
    }

    pub(super) fn restyle(
        &mut self,
        styles: Vec<StyleProperty<'static, ()>>,
        alignment: Alignment,
    ) {
        for style in styles {
            self.editor.edit_styles().insert(style);
        }
        self.editor.set_alignment(alignment);
    }

    pub fn is_multiline(&self) -> bool {
        self.is_multiline
    }

    /// Whether text was left out since the last call, as there would have been too much.
    pub fn take_refusal(&mut self) -> bool {
        std::mem::take(&mut self.has_refused)
    }

    /// The text, with what an input method is still composing.
    pub fn shown_text(&self) -> &str {
        self.editor.raw_text()
    }

    /// The text, without what an input method is still composing.
    pub fn text(&self) -> String {
        self.editor.text().to_string()
    }

    pub fn selected_text(&self) -> Option<&str> {
        self.editor.selected_text()
    }

    /// The byte offsets of the selection's fixed end and of the caret.
    pub fn selection(&self) -> (usize, usize) {
        let selection = self.editor.raw_selection();
        (selection.anchor().index(), selection.focus().index())
    }

    pub fn is_composing(&self) -> bool {
        self.editor.is_composing()
    }

    pub fn insert(&mut self, fonts: &mut Fonts, text: &str) {
        self.driver(fonts).clear_compose();
        if !self.has_room_for(text) {
            return;
        }
        fonts.load_fonts_for(text);
        let is_letter = text.chars().count() == 1 && text.chars().all(char::is_alphanumeric);
        let joins = self.in_word && is_letter;
        let text = self.cleaned(text);
        self.change(fonts, joins, |driver| driver.insert_or_replace_selection(&text));
        self.in_word = is_letter;
    }

    /// Deletes the selection, or else from the caret to where `motion` leads.
    pub fn delete(&mut self, fonts: &mut Fonts, motion: Motion) {
        self.change(fonts, false, |driver| match motion {
            Motion::Left | Motion::Up => driver.backdelete(),
            Motion::Right | Motion::Down => driver.delete(),
            Motion::WordLeft | Motion::LineStart | Motion::Start => driver.backdelete_word(),
            Motion::WordRight | Motion::LineEnd | Motion::End => driver.delete_word(),
        });
    }

    /// Shows what an input method is composing. Empty `text` ends the composition.
    pub fn compose(&mut self, fonts: &mut Fonts, text: &str, cursor: Option<(usize, usize)>) {
        if text.is_empty() || !self.has_room_for(text) {
            return self.driver(fonts).clear_compose();
        }
        fonts.load_fonts_for(text);
        if self.selected_text().is_some() {
            self.change(fonts, false, |driver| driver.delete_selection());
        }
        let cursor = cursor.filter(|&(a, b)| text.is_char_boundary(a) && text.is_char_boundary(b));
        self.driver(fonts).set_compose(text, cursor);
    }

    pub fn go(&mut self, fonts: &mut Fonts, motion: Motion, extend: bool) {
        let mut driver = self.selecting(fonts);
        match (motion, extend) {
            (Motion::Left, false) => driver.move_left(),
            (Motion::Left, true) => driver.select_left(),
            (Motion::Right, false) => driver.move_right(),
            (Motion::Right, true) => driver.select_right(),
            (Motion::WordLeft, false) => driver.move_word_left(),
            (Motion::WordLeft, true) => driver.select_word_left(),
            (Motion::WordRight, false) => driver.move_word_right(),
            (Motion::WordRight, true) => driver.select_word_right(),
            (Motion::Up, false) => driver.move_up(),
            (Motion::Up, true) => driver.select_up(),
            (Motion::Down, false) => driver.move_down(),
            (Motion::Down, true) => driver.select_down(),
            (Motion::LineStart, false) => driver.move_to_line_start(),
            (Motion::LineStart, true) => driver.select_to_line_start(),
            (Motion::LineEnd, false) => driver.move_to_line_end(),
            (Motion::LineEnd, true) => driver.select_to_line_end(),
            (Motion::Start, false) => driver.move_to_text_start(),
            (Motion::Start, true) => driver.select_to_text_start(),
            (Motion::End, false) => driver.move_to_text_end(),
            (Motion::End, true) => driver.select_to_text_end(),
        }
    }

    pub fn go_to(&mut self, fonts: &mut Fonts, at: Point, extend: bool) {
        let mut driver = self.selecting(fonts);
        if extend {
            driver.extend_selection_to_point(at.x as f32, at.y as f32);
        } else {
            driver.move_to_point(at.x as f32, at.y as f32);
        }
    }

    pub fn select_word_at(&mut self, fonts: &mut Fonts, at: Point) {
        self.selecting(fonts).select_word_at_point(at.x as f32, at.y as f32);
    }

    pub fn select_all(&mut self, fonts: &mut Fonts) {
        self.selecting(fonts).select_all();
    }

    pub fn undo(&mut self, fonts: &mut Fonts) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(self.snapshot());
            self.restore(fonts, &earlier);
        }
    }

    pub fn redo(&mut self, fonts: &mut Fonts) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(self.snapshot());
            self.restore(fonts, &later);
        }
    }

    pub fn view(&mut self, fonts: &mut Fonts, scale: f64) -> LineView {
        self.editor.set_scale(scale as f32);
        let Marks { caret, selection, composing } = self.marks(fonts);
        let layout = self.editor.layout(&mut fonts.context, &mut fonts.layouts);
        let spans = |parts: Vec<Rect>| parts.iter().map(|part| part.x0..part.x1).collect();
        LineView {
            path: fonts.outlines.of(layout),
            width: layout.full_width().into(),
            caret: caret.map(|caret| caret.x0),
            selection: spans(selection),
            composing: spans(composing),
        }
    }

    pub(super) fn marks(&mut self, fonts: &mut Fonts) -> Marks {
        self.layout(fonts);
        let (selection, composing) =
            (*self.editor.raw_selection(), self.editor.raw_compose().clone());
        let shows_caret = self.editor.is_cursor_visible();
        let layout = self.layout(fonts);
        let rect = |BoundingBox { x0, y0, x1, y1 }| Rect { x0, y0, x1, y1 };
        let parts = |it: Selection| it.geometry(layout).iter().map(|part| rect(part.0)).collect();
        let cursor = |index| Cursor::from_byte_index(layout, index, Affinity::Downstream);
        let composing = composing.map(|part| Selection::new(cursor(part.start), cursor(part.end)));
        Marks {
            caret: shows_caret.then(|| rect(selection.focus().geometry(layout, 0.0))),
            selection: parts(selection),
            composing: composing.map(parts).unwrap_or_default(),
        }
    }

    pub(super) fn layout(&mut self, fonts: &mut Fonts) -> &Layout<()> {
        self.editor.layout(&mut fonts.context, &mut fonts.layouts)
    }

    fn has_room_for(&mut self, text: &str) -> bool {
        let count = |text: &str| text.chars().count();
        let kept = count(&self.text()).saturating_sub(self.selected_text().map_or(0, count));
        let fits = !self.is_multiline || kept + count(text) <= Text::MOST_CHARACTERS;
        self.has_refused |= !fits;
        fits
    }

    /// `text` without control characters, except for the line breaks of several lines.
    fn cleaned(&self, text: &str) -> String {
        let is_break = |c: char| matches!(c, '\n' | '\r' | '\u{2028}' | '\u{2029}');
        let (text, line_break) = if self.is_multiline {
            (text, '\n')
        } else {
            (text.trim_end_matches(['\r', '\n']), ' ')
        };
        let clean = |c: char| match c {
            _ if is_break(c) => line_break,
            _ if c.is_control() => ' ',
            _ => c,
        };
        text.replace("\r\n", "\n").chars().map(clean).collect()
    }

    fn driver<'a>(&'a mut self, fonts: &'a mut Fonts) -> PlainEditorDriver<'a, ()> {
        self.editor.driver(&mut fonts.context, &mut fonts.layouts)
    }

    fn selecting<'a>(&'a mut self, fonts: &'a mut Fonts) -> PlainEditorDriver<'a, ()> {
        self.in_word = false;
        let mut driver = self.driver(fonts);
        driver.clear_compose();
        driver
    }

    fn change(
        &mut self,
        fonts: &mut Fonts,
        joins: bool,
        edit: impl FnOnce(&mut PlainEditorDriver<()>),
    ) {
        let before = self.snapshot();
        edit(&mut self.selecting(fonts));
        if self.text() != before.text {
            self.redo.clear();
            if !joins || self.undo.is_empty() {
                self.undo.push(before);
            }
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { text: self.text(), selection: self.selection() }
    }

    fn restore(&mut self, fonts: &mut Fonts, snapshot: &Snapshot) {
        self.editor.set_text(&snapshot.text);
        let (anchor, caret) = snapshot.selection;
        self.selecting(fonts).select_byte_range(anchor, caret);
    }
}
