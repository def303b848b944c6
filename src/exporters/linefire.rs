//! A prop as a Linefire asset.

use std::path::Path;

use super::options::Exported;
use super::{Art, Options};
use crate::file::Warning;
use crate::prop::save_prop;

pub(super) fn write(art: &Art, output: &Path, _: &Options) -> Exported<Vec<Warning>> {
    let Art::Prop(prop) = art else { return Err("only a prop can be a Linefire asset".into()) };
    Ok(save_prop(prop, output)?)
}
