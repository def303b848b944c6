//! The inspector's rows for a part, for a shape's name and mask, and for what belongs to a part.

use kurbo::Point;

use super::buttons::command_icons;
use super::rows::point_row;
use crate::editor::{Action, Arrange, Editing};
use crate::prop::{Part, PartId, Prop, Shape};
use crate::property::Property;
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::names::part_name;

/// A part without a pivot turns about `center`.
fn part_rows(center: Point) -> [Property<Part>; 3] {
    [
        Property::text(
            "Part name",
            |it: &Part| Some(it.name.clone()),
            |it, name| it.name = name.trim().to_owned(),
        ),
        Property::number(
            "Part opacity",
            |it: &Part| Some(it.opacity * 100.0),
            |it, percent| it.opacity = percent / 100.0,
        )
        .unit("%")
        .range(0.0..=100.0),
        point_row(
            "Pivot",
            move |it: &Part| Some(it.pivot.unwrap_or(center)),
            |it, pivot| it.pivot = Some(pivot),
        ),
    ]
}

pub fn part_section(ui: &mut Ui, canvas: &mut PropCanvas) {
    let part = canvas.selected_part().map(|part| part.id.clone());
    ui.section(if part.is_some() { "Part" } else { "Name and mask" }, |ui| {
        if let Some(id) = part {
            let center = canvas.selection_bounds().unwrap_or_default().center();
            canvas.editor_mut().inspect_derived(
                ui,
                &part_rows(center),
                |prop| prop.info.parts.get(&id).cloned(),
                |edit, changed| {
                    if let Some(part) = edit.info().parts.get_mut(&id) {
                        *part = changed;
                    }
                },
            );
        } else if canvas.editor().selection.len() == 1 {
            let name = Property::text(
                "Shape name",
                |it: &Shape| Some(it.name.clone()),
                |it, name| it.name = name.trim().to_owned(),
            );
            canvas.editor_mut().inspect_selection(ui, &[name]);
        }
        command_icons(ui, canvas, &[Action::ShadeInside, Action::UseAsMask, Action::ReleaseMask]);
    });
}

/// A choice of the part that an anchor or a collision shape goes with. A prop without parts has none.
pub fn owner_row<T: 'static>(
    prop: &Prop,
    get: fn(&T) -> &Option<PartId>,
    set: fn(&mut T, Option<PartId>),
) -> Property<T> {
    let (parts, listed) = (prop.info.parts.clone(), prop.info.parts.clone());
    let place = move |it: &T| {
        let place = get(it).as_ref().and_then(|id| listed.place_of(id));
        (!listed.is_empty()).then(|| place.map_or(0, |place| place + 1))
    };
    let choose = move |it: &mut T, place: usize| {
        set(it, place.checked_sub(1).map(|at| parts[at].id.clone()))
    };
    let names = prop.info.parts.iter().map(part_name);
    Property::choice("Goes with", place, choose).options(["No part"].into_iter().chain(names))
}
