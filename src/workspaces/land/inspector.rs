//! The inspector of a style's chosen part.

use std::sync::Arc;

use super::canvas::{Part, Slot, StyleCanvas};
use crate::document::limits;
use crate::editor::{Editing, Request};
use crate::land::{Edge, Fade, LandStyle, Scatter, Site, Slopes};
use crate::property::Property;
use crate::ui::{Icon, Tone, Ui};

pub fn show(ui: &mut Ui, canvas: &mut StyleCanvas) {
    let part = canvas.chosen();
    ui.scope(part, |ui| match part {
        Part::Fill => ui.inspector("Land style", |ui| fill(ui, canvas)),
        Part::Edge(at) => ui.inspector("Edge", |ui| edge(ui, canvas, at)),
        Part::Scatter(at) => ui.inspector("Scatter", |ui| scatter(ui, canvas, at)),
    });
}

fn fill(ui: &mut Ui, canvas: &mut StyleCanvas) {
    let name =
        Property::text("Name", |it: &LandStyle| Some(it.name.clone()), |it, name| it.name = name);
    ui.padded(|ui| canvas.editor_mut().inspect_info(ui, &[name]));
    ui.section("Fill", |ui| canvas.editor_mut().inspect_info(ui, &fill_rows()));
    ui.section("Finish", |ui| {
        ui.paragraph("A prop that repeats over the colour, which shows where the prop is clear.");
        if prop_buttons(ui, canvas, "finish", canvas.art_of(Part::Fill).cloned(), Slot::Art, true) {
            canvas.change("Remove Finish", |style| style.fill.finish = None);
        }
    });
}

fn fill_rows() -> Vec<Property<LandStyle>> {
    let set_fade = |style: &mut LandStyle, on: bool| {
        let color = style.fill.color.shaded(0.65);
        style.fill.fade = on.then_some(Fade { color, from_y: -400.0, to_y: 2400.0 });
    };
    let of_fade = [
        Property::color("Deep colour", |it: &Fade| Some(it.color), |it, color| it.color = color),
        Property::number("Starts at Y", |it: &Fade| Some(it.from_y), |it, y| it.from_y = y)
            .step(10.0),
        Property::number("Ends at Y", |it: &Fade| Some(it.to_y), |it, y| it.to_y = y).step(10.0),
    ];
    let of_fade = of_fade
        .map(|row| row.within(|it: &LandStyle| it.fill.fade.as_ref(), |it| it.fill.fade.as_mut()));
    let own = [
        Property::color(
            "Colour",
            |it: &LandStyle| Some(it.fill.color),
            |it, color| it.fill.color = color,
        ),
        Property::switch("Gradient", |it: &LandStyle| Some(it.fill.fade.is_some()), set_fade),
    ];
    own.into_iter().chain(of_fade).collect()
}

fn edge(ui: &mut Ui, canvas: &mut StyleCanvas, at: usize) {
    let Edge { art, cap, .. } = canvas.style().edges[at].clone();
    ui.section("Art", |ui| {
        ui.paragraph("Its size box repeats along the outline, which passes through its origin. Up is outside.");
        prop_buttons(ui, canvas, "art", Some(art), Slot::Art, false);
    });
    let (slopes, site) = (|it: &Edge| it.slopes, |it: &Edge| it.site);
    let rows = [
        slopes_row(slopes, |it| &mut it.slopes),
        site_row(site, |it| &mut it.site),
        scale_field("Scale", |it: &Edge| it.scale, |it, scale| it.scale = scale),
        sink_row(|it: &Edge| it.sink, |it| &mut it.sink),
        Property::switch(
            "Leans with the slope",
            |it: &Edge| Some(it.leans),
            |it, on| it.leans = on,
        ),
        Property::switch(
            "Only inside the land",
            |it: &Edge| Some(it.is_inside),
            |it, on| it.is_inside = on,
        ),
    ];
    place(ui, canvas, &rows, |style| style.edges.get(at), |style| &mut style.edges[at]);
    ui.section("Cap", |ui| {
        ui.paragraph("Ends the art on the right, from its origin, and mirrored on the left.");
        if prop_buttons(ui, canvas, "cap", cap, Slot::Cap, true) {
            canvas.change("Remove Cap", |style| style.edges[at].cap = None);
        }
    });
}

fn scatter(ui: &mut Ui, canvas: &mut StyleCanvas, at: usize) {
    ui.section("Prop", |ui| {
        ui.paragraph("Each copy has its origin on the outline, and half of them are mirrored.");
        prop_buttons(
            ui,
            canvas,
            "prop",
            canvas.art_of(Part::Scatter(at)).cloned(),
            Slot::Art,
            false,
        );
    });
    let scales = [
        scale_field(
            "Min",
            |it: &Scatter| it.min_scale,
            |it, min| (it.min_scale, it.max_scale) = (min, it.max_scale.max(min)),
        ),
        scale_field(
            "Max",
            |it: &Scatter| it.max_scale,
            |it, max| (it.min_scale, it.max_scale) = (it.min_scale.min(max), max),
        ),
    ];
    let rows = [
        slopes_row(|it: &Scatter| it.slopes, |it| &mut it.slopes),
        site_row(|it: &Scatter| it.site, |it| &mut it.site),
        Property::number("Spacing", |it: &Scatter| Some(it.spacing), |it, far| it.spacing = far)
            .range(Scatter::SPACINGS)
            .step(10.0),
        Property::row("Scale", scales),
        sink_row(|it: &Scatter| it.sink, |it| &mut it.sink),
        Property::number(
            "Seed",
            |it: &Scatter| Some(it.seed.into()),
            |it, seed| it.seed = seed as u32,
        )
        .range(0.0..=u32::MAX.into())
        .whole(),
        Property::switch(
            "Leans with the slope",
            |it: &Scatter| Some(it.leans),
            |it, on| it.leans = on,
        ),
        Property::switch(
            "In front of the land",
            |it: &Scatter| Some(it.is_in_front),
            |it, on| it.is_in_front = on,
        ),
    ];
    place(ui, canvas, &rows, |style| style.scatters.get(at), |style| &mut style.scatters[at]);
}

fn place<T: Clone + 'static>(
    ui: &mut Ui,
    canvas: &mut StyleCanvas,
    rows: &[Property<T>],
    rule: impl Fn(&LandStyle) -> Option<&T>,
    rule_mut: impl Fn(&mut LandStyle) -> &mut T,
) {
    ui.section("Place", |ui| {
        ui.paragraph("A floor is 0°, a wall 90° and a ceiling 180°.");
        canvas.editor_mut().inspect_derived(
            ui,
            rows,
            |it| rule(&it.style).cloned(),
            |edit, it| *rule_mut(edit.info()) = it,
        );
    });
}

/// Either end takes the other along, so that the range never turns over.
fn slopes_row<T: 'static>(get: fn(&T) -> Slopes, slopes: fn(&mut T) -> &mut Slopes) -> Property<T> {
    let from = move |it: &mut T, min: f64| *slopes(it) = Slopes { min, max: get(it).max.max(min) };
    let to = move |it: &mut T, max: f64| *slopes(it) = Slopes { min: get(it).min.min(max), max };
    let ends = [
        Property::number("Min", move |it| Some(get(it).min), from),
        Property::number("Max", move |it| Some(get(it).max), to),
    ];
    Property::row("Slope", ends).unit("°").range(Slopes::RANGE)
}

fn site_row<T: 'static>(get: fn(&T) -> Site, site: fn(&mut T) -> &mut Site) -> Property<T> {
    Property::named("On", move |it| Some(get(it)), move |it, new| *site(it) = new)
}

fn sink_row<T: 'static>(get: fn(&T) -> f64, sink: fn(&mut T) -> &mut f64) -> Property<T> {
    Property::number("Sink", move |it| Some(get(it)), move |it, new| *sink(it) = new)
        .range(LandStyle::SINKS)
}

fn scale_field<T: 'static>(
    label: &'static str,
    get: fn(&T) -> f64,
    set: fn(&mut T, f64),
) -> Property<T> {
    Property::number(label, move |it| Some(get(it)), set).range(limits::ARTWORK_SCALE).step(0.01)
}

/// The name of a prop, and buttons to edit and replace it. True if it is to be removed.
fn prop_buttons(
    ui: &mut Ui,
    canvas: &mut StyleCanvas,
    noun: &str,
    reference: Option<Arc<str>>,
    slot: Slot,
    is_optional: bool,
) -> bool {
    let choose = format!("Choose the {noun}…");
    let Some(reference) = reference else {
        if ui.button(&choose).icon(Icon::FolderSearch).wide().clicked() {
            canvas.ask_for_prop(slot);
        }
        return false;
    };
    if let Some(why) = canvas.trouble(&reference) {
        ui.banner(Tone::Warning, &format!("Not found, and kept. {why}"));
    }
    ui.row(|ui| {
        ui.label(&canvas.name_of(&reference));
        ui.spring();
        if ui.icon_button(Icon::Pencil, &format!("Edit the {noun}")).clicked() {
            let file = canvas.file_of(&reference);
            canvas.editor_mut().requests.push(Request::Open(file));
        }
        if ui.icon_button(Icon::FolderSearch, &choose).clicked() {
            canvas.ask_for_prop(slot);
        }
        is_optional && ui.icon_button(Icon::X, &format!("Remove the {noun}")).clicked()
    })
}
