//! Loading and saving a prop, as `.prop` or `.lfa`.

use std::path::{Path, PathBuf};

use super::{Palette, Prop, json, lfa};
use crate::file::{Codec, Error, Format, Loaded, Warning, text};
use crate::project::{Assets, Project};

/// Loads a `.prop` or `.lfa` file, with the colours that its swatches have now.
pub fn load_prop(path: &Path) -> Result<Loaded<Prop>, Error> {
    let loaded = prop_codec(path)?.load(path)?;
    Ok(with_palette(loaded, || Palette::of_project(Project::of(path).root())))
}

/// Like [`load_prop`], for a prop that a document refers to.
pub fn load_prop_from(assets: &Assets, path: &Path) -> Result<Loaded<Prop>, Error> {
    let loaded = (prop_codec(path)?.read)(&assets.read(path)?, path)?;
    Ok(with_palette(loaded, || {
        let file = palette_file(assets, path);
        if !assets.has(&file) {
            return Ok(Palette::default());
        }
        Palette::parse(&assets.read(&file)?, &file)
    }))
}

/// The palette that [`load_prop_from`] will look for, if the prop at `path` has swatches.
pub fn palette_needed(assets: &Assets, path: &Path) -> Option<PathBuf> {
    let bytes = assets.read(path).ok()?;
    // Most props have none, and the search spares them being read twice.
    let may_have = text::decode(&bytes, path).ok()?.contains("swatch\"");
    (may_have && parse_prop(&bytes, path).ok()?.value.has_swatches())
        .then(|| palette_file(assets, path))
}

fn palette_file(assets: &Assets, prop_file: &Path) -> PathBuf {
    assets.project_of(prop_file).root().join(Palette::FILE_NAME)
}

fn with_palette(
    mut loaded: Loaded<Prop>,
    palette: impl FnOnce() -> Result<Palette, Error>,
) -> Loaded<Prop> {
    match loaded.value.has_swatches().then(palette) {
        Some(Ok(palette)) => loaded.value.recolor(|tint| palette.current(tint)),
        Some(Err(error)) => loaded.warnings.push(error.message().clone()),
        None => {}
    }
    loaded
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
