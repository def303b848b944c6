//! Props and stages as games want them: the crate's public API, and the JSON export.

mod data;
mod prop;
mod shape;
mod stage;

use std::path::Path;

pub use data::*;
pub use prop::prop;
pub(super) use prop::{anchors, colliders, prop_losses};
use serde::Serialize;
pub(super) use shape::{fill, lines, mesh, rgba, tolerance};
pub use stage::stage;
pub(super) use stage::{body, own_colliders};

use super::Converted;
use crate::file::{Error, Loaded};

/// Raised only when a key is removed or changes its meaning.
const JSON_VERSION: u32 = 1;

/// Loads a `.prop` or `.lfa` file.
///
/// # Errors
///
/// If the file is missing, damaged, or of a newer version.
pub fn load_prop(path: impl AsRef<Path>) -> Result<Prop, Error> {
    let loaded = crate::prop::load_prop(path.as_ref())?;
    let converted = prop(&loaded.value);
    Ok(Prop { warnings: warnings(&loaded, &converted), ..converted.value })
}

/// Loads a `.scene` file and the props that it places. A missing prop is only a warning.
///
/// # Errors
///
/// If the file is missing, damaged, or of a newer version.
pub fn load_stage(path: impl AsRef<Path>) -> Result<Stage, Error> {
    let loaded = crate::stage::load_stage(path.as_ref())?;
    let converted = stage(&loaded.value, path.as_ref());
    Ok(Stage { warnings: warnings(&loaded, &converted), ..converted.value })
}

fn warnings<A, B>(loaded: &Loaded<A>, converted: &Converted<B>) -> Vec<String> {
    let of_file = loaded.warnings.iter().map(ToString::to_string);
    of_file.chain(converted.losses.iter().cloned()).collect()
}

/// The text of an exported file: `data`, after the keys that say how to read it.
pub(crate) fn to_json(format: &str, data: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct File<'a, T> {
        format: &'a str,
        version: u32,
        units: serde_json::Value,
        #[serde(flatten)]
        data: T,
    }
    let units = serde_json::json!({"per_metre": 512, "x": "right", "y": "down", "angles": "radians, clockwise"});
    let file = File { format, version: JSON_VERSION, units, data };
    serde_json::to_string(&file).expect("the data is structs, and maps with text keys") + "\n"
}
