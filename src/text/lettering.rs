//! Text as artwork: its outlines, and its caret and selection, in the text's own space.

use kurbo::{Affine, Point};
use parley::{
    Alignment, AlignmentOptions, FontStyle, FontWeight, Layout, LineHeight, StyleProperty,
};

use super::{Fonts, Marks, TextEditor};
use crate::path::Path;
use crate::prop::{Text, TextAlign, TextFormat};

/// Parley computes in `f32`, so text of every size is laid out at this one and scaled in `f64`.
const EM: f64 = 2048.0;

impl Fonts {
    /// The outlines of `text`, where its transform puts them.
    pub fn outlines_of(&mut self, Text { content, format, transform }: &Text) -> Path {
        self.load_fonts_for(content);
        let styles = styles(self, format);
        let mut builder = self.layouts.ranged_builder(&mut self.context, content, 1.0, false);
        for style in styles {
            builder.push_default(style);
        }
        let mut layout = builder.build(content);
        layout.break_all_lines(None);
        layout.align(alignment(format), AlignmentOptions::default());
        let mut path = self.outlines.exact(&layout);
        path.transform(*transform * from_layout(&layout, format));
        path
    }
}

/// Text that is being typed.
pub struct Lettering {
    editor: TextEditor,
    format: TextFormat,
}

impl Lettering {
    /// Starts with all of it selected.
    pub fn new(fonts: &mut Fonts, text: &Text) -> Self {
        let mut editor = TextEditor::multiline(fonts, &text.content);
        editor.restyle(styles(fonts, &text.format), alignment(&text.format));
        editor.select_all(fonts);
        Self { editor, format: text.format.clone() }
    }

    pub fn editor_mut(&mut self) -> &mut TextEditor {
        &mut self.editor
    }

    pub fn set_format(&mut self, fonts: &mut Fonts, format: &TextFormat) {
        if self.format != *format {
            self.editor.restyle(styles(fonts, format), alignment(format));
            self.format.clone_from(format);
        }
    }

    /// Where a point of the text's own space is for the editor.
    pub fn in_editor(&mut self, fonts: &mut Fonts, point: Point) -> Point {
        from_layout(self.editor.layout(fonts), &self.format).inverse() * point
    }

    pub fn marks(&mut self, fonts: &mut Fonts) -> Marks {
        let mut marks = self.editor.marks(fonts);
        let transform = from_layout(self.editor.layout(fonts), &self.format);
        for rect in marks.caret.iter_mut().chain(&mut marks.selection).chain(&mut marks.composing) {
            *rect = transform.transform_rect_bbox(*rect);
        }
        marks
    }
}

fn styles(fonts: &mut Fonts, format: &TextFormat) -> Vec<StyleProperty<'static, ()>> {
    vec![
        fonts.family_list(&format.font).into(),
        StyleProperty::FontSize(EM as f32),
        FontWeight::new(format.weight.into()).into(),
        StyleProperty::FontStyle(if format.italic { FontStyle::Italic } else { FontStyle::Normal }),
        StyleProperty::LetterSpacing((format.letter_spacing * EM) as f32),
        StyleProperty::LineHeight(LineHeight::Absolute((format.line_spacing * EM) as f32)),
    ]
}

fn alignment(format: &TextFormat) -> Alignment {
    match format.align {
        TextAlign::Left => Alignment::Left,
        TextAlign::Center => Alignment::Center,
        TextAlign::Right => Alignment::Right,
    }
}

/// To the text's own space, from that of its layout.
fn from_layout(layout: &Layout<()>, format: &TextFormat) -> Affine {
    // The space after a line's last letter is not seen, so it must not push the line aside.
    let width = f64::from(layout.width()) - format.letter_spacing * EM;
    let x = match format.align {
        TextAlign::Left => 0.0,
        TextAlign::Center => width / 2.0,
        TextAlign::Right => width,
    };
    let baseline = layout.get(0).map_or(0.0, |line| line.metrics().baseline);
    Affine::translate((-x, -f64::from(baseline))).then_scale(format.size / EM)
}
