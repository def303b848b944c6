//! The inspector's section for the project's palette.

use crate::editor::Editing;
use crate::paint::{Color, Paint, Style, Tint};
use crate::prop::{Palette, Swatch};
use crate::ui::{Edit, Icon, ListEvent, Row, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::colors::{add_swatch, recolor_shapes, selected_or_all};
use crate::workspaces::prop::edits::gradients::paint_of_mut;
use crate::workspaces::prop::edits::layers::restyle;
use crate::workspaces::words::unused_name;

pub fn palette_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Project palette", |ui| {
        entry_list(ui, canvas);
        ui.disabled_by(canvas.editor().why_busy(), |ui| {
            edited_entry(ui, canvas);
            if ui.button("New swatch").icon(Icon::Link).clicked() {
                new_swatch(canvas);
            }
            if ui.button("Add these colours").icon(Icon::Plus).clicked() {
                add_colors(canvas);
            }
        });
    });
}

/// The swatches come first, then the plain colours.
fn entry(palette: &Palette, row: usize) -> Tint {
    let plain = || palette.colors[row - palette.swatches.len()].into();
    palette.swatches.get(row).map_or_else(plain, Swatch::tint)
}

fn entry_list(ui: &mut Ui, canvas: &mut PropCanvas) {
    let palette = canvas.palette();
    let count = palette.swatches.len() + palette.colors.len();
    let row = |row: usize| {
        let color = entry(palette, row).color();
        let name =
            palette.swatches.get(row).map_or_else(|| color.to_string(), |it| it.name.clone());
        Row::new(name)
            .swatch(color)
            .action(Icon::PenLine, "Outline with")
            .action(Icon::Settings2, "Edit")
    };
    let (row, action) = match (count > 0).then(|| ui.list("Project palette", count).show(row)) {
        Some(Some(ListEvent::Select(row) | ListEvent::Activate(row))) => (row, None),
        Some(Some(ListEvent::Action { row, action })) => (row, Some(action)),
        _ => return,
    };
    let tint = entry(palette, row);
    match action {
        None | Some(0) => restyle(canvas, "Set Colour", |style| {
            *paint_of_mut(style, action.is_some()) = Paint::Solid(tint.clone());
        }),
        Some(_) => {
            let edited = &mut canvas.options_mut().edited_swatch;
            *edited = (!edited.as_ref().is_some_and(|it| is_same_entry(it, &tint))).then_some(tint);
        }
    }
}

fn is_same_entry(a: &Tint, b: &Tint) -> bool {
    a == b || (a.swatch().is_some() && a.swatch() == b.swatch())
}

fn edited_entry(ui: &mut Ui, canvas: &mut PropCanvas) {
    let Some(tint) = canvas.options().edited_swatch.clone() else { return };
    if let Some(swatch) = canvas.palette().swatch_of(&tint).cloned() {
        if let Some(name) = name_row(ui, &swatch.name) {
            change_swatch(canvas, "Rename Swatch", &swatch, |it| it.name = name);
        }
        color_row(ui, canvas, &swatch);
        ui.paragraph("A change reaches every prop of the project that uses this swatch.");
    } else if tint.swatch().is_none() && canvas.palette().colors.contains(&tint.color()) {
        if let Some(name) = name_row(ui, "") {
            add_swatch(canvas, name, &tint, &selected_or_all(canvas));
        }
        ui.paragraph("With a name it becomes a swatch, which shapes stay linked to.");
    } else {
        return;
    }
    if ui.button("Remove from the palette").icon(Icon::Trash2).clicked() {
        canvas.change_palette("Remove from Palette", |palette| match tint.swatch() {
            Some(id) => palette.swatches.retain(|it| it.id != *id),
            None => palette.colors.retain(|it| *it != tint.color()),
        });
    }
    ui.separator();
}

/// Returns a new name.
fn name_row(ui: &mut Ui, name: &str) -> Option<String> {
    ui.property("Name", |ui| {
        let typed = ui.text_field("Swatch name", name).show()?.committed()?;
        if typed.trim().is_empty() {
            ui.refuse("A swatch needs a name.");
            return None;
        }
        Some(typed.trim().to_owned())
    })
}

/// A drag shows in this prop alone. The file is written when it ends.
fn color_row(ui: &mut Ui, canvas: &mut PropCanvas, swatch: &Swatch) {
    let preview = canvas.options().swatch_preview.filter(|_| canvas.editor().has_draft());
    let shown = preview.unwrap_or(swatch.color);
    let edit = ui.property("Colour", |ui| ui.color("Swatch colour", shown).show_change());
    let Some(edit) = edit.map(|it| it.map(|change| change.applied_to(swatch.color))) else {
        canvas.options_mut().swatch_preview = preview;
        return;
    };
    canvas.editor_mut().cancel();
    canvas.options_mut().swatch_preview = None;
    match edit {
        Edit::Preview(color) => {
            let ids = Vec::from_iter(canvas.prop().shapes.iter().map(|(id, _)| id));
            let new = Tint::linked(color, Some(swatch.id.clone()));
            let follow = |it: &Tint| is_same_entry(it, &new).then(|| new.clone());
            canvas.editor_mut().preview(|edit| recolor_shapes(edit, &ids, follow));
            canvas.options_mut().swatch_preview = Some(color);
        }
        Edit::Commit(color) => {
            change_swatch(canvas, "Change Swatch", swatch, |it| it.color = color)
        }
        Edit::Cancel => {}
    }
}

fn change_swatch(
    canvas: &mut PropCanvas,
    label: &str,
    swatch: &Swatch,
    change: impl FnOnce(&mut Swatch),
) {
    canvas.change_palette(label, |palette| {
        if let Some(swatch) = palette.swatches.iter_mut().find(|it| it.id == swatch.id) {
            change(swatch);
        }
    });
}

/// The styles of the selection; without one, the style of new shapes.
fn styles(canvas: &PropCanvas) -> impl Iterator<Item = &Style> {
    let layer = canvas.active_layer().filter(|_| canvas.editor().selection.is_empty());
    canvas.selected_shapes().map(|(_, it)| &it.style).chain(layer.map(|it| &it.style))
}

pub fn unused_swatch_name(palette: &Palette) -> String {
    unused_name("Swatch", palette.swatches.iter().map(|it| it.name.as_str()))
}

fn new_swatch(canvas: &mut PropCanvas) {
    let shown = canvas.selected_shapes().flat_map(|(_, it)| it.shown_tints()).map(|(_, it)| it);
    let tint = (shown.chain(styles(canvas).flat_map(Style::tints)))
        .find(|tint| tint.color().is_visible())
        .unwrap_or(Color::WHITE.into());
    let (name, ids) = (unused_swatch_name(canvas.palette()), canvas.editor().selected());
    add_swatch(canvas, name, &tint, &ids);
}

fn add_colors(canvas: &mut PropCanvas) {
    let new: Vec<Color> =
        styles(canvas).flat_map(|it| [it.fill.flat_color(), it.outline.flat_color()]).collect();
    canvas.change_palette("Add to Palette", |palette| {
        for color in new {
            let is_there = palette.colors.contains(&color)
                || palette.swatches.iter().any(|it| it.color == color);
            if color.is_visible() && !is_there {
                palette.colors.push(color);
            }
        }
    });
}
