//! Art as one PNG file.

use std::path::Path;

use super::options::Exported;
use super::{Art, Options};
use crate::export::Converted;
use crate::file::{Warning, write_atomically};
use crate::render::{encode_png, objects_sprite, prop_sprite, stage_picture};

pub(super) fn write(art: &Art, output: &Path, options: &Options) -> Exported<Vec<Warning>> {
    let (renderer, scale) = (&mut options.start_renderer()?, options.scale);
    let picture = match art {
        Art::Prop(prop) => {
            Converted { value: prop_sprite(renderer, prop, scale)?.image, losses: Vec::new() }
        }
        Art::Stage(stage, file) => stage_picture(renderer, stage, file, scale)?,
        Art::Objects(stage, file) => {
            let Converted { value, losses } = objects_sprite(renderer, stage, file, scale)?;
            Converted { value: value.image, losses }
        }
    };
    let png = encode_png(&picture.value);
    write_atomically(output, |file| file.write_all(&png))?;
    Ok(picture.warnings(output))
}
