//! Selecting by colour, replacing colours, making swatches, and passing a style between shapes.

use std::collections::HashSet;
use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::gradients::paint_of;
use crate::document::{Extra, Id, fresh_id};
use crate::editor::{Arrange, Clip, Editing, Transaction};
use crate::paint::{Color, Style, Tint};
use crate::prop::{Prop, Shape, Swatch};
use crate::ui::Tone;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::tool_kind::ToolKind;

/// Selects those of `ids` that can be picked.
pub fn select_shapes(canvas: &mut PropCanvas, ids: &[Id]) {
    canvas.use_tool(ToolKind::Select);
    canvas.editor_mut().selection = ids.iter().copied().collect();
    canvas.drop_unpickable();
    if canvas.editor().selection.is_empty() {
        canvas.editor_mut().tell(Tone::Plain, "Only hidden or locked shapes have that colour.");
    }
}

/// Selects every shape whose fill, or else whose outline, has the colours of a selected one's.
pub fn select_same(canvas: &mut PropCanvas, outline: bool) {
    let colors_of = |shape: &Shape| -> Vec<Color> {
        let is_shown = if outline { shape.style.has_outline() } else { shape.has_fill() };
        paint_of(&shape.style, outline).tints().filter(|_| is_shown).map(|it| it.color()).collect()
    };
    let wanted: HashSet<_> = canvas.selected_shapes().map(|(_, shape)| colors_of(shape)).collect();
    let shapes = canvas.prop().shapes.iter().filter(|(_, it)| wanted.contains(&colors_of(it)));
    let ids: Vec<Id> = shapes.map(|(id, _)| id).collect();
    select_shapes(canvas, &ids);
}

/// Replaces each colour of the shapes `ids` for which `change` gives another.
pub fn recolor_shapes(
    edit: &mut Transaction<Prop>,
    ids: &[Id],
    change: impl Fn(&Tint) -> Option<Tint>,
) {
    for &id in ids {
        let style = edit.document().shapes.get(id).and_then(|it| it.style.recolored(&change));
        if let Some(style) = style
            && let Some(shape) = edit.record(id)
        {
            shape.style = style;
        }
    }
}

/// The selected shapes; with none, all of them.
pub fn selected_or_all(canvas: &PropCanvas) -> Vec<Id> {
    match &canvas.editor().selection {
        none if none.is_empty() => canvas.prop().shapes.iter().map(|(id, _)| id).collect(),
        selection => selection.iter().copied().collect(),
    }
}

/// Adds a swatch in place of the plain colour, and links that colour to it in the shapes `ids`.
pub fn add_swatch(canvas: &mut PropCanvas, name: String, from: &Tint, ids: &[Id]) {
    let swatch = Swatch { id: fresh_id(), name, color: from.color(), extra: Extra::default() };
    let tint = swatch.tint();
    let link = |it: &Tint| (it == from).then(|| tint.clone());
    canvas.editor_mut().preview(|edit| recolor_shapes(edit, ids, link));
    canvas.change_palette("Add Swatch", |palette| {
        palette.colors.retain(|color| *color != swatch.color);
        palette.swatches.push(swatch);
    });
    canvas.options_mut().edited_swatch = Some(tint);
}

/// A style, with the bounds that its gradients were laid over.
struct CopiedStyle {
    style: Style,
    bounds: Rect,
}

/// The style of the frontmost selected shape.
pub fn copy_style(canvas: &PropCanvas) -> Option<Clip> {
    let shapes = &canvas.prop().shapes;
    let id = canvas.editor().selection.iter().max_by(|a, b| shapes.compare(**a, **b))?;
    let shape = canvas.shape(*id)?;
    let bounds = shape.geometry.bounds().unwrap_or_default();
    let copied = CopiedStyle { style: shape.style.clone(), bounds };
    Some(Clip { content: Some(Arc::new(copied)), text: None })
}

pub fn can_paste_style(canvas: &PropCanvas, clip: &Clip) -> bool {
    clip.content.as_ref().is_some_and(|content| content.is::<CopiedStyle>())
        && !canvas.editor().selection.is_empty()
        && !canvas.editor().is_pending()
}

/// Gradients are laid over each shape as they lay over the one that was copied.
pub fn paste_style(canvas: &mut PropCanvas, clip: &Clip) {
    let Some(copied) = clip.content.as_ref().and_then(|it| it.downcast_ref::<CopiedStyle>()) else {
        return;
    };
    canvas.edit_selected("Paste Style", |shape| {
        let onto = from_box_to_box(copied.bounds, shape.geometry.bounds().unwrap_or_default());
        // The fill rule says where a shape's holes are, which is no part of its look.
        shape.style = Style { fill_rule: shape.style.fill_rule, ..copied.style.clone() };
        shape.style.fill.transform(onto);
        shape.style.outline.transform(onto);
    });
    canvas.follow_palette();
}

/// Along an axis on which either box is flat, nothing is scaled.
fn from_box_to_box(from: Rect, to: Rect) -> Affine {
    let ratio = |from: f64, to: f64| Some(to / from).filter(|it| it.is_normal()).unwrap_or(1.0);
    let (x, y) = (ratio(from.width(), to.width()), ratio(from.height(), to.height()));
    Affine::translate(-from.center().to_vec2())
        .then_scale_non_uniform(x, y)
        .then_translate(to.center().to_vec2())
}
