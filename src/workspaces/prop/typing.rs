//! Typing into a text on the canvas. It is a pending edit, which ends as one undo step.

use kurbo::{Line, Point, Rect};

use crate::document::{Id, limits};
use crate::editor::{Editor, Overlay};
use crate::graph::PropArt;
use crate::prop::{Geometry, Shape, Text, TextFormat};
use crate::text::{Fonts, Lettering, Marks};
use crate::ui::{Tone, Ui};

/// Where the pointer puts the caret, in the prop.
#[derive(Clone, Copy)]
pub enum Caret {
    At(Point),
    ExtendTo(Point),
    WordAt(Point),
    All,
}

pub struct Typing {
    id: Id,
    is_new: bool,
    /// Made by the first view, which has the fonts.
    lettering: Option<Lettering>,
    /// What the pointer has asked for since the last view.
    carets: Vec<Caret>,
    /// What the shape says, as far as the typing knows.
    written: String,
    /// What the editor said then. It has no control characters, and may have been refused.
    typed: String,
    /// Whether the last step only shows what an input method is composing.
    shows_composition: bool,
    marks: Marks,
    caret_is_lit: bool,
}

impl Typing {
    /// Starts on the text `id`, with all of it selected.
    pub fn on(editor: &mut Editor<PropArt>, id: Id) -> Self {
        editor.begin_pending();
        editor.selection = [id].into();
        let (lettering, carets, written, typed, marks) = Default::default();
        Self {
            id,
            is_new: false,
            lettering,
            carets,
            written,
            typed,
            shows_composition: false,
            marks,
            caret_is_lit: false,
        }
    }

    /// Adds `shape`, which is a text without content, and starts on it.
    pub fn on_new(editor: &mut Editor<PropArt>, shape: Shape) -> Self {
        editor.begin_pending();
        let id = editor.edit("Add Text", |edit| edit.push(shape));
        Self { is_new: true, ..Self::on(editor, id) }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn put(&mut self, caret: Caret) {
        self.carets.push(caret);
    }

    /// A text with nothing to see is removed.
    pub fn end(mut self, editor: &mut Editor<PropArt>, keep: bool) {
        self.hide_composition(editor);
        let shape = editor.document().shapes.get(self.id);
        if shape.is_some_and(|shape| shape.geometry.bounds().is_none()) {
            editor.edit("Delete", |edit| edit.remove(self.id));
        }
        if keep {
            editor.keep_pending(if self.is_new { "Add Text" } else { "Edit Text" });
        } else {
            editor.cancel_pending();
        }
    }

    /// Takes the keys, and brings the shape up to date. False once the typing should end.
    pub fn view(&mut self, ui: &mut Ui, editor: &mut Editor<PropArt>) -> bool {
        let Some(text) =
            self.text(editor).filter(|_| editor.selection.iter().eq([&self.id])).cloned()
        else {
            return false;
        };
        let mut lettering = match self.lettering.take() {
            // Undo in the menu changes the text behind the editor's back.
            Some(lettering) if text.content == self.written => lettering,
            earlier => {
                if earlier.is_none() && !ui.fonts().has_family(&text.format.font) {
                    editor.tell(Tone::Warning, missing_font(&text.format.font));
                }
                (self.written, self.shows_composition) = (text.content.clone(), false);
                let mut lettering = Lettering::new(ui.fonts(), &text);
                self.typed = lettering.editor_mut().text();
                lettering
            }
        };
        lettering.set_format(ui.fonts(), &text.format);
        for caret in std::mem::take(&mut self.carets) {
            place_caret(&mut lettering, ui.fonts(), &text, caret);
        }
        let on_screen =
            |rect| editor.camera.rect_to_screen(rect).intersect(editor.camera.viewport());
        let caret = self.marks.caret.or(self.marks.composing.first().copied()).unwrap_or_default();
        let caret = text.transform.transform_rect_bbox(caret);
        let area = editor.selected_ink().map_or(caret, |ink| ink.union(caret));
        let state =
            ui.canvas_text("Text", lettering.editor_mut(), on_screen(area), on_screen(caret));
        if lettering.editor_mut().take_refusal() {
            let most = Text::MOST_CHARACTERS;
            editor
                .tell(Tone::Warning, format!("Not added: a text holds at most {most} characters."));
        }
        let has_typed = lettering.editor_mut().shown_text() != self.typed;
        if has_typed {
            self.write(editor, ui.fonts(), &mut lettering);
        }
        (self.marks, self.caret_is_lit) = (lettering.marks(ui.fonts()), state.caret_is_lit);
        if let Some(caret) = self.marks.caret.filter(|_| has_typed) {
            follow(editor, text.transform.transform_rect_bbox(caret));
        }
        self.lettering = Some(lettering);
        !state.is_done
    }

    pub fn paint(&self, editor: &Editor<PropArt>, overlay: &mut Overlay) {
        let Some(&Text { transform, .. }) = self.text(editor) else { return };
        for part in &self.marks.selection {
            overlay.document().transformed(transform).rect(*part, Overlay::SELECTED.faded(0.35));
        }
        for &Rect { x0, x1, y1, .. } in &self.marks.composing {
            overlay.line(transform * Line::new((x0, y1), (x1, y1)), Overlay::HOVERED);
        }
        let is_lit = self.caret_is_lit && self.marks.selection.is_empty();
        if let Some(Rect { x0, y0, y1, .. }) = self.marks.caret.filter(|_| is_lit) {
            overlay.line(transform * Line::new((x0, y0), (x0, y1)), Overlay::HOVERED);
        }
        overlay.cross(transform * Point::ZERO, Overlay::SELECTED);
    }

    fn text<'a>(&self, editor: &'a Editor<PropArt>) -> Option<&'a Text> {
        editor.document().shapes.get(self.id)?.text()
    }

    fn write(
        &mut self,
        editor: &mut Editor<PropArt>,
        fonts: &mut Fonts,
        lettering: &mut Lettering,
    ) {
        self.hide_composition(editor);
        let typed = lettering.editor_mut();
        self.set_content(editor, fonts, &typed.text());
        self.shows_composition = self.set_content(editor, fonts, typed.shown_text());
        self.typed = typed.shown_text().to_owned();
        self.written = self.text(editor).map(|it| it.content.clone()).unwrap_or_default();
    }

    fn hide_composition(&mut self, editor: &mut Editor<PropArt>) {
        if std::mem::take(&mut self.shows_composition) {
            editor.undo();
        }
    }

    /// True if that made a step.
    fn set_content(&self, editor: &mut Editor<PropArt>, fonts: &mut Fonts, content: &str) -> bool {
        let Some(old) = self.text(editor).filter(|it| it.content != content) else { return false };
        let text = Text { content: content.to_owned(), ..old.clone() };
        if editor.preview(|edit| edit.record(self.id).is_some_and(|it| set_text(it, text, fonts))) {
            return editor.commit("Type");
        }
        editor.cancel();
        editor.tell(Tone::Warning, OUT_OF_RANGE);
        false
    }
}

pub const OUT_OF_RANGE: &str = "That would be outside the range of coordinates.";

pub fn missing_font(name: &str) -> String {
    let stand_in = TextFormat::BUILT_IN_FONT;
    format!(
        "The font {name} is not installed. The text stays as it is drawn until you retype it, which sets it in {stand_in}, or choose another font."
    )
}

/// Makes `shape` the outlines of `text`. False, with nothing changed, if they would be out of range.
pub fn set_text(shape: &mut Shape, mut text: Text, fonts: &mut Fonts) -> bool {
    if !fonts.has_family(&text.format.font) {
        text.format.font = TextFormat::BUILT_IN_FONT.to_owned();
    }
    let outlines = fonts.outlines_of(&text);
    let fits = limits::holds_rect(outlines.to_bez_path().control_box());
    if fits {
        shape.geometry = Geometry::Path(outlines);
        shape.tie_text(Some(text));
    }
    fits
}

fn place_caret(lettering: &mut Lettering, fonts: &mut Fonts, text: &Text, caret: Caret) {
    let (Caret::At(at) | Caret::ExtendTo(at) | Caret::WordAt(at)) = caret else {
        return lettering.editor_mut().select_all(fonts);
    };
    let at = lettering.in_editor(fonts, text.transform.inverse() * at);
    match caret {
        Caret::WordAt(_) => lettering.editor_mut().select_word_at(fonts, at),
        _ => lettering.editor_mut().go_to(fonts, at, matches!(caret, Caret::ExtendTo(_))),
    }
}

/// Pans just enough to keep the middle of the caret in view.
fn follow(editor: &mut Editor<PropArt>, caret: Rect) {
    let camera = &mut editor.camera;
    let (at, room) = (camera.to_screen(caret.center()), camera.viewport().inset(-32.0));
    camera.pan(Point::new(at.x.min(room.x1).max(room.x0), at.y.min(room.y1).max(room.y0)) - at);
}
