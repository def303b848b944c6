//! Art as one SVG file.

use std::path::Path;

use super::options::Exported;
use super::{Art, Options};
use crate::export::{Converted, svg};
use crate::file::{Warning, write_atomically};

pub fn svg_of(art: &Art) -> Converted<String> {
    match art {
        Art::Prop(prop) => svg::from_prop(prop),
        Art::Stage(stage, file) => svg::from_stage(stage, file),
        Art::Objects(stage, file) => svg::from_objects(stage, file),
    }
}

pub(super) fn write(art: &Art, output: &Path, _: &Options) -> Exported<Vec<Warning>> {
    let svg = svg_of(art);
    write_atomically(output, |file| file.write_all(svg.value.as_bytes()))?;
    Ok(svg.warnings(output))
}
