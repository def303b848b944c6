//! Editing one line of text: parley's editor, with undo.

use std::ops::Range;

use kurbo::BezPath;
use parley::{Affinity, Cursor, PlainEditor, PlainEditorDriver, Selection};

use super::{Fonts, TextStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    Start,
    End,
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

pub struct LineEditor {
    editor: PlainEditor<()>,
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
    /// Whether the last edit typed part of a word, so that the next letter joins its undo step.
    in_word: bool,
}

impl LineEditor {
    /// Starts with all of `text` selected.
    pub fn new(fonts: &mut Fonts, text: &str, style: TextStyle, scale: f64) -> Self {
        let mut editor = PlainEditor::new(style.size.into());
        for property in style.properties() {
            editor.edit_styles().insert(property);
        }
        editor.set_scale(scale as f32);
        editor.set_text(&one_line(text));
        fonts.load_fonts_for(text);
        let mut line = Self { editor, undo: Vec::new(), redo: Vec::new(), in_word: false };
        line.select_all(fonts);
        line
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
        fonts.load_fonts_for(text);
        self.driver(fonts).clear_compose();
        let is_letter = text.chars().count() == 1 && text.chars().all(char::is_alphanumeric);
        let joins = self.in_word && is_letter;
        self.change(fonts, joins, |driver| driver.insert_or_replace_selection(&one_line(text)));
        self.in_word = is_letter;
    }

    /// Deletes the selection, or else from the caret to where `motion` leads.
    pub fn delete(&mut self, fonts: &mut Fonts, motion: Motion) {
        self.change(fonts, false, |driver| match motion {
            Motion::Left => driver.backdelete(),
            Motion::Right => driver.delete(),
            Motion::WordLeft | Motion::Start => driver.backdelete_word(),
            Motion::WordRight | Motion::End => driver.delete_word(),
        });
    }

    /// Shows what an input method is composing. Empty `text` ends the composition.
    pub fn compose(&mut self, fonts: &mut Fonts, text: &str, cursor: Option<(usize, usize)>) {
        if text.is_empty() {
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
            (Motion::Start, false) => driver.move_to_text_start(),
            (Motion::Start, true) => driver.select_to_text_start(),
            (Motion::End, false) => driver.move_to_text_end(),
            (Motion::End, true) => driver.select_to_text_end(),
        }
    }

    pub fn go_to(&mut self, fonts: &mut Fonts, x: f64, extend: bool) {
        let mut driver = self.selecting(fonts);
        if extend {
            driver.extend_selection_to_point(x as f32, 1.0);
        } else {
            driver.move_to_point(x as f32, 1.0);
        }
    }

    pub fn select_word_at(&mut self, fonts: &mut Fonts, x: f64) {
        self.selecting(fonts).select_word_at_point(x as f32, 1.0);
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
        let (selection, composing) =
            (*self.editor.raw_selection(), self.editor.raw_compose().clone());
        let shows_caret = self.editor.is_cursor_visible();
        let layout = self.editor.layout(&mut fonts.context, &mut fonts.layouts);
        let spans = |selection: Selection| {
            selection.geometry(layout).iter().map(|(part, _)| part.x0..part.x1).collect()
        };
        let cursor = |index| Cursor::from_byte_index(layout, index, Affinity::Downstream);
        let composing = composing.map(|part| Selection::new(cursor(part.start), cursor(part.end)));
        LineView {
            path: fonts.outlines.of(layout),
            width: layout.full_width().into(),
            caret: shows_caret.then(|| selection.focus().geometry(layout, 1.0).x0),
            selection: spans(selection),
            composing: composing.map(spans).unwrap_or_default(),
        }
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

fn one_line(text: &str) -> String {
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.trim_end_matches(['\r', '\n']).replace("\r\n", " ").replace(breaks, " ")
}
