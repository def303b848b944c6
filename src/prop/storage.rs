//! Loading and saving a prop, as `.prop` or `.lfa`.

use std::path::Path;

use super::{Prop, json, lfa};
use crate::file::{Codec, Error, Format, Loaded, Warning};
use crate::project::Assets;

/// Loads a `.prop` or `.lfa` file.
pub fn load_prop(path: &Path) -> Result<Loaded<Prop>, Error> {
    prop_codec(path)?.load(path)
}

/// Loads a prop that a document refers to.
pub fn load_prop_from(assets: &Assets, path: &Path) -> Result<Loaded<Prop>, Error> {
    (prop_codec(path)?.read)(&assets.read(path)?, path)
}

/// Whether the name of a file is that of a prop.
pub fn is_prop_file(path: &Path) -> bool {
    prop_codec(path).is_ok()
}

/// Reads a prop from bytes. `path` only picks the format and names the file in messages.
pub fn parse_prop(bytes: &[u8], path: &Path) -> Result<Loaded<Prop>, Error> {
    (prop_codec(path)?.read)(bytes, path)
}

/// Saves as `.prop` or `.lfa`. The warnings name whatever that format cannot hold.
pub fn save_prop(prop: &Prop, path: &Path) -> Result<Vec<Warning>, Error> {
    let codec = prop_codec(path)?;
    let Some(prop) = prop.in_paint_order() else {
        return Err(Error::new(path, "not saved: a shape is on a layer that does not exist"));
    };
    codec.save(&prop, path)
}

fn prop_codec(path: &Path) -> Result<Codec<Prop>, Error> {
    match Format::of(path)? {
        Format::Prop => Ok(Codec { read: json::read, write: json::write }),
        Format::Lfa => Ok(Codec { read: lfa::read, write: |prop, _| lfa::write(prop) }),
        _ => Err(Error::new(path, "a prop belongs in a .prop or .lfa file")),
    }
}
