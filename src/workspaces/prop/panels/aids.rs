//! The inspector's rows for the grid, snapping, symmetry and the reference image.

use super::geometry::point_row;
use crate::document::Named;
use crate::editor::{Action, Property, SnapKind};
use crate::prop::{Guide, Orientation, PropInfo, Reference};
use crate::ui::Ui;
use crate::workspaces::prop::PropWorkspace;
use crate::workspaces::prop::snapping::{snaps_to, toggle_snap};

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

impl PropWorkspace {
    pub(super) fn symmetry_row(&mut self, ui: &mut Ui) {
        let get =
            |it: &PropInfo| Some(it.aids.symmetry.map_or(0, |axis| 1 + axis.orientation as usize));
        let set = |it: &mut PropInfo, place: usize| {
            it.aids.symmetry = place
                .checked_sub(1)
                .map(|place| Guide::through(it.origin, Orientation::ALL[place]));
        };
        let axis = Property::number(
            "Axis at",
            |it: &PropInfo| Some(it.aids.symmetry?.at),
            |it, at| it.aids.symmetry.iter_mut().for_each(|axis| axis.at = at),
        );
        self.editor.inspect_info(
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

    pub(super) fn aid_sections(&mut self, ui: &mut Ui) {
        ui.section("Grid and snapping", |ui| {
            self.editor.inspect_info(ui, &grid_rows(self.theme.grid_size));
            let chips =
                SnapKind::ALL.iter().map(|kind| (kind.label(), snaps_to(self.info(), *kind)));
            if let Some(index) = ui.chips("Snap to", chips) {
                self.change_info("Set Snapping", |info| toggle_snap(info, SnapKind::ALL[index]));
            }
        });
        ui.section("Reference image", |ui| {
            self.editor.inspect_derived(
                ui,
                &reference_rows(),
                |prop| prop.info.aids.reference.clone(),
                |edit, reference| {
                    edit.info().aids.reference = Some(reference);
                    if edit.info().is_within_limits() {
                        Ok(())
                    } else {
                        Err(super::geometry::OUT_OF_RANGE.to_owned())
                    }
                },
            );
            ui.row(|ui| {
                self.command_button(ui, Action::ReferenceImage, "");
                if self.info().aids.reference.is_some() && ui.button("Remove").clicked() {
                    self.change_info("Remove Reference Image", |info| info.aids.reference = None);
                }
            });
        });
    }
}
