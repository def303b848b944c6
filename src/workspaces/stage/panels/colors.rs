//! The inspector's section in which placed artwork and props swap colours or take a tint.

use std::sync::Arc;

use crate::editor::common;
use crate::graph::Asset;
use crate::paint::{Color, Tint};
use crate::prop::{Palette, Recolor};
use crate::ui::{Edit, Icon, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::colors::{placements, recolor_each};
use crate::workspaces::tint_field::{Tints, listed, more_button};

#[derive(Default)]
pub struct ColorsSection {
    /// Read when it is first wanted, and again after its file has changed.
    palette: Option<Palette>,
    /// The prop that was listed last, with its colours.
    listing: Option<(Arc<Asset>, Vec<Tint>)>,
    more: usize,
}

impl ColorsSection {
    pub fn forget_palette(&mut self) {
        self.palette = None;
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut StageCanvas) {
        // A damaged palette is reported where it is edited; here it only offers nothing.
        let read = || Palette::of_project(canvas.library().project().root()).unwrap_or_default();
        let palette = &*self.palette.get_or_insert_with(read);
        tint_row(ui, canvas, palette);
        let shared = common(placements(canvas).filter_map(|it| Some(it.asset()?.0))).flatten();
        match shared.and_then(|reference| canvas.library().get(reference)).cloned() {
            Some(asset) => {
                self.listing.take_if(|(listed, _)| !Arc::ptr_eq(listed, &asset));
                let (_, colors) = self.listing.get_or_insert_with(|| {
                    let colors = asset.prop.colors().into_iter().map(|it| it.tint).collect();
                    (asset, colors)
                });
                for from in &colors[..listed(colors.len(), self.more)] {
                    swap_row(ui, canvas, palette, from);
                }
                more_button(ui, colors.len(), &mut self.more);
            }
            None => ui.paragraph(
                "To swap colours, select placements of one drawing that is not missing.",
            ),
        }
        let is_plain = placements(canvas).all(|piece| piece.recolor().is_none());
        let resets = ui.disabled_by(is_plain.then_some("It has its own colours."), |ui| {
            ui.button("Use its own colours").icon(Icon::RotateCcw).clicked()
        });
        if resets {
            recolor_each(canvas, "Reset Colours", Edit::Commit(()), |it, ()| {
                *it = Recolor::default()
            });
        }
    }
}

fn tint_row(ui: &mut Ui, canvas: &mut StageCanvas, palette: &Palette) {
    let tints =
        placements(canvas).map(|it| it.recolor().and_then(|it| it.tint).unwrap_or(Color::WHITE));
    let Some(tints) = Tints::of(tints.map(Tint::from), palette) else { return };
    if let Some(edit) = ui.property("Tint", |ui| tints.field(ui, "Tint")) {
        recolor_each(canvas, "Set Tint", edit, |recolor, change| {
            let tint = change.applied_to(recolor.tint.unwrap_or(Color::WHITE)).color();
            recolor.tint = (tint != Color::WHITE).then_some(tint);
        });
    }
}

fn swap_row(ui: &mut Ui, canvas: &mut StageCanvas, palette: &Palette, from: &Tint) {
    let swaps = || placements(canvas).map(|it| it.recolor().and_then(|it| it.swapped(from)));
    let is_swapped = swaps().any(|to| to.is_some());
    let tints = swaps().map(|to| to.unwrap_or(from.color()).into());
    let Some(tints) = Tints::of(tints, palette) else { return };
    let name =
        palette.swatch_of(from).map_or_else(|| from.color().to_string(), |it| it.name.clone());
    let (edit, resets) = ui.property(&name, |ui| {
        let edit = tints.field(ui, &format!("Swap {name}"));
        let keeps = format!("Keep {name}");
        (edit, is_swapped && ui.icon_button(Icon::RotateCcw, &keeps).clicked())
    });
    if let Some(edit) = edit {
        recolor_each(canvas, "Swap Colour", edit, |recolor, change| {
            let old = recolor.swapped(from).unwrap_or(from.color());
            recolor.set_swap(from, Some(change.applied_to(old).color()));
        });
    } else if resets {
        recolor_each(canvas, "Swap Colour", Edit::Commit(()), |it, ()| it.set_swap(from, None));
    }
}
