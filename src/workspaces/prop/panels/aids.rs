//! The inspector's rows for the grid, snapping, symmetry and the reference image.

use super::buttons::command_button;
use super::rows::{OUT_OF_RANGE, point_row};
use crate::document::Named;
use crate::editor::paths::PathCanvas;
use crate::editor::{Action, Editing, SnapKind};
use crate::prop::{Guide, Orientation, PropInfo, Reference};
use crate::property::Property;
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::snap_switches::{snaps_to, toggle_snap};

fn grid_rows(usual: f64) -> [Property<PropInfo>; 3] {
    let size = move |it: &PropInfo| {
        Some(if it.editor.grid_size > 0.0 { it.editor.grid_size } else { usual })
    };
    [
        Property::switch(
            "Show the grid",
            |it: &PropInfo| Some(it.editor.grid),
            |it, on| it.editor.grid = on,
        ),
        Property::number("Grid size", size, |it, size| it.editor.grid_size = size).min(0.0),
        Property::number(
            "Snap within",
            |it: &PropInfo| Some(it.editor.snap_radius),
            |it, reach| it.editor.snap_radius = reach,
        )
        .unit("px")
        .range(1.0..=64.0),
    ]
}

fn reference_rows() -> [Property<Reference>; 3] {
    let set_width = |it: &mut Reference, width: f64| {
        it.place =
            it.place.with_size((width, width * it.place.height() / it.place.width().max(1e-9)));
    };
    [
        point_row(
            "Image at",
            |it: &Reference| Some(it.place.origin()),
            |it, at| it.place = it.place.with_origin(at),
        ),
        Property::number("Image width", |it: &Reference| Some(it.place.width()), set_width)
            .min(0.001),
        Property::number(
            "Opacity",
            |it: &Reference| Some(it.opacity * 100.0),
            |it, share| it.opacity = share / 100.0,
        )
        .unit("%")
        .range(0.0..=100.0),
    ]
}

pub fn symmetry_row(ui: &mut Ui, canvas: &mut PropCanvas) {
    let get =
        |it: &PropInfo| Some(it.aids.symmetry.map_or(0, |axis| 1 + axis.orientation as usize));
    let set = |it: &mut PropInfo, place: usize| {
        it.aids.symmetry =
            place.checked_sub(1).map(|place| Guide::through(it.origin, Orientation::ALL[place]));
    };
    let axis = Property::number(
        "Axis at",
        |it: &PropInfo| Some(it.aids.symmetry?.at),
        |it, at| {
            if let Some(axis) = &mut it.aids.symmetry {
                axis.at = at;
            }
        },
    );
    canvas.editor_mut().inspect_info(
        ui,
        &[
            Property::choice("Symmetry", get, set).options([
                "Off",
                "Left and right",
                "Top and bottom",
            ]),
            axis,
        ],
    );
}

pub fn aid_sections(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.section("Grid and snapping", |ui| {
        let rows = grid_rows(canvas.theme().grid_size);
        canvas.editor_mut().inspect_info(ui, &rows);
        let chips = SnapKind::ALL.iter().map(|kind| (kind.label(), snaps_to(canvas.info(), *kind)));
        if let Some(index) = ui.chips("Snap to", chips) {
            canvas.edit_info("Set Snapping", |info| toggle_snap(info, SnapKind::ALL[index]));
        }
    });
    ui.section("Reference image", |ui| {
        canvas.editor_mut().inspect_derived(
            ui,
            &reference_rows(),
            |prop| prop.info.aids.reference.clone(),
            |edit, reference| {
                edit.info().aids.reference = Some(reference);
                if edit.info().is_within_limits() { Ok(()) } else { Err(OUT_OF_RANGE.to_owned()) }
            },
        );
        ui.row(|ui| {
            command_button(ui, canvas, Action::ReferenceImage);
            if canvas.info().aids.reference.is_some() && ui.button("Remove").clicked() {
                canvas.edit_info("Remove Reference Image", |info| info.aids.reference = None);
            }
        });
    });
}
