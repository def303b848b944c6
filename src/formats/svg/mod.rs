//! SVG, in and out. Reading needs the `svg` feature.

#[cfg(feature = "svg")]
mod import;
mod markup;
mod prop;
mod stage;

use std::path::Path;

#[cfg(feature = "svg")]
pub use import::{load, load_art, parse};
pub use prop::{from_prop, ink_bounds};
pub use stage::{from_objects, from_stage};
pub(super) use stage::{motif_id, texture};

/// Attributes by which a prop that goes out and comes back keeps its place and its glow.
const ORIGIN: &str = "data-backlot-origin";
const GLOW: &str = "data-backlot-glow";
/// The class of the blurred copies that stand in for glow.
const LIGHT: &str = "backlot-light";
const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";

/// By extension, in any letter case.
pub fn is_svg(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
}
