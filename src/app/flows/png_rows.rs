//! The rows of the Export dialog that size a PNG.

use crate::document::limits;
use crate::exporters::PngOptions;
use crate::ui::{Edit, Ui};

const USUAL_SIDE: u32 = 256;

/// Chooses between a scale, which `scale_row` shows, and a size in pixels.
pub fn size_rows(ui: &mut Ui, png: &mut PngOptions, scale_row: impl FnOnce(&mut Ui)) {
    // Whether each choice has a width, and a height.
    const CHOICES: [(&str, [bool; 2]); 4] = [
        ("Scale", [false, false]),
        ("Width", [true, false]),
        ("Height", [false, true]),
        ("Width and height", [true, true]),
    ];
    let has = [png.width.is_some(), png.height.is_some()];
    let chosen = CHOICES.iter().position(|(_, sides)| *sides == has);
    let names = CHOICES.map(|(name, _)| name);
    if let Some(choice) = ui.property("Size by", |ui| ui.dropdown("Size by", names, chosen)) {
        let usual = png.width.or(png.height).unwrap_or(USUAL_SIDE);
        let [width, height] = CHOICES[choice].1;
        png.width = width.then(|| png.width.unwrap_or(usual));
        png.height = height.then(|| png.height.unwrap_or(usual));
    }
    if png.width.is_none() && png.height.is_none() {
        scale_row(ui);
    }
    for (label, side) in [("Width", &mut png.width), ("Height", &mut png.height)] {
        if let Some(side) = side {
            pixels_row(ui, label, side, 1);
        }
    }
}

pub fn pixels_row(ui: &mut Ui, label: &str, pixels: &mut u32, least: u32) {
    let range = f64::from(least)..=f64::from(limits::PICTURE_SIDE);
    let edit = ui.property(label, |ui| {
        ui.number(label, f64::from(*pixels)).unit("px").range(range).whole().show()
    });
    *pixels = edit.and_then(Edit::committed).map_or(*pixels, |typed| typed as u32);
}
