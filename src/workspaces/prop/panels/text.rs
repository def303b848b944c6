//! The inspector's section for the selected texts, or for the next one.

use std::ops::RangeInclusive;

use super::buttons::command_button;
use crate::document::limits;
use crate::editor::{Action, common};
use crate::prop::TextFormat;
use crate::ui::{Edit, Tone, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::text::{format_text, selected_texts};
use crate::workspaces::prop::tool_kind::ToolKind;
use crate::workspaces::prop::typing::missing_font;

const WEIGHTS: [&str; 9] = [
    "Thin",
    "Extra light",
    "Light",
    "Regular",
    "Medium",
    "Semibold",
    "Bold",
    "Extra bold",
    "Black",
];
const SIZES: RangeInclusive<f64> = 1e-9..=*limits::COORDINATE.end();

pub fn text_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    // The size that is shown is the one on the canvas, after any scaling.
    let mut formats = Vec::from_iter(selected_texts(canvas).map(|(_, text)| TextFormat {
        size: text.format.size * text.scale(),
        ..text.format.clone()
    }));
    let has_text = !formats.is_empty();
    if !has_text {
        if canvas.tool() != ToolKind::Text {
            return;
        }
        formats.push(canvas.options().text_format.clone());
    }
    ui.section("Text", |ui| {
        let font = shared(&formats, |it| it.font.clone());
        let families = |ui: &mut Ui| ui.fonts().families().to_vec();
        let font = ui.property("Font", |ui| ui.search_choice("Font", font.as_deref(), families));
        choose(ui, canvas, "Set Font", font, |it, font| it.font = font);
        let missing = formats.iter().find(|it| !ui.fonts().has_family(&it.font));
        if let Some(format) = missing {
            ui.banner(Tone::Warning, &missing_font(&format.font));
        }
        let why_not = missing.map(|_| "Its font is not installed. Choose another first.");
        ui.disabled_by(why_not, |ui| format_rows(ui, canvas, &formats));
        if has_text {
            ui.row(|ui| {
                command_button(ui, canvas, Action::EditText);
                command_button(ui, canvas, Action::ConvertToPaths);
            });
        }
    });
}

fn format_rows(ui: &mut Ui, canvas: &mut PropCanvas, formats: &[TextFormat]) {
    let size = shared(formats, |it| it.size);
    let step = 10_f64.powf((formats[0].size.log10().floor() - 1.0).min(0.0));
    let decimals = (2.0 - step.log10()) as usize;
    let edit = ui.property("Size", |ui| {
        ui.number("Text size", size).range(SIZES).step(step).decimals(decimals).show()
    });
    if let Some(edit) = edit {
        format_text(canvas, ui.fonts(), "Set Text Size", edit, |it, size, scale| {
            it.size = (size / scale).min(*SIZES.end());
        });
    }

    let weight = shared(formats, |it| usize::from((it.weight + 50) / 100).clamp(1, 9) - 1);
    let weight = ui.property("Weight", |ui| ui.dropdown("Weight", WEIGHTS, weight));
    choose(ui, canvas, "Set Weight", weight, |it, place| it.weight = 100 * (place as u16 + 1));
    let italic = ui.toggle("Italic", shared(formats, |it| it.italic));
    choose(ui, canvas, "Set Italic", italic, |it, italic| it.italic = italic);
    let align = ui.choice_of("Text alignment", shared(formats, |it| it.align));
    choose(ui, canvas, "Align Text", align, |it, align| it.align = align);

    type Spacing = (&'static str, RangeInclusive<f64>, fn(&mut TextFormat) -> &mut f64);
    let spacings: [Spacing; 2] = [
        ("Letter spacing", TextFormat::LETTER_SPACINGS, |it| &mut it.letter_spacing),
        ("Line spacing", TextFormat::LINE_SPACINGS, |it| &mut it.line_spacing),
    ];
    for (name, range, ems) in spacings {
        let percent = shared(formats, |it| *ems(&mut it.clone()) * 100.0);
        let range = range.start() * 100.0..=range.end() * 100.0;
        if let Some(edit) =
            ui.property(name, |ui| ui.number(name, percent).unit("%").range(range).show())
        {
            format_text(canvas, ui.fonts(), "Set Spacing", edit, |it, percent, _| {
                *ems(it) = percent / 100.0;
            });
        }
    }
}

/// `None` where they differ.
fn shared<T: PartialEq>(formats: &[TextFormat], get: impl Fn(&TextFormat) -> T) -> Option<T> {
    common(formats.iter().map(get)).flatten()
}

fn choose<V: Clone>(
    ui: &mut Ui,
    canvas: &mut PropCanvas,
    label: &str,
    choice: Option<V>,
    set: impl Fn(&mut TextFormat, V),
) {
    if let Some(choice) = choice {
        format_text(canvas, ui.fonts(), label, Edit::Commit(choice), |it, value, _| set(it, value));
    }
}
