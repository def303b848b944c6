//! Starting to type, formatting text, and turning it into paths.

use kurbo::{Affine, Point};

use crate::document::Id;
use crate::editor::Editing;
use crate::editor::paths::PathCanvas;
use crate::geometry::Pen;
use crate::graph::Probe;
use crate::paint::{Color, FillRule, Style};
use crate::prop::{Text, TextFormat};
use crate::text::Fonts;
use crate::ui::{Edit, Tone};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::typing::{OUT_OF_RANGE, Typing, set_text};

/// New text that would be smaller or larger than this on screen gets a size that can be read.
const READABLE_PIXELS: std::ops::RangeInclusive<f64> = 6.0..=600.0;
const USUAL_PIXELS: f64 = 40.0;
/// With less contrast than this against what lies behind it, new text is black or white.
const LEAST_CONTRAST: f64 = 1.3;

pub fn selected_texts(canvas: &PropCanvas) -> impl Iterator<Item = (Id, &Text)> {
    canvas.selected_shapes().filter_map(|(id, shape)| Some((id, shape.text()?)))
}

/// Starts a text whose first baseline passes through `at`.
pub fn add_text(canvas: &mut PropCanvas, at: Point) {
    let Some(mut shape) = canvas.new_record() else { return };
    shape.style = letter_style(canvas, &shape.style, at);
    let (mut format, pixel) =
        (canvas.options().text_format.clone(), canvas.editor().camera.pixel());
    if !READABLE_PIXELS.contains(&(format.size / pixel)) {
        let step = 10_f64.powf((USUAL_PIXELS * pixel).log10().floor());
        format.size = (USUAL_PIXELS * pixel / step).round() * step;
    }
    let transform = Affine::translate(at.to_vec2());
    shape.tie_text(Some(Text { content: String::new(), format, transform }));
    canvas.begin_typing(|editor| Typing::on_new(editor, shape));
}

/// Like the selected text, or else solid in the colour of `usual`. Either way it shows at `at`.
fn letter_style(canvas: &PropCanvas, usual: &Style, at: Point) -> Style {
    let mut style = match canvas.selected_shapes().find(|(_, shape)| shape.text().is_some()) {
        Some((_, last)) => last.style.clone(),
        // The outline of a box would choke the letters.
        None => Style { pen: Pen::round(0.0), fill_rule: FillRule::NonZero, ..usual.clone() },
    };
    style.flatten();
    if !style.fill.is_visible() && !style.has_outline() {
        style.fill = style.outline.clone();
    }
    // A sign is usually drawn just before its lettering, and so has the same colour.
    let under =
        canvas.editor().graph().pick(Probe::around(at, 1.0, canvas.editor().camera.pixel()));
    let ground = under.iter().filter_map(|id| canvas.shape(*id)).find(|shape| shape.has_fill());
    let ground = ground.map_or(canvas.background(), |shape| shape.style.fill.flat_color());
    if !style.has_outline() && style.fill.flat_color().contrast(ground) < LEAST_CONTRAST {
        let is_dark = ground.contrast(Color::WHITE) > ground.contrast(Color::BLACK);
        style.fill = if is_dark { Color::WHITE } else { Color::BLACK }.into();
    }
    style
}

pub fn edit_text(canvas: &mut PropCanvas, id: Id) {
    canvas.begin_typing(|editor| Typing::on(editor, id));
}

/// Follows a widget through its previews to one undo step, on each selected text. `change` also gets
/// how much that text is scaled. The next new text takes the change too.
pub fn format_text<V: Clone>(
    canvas: &mut PropCanvas,
    fonts: &mut Fonts,
    label: &str,
    edit: Edit<V>,
    change: impl Fn(&mut TextFormat, V, f64),
) {
    let commits = matches!(edit, Edit::Commit(_));
    canvas.editor_mut().cancel();
    let Some(value) = edit.value() else { return };
    let texts = Vec::from_iter(selected_texts(canvas).map(|(id, text)| (id, text.clone())));
    if commits || texts.is_empty() {
        change(&mut canvas.options_mut().text_format, value.clone(), 1.0);
    }
    let fits = canvas.editor_mut().preview(|edit| {
        texts.into_iter().all(|(id, mut text)| {
            let scale = text.scale();
            change(&mut text.format, value.clone(), scale);
            edit.record(id).is_some_and(|shape| set_text(shape, text, fonts))
        })
    });
    if !fits {
        canvas.editor_mut().cancel();
    }
    if commits && !canvas.editor_mut().commit(label) && !fits {
        canvas.editor_mut().tell(Tone::Warning, OUT_OF_RANGE);
    }
}

pub fn convert_to_paths(canvas: &mut PropCanvas) {
    canvas.edit_selected("Convert to Paths", |shape| shape.tie_text(None));
}
